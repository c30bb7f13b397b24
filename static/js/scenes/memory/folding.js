// Which of many cells to show when there is room for only some.

/**
 * Exactly `room` places, if not all fit: the marked ones, the ends, and their neighbours. A null
 * stands for a run of places that are left out.
 * @param {number[]} known The places whose contents are known, in order.
 * @param {number} length
 * @param {number} room
 * @param {number[]} marked The most important first.
 * @returns {(number | null)[]}
 */
export function fold(known, length, room, marked = []) {
  if (length <= room && known.length === length) return known;
  const [exists, kept] = [new Set(known), new Set()];
  /** @type {(number | null)[]} */
  let shown = [null];
  for (let reach = 0; reach < room && shown.length < room; reach++) {
    for (const centre of [...marked, 0, length - 1]) {
      for (const place of [centre + reach, centre - reach]) {
        if (!exists.has(place) || kept.has(place)) continue;
        const more = withGaps([...kept, place], length);
        if (more.length > room) continue;
        kept.add(place);
        shown = more;
      }
    }
  }
  return shown;
}

/** @type {(places: number[], length: number) => (number | null)[]} */
function withGaps(places, length) {
  places.sort((a, b) => a - b);
  const shown = places.flatMap((place, i) =>
    place > (places[i - 1] ?? -1) + 1 ? [null, place] : [place],
  );
  return places.at(-1) === length - 1 ? shown : [...shown, null];
}

/**
 * How many columns from the left a place is drawn. One that is left out lies within its gap.
 * @param {(number | null)[]} shown
 * @param {number} length
 * @param {number} place May have a fraction.
 */
export function columnOf(shown, length, place) {
  if (place <= 0) return place;
  for (const [column, own] of shown.entries()) {
    const from = own ?? (shown[column - 1] ?? -1) + 1;
    const to = own === null ? (shown[column + 1] ?? length) : own + 1;
    if (place < to) return column + (place - from) / (to - from);
  }
  return shown.length + place - length;
}
