// The harness's base bundle with the plugin's rows, in this process, as any version of spec/harness/.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import Loader from '@deepseek-ai/cordis-plugin-loader'
import { installModelSelection } from '@deepseek-ai/dsh-agent'
import { loadOverlayPatches, mountRootInclude } from '@deepseek-ai/dsh-app-boot'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { harnessModules } from '../bed/harness.ts'
import { Model, Script, type Step } from '../bed/model.ts'
import { createWsl, type Wsl } from '../bed/wsl.ts'
import { PROJECT } from '../providers/mount.ts'
import { pluginRows } from './plugin-rows.ts'
import * as standInRow from './stand-in/index.ts'

const MODULES = harnessModules('linux')
/** They watch files, call out or take long to load, and no turn needs them. */
const LEFT_OUT = [
  'hmr',
  'plugin-manager',
  'config-editor',
  'settings',
  'deepseek-account',
  'llm-deepseek-account',
  'web-deepseek-api',
  'remote-access',
  'typert-gateway',
  'otel',
  'plugin-package-inventory-deepseek',
  'session-telemetry-otel',
  'session-title-llm',
  'llm-pi-ai',
  'web-search-deepseek',
  'typert-loader',
]

export interface HarnessOptions extends Partial<standInRow.StandIn> {
  /** Is left when the harness is disposed. Without it, the harness has one of its own. */
  wsl?: Wsl
  /** The profile's name. */
  profile?: string
  /** Plugins to load before ours, each with its config or without. */
  plugins?: (object | [object, object])[]
  /** The profile's own layer. */
  patch?: object[]
  /** `false` leaves the plugin out until `install()`. */
  installed?: boolean
}

export async function startHarness(options: HarnessOptions = {}) {
  const { version = '0.2.1', reports, without = [], profile = 'desktop', plugins = [], patch = [], installed = true } = options
  const wsl = options.wsl ?? createWsl()
  const model = new Model()
  const home = join(wsl.folder, `dsh-${randomUUID()}`)
  const folder = join(home, 'profiles', profile)
  mkdirSync(join(folder, 'node_modules/dsh-posix-env'), { recursive: true })
  writeFileSync(join(folder, 'node_modules/dsh-posix-env/package.json'), '{ "version": "0.0.0" }')
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dsh: { profile: { bundles: ['dsh-posix-env'] } } }))
  writeFileSync(join(folder, 'cordis.yml'), '[]')
  const env = { DSH_HOME: home, DSH_AGENTS_HOME: join(home, 'agents'), DEEPSEEK_API_KEY: 'scripted', DSH_TELEMETRY_DISABLED: '1' }
  Object.assign(process.env, env, { DEEPSEEK_BASE_URL: await model.listen() })

  const root: any = new Context()
  root.baseUrl = `${pathToFileURL(folder).href}/`
  root.provide('dshHomePath', dshHomePath)
  root.provide('profileContext', { name: profile, dir: folder, home, installAnchor: join(MODULES, '@deepseek-ai/dsh/package.json') })
  await root.plugin(Loader)
  /** Why rows of the plugin did not start. */
  const failures: unknown[] = []
  root.on(
    'internal/status',
    (fiber: any) => void (fiber._error && String(fiber.entry?.options.name).includes('dsh-posix-env/') && failures.push(fiber._error)),
  )

  const others = plugins.map((plugin, at) => {
    const [module, config] = Array.isArray(plugin) ? plugin : [plugin]
    // The stand-in knows the plugin's rows by this prefix.
    const name = module.name?.startsWith('dsh-posix-env/') ? module.name : `other-${at}`
    root.loader.builtins[name] = module
    return { id: `other-${at}`, name: `cordis:${name}`, config }
  })
  root.loader.builtins['stand-in'] = standInRow
  const stock = [
    ...loadOverlayPatches('test', join(MODULES, '@deepseek-ai/dsh-base/cordis.patch.yml')),
    ...LEFT_OUT.map((id) => ({ id, disabled: true })),
    {
      insert: [{ id: 'stand-in', name: 'cordis:stand-in', config: { version, reports, without } }, ...others],
    },
  ]
  const ours = await pluginRows(root, wsl, without)
  const layers = (...more: object[]) => structuredClone([...stock, ...more]) as never[]
  const settled = async () => {
    await root.loader.await().catch((error: unknown) => failures.push(error))
    // Nested plugins are no rows, so the loader does not wait for them.
    await new Promise((resolve) => setImmediate(resolve))
  }
  const first = installed ? layers(...ours, ...patch) : layers()
  const include = (await mountRootInclude(root, join(folder, 'cordis.yml'), first, pathToFileURL(`${MODULES}/`).href))!
  await settled()

  /** Changes the layers of the running harness, as its plugin manager does. */
  async function recompose(...more: object[]) {
    await include.update({ config: { ...include.options.config, patches: layers(...more) } })
    await settled()
  }

  /** A session in the distro's project, unless `cwd` is given. `programs` is the preset whose only tool is `run_code`. */
  async function open({ cwd = wsl.distro.hostPath(PROJECT), mode = 'workspace-write', programs = false, setup = (_ctx: any) => {} } = {}) {
    const selection = root.agentDefaultModel.currentSelection()
    const { agent, dispose } = await root.agents.create({
      sessionId: `session-${randomUUID()}`,
      meta: { cwd },
      agentOptions: { provider: selection.provider, model: selection.model },
      setup: (ctx: any) => {
        installModelSelection(ctx, { current: selection, assembled: undefined })
        if (programs) ctx.tools.presentAs('ptc')
        setup(ctx)
      },
    })
    setSandboxMode(agent.session, mode as never)

    /** Plays a whole turn. Throws the turn's error. */
    async function prompt(steps: Step[] | Script): Promise<Script> {
      const script = steps instanceof Script ? steps : model.script(steps)
      let reason: any
      const stop = root.on('session/event', (session: any, { type, data }: any) => {
        if (session === agent.session && type === 'turn/end') ({ reason } = data)
      })
      agent.followup(createUserMessage({ content: [{ type: 'text', text: script.prompt }], source: { kind: 'user' } }))
      await agent.whenIdle()
      stop()
      if (script.error) throw script.error
      if (reason.kind === 'error') throw new Error(reason.error.message)
      return script
    }

    async function command(line: string): Promise<{ kind: string; text: string }> {
      return (await root.commands.execute(agent, line, [], new AbortController().signal)).result
    }
    return { agent, prompt, command, close: dispose }
  }

  async function dispose() {
    await root.fiber.dispose()
    model.close()
    if (!options.wsl) wsl.dispose()
  }

  const install = () => recompose(...ours, ...patch)
  return {
    root,
    wsl,
    distro: wsl.distro,
    model,
    home,
    failures,
    open,
    install,
    uninstall: () => recompose(),
    recompose: (...more: object[]) => recompose(...ours, ...patch, ...more),
    dispose,
  }
}

export type Harness = Awaited<ReturnType<typeof startHarness>>
