// Finds the paths that a line of output names.

const QUOTED = /(?<!\w)['"`‘“„«»「]\s?([^'"`‘’“”„«»「」]+?)\s?['"`’”“»«」](?!\w)/g
const BARE = /(?<![\w./~$:-])(?:unix:\/\/|file:\/\/)?((?:~|\.\.?)?\/[^\s'"`‘’“”«»「」:;,()<>[\]{}：，]+)/g
/** Between colons, as in `cat: notes/a.txt: Permission denied`. */
const RELATIVE_FIELD = /(?<=: +)((?!\d+:)[\w.@-][\w./@-]*)(?=: )/g
/** Up to a colon, with its spaces, as in `open /home/me/my data/a: read-only file system`. */
const SPACED_FIELD = /(?<=^| )(\/[^\s:'"]+ [^:'"]+)(?=: )/g
/** The program that speaks, and a place in a script or a stack trace. Neither is what the program tried to reach. */
const SOURCE = /^\/\S*bin\/[^/\s]+: |File "[^"]*", line \d|(?<![^\s(])[^\s:(]+(?::\d+\b|: (?:line )?\d+:)|file:\/\/[^\s:]+:\d/g
/** A line with more is a listing, and no error. */
const MAX_PATHS = 8

function captured(line: string, pattern: RegExp): string[] {
  return [...line.matchAll(pattern)].map(([, text]) => text!).reverse()
}

/**
 * The paths as they are spelt, the likeliest first. That is the last one, where `cp` and `mv` name their target.
 * `hasFolder` says whether the folder of a path exists, which tells a path with spaces from a sentence.
 */
export function pathsInLine(wholeLine: string, hasFolder: (path: string) => boolean): string[] {
  const line = wholeLine.replace(SOURCE, ': ')
  const quoted = captured(line, QUOTED).filter((text) => /^(?:~|\.\.?)?\/|^[\p{L}\w.@-][\p{L}\w./@-]*$/u.test(text))
  const unquoted = line.replace(QUOTED, (whole, text: string) => (quoted.includes(text) ? '' : whole))
  const spaced = captured(unquoted, SPACED_FIELD).slice(0, 1).filter(hasFolder)
  const bare = captured(unquoted, BARE).map((text) => text.replace(/\.$/, ''))
  const all = [...quoted, ...spaced, ...bare, ...captured(line, RELATIVE_FIELD)].filter((path) => !path.includes('\0'))
  return [...all.filter((path) => path.includes('/')), ...all.filter((path) => !path.includes('/'))].slice(0, MAX_PATHS)
}
