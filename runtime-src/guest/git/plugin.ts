import type { SandboxPlugin } from '../sandbox/plugin.ts'
import { GIT_WRAPPER_FOLDER, GitGuard } from './guard.ts'

export const gitPlugin: SandboxPlugin = (sandbox) => {
  const { mode, grant } = sandbox.confinement
  if (mode !== 'workspace-write' || grant.git === undefined) return undefined
  const guard = new GitGuard(sandbox, grant.git)
  let started: Promise<void> | undefined
  return {
    beforeCall: () => (started ??= guard.start(sandbox.control)).then(() => guard.tend()),
    prepareCommand: ({ env }) => void (env.PATH &&= `${GIT_WRAPPER_FOLDER}:${env.PATH}`),
    refusal: (outcome) => guard.refusal(outcome),
    close: () => guard.close(),
  }
}
