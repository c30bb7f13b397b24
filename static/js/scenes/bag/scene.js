// Three kinds in a bag. Each lies in pairs, so that an odd one is seen to be left over.
/** @import { Species } from "../parts/meetings/crowd.js" */
/** @import { Area, Layout, Placed, Size, View } from "../../stage/types.js" */

import { route } from "../../stage/geometry.js";
import { box, kind, line, tag, text, trail } from "../../stage/shapes.js";
import { fails } from "../parts/frames.js";
import { CLAUSES, cards, count, describeCounts } from "../parts/meetings/cards.js";
import { crowd, KINDS, pack, pairOf, stateOf } from "../parts/meetings/crowd.js";
import { paintPebble, pebble } from "../parts/pebble.js";

export { overlays } from "../parts/frames.js";
export { hint } from "../parts/meetings/cards.js";

/** @type {Species} */
const OBJECT = {
  gain: 1,
  aspect: 1,
  largest: 60,
  paint: (pen, thing) => paintPebble(pen, { ...thing, w: thing.w * 0.9 }),
};

/** Drawn in a square from −1 to 1, and stretched. */
const SACK = new Path2D(
  "M-.16 -.7C-.6 -.62 -.98 -.5 -1 .35C-1.01 .85 -.95 1 -.7 1H.7C.95 1 1.01 .85 1 .35" +
    "C.98 -.5 .6 -.62 .16 -.7L.3 -.98Q.15 -.88 .1 -1Q0 -.88 -.1 -1Q-.15 -.88 -.3 -.98Z",
);

const sack = kind((pen, /** @type {{w: number, h: number} & Placed} */ { x, y, w, h }) => {
  const outline = new Path2D();
  outline.addPath(SACK, { a: w / 2, d: h / 2, e: x, f: y });
  pen.paint(
    { fill: { from: "wood", to: "card", share: 0.45 }, stroke: "wood-edge", thick: 3 },
    outline,
  );
  const cord = Math.max(4, h / 36);
  pen.box(x, y - h * 0.35, w * 0.2, cord, { fill: "red", radius: cord / 2 });
});

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, { width, height }) {
  if (view.thumbnail) return thumbnail(view, { width, height });
  const narrow = width < 600;
  const [margin, foot] = narrow ? [8, 106] : [24, 70];
  const side = narrow ? 0 : 200;
  const top = narrow ? 26 : 44;
  const h = Math.max(40, height - top - foot);
  const w = Math.min(width - 2 * margin - side, h * 1.7);
  const left = (width - side - w) / 2;
  const { counts } = stateOf(view);
  /** @type {number[]} */
  const start = view.run.constants.start;
  const capacity = Math.max(...start.map((n) => n + 1), ...counts);
  const areas = [0, 1, 2].map((one) => ({
    left: left + w * (0.075 + 0.29 * one),
    top: top + h * 0.37,
    width: w * 0.27,
    height: h * 0.57,
  }));
  const pens = areas.map((area) => pack(area, capacity, OBJECT));
  const spot = { x: left + w / 2, y: top - 4, w: narrow ? 32 : 48 };
  const tall = Math.min(228, height - 100);
  const rules = narrow
    ? { left: margin, top: height - 50, width: width - 2 * margin, height: 46 }
    : { left: left + w + 28, top: height - 12 - tall, width: side - 32, height: tall };
  const total = {
    x: narrow ? margin + 4 : rules.left,
    y: narrow ? 16 : rules.top - 64,
  };
  return [
    sack("sack", { x: left + w / 2, y: top + h / 2, w, h, heavy: true }),
    counts.map((n, one) => {
      const side = pens[one].w + 3;
      const ring = { w: side, h: side, radius: side / 3, fill: "lit", stroke: "amber", thick: 1.5 };
      return (
        n % 2 === 1 && box(`odd ${one} ${n}`, { ...pens[one].slot(n - 1), ...ring, late: true })
      );
    }),
    crowd(view, { pens, spot, species: OBJECT }),
    areas.map((area, one) => parity(view, one, area, top + h, narrow)),
    cards(view, rules, OBJECT.gain),
    text("total label", {
      ...total,
      text: "In the bag",
      size: narrow ? 13 : 15,
      color: "muted",
      align: "left",
    }),
    text("total", {
      x: total.x,
      y: total.y + (narrow ? 21 : 29),
      text: `${counts[0] + counts[1] + counts[2]}`,
      size: narrow ? 22 : 30,
      weight: 700,
      color: "violet",
      align: "left",
      checks: ["decreases", "single"],
      late: true,
    }),
  ];
}

/** @type {(view: View, one: number, area: Area, floor: number, narrow: boolean) => Layout} */
function parity(view, one, { left, width }, floor, narrow) {
  const x = left + width / 2;
  const word = stateOf(view).counts[one] % 2 ? "odd" : "even";
  const differs = !view.conceal && view.frame.state.survivor === one;
  const tone = fails(view.frame, "uneven") ? "berry" : differs ? "amber" : "muted";
  const [first, second] = narrow ? [16, 39] : [24, 54];
  return [
    count(view, one, { x, y: floor + first, size: narrow ? 15 : 20, room: width * 1.07 }),
    tag(`parity ${one}`, {
      x,
      y: floor + second,
      text: differs ? `★ ${word}${narrow || width < 110 ? "" : ": differs"}` : word,
      size: narrow ? 12 : 14,
      tone,
      checks: [...CLAUSES[one], "uneven"],
      late: true,
    }),
  ];
}

/** The bag, and beside it the last exchange. @type {(view: View, size: Size) => Layout} */
function thumbnail(view, { width, height }) {
  const [unit, y] = [height / 11, height / 2];
  const [inside, outside] = [width / 2 - 5.5 * unit, width / 2 + 6.5 * unit];
  const gainer = stateOf(view).gained ?? 2;
  const w = 2.3 * unit;
  const heap = [
    [-2, 3],
    [0, 0.6],
    [2, 3],
  ];
  const arc = route(
    { x: inside + 2.4 * unit, y: 2 * unit },
    { x: outside - 3.2 * unit, y: 2.2 * unit },
    { bow: unit },
  );
  const arrow = [4.7, 6.6].map((down) => ({ x: outside, y: down * unit }));
  return [
    sack("sack", { x: inside, y, w: 10 * unit, h: 9.8 * unit }),
    heap.map(([dx, dy], one) =>
      pebble(`in ${one}`, { x: inside + dx * unit, y: y + dy * unit, w, colour: KINDS[one] }),
    ),
    trail("out", arc, "edge", { thick: 2 }),
    pairOf(gainer).map((one, i) =>
      pebble(`out ${one}`, {
        x: outside + (i - 0.5) * w * 1.15,
        y: 2.8 * unit,
        w,
        colour: KINDS[one],
      }),
    ),
    line("becomes", { points: arrow, stroke: "ink", heads: "end" }),
    pebble("made", { x: outside, y: 8.4 * unit, w, colour: KINDS[gainer] }),
  ];
}

/** @param {View} view */
export const describe = (view) => `A bag that holds ${describeCounts(view, "objects")}`;
