// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/base/utf8.ts
var MAX_CHARACTER_BYTES = 4;
function isContinuation(byte) {
  return byte !== void 0 && (byte & 192) === 128;
}
function fromCharacterStart(bytes) {
  let start = 0;
  while (start < 3 && isContinuation(bytes[start])) start++;
  return bytes.subarray(start);
}
function unfinishedCharacterLength(bytes) {
  let length = 1;
  while (length < 3 && isContinuation(bytes[bytes.length - length])) length++;
  const needed = Math.clz32(~((bytes[bytes.length - length] ?? 0) << 24));
  return needed > length && needed <= MAX_CHARACTER_BYTES ? length : 0;
}
function countCharacters(bytes) {
  return bytes.reduce((count, byte) => isContinuation(byte) ? count : count + 1, 0);
}
function lastCharacters(bytes, count) {
  let start = bytes.length;
  for (let found = 0; found < count && start > 0; ) if (!isContinuation(bytes[--start])) found++;
  return bytes.subarray(start);
}

export {
  MAX_CHARACTER_BYTES,
  fromCharacterStart,
  unfinishedCharacterLength,
  countCharacters,
  lastCharacters
};
//# sourceMappingURL=chunk-base-utf8.js.map
