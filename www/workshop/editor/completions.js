// Completes the fields of `view`, and the answers.

import { MANUAL } from "../manual.js";
import { OPTIONS, SIGNATURES, SNAKE, VIEW } from "../view-fields.js";

/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */

/** @type {(label: string, word: keyof typeof MANUAL, place: number) => Completion} */
const field = (label, word, place) => ({
  label,
  // The most useful come first.
  boost: -place,
  type: SIGNATURES[label] ? "method" : "property",
  detail: SIGNATURES[label],
  info: MANUAL[word],
});

/** What stands before the dot, and what may follow it. @type {[RegExp, () => Completion[]][]} */
const OWNERS = [
  [/\bview\.\w*$/, () => VIEW.map((name, at) => field(name, `view-${name}`, at))],
  [
    /\b(me|snakes\[[^\]]*\])\.\w*$/,
    () => SNAKE.map((name, at) => field(name, `snake-${name}`, at)),
  ],
  [/\boptions\.\w*$/, () => OPTIONS.map((name, at) => field(name, `option-${name}`, at))],
];

const ANSWERS = ["up", "down", "left", "right", "reverse"].map((label) => ({
  label,
  type: "enum",
}));

/** @type {(context: CompletionContext) => CompletionResult | null} */
export function completeView(context) {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const owner = OWNERS.find(([pattern]) => context.matchBefore(pattern));
  const options = context.matchBefore(/return ["']\w*/) ? ANSWERS : owner?.[1]();
  return options ? { from, options, validFor: /^\w*$/ } : null;
}
