// An array as a row of cells, with the invariant's bands over it and its index variables under it.
/** @import { Area, Layout, View } from "../../stage/types.js" */
import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { box, line, tag, text } from "../../stage/shapes.js";
import { bands, witnesses } from "../parts/bands.js";
import { apart, integerOf } from "../parts/markers.js";
import { spelled, stepOf } from "./values.js";

const NARROWEST = 24;
const TALLEST_BAR = 96;

/** @typedef {{name: string, value: (number | string)[]}} Variable */
/** @typedef {ReturnType<typeof measure>} Row */

/** @type {(view: View, variable: Variable, area: Area) => Layout} */
export function array(view, variable, area) {
  const row = measure(view, variable, area);
  const { name, value, first, last, y, edgeOf, type } = row;
  const label = { y, size: type + 2, mono: true, weight: 700 };
  return [
    bands(view, row),
    text(`${name} name`, { ...label, text: name, x: edgeOf(first) - 24, align: "right", fit: 40 }),
    first > 0 && text(`${name} before`, { ...label, text: "…", x: edgeOf(first) - 11 }),
    last < value.length && text(`${name} after`, { ...label, text: "…", x: edgeOf(last) + 12 }),
    !value.length && text(`${name} empty`, { ...label, text: "[ ]", x: edgeOf(0), color: "muted" }),
    row.bars > 0 && heights(view, row),
    cells(view, row),
    markers(view, row),
    witnesses(view, row),
  ];
}

/** @type {(view: View, name: string) => {name: string, index: number}[]} */
const markersOf = ({ run, frame }, array) =>
  (run.constants.program.markers[array] ?? []).flatMap((/** @type {string} */ name) => {
    const index = integerOf(frame, name);
    return index === null ? [] : [{ name, index: Number(index) }];
  });

/**
 * Of an array too long to read, the part from `first` up to `last` is shown: where the work is.
 * @param {View} view
 * @param {Variable} variable
 * @param {Area} area
 */
function measure(view, { name, value }, area) {
  const { swapped, reads, was } = stepOf(view.frame);
  const room = area.width - 2 * Math.min(64, area.width * 0.11);
  const count = Math.min(value.length, Math.floor(room / NARROWEST));
  const busy = [
    ...(swapped?.[0] === name ? [swapped[1], swapped[2]] : []),
    ...reads.flatMap(([array, index]) => (array === name ? [Number(index)] : [])),
  ];
  const pointers = markersOf(view, name);
  const focus = busy[0] ?? (pointers.find((one) => one.name in was) ?? pointers[0])?.index ?? 0;
  const page = Math.max(1, count >> 1);
  const first = clamp(Math.floor(focus / page) * page - (page >> 1), 0, value.length - count);
  const type = clamp(area.height * 0.085, 12, area.width < 520 ? 14 : 16);
  const pitch = Math.min(72, room / Math.max(1, count));
  const h = clamp(Math.min(pitch - 6, area.height * 0.24), 24, 56);
  const left = area.left + (area.width - count * pitch) / 2 + 8;
  const below = h / 2 + type * 4.4;
  const spare = area.height - below - h / 2 - type * 2.6;
  const bars = spare > 30 ? Math.min(TALLEST_BAR, spare) : 0;
  const y = area.top + area.height - below - Math.max(0, spare - bars) / 2;
  const edgeOf = (/** @type {number} */ index) => left + (index - first) * pitch;
  return {
    name,
    value,
    first,
    last: first + count,
    busy,
    pointers,
    type,
    pitch,
    bars,
    h,
    y,
    edgeOf,
    area,
  };
}

/** @type {(view: View, row: Row) => Layout} */
function cells({ frame }, { name, value, first, last, busy, type, pitch, h, y, edgeOf }) {
  const { origins, was } = stepOf(frame);
  const before = was[name];
  return value.slice(first, last).map((item, offset) => {
    const index = first + offset;
    const x = edgeOf(index + 0.5);
    const lit = busy.includes(index) || (Array.isArray(before) && before[index] !== item);
    const size = Math.min(h * 0.48, (20 * (pitch - 10)) / textWidth(spelled(item), { size: 22 }));
    return [
      box(`${name} cell ${origins[name]?.[index] ?? index}`, {
        x,
        y,
        w: pitch - Math.min(8, pitch / 8),
        h,
        radius: h / 6,
        thick: lit ? 2.5 : 1.5,
        fill: lit ? "lit" : "card",
        stroke: lit ? "amber" : "edge",
        text: spelled(item),
        size,
        weight: 700,
        travel: { bow: h * 0.8, trail: "edge" },
      }),
      text(`${name} index ${index}`, {
        text: String(index),
        x,
        y: y + h / 2 + type * 0.95,
        size: type - 1,
        fit: pitch - 3,
        color: "muted",
      }),
    ];
  });
}

/** A bar over each cell, so that the order of the values can be seen. @type {(view: View, row: Row) => Layout} */
function heights({ frame }, { name, value, first, last, pitch, bars, h, y, edgeOf }) {
  const numbers = value.map(Number);
  const [low, high] = [Math.min(0, ...numbers), Math.max(1, ...numbers)];
  if (!Number.isFinite(high - low)) return null;
  const level = (/** @type {number} */ n) =>
    y - h / 2 - 6 - ((n - low) / (high - low)) * (bars - 10);
  const zero = [first, last].map((index) => ({ x: edgeOf(index), y: level(0) }));
  const boxes = numbers.slice(first, last).map((n, offset) =>
    box(`${name} bar ${stepOf(frame).origins[name]?.[first + offset] ?? first + offset}`, {
      x: edgeOf(first + offset + 0.5),
      y: (level(n) + level(0)) / 2,
      w: pitch * 0.42,
      h: Math.max(3, Math.abs(level(n) - level(0))),
      radius: 3,
      fill: "wood",
      stroke: "wood-edge",
      thick: 1.5,
    }),
  );
  return [low < 0 && line(`${name} zero`, { points: zero, stroke: "edge", thick: 1 }), boxes];
}

/** @type {(view: View, row: Row) => Layout} */
function markers(_, { name, pointers, first, last, type, h, y, edgeOf, area }) {
  const tip = y + h / 2 + type * 1.7;
  const tags = pointers
    .toSorted((a, b) => a.index - b.index)
    .map((pointer) =>
      tag(`${name} marker ${pointer.name}`, {
        text: pointer.name,
        x: edgeOf(clamp(pointer.index, first - 1, last) + 0.5),
        y: tip + type * 1.7,
        tone: "amber",
        solid: true,
        mono: true,
        size: type,
      }),
    );
  return apart(tags, area.left, area.left + area.width).map((x, i) => [
    line(`${tags[i].id} post`, {
      points: [
        { x, y: tip + type },
        { x: tags[i].x, y: tip },
      ],
      stroke: "amber",
      heads: "end",
    }),
    { ...tags[i], x },
  ]);
}
