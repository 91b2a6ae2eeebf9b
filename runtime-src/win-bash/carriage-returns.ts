/** The parser of MSYS bash drops every carriage return. That suits CRLF line ends, but would change quoted text. */
import { type Piece, piecesOf } from './syntax.ts'

const VARIABLE = '__dsh_cr'
const EXPANSION = `\${${VARIABLE}}`

export const DEFINE_CARRIAGE_RETURN = String.raw`readonly ${VARIABLE}=$'\r'`

/**
 * The same command, with each carriage return spelt as a variable. Returns undefined when one of them is outside quotes and
 * here-documents, as in a script with CRLF line ends, or is where no spelling is safe.
 */
export function spellCarriageReturns(command: string): string | undefined {
  if (!command.includes('\r')) return command
  const pieces = [...piecesOf(command)]
  // A quoted here-document expands no variable, so it is rewritten as an unquoted one with its text escaped.
  const documents = pieces.filter(hasReturn).flatMap((piece) => (piece.kind === 'body' ? piece.document : []))
  const unquoted = new Set(documents.filter(({ quoted }) => quoted))
  const word = `END_${crypto.randomUUID().slice(0, 8)}`
  const spelt = pieces
    .map((piece) => {
      if ('document' in piece && unquoted.has(piece.document) && !piece.backquoted) {
        if (piece.kind === 'opener') return `<<${piece.document.stripsTabs ? '-' : ''}${word}`
        if (piece.kind === 'terminator') return piece.text.replace(/^[^\r\n]+/, word)
        return inExpandedText(piece.text.replace(/[\\$`]/g, '\\$&'))
      }
      return hasReturn(piece) && !piece.backquoted ? spell(piece) : piece.text
    })
    .join('')
  return spelt.includes('\r') ? undefined : spelt
}

function hasReturn({ text }: Piece): boolean {
  return text.includes('\r')
}

function spell({ kind, text }: Piece): string {
  switch (kind) {
    case 'single':
      return text.replaceAll('\r', `'"${EXPANSION}"'`)
    case 'ansi':
      return replaceReturns(text, /\\[^\r]|(\\?)\r/g, `'"${EXPANSION}"$'`)
    case 'double':
      return inExpandedText(text)
    // A here-document that runs a command is left alone, since the quotes within that command are not parsed here.
    case 'body':
      return /\$\(|`/.test(text) ? text : inExpandedText(text)
    default:
      return text
  }
}

function inExpandedText(text: string): string {
  return replaceReturns(text, /\\[^\r]|\$\$|([\\$]?)\r/g, EXPANSION)
}

/** `pattern` skips escapes, and captures a lone `\` or `$` before a carriage return, which must stay literal before `spelling`. */
function replaceReturns(text: string, pattern: RegExp, spelling: string): string {
  return text.replace(pattern, (match, lone?: string) => (lone === undefined ? match : (lone && `\\${lone}`) + spelling))
}
