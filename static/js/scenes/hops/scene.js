// The 91 loop: a frog on the number line, and under it the way that it came, a row for each hop.
/** @import { Layout, Size, View } from "../../stage/types.js" */

import { counted, signed } from "../../lib/numbers.js";
import { clamp, route } from "../../stage/geometry.js";
import { box, figure, line, tag, text, trail } from "../../stage/shapes.js";
import { claimsOf, endsBroken, latest } from "../parts/frames.js";
import { integerOf } from "../parts/markers.js";
import { FROG } from "./frog.js";

const [GOAL, TURN] = [91, 100];
/** The line is shown a page at a time. Once on the page that holds the goal, n never leaves it. */
const PAGE = { start: 82, length: 38, overlap: 4 };
/** An edited program can go further than a float can count. */
const FURTHEST = 1e12;

/** The last few values of n, the present one last. @param {View} view */
function visits(view) {
  const rounds = latest(view, "iterations");
  const first = Number(rounds[0]?.counters.iterations ?? 1) === 1;
  const values = [...rounds, view.frame].flatMap((frame) => integerOf(frame, "n") ?? []);
  const all = first || !values.length ? [BigInt(view.run.inputs.n), ...values] : values;
  return all.filter((n, i) => n !== all[i - 1]);
}

/**
 * @param {View} view
 * @param {Size} size
 * @param {bigint} n
 */
function measure({ thumbnail }, { width, height }, n) {
  const page = Math.floor((clamp(Number(n), -FURTHEST, FURTHEST) - PAGE.start) / PAGE.length);
  const low = PAGE.start + page * PAGE.length - PAGE.overlap;
  const high = low + PAGE.length + 2 * PAGE.overlap;
  const type = width < 520 || height < 340 ? 13 : 17;
  const margin = type;
  const unit = (width - 2 * margin) / (high - low);
  /** @param {number | bigint} value */
  const xOf = (value) => margin + (clamp(Number(value), low - 20, high + 20) - low) * unit;
  /** @param {number} x */
  const valueAt = (x) => clamp(Math.round(low + (x - margin) / unit), -10_000, 10_000);
  const axis = height * (thumbnail ? 0.78 : 0.47);
  const frog = clamp(Math.min(axis * 0.5, unit * 6), 30, 76);
  const bow = Math.min(axis - frog * 1.2 - (thumbnail ? 0 : type * 2.4), unit * 5);
  return { low, high, width, height, type, unit, axis, frog, bow, xOf, valueAt };
}

/** @typedef {ReturnType<typeof measure>} Line */

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const values = visits(view);
  const n = values[values.length - 1];
  const at = measure(view, size, n);
  return [
    !view.thumbnail && [zones(view, at), history(view, at, values)],
    numberLine(at),
    hops(view, at, values),
    frog(view, at, n),
  ];
}

/** @type {(view: View, at: Line) => Layout} */
function zones({ frame, editable }, { width, height, axis, type, xOf }) {
  const turn = clamp(xOf(TURN + 0.5), 0, width);
  const parts = [
    { tone: "blue", words: `n ≤ ${TURN}`, from: 0, to: turn, x: 14, align: "left" },
    { tone: "red", words: `${TURN} < n`, from: turn, to: width, x: width - 14, align: "right" },
  ];
  const note = { y: type * 1.3, size: Math.max(13, type - 2), color: "muted" };
  const count = counted(frame.counters.iterations, "iterations");
  return [
    parts.map(({ tone, words, from, to, x, align }) => [
      box(`${tone} zone`, {
        x: (from + to) / 2,
        y: (axis + height) / 2,
        w: to - from,
        h: height - axis,
        fill: `${tone}-tint`,
      }),
      to - from > type * 6 &&
        text(`${tone} guard`, {
          text: words,
          x,
          y: height - type * 1.2,
          size: type,
          mono: true,
          weight: 700,
          color: tone,
          align: align === "left" ? "left" : "right",
        }),
    ]),
    text("count", { ...note, text: count, x: 16, align: "left" }),
    editable &&
      frame.kind === "start" &&
      text("hint", { ...note, text: "Drag the frog to change n", x: width - 16, align: "right" }),
  ];
}

/** @type {(at: Line) => Layout} */
function numberLine({ low, high, width, axis, type, frog, xOf }) {
  const values = Array.from({ length: high - low + 1 }, (_, i) => low + i);
  const pole = { x: xOf(GOAL), y: axis - frog * 1.25 };
  const cloth = [
    pole,
    { x: pole.x - frog * 0.62, y: pole.y + frog * 0.2 },
    { ...pole, y: pole.y + frog * 0.4 },
  ];
  const goal = low <= GOAL && GOAL <= high;
  return [
    goal && [
      line("pole", { points: [{ ...pole, y: axis }, pole], stroke: "teal", thick: 3 }),
      line("flag", { points: cloth, closed: true, fill: "teal", stroke: "teal" }),
    ],
    line("axis", { points: [0, width].map((x) => ({ x, y: axis })), stroke: "ink" }),
    values.map((value) => {
      const round = value % 10 === 0 && value !== GOAL - 1;
      const clear = Math.min(xOf(value), width - xOf(value)) > signed(value).length * type * 0.3;
      const named = clear && (round || value === GOAL);
      const h = value % 10 === 0 ? 14 : value % 5 === 0 ? 10 : 6;
      return [
        box(`tick ${value}`, { x: xOf(value), y: axis, w: 1.5, h, fill: "ink" }),
        named &&
          text(`number ${value}`, {
            text: signed(value),
            x: xOf(value),
            y: axis + type * 1.1,
            size: type,
            ...(value === GOAL ? { color: "teal", weight: 700 } : { color: "muted" }),
          }),
      ];
    }),
  ];
}

/** @type {(from: bigint, to: bigint) => {tone: string, words: string}} */
const hopOf = (from, to) =>
  to > from
    ? { tone: "blue", words: `+${signed(to - from)}` }
    : { tone: "red", words: signed(to - from) };

/** The last hop, and the two before it more faintly. @type {(view: View, at: Line, values: bigint[]) => Layout} */
function hops({ frame }, { axis, frog, bow, type, xOf }, values) {
  const recent = values.slice(-4);
  return recent.slice(1).map((to, i) => {
    const from = recent[i];
    const { tone, words } = hopOf(from, to);
    const age = recent.length - 2 - i;
    const id = `hop ${Number(frame.counters.iterations) - age}`;
    const lift = (frog / 2 + bow) * (to > from ? 1 : 0.72);
    const [a, b] = [from, to].map((value) => ({ x: xOf(value), y: axis - 8 }));
    const arc = route(a, b, { bow: to > from ? lift : -lift });
    const label = { x: (a.x + b.x) / 2, y: a.y - lift, tone, size: type, mono: true };
    return [
      trail(id, arc, tone, {
        alpha: age ? 0.3 : 1,
        enter: { drawn: 0 },
      }),
      !age && tag(`size of ${id}`, { ...label, text: words, late: true }),
    ];
  });
}

/** The newest row is at the top, and older ones sink. @type {(view: View, at: Line, values: bigint[]) => Layout} */
function history({ frame }, { axis, height, type, xOf, low, high }, values) {
  const top = axis + type * 2.9;
  const pitch = type * 1.55;
  const shown = values.slice(-Math.floor((height - top - type * 0.6) / pitch + 1)).reverse();
  const round = Number(frame.counters.iterations);
  const spots = shown.map((n, age) => ({ n, id: round - age, x: xOf(n), y: top + age * pitch }));
  const checks = claimsOf(frame);
  return [
    spots.slice(1).map((from, i) =>
      line(`way ${from.id}`, {
        points: [from, spots[i]],
        stroke: hopOf(from.n, spots[i].n).tone,
      }),
    ),
    spots.map(({ n, id, x, y }, age) => {
      const look = { text: age ? signed(n) : `n = ${signed(n)}`, size: type - 1, mono: true };
      const paint = age ? { fill: "card", weight: 500, h: pitch - 3 } : { solid: true, checks };
      const tone = n === BigInt(GOAL) && !endsBroken(frame) ? "teal" : "ink";
      const seen = !age || (low < n && n < high);
      return seen && tag(`visit ${id}`, { ...look, ...paint, x, y, tone });
    }),
  ];
}

/** @type {(view: View, at: Line, n: bigint) => Layout} */
function frog({ held, editable }, { axis, frog, bow, type, xOf, valueAt }, n) {
  const value = held?.at ? valueAt(held.at.x) : n;
  const place = { x: xOf(value), y: axis - frog / 2 - (held ? 10 : 1), w: frog, h: frog };
  return [
    figure("frog", {
      ...place,
      art: FROG,
      travel: { bow: bow * 0.7, clear: place.y },
      drop: ({ x }) => ({ inputs: { n: String(valueAt(x)) } }),
    }),
    held &&
      editable &&
      tag("start", {
        text: `start at ${signed(value)}`,
        x: place.x,
        y: place.y - frog / 2 - type,
        tone: "ink",
      }),
  ];
}

/** @param {View} view */
export function describe(view) {
  const [now, ...before] = visits(view).map(signed).reverse();
  const way = before.length ? ` It came by way of ${before.reverse().join(", ")}.` : "";
  return `On the number line, n is at ${now}, and the flag is at ${GOAL}.${way}`;
}
