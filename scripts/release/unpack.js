// Decodes LZMA, which makes wasm a seventh smaller than gzip does. Browsers have no decoder, and
// the packaged ones weigh more than that saves. It reads only what the build has packed and
// checked, so it has no error handling, and takes the format's default parameters for granted.

const HEADER = 13;
const LENGTHS = 1 + 1 + 4 * 8 + 4 * 8 + 256;

/** @param {Uint8Array} packed */
export function unpack(packed) {
  const bytes = new Uint8Array(packed[5] | (packed[6] << 8) | (packed[7] << 16));
  let [read, range, code] = [HEADER, 1, 0];

  /** Adaptive odds, out of 2048, that a bit is zero. @param {number} size */
  const model = (size) => new Uint16Array(size).fill(1024);

  function refill() {
    while (range < 2 ** 24) {
      range *= 256;
      code = code * 256 + packed[read++];
    }
  }

  /** @type {(odds: Uint16Array, at: number) => number} */
  function bit(odds, at) {
    refill();
    const bound = (range >>> 11) * odds[at];
    if (code < bound) {
      range = bound;
      odds[at] += (2048 - odds[at]) >> 5;
      return 0;
    }
    range -= bound;
    code -= bound;
    odds[at] -= odds[at] >> 5;
    return 1;
  }

  /** A number of `bits` bits, highest first. @type {(odds: Uint16Array, base: number, bits: number) => number} */
  function tree(odds, base, bits) {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(odds, base + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. @type {typeof tree} */
  function reversedTree(odds, base, bits) {
    const forward = tree(odds, base, bits);
    let value = 0;
    for (let at = 0; at < bits; at++) value = 2 * value + ((forward >> at) & 1);
    return value;
  }

  /** @type {(odds: Uint16Array, phase: number) => number} */
  function length(odds, phase) {
    if (!bit(odds, 0)) return 2 + tree(odds, 2 + 8 * phase, 3);
    return bit(odds, 1) ? 18 + tree(odds, 66, 8) : 10 + tree(odds, 34 + 8 * phase, 3);
  }

  const [kinds, literals, slots, middles, lows] = [12 * 16, 0x300 * 8, 256, 128, 16].map(model);
  const [newLengths, repeatLengths] = [LENGTHS, LENGTHS].map(model);

  /** @param {number} count The match's length. */
  function distance(count) {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reversedTree(middles, base - slot, bits);
    for (let at = bits - 1; at >= 4; at--) {
      refill();
      range >>>= 1;
      if (code >= range) [code, base] = [code - range, base + (1 << at)];
    }
    return base + reversedTree(lows, 0, 4);
  }

  /** After a match, the byte that would have continued it is a hint. @type {(last: number, hint: number) => number} */
  function literal(last, hint) {
    const base = 0x300 * (last >> 5);
    let node = 1;
    for (let at = 7; at >= 0; at--) {
      const isHinted = hint >= 0 && (hint | 256) >> (at + 1) === node;
      node = 2 * node + bit(literals, base + node + (isHinted ? 256 << ((hint >> at) & 1) : 0));
    }
    return node;
  }

  for (range = 2 ** 32 - 1; read < HEADER + 5; ) code = code * 256 + packed[read++];
  /** The distances of the last four matches, less one. */
  const recent = [0, 0, 0, 0];
  // The state tells the kinds of the last few items; below 7, the very last was a literal.
  for (let [written, state] = [0, 0]; written < bytes.length; ) {
    const [phase, row, wasLiteral] = [written & 3, 16 * state, state < 7];
    if (!bit(kinds, row + phase)) {
      const hint = wasLiteral ? -1 : bytes[written - recent[0] - 1];
      bytes[written] = literal(bytes[written++ - 1] ?? 0, hint);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(kinds, row + 8)) {
      count = length(newLengths, phase);
      recent.pop();
      recent.unshift(distance(count));
      state = wasLiteral ? 7 : 10;
    } else {
      const which = bit(kinds, row + 9) && 1 + (bit(kinds, row + 10) && 1 + bit(kinds, row + 11));
      recent.unshift(...recent.splice(which, 1));
      if (which || bit(kinds, row + 4 + phase)) count = length(repeatLengths, phase);
      state = wasLiteral ? (count > 1 ? 8 : 9) : 11;
    }
    for (; count > 0; count--, written++) bytes[written] = bytes[written - recent[0] - 1];
  }
  return bytes;
}
