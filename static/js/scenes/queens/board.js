// The state of a search for queens, and where its parts go in the picture.
/** @import { Area, Point, View } from "../../stage/types.js" */
import { clamp } from "../../stage/geometry.js";
import { callsOf, endsBroken } from "../parts/frames.js";

/**
 * @typedef {object} State
 * @property {string} queens A column letter for each row.
 * @property {number} fixed The rows whose queen is placed, with the one being tried.
 * @property {[number, number] | null} swapped
 * @property {boolean} tested Whether this step tested the fixed rows.
 * @property {[number, number] | null} clash The first among the fixed rows, noticed or not.
 */

/** @type {(view: View) => State} */
export const stateOf = (view) => view.frame.state;

/** @param {View} view */
export function outcomeOf(view) {
  const { queens, fixed, clash, tested } = stateOf(view);
  const { frame, conceal } = view;
  const printed = frame.state.$printed ?? frame.output;
  const accepted = tested || printed || callsOf(frame).at(-1)?.result === "True" || frame.end;
  const solved = !conceal && !clash && fixed === queens.length && Boolean(accepted);
  return { clash: conceal && !tested ? null : clash, solved: solved && !endsBroken(frame) };
}

/**
 * @param {View} view
 * @param {Area} area
 */
export function measure(view, area) {
  const n = stateOf(view).queens.length;
  const { thumbnail, run } = view;
  const collects = !thumbnail && !run.me.length && run.inputs.find === "all";
  const roomy = area.width > 520;
  const [axis, notes] = thumbnail ? [0, 0] : roomy ? [24, 170] : [19, 76];
  const beside =
    collects && area.width > 1.6 * area.height && roomy
      ? clamp(area.width - area.height - notes - 60, 80, 230)
      : 0;
  const below = collects && !beside ? 46 : 0;
  const [width, height] = [area.width - beside - axis - notes, area.height - below - axis - 4];
  const cell = Math.min(height / n, (width - 14) / (n + 0.8), 110);
  const side = cell * n;
  const tile = clamp(cell * 0.8, 14, 54);
  const left = area.left + axis + (width - side - tile - 14) / 2;
  const top = area.top + axis + (height - side) / 2 + (thumbnail ? 2 : 0);
  /** @type {(row: number, column: number) => Point} */
  const square = (row, column) => ({
    x: left + (column + 0.5) * cell,
    y: top + (row + 0.5) * cell,
  });
  /** @type {Area | null} */
  let solutionsArea = null;
  if (beside) solutionsArea = { ...area, left: area.left + area.width - beside, width: beside };
  if (below)
    solutionsArea = { ...area, top: area.top + area.height - below + 8, height: below - 6 };
  const stringX = left + side + 14 + tile / 2;
  return {
    n,
    cell,
    side,
    tile,
    left,
    top,
    roomy,
    solutionsArea,
    square,
    stringX,
    edge: stringX + tile / 2,
  };
}

/** @typedef {ReturnType<typeof measure>} Board */
