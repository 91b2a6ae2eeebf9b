import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { createScope } from '@deepseek-ai/dsh-scope'
import type { SubprocessHandle, SubprocessOutputRead, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { LIMITS } from '../../../generated/limits.ts'
import { phrase } from '../../base/notices.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { patchMethods } from '../compat/patches.ts'
import { stockPlugins } from '../compat/stock-plugins.ts'
import { webService, type WorkspaceChanges } from '../compat/web-services.ts'
import { addressOf } from '../fs/locator.ts'
import { warn } from '../reporting/log.ts'
import { isDistroSession } from '../routing/routes.ts'
import SNAPSHOT_GIT from './snapshot-git.sh'
import { Workspace } from './workspace.ts'

interface Recorder {
  service?: WorkspaceChanges
  stop(): Promise<void>
}

/** The providers of one session's recorder, which reads and compares paths as Windows spells them. */
class RecorderProviders {
  private readonly ctx: Context
  private readonly agent: Agent
  private readonly scratch = `.dsh-changes-${randomUUID()}`
  /** Set by the recorder's first git command. */
  private located: { workspace: Workspace; opened: OpenDistro } | undefined

  constructor(ctx: Context, agent: Agent) {
    this.ctx = ctx
    this.agent = agent
  }

  /** Whether the distro has git is found at each turn, so that it may be installed later. */
  async resolveExecutable(name: string): Promise<string> {
    return name
  }

  /** Runs the distro's git under the session's policy, since a repository's config can name programs for git to run. */
  spawn(spec: SubprocessSpawnSpec): SubprocessHandle {
    const workspace = Workspace.of(this.ctx, this.agent)!
    const linuxPath = (hostPath: string): string => this.located!.opened.linuxPath(hostPath)
    const shared = spec.env?.GIT_ALTERNATE_OBJECT_DIRECTORIES
    // Quoted, since git reads a colon in this variable as a separator.
    const env = { ...spec.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: shared && JSON.stringify(linuxPath(shared)) }
    const args = spec.argv.slice(1)
    const argv = ['/bin/sh', '-c', SNAPSHOT_GIT, 'sh', this.scratch, ...args]
    const handle = workspace.spawn({ ...spec, env }, { kind: 'argv', argv }, workspace.policy)
    if (args[0] !== 'rev-parse') return handle

    // Each line is a path. All become paths in the distro, so that none can send Windows to another machine.
    const respell = (line: string): string => workspace.hostPath(this.located!.opened, posix.resolve(linuxPath(spec.cwd), line))
    const readFrom = (offset: number): SubprocessOutputRead => {
      const read = handle.collected.stdout!.readFrom(offset)
      return { ...read, text: read.text.replace(/[^\n]+/g, respell) }
    }
    const done = workspace.open().then((opened) => ((this.located = { workspace, opened }), handle.done))
    return { ...handle, collected: { ...handle.collected, stdout: { readFrom } }, done }
  }

  /** Where Windows copies a file before a tool changes it. */
  processPath(target: FsTarget): string {
    const path = addressOf(target)?.path
    return path && this.located ? this.located.workspace.hostPath(this.located.opened, path) : target.displayPath
  }
}

/** Applies the harness's recorder again for one session, with the distro's git. */
function startRecorder(ctx: Context, agent: Agent): Recorder | undefined {
  const [plugin] = isDistroSession(ctx, agent) ? stockPlugins(ctx, agent, ['workspace-changes']) : []
  if (plugin === undefined) return undefined
  const scope = createScope(ctx, agent)
  const recorder: Recorder = { stop: scope.dispose }
  const providers = new RecorderProviders(ctx, agent)
  const own = scope.ctx.extend({
    fs: providers,
    subprocess: providers,
    provide: (_: string, service: WorkspaceChanges) => void (recorder.service = service),
    on: (name: 'session/event', listener: (...args: unknown[]) => unknown, options?: object) =>
      scope.ctx.on(name, (...args) => (name !== 'session/event' || args[0] === agent.session ? listener(...args) : undefined), options),
  })
  // The timeout is for one git command, and the first of a turn may have to start the distro.
  const config = plugin.config as { timeoutMs: number }
  plugin.apply(own, { ...config, timeoutMs: config.timeoutMs + LIMITS.workspaceStartMs })
  return recorder
}

/** Gives each distro session a recorder of changed files. The web page asks the harness's one service, which passes the question on. */
export function recordChangesInDistro(ctx: Context): void {
  const recorders = new Map<string, Recorder | undefined>()
  const passOn =
    (name: keyof WorkspaceChanges) =>
    (stock: WorkspaceChanges[typeof name]): WorkspaceChanges[typeof name] =>
      function (this: WorkspaceChanges, sessionId, ...rest) {
        const service = recorders.get(sessionId)?.service
        return service ? service[name](sessionId, ...rest) : stock.call(this, sessionId, ...rest)
      }
  patchMethods(ctx, 'changedFiles', webService(ctx, 'workspaceChanges'), { summary: passOn('summary'), diff: passOn('diff') })

  function start(agent: Agent): void {
    try {
      recorders.set(agent.id, startRecorder(ctx, agent))
    } catch (error) {
      // A throw here would veto the session.
      warn(ctx, phrase('changesUnrecorded', { detail: error as Error }))
    }
  }
  ctx.on('agent/created', ({ agent }) => start(agent))
  ctx.on('agent/disposed', ({ agent }) => {
    void recorders.get(agent.id)?.stop()
    recorders.delete(agent.id)
  })
  ctx.get('agents')!.list().forEach(start)
}
