// Decodes LZMA, which makes wasm a seventh smaller than gzip does. Browsers have no decoder, and
// the packaged ones weigh more than that saves. It reads only what the build has packed and
// checked, so it has no error handling, and takes the format's default parameters for granted.

const HEADER = 13;

// Where each model begins in the table of odds.
const KINDS = 0;
const SLOTS = 192;
const MIDDLES = 448;
const LOWS = 576;
const NEW_LENGTHS = 592;
const REPEAT_LENGTHS = 914;
const LITERALS = 1236;

// The range coder's two numbers pass 2^31. As plain variables, each change would allocate.
const RANGE = 0;
const CODE = 1;

/** @param {string} packed A character for each byte, as `atob` gives. */
export function unpack(packed) {
  let read = HEADER;
  const size = packed.charCodeAt(5) | (packed.charCodeAt(6) << 8) | (packed.charCodeAt(7) << 16);
  const bytes = new Uint8Array(size);
  const coder = new Uint32Array([-1, 0]);
  /** Out of 2048, that a bit is zero. They adapt to each bit that is read. */
  const odds = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);

  function refill() {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | packed.charCodeAt(read++);
  }

  /** @param {number} model */
  function bit(model) {
    refill();
    const chance = odds[model];
    const bound = Math.imul(coder[RANGE] >>> 11, chance) >>> 0;
    if (coder[CODE] < bound) {
      coder[RANGE] = bound;
      odds[model] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    coder[RANGE] -= bound;
    coder[CODE] -= bound;
    odds[model] = chance - (chance >> 5);
    return 1;
  }

  /** A number of `bits` bits, highest first. @type {(model: number, bits: number) => number} */
  function tree(model, bits) {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(model + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. @type {typeof tree} */
  function reversedTree(model, bits) {
    const forward = tree(model, bits);
    let value = 0;
    for (let at = 0; at < bits; at++) value = 2 * value + ((forward >> at) & 1);
    return value;
  }

  /** @type {(model: number, phase: number) => number} */
  function length(model, phase) {
    if (!bit(model)) return 2 + tree(model + 2 + 8 * phase, 3);
    return bit(model + 1) ? 18 + tree(model + 66, 8) : 10 + tree(model + 34 + 8 * phase, 3);
  }

  /** @param {number} count The match's length. */
  function distance(count) {
    const slot = tree(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reversedTree(MIDDLES + base - slot, bits);
    for (let at = bits - 1; at >= 4; at--) {
      refill();
      coder[RANGE] >>>= 1;
      if (coder[CODE] < coder[RANGE]) continue;
      coder[CODE] -= coder[RANGE];
      base += 1 << at;
    }
    return base + reversedTree(LOWS, 4);
  }

  /** After a match, the byte that would have continued it is a hint. @type {(last: number, hint: number) => number} */
  function literal(last, hint) {
    const model = LITERALS + 0x300 * (last >> 5);
    let node = 1;
    for (let at = 7; at >= 0; at--) {
      const isHinted = (hint | 256) >> (at + 1) === node;
      node = 2 * node + bit(model + node + (isHinted ? 256 << ((hint >> at) & 1) : 0));
    }
    return node;
  }

  /** The distances of the last four matches, less one. */
  const recent = [0, 0, 0, 0];
  /** It tells the kinds of the last few items; below 7, the very last was a literal. */
  let state = 0;

  /** Reads a literal or a match, and gives where the next one goes. @param {number} written */
  function item(written) {
    const phase = written & 3;
    const kind = KINDS + 16 * state;
    if (!bit(kind + phase)) {
      const hint = state < 7 ? -1 : bytes[written - recent[0] - 1];
      bytes[written] = literal(written && bytes[written - 1], hint);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return written + 1;
    }
    let count = 1;
    let which = 3;
    if (!bit(kind + 8)) {
      count = length(NEW_LENGTHS, phase);
      recent[which] = distance(count);
      state = state < 7 ? 7 : 10;
    } else {
      which = bit(kind + 9) && 1 + (bit(kind + 10) && 1 + bit(kind + 11));
      if (which || bit(kind + 4 + phase)) count = length(REPEAT_LENGTHS, phase);
      state = state < 7 ? (count > 1 ? 8 : 9) : 11;
    }
    const back = recent[which];
    for (; which > 0; which--) recent[which] = recent[which - 1];
    recent[0] = back;
    for (let at = written; at < written + count; at++) bytes[at] = bytes[at - back - 1];
    return written + count;
  }

  while (read < HEADER + 5) coder[CODE] = (coder[CODE] << 8) | packed.charCodeAt(read++);
  for (let written = 0; written < size; ) written = item(written);
  return bytes;
}
