// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/base/tail.ts
var Tail = class {
  maxBytes;
  buffer = Buffer.alloc(0);
  used = 0;
  /** The offset of the next byte. */
  end = 0;
  constructor(maxBytes) {
    this.maxBytes = maxBytes;
  }
  /** The offset of the oldest byte that is kept. */
  get start() {
    return this.end - Math.min(this.used, this.maxBytes);
  }
  /** Copies `bytes`. An `offset` past the end drops what was kept, since it no longer adjoins. */
  append(bytes, offset = this.end) {
    if (offset !== this.end || bytes.length >= this.maxBytes) this.used = 0;
    const kept = bytes.subarray(Math.max(0, bytes.length - this.maxBytes));
    if (this.used + kept.length > this.buffer.length) this.makeRoom(kept.length);
    this.used += kept.copy(this.buffer, this.used);
    this.end = offset + bytes.length;
  }
  /** A view that the next `append` may overwrite. */
  from(offset) {
    return this.buffer.subarray(this.used - (this.end - Math.max(offset, this.start)), this.used);
  }
  makeRoom(extra) {
    const keep = Math.min(this.used, this.maxBytes - extra);
    const size = 2 * (keep + extra);
    const next = size > this.buffer.length ? Buffer.allocUnsafe(size) : this.buffer;
    this.used = this.buffer.copy(next, 0, this.used - keep, this.used);
    this.buffer = next;
  }
};

export {
  Tail
};
//# sourceMappingURL=chunk-base-tail.js.map
