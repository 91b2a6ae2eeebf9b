import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import type { Review, ShellState } from '../../protocol/messages.ts'
import { PersistentShell } from '../../shell/persistent-shell.ts'
import type { ShellProcess, ShellRequest, ShellResult, Spill, StreamName } from '../../shell/types.ts'
import { prepareSpawn } from '../../wsl/command.ts'
import type { Connection } from '../../wsl/connection.ts'
import { spillStream } from '../../wsl/input-streams.ts'
import { RemoteProcess } from '../../wsl/remote-process.ts'
import type { Policy } from '../compat/features.ts'
import type { ToolCall } from '../routing/call.ts'
import type { WslGuests } from '../routing/guests.ts'

/** What a shell starts with. */
export interface Start {
  guests: WslGuests
  call: ToolCall
  policy: Policy | undefined
  env: Record<string, string>
}

interface Launched {
  id: string
  connection: Connection
  /** Its sandbox no longer shows the distro as it is. */
}

/** One session's persistent bash in its distro. */
export class DistroShell {
  private readonly engine: PersistentShell
  private start: Start | undefined
  /** All that decided the sandbox of the last call. */
  private confinement: string | undefined
  private launched: Launched | undefined
  private notices: string[] = []
  private spillTo: ((stream: StreamName) => Spill) | undefined

  constructor(maxCharacters: number) {
    this.engine = new PersistentShell({
      launch: () => this.launch(this.start!),
      maxCharacters,
      openSpill: (stream) => this.spillTo!(stream),
    })
  }

  /** A shell that runs in another sandbox than `start` asks for is replaced first. */
  async run(start: Start, request: ShellRequest): Promise<Review & { result: ShellResult }> {
    const confinement = start.guests.describeAccess(start.call, start.policy)
    const isSameAccess = this.confinement === undefined || this.confinement === confinement
    const { current, reenter }: ShellState = isSameAccess ? await this.prepareSandbox() : { current: false }
    if (!current) {
      this.launched = undefined
      void this.engine.restart(notice('shellModeChanged', { mode: start.policy?.mode ?? 'danger-full-access' }))
    }
    this.start = start
    this.confinement = confinement
    const began = Date.now()
    const result = await this.engine.run({ workdir: reenter, ...request })
    const { notices, denied, refusals } = await this.review(request.command, result, Date.now() - began)
    start.guests.refusals.record(start.call.route, refusals, request.command)
    return { result, denied, notices: [...this.notices.splice(0), ...notices] }
  }

  dispose(): Promise<void> {
    return this.engine.dispose()
  }

  private async prepareSandbox(): Promise<ShellState> {
    const { launched } = this
    if (!launched?.connection.alive) return { current: true }
    // The engine reports a shell that was lost with its connection.
    return launched.connection.ask('prepareShell', { shell: launched.id }).then(
      ({ value }) => value,
      () => ({ current: !launched.connection.alive }),
    )
  }

  private async review(command: string, { exitCode, stdout, stderr }: ShellResult, elapsedMs: number): Promise<Review> {
    const { launched } = this
    if (!launched?.connection.alive) return { notices: [], denied: false }
    const tail = (text: string): string => text.slice(-LIMITS.reviewedOutputBytes)
    const outcome = { command: tail(command), failed: exitCode !== 0, exitCode, stdout: tail(stdout.text), stderr: tail(stderr.text) }
    const { value } = await launched.connection.ask('review', { ...outcome, shell: launched.id, elapsedMs })
    return value
  }

  private async launch({ guests, call, policy, env }: Start): Promise<ShellProcess> {
    const opened = await guests.open({ call, fallback: guests.config, paths: [] })
    const program = { kind: 'shell', shell: guests.config.shell, id: crypto.randomUUID() } as const
    const prepared = await prepareSpawn(opened, guests.spawnSpec(call, { program, cwd: '.', env, policy }))
    const {
      connection,
      request: { caller },
    } = prepared
    this.launched = { id: program.id, connection }
    this.spillTo = (stream) => {
      const name = `${crypto.randomUUID().slice(0, 8)}-${stream}.log`
      return {
        path: `${opened.guest.facts.spillFolder}/${caller.temp}/${caller.session}/${name}`,
        sink: spillStream(connection, caller, name),
      }
    }
    const remote = new RemoteProcess({ stdin: true, stdout: 'pipe', stderr: 'pipe' }, Promise.resolve(prepared))
    this.notices = remote.notices
    const kill = async (): Promise<void> => {
      remote.terminate()
      await remote.done.catch(() => {})
    }
    return { stdin: remote.stdin!, stdout: remote.piped.stdout!, stderr: remote.piped.stderr!, exited: remote.done, kill }
  }
}
