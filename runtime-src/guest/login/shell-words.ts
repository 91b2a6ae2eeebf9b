// A lexer for startup files. It knows what bash, zsh and fish share: quotes, escapes, comments, separators and `$NAME`.

import type { Variables } from './report.ts'

/** Stands for an expansion whose value is not known. */
export const UNKNOWN = '\0'

const SEPARATORS = ';&|()`'
const BLANKS = ' \t\r<>'
const VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?[-=]([^}]*))?\})/y

/** The value of the `$NAME` or `${NAME:-default}` at `index`, and its length in the text. */
function variableAt(line: string, index: number, known: Variables): { value: string; length: number } | undefined {
  VARIABLE.lastIndex = index
  const [text, bare, braced, fallback] = VARIABLE.exec(line) ?? []
  if (text === undefined) return undefined
  const value = known[bare ?? braced!] ?? (fallback && [...commandsOf(fallback, known)][0]?.join(' '))
  return { value: value ?? UNKNOWN, length: text.length }
}

/**
 * The simple commands of one line, each as its expanded words. A command substitution counts as a command of its own.
 * `known` is read as the lexer goes, so an assignment that the consumer records holds for the rest of the line.
 */
export function* commandsOf(line: string, known: Variables): Generator<string[]> {
  let [words, word, quote] = [[] as string[], '', '']
  /** For each open parenthesis, the quote to resume after it. */
  const suspended: string[] = []
  for (let index = 0; index <= line.length; index++) {
    const char = line[index]
    const variable = char === '$' && quote !== "'" ? variableAt(line, index, known) : undefined
    const substitutes = quote === '"' && (char === '`' || (char === '(' && line[index - 1] === '$'))
    const ends = char === undefined || (quote === '' && char === '#' && word === '')
    if (ends || substitutes || (quote === '' && (SEPARATORS + BLANKS).includes(char))) {
      if (word !== '') words.push(word)
      word = ''
      if (!ends && BLANKS.includes(char)) continue
      if (words.length > 0) yield words
      if (ends) return
      words = []
      if (char === '(') suspended.push(quote)
      quote = char === ')' ? (suspended.pop() ?? '') : ''
    } else if (variable) {
      word += variable.value
      index += variable.length - 1
    } else if (char === '\\' && quote !== "'") word += line[++index] ?? ''
    else if (char === quote) quote = ''
    else if (quote === '' && (char === '"' || char === "'")) quote = char
    else word += char
  }
}
