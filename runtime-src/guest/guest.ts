import type { Facts } from '../protocol/messages.ts'
import type { Handlers } from '../protocol/server.ts'
import { ChangeQueue } from './files/change-queue.ts'
import { Reader } from './files/reader.ts'
import { watch } from './files/watch.ts'
import { readFacts } from './linux/facts.ts'
import { absentPrograms } from './linux/system-programs.ts'
import { endTagged, taggedProcesses } from './linux/tags.ts'
import { Environments } from './login/environments.ts'
import { exposes } from './login/startup-files.ts'
import { Commands } from './processes/commands.ts'
import { Launcher } from './processes/launcher.ts'
import { receiveSpill } from './processes/output.ts'
import { Shells } from './processes/shells.ts'
import { examineCandidate } from './sandbox/candidate.ts'
import { resolveGrant } from './sandbox/grant.ts'
import { Sandboxes } from './sandbox/sandboxes.ts'
import { Secrets } from './secrets/secrets.ts'
import { Store } from './store/store.ts'

/** Ties the guest's parts to the operations of the protocol. */
export class Guest {
  readonly handlers: Handlers
  private readonly facts: Facts = readFacts()
  private readonly secrets = new Secrets(this.facts)
  private readonly store = new Store()
  private readonly sandboxes = new Sandboxes(this.facts, this.store)
  private readonly changes = new ChangeQueue(this.sandboxes, this.store)
  private parked = false
  private stopping: Promise<void> | undefined

  constructor() {
    const { facts, store, sandboxes, changes } = this
    const launcher = new Launcher(sandboxes, store)
    const environments = new Environments(facts, store, launcher)
    const shells = new Shells()
    const commands = new Commands({ facts, store, sandboxes, launcher, environments, shells })
    const reader = new Reader(facts, sandboxes)

    this.handlers = {
      hello: async ({ host, temps }) => {
        await store.open(host, temps)
        return { value: { ...facts, spillFolder: store.spillRoot, absentPrograms: absentPrograms() } }
      },
      grant: async (params) => {
        const grant = await resolveGrant(params)
        return { value: { ...grant, exposing: grant.roots.find((root) => exposes(root, facts)) } }
      },
      examine: async (params) => ({ value: examineCandidate(params, facts, await this.secrets.hiding(params.secrets)) }),
      revoke: ({ workspace, path }) => sandboxes.revoke(workspace, path).then(() => ({ value: null })),
      caches: async (params) => ({ value: await sandboxes.caches.report(params, () => sandboxes.endCleared()) }),
      resolve: (params) => reader.resolve(params),
      stat: (params) => reader.stat(params),
      read: (params) => reader.read(params),
      list: (params) => reader.list(params),
      names: (params) => reader.names(params),
      permit: (params) => changes.permit(params),
      write: (params, request) =>
        environments.guard(params.caller).then(() => changes.write(params, request, () => environments.umask(params.login))),
      remove: (params) => changes.remove(params),
      watch: (params, request) => watch(sandboxes.view(params.caller), params, request),
      spawn: (params, request) => environments.guard(params.caller).then(() => commands.run(params, request)),
      review: async (params) => ({ value: shells.review(params) }),
      spill: ({ caller, name }, request) => receiveSpill(`${store.prepare(caller).ownSpill}/${name}`, request),
      endSession: async ({ session, heir, released }) => {
        await Promise.all([commands.endSession(session), store.endSession(session), sandboxes.leave(session, heir)])
        await Promise.all([store.removeSpills(session), sandboxes.endUsing(released)])
        await store.removeTemps(released)
        return { value: null }
      },
      park: async () => {
        this.parked = sandboxes.empty && store.userSessionTags().every((tag) => taggedProcesses(tag).length === 0)
        return { value: { parked: this.parked, kept: store.tempsWithFiles() } }
      },
    }
  }

  /** Ends every process that the guest started, and removes its files unless it was parked. */
  stop(): Promise<void> {
    this.stopping ??= (async () => {
      await Promise.all([this.changes.settled(), endTagged(this.store.tag)])
      await this.sandboxes.endAll()
      if (!this.parked || this.store.tempsWithFiles().length === 0) await this.store.remove()
    })()
    return this.stopping
  }
}
