// Steps that players have sent to a draft, kept until its editor collects them.
import { namesFrom, recall, remember } from "../../lib/storage.js";
import { nameIn, newName, pageOf, savedAs } from "./kept-drafts.js";

const SENT = "lessons.inbox.";
const EDITING = "lessons.editing";

/**
 * @typedef {object} Editing
 * @property {string} tab The only one that may collect, so that a step arrives once.
 * @property {string} page
 * @property {string} title Empty for a lesson that has not been opened yet.
 * @property {number} [line] Where the teacher was.
 */

/** The editor that was used last. @returns {Editing | null} */
export const editing = () => JSON.parse(recall(EDITING) ?? "null");

/** @param {Editing | null} editor */
export const claim = (editor) => remember(EDITING, editor && JSON.stringify(editor));

/** The editor to which a step goes now. If there is none, it is that of a new lesson. */
export function addressee() {
  const last = editing();
  if (last && nameIn(last.page)) return last;
  const made = { tab: "", page: pageOf(newName(), null), title: "" };
  claim(made);
  return made;
}

/** What the editor of a draft calls its window. @param {string} page */
export const windowOf = (page) => `truthify-editor-${draftAt(page)}`;

/** @param {string} page */
function draftAt(page) {
  const name = String(nameIn(page));
  return savedAs(name) ?? name;
}

let posted = 0;

/**
 * Each line has an entry of its own. Tabs share no lock, so an editor that emptied one shared
 * entry could wipe out a line that had just been added.
 * @param {Editing} editor
 * @param {string} text
 */
export function post({ page, line = 0 }, text) {
  posted = Math.max(posted + 1, Date.now());
  remember(`${SENT}${posted}.${draftAt(page)}.${line}`, text);
}

/** Oldest first. Those that the first release sent name no draft. @param {string} name */
const sentTo = (name) =>
  namesFrom(SENT)
    .map((key) => ({ key, parts: key.slice(SENT.length).split(".") }))
    .filter(({ parts }) => (parts[1] ?? name) === name)
    .sort((a, b) => Number(a.parts[0]) - Number(b.parts[0]));

/** The line at which a draft's editor was left, or 0 if that is not known. @param {string} name */
export function lineLeftAt(name) {
  const last = editing();
  if (last && nameIn(last.page) === name) return last.line ?? 0;
  return Number(sentTo(name)[0]?.parts[2] ?? 0);
}

/** Removes the lines that were sent to a draft, and gives them. @param {string} name */
export function collect(name) {
  const keys = sentTo(name).map(({ key }) => key);
  const lines = keys.map((key) => recall(key));
  for (const key of keys) remember(key, null);
  return lines.join("\n\n");
}
