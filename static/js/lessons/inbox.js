// Lines on their way from any player to the lesson that is being edited, in this tab or another.
import { recall, remember } from "../site/memory.js";

const INBOX = "lessons.inbox";
const EDITING = "lessons.editing";

/** @typedef {{tab: string, page: string, title: string}} Editing */

/** The editor that was used last. @returns {Editing | null} */
export const editing = () => JSON.parse(recall(EDITING) ?? "null");

/** @param {Editing | null} editor */
export const claim = (editor) => remember(EDITING, editor && JSON.stringify(editor));

/** @param {string} line */
export const post = (line) => remember(INBOX, `${recall(INBOX) ?? ""}${line}\n\n`);

/** Empties the inbox, and gives what was in it. */
export function collect() {
  const lines = recall(INBOX);
  remember(INBOX, null);
  return lines?.trim();
}
