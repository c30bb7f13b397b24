// What the browser keeps. Where storage is blocked or full, even to name it throws, and nothing is kept.

/** @typedef {"localStorage" | "sessionStorage"} Place Between visits, or for this tab alone. */

/**
 * @param {string} name
 * @param {Place} place
 */
export function recall(name, place = "localStorage") {
  try {
    return globalThis[place].getItem(`truthify.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets.
 * @param {Place} place
 */
export function remember(name, value, place = "localStorage") {
  try {
    if (value === null) globalThis[place].removeItem(`truthify.${name}`);
    else globalThis[place].setItem(`truthify.${name}`, value);
  } catch {}
}

/** The names that begin with `start`. @param {string} start */
export function namesFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`truthify.${start}`));
    return keys.map((key) => key.slice("truthify.".length));
  } catch {
    return [];
  }
}
