import ignore, { type Ignore } from 'ignore'

/** A command can write an ignore file, and with this many `**` one line could keep the harness matching for hours. */
const TOO_MANY_GLOBSTARS = /(?:\*\*.*?\/.*?){3}\*\*/

interface Layer {
  /** The absolute path of the folder that the patterns are relative to, with a closing slash. */
  base: string
  patterns: Ignore
}

/** The ignore files that hold in one folder. A later one overrides an earlier. */
export class IgnoreRules {
  private readonly latestFirst: readonly Layer[]

  constructor(latestFirst: readonly Layer[] = []) {
    this.latestFirst = latestFirst
  }

  /** With one more file, whose patterns are relative to the folder `base`. */
  and(base: string, text: string): IgnoreRules {
    if (text === '') return this
    const lines = text.split(/\r?\n/).filter((line) => !TOO_MANY_GLOBSTARS.test(line))
    return new IgnoreRules([{ base, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) }, ...this.latestFirst])
  }

  /** `path` is absolute, and a folder's ends with a slash. */
  hides(path: string): boolean {
    for (const { base, patterns } of this.latestFirst) {
      const { ignored, unignored } = patterns.test(path.slice(base.length))
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** The rules inside a folder that is being listed. An ignore file that hides the folder itself is dropped, since it would hide every entry. */
  within(folder: string): IgnoreRules {
    return new IgnoreRules(this.latestFirst.filter(({ base, patterns }) => base === folder || !patterns.ignores(folder.slice(base.length))))
  }
}
