// The rooms that this browser leads, and their keys.
import { ROOT } from "../site/links.js";
import { recall, remember } from "../site/memory.js";

/** @typedef {{key: string, title?: string, day?: string}} Kept */

/** By code, oldest first. @returns {Record<string, Kept>} */
export const keptRooms = () => JSON.parse(recall("rooms") ?? "{}");

/**
 * @param {string} code
 * @param {Kept | null} kept Null forgets the room.
 */
export function keepRoom(code, kept) {
  const rooms = keptRooms();
  remember(
    "rooms",
    JSON.stringify({ ...rooms, [code]: kept ? { ...rooms[code], ...kept } : undefined }),
  );
}

/** From a key, or a link that has one. @param {string} text */
export const keyIn = (text) => text.trim().replace(/^.*#(key=)?/, "");

/** The room's key, which is taken out of the address bar if it came there. @param {string} code */
export function takeKey(code) {
  const [linked, kept] = [keyIn(location.hash), keptRooms()[code]?.key];
  history.replaceState(null, "", location.pathname);
  return linked || kept || "";
}

/**
 * A leader's page. The key goes in the link only if this browser could not keep it.
 * @param {string} code
 * @param {"screen" | "teach"} view
 * @param {string} key
 */
export const leaderLink = (code, view, key) =>
  `${ROOT}/r/${code}/${view}${keptRooms()[code]?.key === key ? "" : `#key=${key}`}`;

/** @param {string} code */
export const spoken = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
