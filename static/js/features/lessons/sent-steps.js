// Steps that players have sent to the lesson being edited, kept until its tab collects them.
import { namesFrom, recall, remember } from "../../lib/storage.js";

const SENT = "lessons.inbox.";
const EDITING = "lessons.editing";

/** @typedef {{tab: string, page: string, title: string}} Editing */

/** The editor that was used last. @returns {Editing | null} */
export const editing = () => JSON.parse(recall(EDITING) ?? "null");

/** @param {Editing | null} editor */
export const claim = (editor) => remember(EDITING, editor && JSON.stringify(editor));

let posted = 0;

/**
 * Each line has an entry of its own. Tabs share no lock, so an editor that emptied one shared
 * entry could wipe out a line that had just been added.
 * @param {string} line
 */
export function post(line) {
  posted = Math.max(posted + 1, Date.now());
  remember(SENT + posted, line);
}

/** Removes the lines that were sent, and gives them, oldest first. */
export function collect() {
  const names = namesFrom(SENT).sort();
  const lines = names.map((name) => recall(name));
  for (const name of names) remember(name, null);
  return lines.join("\n\n");
}
