// The invariant, drawn on the row: a band for each quantifier's range, and a marker for each variable.
/** @import { Layout, View } from "../../stage/types.js" */
/** @import { Outline, Verdict } from "../../wire.js" */
/** @import { Row } from "./row.js" */

import { signed } from "../../lib/numbers.js";
import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { badge, box, line, tag, text } from "../../stage/shapes.js";
import { rangesOver, termOf } from "../parts/frames.js";
import { apart, integerOf } from "../parts/markers.js";
import { stateOf } from "./row.js";

const MOST_MARKERS = 4;

/** @type {(view: View) => Verdict[]} */
const clausesOf = ({ frame }) => frame.checks.filter(({ role }) => role === "invariant");

/** Each clause that ranges over the row, and the part that it covers. @param {View} view */
export function bandsOf(view) {
  const count = stateOf(view).row.length;
  return rangesOver(view.frame, "row")
    .filter(({ role }) => role === "invariant")
    .map((check) => {
      const [from, to] = [check.region.from, check.region.to].map((n) => clamp(+n, 0, count));
      const colour = check.formula.match(/^\(?∀.*: (red|white|blue)\.\w+\)?$/)?.[1];
      return { check, from, to, label: colour ? `all ${colour}` : termOf(check.formula) };
    });
}

/** The runs of buckets of which the invariant says nothing. @param {View} view */
export function gapsOf(view) {
  const end = stateOf(view).row.length;
  const gaps = [];
  let reached = 0;
  const bands = bandsOf(view).filter(({ from, to }) => from < to);
  for (const { from, to } of [...bands.sort((a, b) => a.from - b.from), { from: end, to: end }]) {
    if (reached < from) gaps.push({ from: reached, to: from });
    reached = Math.max(reached, to);
  }
  return gaps;
}

/** The clauses with no range, which speak of the markers. @param {View} view */
const orderings = (view) => clausesOf(view).filter(({ region }) => region?.from === undefined);

/** @type {(view: View, at: Row) => Layout} */
export function bands(view, at) {
  const top = at.rim - (view.thumbnail ? 4 : at.type * 0.8);
  const bottom = at.floor + (view.thumbnail ? 4 : at.type * 3.4);
  /** @type {(id: string, part: {from: number, to: number}, look: {tone: string, labels: string[], checks: string[], broken?: boolean}) => Layout} */
  function band(id, { from, to }, { tone, labels, checks, broken }) {
    const w = Math.max(0, (to - from) * at.pitch - 1);
    const place = { x: at.edgeOf((from + to) / 2), y: (top + bottom) / 2, w, h: bottom - top };
    const type = { size: at.type + 1, weight: 700 };
    const label = labels.find((words) => textWidth(words, type) < w - 4);
    const fill = broken ? "berry-tint" : tone === "ink" ? "sunk" : `${tone}-tint`;
    const stroke = broken ? "berry" : undefined;
    return [
      box(id, { ...place, radius: Math.min(10, w / 2), fill, stroke, checks }),
      !view.thumbnail &&
        text(`${id} label`, {
          ...type,
          x: place.x,
          y: at.floor + at.type * 2.4,
          text: label ?? "",
          color: broken ? "berry" : tone,
        }),
    ];
  }
  const gaps = gapsOf(view);
  // An empty gap stays in the picture, so that the last bucket is seen to leave it.
  const seam = bandsOf(view).at(-1)?.from ?? 0;
  return [
    (gaps.length ? gaps : [{ from: seam, to: seam }]).map((gap, i) =>
      band(`gap ${i}`, gap, {
        tone: "amber",
        labels: ["not yet sorted", "mixed", "?"],
        checks: ["measure"],
      }),
    ),
    bandsOf(view).map(({ check, label, ...part }) => {
      const broken = check.holds === false;
      const labels = broken ? [`not ${label}`, "✗"] : [label, label.replace("all ", "")];
      // A clause of the postcondition that has the same range is pictured by the same band.
      const twins = view.frame.checks.filter(
        ({ role, region, tone }) =>
          role === "postcondition" &&
          tone === check.tone &&
          region?.from === part.from &&
          region.to === part.to,
      );
      const checks = [check, ...twins].map(({ name }) => name);
      return band(`band ${check.name}`, part, { tone: check.tone, labels, broken, checks });
    }),
  ];
}

/** A cross on each pebble that makes a clause false. @type {(view: View, at: Row) => Layout} */
export const witnesses = (view, at) =>
  view.frame.checks
    .filter(({ holds, region }) => holds === false && region?.witness !== undefined)
    .map(({ name, region }) => {
      const w = clamp(at.pitch * 0.45, 16, 26);
      const place = { x: at.xOf(Number(region.witness)), y: at.rim, w, h: w };
      return badge(`witness ${name}`, { ...place, holds: false, late: true, checks: [name] });
    });

/** The variables that index the row, from left to right. @param {View} view */
export function markersOf({ frame, run }) {
  /** @type {Outline} */
  const { markers } = run.constants.program;
  return Object.keys(frame.state)
    .filter((name) => name !== "N" && markers.row?.includes(name))
    .flatMap((name) => {
      const value = integerOf(frame, name);
      return value === null ? [] : [{ name, value }];
    })
    .slice(0, MOST_MARKERS)
    .sort((a, b) => Number(a.value - b.value));
}

/** @type {(view: View, at: Row) => Layout} */
export function markers(view, at) {
  const y = at.floor + at.type * 4.8;
  const checks = orderings(view).map(({ name }) => name);
  const tone = orderings(view).some(({ holds }) => holds === false) ? "berry" : "amber";
  const look = { y, tone, solid: true, mono: true, size: at.type, checks };
  const tags = markersOf(view).map(({ name, value }) =>
    tag(`marker ${name}`, {
      ...look,
      x: at.edgeOf(Number(value)),
      text: `${name} = ${signed(value)}`,
    }),
  );
  const widths = tags.map(({ x, w = 0 }) => ({ x, w }));
  const spread = apart(widths, 4, at.width - 4).map((x, i) => ({ ...tags[i], x }));
  const posts = tags.map(({ id, x }, i) =>
    line(`${id} post`, {
      points: [
        { x, y: at.rim - at.type * 1.2 },
        { x, y: y - at.type * 1.5 },
        {
          x: clamp(x, spread[i].x - widths[i].w / 4, spread[i].x + widths[i].w / 4),
          y: y - at.type * 0.6,
        },
      ],
      stroke: tone,
      thick: at.type / 6,
    }),
  );
  return [posts, spread, span(view, at, spread, y)];
}

/**
 * The measure, between the two markers whose distance it is.
 * @param {View} view
 * @param {Row} at
 * @param {{id: string, x: number, w?: number}[]} tags
 * @param {number} y
 * @returns {Layout}
 */
function span({ frame: { measure } }, at, tags, y) {
  const names = measure?.formula.match(/^(\w+) ?− ?(\w+)$/)?.slice(1) ?? [];
  const [high, low] = names.map((name) => tags.find(({ id }) => id === `marker ${name}`));
  if (!measure || !high || !low) return null;
  const [left, right] = [low.x + (low.w ?? 0) / 2 + 8, high.x - (high.w ?? 0) / 2 - 8];
  const words = text("measure", {
    text: `${measure.formula} = ${signed(measure.value)}`,
    x: (left + right) / 2,
    y,
    size: at.type,
    mono: true,
    weight: 700,
    color: "violet",
    checks: ["measure"],
  });
  const half = (words.w ?? 0) / 2 + 8;
  const room = (right - left) / 2 - half;
  /** @type {(id: string, from: number, to: number) => Layout} */
  const arrow = (id, from, to) =>
    line(id, { points: [from, to].map((x) => ({ x, y })), stroke: "violet", heads: "end" });
  return [
    room > -8 && words,
    room > 14 && [arrow("to low", words.x - half, left), arrow("to high", words.x + half, right)],
  ];
}
