// An array as a row: bands and bars over its cells, and indices and markers under them.
/** @import { Layout, Placed, View } from "../../stage/types.js" */
/** @import { Block, Cell, Memory } from "./wire.js" */
/** @import { Figure, Measured, Scale } from "./types.js" */
import { clamp } from "../../stage/geometry.js";
import { box, kind, line, tag } from "../../stage/shapes.js";
import { bands, witnesses } from "../parts/bands.js";
import { rangesOver } from "../parts/frames.js";
import { apart } from "../parts/markers.js";
import {
  caption,
  cellsOf,
  isPointer,
  isText,
  joined,
  keyOf,
  strip,
  typeOf,
  widthFor,
} from "./cells.js";
import { columnOf, fold } from "./folding.js";

const FEWEST_BARS = 3;

/** The cells that the viewer is being shown, the most telling first. @type {(memory: Memory, block: Block) => number[]} */
export function markedIn({ fault, markers = [], reads = [], scopes }, block) {
  const places = [...(fault ? [fault.place] : []), ...reads, ...markers];
  const pointers = scopes.flatMap(({ cells = [] }) => cells.filter((c) => c.target === block.id));
  return [
    ...places.filter((place) => place.block === block.id).map(({ index }) => index),
    ...cellsOf(block).flatMap(({ changed, index = 0 }) => (changed ? [index] : [])),
    ...pointers.flatMap(({ offset }) => (offset ? [offset] : [])),
  ].slice(0, 6);
}

/** @param {Block} block */
export const byIndex = (block) => new Map(cellsOf(block).map((cell, i) => [cell.index ?? i, cell]));

/** @type {(figure: Figure, scale: Scale, view: View) => Measured} */
export function row({ blocks: [block], tone }, scale, view) {
  const /** @type {Memory} */ memory = view.frame.state.$;
  const { unit } = scale;
  const type = typeOf(unit).caption;
  const cells = byIndex(block);
  const letters = isText(block);
  const widest = Math.max(unit, ...[...cells.values()].map((cell) => widthFor(cell, unit)));
  const pitch = letters ? unit * 0.8 : Math.min(widest, scale.width / 3);
  const outside = indexOutside(memory, block);
  const [before, after] = [outside < 0 ? pitch + 6 : 0, outside >= block.length ? pitch + 6 : 0];
  const room = Math.max(3, Math.floor((scale.width - before - after) / pitch));
  const marked = markedIn(memory, block);
  // The unused end of a buffer is the first thing to fold away.
  const wanted = Math.max(usedLength(block), ...marked.map((index) => index + 2), room - 2);
  const known = [...cells.keys()].filter((index) => index < wanted || index === block.length - 1);
  const shown = fold(known, block.length, room, marked);
  const folded = shown.slice(0, Math.min(wanted, block.length)).some((index, i) => index !== i);
  const numbers = [...cells.values()].map(({ text, target }) =>
    typeof target === "number" ? Number.NaN : Number(text ?? 0),
  );
  const barred =
    block.length >= FEWEST_BARS && !block.gone && !letters && numbers.every(Number.isFinite);
  const bars = barred ? unit * scale.bars : 0;
  const ranges = rangesOver(view.frame, block.id).length;
  const above = bars + Math.min(2, ranges) * type * 1.7;
  const pointers = (memory.markers ?? []).filter((marker) => marker.block === block.id);
  // Room is kept for markers where there is some to spare, so that nothing moves when they come.
  const below = type * (pointers.length || scale.bars ? 3.9 : 1.6);
  const w = Math.max(unit / 2, shown.length * pitch);

  /** @type {Measured["draw"]} */
  function draw(start, top) {
    const [left, y] = [start + before, top + above + unit / 2];
    /** @param {number} index */
    const edgeOf = (index) => left + columnOf(shown, block.length, index) * pitch;
    /** @param {number} index */
    const centreOf = (index) =>
      index < 0
        ? left - pitch / 2 - 6
        : index >= block.length
          ? left + w + pitch / 2 + 6
          : edgeOf(index + 0.5);
    const contents = shown.map((index) => (index === null ? null : cellAt(cells, index, letters)));
    const drawn = strip(
      block,
      contents,
      shown.map(() => pitch),
      { left, y, unit, tone },
    );
    const area = { left, top, width: w, height: above + unit + below };
    const banded = {
      name: block.id,
      first: 0,
      last: block.length,
      type,
      bars,
      h: unit,
      y,
      edgeOf,
      area,
    };
    const indices = [...shown, ...(before || after ? [outside] : [])].map((index) => {
      if (index === null) return null;
      const at = { x: centreOf(index), y: y + unit / 2 + type * 0.95, w: pitch };
      return caption(keyOf(block.id, index), String(index), at, unit, marked.includes(index));
    });
    const absent = { x: centreOf(outside), y, w: pitch, h: unit };
    return joined(
      [
        { shapes: bands(view, banded), slots: [], outlines: [] },
        drawn,
        {
          shapes: null,
          slots: [],
          outlines: [],
          ...((before || after) && {
            slots: [{ ...absent, key: "outside", cell: { text: "" }, size: type }],
          }),
        },
      ],
      bars > 0 &&
        heights(`bars ${block.id}`, {
          x: left + w / 2,
          y: y - unit / 2 - 3 - bars / 2,
          w,
          h: bars - 6,
          length: folded ? block.length : shown.length,
          levels: [...cells].flatMap(([index, { text }], i) => (text ? [[index, numbers[i]]] : [])),
          marked,
          tone,
        }),
      indices,
      markerTags(pointers, centreOf, {
        y: y + unit / 2 + type * 1.6,
        type,
        left: start - 14,
        width: scale.width + 28,
      }),
      witnesses(view, banded),
    );
  }
  return { w: before + w + after, h: above + unit + below, folded, draw };
}

/** NaN unless the run is stuck just outside this block. @type {(memory: Memory, block: Block) => number} */
const indexOutside = ({ fault }, { id, length }) =>
  fault?.place.block === id && (fault.place.index < 0 || fault.place.index >= length)
    ? fault.place.index
    : Number.NaN;

/** A letter of a string needs no quotation marks. @type {(cells: Map<number, Cell>, index: number, isLetter: boolean) => Cell} */
export function cellAt(cells, index, isLetter) {
  const cell = { ...cells.get(index), index };
  const letter = cell.text?.replace(/^(['"])(.+)\1$/, "$2").replace(" ", "␣");
  return isLetter ? { ...cell, text: letter } : cell;
}

/** Up to its last cell that is set and not '\0', and one more. @param {Block} block */
export function usedLength(block) {
  const isUsed = (/** @type {Cell} */ cell) =>
    isPointer(cell) || (cell.text ?? "'\\0'") !== "'\\0'";
  const last = cellsOf(block).findLast(isUsed)?.index ?? -1;
  return Math.min(block.length, last + 2);
}

/** Every cell has its bar, even where the row under it is folded. */
const heights = kind(
  (
    pen,
    /** @type {Placed & {w: number, h: number, length: number, levels: number[][], marked: number[], tone: string}} */ shape,
  ) => {
    const { x, y, w, h, length, levels, marked, tone } = shape;
    const numbers = levels.map(([, number]) => number);
    const [low, high] = [Math.min(0, ...numbers), Math.max(1, ...numbers)];
    const level = (/** @type {number} */ n) => y + h / 2 - ((n - low) / (high - low)) * h;
    const pitch = w / length;
    const alpha = pen.context.globalAlpha;
    for (const [index, number] of levels) {
      const lit = marked.includes(index);
      pen.context.globalAlpha = alpha * (lit ? 1 : 0.5);
      pen.box(
        x - w / 2 + (index + 0.5) * pitch,
        (level(number) + level(0)) / 2,
        Math.max(lit ? 3 : 1, pitch * 0.68),
        Math.max(2, Math.abs(level(number) - level(0))),
        { fill: lit ? "amber-fill" : tone, radius: pitch > 12 ? 3 : 0 },
      );
    }
  },
);

/**
 * @param {NonNullable<Memory["markers"]>} markers
 * @param {(index: number) => number} centreOf
 * @param {{y: number, type: number, left: number, width: number, room?: number}} at `y` is where they
 *   point. With little `room`, they leave out their values.
 * @returns {Layout}
 */
export function markerTags(markers, centreOf, { y, type, left, width, room = width }) {
  const tags = markers
    .toSorted((a, b) => a.index - b.index)
    .map(({ name, block, index }) =>
      tag(`marker ${block} ${name}`, {
        text: markers.length * type * 6 > room ? name : `${name} = ${index}`,
        x: clamp(centreOf(index), left, left + width),
        y: y + type * 1.35,
        tone: "amber",
        solid: true,
        mono: true,
        size: type,
      }),
    );
  return apart(tags, left, left + width).map((x, i) => {
    const base = y + type * 0.7;
    const points = [
      { x: x - type * 0.4, y: base },
      { x: tags[i].x, y },
      { x: x + type * 0.4, y: base },
    ];
    return [line(`${tags[i].id} tip`, { points, fill: "amber", closed: true }), { ...tags[i], x }];
  });
}

/** @type {(slot: {x: number, y: number, w: number, h: number}) => Layout} */
export const missingCell = ({ x, y, w, h }) =>
  box("missing cell", {
    x,
    y,
    w,
    h,
    radius: h / 7,
    fill: "berry-tint",
    stroke: "berry",
    dash: "dashed",
  });
