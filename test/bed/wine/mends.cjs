// Preloaded into Windows Node: makes Wine act as Windows does where the harness or the plugin would notice.
const { ChildProcess } = require('node:child_process')
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { resolve } = require('node:path')

const SHARE = /^\\\\(?:\?\\UNC\\)?(wsl\.localhost|wsl\$)(?=\\)/i

/** The share's host folder as Wine spells it, and each mapped drive's UNC path. Drives may be mapped at any time. */
const mounts = () => JSON.parse(fs.readFileSync('C:\\bed\\mounts.json', 'utf8'))

// Wine resolves a path on the share to a drive letter. Windows gives a UNC path, for a mapped drive too.
function asOnWindows(asked, real) {
  if (typeof real !== 'string') return real
  const { share, drives } = mounts()
  const unc = real.startsWith(`${share}\\`)
    ? `\\\\wsl.localhost${real.slice(share.length)}`
    : real.replace(/^\w:/, (drive) => drives[drive] ?? drive)
  const host = SHARE.exec(resolve(String(asked)))?.[1]
  return host ? unc.replace(SHARE, () => `\\\\${host}`) : unc
}
const native = { sync: fs.realpathSync.native, callback: fs.realpath.native, promise: fs.promises.realpath }
fs.realpathSync.native = (path, options) => asOnWindows(path, native.sync(path, options))
fs.promises.realpath = async (path, options) => asOnWindows(path, await native.promise(path, options))
fs.realpath.native = (path, ...rest) => {
  const done = rest.pop()
  native.callback(path, ...rest, (error, real) => done(error, asOnWindows(path, real)))
}

// koffi aborts at exit if stdout and stderr are Wine's NUL, which it cannot flush. The harness's Job runner is such a child, and
// its call fails if the abort is noticed before its answer. A file takes the place of NUL.
let discarded
function withoutNul(stdio) {
  if (!stdio?.includes('ipc')) return stdio
  discarded ??= fs.openSync('C:\\bed\\discarded.log', 'a')
  return stdio.map((stream, fd) => (stream === 'ignore' && (fd === 1 || fd === 2) ? discarded : stream))
}

// Wine starts a child in C:\windows when its folder is a UNC path. PowerShell needs a console, which Wine makes only if hidden.
const { spawn } = ChildProcess.prototype
const onDrive = (folder) => folder.replace(SHARE, () => mounts().share)
ChildProcess.prototype.spawn = function (options) {
  const cwd = onDrive(options.cwd ?? process.cwd())
  const result = spawn.call(this, { ...options, windowsHide: true, cwd, stdio: withoutNul(options.stdio) })
  // The harness starts programs through a runner of its own, and tells it the folder in a message.
  const send = this.send?.bind(this)
  if (send) this.send = (message, ...rest) => send(message?.cwd ? { ...message, cwd: onDrive(message.cwd) } : message, ...rest)
  return result
}

// Under Wine, the harness's Job runner loses PowerShell's output. Where the harness does not find that runner, it starts programs itself.
const { accessSync } = fs
fs.accessSync = (path, mode) => {
  const isHidden = process.env.BED_NO_JOB_RUNNER && /dsh-subprocess-local\\.*runner\.js$/.test(path)
  return accessSync(isHidden ? `${path}.absent` : path, mode)
}
syncBuiltinESMExports()

// Wine overwrites TEMP and its like, and cannot start a program in a UNC folder.
if (process.env.BED_START) {
  const { cwd, env } = JSON.parse(process.env.BED_START)
  delete process.env.BED_START
  Object.assign(process.env, env)
  process.chdir(cwd)
}
