const WORD_END = String.raw`(?=$|[\s;&|()<>\`])`
const TO_NUL = new RegExp(String.raw`>[>|&]?[ \t]*(["']?)nul:?\1${WORD_END}`, 'iy')
const HERE_DOCUMENT = /<<(-?)[ \t]*((?:[^\s;&|()<>'"]|'[^']*'|"[^"]*")+)/y
/** Escapes, quotes without substitutions, comments, here-string operators, arithmetic and `[[ ]]` tests. */
const INERT = /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'|(?<=^|[\s;&|(])#[^\n]*|<<<|\(\([^()]*\)\)|\[\[\s[^\n]*?\s\]\]/sy
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', '`': '`', '(': ')' }

/**
 * Whether bash would redirect to a file called `nul`, as a habit from cmd.exe. MSYS makes a real file of it, which Windows
 * programs cannot open or delete. Quoted text, comments and here-documents do not count.
 */
export function redirectsToNul(command: string): boolean {
  if (!/nul\b/i.test(command)) return false
  const closers: string[] = []
  const terminators: { word: string; stripsTabs: boolean }[] = []
  let at = 0
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at
    const match = pattern.exec(command)
    if (match !== null) at = pattern.lastIndex
    return match
  }
  while (at < command.length) {
    const quoted = closers.at(-1) === '"'
    if (take(quoted ? /\\./sy : INERT)) continue
    if (!quoted && take(TO_NUL)) return true
    const document = quoted ? null : take(HERE_DOCUMENT)
    if (document !== null) {
      terminators.push({ word: document[2]!.replace(/['"\\]/g, ''), stripsTabs: document[1] === '-' })
      continue
    }
    const character = command[at++]!
    const opens = !quoted || character === '`' || (character === '(' && command[at - 2] === '$')
    if (character === closers.at(-1)) closers.pop()
    else if (opens && character in CLOSERS) closers.push(CLOSERS[character]!)
    if (character !== '\n' || quoted) continue
    for (const { word, stripsTabs } of terminators.splice(0)) {
      let line: string | undefined
      do line = take(/([^\n]*)\n?/y)?.[1]
      while (at < command.length && (stripsTabs ? line?.replace(/^\t+/, '') : line) !== word)
    }
  }
  return false
}
