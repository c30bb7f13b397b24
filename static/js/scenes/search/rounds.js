// Under the plot, the interval as it was at each of the last few iterations.
/** @import { Layout, View } from "../../stage/types.js" */
/** @import { Plot } from "./plot.js" */

import { signed } from "../../lib/numbers.js";
import { textWidth } from "../../stage/pen.js";
import { badge, box, line, text } from "../../stage/shapes.js";
import { latest } from "../parts/frames.js";
import { integerOf } from "../parts/markers.js";
import { endsOf, stateOf } from "./plot.js";

/** Each row has the probe that led to it, and the part that was given up. @param {View} view */
function rowsOf(view) {
  const [M, N] = ["M", "N"].map((name) => integerOf(view.frame, name));
  const rounds = latest(view, "iterations").map((frame) => {
    const [i, j, k] = endsOf(frame);
    const { iterations, failures } = frame.counters;
    return { i, j, k, height: stateOf(frame).heights.k, round: Number(iterations), failures };
  });
  const failures = rounds[0]?.failures ?? view.frame.counters.failures;
  const start = { i: M, j: N, k: null, height: undefined, round: 0, failures: "0" };
  const all = (rounds[0]?.round ?? 1) === 1 ? [start, ...rounds] : rounds;
  return all.map((row, n) => ({
    ...row,
    before: all[n - 1],
    failed: row.failures !== (all[n - 1]?.failures ?? failures),
  }));
}

/** @type {(view: View, at: Plot) => Layout} */
export function rounds(view, at) {
  const { floor, width, type, rows, rowPitch, xOf } = at;
  if (!rows) return null;
  const h = rowPitch * 0.62;
  /** @type {(from: bigint, to: bigint) => {x: number, w: number}} */
  const span = (from, to) => ({
    x: (xOf(from) + xOf(to)) / 2,
    w: Math.max(3, Math.abs(xOf(to) - xOf(from))),
  });
  const shown = rowsOf(view).slice(-rows);
  return [
    line("divide", {
      points: [0, width].map((x) => ({ x, y: floor + 2 })),
      stroke: "rule",
      thick: 1,
    }),
    shown.map(({ i, j, k, height, round, before, failed }, n) => {
      if (i === null || j === null) return null;
      const y = floor + type * 0.6 + (n + 0.5) * rowPitch;
      const tone = failed ? "berry" : "amber";
      const bar = { y, h, radius: 5, thick: 1.2 };
      const was = before && before.i !== null && before.j !== null && span(before.i, before.j);
      const probe =
        height === undefined || k === null
          ? ""
          : `f(${k > 999_999n ? "k" : k}) ${Math.abs(height) < 1e7 ? "=" : "≈"} ${signed(height)}`;
      const words = {
        text: round ? probe : "from M to N",
        size: type - 2,
        mono: round > 0,
        color: failed ? "berry" : "muted",
      };
      return [
        round > 0 && badge(`kept ${round}`, { x: type * 1.1, y, w: h + 2, holds: !failed }),
        was && box(`before ${round}`, { ...bar, ...was, stroke: "edge", dash: "dashed" }),
        box(`interval ${round}`, { ...bar, ...span(i, j), fill: `${tone}-tint`, stroke: tone }),
        k !== null &&
          box(`probe ${round}`, { x: xOf(k), y, w: h * 0.6, h: h * 0.6, radius: h, fill: "ink" }),
        text(`why ${round}`, {
          ...words,
          y,
          x: roomFor(textWidth(words.text, words), span(i, j), was || null, at),
        }),
      ];
    }),
  ];
}

/**
 * Where words go: beside all that the row shows, or in the part given up, or in its bar.
 * @param {number} width
 * @param {{x: number, w: number}} bar
 * @param {{x: number, w: number} | null} was
 * @param {Plot} at
 */
function roomFor(width, bar, was, { left, right }) {
  const { x, w } = was ?? bar;
  const reach = w / 2 + width / 2 + 10;
  if (x + reach + width / 2 < right) return x + reach;
  if (x - reach - width / 2 > left) return x - reach;
  return w - bar.w > width + 16 ? x + Math.sign(x - bar.x) * (bar.w / 2) : bar.x;
}
