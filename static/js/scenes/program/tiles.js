// Numbers and truth values as tiles. The one that has just changed is lit.
/** @import { Area, Layout, View } from "../../stage/types.js" */
/** @import { Variable } from "./values.js" */
import { box, text } from "../../stage/shapes.js";
import { scalarsOf, spelled, stepOf } from "./values.js";

const WIDEST = 136;
const TALLEST = 104;

/** @type {(view: View, area: Area) => Layout} */
export function tiles(view, area) {
  const { frame } = view;
  const scalars = scalarsOf(frame);
  const grid = gridFor(scalars.length, area);
  const places = scalars.map((_, i) => {
    const row = Math.floor(i / grid.columns);
    const inRow = Math.min(grid.columns, scalars.length - row * grid.columns);
    return {
      x: area.left + area.width / 2 + ((i % grid.columns) - (inRow - 1) / 2) * grid.w,
      y: area.top + area.height / 2 + (row - (grid.rows - 1) / 2) * grid.h,
    };
  });
  return scalars.map((variable, i) =>
    tile(view, variable, { ...places[i], w: grid.w - 10, h: grid.h - 8 }),
  );
}

/** The number of rows that makes the tiles largest. @type {(count: number, area: Area) => {rows: number, columns: number, w: number, h: number}} */
function gridFor(count, { width, height }) {
  const grids = [1, 2, 3, 4, 5, 6, 7, 8].map((rows) => {
    const columns = Math.ceil(count / rows);
    const w = Math.min(WIDEST, width / columns, (height / rows) * 1.7);
    return { rows, columns, w, h: Math.min(TALLEST, height / rows, w) };
  });
  return grids.reduce((best, grid) => (grid.w > best.w * 1.25 ? grid : best));
}

/** @type {(view: View, variable: Variable, place: {x: number, y: number, w: number, h: number}) => Layout} */
function tile({ frame, run }, { name, value }, place) {
  const { was, locals } = stepOf(frame);
  const { x, y, w, h } = place;
  const changed = name in was;
  const local = locals.includes(name);
  const given = !local && run.constants.program.given.includes(name);
  const checks = frame.checks
    .filter(({ formula }) => formula.split(/[^\p{L}\d_']+/u).includes(name))
    .map((check) => check.name);
  const small = { x, size: Math.max(11, h * 0.17), fit: w - 8 };
  const note = changed && was[name] !== null ? `was ${spelled(was[name])}` : "";
  return [
    box(`tile ${name}`, {
      ...place,
      radius: Math.min(12, h / 5),
      fill: changed ? "lit" : local ? "teal-tint" : given ? "page" : "card",
      stroke: changed ? "amber" : local ? "teal" : "edge",
      thick: 1.5,
      dash: value === null ? "dashed" : undefined,
      checks,
    }),
    text(`name ${name}`, { ...small, text: name, y: y - h * 0.32, mono: true, weight: 700 }),
    text(`value ${name}`, {
      text: spelled(value),
      x,
      y: y + h * 0.02,
      fit: w - 12,
      size: h * 0.36,
      weight: 700,
      color: value === null ? "muted" : "ink",
    }),
    h > 56 &&
      text(`note ${name}`, {
        ...small,
        size: Math.max(11, h * 0.14),
        y: y + h * 0.34,
        text: note || (local ? "local" : given ? "input" : ""),
        color: "muted",
      }),
  ];
}
