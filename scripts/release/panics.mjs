// The released page has no panic hook, so nothing would ever show a panic's message. Stable Rust
// cannot leave out the code that prepares one, so that is done here. Every check stays, as a trap.

import binaryen from "binaryen";

/** The standard library's functions that only ever panic. One that is missed just stays. */
const ONLY_PANICS = [
  /^core\b.*::(panicking::|cell::panic_|(expect|unwrap)_failed|slice_index_fail)/,
  /^alloc\b.*::raw_vec::(capacity_overflow|handle_error)/,
];

/** @param {Uint8Array} wasm A module that still has its functions' names. */
export function trapOnPanic(wasm) {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(func);
    if (ONLY_PANICS.some((pattern) => pattern.test(name))) {
      // @ts-expect-error Binaryen's types leave out its Function class.
      binaryen.Function.setBody(func, module.unreachable());
    }
  }
  return module.emitBinary();
}
