// The worktree service and tools of harness 0.2.2, which can enter and leave a worktree: what they ask of the providers, in their order, with real git.
// packages/experimental/worktree/src/{index,process,archive}.ts and packages/experimental/tool-worktree/src/index.ts
import { win32 } from 'node:path'
import { Service } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import { jsonTool } from '../compat/stand-in/json-tool.ts'

const POOL = '.agents/worktrees'
const ALLOCATE = `import { mkdir } from 'node:fs/promises'; await mkdir(process.argv[1], { recursive: true }); await mkdir(process.argv[2])`

export class Worktrees extends Service {
  static inject = ['workingDirectory', 'fs', 'subprocess', 'sandbox', 'sandboxPolicy']
  readonly records: { agent: object; path: string; repositoryRoot: string }[] = []

  constructor(ctx: any) {
    super(ctx, 'worktrees')
  }

  async create(agent: any, { name }: { name: string }) {
    const { run, repositoryRoot, pool, target } = await this.locate(agent, name)
    const { fs } = this.ctx as any
    const path = fs.processPath(target)
    if (await fs.lstat(path)) throw new HarnessError(`${path} exists`, 'WORKTREE_ALREADY_EXISTS')
    await run(repositoryRoot, 'node', '--input-type=module', '-e', ALLOCATE, fs.processPath(pool), path)
    await run(repositoryRoot, 'git', '--work-tree', repositoryRoot, 'worktree', 'add', '--no-checkout', '-b', name, '--', path, 'HEAD')
    await run(path, 'git', '--work-tree', path, 'reset', '--hard')
    return this.record(agent, path, repositoryRoot)
  }

  async enter(agent: any, { name }: { name: string }) {
    const { run, repositoryRoot, pool, target } = await this.locate(agent, name)
    const { fs } = this.ctx as any
    const fields: string[] = (await run(repositoryRoot, 'git', 'worktree', 'list', '--porcelain', '-z')).split('\0')
    const paths = fields.flatMap((field) => /^worktree (.*)/s.exec(field)?.[1] ?? [])
    const listed = await Promise.all(paths.map((path) => fs.resolve(path, { cwd: repositoryRoot })))
    const found = fs.contains(pool, target) && listed.some(({ targetKey }) => targetKey === target.targetKey)
    if (!found) throw new HarnessError('no such worktree', 'WORKTREE_NOT_FOUND')
    return this.record(agent, fs.processPath(target), repositoryRoot)
  }

  /** It compares folders with the separator of the host, which is Windows. */
  async exit(agent: any) {
    const { workingDirectory } = this.ctx as any
    const cwd: string = await workingDirectory.ensure(agent)
    const left = this.records.findLast((record) => record.agent === agent && (cwd + win32.sep).startsWith(record.path + win32.sep))
    if (left === undefined) throw new HarnessError(`no recorded worktree contains ${cwd}`, 'WORKTREE_NOT_ENTERED')
    await workingDirectory.set(agent, left.repositoryRoot)
    return { path: left.path, repositoryRoot: left.repositoryRoot }
  }

  private async record(agent: object, folder: string, repositoryRoot: string) {
    const path = await (this.ctx as any).workingDirectory.set(agent, folder)
    this.records.push({ agent, path, repositoryRoot })
    return { path, repositoryRoot }
  }

  private async locate(agent: any, name: string) {
    const ctx: any = this.ctx
    const cwd = await ctx.workingDirectory.ensure(agent)
    const policy = ctx.sandboxPolicy.resolve({ session: agent.session })
    async function run(folder: string, program: string, ...args: string[]) {
      const command = [await ctx.subprocess.resolveExecutable(program), ...args]
      const argv = policy.mode === 'danger-full-access' ? command : (await ctx.sandbox.confine(command, policy)).argv
      const stdio = { stdin: 'ignore', stdout: { maxBytes: 65_536 }, stderr: { maxBytes: 65_536 } }
      const child = ctx.subprocess.spawn({ argv, cwd: folder, env: { GIT_DIR: undefined }, graceMs: 3000, stdio })
      const { exitCode } = await child.done
      child.terminate()
      await child.waitForExit()
      if (exitCode !== 0) throw new HarnessError(child.collected.stderr.readFrom(0).text, 'WORKTREE_COMMAND_FAILED')
      return child.collected.stdout.readFrom(0).text
    }
    const top = await run(cwd, 'git', 'rev-parse', '--show-toplevel')
    const repositoryRoot = ctx.fs.processPath(await ctx.fs.resolve(top.trimEnd(), { cwd }))
    const pool = await ctx.fs.resolve(POOL, { cwd: repositoryRoot })
    return { run, repositoryRoot, pool, target: await ctx.fs.resolve(name, { cwd: ctx.fs.processPath(pool) }) }
  }
}

export const toolWorktree = {
  name: 'tool-worktree',
  inject: ['tools', 'worktrees'],
  apply(ctx: any) {
    const enter = (request: object, { agent }: any) =>
      ctx.worktrees.enter(agent, request).catch((error: HarnessError) => {
        if (error.code !== 'WORKTREE_NOT_FOUND') throw error
        return ctx.worktrees.create(agent, request)
      })
    ctx.tools.register(jsonTool('enter_worktree', enter))
    ctx.tools.register(jsonTool('exit_worktree', (_, { agent }) => ctx.worktrees.exit(agent)))
  },
}
