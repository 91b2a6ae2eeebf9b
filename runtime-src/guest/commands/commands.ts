// This folder runs what the harness asks for, with the user's environment, and makes its result.

import { promises as fs } from 'node:fs'
import type { VariableName } from '../../../generated/variables.ts'
import { notice } from '../../base/notices.ts'
import { type Caller, type Exit, type Facts, NEVER_RAN, type SpawnRequest } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import type { HomeLayers } from '../home/home-layers.ts'
import type { Views } from '../files/views.ts'
import { UNATTENDED_GIT } from '../git/unattended.ts'
import { explainShortage } from '../linux/children.ts'
import { distroName, loginShell } from '../linux/facts.ts'
import { namesIn, statOf } from '../linux/quiet-fs.ts'
import { runtimeFolder } from '../linux/user.ts'
import type { CommandEnvironment, Environments } from '../login/environments.ts'
import type { CommandProcess } from '../processes/command-process.ts'
import type { Ended } from '../processes/launch.ts'
import type { Launcher } from '../processes/launcher.ts'
import { descendantsOf, leftRunning } from '../processes/leftovers.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import type { Store, TempFolders } from '../store/store.ts'
import type { ActiveCall, Activity } from './activity.ts'
import { BackgroundLog } from './background-log.ts'
import { ByModified } from './by-modified.ts'
import { openOutput, type Output } from './output.ts'
import { programArgv } from './programs.ts'
import { review } from './review.ts'
import type { Shells } from './shells.ts'

/** Linux refuses an argument of 128 KiB or more. A longer command runs from a file. */
const INLINE_COMMAND_BYTES = 120 * 1024

export interface Parts {
  facts: Facts
  store: Store
  sandboxes: Sandboxes
  views: Views
  homes: HomeLayers
  launcher: Launcher
  environments: Environments
  shells: Shells
  activity: Activity
}

/** A request, from its arrival to its answer. */
interface OpenCall {
  params: SpawnRequest
  request: Request
  /** Resolves when the caller cancels it, or its session ends. */
  stopped: Promise<void>
  isStopped: boolean
}

function feedInput({ channel }: Request, { stdin }: CommandProcess): void {
  channel.listen((event, payload) => {
    if (event.kind === 'input-end') return void stdin?.end()
    return new Promise((resolve) => (stdin?.writable ? stdin.write(payload, () => resolve()) : resolve()))
  })
}

/** Waits for the process, and ends it at the call's timeout or when the call is stopped. */
async function awaitEnd(running: CommandProcess, terminate: () => Promise<void>, call: OpenCall): Promise<Ended & { timedOut: boolean }> {
  const { timeoutMs } = call.params
  let timedOut = false
  let isOver = false
  const expire = (): void => {
    timedOut = !call.isStopped
    void terminate()
  }
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs)
  void call.stopped.then(() => (isOver ? undefined : terminate()))
  try {
    return { ...(await running.ended), timedOut }
  } finally {
    isOver = true
    if (timer) clearTimeout(timer)
  }
}

/** The `spawn` operation. */
export class Commands {
  private readonly parts: Parts
  /** For each open call, its session and what ends it. */
  private readonly open = new Set<{ session: string; end(): Promise<unknown> }>()
  private started = 0

  constructor(parts: Parts) {
    this.parts = parts
  }

  async run(params: SpawnRequest, request: Request): Promise<Answer<'spawn'>> {
    let stop!: () => void
    const stopped = new Promise<void>((resolve) => (stop = resolve)).then(() => void (call.isStopped = true))
    const call: OpenCall = { params, request, stopped, isStopped: false }
    void request.cancellation.then(stop)
    const exit = this.prepareAndRun(call)
    const entry = { session: params.caller.session, end: () => (stop(), exit.catch(() => {})) }
    this.open.add(entry)
    return { value: await exit.finally(() => this.open.delete(entry)) }
  }

  /** Ends the calls that a session still has. What its finished commands left running belongs to their sandbox. */
  async endSession(session: string): Promise<void> {
    await Promise.all([...this.open].filter((entry) => entry.session === session).map((entry) => entry.end()))
  }

  private async prepareAndRun(call: OpenCall): Promise<Exit> {
    const { store, environments } = this.parts
    const { params, request } = call
    const environment = await Promise.race([
      environments.noteWritableRoots(params.caller).then(() => environments.of(params)),
      call.stopped,
    ])
    if (!environment || call.isStopped) return NEVER_RAN
    const folders = store.prepare(params.caller)
    const name = `${store.tag}-${++this.started}`
    const prefix = `${folders.ownSpill}/${name}`
    const script = request.payload.length > INLINE_COMMAND_BYTES ? `${prefix}.sh` : undefined
    const open = (stream: 'stdout' | 'stderr'): Output =>
      openOutput(request.channel, stream, params[stream], store.spills.create(`${prefix}-${stream}.log`))
    // The log is in the workspace's folder and not the session's, since a server may outlive the subagent that started it.
    const log = new BackgroundLog(store.spills.create(`${folders.spill}/${name}-background.log`))
    const outputs = { stdout: await this.ordered(params, open('stdout')), stderr: open('stderr'), log }
    try {
      if (script) await fs.writeFile(script, request.payload).catch((error: unknown) => Promise.reject(explainShortage(error)))
      return await this.execute(call, environment, folders, script, outputs)
    } finally {
      await Promise.all([outputs.stdout.end(), outputs.stderr.end()])
      if (script) await fs.unlink(script).catch(() => {})
    }
  }

  private async execute(
    call: OpenCall,
    environment: CommandEnvironment,
    folders: TempFolders,
    script: string | undefined,
    { stdout, stderr, log }: { stdout: Output; stderr: Output; log: BackgroundLog },
  ): Promise<Exit> {
    const { sandboxes, homes, launcher, shells, activity } = this.parts
    const { params, request } = call
    const { caller, program, cwd } = params
    const { pathTargets, explain } = environment
    const command = request.payload.toString()
    const tell = (text: string): void => void request.channel.send({ kind: 'notice', text })
    environment.notices.forEach(tell)
    const env = {
      ...homes.expect(params, environment.login),
      ...environment.variables,
      ...this.folderVariables(caller, folders, environment.variables),
      ...(program.kind === 'command' || program.kind === 'shell' ? UNATTENDED_GIT : {}),
      ...params.env,
      ...this.describedVariables(params),
    }
    const startedAt = Date.now()
    const starting = launcher.start({
      caller,
      argv: [...environment.prefix, ...programArgv(program, command, script)],
      cwd,
      env,
      pathTargets,
      isCancelled: () => call.isStopped,
      stdin: params.stdin,
      stdout: (bytes) => stdout.write(bytes),
      stderr: (bytes) => stderr.write(bytes),
      later: (bytes) => log.write(bytes),
    })
    const running = await Promise.race([starting, call.stopped])
    if (!running) {
      starting.then((late) => late.terminate()).catch(() => {})
      return NEVER_RAN
    }
    feedInput(request, running)
    const terminate =
      program.kind === 'shell' ? shells.add(program.id, running, { caller, cwd, env, explain, pathTargets }) : () => running.terminate()
    const printed = (): { stdout: string; stderr: string } => ({ stdout: stdout.text?.() ?? '', stderr: stderr.text?.() ?? '' })
    const output = (): string => Object.values(printed()).join('')
    const isConfined = caller.confinement !== undefined
    const active: ActiveCall = { tag: running.tag, temp: folders.temp, startedAt, isConfined, output, logPath: log.path, terminate }
    activity.add(active)
    running.sandbox?.reviews.add(call)
    let left: number[] = []
    try {
      const { printing, ...exit } = await awaitEnd(running, terminate, call)
      if (!isConfined) homes.mayHaveChanged()
      left = await (program.kind === 'command' ? leftRunning : descendantsOf)(running)
      if (program.kind !== 'command') return exit

      if (params.forModel) sandboxes.takeNotices(caller).forEach(tell)
      if (!isConfined && command.includes('/tmp') && namesIn(folders.tmp).length > 0)
        tell(notice('privateTmpElsewhere', { path: folders.tmp }))
      if (left.length > 0) tell(await log.announce(running.proc, left, printing))
      const outcome = { command, cwd, env, startedAt, failed: exit.exitCode !== 0, exitCode: exit.exitCode, ...printed() }
      const { notices, denied, refusals } = await review(running.sandbox, outcome)
      notices.concat(explain(outcome)).forEach(tell)
      return { ...exit, denied, refusals }
    } finally {
      running.sandbox?.reviews.delete(call)
      active.terminate = undefined
      if (left.length === 0) activity.remove(active)
    }
  }

  /** Has a listing of ripgrep's sorted by modification time, if the request asks for that. */
  private async ordered({ program, stdout, caller, cwd }: SpawnRequest, output: Output): Promise<Output> {
    if (program.kind !== 'ripgrep' || !program.byModified || stdout === 'pipe') return output
    return new ByModified(output, stdout.tailBytes, await this.parts.views.view(caller), cwd, program.args)
  }

  /** `TMPDIR`, and for an unconfined call an `XDG_RUNTIME_DIR` that exists: a distro without systemd has none. A sandbox has its own. */
  private folderVariables(
    { confinement }: Caller,
    { tmp }: TempFolders,
    { XDG_RUNTIME_DIR: given }: Record<string, string>,
  ): Record<string, string> {
    if (confinement) return { TMPDIR: tmp }
    const usable = [given, runtimeFolder()].find((folder) => folder !== undefined && statOf(folder)?.uid === process.getuid!())
    return { TMPDIR: tmp, XDG_RUNTIME_DIR: usable ?? this.parts.store.own('run') }
  }

  /** The `DSH_WSL_*` variables. Row `wsl-shell-env` runs before the distro has started, so it sets only one, as the request for all. */
  private describedVariables({ env }: SpawnRequest): Partial<Record<VariableName, string>> {
    if (env.DSH_WSL_DISTRO === undefined) return {}
    return { DSH_WSL_DISTRO: distroName(), DSH_WSL_HOME: this.parts.facts.home, DSH_WSL_SHELL: loginShell() }
  }
}
