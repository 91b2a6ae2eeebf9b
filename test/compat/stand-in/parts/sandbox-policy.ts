// packages/sandbox/sandbox-policy/src/index.ts: the writable root follows the working directory.
import { original } from '../plugin-view.ts'

export default function (ctx: any) {
  const policies = original(ctx.sandboxPolicy)
  const { resolve } = policies
  policies.resolve = function (request: any = {}) {
    return { ...resolve.call(this, request), ...(request.session && { workspaceRoot: ctx.workingDirectory.get(request.session) }) }
  }
}
