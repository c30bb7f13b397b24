// The invariant on an array: a band for each quantifier's range, and a cross where one is false.
/** @import { Area, Layout, View } from "../../stage/types.js" */

import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { badge, box, text } from "../../stage/shapes.js";
import { rangesOver, spansOf, termOf } from "./frames.js";

const MOST_LANES = 3;

/**
 * Cells `h` high about `y`, from `first` up to `last`, with `bars` of room over them.
 * @typedef {object} Row
 * @property {string | number} name By which a check's region knows the array.
 * @property {number} first
 * @property {number} last
 * @property {number} type The size of its lettering.
 * @property {number} bars
 * @property {number} h
 * @property {number} y
 * @property {(index: number) => number} edgeOf
 * @property {Area} area
 * @property {number} [under] How far a band reaches below the cells, if not past their indices.
 */

/** Bands that overlap stand at different heights, the widest tallest. @type {(view: View, row: Row) => Layout} */
export function bands(view, { name, first, last, type, bars, h, y, edgeOf, area, under: reach }) {
  const spans = rangesOver(view.frame, name)
    .flatMap((check) =>
      spansOf(check).map((ends, part) => {
        const [from, to] = ends.map((n) => clamp(+n, first, last));
        return { check, id: `band ${check.name}${part ? ` ${part}` : ""}`, from, to, lane: 0 };
      }),
    )
    .sort((a, b) => a.to - a.from - (b.to - b.from));
  for (const [i, span] of spans.entries()) {
    const under = spans
      .slice(0, i)
      .filter(({ from, to }) => Math.max(from, span.from) < Math.min(to, span.to));
    span.lane = Math.max(0, ...under.map(({ lane }) => lane + 1));
  }
  const lanes = Math.min(MOST_LANES, 1 + Math.max(0, ...spans.map(({ lane }) => lane)));
  const pitch = Math.min(type * 2, (y - h / 2 - bars - area.top) / lanes);
  return spans.toReversed().map(({ check, id, from, to, lane }) => {
    const broken = check.holds === false;
    const tone = broken ? "berry" : check.tone;
    const top = y - h / 2 - bars - (Math.min(lane, lanes - 1) + 1) * pitch;
    const bottom = y + h / 2 + (reach ?? type * 1.8);
    const [x, w] = [edgeOf((from + to) / 2), edgeOf(to) - edgeOf(from)];
    const lettering = { size: Math.min(type, pitch * 0.7), weight: 700 };
    const brief = /^\(?∀/.test(check.formula) ? termOf(check.formula) : check.formula;
    const label = [check.words, brief, brief.replaceAll(new RegExp(`${name}\\[\\w+]`, "g"), "•")]
      .map((words) => words && (broken ? `✗ ${words}` : words))
      .find((words) => words && textWidth(words, lettering) * 0.75 < w - 6);
    return [
      box(id, {
        x,
        y: (top + bottom) / 2,
        w,
        h: bottom - top,
        radius: Math.min(10, w / 2),
        fill: tone === "ink" ? "sunk" : `${tone}-tint`,
        stroke: broken ? "berry" : undefined,
        checks: [check.name],
      }),
      lane < lanes &&
        text(`${id} label`, {
          ...lettering,
          text: label ?? "",
          x,
          y: top + pitch / 2,
          fit: Math.max(1, w - 6),
          color: tone,
        }),
    ];
  });
}

/** A cross on each element that makes a clause false. @type {(view: View, row: Row) => Layout} */
export const witnesses = (view, { name, first, last, h, y, edgeOf }) =>
  rangesOver(view.frame, name)
    .filter(({ holds, region }) => holds === false && region.witness >= first)
    .filter(({ region }) => region.witness < last)
    .map((check) =>
      badge(`witness ${check.name}`, {
        x: edgeOf(Number(check.region.witness) + 0.9),
        y: y - h / 2,
        w: 18,
        h: 18,
        holds: false,
        late: true,
        checks: [check.name],
      }),
    );
