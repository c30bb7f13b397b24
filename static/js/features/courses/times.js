// Times in the viewer's own zone. The server gives seconds since 1970, and takes ISO 8601.

/** @param {Intl.DateTimeFormatOptions} options */
function spelling(options) {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (/** @type {number} */ seconds) => format.format(seconds * 1000);
}

export const day = spelling({ day: "numeric", month: "short" });
export const weekday = spelling({ weekday: "short", day: "numeric", month: "short" });
export const date = spelling({ dateStyle: "long" });
export const moment = spelling({
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
export const now = () => Date.now() / 1000;

/** As a `datetime-local` field holds it. @param {number | null | undefined} seconds */
export function toField(seconds) {
  if (!seconds) return "";
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

/**
 * A field that was not changed keeps the seconds that it does not show.
 * @param {unknown} text
 * @param {number | null} [before]
 */
export function fromField(text, before) {
  if (!text) return null;
  return new Date(before && toField(before) === text ? before * 1000 : String(text)).toISOString();
}
