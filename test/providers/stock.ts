import type { Context } from '@deepseek-ai/cordis'
import StockShell from '@deepseek-ai/dsh-bash-sandbox'
import StockFs from '@deepseek-ai/dsh-fs-sandbox'
import StockSandbox from '@deepseek-ai/dsh-sandbox-local'
import StockSubprocess from '@deepseek-ai/dsh-subprocess-local'

/** The harness's own providers for Linux. */
export async function mountStock(root: Context): Promise<void> {
  for (const plugin of [StockSubprocess, StockSandbox, StockFs, StockShell]) await root.plugin(plugin as never)
}
