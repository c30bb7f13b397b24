// Lines on their way from any player to the lesson that is being edited, in this tab or another.
import { namesFrom, recall, remember } from "../site/memory.js";

const INBOX = "lessons.inbox.";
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
  remember(INBOX + posted, line);
}

/** Empties the inbox, and gives what was in it, oldest first. */
export function collect() {
  const names = namesFrom(INBOX).sort();
  const lines = names.map(recall);
  for (const name of names) remember(name, null);
  return lines.join("\n\n");
}
