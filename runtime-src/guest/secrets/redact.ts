// Makes the copies without tokens that a sandbox shows in place of a settings file or a startup file.

import { SECRET_LIST } from '../../base/secret-list.ts'

const NAME = `(?:${SECRET_LIST.secretSettings.join('|') || '(?!)'})`
const QUOTED = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`
/** To the end of the line, and over a line end that a backslash escapes. */
const BARE = String.raw`(?:\\\r?\n|[^\r\n])+`
/** The harness's rule for the names of secret variables. */
const VARIABLE = String.raw`(?:KEY|PASSWORD|SECRET|TOKEN)[A-Z\d_]{0,64}`
/** Where a value without quotes is no text: after a name of JSON's, or at the start of a list or a table. */
const NOT_STRUCTURE = String.raw`(?<!"[ \t]*:[ \t]*)(?!\s|[{[][\s"'\]}])`

/** `name = value` and `name: value`, as INI, properties, TOML, YAML and JSON write them, and Yarn's `name "value"`. */
const SETTING = new RegExp(String.raw`(${NAME}(?:["']?[ \t]*[=:][ \t]*|" (?=")))(${QUOTED}|${NOT_STRUCTURE}${BARE})`, 'gi')
/** The same for a variable in a dotenv file or an `env` table, where the telling word may stand anywhere in the name. */
const VARIABLE_SETTING = new RegExp(String.raw`(${VARIABLE}["']?[ \t]*[=:][ \t]*)(${QUOTED}|${NOT_STRUCTURE}${BARE})`, 'g')
/** YAML's `name: |`, whose value is on the deeper lines that follow. */
const BLOCK = new RegExp(String.raw`^(?=( *))(\1[\w"'-]{0,64}${NAME}["']?:) *[|>][-+\d]*(?:\r?\n\1 [^\r\n]*)+`, 'gim')
const PRIVATE_KEY = /()(-----BEGIN [A-Z ]{0,32}PRIVATE KEY[A-Z ]{0,8}-----[^]*?(?:-----END [A-Z ]+-----|$))/g
/** Maven's HTTP header, as GitLab's registry asks for: `<name>Private-Token</name><value>value</value>`. */
const PROPERTY = new RegExp(String.raw`(${NAME}</name>\s*<value>)([^<]+)`, 'gi')
/** Maven's `<password>value</password>`. */
const ELEMENT = new RegExp(String.raw`(<[\w.-]*${NAME}>)(<!\[CDATA\[[^]*?\]\]>|[^<]+)(?=</)`, 'gi')
/** NuGet's `<add key="Password" value="…"/>`, and its API keys, which it keeps under the address of their feed. */
const ATTRIBUTE = new RegExp(String.raw`(key="[^"]*${NAME}"\s+value=|(?<=<apikeys>(?:(?!</apikeys>)[^]){0,4000})value=)("[^"]*")`, 'gi')
const NUGET_LOGINS = /<packageSourceCredentials>[^]*?<\/packageSourceCredentials>/i
/** A login in an address. A user name alone may be a token, but not in `ssh://git@host`. */
const LOGIN = /(https?:\/\/|\w:\/\/(?=[^\s/@"']*:))([^\s/"'<>]+@)/gi
/** Conda's `https://host/t/TOKEN/channel`. */
const CHANNEL_TOKEN = /(:\/\/[^\s/]+)(\/t\/[\w-]+)(?=\/)/g
const BEARER = /(\bBearer )([\w.~+/=-]+)/g

/** A switch, the name of a variable that holds the token, or the path of a file that does. */
const HARMLESS =
  /^["']?(?:true|false|null|%[A-Z_][A-Z\d_]*%|\$\{?(?:env\.)?[A-Z_][A-Z\d_]*[?-]?\}?|(?:~|\/(?:home|etc|usr|opt|mnt|var))\/\S*)["']?[\s,@]*$/

function withoutValue(whole: string, start: string, value: string): string {
  if (HARMLESS.test(value)) return whole
  if (/^(["'])[^]*\1$/.test(value)) return start + value[0]!.repeat(2)
  // The name may stand inside a string, as in git's `helper = "!echo password=x"`. Without its closing quote the file would not parse.
  const parts = value.replace(/\\[^]/g, '').split('"')
  if (parts.length % 2 === 0) return `${start}"${/^[ \t,\]}]*/.exec(parts.pop()!)![0]}`
  // YAML reads no value as null, at which Yarn stops.
  return /:[ \t]+$/.test(start) ? `${start}""` : start
}

/** NuGet stops at a login with no password, even where it needs none. */
function withoutEmptyLogins(text: string): string {
  return text.replace(NUGET_LOGINS, (logins) => (/Password"\s+value=""/i.test(logins) ? '' : logins))
}

/** A settings file with the values of its tokens and passwords left out. Undefined for one in UTF-16, and for a token alone. */
export function redact(content: Buffer): Buffer | undefined {
  // Latin-1 gives back every other byte as it was.
  const text = content.toString('latin1')
  if (/\0|^\s*[\w.+/-]{4,}\s*$/.test(text)) return undefined
  const isXml = /^\W{0,4}\s*</.test(text)
  const patterns = [PRIVATE_KEY, LOGIN, CHANNEL_TOKEN, BEARER, ...(isXml ? [ELEMENT, PROPERTY, ATTRIBUTE] : [SETTING, VARIABLE_SETTING])]
  const redacted = patterns.reduce((rest, pattern) => rest.replace(pattern, withoutValue), text.replace(BLOCK, '$2 ""'))
  return Buffer.from(withoutEmptyLogins(redacted), 'latin1')
}

/** A value that the shell takes as it stands, and that is too long for a setting such as `KEYTIMEOUT=1`. */
const LITERAL = String.raw`'[^'\n]{6,}'|"[^"$\x60\\\n]{6,}"|[^\s"'$\x60\\;&|<>()]{6,}`
/** `NAME=value`, or fish's `set -x NAME value`. */
const EXPORT = new RegExp(
  String.raw`(?<![\w$-])((?=[A-Z_])[A-Z\d_]{0,64}${VARIABLE})(=|(?<=\bset(?: +-[\w-]+)* +\w+) +)(${LITERAL})(?![^\s;&|)"'])`,
  'gi',
)
const IN_CAPITALS = new RegExp(VARIABLE)
/** Tells `export npm_token=…` from a script's own `key=…`. It is tested on the start of the line. */
const EXPORTING = /\b(?:export|(?:declare|typeset|set)(?: +-\w+)* +-\w*x\w*) [^\n;]*$/
const LOOKED_BACK = 512

/**
 * A startup file in which each secret variable is assigned its own value, in place of a token. So a command that sources the
 * copy keeps a variable that the user has allowed, and gets no other.
 */
export function redactExports(content: Buffer): Buffer {
  function withoutToken(whole: string, name: string, sign: string, value: string, at: number, text: string): string {
    const isVariable = IN_CAPITALS.test(name) || EXPORTING.test(text.slice(Math.max(0, at - LOOKED_BACK), at))
    if (!isVariable || HARMLESS.test(value) || name.startsWith('GIT_CONFIG_KEY_')) return whole
    return name + sign + (sign === '=' ? `\${${name}-}` : `$${name}`)
  }
  return Buffer.from(content.toString('latin1').replace(EXPORT, withoutToken), 'latin1')
}

const MISE_VARIABLE = new RegExp(String.raw`^([ \t]*([A-Z\d_]{0,64}${VARIABLE})[ \t]*=[ \t]*)(?:""|'')`, 'gm')

/** The same for a copy of mise's config that `redact` has made. Its empty values would replace the variables that are allowed. */
export function keepMiseVariables(copy: Buffer): Buffer {
  return Buffer.from(copy.toString('latin1').replace(MISE_VARIABLE, `$1"{{ get_env(name='$2', default='') }}"`), 'latin1')
}
