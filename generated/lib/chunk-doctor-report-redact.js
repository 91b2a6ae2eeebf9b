// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/doctor/report/redact.ts
import { homedir } from "node:os";
import { stripVTControlCharacters } from "node:util";
function homePattern() {
  const parts = homedir().split(/[\\/]/).map((part) => part.replace(/[$()*+.?[\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<![\\w/])(?:${parts.join("[\\\\/]")}|/home/[^\\s/]+)(?![\\w-])`, "gi");
}
function redact(text) {
  return stripVTControlCharacters(text).replaceAll("\0", "").replace(/(?<=\w:\/\/)\S+@/g, "***@").replace(/(?<=\w:\/\/[^\s?]+\?)\S*[^\s.,:]/g, "***").replace(homePattern(), "~");
}
function redacting(progress) {
  return { step: (title) => progress.step(redact(title)), output: (line) => progress.output(redact(line)) };
}

export {
  redact,
  redacting
};
//# sourceMappingURL=chunk-doctor-report-redact.js.map
