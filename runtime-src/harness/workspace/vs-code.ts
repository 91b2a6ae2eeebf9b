import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { patchMethods } from '../compat/patches.ts'
import { webService } from '../compat/web-services.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { Workspace } from './workspace.ts'

const VS_CODE = /[\\/]Code(?: - Insiders)?\.exe$/i

async function launch(program: string, distro: string, path: string): Promise<void> {
  const uri = `vscode-remote://wsl+${encodeURIComponent(distro)}${pathToFileURL(path, { windows: false }).pathname}`
  // The desktop application sets this variable, which would start VS Code as a bare Node.
  const env = Object.fromEntries(Object.entries(scrubbedParentEnv()).filter(([name]) => name.toUpperCase() !== 'ELECTRON_RUN_AS_NODE'))
  const child = spawn(program, [`--file-uri=${uri}`], { detached: true, stdio: 'ignore', env })
  child.unref()
  await once(child, 'spawn')
}

/** A distro's file that is opened with VS Code, by choice or as its default, opens in a window connected to that distro. */
export function openInRemoteVsCode(ctx: Context): void {
  patchMethods(ctx, 'vsCode', webService(ctx, 'sessionController'), {
    openWorkspacePath: (open) =>
      async function (request, signal) {
        const { path, action, application } = request
        const file = action === 'reveal' || (application && !VS_CODE.test(application)) ? undefined : Workspace.at(ctx, path, undefined)
        // Only a program that Windows has registered for the file is started, whatever the request names.
        const registered = file ? await this.workspacePathApplications({ path }, signal) : []
        const chosen = registered.find((entry) => (application ? entry.id.toLowerCase() === application.toLowerCase() : entry.default))
        if (!file || !chosen || !VS_CODE.test(chosen.id)) return open.call(this, request, signal)
        const { distro, cwd: linuxPath } = await withHarnessErrors(() => file.open())
        await launch(chosen.id, distro.name, linuxPath)
        return { opened: true }
      },
  })
}
