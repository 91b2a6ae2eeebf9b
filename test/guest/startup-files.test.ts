import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { surveyStartup } from '../../runtime-src/guest/login/startup-files.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

/** What a `.bashrc` adds to the survey, with `~` for the home. */
function survey(text: string) {
  const home = scratchFolder()
  const usual = surveyStartup(home)
  mkdirSync(`${home}/code/app`, { recursive: true })
  writeFileSync(`${home}/.bashrc`, text)
  const { files, named } = surveyStartup(home)
  const added = (paths: string[], before: string[]) => paths.filter((path) => !before.includes(path)).map((path) => path.replace(home, '~'))
  return { files: added(files, usual.files), named: added(named, usual.named) }
}

it.each([
  ['. ~/a', '~/a'],
  ['[ -f ~/a ] && source "$HOME/a"\r\n', '~/a'],
  ['if true; then \\. "${HOME}"/a; fi', '~/a'],
  ['source "$HOME/my files/a" # a comment', '~/my files/a'],
  ['source ~/my\\ files/a', '~/my files/a'],
  ['cd ~; source ~/a', '~/a'],
  ['export DOT=~/dotfiles\n. "$DOT/rc"', '~/dotfiles/rc'],
  ['. "${XDG_CONFIG_HOME:-$HOME/.config}/a"', '~/.config/a'],
  ["echo it\\'s\ntest -f ~/a; and source ~/a", '~/a'],
])('%j sources %s', (text, file) => expect(survey(text).files).toEqual([file]))

it.each([
  ['export PATH=$PATH:~/tools/bin', '~/tools/bin'],
  ['eval "$(~/tools/x init "$SHELL")"', '~/tools/x'],
  ['eval "`$HOME/tools/x init`"', '~/tools/x'],
  ['for f in ~/dotfiles/*.sh; do . $f; done', '~/dotfiles'],
  ['for f in ~/code/*/env.sh; do . $f; done', '~/code/app/env.sh'],
  ["sh -c '~/tools/x --flag'", '~/tools/x'],
])('%j names %s', (text, path) => expect(survey(text).named).toContain(path))

it.each(['# source ~/a', 'true # . ~/a', 'cd ~/project', 'alias p="cd ~/project"', 'if true; then cd ~/project; fi', '. "$UNSET/a"'])(
  '%j reads and names nothing',
  (text) => expect(survey(text)).toEqual({ files: [], named: [] }),
)
