// The programs that this browser has kept. Each has a key of its own, so two tabs never collide.
import { namesFrom, recall, remember } from "../../lib/storage.js";

export const MOST_KEPT = 50;
const KEPT = "program.";
/** The first release kept one draft for each exhibit, as `{text, over}`. */
const ONE_DRAFT = "draft.";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} home The link to its exhibit, with its language if the exhibit has several.
 * @property {string} text
 * @property {string | null} over The program that was running when it was last typed in.
 * @property {number} at When that was, in ms.
 * @property {string} [file] The name of the file that it came from.
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(id: string | null) => Kept | null} */
export const keptAs = (id) => JSON.parse(recall(KEPT + id) ?? "null");

/** The latest first. @returns {Kept[]} */
export function keptPrograms() {
  takeOverDrafts();
  return namesFrom(KEPT)
    .flatMap((name) => keptAs(name.slice(KEPT.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** @param {Kept} program */
export function keep(program) {
  const isNew = !keptAs(program.id);
  remember(KEPT + program.id, JSON.stringify(program));
  if (isNew) for (const { id } of keptPrograms().slice(MOST_KEPT)) forget(id);
}

/** @param {string} id */
export const forget = (id) => remember(KEPT + id, null);

function takeOverDrafts() {
  for (const name of namesFrom(ONE_DRAFT)) {
    const { text, over } = JSON.parse(recall(name) ?? "{}");
    const [id, home] = [newId(), `/${name.slice(ONE_DRAFT.length)}`];
    if (text) remember(KEPT + id, JSON.stringify({ id, home, text, over, at: Date.now() }));
    if (!text || keptAs(id)) remember(name, null);
  }
}

/**
 * Whether one text has taken another's place, and is not just an edit of it.
 * @param {string} before
 * @param {string} after
 */
export function replaces(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const lost = before.length - start - end;
  return lost > 5 && lost > before.length / 2;
}
