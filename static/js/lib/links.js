// Links as text. Inside the front end a link is a path with no prefix: "/hanoi?disks=3&step=9".

/** @typedef {Record<string, string | null | undefined>} Changes A null or undefined value removes. */

/** The path prefix under which the site is served, or "". */
export const ROOT = document.documentElement.dataset.root ?? "";

/** The link that the address bar holds. */
export const here = () => location.pathname.slice(ROOT.length) + location.search;

/** @param {string} link */
export const pathOf = (link) => link.split("?")[0];

/** @param {string} link */
export const parametersOf = (link) =>
  Object.fromEntries(new URLSearchParams(link.slice(pathOf(link).length)));

/**
 * @param {string} link
 * @param {Changes} changes
 */
export function amend(link, changes) {
  const query = Object.entries({ ...parametersOf(link), ...changes })
    .flatMap(([name, value]) => (value == null ? [] : [`${encode(name)}=${encode(value)}`]))
    .join("&");
  return query ? `${pathOf(link)}?${query}` : pathOf(link);
}

/** Commas and colons stay as they are, so that people can read a link. @param {string} text */
const encode = (text) =>
  encodeURIComponent(text.toWellFormed()).replace(/%2C|%3A/g, decodeURIComponent);

/** The parts of a list in a link. @param {string} text */
export const itemsOf = (text) => text.split(/[\s,;]+/).filter(Boolean);
