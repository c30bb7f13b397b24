// Unsaved text, which the browser keeps until it is saved or discarded.
//
// A draft's name is its lesson's id, or else is made up and put in the editor's address. All the
// tabs that edit one draft show the same text.
import { keysOf } from "../../lib/keys.js";
import { parametersOf } from "../../lib/links.js";
import { namesFrom, recall, remember } from "../../lib/storage.js";

const DRAFTS = "lessons.draft.";

/** @typedef {{source: string, version: number}} Stored */

/**
 * @typedef {object} Kept
 * @property {string | null} id Of the lesson that it changes.
 * @property {string} text
 * @property {Stored} base What the text was edited from.
 * @property {number} format
 * @property {number} at When it was last changed, in ms since 1970.
 */

export const newName = () => `new-${Math.random().toString(36).slice(2, 10)}`;

/** The draft that an editor's address names, if it names one. @param {string} page */
export const nameIn = (page) =>
  parametersOf(page).draft || /^\/lessons\/([^/]+)\/edit/.exec(page)?.[1].toLowerCase();

/** @param {string} name @param {string | null} id */
export const pageOf = (name, id) =>
  id ? `/lessons/${id}/edit${name === id ? "" : `?draft=${name}`}` : `/lessons/new?draft=${name}`;

/** The id of the lesson that a new draft has become. @param {string} name */
export const savedAs = (name) =>
  Object.entries(keysOf("lessons")).find(([, entry]) => entry.draft === name)?.[0];

/** @param {string} name @returns {Kept | null} */
export const keptDraft = (name) => JSON.parse(recall(DRAFTS + name) ?? "null");

/** @param {string} name @param {Kept | null} draft Null forgets. */
export const keepDraft = (name, draft) => remember(DRAFTS + name, draft && JSON.stringify(draft));

/** What another tab has just made of a draft. @param {string} name @param {StorageEvent} event @returns {Kept | null} */
export const draftIn = (name, { key, newValue }) =>
  key?.endsWith(DRAFTS + name) ? JSON.parse(newValue ?? "null") : null;

/** Latest first. */
export const keptDrafts = () =>
  namesFrom(DRAFTS)
    .map((key) => key.slice(DRAFTS.length))
    .flatMap((name) => {
      const draft = keptDraft(name);
      return draft ? [{ name, ...draft }] : [];
    })
    .sort((a, b) => b.at - a.at);
