import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SkillDefinition, SkillRegistry, SkillViewOptions } from '@deepseek-ai/dsh-skill'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { type Route, shareRoots } from '../routing/routes.ts'
import { Sessions } from '../routing/sessions.ts'
import { patchServices } from '../compat/patches.ts'
import { overlay } from '../compat/overlay.ts'

/** Its skill mends Windows' own sandbox, with a PowerShell script. */
const WINDOWS_SKILL_PROVIDER = 'dsh-windows-acl'

function worksInDistro({ provider }: { provider: string }): boolean {
  return provider !== WINDOWS_SKILL_PROVIDER
}

/** The model reads and runs a skill's files from its folder, so it needs that as the distro spells it. */
async function withLinuxFolder(ctx: Context, route: Route, skill: SkillDefinition): Promise<SkillDefinition> {
  if (skill.resourceBase?.kind !== 'directory') return skill
  const folder = skill.resourceBase.path
  const { kind } = parseHostPath(folder, shareRoots(ctx))
  if (kind !== 'share') Sessions.of(ctx).skillFolders.add(folder)
  // Only the distro knows where it mounts a drive.
  if (kind === 'drive') await withHarnessErrors(() => ctx.wslGuests.openNamed(route.distro, route.user, '/'))
  return { ...skill, resourceBase: { kind: 'directory', path: ctx.wslGuests.mountedPath(route.distro, folder) ?? folder } }
}

/** Mends what the harness's skill tool learns of a distro session's skills. `routeOf` names the sessions that have their distro's tools. */
export function mendSkillTool(ctx: Context, routeOf: (agent: Agent) => Route | undefined): void {
  const routeFor = (options: SkillViewOptions | undefined): Route | undefined => routeOf(options?.scope as Agent)

  const mended = (skills: SkillRegistry): SkillRegistry =>
    overlay(skills, {
      list: async (options) => (await skills.list(options)).filter((skill) => !routeFor(options) || worksInDistro(skill)),
      snapshot: async (options) => {
        const snapshot = await skills.snapshot(options)
        // A list that is not watched counts as incomplete, and the tool withholds it. Nothing watches a distro's skills.
        return routeFor(options) ? { skills: snapshot.skills.filter(worksInDistro), complete: true } : snapshot
      },
      get: async (name, options) => {
        const [skill, route] = [await skills.get(name, options), routeFor(options)]
        if (skill === undefined || route === undefined) return skill
        return worksInDistro(skill) ? withLinuxFolder(ctx, route, skill) : undefined
      },
    })
  patchServices(ctx, 'skillTool', { skills: mended })
}
