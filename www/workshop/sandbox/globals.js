// What a bot finds in its global scope: the language, and little else.
//
// The frame's policy is what keeps a bot from the network and from storage. This takes away the
// rest: timers and workers, with which it could run out of turn, and any channel to flood.

const KEPT = new Set(
  `globalThis self undefined NaN Infinity isFinite isNaN parseFloat parseInt decodeURI
  decodeURIComponent encodeURI encodeURIComponent Object Function Boolean Symbol Number BigInt Math
  Date String RegExp Array Map Set WeakMap WeakSet Iterator Promise Proxy Reflect JSON Intl Error
  AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer
  DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  BigInt64Array BigUint64Array Float16Array Float32Array Float64Array structuredClone atob btoa
  TextEncoder TextDecoder`.split(/\s+/),
);

export function stripGlobals() {
  const now = performance.now.bind(performance);
  for (let at = globalThis; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of Object.getOwnPropertyNames(at)) {
      if (!KEPT.has(name)) Reflect.deleteProperty(at, name);
    }
  }
  Object.assign(globalThis, { performance: { now } });
}

/** Makes `Math.random` repeatable, with the generator Mulberry32. @param {number} seed */
export function seedRandom(seed) {
  let state = seed;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
