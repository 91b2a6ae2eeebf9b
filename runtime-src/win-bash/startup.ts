import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { notice } from '../base/notices.ts'
import { quote } from '../base/quote.ts'
import { DEFINE_CARRIAGE_RETURN } from './carriage-returns.ts'
import { withSlashes } from './environment.ts'
import kill from './shell/kill.sh'
import plan from './shell/plan.sh'
import script from './shell/script.sh'
import session from './shell/session.sh'
import watch from './shell/watch.sh'
import words from './shell/words.sh'

type Environment = Readonly<Record<string, string>>

const SLOT = '%s'

/** The variables that the scripts in `shell/` read. The texts are formats of `printf`. */
function settings(env: Environment): string {
  const values = {
    user_temp: withSlashes(tmpdir()),
    text_argument: notice('winBashArgumentConverted', { program: SLOT, word: SLOT, converted: SLOT }),
    text_variable: notice('winBashVariableConverted', { program: SLOT, variable: SLOT, converted: SLOT, name: SLOT }),
    text_switch: notice('winBashSwitchConverted', { program: SLOT, word: SLOT, doubled: SLOT }),
    text_batch: notice('winBashBatchArguments', { program: SLOT }),
    text_time_zone: notice('winBashTimeZone', { program: SLOT, zone: SLOT }),
    text_unwatched: notice('winBashUnwatched', {}),
  }
  const inherited = Object.entries(env).filter(([name, value]) => /^\w+$/.test(name) && value.startsWith('/'))
  return [
    ...Object.entries(values).map(([name, value]) => `__dsh_${name}=${quote(value)}\n`),
    `declare -gA __dsh_inherited=(${inherited.map(([name, value]) => `[${name}]=${quote(value)}`).join(' ')})\n`,
  ].join('')
}

/**
 * Writes the startup files into a shell's private folder, and gives the first lines that the shell reads.
 *
 * The temp variables are set here, not in the environment, for two reasons: MSYS would respell them `/c/…`, which Windows
 * tools misread, and it would mount the first shell's folder as every shell's `/tmp`.
 */
export async function prepareStartup(tempFolder: string, env: Environment): Promise<string> {
  const common = settings(env) + words + plan + kill + watch
  await Promise.all([
    writeFile(join(tempFolder, '.script.bash'), common + script),
    writeFile(join(tempFolder, '.session.bash'), common + session),
  ])
  return [
    `readonly __dsh_temp=${quote(withSlashes(tempFolder))} __dsh_before_command=__dsh_begin_call`,
    'export TMPDIR=$__dsh_temp TMP=$__dsh_temp TEMP=$__dsh_temp BASH_ENV=$__dsh_temp/.script.bash',
    DEFINE_CARRIAGE_RETURN,
    // Switches the shell's hidden console to UTF-8, since Windows programs print in its code page.
    '"$SYSTEMROOT/System32/chcp.com" 65001 </dev/null >/dev/null 2>&1',
    '. "$TMP/.session.bash"',
    '',
  ].join('\n')
}
