// Records, dictionaries and sets as named cells, and rows of rows as a grid.
/** @import { Layout, View } from "../../stage/types.js" */
/** @import { Cell, Memory } from "./wire.js" */
/** @import { Figure, Measured, Scale, Slot } from "./types.js" */
import { textWidth } from "../../stage/pen.js";
import { box, tag } from "../../stage/shapes.js";
import {
  caption,
  cellsOf,
  isText,
  joined,
  shortened,
  strip,
  sum,
  typeOf,
  widthFor,
} from "./cells.js";
import { fold } from "./folding.js";
import { byIndex, cellAt, markedIn } from "./row.js";

/** @type {(words: string | undefined, unit: number) => number} */
const captionWidth = (words = "", unit) =>
  textWidth(shortened(words), { size: typeOf(unit).caption, mono: true }) + 6;

/** Wide enough for its value and for its name. @type {(cell: Cell | null, unit: number) => number} */
export const namedWidth = (cell, unit) =>
  cell ? Math.max(widthFor(cell, unit), captionWidth(cell.name, unit)) : unit;

/** @type {(figure: Figure, scale: Scale, view: View) => Measured} */
export function fields({ blocks: [block], tone }, { unit, width, height }, view) {
  const named = block.shape !== "set";
  const pitch = unit + (named ? typeOf(unit).caption * 2 : 6);
  const all = byIndex(block);
  const marked = markedIn(view.frame.state.$, block);
  /** @param {number} room */
  const linesFor = (room) => {
    /** @type {(Cell | null)[][]} */
    const lines = [[]];
    let used = 0;
    for (const index of fold([...all.keys()], block.length, room, marked)) {
      const cell = index === null ? null : { ...all.get(index), index };
      used += namedWidth(cell, unit);
      if (used > width && lines[0].length) {
        lines.push([]);
        used = namedWidth(cell, unit);
      }
      lines[lines.length - 1].push(cell);
    }
    return lines;
  };
  let room = Math.min(block.length, Math.floor(width / unit) * Math.ceil(height / pitch));
  let lines = linesFor(room);
  while (lines.length > 1 && lines.length * pitch > height && room > 3) {
    room = Math.floor(room * 0.85);
    lines = linesFor(room);
  }
  const widths = lines.map((cells) => cells.map((cell) => namedWidth(cell, unit)));
  return {
    w: Math.max(unit / 2, ...widths.map(sum)),
    h: lines.length * pitch - 4,
    folded: lines.flat().includes(null),
    draw: (left, top) => {
      const drawn = lines.map((cells, part) =>
        strip(block, cells, widths[part], {
          left,
          y: top + part * pitch + unit / 2,
          unit,
          tone,
          part,
        }),
      );
      const { slots } = joined(drawn);
      return joined(drawn, named && fieldNames(slots, unit, block.shape === "map"));
    },
  };
}

/** @type {(slots: Slot[], unit: number, strong?: boolean) => Layout} */
export const fieldNames = (slots, unit, strong = false) =>
  slots.map(({ key, cell, x, y, w }) =>
    caption(
      key,
      cell.name ?? "",
      { x, y: y + unit / 2 + typeOf(unit).caption * 0.9, w },
      unit,
      strong,
    ),
  );

/** @type {(figure: Figure, scale: Scale, view: View) => Measured} */
export function grid({ blocks: [outer, ...inner], tone }, scale, view) {
  const /** @type {Memory} */ memory = view.frame.state.$;
  const { markers = [] } = memory;
  const unit = Math.max(18, scale.unit * 0.82);
  const type = typeOf(unit).caption;
  const heads = byIndex(outer);
  const rows = new Map([...heads.keys()].map((index, i) => [index, inner[i]]));
  const longest = inner.reduce((a, b) => (b.length > a.length ? b : a));
  const records = longest.shape !== "array";
  /** @param {number} index */
  const headOf = (index) => heads.get(index)?.name || String(index);
  const rowMarkers = markers.filter(({ block }) => block === outer.id);
  const columnMarkers = markers.filter(({ block }) => inner.some(({ id }) => id === block));
  const margin =
    Math.max(...[...heads.keys()].map((index) => captionWidth(headOf(index), unit))) + 6;
  const longestName = Math.max(0, ...rowMarkers.map(({ name }) => captionWidth(name, unit)));
  const [tagRoom, headroom] = [
    Math.max(type * 3, longestName + type * 1.5) + 6,
    type * (records || outer.shape === "map" ? 1.6 : 3.4),
  ];

  const letters = isText(longest);
  const widest = letters
    ? unit * 0.8
    : Math.max(unit, ...inner.flatMap(cellsOf).map((cell) => widthFor(cell, unit)));
  /** @param {number | null} column */
  const widthOf = (column) =>
    records
      ? Math.max(...inner.map((row) => namedWidth(cellsOf(row)[column ?? -1] ?? null, unit)))
      : widest;
  const across = scale.width - margin - tagRoom;
  const typical = records
    ? sum(cellsOf(longest).map((_, i) => widthOf(i))) / longest.length
    : widest;
  const columns = fold(
    [...byIndex(longest).keys()],
    longest.length,
    Math.max(3, Math.floor(across / typical)),
    inner.flatMap((row) => markedIn(memory, row)).slice(0, 6),
  );
  const busy = [...rows].flatMap(([index, row]) =>
    cellsOf(row).some((c) => c.changed) ? [index] : [],
  );
  const pitch = unit + 3;
  const lines = fold(
    [...rows.keys()],
    outer.length,
    Math.max(3, Math.floor((scale.height - headroom) / pitch)),
    [...markedIn(memory, outer), ...busy.slice(0, 2)],
  );
  const widths = columns.map(widthOf);

  /** @type {Measured["draw"]} */
  function draw(start, top) {
    const left = start + margin;
    const yOf = (/** @type {number} */ line) => top + headroom + line * pitch + unit / 2;
    const xOf = (/** @type {number} */ i) => left + sum(widths.slice(0, i)) + widths[i] / 2;
    const drawn = lines.flatMap((index, line) => {
      const row = rows.get(index ?? -1);
      if (!row) return [];
      const own = byIndex(row);
      const kept = columns.filter(
        (column, i) => (column ?? (columns[i - 1] ?? -1) + 1) < row.length,
      );
      const cells = kept.map((index) =>
        index !== null && own.has(index) ? cellAt(own, index, letters) : null,
      );
      return [strip(row, cells, widths.slice(0, kept.length), { left, y: yOf(line), unit, tone })];
    });
    /** @type {(name: string, x: number, y: number) => Layout} */
    const marker = (name, x, y) =>
      tag(`marker ${outer.id} ${name}`, {
        text: name,
        x,
        y,
        tone: "amber",
        solid: true,
        mono: true,
        size: type,
      });
    /** @type {(some: typeof markers, index: number | null) => string} */
    const namesAt = (some, index) =>
      [...new Set(some.filter((one) => one.index === index).map(({ name }) => name))].join(",");
    const [w, h] = [margin + sum(widths) + 6, lines.length * pitch + type * 1.6 + 2];
    const whole = { x: start + w / 2, y: top + headroom - type * 1.6 + h / 2, w, h };
    const shapes = box(`block ${outer.id}`, { ...whole, radius: 9, stroke: tone, thick: 1 });
    return joined(
      [{ shapes, slots: [], outlines: [{ ...whole, block: outer, tone, side: "left" }] }, ...drawn],
      lines.map((index, line) => {
        const [at, names] = [
          { x: start + margin / 2, y: yOf(line), w: margin },
          namesAt(rowMarkers, index),
        ];
        const strong = !!names || outer.shape === "map";
        return [
          caption(
            `${outer.id} row ${line}`,
            index === null ? "⋮" : headOf(index),
            at,
            unit,
            strong,
          ),
          !!names && marker(names, left + sum(widths) + tagRoom / 2 + 5, at.y),
        ];
      }),
      columns.map((index, i) => {
        const [at, names] = [
          { x: xOf(i), y: top + headroom - type * 0.8, w: widths[i] },
          namesAt(columnMarkers, index),
        ];
        const head =
          index === null ? "" : cellsOf(longest)[records ? index : -1]?.name || String(index);
        const line = lines.findIndex((row) => namesAt(rowMarkers, row));
        const crossing = {
          x: at.x,
          y: yOf(line),
          w: at.w,
          h: unit,
          radius: 5,
          stroke: "amber",
          thick: 3,
        };
        return [
          caption(`${outer.id} column ${i}`, head, at, unit, !!names),
          !!names && marker(names, at.x, top + type * 0.9),
          !!names && line >= 0 && box(`crossing ${outer.id} ${names}`, crossing),
        ];
      }),
    );
  }
  return {
    w: margin + sum(widths) + tagRoom,
    h: headroom + lines.length * pitch + 2,
    folded: columns.includes(null) || lines.includes(null),
    draw,
  };
}
