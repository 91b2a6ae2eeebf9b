// The rows of the plugin's group in a plain cordis context.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import SandboxPolicy, { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { Session, SessionId } from '@deepseek-ai/dsh-session'
import SessionProjections from '@deepseek-ai/dsh-session-projection'
import type { ShellExecRequest } from '@deepseek-ai/dsh-shell'
import type { Config as FsConfig } from '../../generated/config/wsl-fs.ts'
import type { Config as ShellConfig } from '../../generated/config/wsl-shell.ts'
import { inCall } from '../../runtime-src/harness/routing/call.ts'
import { routeOf, sessionKeys } from '../../runtime-src/harness/routing/routes.ts'
import { Sessions } from '../../runtime-src/harness/routing/sessions.ts'
import Connections from '../../runtime-src/harness/rows/connections.ts'
import WslFs from '../../runtime-src/harness/rows/fs.ts'
import WslSandbox from '../../runtime-src/harness/rows/sandbox.ts'
import WslShell from '../../runtime-src/harness/rows/shell.ts'
import WslSubprocess from '../../runtime-src/harness/rows/subprocess.ts'

export interface GroupOptions {
  shell?: Partial<ShellConfig>
  fs?: Partial<FsConfig>
}

export async function mountGroup(root: Context, shareRoot: string, options: GroupOptions) {
  await root.plugin(SessionProjections)
  await root.plugin(SandboxPolicy, { mode: 'workspace-write' })
  Sessions.of(root).keys = { ...sessionKeys(root), shareRoots: [shareRoot] }
  const group = ['fs', 'shell', 'subprocess', 'sandbox', 'settings', 'wslGuests'].reduce((ctx, name) => ctx.isolate(name), root)
  const connections = await group.plugin(Connections, {})
  await group.plugin(WslShell, { ...options.shell } as ShellConfig)
  await group.plugin(WslFs, { ...options.fs } as FsConfig)
  await group.plugin(WslSubprocess, {})
  await group.plugin(WslSandbox, {})
  const shell = group.get('shell') as WslShell
  const fs = group.get('fs') as WslFs

  /** A session of the harness's, whose calls reach the providers as a lent tool's do. */
  function session(mode: SandboxMode, hostFolder: string) {
    const id = SessionId(`session-${randomUUID()}`)
    const log = Session.create(id, undefined, { ...Session.create(id).header, cwd: hostFolder })
    const agent = { id, session: log, ctx: root } as Agent
    setSandboxMode(log, mode)
    const policy = () => root.sandboxPolicy.resolve({ session: log })
    function call<T>(work: () => T, tool = 'test', args: object = {}): T {
      return inCall({ agent, route: routeOf(root, log.header.cwd!)!, tool, args }, work)
    }
    const spec = (command: string, request: Partial<ShellExecRequest>) => shell.resolve({ command, sandboxPolicy: policy(), ...request })
    const run = (command: string, request: Partial<ShellExecRequest> = {}) =>
      call(() => shell.launch(spec(command, request)).result(), 'bash', { workdir: request.workdir })
    return {
      agent,
      policy,
      call,
      run,
      setMode: (next: SandboxMode) => setSandboxMode(log, next),
      start: (command: string, request: Partial<ShellExecRequest> = {}) =>
        call(() => shell.launch({ ...spec(command, request), onExpiry: 'none' }), 'bash'),
      /** The stdout of a command that must succeed. */
      async sh(command: string, request: Partial<ShellExecRequest> = {}) {
        const { exitCode, stdout, stderr } = await run(command, request)
        if (exitCode !== 0) throw new Error(`This exited ${exitCode}:\n${command}\n${stdout.text}${stderr.text}`)
        return stdout.text
      },
      read: (path: string) => call(async () => fs.readText(await fs.resolve(path)), 'read'),
      write: (path: string, content: string, wider?: SandboxMode) =>
        call(
          async () => fs.writeText(await fs.resolve(path), content, undefined, undefined, { ...policy(), ...(wider && { mode: wider }) }),
          'write',
        ),
      edit: (path: string, oldString: string, newString: string, replaceAll = false) =>
        call(async () => fs.editText(await fs.resolve(path), { oldString, newString, replaceAll }, undefined, undefined, policy()), 'edit'),
      end: () => group.get('wslGuests')!.distros.endSession(id),
    }
  }

  return { group, shell, fs, session, unload: () => connections.dispose() }
}
