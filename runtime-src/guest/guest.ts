// This folder is the plugin's process in a distro. This file puts its parts together, and maps each call to one of them.
import { LIMITS } from '../../generated/limits.ts'
import { settlesWithin } from '../base/deadline.ts'
import type { Facts } from '../protocol/messages.ts'
import type { Handlers } from '../protocol/server.ts'
import { Activity } from './commands/activity.ts'
import { Commands } from './commands/commands.ts'
import { receiveSpill } from './commands/output.ts'
import { Shells } from './commands/shells.ts'
import { ChangeQueue } from './files/change-queue.ts'
import { Reader } from './files/reader.ts'
import { Views } from './files/views.ts'
import { watch } from './files/watch.ts'
import { HomeLayers } from './home/home-layers.ts'
import { readFacts } from './linux/facts.ts'
import { absentPrograms } from './linux/system-programs.ts'
import { endTagged, scanTags } from './linux/tags.ts'
import { Environments } from './login/environments.ts'
import { exposes, readStartup } from './login/startup-files.ts'
import { examineCandidate } from './candidate.ts'
import { resolveGrant } from './policy/grant.ts'
import { Launcher } from './processes/launcher.ts'
import { Sandboxes } from './sandbox/sandboxes.ts'
import { sshConfigPlugin } from './sandbox/ssh-config.ts'
import { secretsPlugin } from './secrets/plugin.ts'
import { Secrets } from './secrets/secrets.ts'
import { Store } from './store/store.ts'
import { workspacePlugin } from './workspace/plugin.ts'

/** Ties the guest's parts to the operations of the protocol. */
export class Guest {
  readonly handlers: Handlers
  private readonly facts: Facts = readFacts()
  private readonly secrets = new Secrets(this.facts, () => readStartup(this.facts.home))
  private readonly store = new Store()
  private readonly homes: HomeLayers = new HomeLayers(this.facts, () => this.sandboxes.survey.masks)
  private readonly sandboxes: Sandboxes = new Sandboxes({
    facts: this.facts,
    store: this.store,
    plugins: [sshConfigPlugin(this.facts.home), this.homes.plugin, workspacePlugin, secretsPlugin(this.secrets)],
    privateFolders: () => (this.homes.store.claim() ? [this.homes.store.base] : []),
  })
  private readonly views = new Views(this.sandboxes, this.store, this.secrets, (caller) => this.homes.folders(caller))
  private readonly changes = new ChangeQueue(this.views, this.store)
  /** Only the harness can say that it is done with the scratch files: a lost connection looks the same as its exit. */
  private keepsFiles = true
  private stopping: Promise<void> | undefined

  constructor() {
    const { facts, store, homes, sandboxes, views, changes } = this
    const launcher = new Launcher(sandboxes, store)
    const environments = new Environments(facts, store, launcher)
    const shells = new Shells(sandboxes)
    const activity = new Activity()
    const commands = new Commands({ facts, store, sandboxes, views, homes, launcher, environments, shells, activity })
    const reader = new Reader(facts, views)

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
      secrets: async (params) => ({ value: (await this.secrets.hiding(params)).below('/') }),
      reconfine: async ({ caller }) => ({ value: await sandboxes.reconfine(caller) }),
      caches: async (params) => ({ value: await homes.caches(params) }),
      layerChanges: async ({ workspace }) => ({ value: await (await homes.named(workspace)).report() }),
      layerPeek: async ({ workspace }) => ({ value: await (await homes.named(workspace)).lastReport() }),
      layerKeep: async ({ workspace, path, force }) => ({ value: await (await homes.named(workspace)).keep(path, force) }),
      layerDrop: async ({ workspace, path }) => ({ value: await (await homes.named(workspace)).drop(path) }),
      resolve: (params) => reader.resolve(params),
      stat: (params) => reader.stat(params),
      read: (params) => reader.read(params),
      login: async (params) => ({ value: await environments.check(params) }),
      list: (params) => reader.list(params),
      names: (params) => reader.names(params),
      permit: (params) => changes.permit(params),
      write: async (params, request) => {
        await environments.noteWritableRoots(params.caller)
        await homes.beforeWrite(params, () => environments.loginVariables(params.login))
        const answer = await changes.write(params, request, () => environments.umask(params.login))
        return { ...answer, value: { ...answer.value, notices: await homes.afterWrite(params) } }
      },
      remove: (params) => changes.remove(params),
      watch: async (params, request) => watch(await views.view(params.caller), params, request),
      spawn: (params, request) => commands.run(params, request),
      prepareShell: async ({ shell }) => ({ value: await shells.prepare(shell) }),
      review: async (params) => ({ value: await shells.review(params) }),
      spill: ({ caller, name }, request) => receiveSpill(store.spills.create(`${store.prepare(caller).ownSpill}/${name}`), request),
      processes: async ({ temps }) => ({ value: await activity.list(temps) }),
      processLog: async ({ temps, id }) => ({ value: await activity.log(temps, id) }),
      stopProcesses: async ({ temps, id }) => ({ value: await activity.stop(temps, id) }),
      endSession: async ({ session, released }) => {
        await Promise.all([commands.endSession(session), store.endSession(session)])
        await Promise.all([store.removeSpills(session), sandboxes.endWorkspaces(released)])
        await store.removeTemps(released)
        return { value: null }
      },
      park: async () => {
        const tags = [...(await scanTags()).values()]
        const parked = sandboxes.empty && !store.userSessionTags().some((session) => tags.some((tag) => tag.startsWith(session)))
        return { value: { parked, kept: store.tempsWithFiles() } }
      },
      discardFiles: async () => {
        this.keepsFiles = false
        return { value: null }
      },
    }
  }

  /** Ends every process that the guest started, and removes its files unless the harness may come back for them. */
  stop(): Promise<void> {
    this.stopping ??= (async () => {
      await Promise.all([this.changes.settled(), endTagged(this.store.tag)])
      await this.sandboxes.endAll()
      await settlesWithin(this.homes.sweep(), LIMITS.killGraceMs)
      if (!this.keepsFiles || this.store.tempsWithFiles().length === 0) await this.store.remove()
    })()
    return this.stopping
  }
}
