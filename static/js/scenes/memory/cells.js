// What is in each cell, and the outlines and captions that all figures share.
/** @import { Layout, Placed } from "../../stage/types.js" */
/** @import { Block, Cell, Memory } from "./wire.js" */
/** @import { Drawing, DrawnCell, Outline, Rectangle, Slot } from "./types.js" */
import { clamp, distance } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { box, kind, line, text } from "../../stage/shapes.js";

export const TALLEST_CELL = 62;

const LONGEST = 22;
const NOTHING = ["None", "NULL"];

/** The sizes of a value and of a caption, in cells `unit` high. @param {number} unit */
export const typeOf = (unit) => ({
  value: Math.max(11, unit * 0.46),
  caption: clamp(unit * 0.29, 11, 17),
});

/** @param {Block} block */
export const cellsOf = (block) => block.cells ?? [];

/** @param {Block} block */
export const isText = ({ shape, type }) =>
  shape === "array" && /^((const )?char\[\d*]|str)$/.test(type);

/** @param {Cell} cell */
export const isPointer = ({ target }) => typeof target === "number";

/** @param {string} words */
export const shortened = (words) =>
  words.length > LONGEST ? `${words.slice(0, LONGEST - 1)}…` : words;

/** @param {Cell} cell */
const wordsOf = ({ text }) => shortened(text ?? "?").replace(/^-(?=\d)/, "−");

/** @type {(cell: Cell, size: number) => {size: number, weight: number, mono: boolean}} */
function letteringOf({ text }, size) {
  const nothing = NOTHING.includes(text ?? "");
  const long = (text?.length ?? 0) > 6;
  const share = nothing ? 0.6 : long ? 0.78 : 1;
  return {
    size: Math.max(10, size * share),
    weight: 700,
    mono: nothing || /^['"]/.test(text ?? ""),
  };
}

/** In steps of a quarter, so that a cell seldom changes with its value. @type {(cell: Cell, unit: number) => number} */
export function widthFor(cell, unit) {
  if (isPointer(cell) || NOTHING.includes(cell.text ?? "")) return unit;
  const needed = textWidth(wordsOf(cell), letteringOf(cell, typeOf(unit).value)) + unit * 0.2;
  return Math.max(unit, (Math.ceil((needed / unit) * 4) * unit) / 4);
}

/** @type {(block: number, index: number) => string} */
export const keyOf = (block, index) => `${block}:${index}`;

/**
 * Cells side by side in one outline. A null cell stands for some that are left out.
 * @param {Block} block
 * @param {(DrawnCell | null)[]} cells
 * @param {number[]} widths
 * @param {{left: number, y: number, unit: number, tone: string, part?: number}} at
 * @returns {Drawing}
 */
export function strip(block, cells, widths, { left, y, unit: h, tone, part = 0 }) {
  const id = `block ${block.id}.${part}`;
  const w = Math.max(h / 2, sum(widths));
  const color = block.leaked ? "berry" : block.gone ? "edge" : tone;
  const area = { x: left + w / 2, y, w, h };
  const places = widths.map((width, i) => ({
    x: left + sum(widths.slice(0, i)) + width / 2,
    y,
    w: width,
    h,
  }));
  const size = typeOf(h).value;
  const shapes = [
    box(id, {
      ...area,
      radius: h / 7,
      fill: block.gone ? "card" : `${color}-tint`,
      stroke: color,
      thick: h < 30 ? 1.5 : 2,
      dash: block.gone ? "dashed" : undefined,
    }),
    places.map(({ x, w }, i) => [
      i > 0 &&
        line(`${id} divider ${i}`, {
          points: [-1, 1].map((side) => ({ x: x - w / 2, y: y + (side * (h - 2)) / 2 })),
          stroke: color,
          thick: 1,
          alpha: 0.4,
        }),
      !cells[i] && text(`${id} gap ${i}`, { text: "…", x, y, size, color: "muted" }),
    ]),
  ];
  const slots = cells.flatMap((cell, i) =>
    cell && !block.gone
      ? [{ ...places[i], key: cell.key ?? keyOf(block.id, cell.index ?? i), cell, size }]
      : [],
  );
  return { shapes, slots, outlines: part ? [] : [{ ...area, block, tone: color, side: "left" }] };
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(drawings: Drawing[], ...more: Layout[]) => Drawing} */
export const joined = (drawings, ...more) => ({
  shapes: [drawings.map(({ shapes }) => shapes), more],
  slots: drawings.flatMap(({ slots }) => slots),
  outlines: drawings.flatMap(({ outlines }) => outlines),
});

/** @type {(id: string, words: string, at: {x: number, y: number, w: number}, unit: number, strong?: boolean) => Layout} */
export const caption = (id, words, { x, y, w }, unit, strong = false) =>
  text(`caption ${id}`, {
    text: shortened(words),
    x,
    y,
    size: typeOf(unit).caption,
    fit: w - 2,
    mono: true,
    weight: strong ? 700 : 500,
    color: strong ? "ink" : "muted",
  });

const hatching = kind((pen, /** @type {Rectangle & Placed} */ { x, y, w, h }) => {
  pen.box(x, y, w, h, { fill: "card", radius: h / 8 });
  pen.context.clip();
  for (let left = x - w / 2 - h; left < x + w / 2; left += 9) {
    const ends = [
      { x: left, y: y + h / 2 },
      { x: left + h, y: y - h / 2 },
    ];
    pen.line(ends, { stroke: "rule", thick: 2.5 });
  }
});

/**
 * Each cell's value. One that was copied flies in from where it was.
 * @param {Slot[]} slots
 * @param {Outline[]} outlines
 * @param {Pick<Memory, "reads">} memory
 * @returns {Layout}
 */
export function values(slots, outlines, { reads = [] }) {
  const byKey = new Map(slots.map((slot) => [slot.key, slot]));
  const read = new Set(reads.map(({ block, index }) => keyOf(block, index)));
  const grounds = slots.map(({ key, cell, x, y, w, h }) => {
    const inside = { x, y, w: w - 4, h: h - 4, radius: h / 8 };
    return [
      !isPointer(cell) && typeof cell.text !== "string" && hatching(`unset ${key}`, inside),
      cell.changed && box(`changed ${key}`, { ...inside, fill: "lit" }),
      read.has(key) && box(`read ${key}`, { ...inside, stroke: "amber", thick: 3, late: true }),
    ];
  });
  const words = slots.map(({ key, cell, size, tone, x, y, w, h }) => {
    if (isPointer(cell)) return null;
    const source = byKey.get(cell.source ?? "");
    const far = source ? distance(source, { x, y }) : 0;
    const quiet = typeof cell.text !== "string" || NOTHING.includes(cell.text);
    return text(`value ${key} ${cell.text}`, {
      ...letteringOf(cell, size),
      text: wordsOf(cell),
      x,
      y,
      fit: w - 5,
      color: quiet ? "muted" : (tone ?? "ink"),
      ...(source && {
        enter: { x: source.x, y: source.y, alpha: 1 },
        travel: { bow: Math.min(h * 1.1, far / 2), trail: "edge" },
      }),
    });
  });
  const notes = outlines.map(({ block, x, y, w, h }) => {
    const size = typeOf(h).caption;
    const note = block.gone ? (block.bytes ? "freed" : "gone") : "";
    return (
      !!note && text(`gone ${block.id}`, { text: note, x, y, size, fit: w - 4, color: "berry" })
    );
  });
  return [grounds, words, notes];
}
