// The lessons and homework whose keys this browser holds.
import { recall, remember } from "../site/memory.js";

/** @typedef {"lessons" | "homework" | "sheets"} Ring */
/** @typedef {{key: string, title: string, since: number}} Held */

/** @param {Ring} ring @returns {Record<string, Held>} By id. */
export const held = (ring) => JSON.parse(recall(ring) ?? "{}");

/**
 * @param {Ring} ring
 * @param {string} id
 * @param {{key: string, title: string} | null} entry Null forgets.
 */
export function hold(ring, id, entry) {
  const { [id]: before, ...others } = held(ring);
  const since = before?.since ?? Date.now();
  remember(ring, JSON.stringify(entry ? { ...others, [id]: { ...entry, since } } : others));
}

/**
 * The key in the page's link, which leaves the address bar at once, or else the one that is held.
 * @param {Ring} ring
 * @param {string} id
 */
export function takeKey(ring, id) {
  const inLink = () => new URLSearchParams(location.hash.slice(1)).get("key");
  const given = inLink();
  if (given) history.replaceState(null, "", location.pathname + location.search);
  // Pasting a secret link over this page changes only its fragment, and loads nothing.
  addEventListener("hashchange", () => inLink() && location.reload());
  return given ?? held(ring)[id]?.key ?? "";
}

/** @param {string} secret A key, or the server's password. */
export const bearing = (secret) => ({ Authorization: `Bearer ${encodeURIComponent(secret)}` });
