import type { Context } from '@deepseek-ai/cordis'
import { FsError } from '@deepseek-ai/dsh-fs'
import type { SkillCandidate, SkillLookupOptions, SkillProviderObservation } from '@deepseek-ai/dsh-skill'
import { FileSystemSkillProvider } from '@deepseek-ai/dsh-skill-filesystem'
import { hasCode, messageOf } from '../../base/errors.ts'
import { notice, phrase } from '../../base/notices.ts'
import type { HostFileSystem } from '../compat/features.ts'
import { withServices } from '../compat/contexts.ts'
import { patchMethods } from '../compat/patches.ts'
import { overlay } from '../compat/overlay.ts'
import { sessionIdOf, settingsOf } from '../compat/skill-provider.ts'
import { warn } from '../reporting/log.ts'
import { workspaceFiles } from '../workspace/files.ts'
import { Workspace } from '../workspace/workspace.ts'

const UNWATCHED = { signal: new AbortController().signal, invalidate: (): void => {} }

function candidatesOf(listed: readonly SkillCandidate[] | SkillProviderObservation): readonly SkillCandidate[] {
  return 'candidates' in listed ? listed.candidates : listed
}

/** The provider drops all that it found at the first file that it may not read. Here such a file only counts as missing. */
function passingRefusals(ctx: Context, fs: HostFileSystem): HostFileSystem {
  const missing = (error: unknown): never => {
    if (!(error instanceof FsError) || hasCode(error, 'FS_NOT_FOUND', 'FS_NOT_DIRECTORY', 'FS_NOT_TEXT', 'FS_ABORTED')) throw error
    warn(ctx, phrase('skillUnreadable', { detail: error as Error }))
    throw new FsError(error.message, 'FS_NOT_FOUND', { cause: error })
  }
  return overlay(fs, {
    resolve: (path, options) => fs.resolve(path, options).catch(missing),
    listDir: (target, signal) => fs.listDir(target, signal).catch(missing),
    readText: (target, signal) => fs.readText(target, signal).catch(missing),
  })
}

/** A provider like `stock`, whose project and home are the distro's, and which watches nothing. */
async function inDistro(ctx: Context, stock: FileSystemSkillProvider, workspace: Workspace): Promise<FileSystemSkillProvider> {
  const opened = await workspace.open()
  const inHome = (name: string): string => workspace.hostPath(opened, `${opened.guest.facts.home}/${name}`, false)
  const own = settingsOf(stock).ctx
  const fs = passingRefusals(ctx, workspaceFiles(workspace, own.get('fs') as HostFileSystem, 'host'))
  const config = { providerName: stock.name, dshHome: inHome('.dsh'), agentsHome: inHome('.agents'), watch: false }
  return new FileSystemSkillProvider(withServices(own, { fs }), UNWATCHED, config)
}

/**
 * The harness's provider would poll a project's skill folders over the share, which keeps the distro running, and could
 * follow no symlink there. So it is not told of a distro session's folder, and a twin of it lists the distro's skills.
 */
export function readSkillsInDistro(ctx: Context): void {
  const { prototype } = FileSystemSkillProvider
  const foundInDistro = new WeakSet<SkillCandidate>()
  const workspaceOf = (options: SkillLookupOptions): Workspace | undefined =>
    options.cwd === undefined ? undefined : Workspace.at(ctx, options.cwd, sessionIdOf(options))

  patchMethods(ctx, 'skillFolders', prototype, {
    list: (list) =>
      async function (options) {
        const workspace = settingsOf(this).includeDefaultRoots ? workspaceOf(options) : undefined
        if (workspace === undefined) return list.call(this, options)
        const listInDistro = async (): Promise<SkillCandidate[]> => {
          const twin = await inDistro(ctx, this, workspace)
          const opened = await workspace.open()
          const listed = await list.call(twin, { ...options, cwd: workspace.hostPath(opened, opened.cwd) })
          return candidatesOf(listed).filter(({ source }) => source !== 'bundled')
        }
        const [ours, ofHost] = await Promise.all([
          listInDistro().catch((error: unknown) => {
            // The first tool call tells the person what is wrong with the distro.
            ctx.logger.warn('%s', notice('skillUnreadable', { detail: messageOf(error) }))
            return []
          }),
          list.call(this, { ...options, cwd: undefined }),
        ])
        for (const candidate of ours) foundInDistro.add(candidate)
        // The first of a rank wins. Nothing watches the distro's folders, and the registry keeps only a complete list.
        return { candidates: [...ours, ...candidatesOf(ofHost)], complete: false }
      },
    get: (get) =>
      async function (candidate, options) {
        const provider = foundInDistro.has(candidate) ? await inDistro(ctx, this, workspaceOf(options)!) : this
        return get.call(provider, candidate, options)
      },
  })
}
