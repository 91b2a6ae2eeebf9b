import { readFileSync } from 'node:fs'
import Handlebars from 'handlebars'

export const TEMPLATES = new URL('../../templates/', import.meta.url)

export function readTemplate(name: string): string {
  return new TextDecoder().decode(readFileSync(new URL(name, TEMPLATES))).replaceAll('\r\n', '\n')
}

/** Handlebars would escape for HTML, so that is off, and each format's helpers escape instead. */
export function renderTemplate(name: string, view: object, helpers: Handlebars.HelperDeclareSpec, partials: string[] = []): string {
  const engine = Handlebars.create()
  engine.registerHelper(helpers)
  for (const partial of partials) engine.registerPartial(partial, readTemplate(`partials/${partial}.hbs`))
  return `${engine
    .compile(readTemplate(`${name}.hbs`), { noEscape: true, strict: true })(view)
    .trimEnd()}\n`
}
