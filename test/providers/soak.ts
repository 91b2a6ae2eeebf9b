// Two dozen sessions on a dozen workspaces, all at once, each through its own seeded list of actions. Every result is checked.
import { deepEqual, equal, match, ok } from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import * as fc from 'fast-check'
import type { Distro } from '../bed/distro.ts'
import type { mountGroup } from './group.ts'

type Group = Awaited<ReturnType<typeof mountGroup>>
type Session = ReturnType<Group['session']>

const WORKSPACES = 12
const SESSIONS = 24
/** Each session has this many folders outside its workspace, which it is granted one by one. */
const GRANTS = 3
const HERE_DOCUMENT = `${'a line of a here-document, with $words and "quotes"\n'.repeat(560)}`

interface Actor {
  session: Session
  /** Its name, which begins those of its files. */
  name: string
  workspace: string
  /** Unique to one action. It is a number, so that `sleep` takes it as a fraction. */
  token: string
  /** Opens one more folder to the workspace, and gives the latest. */
  grant(): Promise<string>
  reopen(): void
}

/** The processes of the sandbox whose command line is this action's `sleep`. */
const sleepers = async ({ session, token }: Actor) => Number(await session.sh(`pgrep -cxf 'sleep 1000.${token}' || true`))

const ACTIONS: Record<string, (actor: Actor) => Promise<void>> = {
  async output({ session, token }) {
    const { exitCode, stdout, stderr } = await session.run(`seq 3; echo ${token} >&2; exit 7`)
    deepEqual([exitCode, stdout.text, stderr.text], [7, '1\n2\n3\n', `${token}\n`])
  },
  async largeOutput({ session }) {
    const { stdout } = await session.run('seq 100000')
    ok(stdout.text.endsWith('\n99999\n100000\n'))
    equal(await session.sh(`seq 100000 | cmp - ${stdout.spillPath} && echo whole`), 'whole\n')
  },
  async hereDocument({ session }) {
    equal(await session.sh(`cat <<'END'\n${HERE_DOCUMENT}END`), HERE_DOCUMENT)
  },
  async files({ session, name, token }) {
    await session.write(`${name}/file`, 'before\n')
    await session.edit(`${name}/file`, 'before', token)
    deepEqual([await session.read(`${name}/file`), await session.sh(`cat ${name}/file`)], [`${token}\n`, `${token}\n`])
  },
  async privateTmp({ session, name, workspace, token }) {
    await session.sh(`echo ${token} >/tmp/${name}; echo ${workspace} >>/tmp/users`)
    deepEqual([await session.read(`/tmp/${name}`), await session.sh('sort -u $TMPDIR/users')], [`${token}\n`, `${workspace}\n`])
  },
  async denial({ session, name }) {
    const { sandbox, stderr } = await session.run(`touch ../closed/${name}`)
    ok(sandbox?.denied)
    match(stderr.text, /posix allow \S+\/closed`/)
  },
  /** The server stays in reach across a grant. */
  async serverAndGrant(actor) {
    const { session, token } = actor
    const pid = (await session.sh(`sleep 1000.${token} >/dev/null 2>&1 & echo $!`)).trim()
    const folder = await actor.grant()
    equal(await session.sh(`echo ${token} >${folder}/file && kill ${pid} && cat ${folder}/file`), `${token}\n`)
  },
  async abort(actor) {
    const { session, token } = actor
    const stop = new AbortController()
    const call = session.start(`setsid sleep 1000.${token} & echo up; wait`, { signal: stop.signal })
    while (call.status === 'running' && call.observed.stdout.readFrom(0).text === '') await setTimeout(5)
    stop.abort()
    deepEqual([(await call.result()).aborted, await sleepers(actor)], [true, 0])
  },
  async abortAtOnce(actor) {
    const { aborted } = await actor.session.run(`sleep 1000.${actor.token}`, { signal: AbortSignal.timeout(1) })
    deepEqual([aborted, await sleepers(actor)], [true, 0])
  },
  async endSession(actor) {
    await actor.session.end()
    actor.reopen()
  },
}

export interface SoakOptions {
  seed: number
  /** For each session. */
  actions: number
  /** An empty folder of the distro's user. */
  folder: string
}

/** Gives what went wrong, a line for each action. */
export async function soak({ group, session }: Group, distro: Distro, { seed, actions, folder }: SoakOptions): Promise<string[]> {
  const numbers = (count: number) => Array.from({ length: count }, (_, n) => n)
  const outside = (actor: number, n: number) => `${folder}/granted-${actor}-${n}`
  const folders = numbers(SESSIONS).flatMap((actor) => numbers(GRANTS).map((n) => outside(actor, n)))
  distro.sh(
    `cd ${folder}; mkdir closed ${folders.join(' ')} ${numbers(WORKSPACES)
      .map((n) => `workspace-${n}`)
      .join(' ')}`,
  )
  const { distro: connected } = await group.get('wslGuests')!.openNamed(distro.name, '', '/')
  const names = fc.array(fc.constantFrom(...Object.keys(ACTIONS)), { minLength: actions, maxLength: actions })
  const plans = await fc.sample(fc.noBias(names), { seed, numRuns: SESSIONS })
  const faults: string[] = []

  async function play(plan: string[], number: number) {
    const workspace = `${folder}/workspace-${number % WORKSPACES}`
    const open = () => session('workspace-write', distro.hostPath(workspace))
    let granted = 0
    const actor: Actor = {
      session: open(),
      name: `session-${number}`,
      workspace,
      token: '',
      reopen: () => void (actor.session = open()),
      async grant() {
        if (granted < GRANTS) connected.grantsOf(workspace).workspace.add({ kind: 'folder', path: outside(number, granted++) })
        return outside(number, granted - 1)
      },
    }
    for (const [step, action] of plan.entries()) {
      actor.token = `${number + 100}${step}`
      await ACTIONS[action]!(actor).catch((error) => faults.push(`seed ${seed}, ${actor.name}, step ${step}, ${action}: ${error.message}`))
    }
    await actor.session.end()
  }

  await Promise.all(plans.map(play))
  const left = distro.processes().filter(({ command }) => command.startsWith('sleep 1000.'))
  return [...faults, ...left.map(({ command }) => `seed ${seed}: "${command}" outlived its session`)]
}
