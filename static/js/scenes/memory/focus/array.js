// The array that has the stage: bands, bars, cells, indices and markers, from the top down.
/** @import { Area, Layout, View } from "../../../stage/types.js" */
/** @import { Block, Cell, Marker, Memory } from "../wire.js" */
/** @import { Columns, Drawing } from "../types.js" */
import { clamp } from "../../../stage/geometry.js";
import { box, text } from "../../../stage/shapes.js";
import { mix } from "../../../stage/theme.js";
import { bands, witnesses } from "../../parts/bands.js";
import { rangesOver, spansOf } from "../../parts/frames.js";
import { cellsOf, isPointer, joined, keyOf } from "../cells.js";
import { markerTags } from "../row.js";
import { openAt } from "./sides.js";

/** In a narrower cell, numbers give way to bars. */
export const NUMBERED = 28;
const TALLEST_BARS = 280;

/** @type {(block: Block, columns: Columns, area: Area, type: number, view: View) => Drawing} */
export function wholeArray(block, columns, area, type, view) {
  const { count, pitch, edgeOf } = columns;
  const /** @type {Memory} */ memory = view.frame.state.$;
  const { thumbnail } = view;
  const numbered = pitch >= NUMBERED && !thumbnail;
  const h = numbered ? clamp(area.height * 0.17, 24, Math.min(pitch * 0.9, 76)) : 0;
  const [lane, under] = thumbnail
    ? [0, 3]
    : [type * (memory.focus?.slices?.length ? 1.5 : 2), type * 4];
  const room = Math.max(0, area.height - lane - h - under);
  const bars = Math.min(room, TALLEST_BARS);
  const top = area.top + (room - bars) / 2;
  const y = top + lane + bars + h / 2;
  const cells = cellsOf(block).slice(0, count);
  const toneOf = tonesOn(block, view);
  const row = {
    name: block.id,
    first: 0,
    last: count,
    type,
    bars,
    h,
    y,
    edgeOf,
    area: { ...area, top },
  };
  const drawn = numbered ? cellRow(block, cells, columns, { y, h, toneOf }) : joined([]);
  const levels = barsOf(`bar ${block.id}`, cells, columns, {
    bottom: y - h / 2 - (numbered ? 4 : 0),
    height: Math.max(0, bars - 6),
    toneOf,
    scale: cells,
  });
  if (thumbnail) return joined([], levels);

  const markers = markersOn(view, block);
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * pitch >= type * 1.9) ?? 100;
  const indices = cells.map((_, index) => {
    const strong = markers.some((marker) => marker.index === index);
    const lettering = {
      size: type * 0.92,
      weight: strong ? 700 : 500,
      color: strong ? "ink" : "muted",
    };
    const at = { x: edgeOf(index + 0.5), y: y + h / 2 + type * 0.95 };
    return (
      index % every === 0 && text(`index ${index}`, { ...lettering, ...at, text: String(index) })
    );
  });
  const name = memory.scopes
    .flatMap(({ cells = [] }) => cells)
    .findLast((cell) => cell.target === block.id && !cell.offset)?.name;
  return joined(
    [{ ...joined([]), shapes: [bands(view, row), levels] }, drawn],
    nameBeside("array name", name ?? "", edgeOf(0), y - (numbered ? 0 : type), type * 1.25),
    indices,
    markerTags(markers, (index) => clamp(edgeOf(index + 0.5), 8, area.width - 8), {
      y: y + h / 2 + type * 1.6,
      type,
      left: 4,
      width: area.width - 8,
    }),
    witnesses(view, row),
  );
}

/** To the left of an edge, if there is room. @type {(id: string, name: string, edge: number, y: number, size: number) => Layout} */
export const nameBeside = (id, name, edge, y, size) =>
  edge > 30 &&
  text(id, {
    text: name,
    x: edge - 7,
    y,
    size,
    fit: edge - 10,
    align: "right",
    mono: true,
    weight: 700,
  });

/** Its subscripts, and the local variables at which its bands end. @type {(view: View, ...blocks: Block[]) => Marker[]} */
export function markersOn({ frame }, ...blocks) {
  const /** @type {Memory} */ { markers = [], scopes } = frame.state.$;
  const given = frame.stack.at(-1)?.args ?? {};
  return blocks.flatMap(({ id }) => {
    const own = markers.filter(({ block }) => block === id);
    const ends = (scopes.at(-1)?.cells ?? [])
      .map(({ name = "", text }) => ({ name, block: id, index: Number(text) }))
      .filter(({ name }) => !(name in given) && !markers.some((marker) => marker.name === name))
      .filter(({ name, index }) =>
        rangesOver(frame, id).some(
          (check) =>
            check.formula.split(/\W+/).includes(name) && spansOf(check).flat().includes(index),
        ),
      );
    return [...own, ...ends];
  });
}

/** Amber for a cell that is being read or has changed, or else the tone of its narrowest band, or else violet in the current slice. @type {(block: Block, view: View) => (index: number) => string | undefined} */
export function tonesOn(block, { frame, conceal }) {
  const /** @type {Memory} */ { reads = [], focus, scopes } = frame.state.$;
  const spans = rangesOver(frame, block.id)
    .flatMap((check) => spansOf(check).map(([from, to]) => ({ from, to, check })))
    .sort((a, b) => a.to - a.from - (b.to - b.from));
  const open = focus?.block === block.id ? openAt(focus.slices, frame).at(-1) : undefined;
  // A call that was given a copy has nothing to do with the cells above it.
  const given = scopes.find(({ step }) => step === open?.step)?.cells?.find(isPointer);
  const current = !given || given.target === block.id ? open : undefined;
  return (index) => {
    const read =
      !conceal && reads.some((place) => place.block === block.id && place.index === index);
    if (read || cellsOf(block)[index]?.changed) return "amber";
    const check = spans.find(({ from, to }) => from <= index && index < to)?.check;
    if (check) return check.holds === false ? "berry" : check.tone;
    return current && current.start <= index && index < current.stop ? "violet" : undefined;
  };
}

/**
 * Cells in columns from the first on. Their values are left for `values` to draw.
 * @param {Block} block
 * @param {Cell[]} cells
 * @param {Columns} columns
 * @param {{y: number, h: number, toneOf: (index: number) => string | undefined}} at
 * @returns {Drawing}
 */
export function cellRow(block, cells, { pitch, edgeOf }, { y, h, toneOf }) {
  const w = pitch - clamp(pitch * 0.08, 2, 7);
  const slots = cells.map((cell, column) => {
    const key = keyOf(block.id, cell.index ?? column);
    return { key, cell, x: edgeOf(column + 0.5), y, w, h, size: Math.min(h * 0.6, w * 0.58) };
  });
  const shapes = slots.map(({ key, cell, x }) => {
    const tone = toneOf(cell.index ?? 0);
    const [fill, stroke] = tone ? [`${tone}-tint`, tone] : ["card", "edge"];
    return box(`cell ${key}`, { x, y, w, h, radius: h / 5, fill, stroke, thick: 1.5 });
  });
  return { shapes, slots, outlines: [] };
}

/**
 * A bar for each cell that is set, to the scale of the largest and least in `scale`.
 * @param {string} id
 * @param {Cell[]} cells
 * @param {Columns} columns
 * @param {{bottom: number, height: number, scale: Cell[], toneOf: (index: number) => string | undefined}} at
 * @returns {Layout}
 */
export function barsOf(id, cells, { pitch, edgeOf }, { bottom, height, scale, toneOf }) {
  const numbers = [...scale, ...cells].map(({ text }) => Number(text ?? 0));
  const [low, high] = [Math.min(0, ...numbers), Math.max(1, ...numbers)];
  const level = (/** @type {number} */ number) => bottom - ((number - low) / (high - low)) * height;
  return cells.map(({ text, index = 0 }, column) => {
    const [tone, end] = [toneOf(index), level(Number(text))];
    const fill = tone === "amber" ? "amber-fill" : mix("card", tone ?? "edge", tone ? 0.55 : 0.3);
    return (
      typeof text === "string" &&
      box(`${id} ${index}`, {
        x: edgeOf(column + 0.5),
        y: (end + level(0)) / 2,
        w: pitch * 0.72,
        h: Math.max(2, Math.abs(end - level(0))),
        radius: Math.min(4, pitch / 8),
        fill,
        stroke: pitch > 9 ? (tone ?? "edge") : undefined,
        thick: 1.2,
      })
    );
  });
}
