// The chameleons, in threes on their branches, and a dial on which their remainders turn together.
/** @import { Area, Layout, Point, Size, View } from "../../stage/types.js" */

import { box, line, tag, text } from "../../stage/shapes.js";
import { endsBroken, fails } from "../parts/frames.js";
import { CLAUSES, cards, count, describeCounts } from "../parts/meetings/cards.js";
import { crowd, KINDS, pack, stateOf } from "../parts/meetings/crowd.js";
import { pebble } from "../parts/pebble.js";
import { CHAMELEON, FEET } from "./chameleon.js";

export { overlays } from "../parts/frames.js";
export { hint } from "../parts/meetings/cards.js";

const TINTS = ["red-tint", "blue-tint", "sunk"];
/** The checks on the two kinds that are to vanish. @type {Record<string, string[]>} */
const VANISHING = { x: ["behind"], y: ["decreases", "behind"] };

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, { width, height }) {
  if (view.thumbnail) return thumbnail(view, { width, height });
  const narrow = width < 600;
  const margin = narrow ? 6 : 16;
  const side = narrow ? 104 : 224;
  const across = width - side - 2 * margin;
  const pitch = (height - 2 * margin - (narrow ? 48 : -8)) / 3;
  const { counts, letters } = stateOf(view);
  const head = narrow ? 24 : 32;
  const trays = [0, 1, 2].map((one) => ({
    left: margin,
    top: margin + one * pitch,
    width: across,
    height: pitch - (narrow ? 4 : 8),
  }));
  const all = counts[0] + counts[1] + counts[2];
  const pens = trays.map(({ left, top, width, height }) => {
    const area = { left: left + 8, top: top + head, width: width - 16, height: height - head - 3 };
    return pack(area, all, CHAMELEON);
  });
  const spot = { x: margin + across / 2, y: margin + pitch * 1.5, w: Math.min(104, across / 4) };
  const middle = width - margin - side / 2 + margin / 2;
  const radius = narrow ? 30 : Math.min(58, height / 7);
  const rules = narrow
    ? { left: margin, top: height - 52, width: width - 2 * margin, height: 46 }
    : { left: middle - 96, top: height * 0.56, width: 192, height: height * 0.44 - margin + 4 };
  return [
    trays.map((tray, one) => [
      trayOf(view, one, tray, pens[one], narrow),
      count(view, one, {
        x: tray.left + (narrow ? 62 : 80),
        y: tray.top + head * 0.58,
        size: narrow ? 14 : 19,
        room: narrow ? 116 : 150,
        checks: VANISHING[letters[one]],
      }),
    ]),
    crowd(view, { pens, spot, species: CHAMELEON }),
    dial(view, { x: middle, y: narrow ? pitch * 1.4 : radius + 66 }, radius),
    cards(view, rules, CHAMELEON.gain),
  ];
}

/**
 * One kind's tray: its branches, and a mark on those that are left over from the threes.
 * @type {(view: View, one: number, tray: Area, pen: ReturnType<typeof pack>, narrow: boolean) => Layout}
 */
function trayOf(view, one, { left, top, width, height }, { slot, w, perRow }, narrow) {
  const n = stateOf(view).counts[one];
  const over = n % 3;
  const rise = w * CHAMELEON.aspect;
  const [first, last] = [slot(n - over), slot(n - 1)];
  const sum = narrow ? `${over} over` : `${Math.floor(n / 3)} × 3, and ${over} over`;
  const tray = { x: left + width / 2, y: top + height / 2, w: width, h: height, radius: 12 };
  const mark = { fill: "lit", stroke: "amber", thick: 1.5, radius: rise / 3, late: true };
  const type = /** @type {const} */ ({ size: narrow ? 13 : 15, color: "muted", align: "right" });
  return [
    box(`tray ${one}`, { ...tray, fill: TINTS[one] }),
    over > 0 &&
      box(`over ${one} ${n}`, {
        ...mark,
        x: (first.x + last.x) / 2,
        y: first.y,
        w: over * w + 3,
        h: rise,
      }),
    w >= 24 &&
      Array.from({ length: Math.ceil(n / perRow) || 1 }, (_, row) =>
        branch(`branch ${one} ${row}`, left + 6, left + width - 6, slot(0).y - row * rise, w),
      ),
    text(`sum ${one}`, {
      ...type,
      text: sum,
      x: left + width - 12,
      y: top + (narrow ? 14 : 18),
      late: true,
    }),
  ];
}

/** Under chameleons `w` wide, whose middles are at `y`. @type {(id: string, from: number, to: number, y: number, w: number) => Layout} */
function branch(id, from, to, y, w) {
  const thick = w / 16;
  const points = [from, to].map((x) => ({ x, y: y + FEET * w + thick / 2 }));
  return line(id, { points, stroke: "wood-edge", thick, alpha: 0.7 });
}

/** Remainders fall at each meeting, so they are set out for the marks to go clockwise. */
function dial(
  /** @type {View} */ view,
  /** @type {Point} */ { x, y },
  /** @type {number} */ radius,
) {
  const { counts, solvable } = stateOf(view);
  const small = radius < 40;
  /** @type {(remainder: number, reach: number) => Point} */
  const station = (remainder, reach) => ({
    x: x - reach * Math.sin((remainder * 2 * Math.PI) / 3),
    y: y - reach * Math.cos((remainder * 2 * Math.PI) / 3),
  });
  const w = small ? 17 : 28;
  const face = { x, y, w: 2 * radius, h: 2 * radius, radius, fill: "card", thick: 2 };
  const words = ["all agree", "two agree", "none agree"][
    new Set(counts.map((n) => n % 3)).size - 1
  ];
  const tone = !solvable ? "berry" : endsBroken(view.frame) ? "ink" : "teal";
  const size = small ? 13 : 15;
  return [
    text("dial title", {
      x,
      y: y - radius - w - 6,
      text: small ? "mod 3" : "Remainders, mod 3",
      size,
      color: "muted",
    }),
    box("dial", {
      ...face,
      stroke: fails(view.frame, "agree") ? "berry" : "edge",
      checks: ["agree"],
    }),
    [0, 1, 2].map((remainder) =>
      text(`station ${remainder}`, {
        ...station(remainder, radius * 0.48),
        text: `${remainder}`,
        size: small ? 13 : 19,
        weight: 700,
      }),
    ),
    counts.map((n, one) => {
      const together = [0, 1, 2].filter((other) => counts[other] % 3 === n % 3);
      const aside = (together.indexOf(one) - (together.length - 1) / 2) * (w / radius) * 0.48;
      const place = { ...station((n % 3) - aside, radius), w, h: w, travel: { bow: radius / 2 } };
      return pebble(`mark ${one}`, { ...place, colour: KINDS[one], checks: CLAUSES[one] });
    }),
    !view.conceal &&
      tag("verdict", {
        x,
        y: y + radius + 22,
        text: `${solvable ? "✓" : "✗"} ${words}`,
        size: small ? 11 : 14,
        tone,
        checks: ["agree"],
      }),
  ];
}

/** One of each, side by side. @type {(view: View, size: Size) => Layout} */
function thumbnail(view, { width, height }) {
  const w = Math.min(width / 3.3, height / CHAMELEON.aspect);
  const pens = [0, 1, 2].map((one) => {
    const area = {
      left: width / 2 + (one - 1.5) * w,
      top: height / 2 - w / 3,
      width: w,
      height: w * 0.66,
    };
    return pack(area, Math.max(...stateOf(view).counts), { ...CHAMELEON, gain: 0 });
  });
  return [
    branch("branch", width / 2 - 1.55 * w, width / 2 + 1.55 * w, pens[0].slot(0).y, pens[0].w),
    crowd(view, { pens, spot: { x: width / 2, y: height / 2, w }, species: CHAMELEON }),
  ];
}

/** @param {View} view */
export function describe(view) {
  const remainders = stateOf(view).counts.map((n) => n % 3);
  return `Modulo 3 the counts are ${remainders.join(", ")}: ${describeCounts(view, "chameleons")}`;
}
