// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  notice
} from "./chunk-base-notices.js";

// runtime-src/shell/quiet-terminal.ts
var QUIET_TERMINAL = { NO_COLOR: "1", TERM: "dumb", PAGER: "cat", GIT_PAGER: "cat" };

// runtime-src/shell/terminal-text.ts
import { stripVTControlCharacters } from "node:util";
var COLUMN_ONE = /\x1b\[[01]?G/g;
var CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
var LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g;
var WIDE_ASCII = /(?:[^\0]\0){2,}/g;
var OVERSTRUCK = /[-_|/\\]\x08|(.)\x08(?=\1)/gu;
var REPAINT = /[\r\x08]+/;
function cleanTerminalText(text) {
  const narrow = text.replace(WIDE_ASCII, (run) => run.replaceAll("\0", "")).replaceAll("\0", "␀");
  const plain = stripVTControlCharacters(narrow.replace(COLUMN_ONE, "\r").replace(CONTROL_STRING, ""));
  return plain.replace(LEFTOVER_CONTROLS, "").replace(OVERSTRUCK, "").split("\n").map(splitRepaints).join("\n");
}
function splitRepaints(line) {
  const frames = line.split(REPAINT);
  if (frames.length === 1) return line;
  return frames.filter((frame) => frame !== "").filter((frame, at, all) => !isEarlierReading(frame, all[at + 1] ?? "")).join("\n");
}
function isEarlierReading(frame, next) {
  const words = (text) => text.replace(new RegExp("\\P{L}+", "gu"), "");
  return /\d ?%/.test(frame) && /\d ?%/.test(next) && words(frame) === words(next);
}

// runtime-src/shell/render.ts
function reportOf(result, hints = []) {
  const { stdout, stderr, exitCode, signal, restartNotice } = result;
  const notes = joinLines([
    truncationNote("stdout", stdout),
    truncationNote("stderr", stderr),
    ...encodingNotes(result),
    ...hints,
    outcomeNote(result)
  ]);
  return {
    stdout: stdout.text,
    stderr: stderr.text,
    exitCode,
    ...signal !== null && { signal },
    ...restartNotice !== void 0 && { restartNotice },
    ...notes !== "" && { notes }
  };
}
function renderReport(report) {
  const output = joinStreams(cleanTerminalText(report.stdout), cleanTerminalText(report.stderr)) || notice("shellNoOutput", {});
  const text = joinLines([report.restartNotice ?? "", output, report.notes ?? ""]);
  if (report.signal !== void 0) return joinLines([text, `[killed by signal: ${report.signal}]`]);
  return report.exitCode ? joinLines([text, `[exit code: ${report.exitCode}]`]) : text;
}
function renderResult(result) {
  return renderReport(reportOf(result));
}
function joinStreams(stdout, stderr) {
  return joinLines([stdout, stderr && `[stderr]
${stderr}`]);
}
function joinLines(parts) {
  return parts.reduce((text, part) => text === "" || part === "" || text.endsWith("\n") ? text + part : `${text}
${part}`, "");
}
function encodingNotes(result) {
  return ["stdout", "stderr"].flatMap((stream) => {
    if (result[stream].text.includes("\0")) return notice("shellHasNul", { stream });
    return result[stream].notUtf8 ? notice("shellNotUtf8", { stream }) : [];
  });
}
function truncationNote(stream, captured) {
  const { truncated, shownBytes, totalBytes } = captured;
  return truncated ? notice("shellTruncated", { stream, shownBytes, totalBytes, whereabouts: whereabouts(captured) }) : "";
}
function whereabouts({ spillPath, spillCutAt, spillFailure }) {
  if (spillPath === void 0) return notice("shellSpillFailed", { detail: spillFailure ?? "" });
  if (spillCutAt === void 0) return notice("shellSpillWhole", { path: spillPath });
  return notice("shellSpillCut", { path: spillPath, bytes: spillCutAt });
}
function outcomeNote({ outcome, timeoutMs }) {
  switch (outcome) {
    case "finished":
      return "";
    case "exited":
      return notice("shellExited", {});
    case "timedOut":
      return notice("shellTimedOut", { timeoutMs });
    case "aborted":
      return notice("shellAborted", {});
    case "skipped":
      return notice("shellSkipped", {});
  }
}

export {
  QUIET_TERMINAL,
  cleanTerminalText,
  reportOf,
  renderReport,
  renderResult,
  joinStreams,
  joinLines,
  encodingNotes
};
//# sourceMappingURL=chunk-shell-render.js.map
