// A room's code and its leaders' links, as they are shown to people.
import { keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";

/**
 * A leader's page. The key goes in the link only if this browser could not keep it.
 * @param {string} code
 * @param {"screen" | "teach"} view
 * @param {string} key
 */
export const leaderLink = (code, view, key) =>
  `${ROOT}/r/${code}/${view}${keysOf("rooms")[code]?.key === key ? "" : `#key=${key}`}`;

/** In two groups of three, to be read aloud. @param {string} code */
export const spoken = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
