// A row that stands in for Windows' desktop behind the harness's real session controller.
// An application's id is the path of its program. What the desktop was asked to open goes to `config.log`.
import { appendFileSync } from 'node:fs'

export const inject = ['sessionController']

export function apply(ctx, { code, notepad, log }) {
  const fileApplications = async (path) =>
    [code, notepad].map((id) => ({ id, name: id, icon: null, default: path.endsWith('.ts') === (id === code) }))
  const record = (action) => async (path, application) => {
    const isNamed = typeof application === 'string'
    if (isNamed && ![code, notepad].includes(application)) throw new Error('not registered')
    appendFileSync(log, `${isNamed ? application : action} ${path}\n`)
  }
  Object.assign(ctx.sessionController[Symbol.for('cordis.original')], {
    canOpenPath: () => true,
    fileApplications,
    openFileApplication: record(),
    openPath: record('default'),
    revealPath: record('reveal'),
  })
}
