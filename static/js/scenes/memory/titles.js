// The words over each figure, which step aside for the arrows that reach it.
/** @import { Layout, Placed, Point } from "../../stage/types.js" */
/** @import { Memory } from "./wire.js" */
/** @import { Figure, Heading } from "./types.js" */
import { cornersOf } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { text } from "../../stage/shapes.js";
import { flatten } from "../../stage/still.js";
import { typeOf } from "./cells.js";

const CLEARANCE = 7;

/** @param {number} unit */
export const titleHeight = (unit) => typeOf(unit).caption * 1.75;

/** @param {number} unit */
const titleType = (unit) => ({ size: typeOf(unit).caption, mono: true, weight: 700 });

/** @type {(figure: Figure, unit: number) => number} */
export const titleWidth = ({ title }, unit) => textWidth(title, titleType(unit));

/** @type {(headings: Heading[], memory: Memory, arrows: Layout) => Layout} */
export function titles(headings, memory, arrows) {
  const spans = flatten(arrows).flatMap(spansOf);
  return headings.map((heading) => title(heading, memory, spans));
}

/** A line is in the way only along its segments. @type {(shape: Placed & {points?: Point[]}) => Point[][]} */
function spansOf(shape) {
  const { points } = shape;
  return points ? points.slice(1).map((end, i) => [points[i], end]) : [cornersOf(shape)];
}

/** `spans` are the opposite corners of what is in the way. @type {(heading: Heading, memory: Memory, spans: Point[][]) => Layout} */
function title({ figure, x: start, y: top, unit, room }, memory, spans) {
  const { id } = figure.blocks[0];
  const [y, lettering] = [top + titleHeight(unit) * 0.42, titleType(unit)];
  const reach = lettering.size / 2;
  const taken = spans
    .filter(([a, b]) => Math.min(a.y, b.y) < y + reach && Math.max(a.y, b.y) > y - reach)
    .map(([a, b]) => [Math.min(a.x, b.x) - CLEARANCE, Math.max(a.x, b.x) + CLEARANCE]);
  /** Where the clear stretch that begins at x ends. @param {number} x */
  const endFrom = (x) =>
    Math.min(start + room, ...taken.filter(([, right]) => right > x).map(([left]) => left));
  const places = [start, ...taken.map(([, right]) => right).filter((right) => right > start)];
  const width = titleWidth(figure, unit);
  const x = places.sort((a, b) => a - b).find((x) => x + width <= endFrom(x)) ?? start;

  const at = { y, align: /** @type {const} */ ("left") };
  const words = { text: figure.title, x, fit: room, color: figure.tone };
  const [left, size] = [x + Math.min(width, room) + 8, lettering.size - 1];
  const notes = notesOn(figure, memory);
  while (notes.length && left + textWidth(notes.join(", "), { size }) > endFrom(x)) notes.pop();
  const color = figure.blocks.some((block) => block.leaked) ? "berry" : "muted";
  return [
    text(`title ${id}`, { ...at, ...lettering, ...words }),
    text(`origin ${id}`, { ...at, text: notes.join(", "), x: left, size, color }),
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
