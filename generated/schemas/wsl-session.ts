// Generated from spec/rows/wsl-session.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/wsl-session.ts'

export type Config = Resolved

export const Config: z<Partial<Resolved>, Config> = z.object({
  shareRoots: z.array(z.string().required()).description('The Windows paths under which each distro appears as a folder.').default(DEFAULTS.shareRoots),
  workspaces: z.array(z.object({
    folder: z.string().required().description('The folder, as Windows spells it. Its subfolders count too.'),
    distro: z.string().required().description('The distro that its sessions work in.'),
    user: z.string().description('The Linux user. Omit it for the distro\'s default user.'),
  })).description('Folders whose sessions work in a given distro, or as a given user.').default(DEFAULTS.workspaces as never[]),
  routeWindowsFolders: z.boolean().description('Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.').default(DEFAULTS.routeWindowsFolders),
  projectTooling: z.union(['ask', true, false]).description('Whether the hooks and stdio MCP servers run that a distro session\'s folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.').default(DEFAULTS.projectTooling),
  inDistro: z.array(z.string().required()).description('Ids of hooks, mcp-client and lsp-stdio rows, or names of MCP servers, that run in the distro for distro sessions. A disabled row serves those sessions alone.').default(DEFAULTS.inDistro),
})

/** What `warnUnknownKeys` needs. */
export const ROW = {
  id: ROW_ID,
  keys: {
    shareRoots: {},
    workspaces: { folder: {}, distro: {}, user: {} },
    routeWindowsFolders: {},
    projectTooling: {},
    inDistro: {},
  },
}
