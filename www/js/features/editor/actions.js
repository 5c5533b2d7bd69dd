// What the editor's buttons and pointers send.

import { act, view } from "../../core/loop.js";

/** @import { Action, EditorAction, EditorCommand } from "../../types.js" */

/** The editor, if it is on show. */
export const shownEditor = () => (view.scene.kind === "editor" ? view.scene.editor : null);

/** @type {(name: EditorCommand) => Action} */
export const command = (name) => ({ editor: { do: name } });

/** @param {EditorAction} editor */
export const edit = (editor) => act({ editor });

/** @type {(name: string, value: string | number) => void} */
export const setRule = (name, value) => edit({ editRule: { name, value: `${value}` } });
