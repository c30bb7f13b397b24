// The table that one would draw by hand: a column for each of the last few iterations.
/** @import { Area, Layout, View } from "../../stage/types.js" */
import { box, line, text } from "../../stage/shapes.js";
import { latest } from "../parts/frames.js";
import { scalarsOf, spelled } from "./values.js";

const LABELS = 96;

/** @type {(view: View, area: Area) => Layout} */
export function trace(view, { left, top, width, height }) {
  const past = latest(view, "iterations");
  const { given } = view.run.constants.program;
  /** An input has a row only if it has been seen to change. @param {string} name */
  const varies = (name) =>
    !given.includes(name) || past.some(({ state }) => state[name] !== past[0].state[name]);
  const rows = scalarsOf(view.frame)
    .filter(({ name }) => varies(name))
    .slice(0, Math.floor(height / 22) - 2)
    .map(({ name }) => ({
      label: name,
      color: "ink",
      values: past.map(({ state }) => state[name]),
    }));
  // The parts of a lexicographic measure would not fit in a column.
  if (view.frame.measure && !view.frame.measure.later) {
    const values = past.map(({ measure }) => measure?.value ?? null);
    rows.push({ label: "measure", color: "violet", values });
  }
  const counts = past.map(({ counters }) => counters.iterations);
  const table = [{ label: "iteration", color: "muted", values: counts }, ...rows];
  const columns = Math.min(10, Math.floor((width - LABELS) / 62));
  const [w, h] = [(width - LABELS) / columns, Math.min(46, height / table.length)];
  const skipped = Math.max(0, past.length - columns);
  const xOf = (/** @type {number} */ i) => left + LABELS + (i - skipped + 0.5) * w;
  const size = Math.min(width < 520 ? 17 : 21, h * 0.62);
  const all = { y: top + (table.length * h) / 2, w: w - 4, h: table.length * h };
  return [
    past.length > 0 && box("latest", { ...all, x: xOf(past.length - 1), fill: "page", radius: 8 }),
    table.map(({ label, color, values }, row) => {
      const y = top + (row + 0.5) * h;
      const ends = [left, left + width].map((x) => ({ x, y: y - h / 2 }));
      const look = { y, size: row ? size : size - 3, color };
      return [
        row > 0 && line(`rule ${row}`, { points: ends, stroke: "rule", thick: 1 }),
        text(`row ${row}`, {
          ...look,
          text: label,
          x: left + LABELS - 12,
          fit: LABELS - 12,
          align: "right",
          mono: color === "ink",
          weight: row ? 700 : 500,
        }),
        values.map(
          (value, i) =>
            i >= skipped &&
            text(`${label} ${row} at ${counts[i]}`, {
              ...look,
              text: spelled(value),
              x: xOf(i),
              fit: w - 8,
              weight: row && value !== values[i - 1] ? 700 : 400,
            }),
        ),
      ];
    }),
  ];
}
