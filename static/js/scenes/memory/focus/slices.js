// A recursion as slices under the cells that they cover, a row for each depth. Solid is a waiting
// caller, dashed is not yet called, and a finished slice keeps its values. The current one is tall.
/** @import { Area, Layout, View } from "../../../stage/types.js" */
/** @import { Block, Memory, Slice } from "../wire.js" */
/** @import { Columns, Drawing, Rectangle } from "../types.js" */
/** @import { Named } from "./sides.js" */
import { clamp } from "../../../stage/geometry.js";
import { textWidth } from "../../../stage/pen.js";
import { box, tag, text } from "../../../stage/shapes.js";
import { bands, witnesses } from "../../parts/bands.js";
import { cellsOf, joined } from "../cells.js";
import { markerTags } from "../row.js";
import { barsOf, cellRow, markersOn, NUMBERED, nameBeside, tonesOn } from "./array.js";
import { openAt, sidesOf } from "./sides.js";

const [THINNEST, THICKEST] = [5, 38];

/** What all the rows share. `type` is the size of their lettering. @typedef {{whole: Block, columns: Columns, type: number, view: View}} Setting */

/** `drawn` has the other arrays that found a place, and `marked` those of them that show their markers. @type {(whole: Block, columns: Columns, area: Area, type: number, view: View) => Drawing & {drawn: Block[], marked: Block[]}} */
export function slices(whole, columns, area, type, view) {
  const /** @type {Memory} */ memory = view.frame.state.$;
  const all = memory.focus?.slices ?? [];
  if (!all.length) return { ...joined([]), drawn: [], marked: [] };
  const now = Number(view.frame.step);
  const open = openAt(all, view.frame);
  const current = view.thumbnail ? undefined : open.at(-1);
  const setting = { whole, columns, type, view };
  const deepest = Math.max(...all.map(({ depth }) => depth));
  const rowOf = rowsFor(area, deepest, current?.depth ?? 0, view.thumbnail ? 0 : type);
  const { work, placed } = sidesOf(memory, whole, current, now);

  const parts = all.map((slice) => {
    const row = rowOf(slice.depth);
    // Where a slice will be can be the answer to a question.
    if (!row || (view.conceal && slice.step > now)) return joined([]);
    const place = (/** @type {number} */ h) => rectangleOf(slice, columns, row.top, h);
    if (slice === current) return working(slice, work, place(row.full), setting);
    const side = placed.get(slice);
    if (side) return named(slice, side, place(row.h), setting);
    const state = open.includes(slice) ? waiting : slice.step > now ? coming : finished;
    return joined(
      [],
      slice.stop > slice.start &&
        state(slice, place(current && slice.step < now ? row.h : row.full), setting),
    );
  });
  const marked = [...placed.values()].map(({ block }) => block);
  return { ...joined(parts), marked, drawn: work ? [work.block, ...marked] : marked };
}

/**
 * The rows fill the same height whichever is tall. If they cannot all fit, those nearest it do.
 * @param {Area} area
 * @param {number} deepest
 * @param {number} tall The depth of the tall row. The one below it has room for markers.
 * @param {number} type Or 0, for rows that are all alike.
 */
function rowsFor({ top, height }, deepest, tall, type) {
  const unit = Math.min(type, height / 16);
  const [extra, above, grown, markers] = [4, 0.5, 0.9, 2.1].map((share) => share * unit);
  const room = height - extra - above - grown - markers;
  const count = Math.min(deepest + 1, Math.max(2, Math.floor(room / THINNEST)));
  const first = clamp(tall - (count >> 1), 0, deepest + 1 - count);
  const pitch = Math.min(THICKEST, room / count);
  const h = pitch - clamp(pitch * 0.14, 1, 5);
  const pushed = [0, extra + above, extra + above + grown + markers];
  return (/** @type {number} */ depth) =>
    depth >= first &&
    depth < first + count && {
      top: top + (depth - first) * pitch + pushed[clamp(depth - tall, 0, 2)],
      h: depth === tall + 1 ? h + grown : h,
      full: h + ([extra, grown][depth - tall] ?? 0),
    };
}

/** An empty slice is a sliver between two cells. @type {(slice: Slice, columns: Columns, top: number, h: number) => Rectangle} */
const rectangleOf = ({ start, stop }, { count, pitch, edgeOf }, top, h) => ({
  x: edgeOf(clamp((start + stop) / 2, 0, count)),
  y: top + h / 2,
  w: Math.max(Math.min(8, pitch), (stop - start) * pitch - clamp(pitch * 0.08, 1, 5)),
  h,
});

/** @type {(slice: Slice, at: Rectangle, paint: object) => Layout} */
const outline = ({ step }, at, paint) =>
  box(`slice ${step}`, { ...at, radius: Math.min(10, at.h / 3, at.w / 3), thick: 1.5, ...paint });

/** The call on the left and a note on the right, each if it fits. @type {(slice: Slice, note: string, at: Rectangle, type: number, strong?: boolean) => Layout} */
function heading({ step, label }, note, { x, y, w, h }, type, strong = false) {
  const size = Math.min(type, h * 0.7);
  const style = { y, size, color: strong ? "ink" : "muted", weight: strong ? 700 : 500 };
  const call = { ...style, mono: true };
  const words = [label, label.split("(")[0]].find((words) => textWidth(words, call) < w - 14);
  if (!words || size < 10) return null;
  const both = textWidth(words, call) + textWidth(note, style) < w - 32;
  return [
    text(`slice ${step} call`, { ...call, text: words, x: x - w / 2 + 8, align: "left" }),
    both && text(`slice ${step} note`, { ...style, text: note, x: x + w / 2 - 8, align: "right" }),
  ];
}

/** @typedef {(slice: Slice, at: Rectangle, setting: Setting) => Layout} Look */

/** @type {Look} */
function waiting(slice, at, { type, view }) {
  const line = view.frame.stack.find(({ step }) => Number(step) === slice.step)?.line;
  return [
    outline(slice, at, { fill: "card", stroke: "edge" }),
    heading(slice, line ? `waits at line ${line}` : "", at, type),
  ];
}

/** @type {Look} */
const coming = (slice, at, { type, view }) => [
  outline(slice, at, { stroke: "edge", dash: "dashed", thick: 1, alpha: 0.7 }),
  !view.thumbnail &&
    at.h > type * 4 &&
    heading(slice, "comes later", { ...at, y: at.y - at.h / 2 + type, h: type * 2 }, type),
];

/** @type {Look} */
function finished(slice, at, setting) {
  const { step, result, values = [] } = slice;
  const size = Math.min(setting.type * 1.15, at.h * 0.72);
  const gives = { text: `→ ${result}`, x: at.x, y: at.y, size, fit: at.w - 4, color: "teal" };
  return [
    outline(slice, at, { fill: "teal-tint" }),
    result
      ? size >= 9 && text(`slice ${step} result`, gives)
      : elements(slice, values, at, setting, "teal"),
  ];
}

/** Bare values, as numbers or as bars. @type {(slice: Slice, values: string[], at: Rectangle, setting: Setting, color: string) => Layout} */
function elements({ step, start, stop }, values, { y, h }, { whole, columns, type, view }, color) {
  // A flawed call may give back more or fewer values than it was given.
  const pitch = (columns.pitch * (stop - start)) / Math.max(1, values.length, stop - start);
  const edgeOf = (/** @type {number} */ column) => columns.edgeOf(start) + column * pitch;
  const size = Math.min(Math.max(type * 1.15, h * 0.36), h * 0.72);
  if (pitch < NUMBERED || size < 9 || view.thumbnail) {
    const cells = values.map((text, index) => ({ text, index }));
    const place = {
      bottom: y + h / 2 - 2,
      height: h - 4,
      scale: cellsOf(whole),
      toneOf: () => color,
    };
    return h > 12 && barsOf(`slice ${step} bar`, cells, { ...columns, pitch, edgeOf }, place);
  }
  const lettering = { y, size, color, weight: 600, fit: pitch - 6 };
  return values.map((value, i) =>
    text(`slice ${step} value ${i}`, { ...lettering, text: value, x: edgeOf(i + 0.5) }),
  );
}

/**
 * Some cells of another array in a slice's columns, as numbers or as bars.
 * @param {Slice} slice
 * @param {Named} side
 * @param {{y: number, h: number}} at
 * @param {Setting} setting
 * @returns {Drawing}
 */
function contents({ start, stop }, { block, first }, { y, h }, { whole, columns, view }) {
  const cells = cellsOf(block).slice(first, first + stop - start);
  const own = {
    ...columns,
    edgeOf: (/** @type {number} */ column) => columns.edgeOf(start + column),
  };
  const toneOf = tonesOn(block, view);
  const inset = { ...own, pitch: columns.pitch - 4 };
  return columns.pitch >= NUMBERED && h >= 14
    ? cellRow(block, cells, inset, { y, h, toneOf })
    : joined(
        [],
        barsOf(`bar ${block.id}`, cells, own, {
          bottom: y + h / 2,
          height: h,
          scale: cellsOf(whole),
          toneOf,
        }),
      );
}

/** A slice that a variable now holds. @type {(slice: Slice, side: Named, at: Rectangle, setting: Setting) => Drawing} */
function named(slice, side, at, setting) {
  const ground = outline(slice, at, { fill: "teal-tint", stroke: "teal" });
  const { columns, type, view } = setting;
  const cells = contents(slice, side, { y: at.y, h: at.h - 6 }, setting);
  const centreOf = (/** @type {number} */ index) =>
    columns.edgeOf(Math.min(slice.start + index + 0.5, slice.stop - 0.1));
  const below = {
    y: at.y + at.h / 2 - 2,
    type: type * 0.9,
    left: 4,
    width: columns.edgeOf(columns.count),
    room: at.w * 1.4,
  };
  const markers = markerTags(markersOn(view, side.block), centreOf, below);
  const name = tag(`slice ${slice.step} name`, {
    text: side.name,
    x: at.x - at.w / 2 - 3,
    y: at.y - at.h / 2 - 1,
    align: "left",
    tone: "teal",
    solid: true,
    mono: true,
    size: type * 0.72,
  });
  return joined([{ ...joined([]), shapes: ground }, cells], markers, at.w > (name.w ?? 0) && name);
}

/** The current call, with the array that it is filling, or else its own elements. @type {(slice: Slice, work: Named | undefined, at: Rectangle, setting: Setting) => Drawing} */
function working(slice, work, at, setting) {
  const { whole, columns, type, view } = setting;
  const [top, bottom] = [at.y - at.h / 2, at.y + at.h / 2];
  const head = {
    ...at,
    y: top + Math.min(type * 0.9, at.h * 0.17),
    h: Math.min(type * 1.8, at.h * 0.34),
  };
  const call = view.frame.stack.at(-1);
  const inner = call && Number(call.step) !== slice.step;
  const note = inner ? `now in ${call.name}` : `now at line ${view.frame.line}`;
  const lane = at.h - head.h > type * 3 ? type * 1.3 : 0;
  const h = Math.min(type * 2.3, at.h - head.h - lane - 7);
  const y = bottom - 4 - h / 2;
  const radius = Math.min(10, at.h / 3, at.w / 3);
  const card = [
    outline(slice, at, { fill: "card" }),
    box("current heading", { ...head, radius, fill: "lit" }),
    heading(slice, note, head, type, true),
  ];
  const edge = box("current edge", { ...at, radius, stroke: "ink", thick: 2.5 });
  if (!work) {
    const values = cellsOf(whole)
      .slice(slice.start, slice.stop)
      .map(({ text }) => text ?? "?");
    const body = { ...at, y: (top + head.h + bottom) / 2, h: at.h - head.h };
    return joined([], card, elements(slice, values, body, setting, "violet"), edge);
  }
  const [first, last] = [work.first, work.first + slice.stop - slice.start];
  const edgeOf = (/** @type {number} */ index) => columns.edgeOf(slice.start + index - first);
  const area = { left: 0, top: y - h / 2 - lane, width: 0, height: 0 };
  const row = { name: work.block.id, first, last, type, bars: 0, h, y, edgeOf, area, under: 3 };
  const empty = Array.from({ length: Math.max(0, last - work.block.length) }, (_, i) => {
    const place = { x: edgeOf(last - i - 0.5), y, w: columns.pitch * 0.84, h, radius: h / 5 };
    return (
      columns.pitch >= NUMBERED &&
      box(`empty ${last - i}`, { ...place, stroke: "edge", dash: "dashed", thick: 1 })
    );
  });
  return joined(
    [
      { ...joined([]), shapes: [card, lane > 0 && bands(view, row), empty, edge] },
      contents(slice, work, { y, h }, setting),
    ],
    nameBeside("work name", work.name, at.x - at.w / 2, y, type * 1.1),
    witnesses(view, row),
  );
}
