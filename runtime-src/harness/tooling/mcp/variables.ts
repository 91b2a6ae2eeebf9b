// Fills `${NAME}` and `${NAME:-default}` in an entry of `.mcp.json`, from the environment that its server will have.

import { LIMITS } from '../../../../generated/limits.ts'
import { PosixEnvError } from '../../../base/errors.ts'
import { openDistro, policyFor, type Session, spawnUnder } from '../placement.ts'

const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g

interface Launch {
  command: string
  args: string[]
  env: Record<string, string>
  cwd: string
}

/** What a confined command gets in the session's folder. That has nothing of the harness's own variables, and no withheld secret. */
async function loginVariables(session: Session): Promise<Map<string, string>> {
  const stdio = { stdin: 'ignore', stdout: { maxBytes: LIMITS.projectFileBytes }, stderr: { maxBytes: 1 } } as const
  const cwd = (await openDistro(session)).linuxPath(session.route.folder)
  const signal = AbortSignal.timeout(LIMITS.toolingStartMs)
  const spec = { argv: ['/usr/bin/env', '-0'], cwd, env: { CLAUDE_PROJECT_DIR: cwd }, stdio, graceMs: 0, signal }
  const { done, collected } = spawnUnder(session, policyFor(session, 'project'), spec)
  await done
  const lines = collected.stdout!.readFrom(0).text.split('\0')
  return new Map(lines.map((line) => line.split(/=(.*)/s, 2) as [string, string]))
}

export async function fillVariables(session: Session, { command, args, env, cwd }: Launch): Promise<Launch> {
  const known = JSON.stringify([command, args, env, cwd]).includes('${') ? await loginVariables(session) : undefined
  const fill = (text: string): string =>
    text.replace(VARIABLE, (_, variable: string, fallback?: string) => {
      const given = known!.get(variable)
      const filled = given || (fallback ?? given)
      if (filled === undefined) throw new PosixEnvError('MCP_VARIABLE_MISSING', { variable })
      return filled
    })
  const variables = Object.entries(env).map(([name, value]) => [name, fill(value)])
  return { command: fill(command), args: args.map(fill), env: Object.fromEntries(variables), cwd: fill(cwd) }
}
