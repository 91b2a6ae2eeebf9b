import { promises as fs } from 'node:fs'
import type { VariableName } from '../../../generated/variables.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, Facts, SpawnRequest } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { UNATTENDED_GIT } from '../git/unattended.ts'
import { explainShortage } from '../linux/children.ts'
import { distroName, loginShell } from '../linux/facts.ts'
import { namesIn, statOf } from '../linux/quiet-fs.ts'
import { runtimeFolder } from '../linux/user.ts'
import type { Environments } from '../login/environments.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import type { Store, TempFolders } from '../store/store.ts'
import { ByModified } from './by-modified.ts'
import type { Running } from './launch.ts'
import type { Launcher } from './launcher.ts'
import { LaterOutput, leftRunning, mayHaveLeft } from './leftovers.ts'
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
  launcher: Launcher
  environments: Environments
  shells: Shells
}

function feedInput({ channel }: Request, { stdin }: Running): void {
  channel.listen((event, payload) => {
    if (event.kind === 'input-end') return void stdin?.end()
    return new Promise((resolve) => (stdin ? stdin.write(payload, () => resolve()) : resolve()))
  })
}

/** The `spawn` operation. */
export class Commands {
  private readonly parts: Parts
  /** What ends each call that runs, with its session. */
  private readonly open = new Map<() => Promise<unknown>, string>()
  private started = 0

  constructor(parts: Parts) {
    this.parts = parts
  }

  async run(params: SpawnRequest, request: Request): Promise<Answer<'spawn'>> {
    const { store, sandboxes, launcher, environments, shells } = this.parts
    const { caller, program, cwd } = params
    const folders = store.prepare(caller)
    const prefix = `${folders.ownSpill}/${store.tag}-${++this.started}`
    const script = request.payload.length > INLINE_COMMAND_BYTES ? `${prefix}.sh` : undefined
    const command = request.payload.toString()
    const argv = programArgv(program, command, script)
    const environment = await Promise.race([environments.of(params), request.cancellation])
    if (!environment || request.cancelled) return { value: { exitCode: null, signal: 'SIGTERM', timedOut: false } }

    const tell = (text: string): void => void request.channel.send({ kind: 'notice', text })
    environment.notices.forEach(tell)
    const stdout = this.ordered(params, openOutput(request.channel, 'stdout', params.stdout, `${prefix}-stdout.log`))
    const stderr = openOutput(request.channel, 'stderr', params.stderr, `${prefix}-stderr.log`)
    // It outlives the session that a subagent has.
    const later = new LaterOutput(`${folders.spill}/${store.tag}-${this.started}-background.log`)
    const env = {
      ...sandboxes.caches.expect(params, command, environment.login),
      ...environment.variables,
      ...this.folderVariables(caller, folders, environment.variables),
      ...(program.kind === 'command' || program.kind === 'shell' ? UNATTENDED_GIT : {}),
      ...params.env,
      ...this.describedVariables(params),
    }
    try {
      if (script) await fs.writeFile(script, request.payload).catch((error: unknown) => Promise.reject(explainShortage(error)))
      const startedAt = Date.now()
      const running = await launcher.start({
        caller,
        argv: [...environment.prefix, ...argv],
        cwd,
        env,
        pathTargets: environment.pathTargets,
        stdin: params.stdin,
        stdout: (bytes) => stdout.write(bytes),
        stderr: (bytes) => stderr.write(bytes),
        later: (bytes) => later.write(bytes),
      })
      feedInput(request, running)
      const terminate =
        program.kind === 'shell'
          ? shells.add(program.id, running, { cwd, env, explain: environment.explain })
          : (): Promise<void> => running.terminate()
      const { printing, ...exit } = await this.awaitEnd(running, terminate, params, request)
      if (caller.confinement === undefined) sandboxes.caches.mayHaveChanged()
      if (program.kind !== 'command') return { value: exit }

      if (caller.confinement) sandboxes.takeNotices(caller).forEach(tell)
      else if (command.includes('/tmp') && namesIn(folders.tmp).length > 0) tell(notice('privateTmpElsewhere', { path: folders.tmp }))
      const outcome = {
        command,
        cwd,
        env,
        startedAt,
        failed: exit.exitCode !== 0,
        stdout: stdout.text?.() ?? '',
        stderr: stderr.text?.() ?? '',
      }
      const { notices, denied, refusals } = review(running, outcome)
      const left = mayHaveLeft(running) ? leftRunning(running) : []
      if (left.length > 0) tell(later.announce(running.proc, left, printing))
      notices.concat(environment.explain(outcome)).forEach(tell)
      return { value: { ...exit, denied, refusals } }
    } finally {
      await Promise.all([stdout.end(), stderr.end()])
      if (script) await fs.unlink(script).catch(() => {})
    }
  }

  /** Ends the calls that a session still has. What its finished commands left running belongs to their sandbox. */
  async endSession(session: string): Promise<void> {
    await Promise.all([...this.open].filter(([, owner]) => owner === session).map(([end]) => end()))
  }

  private async awaitEnd(
    running: Running,
    terminate: () => Promise<void>,
    { caller, timeoutMs }: SpawnRequest,
    request: Request,
  ): Promise<Awaited<Running['ended']> & { timedOut: boolean }> {
    let timedOut = false
    const expire = (): void => {
      timedOut = !request.cancelled
      void terminate()
    }
    const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs)
    void request.cancellation.then(terminate)
    this.open.set(terminate, caller.session)
    try {
      return { ...(await running.ended), timedOut }
    } finally {
      if (timer) clearTimeout(timer)
      this.open.delete(terminate)
    }
  }

  private ordered({ program, stdout, caller, cwd }: SpawnRequest, output: Output): Output {
    if (program.kind !== 'ripgrep' || !program.byModified || stdout === 'pipe') return output
    return new ByModified(output, stdout.tailBytes, this.parts.sandboxes.view(caller), cwd)
  }

  /** A sandbox has a runtime folder of its own. Outside, a distro without systemd has none. */
  private folderVariables(
    { confinement }: Caller,
    { tmp }: TempFolders,
    { XDG_RUNTIME_DIR: given }: Record<string, string>,
  ): Record<string, string> {
    if (confinement) return { TMPDIR: tmp }
    const usable = [given, runtimeFolder()].find((folder) => folder !== undefined && statOf(folder)?.uid === process.getuid!())
    return { TMPDIR: tmp, XDG_RUNTIME_DIR: usable ?? this.parts.store.own('run') }
  }

  /** Row `wsl-shell-env` must answer before the distro is known, so it names the distro and this completes it. */
  private describedVariables({ env }: SpawnRequest): Partial<Record<VariableName, string>> {
    if (env.DSH_WSL_DISTRO === undefined) return {}
    return { DSH_WSL_DISTRO: distroName(), DSH_WSL_HOME: this.parts.facts.home, DSH_WSL_SHELL: loginShell() }
  }
}
