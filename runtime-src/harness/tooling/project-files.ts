import { readdir } from 'node:fs/promises'
import { LIMITS } from '../../../generated/limits.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { sessionKeys } from '../routing/routes.ts'
import { forSession, openDistro, type ReportProblem, type Session } from './placement.ts'

export type JsonObject = Record<string, unknown>

export interface ProjectFile {
  /** Relative to the session's folder. */
  name: string
  /** Its Linux path. */
  path: string
  content: JsonObject
}

/** Reads a file of the folder that the session was opened on, if it is there. It rejects only when the distro does not start. */
export type ReadProjectFile = (name: string) => Promise<ProjectFile | undefined>

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

async function readJson({ providers: { fs } }: Session, path: string): Promise<JsonObject | undefined> {
  const target = await fs.resolve(path)
  if ((await fs.stat(target)) === undefined) return undefined
  const text = new TextDecoder().decode(await fs.readBytes(target, undefined, LIMITS.projectFileBytes))
  const content: unknown = text.trim() === '' ? {} : JSON.parse(text)
  if (isJsonObject(content)) return content
  throw new TypeError('it holds no object')
}

/** The files are read in the distro, which follows symlinks. One look at the share starts no guest for a project that has none. */
export async function projectFiles(session: Session, report: ReportProblem): Promise<ReadProjectFile> {
  const { providers, agent, route } = session
  const names = sessionKeys(providers).projectTooling === false ? [] : await readdir(agent.session.header.cwd!).catch(() => undefined)
  return async (name) => {
    if (names?.includes(name.split('/')[0]!) === false) return undefined
    const path = (await openDistro(session)).linuxPath(name, route.folder)
    try {
      const content = await forSession(session, () => readJson(session, path))
      return content && { name, path, content }
    } catch (error) {
      report(new PosixEnvError('PROJECT_FILE_INVALID', { path, distro: route.distro, detail: messageOf(error) }))
      return undefined
    }
  }
}
