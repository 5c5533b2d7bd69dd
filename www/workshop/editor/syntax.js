// Finds a syntax error without running the code.

import { parse } from "acorn";

/** @type {(code: string) => { at: number, line: number, message: string } | null} */
export function findSyntaxError(code) {
  try {
    parse(code, { ecmaVersion: "latest", sourceType: "module" });
    return null;
  } catch (error) {
    const { pos, loc, message } = /** @type {Error & { pos: number, loc?: { line: number } }} */ (
      error
    );
    return loc ? { at: pos, line: loc.line, message: message.replace(/ \(\d+:\d+\)$/, "") } : null;
  }
}
