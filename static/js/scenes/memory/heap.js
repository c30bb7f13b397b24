// The figures under their titles, as large as they can all be.
/** @import { Area, View } from "../../stage/types.js" */
/** @import { Drawing, Figure, Heading, Scale } from "./types.js" */
import { joined, sum, TALLEST_CELL } from "./cells.js";
import { list, tree } from "./linked.js";
import { row, usedLength } from "./row.js";
import { fields, grid } from "./tables.js";
import { titleHeight, titleWidth } from "./titles.js";

const FORMS = { row, fields, grid, list, tree };

// Few sizes, far apart, so that a small change in the heap seldom changes its size.
const ROOMY = [TALLEST_CELL, 52, 43, 36];
const SMALL = [30, 26];
const FOLDED = [43, 36, 30, 26, 22];

/**
 * @param {Figure[]} figures
 * @param {Area} area
 * @param {View} view
 * @returns {Drawing & {headings: Heading[], missing: number}} `missing` counts the blocks for which there was no room.
 */
export function heap(figures, area, view) {
  const { shelves, unit, height } = bestFit(figures, area, view);
  const spare = Math.max(0, area.height - height) / (shelves.length + 1);
  const shown = shelves.filter((shelf, i) => !i || shelf.top + shelf.h <= area.height);
  const placed = shown.flatMap(({ items, top }, i) =>
    items.map(({ figure, measured, left }, nth) => {
      const [x, y] = [area.left + left, area.top + top + spare * (i + 0.7)];
      const room = (items[nth + 1]?.left ?? area.width + 8) - left - 8;
      return { figure, x, y, unit, room, drawn: measured.draw(x, y + titleHeight(unit)) };
    }),
  );
  const lost = shelves.slice(shown.length).flatMap(({ items }) => items);
  const missing = sum(lost.map(({ figure }) => figure.blocks.length));
  return { ...joined(placed.map(({ drawn }) => drawn)), headings: placed, missing };
}

/** Bars are given up first, then size, then a shelf for each, then one row for a list, and last some cells. @type {(figures: Figure[], area: Area, view: View) => ReturnType<typeof shelved>} */
function bestFit(figures, { width, height }, view) {
  const tall = figures.filter(({ form }) => form !== "row" && form !== "list").length;
  const bars = figures.length > 1 ? 1.25 : 2;
  const whole = { whole: true, share: 1, sharing: false, wraps: false };
  const trials = [
    ...ROOMY.flatMap((unit) => [bars, 1].map((bars) => ({ ...whole, unit, bars }))),
    ...ROOMY.map((unit) => ({ ...whole, unit, bars: 0 })),
    ...ROOMY.slice(1).map((unit) => ({ ...whole, unit, bars: 0, sharing: true })),
    { ...whole, unit: SMALL[0], bars: 0 },
    ...SMALL.map((unit) => ({ ...whole, unit, bars: 0, sharing: true })),
    ...[36, ...SMALL].map((unit) => ({ ...whole, unit, bars: 0, sharing: true, wraps: true })),
    ...[bars, 0].flatMap((bars) =>
      FOLDED.slice(0, bars ? 3 : undefined).flatMap((unit) =>
        [1, 0.6 / (tall || 1)].map((share) => ({
          ...whole,
          unit,
          bars,
          whole: false,
          share,
          sharing: true,
        })),
      ),
    ),
  ];
  // Each trial lays out everything, so those that cannot succeed are not made.
  const cells = sum(figures.flatMap(({ blocks }) => blocks.map(usedLength)));
  const hopeful = trials.filter(({ unit, whole }) => !whole || cells * unit ** 2 < width * height);
  let packed;
  for (const { unit, bars, whole, share, sharing, wraps } of hopeful) {
    const scale = { unit, bars, wraps, width, height: height * share - titleHeight(unit) };
    packed = shelved(figures, scale, view, sharing);
    if (packed.height <= height && !packed.wide && !(whole && packed.folded)) break;
  }
  return /** @type {ReturnType<typeof shelved>} */ (packed);
}

/**
 * @param {Figure[]} figures
 * @param {Scale} scale
 * @param {View} view
 * @param {boolean} sharing Whether figures may stand side by side, where arrows reach them less freely.
 */
function shelved(figures, scale, view, sharing) {
  const { unit } = scale;
  const items = figures.map((figure) => {
    const measured = FORMS[figure.form](figure, scale, view);
    const room = Math.max(measured.w, titleWidth(figure, unit) + unit);
    return { figure, measured: { ...measured, room }, left: 0, h: measured.h + titleHeight(unit) };
  });
  const gap = unit * 0.16;
  /** @type {{items: typeof items, top: number, h: number}[]} */
  const shelves = [];
  let right = 0;
  for (const item of items) {
    const last = shelves.at(-1);
    if (last && sharing && right + item.measured.room <= scale.width) {
      last.items.push({ ...item, left: right });
      last.h = Math.max(last.h, item.h);
    } else {
      shelves.push({ items: [item], top: last ? last.top + last.h + gap : 0, h: item.h });
      right = 0;
    }
    right += item.measured.room + unit * 0.8;
  }
  return {
    shelves,
    unit,
    height: sum(shelves.map(({ h }) => h + gap)) - gap,
    folded: items.some(({ measured }) => measured.folded),
    wide: items.some(({ measured }) => measured.w > scale.width + 1),
  };
}
