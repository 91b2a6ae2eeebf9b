// The harness's tool and prompt registries with the plugin's rows, in this process. The agents have no loop.
// A project's hooks and servers run unasked here, unless a test sets `projectTooling`.
import { join } from 'node:path'
import { createScope } from '@deepseek-ai/dsh-scope'
import * as shellEnv from '@deepseek-ai/dsh-shell-env'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import WorkingDirectory from '@deepseek-ai/dsh-working-directory'
import { onTestFinished, vi } from 'vitest'
import * as guardRow from '../../runtime-src/harness/rows/guard.ts'
import * as sessionRow from '../../runtime-src/harness/rows/session.ts'
import { harnessModules } from '../bed/harness.ts'
import { type MountOptions, mountShared } from '../providers/mount.ts'
import { writeFiles } from './fixtures.ts'

export const PATIENT = { timeout: 60_000 }

interface OpenOptions {
  mode?: 'read-only' | 'workspace-write' | 'danger-full-access'
  /** Names the only inherited tools that the agent may see, as a subagent's filter does. */
  allow?: string[]
}

/** What the plugin prints for the user, from now until the end of the test. */
export function warnings() {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => stderr.mockRestore())
  return () => stderr.mock.calls.map(([text]) => text).join('')
}

export async function mountRig(options?: MountOptions) {
  const mounted = await mountShared(options)
  const { root, group, wsl, distro } = mounted
  const agents = new Map<string, any>()
  const list = () => [...agents.values()]
  root.provide('agents', { list, roots: list, get: (id: string) => agents.get(id), currentInitiator() {} } as never)
  root.provide('profileContext', { installAnchor: join(harnessModules('linux'), '@deepseek-ai/dsh/package.json') } as never)
  for (const plugin of [SystemPrompt, Tools, WorkingDirectory, shellEnv, guardRow]) await root.plugin(plugin as never, {} as never)
  const mountSessions = (keys: object) => group.plugin(sessionRow, { shareRoots: [wsl.shareRoot], projectTooling: true, ...keys } as never)
  let sessions = await mountSessions({})
  let projects = 0

  /** A new folder of the distro, with these files. */
  function project(files: Record<string, unknown> = {}, name = `project-${++projects}`) {
    const folder = `/home/dev/${name}`
    distro.sh(`mkdir -p '${folder}'`)
    writeFiles(distro, folder, files)
    return folder
  }

  /** Loads row `wsl-session` again with these keys, for one test. Without any, the row stays off. */
  async function configure(keys?: object) {
    await sessions.dispose()
    if (keys) sessions = await mountSessions(keys)
    onTestFinished(async () => {
      await sessions.dispose()
      sessions = await mountSessions({})
    })
  }

  /** Runs one of the harness's plugins for one test, as a row with this id. */
  async function row(id: string, plugin: unknown, config: object) {
    const fiber = root.plugin(plugin as never, config as never)
    Object.assign(Object.getPrototypeOf(fiber), { entry: { options: { id } } })
    onTestFinished(() => fiber.dispose())
    await fiber
  }

  /** A session on a folder of the distro, or on Windows, after its first step has been prepared. */
  async function open(folder: string | undefined, { mode = 'workspace-write', allow }: OpenOptions = {}) {
    const session = mounted.session(mode, folder)
    const agent: any = session.agent
    if (folder === undefined) {
      const header = { ...agent.session.header, cwd: wsl.driveC }
      Object.defineProperty(agent.session, 'header', { value: header })
    }
    const scope = createScope(root, agent)
    const injected: any[] = []
    Object.assign(agent, { ctx: scope.ctx, inject: (message: any) => injected.push(message.content[0].text) })
    if (allow) scope.ctx.get('tools')!.restrict({ allow })
    agents.set(agent.id, agent)
    async function close() {
      if (!agents.delete(agent.id)) return
      root.emit('agent/disposed', { agent } as never)
      await scope.dispose()
    }
    onTestFinished(close)
    await (root as any).serial('agent/created', { agent, source: 'startup' })
    const assemble = () => root.systemPrompt.assemble({ scope: agent, agent } as never)
    /** The tools that the next request would offer. */
    const step = async () => (await assemble()).tools.map(({ name }) => name)
    async function call(name: string, args = {}): Promise<string> {
      const signal = new AbortController().signal
      const { content } = await root.tools.execute({ callId: 'call' as never, name, arguments: args, agent, signal })
      return content.map((block: any) => block.text).join('')
    }
    /** What the next request would tell the model of its hooks and servers. */
    const told = async () => (await assemble()).contexts.find(({ name }) => name === 'wsl:tooling')!.text
    return { ...session, agent, offered: await step(), injected, step, told, call, close }
  }

  const running = (word: string) => distro.processes().filter(({ command }) => command.includes(word))
  return { ...mounted, project, configure, row, open, running }
}
