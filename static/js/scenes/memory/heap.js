// The figures under their titles, as large as they can all be.
/** @import { Area, Layout, View } from "../../stage/types.js" */
/** @import { Memory } from "./wire.js" */
/** @import { Drawing, Figure, Scale } from "./types.js" */
import { textWidth } from "../../stage/pen.js";
import { text } from "../../stage/shapes.js";
import { joined, sum, typeOf } from "./cells.js";
import { list, tree } from "./linked.js";
import { row } from "./row.js";
import { fields, grid } from "./tables.js";

const FORMS = { row, fields, grid, list, tree };

// Few sizes, far apart, so that a small change in the heap seldom changes its size.
const ROOMY = [62, 52, 43, 36];
const WHOLE = [...ROOMY, 30, 26];
const FOLDED = [43, 36, 30, 26, 22];

/**
 * @param {Figure[]} figures
 * @param {Area} area
 * @param {View} view
 * @returns {Drawing & {missing: number}} `missing` counts the blocks for which there was no room.
 */
export function heap(figures, area, view) {
  const { shelves, unit, height } = bestFit(figures, area, view);
  const spare = Math.max(0, area.height - height) / (shelves.length + 1);
  const shown = shelves.filter((shelf, i) => !i || shelf.top + shelf.h <= area.height);
  const drawn = shown.flatMap(({ items, top }, i) =>
    items.map(({ figure, measured, left }) => {
      const [x, y] = [area.left + left, area.top + top + spare * (i + 0.7)];
      const room = items.length > 1 ? measured.room : area.width;
      return joined(
        [measured.draw(x, y + titleHeight(unit))],
        title(figure, view, { x, y, unit, room }),
      );
    }),
  );
  const lost = shelves.slice(shown.length).flatMap(({ items }) => items);
  return { ...joined(drawn), missing: sum(lost.map(({ figure }) => figure.blocks.length)) };
}

/** Bars are given up first, then size, then a shelf for each, and last some cells. @type {(figures: Figure[], area: Area, view: View) => ReturnType<typeof shelved>} */
function bestFit(figures, { width, height }, view) {
  const tall = figures.filter(({ form }) => form !== "row" && form !== "list").length;
  const bars = figures.length > 1 ? 1.25 : 2;
  const whole = { whole: true, share: 1, sharing: false };
  const trials = [
    ...ROOMY.flatMap((unit) => [bars, 1].map((bars) => ({ ...whole, unit, bars }))),
    ...WHOLE.slice(0, -1).map((unit) => ({ ...whole, unit, bars: 0 })),
    ...WHOLE.slice(2).map((unit) => ({ ...whole, unit, bars: 0, sharing: true })),
    ...[bars, 0].flatMap((bars) =>
      FOLDED.slice(0, bars ? 3 : undefined).flatMap((unit) =>
        [1, 0.6 / (tall || 1)].map((share) => ({ unit, bars, whole: false, share, sharing: true })),
      ),
    ),
  ];
  // Each trial lays out everything, so those that cannot succeed are not made.
  const cells = sum(figures.flatMap(({ blocks }) => blocks.map(({ length }) => length)));
  const hopeful = trials.filter(({ unit, whole }) => !whole || cells * unit ** 2 < width * height);
  let packed;
  for (const { unit, bars, whole, share, sharing } of hopeful) {
    const scale = { unit, bars, width, height: height * share - titleHeight(unit) };
    packed = shelved(figures, scale, view, sharing);
    if (packed.height <= height && !packed.wide && !(whole && packed.folded)) break;
  }
  return /** @type {ReturnType<typeof shelved>} */ (packed);
}

/** @param {number} unit */
const titleHeight = (unit) => typeOf(unit).caption * 1.75;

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
    const room = Math.max(measured.w, textWidth(figure.blocks[0].type, titleType(unit)) + unit);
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

/** @param {number} unit */
const titleType = (unit) => ({ size: typeOf(unit).caption, mono: true, weight: 700 });

/** @type {(figure: Figure, view: View, at: {x: number, y: number, unit: number, room: number}) => Layout} */
function title(figure, view, { x, y, unit, room }) {
  const [{ id, type }] = figure.blocks;
  const leaked = figure.blocks.some((block) => block.leaked);
  const at = { y: y + titleHeight(unit) * 0.42, align: /** @type {const} */ ("left") };
  const name = text(`title ${id}`, {
    ...at,
    ...titleType(unit),
    text: type,
    x,
    fit: room,
    color: figure.tone,
  });
  const left = x + (name.w ?? 0) + 8;
  const size = typeOf(unit).caption - 1;
  const notes = notesOn(figure, view.frame.state.$);
  while (notes.length && textWidth(notes.join(", "), { size }) > x + room - left) notes.pop();
  const words = notes.join(", ");
  return [
    name,
    text(`origin ${id}`, { ...at, text: words, x: left, size, color: leaked ? "berry" : "muted" }),
  ];
}

/** The most telling first. @type {(figure: Figure, memory: Memory) => string[]} */
function notesOn({ form, blocks, links }, { scopes }) {
  const [{ id, origin, length, shape }] = blocks;
  const leaked = blocks.filter((block) => block.leaked).length;
  const holders = scopes.flatMap(({ cells = [] }) =>
    cells.filter((c) => c.target === id && !c.offset),
  );
  const names = links.size ? [] : [...new Set(holders.map(({ name }) => name))].slice(0, 4);
  return [
    leaked > 0 && `${leaked > 1 ? `${leaked} ` : ""}never freed`,
    links.size > 1 && `× ${links.size}`,
    names.length > 1 && `shared by ${names.join(" and ")}`,
    !length && "empty",
    length > 12 && (form === "row" ? `${length} cells` : shape !== "record" && `${length} in all`),
    !names.includes(origin) && origin,
  ]
    .filter((note) => typeof note === "string" && note !== "")
    .map(String);
}
