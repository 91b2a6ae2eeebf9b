// packages/api/workspace-files/src/index.ts of 0.2.2, which adds the search by name to the real service.
import { posix } from 'node:path'
import { text } from 'node:stream/consumers'
import WorkspaceFiles from '@deepseek-ai/dsh-api-workspace-files'

export default class SearchingFiles extends WorkspaceFiles {
  declare ctx: any

  async search({ workspaceRoot }: any, { query }: any, signal: AbortSignal) {
    const cwd = this.ctx.fs.processPath(await this.ctx.fs.resolve(workspaceRoot, { signal }))
    const argv = ['rg', '--no-config', '--files', '--sort=path', '--null', '--path-separator=/', '--glob=!.git']
    const stdio = { stdin: 'ignore', stdout: 'pipe', stderr: { maxBytes: 65536 } }
    try {
      const handle = this.ctx.get('subprocess').spawn({ argv, cwd, stdio, graceMs: 3000, signal })
      const [listed] = await Promise.all([text(handle.stdout.setEncoding('utf8')), handle.done])
      await handle.waitForExit()
      return { matches: listed.split('\0').filter((path) => posix.basename(path).includes(query)) }
    } catch (cause) {
      throw new Error('The search failed.', { cause })
    }
  }
}
