// The code box.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage, scopeCompletionSource } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "../text.js";
import { completeView } from "./completions.js";
import { findSyntaxError } from "./syntax.js";

/** @import { StateEffectType } from "@codemirror/state" */

/** Where the line begins at which a run failed. @type {StateEffectType<number>} */
const failAt = StateEffect.define();

/** That line is tinted until the next edit. */
const failedLine = StateField.define({
  create: () => Decoration.none,
  update(lines, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(failAt))?.value;
    if (start === undefined) return docChanged ? Decoration.none : lines;
    return Decoration.set(Decoration.line({ class: "failed-line" }).range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const syntaxErrors = linter(({ state: { doc } }) => {
  const error = findSyntaxError(doc.toString());
  if (!error) return [];
  const to = Math.min(error.at + 1, doc.length);
  return [{ from: error.at, to, severity: "error", message: error.message }];
});

/** @param {(code: string) => void} onEdit */
const extensions = (onEdit) => [
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  javascript(),
  javascriptLanguage.data.of({ autocomplete: completeView }),
  javascriptLanguage.data.of({ autocomplete: scopeCompletionSource({ Math, console }) }),
  syntaxHighlighting(classHighlighter),
  syntaxErrors,
  failedLine,
  keymap.of([
    // The page runs the bot at this key.
    { key: "Mod-Enter", run: () => true },
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": say("code"), tabindex: "0" }),
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) onEdit(state.doc.toString());
  }),
];

const editor = new EditorView();

export const editorElement = editor.dom;

/**
 * Shows other code, with an undo history of its own.
 * @param {string} code
 * @param {(code: string) => void} onEdit
 */
export function openInEditor(code, onEdit) {
  editor.setState(EditorState.create({ doc: code, extensions: extensions(onEdit) }));
  editor.scrollDOM.scrollTop = 0;
}

/**
 * @param {number} number The line's, from 1.
 * @param {boolean} takesCursor
 */
export function showFailedLine(number, takesCursor) {
  const { doc } = editor.state;
  const { from, to } = doc.line(Math.min(number, doc.lines));
  const effects = [failAt.of(from), EditorView.scrollIntoView(from, { yMargin: 60 })];
  editor.dispatch({ effects, selection: takesCursor ? { anchor: to } : undefined });
  if (takesCursor) editor.focus();
}
