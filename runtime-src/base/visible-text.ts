/** A path or a command line on one line, with its control characters spelt out: one that reverses the text could disguise a path. */
export function visibleText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => (character === '\n' ? '↵' : `\\u{${character.codePointAt(0)!.toString(16)}}`))
}
