/** Turns what a program wrote for a terminal into plain text for the model. */
import { stripVTControlCharacters } from 'node:util'

/* oxlint-disable no-control-regex -- this module is about control characters */
const COLUMN_ONE = /\x1b\[[01]?G/g
const CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g
const LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g
/** ASCII text in UTF-16 has a NUL after every character. */
const WIDE_ASCII = /(?:[^\0]\0){2,}/g
/** A character that the next one is printed over: a spinner, an underline, or the first strike of a bold letter. */
const OVERSTRUCK = /[-_|/\\]\x08|(.)\x08(?=\1)/gu
const REPAINT = /[\r\x08]+/

/** Removes escape sequences, and keeps all printable text but the earlier readings of a progress meter. */
export function cleanTerminalText(text: string): string {
  const narrow = text.replace(WIDE_ASCII, (run) => run.replaceAll('\0', '')).replaceAll('\0', '␀')
  const plain = stripVTControlCharacters(narrow.replace(COLUMN_ONE, '\r').replace(CONTROL_STRING, ''))
  return plain.replace(LEFTOVER_CONTROLS, '').replace(OVERSTRUCK, '').split('\n').map(splitRepaints).join('\n')
}

/** Gives each repaint of a line a line of its own, since a carriage return may just as well separate records. */
function splitRepaints(line: string): string {
  const frames = line.split(REPAINT)
  if (frames.length === 1) return line
  return frames
    .filter((frame) => frame !== '')
    .filter((frame, at, all) => !isEarlierReading(frame, all[at + 1] ?? ''))
    .join('\n')
}

/** Whether both show a percentage among the same words. */
function isEarlierReading(frame: string, next: string): boolean {
  const words = (text: string): string => text.replace(/\P{L}+/gu, '')
  return /\d ?%/.test(frame) && /\d ?%/.test(next) && words(frame) === words(next)
}
