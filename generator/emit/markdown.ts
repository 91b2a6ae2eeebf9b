// Escapes for Markdown that GitHub and VitePress both render. VitePress also reads `{{ }}` as Vue and `{ }` as attributes.

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '\n': '<br>' }

function escape(text: string): string {
  // The colon is one that would open an emoji's name.
  return text.replace(/[\\`*_[\]{}|~$<>&\n]|:(?=[\w+-]+:)/g, (character) => ENTITIES[character] ?? `\\${character}`)
}

/** Any text as inline code, also inside a table. */
export function code(text: string): string {
  return /^\s|\s$|^$|[`|<\n]|\{\{/.test(text) ? `<code v-pre>${escape(text)}</code>` : `\`${text}\``
}

/** A description on one line. A pair of backticks marks code, and all else is text. */
export function prose(text: string): string {
  const parts = text.split(/(?<!`)`([^`\n]+)`(?!`)/).map((part, index) => {
    if (index % 2 === 1) return code(part)
    return part.includes('{{') ? `<span v-pre>${escape(part)}</span>` : escape(part)
  })
  // At the start of a paragraph, these would open a heading, a list or a container.
  return parts.join('').replace(/^[#+:-]|(?<=^\d+)[.)](?=\s|$)/, '\\$&')
}
