// Finds the hooks that a project supplies for Claude Code and Codex.

import { messageOf, PosixEnvError } from '../../../base/errors.ts'
import { sameDistro } from '../../../wsl/spellings.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { type PluginModule, runningRows } from '../../compat/tooling.ts'
import { HOOK_BRIDGES } from '../moved-rows.ts'
import { openDistro, type ReportProblem, type Session } from '../placement.ts'
import { isJsonObject, type JsonObject, type ProjectFile, type ReadProjectFile } from '../project-files.ts'
import { toolingItem, type ToolingItem } from '../trust/items.ts'
import { hookFileRoute } from './rows.ts'

/** Where each tool keeps a project's hooks, by the harness's bridge for it. A later file's settings win. */
const HOOK_FILES = {
  '@deepseek-ai/dsh-hooks-claude-code': ['.claude/settings.json', '.claude/settings.local.json'],
  '@deepseek-ai/dsh-hooks-codex': ['.codex/hooks.json'],
}
/** The keys of a hook that do not change what runs. */
const UNSHOWN = ['type', 'command', 'timeout', 'statusMessage']

export interface ProjectHook extends ToolingItem {
  event: string
  /** Its entry under the event, with no other hook in it. */
  group: JsonObject
}

export interface HookFile {
  path: string
  /** The harness's plugin that runs hooks of this format. */
  bridge: PluginModule
  hooks: ProjectHook[]
}

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isJsonObject) : [])

function commandOf(hook: JsonObject): string {
  if (typeof hook.command !== 'string') return JSON.stringify(hook)
  const more = Object.entries(hook).filter(([key]) => !UNSHOWN.includes(key))
  return more.length === 0 ? hook.command : `${hook.command} ${JSON.stringify(Object.fromEntries(more))}`
}

/** The bridge is later given these and nothing else of the file, so it runs only what the user was shown. */
function hooksOf({ name: file, content }: ProjectFile): ProjectHook[] {
  return Object.entries(isJsonObject(content.hooks) ? content.hooks : {}).flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(({ matcher, hooks }) =>
      objectsIn(hooks).map((hook) => {
        const name = typeof matcher === 'string' && matcher !== '' ? `${event}(${matcher})` : event
        const group = { matcher, hooks: [hook] }
        return { ...toolingItem({ kind: 'hook', name, file, command: commandOf(hook) }, group), event, group }
      }),
    ),
  )
}

/** The Linux paths of the files that a row of the profile reads already. */
async function filesOfRows(session: Session, rows: StockPlugin[]): Promise<string[]> {
  const opened = await openDistro(session)
  return [...rows, ...runningRows(session.providers, session.agent, HOOK_BRIDGES)].flatMap((row) => {
    const home = hookFileRoute(session.providers, row)
    return home && sameDistro(home.distro, session.route.distro) ? opened.linuxPath(home.folder) : []
  })
}

/** The project's files that hold hooks which can run. `rows` are the user's hooks for the distro alone. */
export async function findHookFiles(
  session: Session,
  read: ReadProjectFile,
  rows: StockPlugin[],
  report: ReportProblem,
): Promise<HookFile[]> {
  const found: HookFile[] = []
  for (const [plugin, names] of Object.entries(HOOK_FILES)) {
    const files = (await Promise.all(names.map(read))).filter((file) => file !== undefined)
    if (files.findLast(({ content }) => 'disableAllHooks' in content)?.content.disableAllHooks === true) continue
    for (const file of files) {
      const [{ path }, hooks] = [file, hooksOf(file)]
      if (hooks.length === 0 || (await filesOfRows(session, rows)).includes(path)) continue
      await import(plugin).then(
        (bridge: PluginModule) => found.push({ path, bridge, hooks }),
        (error: unknown) => report(new PosixEnvError('HOOK_BRIDGE_MISSING', { path, plugin, detail: messageOf(error) })),
      )
    }
  }
  return found
}
