// Binary search: the graph of f, the interval from i to j that holds a crossing, and the probe k.
/** @import { Plot } from "./plot.js" */
/** @import { Layout, Size, View } from "../../stage/types.js" */

import { signed } from "../../lib/numbers.js";
import { clamp } from "../../stage/geometry.js";
import { badge, box, line, tag, text } from "../../stage/shapes.js";
import { succeeds } from "../parts/frames.js";
import { apart } from "../parts/markers.js";
import { graph, NARROWEST_STEM } from "./graph.js";
import { crossingsOf, endsOf, measure, samplesOf, stateOf, valuesOf } from "./plot.js";
import { rounds } from "./rounds.js";

export const overlays = [
  { id: "curve", text: "Curve" },
  { id: "crossings", text: "Crossings" },
];

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const at = measure(view, size);
  return [
    interval(view, at),
    offers(view, at),
    !view.thumbnail && [markers(view, at), dragHint(view, at)],
    graph(view, at),
    rings(view, at),
    rounds(view, at),
    touches(view, at),
  ];
}

/** The invariant's clauses that mention f at a variable, or with no name, not f at all. @type {(view: View, name?: string) => import("../../wire.js").Verdict[]} */
const clausesOn = ({ frame }, name) =>
  frame.checks.filter(
    ({ role, formula }) =>
      role === "invariant" && (name ? formula.includes(`f(${name})`) : !formula.includes("f(")),
  );

/** @type {(view: View, at: Plot) => Layout} */
function interval(view, { xOf, top, bottom, type }) {
  const [i, j] = endsOf(view.frame);
  if (i === null || j === null) return null;
  const found = succeeds(view.frame);
  const reach = view.thumbnail ? 6 : type * 2;
  const goals = view.frame.checks.filter(({ role }) => role === "postcondition");
  return box("interval", {
    x: (xOf(i) + xOf(j)) / 2,
    y: (top + bottom) / 2,
    w: Math.abs(xOf(j) - xOf(i)),
    h: bottom - top + 2 * reach,
    fill: found ? "teal-tint" : i < j ? "amber-tint" : "berry-tint",
    checks: [...[...clausesOn(view), ...goals].map(({ name }) => name), "measure"],
  });
}

/** @type {(view: View, at: Plot) => Layout} */
function markers({ frame }, { xOf, width, bottom, type }) {
  const [i, j, k] = endsOf(frame);
  const y = type * 1.4;
  const tags = Object.entries({ i, k: k === i || k === j ? null : k, j })
    .flatMap(([name, value]) => {
      if (value === null) return [];
      const words =
        String(value).length > (width < 520 ? 5 : 7) ? name : `${name} = ${signed(value)}`;
      const look = { tone: name === "k" ? "ink" : "amber", solid: true, mono: true, size: type };
      return [{ name, label: tag(`marker ${name}`, { ...look, text: words, x: xOf(value), y }) }];
    })
    .sort((a, b) => a.label.x - b.label.x);
  const labels = tags.map(({ label }) => label);
  const places = apart(labels, 4, width - 4);
  return tags.map(({ name, label }, n) => [
    line(`post ${name}`, {
      points: [
        { x: places[n], y },
        { x: label.x, y: y + type * 1.3 },
        { x: label.x, y: bottom + type * 2 },
      ],
      stroke: name === "k" ? "ink" : "amber",
      thick: 2,
      dash: "dotted",
    }),
    { ...label, x: places[n] },
  ]);
}

/** A ring on f at each variable. One that breaks its clause is crossed. @type {(view: View, at: Plot) => Layout} */
function rings(view, { xOf, yOf, dot, type, width }) {
  const { heights } = stateOf(view.frame);
  const [i, j, k] = endsOf(view.frame);
  return Object.entries({ k: k === i || k === j ? null : k, i, j }).map(([name, x]) => {
    if (x === null || heights[name] === undefined) return null;
    const clauses = clausesOn(view, name);
    const broken = clauses.find(({ holds }) => holds === false);
    const w = Math.max(dot * 1.55, broken ? 28 : 14);
    const place = { x: xOf(x), y: yOf(heights[name]), w, h: w };
    const stroke = broken ? "berry" : (clauses[0]?.tone ?? "ink");
    const side = name === "i" ? -1 : 1;
    const note =
      broken &&
      tag(`complaint ${name}`, {
        x: 0,
        y: place.y,
        text: `${broken.formula} is false`,
        tone: "berry",
        stroke: "berry",
        size: type - 1,
        late: true,
      });
    const reach = (w + (note?.w ?? 0)) / 2 + 6;
    const fits =
      place.x + side * reach ===
      clamp(place.x + side * reach, reach - w / 2, width - reach + w / 2);
    return [
      box(`ring ${name}`, {
        ...place,
        radius: w,
        stroke,
        thick: 2.5,
        checks: clauses.map((clause) => clause.name),
      }),
      note && [
        badge(`cross ${name}`, { ...place, w: w - 9, holds: false, late: true }),
        !view.thumbnail && { ...note, x: place.x + (fits ? side : -side) * reach },
      ],
    ];
  });
}

/** The points among which the viewer may choose k. @type {(view: View, at: Plot) => bigint[]} */
function choosable({ frame: { choice } }, { samples }) {
  if (!choice?.range) return [];
  const [low, high] = choice.range.map(BigInt);
  return samples.map(({ x }) => x).filter((x) => low <= x && x <= high);
}

/** @type {(view: View, at: Plot) => Layout} */
function offers(view, at) {
  const { xOf, top, bottom, pitch, type } = at;
  if (view.frame.choice?.taken || pitch < 12) return null;
  const place = {
    y: (top + bottom) / 2,
    w: Math.min(pitch - 5, 56),
    h: bottom - top + type * 3.6,
    radius: 8,
  };
  return choosable(view, at).map((x) =>
    box(`offer ${x}`, {
      ...place,
      x: xOf(x),
      fill: "card",
      stroke: "teal",
      thick: pitch < 30 ? 0 : 1.2,
      dash: "dashed",
    }),
  );
}

/** @type {(view: View, at: Plot) => Layout} */
function touches(view, at) {
  const range = view.frame.choice?.range;
  if (!range) return null;
  const strip = { y: at.floor / 2, h: at.floor };
  const refusal = `k must be from ${signed(range[0])} to ${signed(range[1])}.`;
  return [
    box("outside", { ...strip, x: at.width / 2, w: at.width, refusal }),
    choosable(view, at).map((x) =>
      box(`choose ${x}`, { ...strip, x: at.xOf(x), w: at.pitch, tap: { choose: `${x}` } }),
    ),
  ];
}

/** @type {(view: View, at: Plot) => Layout} */
function dragHint(view, { width, type, pitch }) {
  const draggable =
    view.editable && view.frame.kind === "start" && valuesOf(view) && pitch >= NARROWEST_STEM;
  const look = { x: width - 16, y: type * 1.3, size: Math.max(13, type - 1), color: "muted" };
  return draggable && text("hint", { ...look, text: "Drag a point to change f", align: "right" });
}

export const hint = () => "Tap a point between i and j, or type its place.";

/** @param {View} view */
export function describe(view) {
  const { window, heights } = stateOf(view.frame);
  const [i, j, k] = endsOf(view.frame);
  const ends = Object.entries({ i, j, k }).flatMap(([name, x]) => {
    const height = name in heights ? `, where f is ${signed(heights[name])}` : "";
    return x === null ? [] : `${name} is ${x}${height}.`;
  });
  const samples = samplesOf(view);
  const values = samples.length <= 33 && BigInt(window[1]) - BigInt(window[0]) <= 32n;
  const crossings = crossingsOf(samples).map(([from, to]) => `${from.x} and ${to.x}`);
  return [
    `The graph of f from ${window[0]} to ${window[1]}.`,
    values ? `Its values are ${samples.map(({ y }) => signed(y)).join(", ")}.` : [],
    ends,
    view.overlays?.includes("crossings") && !view.conceal
      ? `It crosses between ${crossings.slice(0, 20).join("; ") || "no two points"}.`
      : [],
  ]
    .flat()
    .join(" ");
}
