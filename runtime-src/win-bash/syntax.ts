/** Just enough of bash's syntax to tell code from quoted text. */

export interface HereDocument {
  readonly word: string
  /** Whether the body is literal. */
  readonly quoted: boolean
  readonly stripsTabs: boolean
}

/** `opener` is a here-document's `<<WORD`. `backquoted` text is parsed twice, and so has other rules for escapes. */
export type Piece = { readonly text: string; readonly backquoted: boolean } & (
  | { readonly kind: 'code' | 'nulRedirect' | 'single' | 'ansi' | 'double' }
  | { readonly kind: 'opener' | 'body' | 'terminator'; readonly document: HereDocument }
)

const TO_NUL = />[>|&]?[ \t]*(["']?)nul:?\1(?=$|[\s;&|()<>`])/iy
const HERE_DOCUMENT = /<<(-?)[ \t]*((?:[^\s;&|()<>'"]|'[^']*'|"[^"]*")+)/y
/** Escapes, comments, here-string operators, arithmetic, and runs of ordinary characters. */
const INERT = /\\.|(?<=^|[\s;&|(])#[^\n]*|<<<|\$?\(\([^()]*\)\)|\$\$|[\w \t/.=-]+/sy
const ANSI = /\$'(?:\\.|[^'\\])*'/sy
const SINGLE = /'[^']*'/y
const DOUBLE = /(?:\\.|\$(?!\()|[^"`\\$])+/sy
const BRACKET = /(?<=^|[\s;&|(])\[\[(?=\s)|(?<=\s)\]\]|\$\(|./sy
const CLOSERS = new Map([
  ['"', '"'],
  ['`', '`'],
  ['(', ')'],
  ['$(', ')'],
  ['[[', ']]'],
])

/** The pieces, joined, are `command`. */
export function* piecesOf(command: string): Generator<Piece> {
  const closers: string[] = []
  const pending: HereDocument[] = []
  let at = 0
  let start = 0
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at
    const match = pattern.exec(command)
    if (match !== null) at = pattern.lastIndex
    return match
  }
  const cut = (end = at): { text: string; backquoted: boolean } => {
    const text = command.slice(start, end)
    start = end
    return { text, backquoted: closers.includes('`') }
  }
  const takeBracket = (): string => {
    const bracket = take(BRACKET)![0]
    if (bracket === closers.at(-1)) closers.pop()
    else if (CLOSERS.has(bracket)) closers.push(CLOSERS.get(bracket)!)
    return bracket
  }
  /** Moves past the terminator's line, and gives the place where that line starts. */
  const skipBody = ({ word, stripsTabs }: HereDocument): number => {
    while (at < command.length) {
      const { index, 1: line = '' } = take(/([^\n]*)\n?/y)!
      if ((stripsTabs ? line.replace(/^\t+/, '') : line).replace(/\r$/, '') === word) return index
    }
    return at
  }

  while (at < command.length) {
    let opener: RegExpExecArray | null
    if (closers.at(-1) === '"') yield { kind: take(DOUBLE) ? 'double' : (takeBracket(), 'code'), ...cut() }
    else if (take(INERT)) yield { kind: 'code', ...cut() }
    else if (take(ANSI)) yield { kind: 'ansi', ...cut() }
    else if (take(SINGLE)) yield { kind: 'single', ...cut() }
    else if (closers.at(-1) !== ']]' && take(TO_NUL)) yield { kind: 'nulRedirect', ...cut() }
    else if ((opener = take(HERE_DOCUMENT))) {
      const word = opener[2]!.replace(/['"\\]/g, '')
      pending.push({ word, quoted: word !== opener[2], stripsTabs: opener[1] === '-' })
      yield { kind: 'opener', document: pending.at(-1)!, ...cut() }
    } else {
      const endsLine = takeBracket() === '\n'
      yield { kind: 'code', ...cut() }
      for (const document of endsLine ? pending.splice(0) : []) {
        yield { kind: 'body', document, ...cut(skipBody(document)) }
        yield { kind: 'terminator', document, ...cut() }
      }
    }
  }
}

/**
 * Whether bash would redirect to a file called `nul`, as a habit from cmd.exe. MSYS makes a real file of it, which Windows
 * programs cannot open or delete.
 */
export function redirectsToNul(command: string): boolean {
  if (!/nul\b/i.test(command)) return false
  for (const { kind } of piecesOf(command)) if (kind === 'nulRedirect') return true
  return false
}
