// Where everything goes along a row of buckets, and the buckets themselves.
/** @import { Art } from "../../stage/shapes.js" */
/** @import { Layout, Size, View } from "../../stage/types.js" */
/** @import { ProgramStep } from "../../wire.js" */
/** @import { Colour } from "../parts/pebble.js" */
import { clamp } from "../../stage/geometry.js";
import { box, figure, text } from "../../stage/shapes.js";
import { ROBOT } from "./robot.js";

/**
 * The row, as a letter for each pebble; the bucket in which each began; and the buckets that this
 * step has read or swapped.
 * @param {View} view
 */
export function stateOf({ frame }) {
  /** @type {{$: ProgramStep} & Record<string, any>} */
  const { row, $ } = frame.state;
  const origins = $.origins.row?.length === row.length ? $.origins.row : [...row.keys()];
  return {
    row: /** @type {string[]} */ (row),
    origins: /** @type {number[]} */ (origins),
    reads: $.reads.filter(([array]) => array === "row").map(([, index]) => Number(index)),
    swapped: $.swapped?.[0] === "row" ? [$.swapped[1], $.swapped[2]] : null,
  };
}

/** @type {Record<string, Colour>} */
export const COLOURS = { R: "red", W: "white", B: "blue", "?": "strange" };

/** Below this pitch there is no room for buckets, and each colour has a lane of its own. */
const NARROWEST_BUCKET = 13;

/** @type {Art} */
const BUCKET = {
  span: 68,
  parts: [
    { path: new Path2D("M-31 -36L-25 30Q-24 36 -18 36H18Q24 36 25 30L31 -36Z") },
    { path: new Path2D("M-29 -41h58a5 5 0 0 1 0 10h-58a5 5 0 0 1 0 -10Z"), fill: "sunk" },
  ],
};

/**
 * @param {View} view
 * @param {Size} size
 */
export function measure(view, { width, height }) {
  const count = stateOf(view).row.length;
  const { thumbnail } = view;
  const type = width < 520 || height < 340 ? 13 : 18;
  const margin = thumbnail ? 8 : width < 520 ? 16 : 40;
  const pitch = Math.min(
    (width - 2 * margin) / Math.max(1, count),
    height * (thumbnail ? 0.3 : 0.19),
    84,
  );
  const lanes = pitch < NARROWEST_BUCKET;
  const depth = lanes ? Math.min(60, height * 0.15) : pitch;
  const below = thumbnail ? 6 : type * 6.2;
  const above = thumbnail ? 6 : type * 2.6;
  const sky = height - above - depth - below - (thumbnail ? 2 : 14);
  const scale = Math.min(sky / (ROBOT.height + (thumbnail ? 0 : 34)), width / 720, 1.1);
  const slack = thumbnail ? 0 : Math.max(0, sky - scale * (ROBOT.height + 90)) / 2;
  const floor = height - below - slack;
  const left = (width - pitch * count) / 2;
  /** An index out of range is drawn just beyond the end. @param {number} index */
  const xOf = (index) =>
    clamp(left + (clamp(index, -1, count) + 0.5) * pitch, margin / 2, width - margin / 2);
  /** The boundary to the left of a bucket. @param {number} index */
  const edgeOf = (index) => xOf(index - 0.5);
  const stone = lanes ? Math.max(5, pitch) : pitch * 0.56;
  const [rail, rim] = [above + slack, floor - depth];
  return { count, width, type, pitch, lanes, depth, stone, scale, rail, rim, floor, xOf, edgeOf };
}

/** @typedef {ReturnType<typeof measure>} Row */

/** Where a pebble lies. @type {(at: Row, index: number, letter: string) => {x: number, y: number}} */
export const placeOf = (at, index, letter) => ({
  x: at.xOf(index),
  y: at.rim + at.depth * (at.lanes ? 0.78 - 0.28 * Math.abs("RWB".indexOf(letter)) : 0.57),
});

/** @type {(view: View, at: Row, watched: number[]) => Layout} */
export function buckets(view, at, watched) {
  const { count, pitch, type, depth } = at;
  const y = at.rim + depth / 2;
  const every = [1, 2, 5, 10, 20, 50].find((n) => n * pitch > type * (count > 100 ? 2.6 : 1.6));
  const tray = { x: at.width / 2, y, w: pitch * count + 4, h: depth, radius: 6 };
  const strays = watched.filter((index) => index < 0 || index >= count);
  return [
    at.lanes && box("tray", { ...tray, fill: "card", stroke: "edge", thick: 1 }),
    stateOf(view).row.map((_, i) => {
      const seen = watched.includes(i);
      const place = { x: at.xOf(i), y: y + depth * 0.04, w: pitch * 0.9, thick: seen ? 3.5 : 2.5 };
      const label = { x: place.x, y: at.floor + type, size: type, weight: seen ? 700 : 500 };
      return [
        !at.lanes &&
          figure(`bucket ${i}`, {
            ...place,
            art: BUCKET,
            fill: "card",
            stroke: seen ? "ink" : "edge",
          }),
        !view.thumbnail &&
          i % (every ?? 100) === 0 &&
          text(`index ${i}`, { ...label, text: `${i}`, color: seen ? "ink" : "muted" }),
      ];
    }),
    strays.map((index) =>
      box(`no bucket ${index}`, {
        x: at.xOf(index),
        y,
        w: Math.min(pitch * 0.6, 30),
        h: depth * 0.9,
        radius: 6,
        stroke: "berry",
        fill: "berry-tint",
        dash: "dashed",
        text: "?",
        color: "berry",
        weight: 700,
        size: type,
      }),
    ),
  ];
}
