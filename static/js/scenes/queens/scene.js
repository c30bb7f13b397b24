// N-Queens: the board beside the string that it stands for, the calls, and the solutions so far.
/** @import { Board } from "./board.js" */
/** @import { Act, Layout, Point, Size, View } from "../../stage/types.js" */

import { clamp, route } from "../../stage/geometry.js";
import { badge, box, bracket, figure, line, tag, text, trail } from "../../stage/shapes.js";
import { OUTLINE } from "../parts/art.js";
import { callsOf, claimsOf, optionsOf } from "../parts/frames.js";
import { headline, reading } from "../parts/headline.js";
import { measure, outcomeOf, stateOf } from "./board.js";
import { chessboard, columnOf, letterOf, QUEEN } from "./chess.js";
import { diagonals } from "./diagonals.js";
import { solutions } from "./solutions.js";

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const byHand = view.run.me.length > 0;
  /** @type {[string, string]} */
  const tally = view.frame.counters.boards ? ["boards", "Boards"] : ["checks", "Checks"];
  const readings = byHand
    ? [{ label: "Placed", value: `${stateOf(view).fixed}`, total: view.run.inputs.n }]
    : [reading(view, "calls", "Calls"), reading(view, ...tally)];
  const { shapes, area } = headline(view, size, readings, 1.45);
  const at = measure(view, area);
  return [
    shapes,
    board(view, at),
    diagonals(view, at),
    view.frame.choice && refusals(view, at),
    targets(view, at),
    queens(view, at),
    string(view, at),
    view.thumbnail ? emblems(view, at) : [labels(view, at), brackets(view, at), answer(view, at)],
    at.solutionsArea && solutions(view, at.solutionsArea),
  ];
}

/** A square board would leave most of a thumbnail empty. @type {(view: View, at: Board) => Layout} */
function emblems(view, { left, top, side, edge }) {
  const y = top + side / 2;
  const gold = { fill: "#f7d57a", stroke: OUTLINE, thick: 2.5 };
  return [
    figure("emblem", { ...gold, art: QUEEN, x: left - side * 0.38, y, w: side * 0.58 }),
    outcomeOf(view).solved && badge("solved", { x: edge + side * 0.35, y, w: 28, holds: true }),
  ];
}

/** Waiting rows are veiled. @type {(view: View, at: Board) => Layout} */
function board(view, { n, side, cell, left, top }) {
  const x = left + side / 2;
  const h = (n - stateOf(view).fixed) * cell;
  return [
    chessboard("board", { x, y: top + side / 2, w: side, n, heavy: true }),
    box("veil", { x, y: top + side - h / 2, w: side, h, fill: "card", alpha: 0.62 }),
  ];
}

/** @type {(view: View, at: Board) => Layout} */
function labels(view, { cell, left, top, square }) {
  const type = { size: clamp(cell * 0.7, 9, 16), color: "muted", mono: true };
  return [...stateOf(view).queens].map((_, i) => [
    text(`column ${i}`, {
      ...type,
      text: letterOf(i),
      x: square(0, i).x,
      y: top - 8 - type.size / 2,
    }),
    text(`row ${i}`, { ...type, text: `${i}`, x: left - 9, y: square(i, 0).y, align: "right" }),
  ]);
}

/** @type {(view: View, at: Board) => Layout} */
function queens(view, at) {
  const { queens, fixed } = stateOf(view);
  const { clash, solved } = outcomeOf(view);
  const { cell } = at;
  const checks = claimsOf(view.frame);
  return [...queens].map((letter, row) => {
    const held = view.held?.id === `queen ${row}` ? view.held : null;
    const place = { ...(held?.at ?? at.square(row, columnOf(letter))), w: cell, h: cell };
    const clashing = clash?.includes(row);
    const mine = row === fixed && optionsOf(view.frame).length > 0;
    const ring = { ...place, w: cell * 0.96, h: cell * 0.96, radius: cell / 2 };
    const paint =
      row < fixed || held
        ? { fill: clashing ? "berry" : solved ? "teal" : "ink" }
        : { stroke: mine ? "teal" : "edge", thick: Math.max(2.5, 90 / cell) };
    return [
      clashing && box(`ring ${row}`, { ...ring, fill: "berry-tint", stroke: "berry", late: true }),
      figure(`queen ${row}`, {
        ...place,
        ...paint,
        w: cell * (clashing ? 0.84 : 0.96),
        art: QUEEN,
        travel: held?.at ? undefined : { bow: cell * 0.3 },
        checks: row < fixed ? checks : undefined,
        drop: mine ? (point) => placing(view, at, point) : undefined,
        tap: mine ? (placing(view, at, place) ?? undefined) : undefined,
      }),
    ];
  });
}

/** The choice made by putting the next queen down at a point. @type {(view: View, at: Board, point: Point) => Act | null} */
function placing(view, { left, top, side, cell }, { x, y }) {
  const letter = letterOf(Math.floor((x - left) / cell));
  if (x < left || x >= left + side || y < top || y >= top + side) return null;
  return optionsOf(view.frame).includes(letter)
    ? { choose: letter }
    : { refuse: whyNot(view, letter) };
}

/** Why the next queen cannot go in a column. @type {(view: View, letter: string) => string} */
function whyNot(view, letter) {
  const { queens, fixed } = stateOf(view);
  return queens.slice(0, fixed).includes(letter)
    ? `Column ${letter} already has a queen.`
    : `Column ${letter} has been tried in row ${fixed} already.`;
}

/** Under the targets, so that a tap on any other square is told why not. @type {(view: View, at: Board) => Layout} */
function refusals(view, { n, side, cell, left, top, square }) {
  const { fixed } = stateOf(view);
  const whole = { x: left + side / 2, y: top + side / 2, w: side, h: side };
  return [
    box("other rows", { ...whole, refusal: `Queens go in row by row, and row ${fixed} is next.` }),
    Array.from({ length: n }, (_, column) => {
      const refusal = whyNot(view, letterOf(column));
      return box(`barred ${column}`, { ...square(fixed, column), w: cell, h: cell, refusal });
    }),
  ];
}

/** @type {(view: View, at: Board) => Layout} */
function targets(view, at) {
  const { queens, fixed } = stateOf(view);
  const area = { w: at.cell, h: at.cell };
  return optionsOf(view.frame).map((id) => {
    const tap = { choose: id };
    if (id === "back") {
      const last = at.square(fixed - 1, columnOf(queens[fixed - 1]));
      const sign = { x: at.edge + 6, y: last.y, size: at.roomy ? 15 : 12, tone: "amber", tap };
      return [
        box("last queen", { ...last, ...area, tap }),
        tag("back", { ...sign, text: at.roomy ? "↩ take back" : "↩ back", align: "left" }),
      ];
    }
    const place = at.square(fixed, columnOf(id));
    const size = at.cell * 0.84;
    const ring = { w: size, h: size, radius: size / 2, fill: "teal-tint", stroke: "teal" };
    return [
      box(`target ${fixed} ${id}`, { ...place, ...ring, dash: "dashed", thick: 1.5, late: true }),
      box(`square ${id}`, { ...place, ...area, tap }),
    ];
  });
}

/** @type {(view: View, at: Board) => Layout} */
function string(view, { cell, tile, stringX, edge, square }) {
  const { queens, fixed, swapped } = stateOf(view);
  const { clash, solved } = outcomeOf(view);
  const h = Math.min(tile, cell - 1);
  const tiles = [...queens].map((letter, row) => {
    const tone = clash?.includes(row) ? "berry" : solved ? "teal" : null;
    const paint =
      row >= fixed
        ? { fill: "card", stroke: "edge", color: "muted", dash: /** @type {const} */ ("dashed") }
        : { fill: tone ? `${tone}-tint` : "sunk", stroke: tone ?? "sunk", color: tone ?? "ink" };
    // A viewer's own program may put two queens in one column.
    return box(`letter ${letter}${queens.indexOf(letter) < row ? row : ""}`, {
      ...paint,
      x: stringX,
      y: square(row, 0).y,
      w: tile,
      h,
      radius: h / 5,
      thick: h < 18 ? 0.6 : 1.5,
      text: letter,
      size: Math.max(9, h * 0.6),
      weight: row < fixed ? 700 : 500,
      mono: true,
      travel: { bow: tile * 0.6 },
    });
  });
  if (!swapped || swapped[0] === swapped[1] || view.thumbnail || view.run.me.length) return tiles;
  const rows = swapped.toSorted((a, b) => a - b);
  const [from, to] = rows.map((row) => ({ x: edge + 3, y: square(row, 0).y }));
  const arc = route(from, to, { bow: clamp(cell * 0.4, 12, 16) });
  return [trail(`swap ${rows}`, arc, "muted", { heads: "both", thick: 1.6 }), tiles];
}

/** @type {(view: View, at: Board) => Layout} */
function brackets(view, { n, cell, top, edge, roomy }) {
  const { fixed } = stateOf(view);
  if (callsOf(view.frame).at(-1)?.result === "True" || view.run.me.length) return null;
  const x = edge + (roomy ? 30 : 25);
  const parts = [
    { name: "fixed", start: 0, end: fixed, dash: undefined },
    { name: "not yet", start: fixed, end: n, dash: /** @type {const} */ ("dashed") },
  ];
  return parts.map(({ name, start, end, dash }) => {
    const [from, to] = [start + 0.1, end - 0.1].map((row) => ({ x, y: top + row * cell }));
    const words = { x: x + 6, y: (from.y + to.y) / 2, size: roomy ? 17 : 13, color: "muted" };
    return (
      start < end && [
        bracket(`${name} bracket`, { from, to, dash, depth: 6, thick: 1.8 }),
        text(name, { ...words, text: name, align: "left" }),
      ]
    );
  });
}

/** A call's result, which climbs from row to row; `true` passes each swap back by. @type {(view: View, at: Board) => Layout} */
function answer(view, { n, cell, edge, roomy, square }) {
  const call = callsOf(view.frame).at(-1);
  if (call?.result !== "True" || view.conceal) return null;
  const row = Math.min(call.args.row, n - 1);
  const size = roomy ? 17 : 13;
  const x = edge + size * 2.9;
  /** @param {number} index */
  const yOf = (index) => square(index, 0).y;
  const skipped = Array.from({ length: n - 1 - row }, (_, i) => row + i);
  const note = { x: x + size * 2.7, color: "muted", size: clamp(cell * 0.8, 9, 14) };
  return [
    line("climb", {
      points: [n - 1, row].map((index) => ({ x, y: yOf(index) })),
      stroke: "teal",
      thick: 3,
      dash: "dotted",
    }),
    roomy &&
      skipped.map((index) =>
        text(`skipped ${index}`, {
          ...note,
          text: "no swap back",
          y: yOf(index),
          align: "left",
          fit: 76,
        }),
      ),
    tag("true", { text: "↑ true", x, y: yOf(row), size, tone: "teal", solid: true }),
  ];
}

export const hint = () => "Tap a ring, or drag the outlined queen to one.";

/** @param {View} view */
export function describe(view) {
  const { queens, fixed } = stateOf(view);
  const { clash, solved } = outcomeOf(view);
  const placed = [...queens.slice(0, fixed)].map((letter, row) => `row ${row} column ${letter}`);
  return [
    `A board of ${queens.length} by ${queens.length}; the string is ${queens}.`,
    fixed ? `Fixed queens: ${placed.join(", ")}.` : "No queen is fixed.",
    clash ? `Rows ${clash.join(" and ")} share a diagonal.` : solved ? "This is a solution." : "",
  ]
    .join(" ")
    .trim();
}
