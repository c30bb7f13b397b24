// An array as a row of cells, with the invariant's bands over it and its index variables under it.
/** @import { Layout, View } from "../../stage/types.js" */
/** @import { Area } from "../headline.js" */
import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { badge, box, line, tag, text } from "../../stage/shapes.js";
import { apart, integerOf } from "../markers.js";
import { spelled, stepOf } from "./values.js";

const NARROWEST = 24;
const MOST_LANES = 3;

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

/** The clauses whose quantifiers range over an array. @param {View} view @param {string} name */
export const rangesOver = ({ frame }, name) =>
  frame.checks.filter(({ region }) => region?.array === name && "from" in region);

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
  const type = clamp(area.height * 0.085, 11, 16);
  const pitch = Math.min(72, room / Math.max(1, count));
  const h = clamp(Math.min(pitch - 6, area.height * 0.26), 20, 62);
  const left = area.left + (area.width - count * pitch) / 2 + 8;
  const below = h / 2 + type * 4.4;
  const y = area.top + Math.min(area.height - below, area.height * 0.54);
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
        ...{ x, y, w: pitch - Math.min(8, pitch / 8), h, radius: h / 6, thick: lit ? 2.5 : 1.5 },
        ...{ fill: lit ? "lit" : "card", stroke: lit ? "amber" : "edge" },
        ...{ text: spelled(item), size, weight: 700, travel: { bow: h * 0.8, trail: "edge" } },
      }),
      text(`${name} index ${index}`, {
        ...{ text: String(index), x, y: y + h / 2 + type * 0.95 },
        ...{ size: type - 1, fit: pitch - 3, color: "muted" },
      }),
    ];
  });
}

/** Bands that overlap stand at different heights, the widest tallest. @type {(view: View, row: Row) => Layout} */
function bands(view, { name, first, last, type, h, y, edgeOf, area }) {
  const spans = rangesOver(view, name)
    .map((check) => {
      const [from, to] = [check.region.from, check.region.to].map((n) => clamp(+n, first, last));
      return { check, from, to, lane: 0 };
    })
    .sort((a, b) => a.to - a.from - (b.to - b.from));
  for (const [i, span] of spans.entries()) {
    const under = spans.slice(0, i).filter(({ from, to }) => from < span.to && span.from < to);
    span.lane = Math.max(0, ...under.map(({ lane }) => lane + 1));
  }
  const lanes = Math.min(MOST_LANES, 1 + Math.max(0, ...spans.map(({ lane }) => lane)));
  const pitch = Math.min(type * 2, (y - h / 2 - area.top) / lanes);
  return spans.toReversed().map(({ check, from, to, lane }) => {
    const broken = check.holds === false;
    const tone = broken ? "berry" : check.tone;
    const top = y - h / 2 - (Math.min(lane, lanes - 1) + 1) * pitch;
    const bottom = y + h / 2 + type * 1.8;
    const [x, w] = [edgeOf((from + to) / 2), edgeOf(to) - edgeOf(from)];
    const lettering = { size: Math.min(type, pitch * 0.7), weight: 700 };
    const term = check.formula.slice(check.formula.lastIndexOf(":") + 1).trim();
    const brief = /^\(?∀/.test(check.formula) ? term : check.formula;
    const label = [check.words, brief, "…"]
      .map((words) => words && (broken ? `✗ ${words}` : words))
      .find((words) => words && textWidth(words, lettering) < w - 6);
    return [
      box(`band ${check.name}`, {
        ...{ x, y: (top + bottom) / 2, w, h: bottom - top, radius: Math.min(10, w / 2) },
        ...{ fill: tone === "ink" ? "sunk" : `${tone}-tint`, stroke: broken ? "berry" : undefined },
        checks: [check.name],
      }),
      lane < lanes &&
        text(`band ${check.name} label`, {
          ...{ ...lettering, text: label ?? "", x, y: top + pitch / 2, color: tone },
        }),
    ];
  });
}

/** @type {(view: View, row: Row) => Layout} */
function markers(_, { name, pointers, first, last, type, h, y, edgeOf, area }) {
  const tip = y + h / 2 + type * 1.7;
  const tags = pointers
    .toSorted((a, b) => a.index - b.index)
    .map((pointer) =>
      tag(`${name} marker ${pointer.name}`, {
        ...{ text: pointer.name, x: edgeOf(clamp(pointer.index, first - 1, last) + 0.5) },
        ...{ y: tip + type * 1.7, tone: "amber", solid: true, mono: true, size: type },
      }),
    );
  const wishes = tags.map(({ x, w = 0 }) => ({ x, w }));
  return apart(wishes, area.left, area.left + area.width).map((x, i) => [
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

/** A cross on each element that makes a clause false. @type {(view: View, row: Row) => Layout} */
const witnesses = (view, { name, first, last, h, y, edgeOf }) =>
  rangesOver(view, name)
    .filter(({ holds, region }) => holds === false && region.witness >= first)
    .filter(({ region }) => region.witness < last)
    .map((check) =>
      badge(`witness ${check.name}`, {
        ...{ x: edgeOf(Number(check.region.witness) + 0.9), y: y - h / 2, w: 18, h: 18 },
        ...{ holds: false, late: true, checks: [check.name] },
      }),
    );
