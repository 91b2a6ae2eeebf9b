// vendor/README.md, V15; vendor/cordis/src/{context,fiber}.ts
import { calledByPlugin, eachFiber, showPlugin } from '../plugin-view.ts'

export default function (ctx: any) {
  const { root } = ctx
  root[Symbol.for('cordis.root')] = root

  // `config` is what was written, without the schema's defaults.
  eachFiber(ctx, (fiber) => {
    const resolved = showPlugin(
      fiber,
      'config',
      () => fiber._config,
      () => calledByPlugin(0),
    )
    Object.defineProperty(fiber, 'effectiveConfig', { configurable: true, get: () => resolved() })
  })
}
