// This browser's secret keys: to courses, classes, lessons, homework and a student's answers.
import { recall, remember } from "./storage.js";

/** @typedef {"rooms" | "lessons" | "homework" | "sheets" | "courses" | "enrolments"} KeyKind */

/**
 * @typedef {object} KeptKey
 * @property {string} key
 * @property {string} [title]
 * @property {number} [since] When it was first kept, in ms since 1970.
 * @property {string} [role] In a course.
 * @property {string} [saved] The key to a course that its owner said they had saved.
 * @property {boolean} [placed] Whether it has been moved into a course, or cannot be.
 * @property {string} [draft] What a lesson was called in this browser before it was saved.
 * @property {string} [day] What the first release stored for a room, in place of `since`.
 */

/** @param {KeyKind} kind @returns {Record<string, KeptKey>} By id, oldest first. */
export const keysOf = (kind) => JSON.parse(recall(kind) ?? "{}");

/**
 * @param {KeyKind} kind
 * @param {string} id
 * @param {KeptKey | null} entry Null forgets.
 */
export function keepKey(kind, id, entry) {
  const all = keysOf(kind);
  const kept = entry ? { since: Date.now(), ...all[id], ...entry } : undefined;
  remember(kind, JSON.stringify({ ...all, [id]: kept }));
}

/** Whether this browser is a teacher's: it holds a teacher's key, or has been to Teach. */
export const teaches = () =>
  recall("teaches") !== null ||
  /** @type {KeyKind[]} */ (["rooms", "lessons", "homework"]).some(
    (kind) => Object.keys(keysOf(kind)).length > 0,
  );

export const noteTeaching = () => remember("teaches", "1");

/** From a key, or a link that has one. @param {string} text */
export const keyIn = (text) => text.trim().replace(/^.*#(key=)?/, "");

/**
 * The key in the page's link, which leaves the address bar at once, or else the one that is kept.
 * @param {KeyKind} kind
 * @param {string} id
 */
export function takeKey(kind, id) {
  // A room's link may leave out "key=". Elsewhere a bare fragment names a slide.
  const inLink = () =>
    kind === "rooms"
      ? keyIn(location.hash)
      : new URLSearchParams(location.hash.slice(1)).get("key");
  const given = inLink();
  // The tab's history holds it too, so that a reload works where storage is blocked.
  if (given) history.replaceState({ key: given }, "", location.pathname + location.search);
  // Pasting a secret link over this page changes only its fragment, and loads nothing.
  addEventListener("hashchange", () => inLink() && location.reload());
  return given || (keysOf(kind)[id]?.key ?? history.state?.key ?? "");
}

/** The header that presents a key, or the server's password. @param {string} secret */
export const authorization = (secret) => ({
  Authorization: `Bearer ${encodeURIComponent(secret)}`,
});
