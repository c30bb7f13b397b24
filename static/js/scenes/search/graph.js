// The graph of f: a stem for each point, the axes, and on request a curve and the crossings.
/** @import { Layout, Placed, Point, View } from "../../stage/types.js" */
/** @import { Colour } from "../parts/pebble.js" */
/** @import { Plot, Sample } from "./plot.js" */

import { signed } from "../../lib/numbers.js";
import { cornersOf } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { box, kind, line, text } from "../../stage/shapes.js";
import { paintPebble } from "../parts/pebble.js";
import { crossingsOf, endsOf, valuesOf } from "./plot.js";

/** Points closer together than this are only hairs, and cannot be dragged. */
export const NARROWEST_STEM = 7;
const OUTSIDE = 0.45;

/** @type {(y: number) => Colour} */
const colourOf = (y) => (y < 0 ? "red" : y > 0 ? "blue" : "white");

/** `x` and `y` are its head. */
const stem = kind(
  (pen, /** @type {{w: number, axis: number, colour: Colour} & Placed} */ shape) => {
    const { x, w, axis, colour } = shape;
    const stroke = colour === "white" ? "muted" : `${colour}-fill`;
    pen.line([{ x, y: axis }, shape], { stroke, thick: Math.max(1.5, w / 6) });
    paintPebble(pen, shape);
  },
  (shape) => [...cornersOf(shape), { x: shape.x, y: shape.axis }],
);

/** `y` is the axis. */
const hairs = kind(
  (pen, /** @type {{tips: Point[], thick: number} & Placed} */ { tips, y, thick }) => {
    for (const [stroke, side] of Object.entries({ "blue-fill": -1, "red-fill": 1 })) {
      pen.context.beginPath();
      for (const tip of tips.filter((one) => Math.sign(one.y - y) === side)) {
        pen.context.moveTo(tip.x, y);
        pen.context.lineTo(tip.x, tip.y);
      }
      pen.paint({ stroke, thick });
    }
  },
  ({ tips, y }) => [...tips, { x: tips[0].x, y }],
);

/** It never overshoots, so it crosses the axis only where the points do. */
const curve = kind(
  (pen, /** @type {{points: Point[]} & Placed} */ { points }) => {
    pen.context.beginPath();
    for (const [i, to] of points.entries()) {
      const from = points[i - 1] ?? to;
      const third = (to.x - from.x) / 3;
      const [out, into] = i
        ? [slope(points[i - 2], from, to), slope(from, to, points[i + 1])]
        : [0, 0];
      pen.context.bezierCurveTo(
        from.x + third,
        from.y + out / 3,
        to.x - third,
        to.y - into / 3,
        to.x,
        to.y,
      );
    }
    pen.paint({ stroke: "muted", thick: 2 });
  },
  ({ points }) => points,
);

/** The curve's rise for one step, at the middle of three points. @type {(a: Point | undefined, b: Point, c: Point | undefined) => number} */
function slope(a, b, c) {
  if (!a || !c) return (c ?? b).y - (a ?? b).y;
  const [first, second] = [b.y - a.y, c.y - b.y];
  return first * second > 0 ? (2 * first * second) / (first + second) : 0;
}

/** The samples, with the one in the hand where it is being dragged. @type {(view: View, at: Plot) => Sample[]} */
const handled = ({ held }, { samples, valueAt }) =>
  samples.map(({ x, y }) => ({
    x,
    y: held?.at && held.id === `point ${x}` ? valueAt(held.at.y) : y,
  }));

/** @type {(view: View, at: Plot) => Layout} */
export function graph(view, at) {
  const samples = handled(view, at);
  const tips = samples.map(({ x, y }) => ({ x: at.xOf(x), y: at.yOf(y) }));
  const axis = at.yOf(0);
  const shows = (/** @type {string} */ overlay) => view.overlays?.includes(overlay);
  return [
    shows("crossings") && !view.conceal && crossings(at, samples),
    line("axis", {
      points: [at.left - 12, at.right + 12].map((x) => ({ x, y: axis })),
      stroke: "ink",
    }),
    shows("curve") && curve(`curve ${at.low} ${at.high}`, { x: 0, y: 0, points: tips }),
    at.pitch < NARROWEST_STEM
      ? hairs(`hairs ${at.low} ${at.high}`, {
          heavy: true,
          x: 0,
          y: axis,
          tips,
          thick: Math.max(0.6, at.pitch * 0.6),
          alpha: 0.7,
        })
      : stems(view, at, samples),
    !view.thumbnail && scale(view, at),
  ];
}

/** @type {(view: View, at: Plot, samples: Sample[]) => Layout} */
function stems(view, at, samples) {
  const [i, j, k] = endsOf(view.frame);
  const values = valuesOf(view);
  const size = Math.min(at.type, 15);
  const roomy = samples.every(({ y }) => textWidth(signed(y), { size }) < at.pitch - 1);
  return samples.map(({ x, y }, n) => {
    // On a zoom every fourth sample slides to its new place, and then the rest appear between.
    const late = !values && n % 4 > 0;
    const id = `point ${x}`;
    const held = view.held?.id === id;
    const live = held || x === k || i === null || j === null || (i <= x && x <= j);
    const w = at.dot * (held ? 1.4 : 1);
    const place = { x: at.xOf(x), y: at.yOf(y), w, h: w };
    const colour = colourOf(y);
    const marked = [i, j, k].includes(x);
    const away = (y < 0 ? 1 : -1) * (w * (marked ? 0.85 : 0.5) + size * 0.7);
    const label = { text: signed(y), x: place.x, y: place.y + away, size };
    /** @param {Point} point */
    const drop = (point) =>
      // A second tap that is far from its stem is meant for something else.
      view.held?.at || Math.abs(point.x - place.x) < Math.max(at.pitch / 2, 12)
        ? { inputs: { f: (values ?? []).with(Number(x), at.valueAt(point.y)).join(",") } }
        : null;
    return [
      stem(id, {
        ...place,
        late,
        colour,
        axis: at.yOf(0),
        alpha: live ? 1 : OUTSIDE,
        drop: values && !view.frame.choice ? drop : undefined,
      }),
      (held || (roomy && !view.thumbnail)) && [
        // A variable's dotted line passes behind the value.
        marked &&
          box(`ground ${x}`, {
            ...label,
            w: textWidth(label.text, label) + 6,
            h: size,
            radius: 5,
            fill: "card",
          }),
        text(`value ${x}`, {
          ...label,
          ...(live ? { color: y ? colour : "ink", weight: 700 } : { color: "muted" }),
        }),
      ],
    ];
  });
}

/** @type {(at: Plot, samples: Sample[]) => Layout} */
const crossings = ({ xOf, yOf, type }, samples) =>
  crossingsOf(samples).map(([from, to]) => {
    const w = Math.max(3, xOf(to.x) - xOf(from.x) - 3);
    const place = { x: (xOf(from.x) + xOf(to.x)) / 2, y: yOf(0), w, h: type * 1.6 };
    return box(`crossing ${from.x}`, {
      ...place,
      radius: 4,
      fill: "teal-tint",
      stroke: "teal",
      thick: 1.5,
    });
  });

/** Each x if there is room, or some of them; where they are long, only the ends. @type {(view: View, at: Plot) => Layout} */
function scale({ frame }, { samples, low, high, type, pitch, left, right, floor, xOf, yOf }) {
  const look = { y: floor - type * 0.9, size: Math.min(type, 15), color: "muted" };
  const marked = endsOf(frame);
  const widest = textWidth(`${high}0`, look);
  const every = [1, 2, 4, 8, 16, 32, 64, 128, 256].find((n) => n * pitch > widest) ?? 512;
  const fit = (right - left) / 2 - 8;
  return [
    text("zero", { ...look, text: "0", x: left - 18, y: yOf(0), align: "right", color: "ink" }),
    text("f", {
      ...look,
      text: "f(x)",
      x: type * 0.6,
      y: type * 3.1,
      align: "left",
      mono: true,
      weight: 700,
    }),
    text("x", { ...look, text: "x", x: type, mono: true, weight: 700 }),
    high > 999_999n
      ? [
          text("low", { ...look, text: low.toLocaleString("en"), x: left, align: "left", fit }),
          text("high", { ...look, text: high.toLocaleString("en"), x: right, align: "right", fit }),
        ]
      : samples.map(({ x }, i) => {
          const bold = marked.includes(x) && { color: "ink", weight: 700 };
          return (
            i % every === 0 &&
            text(`x ${x}`, { ...look, late: true, text: `${x}`, x: xOf(x), ...bold })
          );
        }),
  ];
}
