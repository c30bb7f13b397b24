// What the browser keeps between visits. In an iframe without cookies it may keep nothing.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`truthify.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`truthify.${name}`);
    else localStorage.setItem(`truthify.${name}`, value);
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
