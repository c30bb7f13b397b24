// Hunter and prey: the field, the squares to which the invariant confines her, and the measure.
/** @import { Field, Square } from "../parts/field/field.js" */
/** @import { Act, Layout, Placed, Point, Size, View } from "../../stage/types.js" */

import { clamp } from "../../stage/geometry.js";
import { badge, box, figure, line, tag } from "../../stage/shapes.js";
import { fieldIn, ground, stepsBetween } from "../parts/field/field.js";
import { FLAG } from "../parts/field/figures.js";
import {
  describeOffers,
  dropOnOffer,
  hintFor,
  offersOf,
  piece,
  pressArrow,
  targets,
} from "../parts/field/moves.js";
import { fails, showsBest } from "../parts/frames.js";
import { values, wedge } from "./cover.js";
import { column, measure, strip } from "./legend.js";
import { ruler } from "./rulers.js";

export { overlays } from "../parts/frames.js";

/** @typedef {{hunter: Square, prey: Square, corner: Square | null, lasts: number[]}} Places */
/** @typedef {Places & {h: number, v: number, phase: string, turn: "hunter" | "prey"}} State */
/** @typedef {{board: number[], vertical: "x" | "y", corners: Record<string, Square>}} Constants */

const NAMES = { hunter: "farmer", prey: "hen" };
const PARITY = ["parity", "odd"];
const CONFINES = ["cone", "diagonal"];

/** @type {(view: View) => State} */
const stateOf = (view) => view.frame.state;
/** @type {(view: View) => Constants} */
const constantsOf = (view) => view.run.constants;
/** A viewer who plays the hunter need not follow the book's loops. @param {View} view */
const byTheBook = (view) => !view.run.me.includes("hunter");

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const { width, height } = size;
  const narrow = width < 640 || height < 330;
  const [left, top, right] = view.thumbnail ? [4, 4, 4] : narrow ? [8, 70, 70] : [180, 58, 172];
  const area = {
    left,
    top,
    width: width - left - right,
    height: height - top - (narrow ? 10 : 14),
  };
  const field = fieldIn(area, constantsOf(view).board);
  if (view.thumbnail) return [ground(field, null), pursuit(view, field), players(view, field)];

  const { hunter, turn } = stateOf(view);
  const best = showsBest(view);
  const placing = Boolean(view.held && view.editable) && !view.frame.choice;
  const corner = { x: Math.min(width - 16, field.right + 236), y: field.top - 18 };
  return [
    hoverAreas(view, field),
    ground(field, PARITY.includes(view.lit ?? "") && hunter),
    placing ? landing(view, field) : [confines(view, field), rulers(view, field, narrow)],
    best && values("values", { ...field.frame, lasts: stateOf(view).lasts }),
    !placing && flag(view, field),
    best && corners(view, field),
    targets(view, field, stateOf(view)[turn], true),
    players(view, field),
    narrow
      ? strip(view, width)
      : [
          column(view, { x: clamp(field.left - 190, 20, 120), y: 20 }, best),
          measure(view, corner, { size: 19, align: "right", fit: corner.x - field.right - 12 }),
        ],
  ];
}

/** Pointing at these lights a clause. They lie under the field, which shows that in its own way. */
function hoverAreas(/** @type {View} */ view, /** @type {Field} */ field) {
  const { hunter, prey, corner } = stateOf(view);
  const { A, B } = constantsOf(view).corners;
  const reach = (corner ? [hunter, corner] : [hunter, A, B]).map(field.centre);
  const side = Math.max(0, field.cell - 8);
  return [
    byTheBook(view) && line("confined", { points: reach, checks: [CONFINES[corner ? 1 : 0]] }),
    [hunter, prey].map((square, i) =>
      box(`shade ${i}`, { ...field.centre(square), w: side, h: side, checks: PARITY }),
    ),
  ];
}

/** The squares between the hunter's diagonals, or on the one that points at the corner. */
function confines(/** @type {View} */ view, /** @type {Field} */ field) {
  const { hunter, corner } = stateOf(view);
  const { vertical, corners } = constantsOf(view);
  if (!corner && !byTheBook(view)) return null;
  const [dx, dy] = (corner ?? corners.B).map((edge) => (edge ? 1 : -1));
  const other = corner ? [dx, dy] : vertical === "y" ? [-dx, dy] : [dx, -dy];
  const broken = CONFINES.some((name) => fails(view.frame, name));
  return wedge(corner ? "diagonal" : "cone", {
    ...field.frame,
    column: hunter[0],
    row: hunter[1],
    rays: [[dx, dy], other],
    color: broken ? "berry" : "amber",
    strength: (CONFINES.includes(view.lit ?? "") ? 0.85 : 0.5) * (broken ? 0.4 : 1),
  });
}

/** @type {(view: View, field: Field, narrow: boolean) => Layout} */
function rulers(view, field, narrow) {
  const { corner } = stateOf(view);
  const { vertical, corners } = constantsOf(view);
  const axis = vertical === "y" ? 1 : 0;
  const [side, bottom] = byTheBook(view) ? [corner, corner ?? corners.B] : [null, null];
  return [
    ruler(view, field, { axis: 1 - axis, name: "h", edge: side, narrow }),
    ruler(view, field, { axis, name: "v", edge: bottom, narrow }),
  ];
}

/** @type {(view: View, field: Field) => Layout} */
function flag(view, field) {
  const { corner, h, v } = stateOf(view);
  if (!corner || h + v === 0) return null;
  const w = clamp(field.cell * 0.8, 20, 48);
  return figure("flag", { ...field.centre(corner), w, art: FLAG, late: true, enter: { w: 0 } });
}

/** @type {(view: View, field: Field) => Layout} */
const corners = (view, field) =>
  Object.entries(constantsOf(view).corners).map(([name, square], i) => {
    // On a board one square wide, two corners are one square, so each letter takes its own side.
    const { board, vertical } = constantsOf(view);
    const high = square.map((n, axis) => {
      const across = "xy"[axis] !== vertical;
      return board[axis] > 1 ? n > 0 : across && (i === 1 || i === 2);
    });
    const { x, y, w, h } = field.frame;
    const [dx, dy] = [w, h].map((side, axis) => (high[axis] ? 1 : -1) * Math.max(11, side / 2));
    const disc = { w: 21, h: 21, radius: 11, fill: "violet", color: "card", size: 13, weight: 700 };
    return box(`corner ${name}`, { ...disc, x: x + dx, y: y - dy, text: name });
  });

/** @type {(view: View, field: Field) => Layout} */
function players(view, field) {
  const state = stateOf(view);
  const { hunter, prey, turn } = state;
  const caught = stepsBetween(hunter, prey) === 0;
  /** @type {(who: "hunter" | "prey") => Partial<Placed>} */
  function handling(who) {
    if (offersOf(view).length) {
      return who === turn
        ? { drop: dropOnOffer(view, field, state[who]) }
        : { refusal: `It is the ${NAMES[turn]}’s turn.` };
    }
    const other = who === "hunter" ? "prey" : "hunter";
    /** @param {Point} point */
    function drop(point) {
      const square = field.squareAt(point);
      if (!square || !stepsBetween(square, state[other])) return null;
      return { inputs: { [who]: `${square}`, [other]: `${state[other]}` } };
    }
    return { drop };
  }
  const held = caught ? { aside: -0.3, scale: 0.66 } : {};
  const broken = fails(view.frame);
  const { x, y } = field.centre(prey);
  const reach = Math.max(13, field.cell * 0.4);
  return [
    piece(view, field, "farmer", hunter, { aside: caught ? 0.1 : 0, ...handling("hunter") }),
    piece(view, field, "hen", prey, { ...held, flip: prey[0] <= hunter[0], ...handling("prey") }),
    (broken || caught) &&
      !view.held &&
      badge("verdict", { x: x + reach, y: y - reach, w: 20, holds: !broken, late: true }),
  ];
}

/** The square under a piece that is being placed, and whether the chase could be won from it. */
function landing(/** @type {View} */ view, /** @type {Field} */ field) {
  const square = view.held?.at && field.squareAt(view.held.at);
  if (!square) return null;
  const steps = stepsBetween(square, stateOf(view)[view.held?.id === "hen" ? "hunter" : "prey"]);
  const [tone, parity] = steps % 2 ? ["teal", "odd"] : ["berry", "even"];
  const { cell, frame, top } = field;
  return [
    box("landing", { ...field.centre(square), w: cell, h: cell, stroke: tone, thick: 3 }),
    tag("apart", { x: frame.x, y: top - 26, text: `${steps} apart: ${parity}`, tone }),
  ];
}

/** @type {(view: View, field: Field) => Layout} */
function pursuit(view, field) {
  const { hunter, prey } = stateOf(view);
  const points = [hunter, [prey[0], hunter[1]], prey].map(field.centre);
  return line("pursuit", { points, stroke: "amber", dash: "dashed" });
}

/** @type {(view: View, key: string) => Act | null} */
export const press = (view, key) => pressArrow(view, stateOf(view)[stateOf(view).turn], key);

/** @param {View} view */
export const hint = (view) => hintFor(view, NAMES[stateOf(view).turn], true);

/** @param {View} view */
export function describe(view) {
  const { hunter, prey, corner, h, v, phase } = stateOf(view);
  const [columns, rows] = constantsOf(view).board;
  const field = `A field of ${columns} by ${rows} squares.`;
  if (h + v === 0) return `${field} The farmer has the hen, at ${prey}.`;
  const places = `The farmer is at ${hunter} and the hen at ${prey}: h is ${h} and v is ${v}.`;
  const aim = corner ? `, towards the corner at ${corner}` : "";
  const marked = Object.entries(showsBest(view) ? constantsOf(view).corners : {})
    .map(([name, square]) => ` Corner ${name} is at ${square}.`)
    .join("");
  return `${field} ${places} The phase is ${phase}${aim}.${marked}${describeOffers(view, true)}`;
}
