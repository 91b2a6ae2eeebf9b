import { SECRET_LIST } from '../../base/secret-list.ts'

const NAME = `(?:${SECRET_LIST.secretSettings.join('|') || '(?!)'})`
const QUOTED = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`
/** To the end of the line, and over a line end that a backslash escapes. */
const BARE = String.raw`(?:\\\r?\n|[^\r\n])+`
/** Where a value without quotes is no text: after a name of JSON's, or at the start of a list or a table. */
const NOT_STRUCTURE = String.raw`(?<!"[ \t]*:[ \t]*)(?!\s|[{[][\s"'\]}])`

/** `name = value` and `name: value`, as INI, properties, TOML, YAML and JSON write them, and Yarn's `name "value"`. */
const SETTING = new RegExp(String.raw`(${NAME}(?:["']?[ \t]*[=:][ \t]*|" (?=")))(${QUOTED}|${NOT_STRUCTURE}${BARE})`, 'gi')
/** Maven's `<password>value</password>`. */
const ELEMENT = new RegExp(String.raw`(<[\w.-]*${NAME}>)(<!\[CDATA\[[^]*?\]\]>|[^<]+)(?=</)`, 'gi')
/** NuGet's `<add key="Password" value="…"/>`, and its API keys, which it keeps under the address of their feed. */
const ATTRIBUTE = new RegExp(String.raw`(key="[^"]*${NAME}"\s+value=|(?<=<apikeys>(?:(?!</apikeys>)[^]){0,4000})value=)("[^"]*")`, 'gi')
/** A login in an address. A user name alone may be a token, but not in `ssh://git@host`. */
const LOGIN = /(https?:\/\/|\w:\/\/(?=[^\s/@"']*:))([^\s/"'<>]+@)/gi
/** Conda's `https://host/t/TOKEN/channel`. */
const CHANNEL_TOKEN = /(:\/\/[^\s/]+)(\/t\/[\w-]+)(?=\/)/g
const BEARER = /(\bBearer )([\w.~+/=-]+)/g

/** A switch, the name of a variable that holds the token, or the path of a file that does. */
const HARMLESS = /^["']?(?:true|false|null|\$\{?(?:env\.)?[A-Z_][A-Z\d_]*[?-]?\}?|(?:~|\/(?:home|etc|usr|opt|mnt|var))\/\S*)["']?[\s,@]*$/

function withoutValue(whole: string, start: string, value: string): string {
  return HARMLESS.test(value) ? whole : start + (/^["']/.test(value) ? value[0]!.repeat(2) : '')
}

/** A settings file with the values of its tokens and passwords left out. Undefined for one in UTF-16, and for a token alone. */
export function redact(content: Buffer): Buffer | undefined {
  // Latin-1 gives back every other byte as it was.
  const text = content.toString('latin1')
  if (/\0|^\s*[\w.+/-]{4,}\s*$/.test(text)) return undefined
  const isXml = /^\W{0,4}\s*</.test(text)
  const patterns = [LOGIN, CHANNEL_TOKEN, BEARER, ...(isXml ? [ELEMENT, ATTRIBUTE] : [SETTING])]
  return Buffer.from(
    patterns.reduce((rest, pattern) => rest.replace(pattern, withoutValue), text),
    'latin1',
  )
}
