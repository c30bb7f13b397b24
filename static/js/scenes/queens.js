// N-Queens: the board beside the string that it stands for, the calls, and the solutions so far.
/** @import { Area } from "../scenery/headline.js" */
/** @import { Layout, Point, Size, View } from "../stage/types.js" */
import { chessboard, columnOf, letterOf, QUEEN } from "../scenery/chess.js";
import { optionsOf } from "../scenery/frames.js";
import { headline, reading } from "../scenery/headline.js";
import { solutions } from "../scenery/solutions.js";
import { between, clamp, route } from "../stage/geometry.js";
import { badge, box, bracket, figure, line, tag, text, trail } from "../stage/shapes.js";

/**
 * @typedef {object} State
 * @property {string} queens A column letter for each row.
 * @property {number} fixed The rows whose queen is placed, with the one being tried.
 * @property {[number, number] | null} swapped
 * @property {boolean} tested Whether this step tested the fixed rows.
 * @property {[number, number] | null} clash The first among the fixed rows, noticed or not.
 */

/** @type {(view: View) => State} */
const stateOf = (view) => view.frame.state;

/** @param {View} view */
function moodOf(view) {
  const { queens, fixed, clash, tested } = stateOf(view);
  const { frame, conceal } = view;
  const accepted = tested || frame.output || frame.stack.at(-1)?.result === "True" || frame.end;
  const solved = !conceal && !clash && fixed === queens.length && Boolean(accepted);
  return { clash: conceal ? null : clash, solved };
}

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const byHand = view.run.me.length > 0;
  const readings = byHand
    ? [{ label: "Placed", value: `${stateOf(view).fixed}`, total: view.run.inputs.n }]
    : [reading(view, "calls", "Calls"), reading(view, "checks", "Checks")];
  const { shapes, area } = headline(view, size, readings);
  const at = measure(view, area);
  return [
    shapes,
    board(view, at),
    diagonals(view, at),
    targets(view, at),
    queens(view, at),
    string(view, at),
    !view.thumbnail && [labels(view, at), brackets(view, at), answer(view, at)],
    at.shelf && solutions(view, at.shelf),
  ];
}

/**
 * @param {View} view
 * @param {Area} area
 */
function measure(view, area) {
  const n = stateOf(view).queens.length;
  const { thumbnail, run } = view;
  const collects = !thumbnail && !run.me.length && run.inputs.find === "all";
  const roomy = area.width > 560;
  const [axis, notes] = thumbnail ? [0, 0] : roomy ? [24, 170] : [19, 76];
  const beside = collects && roomy ? clamp(area.width - area.height - notes - 60, 80, 230) : 0;
  const below = collects && !roomy ? 46 : 0;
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
  let shelf = null;
  if (beside) shelf = { ...area, left: area.left + area.width - beside, width: beside };
  if (below) shelf = { ...area, top: area.top + area.height - below + 8, height: below - 6 };
  const stringX = left + side + 14 + tile / 2;
  return {
    n,
    cell,
    side,
    tile,
    left,
    top,
    roomy,
    shelf,
    square,
    stringX,
    edge: stringX + tile / 2,
  };
}

/** @typedef {ReturnType<typeof measure>} Board */

/** Waiting rows are veiled. @type {(view: View, at: Board) => Layout} */
function board(view, { n, side, cell, left, top }) {
  const x = left + side / 2;
  const h = (n - stateOf(view).fixed) * cell;
  return [
    chessboard("board", { x, y: top + side / 2, w: side, n }),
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
  const { clash, solved } = moodOf(view);
  const { cell } = at;
  const checks = view.frame.checks.filter(({ role }) => role !== "measure").map(({ name }) => name);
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

/** The choice made by putting the next queen down at a point. @type {(view: View, at: Board, point: Point) => {choose: string} | null} */
function placing(view, { left, top, side, cell }, { x, y }) {
  const letter = letterOf(Math.floor((x - left) / cell));
  return y > top && y < top + side && optionsOf(view.frame).includes(letter)
    ? { choose: letter }
    : null;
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

/** A test spreads from the queen in question, and ends in a cross if it meets another. @type {(view: View, at: Board) => Layout} */
function diagonals(view, { n, cell, square }) {
  const { queens, fixed, tested } = stateOf(view);
  const { clash, solved } = moodOf(view);
  if (view.conceal || view.thumbnail) return null;
  /** @param {number} row */
  const queen = (row) => square(row, columnOf(queens[row]));
  const spreading = { enter: { drawn: 0, alpha: 1 }, thick: clamp(cell / 20, 1.5, 3) };

  /** @type {(row: number, stroke: string) => Layout} */
  const rays = (row, stroke) =>
    [-1, 1].map((down) =>
      [-1, 1].map((right) => {
        const column = columnOf(queens[row]);
        const reach =
          0.45 + Math.min(down > 0 ? n - 1 - row : row, right > 0 ? n - 1 - column : column);
        const points = [queen(row), square(row + down * reach, column + right * reach)];
        const id = `ray ${row} ${column} ${down} ${right}`;
        return reach > 1 && line(id, { ...spreading, points, stroke, dash: "dotted" });
      }),
    );

  if (clash) {
    const [early, late] = clash.toSorted((a, b) => a - b);
    const points = [queen(late), queen(early)];
    const id = `${early}${queens[early]} ${late}${queens[late]}`;
    const style = tested
      ? { thick: spreading.thick * 2 }
      : { dash: /** @type {const} */ ("dashed") };
    const cross = { ...between(points[0], points[1], 0.5), w: clamp(cell * 0.42, 12, 30) };
    return [
      tested && rays(late, "berry"),
      line(`clash ${id} ${tested}`, { ...spreading, ...style, points, stroke: "berry" }),
      tested && badge(`cross ${id}`, { ...cross, holds: false, late: true }),
    ];
  }
  if (view.run.me.length && !solved)
    return [...queens.slice(0, fixed)].map((_, row) => rays(row, "amber"));
  return tested && fixed > 0 && rays(fixed - 1, "teal");
}

/** @type {(view: View, at: Board) => Layout} */
function string(view, { cell, tile, stringX, edge, square }) {
  const { queens, fixed, swapped } = stateOf(view);
  const { clash, solved } = moodOf(view);
  const h = Math.min(tile, cell - 1);
  const tiles = [...queens].map((letter, row) => {
    const tone = clash?.includes(row) ? "berry" : solved ? "teal" : null;
    const paint =
      row >= fixed
        ? { fill: "card", stroke: "edge", color: "muted", dash: /** @type {const} */ ("dashed") }
        : { fill: tone ? `${tone}-tint` : "sunk", stroke: tone ?? "sunk", color: tone ?? "ink" };
    return box(`letter ${letter}`, {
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
  return [trail(`swap ${rows}`, arc, "muted", { heads: "both", thick: 2 }), tiles];
}

/** @type {(view: View, at: Board) => Layout} */
function brackets(view, { n, cell, top, edge, roomy }) {
  const { fixed } = stateOf(view);
  if (view.frame.stack.at(-1)?.result === "True" || view.run.me.length) return null;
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
  const call = view.frame.stack.at(-1);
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

/** @param {View} view */
export function describe(view) {
  const { queens, fixed } = stateOf(view);
  const { clash, solved } = moodOf(view);
  const placed = [...queens.slice(0, fixed)].map((letter, row) => `row ${row} column ${letter}`);
  return [
    `A board of ${queens.length} by ${queens.length}; the string is ${queens}.`,
    fixed ? `Fixed queens: ${placed.join(", ")}.` : "No queen is fixed.",
    clash ? `Rows ${clash.join(" and ")} share a diagonal.` : solved ? "This is a solution." : "",
  ]
    .join(" ")
    .trim();
}
