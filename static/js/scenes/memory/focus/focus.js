// A program whose data is one array: that array across the whole stage, and under it the slices of
// a recursion. The variables that are not markers stand in one line above.
/** @import { Area, Layout, Size, View } from "../../../stage/types.js" */
/** @import { Block, Cell, Memory } from "../wire.js" */
/** @import { Columns, Drawing } from "../types.js" */
import { grouped } from "../../../lib/numbers.js";
import { clamp } from "../../../stage/geometry.js";
import { textWidth } from "../../../stage/pen.js";
import { box, text } from "../../../stage/shapes.js";
import { reading } from "../../parts/headline.js";
import { cellsOf, isPointer, joined, shortened, values } from "../cells.js";
import { markersOn, wholeArray } from "./array.js";
import { slices } from "./slices.js";

const NARROW = 560;
const WIDEST_CELL = 112;
/** The share of the height that a recursion's rows take. */
const ROWS = 0.57;

/** @param {Block} block */
const isNumeric = (block) =>
  block.shape === "array" &&
  cellsOf(block).length === block.length &&
  cellsOf(block).every((cell) => !isPointer(cell) && Number.isFinite(Number(cell.text ?? 0)));

/** The array that has the stage, if nothing at this step needs the general picture. @param {Memory} memory */
export function focusedIn({ focus, blocks = [], fault }) {
  const block = blocks.find(({ id }) => id === focus?.block);
  const alone = blocks.length === 1 || focus?.slices?.length;
  const plain = blocks.every((each) => isNumeric(each) && !each.leaked);
  return block?.length && !block.gone && alone && plain && !fault ? block : null;
}

/** @type {(block: Block, view: View, size: Size) => Layout} */
export function focused(block, view, { width, height }) {
  const /** @type {Memory} */ memory = view.frame.state.$;
  const parts = memory.focus?.slices ?? [];
  const type = clamp(Math.min(height / (parts.length ? 33 : 25), width / 30), 11, 20);
  const heading = view.thumbnail ? 4 : Math.max(30, type * 2.7);
  const area = { left: 0, top: heading, width, height: height - heading - 8 };
  const columns = columnsFor(block, memory, width, view.thumbnail || width < NARROW ? 8 : 46);
  const lower = parts.length ? area.height * (view.thumbnail ? 0.45 : ROWS) : 0;
  const upper = { ...area, height: area.height - lower };
  const rows = { ...area, top: area.top + upper.height, height: lower };
  const recursion = slices(block, columns, rows, type, view);
  const line = { left: width < NARROW ? 8 : 18, top: 6, width: width - 32, height: heading - 10 };
  const { shapes, slots } = joined([
    wholeArray(block, columns, upper, type, view),
    recursion,
    ...(view.thumbnail ? [] : [topLine(block, recursion, line, view)]),
  ]);
  return [shapes, values(slots, [], view.conceal ? {} : memory)];
}

/** A C array is often far longer than the part in use. @type {(block: Block, memory: Memory, width: number, margin: number) => Columns} */
function columnsFor(block, { focus, markers = [] }, width, margin) {
  const used = Math.max(
    focus?.slices?.[0]?.stop ?? 0,
    cellsOf(block).findLastIndex(({ text }) => text) + 1,
    ...markers.filter((marker) => marker.block === block.id).map(({ index }) => index),
  );
  const count = block.length > 24 ? Math.min(block.length, Math.max(12, used)) : block.length;
  const pitch = Math.min(WIDEST_CELL, (width - margin - Math.min(margin, 28)) / count);
  const left = Math.max(margin, (width - count * pitch) / 2);
  return { count, pitch, edgeOf: (index) => left + index * pitch };
}

/** The newest call's variables, the globals that it does not hide, and the count. @type {(block: Block, others: {drawn: Block[], marked: Block[]}, area: Area, view: View) => Drawing} */
function topLine(block, others, { left, top, width, height }, view) {
  const /** @type {Memory} */ { scopes, blocks = [] } = view.frame.state.$;
  const newest = scopes[scopes.length - 1];
  const size = clamp(height * 0.52, 12, 22);
  const [y, lettering] = [top + height / 2, { size, mono: true, weight: 700 }];
  const marked =
    width < NARROW ? [] : markersOn(view, block, ...others.marked).map(({ name }) => name);
  const result = newest.result ? [{ ...newest.result, name: "returns", changed: true }] : [];
  /** @param {Cell} cell */
  const spelled = (cell) => {
    const other = blocks.find(({ id }) => id === cell.target);
    const items = other ? cellsOf(other).map(({ text }) => text ?? "?") : [];
    return isPointer(cell) ? { ...cell, target: undefined, text: `[${items.join(" ")}]` } : cell;
  };
  const named = new Set();
  const variables = [newest, ...scopes.filter(({ step }) => step < 0)]
    .flatMap((scope) =>
      [...(scope === newest ? result : []), ...(scope.cells ?? [])].map((cell) => ({
        cell,
        step: scope.step,
      })),
    )
    .filter(({ cell: { name } }) => !named.has(name) && named.add(name))
    .filter(({ cell }) => cell.text !== "None" && !marked.includes(cell.name ?? ""))
    .filter(({ cell }) => ![block, ...others.drawn].some(({ id }) => id === cell.target));

  const count = tally(block, view);
  const small = { size: Math.max(12, size * 0.8), color: "muted", y };
  let x = left;
  const chips = variables.map(({ cell: raw, step }) => {
    const [cell, key] = [spelled(raw), `${step}.${raw.name}`];
    const label = text(`name ${key}`, {
      ...lettering,
      text: shortened(cell.name ?? ""),
      x,
      y,
      align: "left",
    });
    const w = Math.max(size * 2, textWidth(shortened(cell.text ?? "?"), lettering) + size * 0.7);
    const slot = { x: x + (label.w ?? 0) + 5 + w / 2, y, w, h: height };
    x = slot.x + w / 2 + size * 0.8;
    const shapes = [label, box(`slot ${key}`, { ...slot, radius: height / 5, fill: "page" })];
    return { shapes, slots: [{ ...slot, key, cell, size }], outlines: [], right: x };
  });
  const shown = chips.filter(({ right }) => right < left + width - (x > left + width ? 50 : 0));
  const words = shown.length < chips.length ? `${chips.length - shown.length} more` : count;
  const fits = words !== count || x + textWidth(words, small) < left + width;
  return joined(
    shown,
    fits && text("tally", { ...small, text: words, x: left + width, align: "right" }),
  );
}

/** @type {(block: Block, view: View) => string} */
function tally({ length }, view) {
  if (!("comparisons" in view.frame.counters))
    return `${length} ${length === 1 ? "cell" : "cells"}`;
  const { value, total } = reading(view, "comparisons", "");
  const noun = (total ?? value) === "1" ? "comparison" : "comparisons";
  return `n = ${length}  ·  ${grouped(value)}${total ? ` of ${grouped(total)}` : ""} ${noun}`;
}
