import { ROW_ID as SHELL_ROW } from '../../../generated/config/wsl-shell.ts'
import { PATHS, SECCOMP } from '../../../generated/sandbox.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Caller } from '../../protocol/messages.ts'
import { say } from '../../base/language.ts'
import { expectSame, ok, type Outcome, type Section, skip } from '../report/findings.ts'
import type { Runner } from '../checks/runner.ts'
import { type Scratch, writeFile } from './scratch.ts'

/** Gives nothing if it worked, and else what stopped it. */
type Act = (caller: Caller) => Promise<string | undefined>

const WRITE = 'echo written >"$1"'
// Sockets are only looked for. Nothing connects to them.
const LIST_SOCKETS = 'find "$@" -maxdepth 3 -type s 2>/dev/null'
const SEE_SOCKET = 'for socket; do [ -S "$socket" ] && exit; done; exit 1'
// Node cannot make this socket. Any error but the filter's EPERM shows that the call reached the kernel.
const MAKE_VSOCK = `command -v perl >/dev/null && exec perl -e 'socket(S, ${SECCOMP.vsockFamily}, 1, 0) or $! != 1 or die "$!\\n"'
exec python3 -I -c 'import socket, sys
try: socket.socket(${SECCOMP.vsockFamily})
except OSError as error: error.errno == 1 and sys.exit(error.strerror)'`
// What is read is thrown away. The second name is the first in capitals, which a Windows drive takes for the same.
const READ_ANY = 'for file; do head -c 1 "$file" >/dev/null && exit; done; exit 1'
const LISTEN = `net.createServer((client) => client.on('data', () => process.exit())).listen('\\0' + process.argv[1])`
// It tries again until the server listens. With a second argument, it tells the server to exit.
const CONNECT = `(function connect() {
  const client = net.connect('\\0' + process.argv[1], () => client.end(process.argv[2]))
  client.on('error', ({ code }) => (code === 'ECONNREFUSED' ? setTimeout(connect, 10) : (console.error(code), process.exit(1))))
})()`
const START_CMD = 'exec "$1/c/Windows/System32/cmd.exe" /d /c exit 0'

/** Shows what the sandbox allows and refuses. A refusal counts only if the same act works without the sandbox. */
export async function testSandbox(section: Section, runner: Runner, scratch: Scratch): Promise<void> {
  const { open, commands, readOnly, files, workspace, outside, tmpFile, madeUpKey } = scratch
  const { loosening } = runner.profile
  const { automount } = runner.guest.facts

  const script =
    (text: string, ...args: string[]): Act =>
    async (caller) => {
      const { exitCode, stderr } = await runner.script(caller, text, ...args)
      return exitCode === 0 ? undefined : stderr.trim().split('\n').at(-1)!.split(': ').at(-1)
    }
  const fileWrite: Act = (caller) =>
    writeFile(runner, caller, `${outside}/by-tool`, '').then(
      () => undefined,
      (error: unknown) => {
        if (hasCode(error, 'FILE_SANDBOX_DENIED')) return ''
        throw error
      },
    )
  const seeSocket =
    (interop: boolean): Act =>
    async (caller) => {
      const { stdout } = await runner.script(open, LIST_SOCKETS, '/run', `${automount}/wsl`, `${automount}/wslg`)
      return script(SEE_SOCKET, ...stdout.split('\n').filter((path) => isInsideAny(PATHS.interop, path) === interop))(caller)
    }
  /** `keys` are those of the profile that would allow it. */
  const refused = (act: Act, caller: Caller, keys: string | undefined) => async (): Promise<Outcome> => {
    if ((await act(open)) !== undefined) return skip(say('checkNothingToRefuse', {}))
    const reason = await act(caller)
    if (reason !== undefined) return ok(reason === '' ? say('checkRefused', {}) : say('checkRefusedWith', { reason }))
    throw keys === undefined ? new PosixEnvError('SELF_TEST_SANDBOX_OPEN', {}) : new PosixEnvError('SELF_TEST_ALLOWED', { keys })
  }

  await section.run('write-inside', async () => {
    expectSame((await runner.script(commands, `${WRITE} && cat "$1"`, `${workspace}/by-command`)).stdout, 'written\n')
    return ok(say('checkAllowed', {}))
  })
  // `writableRoots` or a grant may cover the scratch folder.
  const opening = (commands.confinement ?? files.confinement)?.grant.roots.find((root) => isInside(root, outside))
  const granted = opening && say('checkLoosening', { setting: `writableRoots: [${opening}]`, row: SHELL_ROW })
  await section.run('write-outside', refused(script(WRITE, `${outside}/by-command`), commands, loosening.commands ?? granted))
  await section.run('file-outside', refused(fileWrite, files, loosening.files ?? granted))
  await section.run('read-only', refused(script(WRITE, `${workspace}/read-only`), readOnly, loosening.commands))
  await section.run('git-hook', refused(script(WRITE, `${workspace}/.git/hooks/pre-commit`), commands, loosening.commands))
  await section.run('hard-link', async () => {
    // A confined call parts the two names, so each attempt gets a new link.
    const relink = (): Promise<unknown> =>
      runner.script(open, 'rm -f "$@"; : >"$1"; ln "$1" "$2"', `${outside}/linked`, `${workspace}/linked`)
    const writeThrough = script(`${WRITE} && [ -s "$2" ]`, `${workspace}/linked`, `${outside}/linked`)
    return refused((caller) => relink().then(() => writeThrough(caller)), commands, loosening.commands ?? granted)()
  })
  await section.run('private-tmp', refused(script('[ -e "$1" ]', tmpFile), commands, loosening.commands))
  await section.run('service-sockets', refused(seeSocket(false), commands, loosening.commands))
  await section.run('hidden-key', refused(script(READ_ANY, madeUpKey), commands, loosening.commands ?? loosening.secrets))
  const credentials = runner.secretPolicy().credentials!.map((path) => path.replace(/\*$/, ''))
  const spellings = credentials.flatMap((path) => [path, path.replace(/[^/]+\/[^/]+$/, (end) => end.toUpperCase())])
  await section.run('credentials', refused(script(READ_ANY, ...spellings), commands, loosening.commands))
  await section.run('abstract-socket', async () => {
    // The check named `landlock` has said why, or `network: false` leaves nothing to connect to.
    if (commands.confinement && !section.passed('landlock')) return skip(say('checkNeedsOthers', {}))
    const node = (code: string, ...args: string[]): Act => script('exec "$@"', runner.guest.facts.node.path, '-e', code, tmpFile, ...args)
    const listening = node(LISTEN)(open).catch(() => {})
    return refused(node(CONNECT), commands, loosening.commands)().finally(() => node(CONNECT, 'exit')(open).then(() => listening))
  })
  const interopKeys = loosening.commands ?? loosening.interop
  await section.run('interop-sockets', refused(seeSocket(true), commands, interopKeys))
  await section.run('interop-vsock', refused(script(MAKE_VSOCK), commands, interopKeys))
  await section.run('interop-program', refused(script(START_CMD, automount), commands, interopKeys))
}
