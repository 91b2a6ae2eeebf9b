const PLACEHOLDER = /\{(\w+)\}/g

/** The distinct `{name}`s of some texts, sorted. */
export function placeholdersOf(...texts: (string | undefined)[]): string[] {
  const names = texts.flatMap((text) => [...(text ?? '').matchAll(PLACEHOLDER)].map((match) => match[0].slice(1, -1)))
  return [...new Set(names)].toSorted()
}

export function expandCommands(text: string, commands: Record<string, string>): string {
  const known = new Map(Object.entries(commands))
  return text.replace(PLACEHOLDER, (placeholder, name: string) => known.get(name) ?? placeholder)
}
