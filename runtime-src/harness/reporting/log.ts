// This folder brings the plugin's errors and warnings to the harness, in the forms that it shows.
import type { Context } from '@deepseek-ai/cordis'
import { LIMITS } from '../../../generated/limits.ts'
import type { Unworded } from '../../base/errors.ts'
import { inLanguage, word } from '../../base/language.ts'

const NAME = 'dsh-posix-env'

/** Not yet worded, since the log is English and `/posix doctor` speaks the user's language. */
export type Warning = Unworded

/** What has been printed, by its English text. Rows reload on every save of a profile layer, and would repeat their warnings. */
const printed = new Map<string, Warning | undefined>()

/** What a plugin throws need not be an error. */
function textOf(warning: Warning): string {
  return typeof warning === 'object' ? word(warning) : String(warning)
}

function print(ctx: Context, text: string, forDoctor?: Warning): void {
  ctx.logger(NAME).warn('%s', text)
  if (printed.has(text)) return
  if (printed.size >= LIMITS.rememberedWarnings) printed.clear()
  printed.set(text, forDoctor)
  // The harness attaches no console to its logger.
  process.stderr.write(`${NAME}: ${text}\n`)
}

/** Logs a warning, prints it once on stderr, and keeps it for `/posix doctor`, since the desktop application shows neither. */
export function warn(ctx: Context, warning: Warning): void {
  print(
    ctx,
    inLanguage('en', () => textOf(warning)),
    warning,
  )
}

/** As `warn`, for what the doctor finds by itself or what is no fault. */
export function announce(ctx: Context, text: string): void {
  print(ctx, text)
}

/** In the current language. */
export function loggedWarnings(): string[] {
  return [...printed.values()].flatMap((warning) => (warning === undefined ? [] : textOf(warning)))
}

export function info(ctx: Context, text: string): void {
  ctx.logger(NAME).info('%s', text)
}
