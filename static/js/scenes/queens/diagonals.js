// The diagonals along which queens attack.
/** @import { Layout, View } from "../../stage/types.js" */
/** @import { Board } from "./board.js" */
import { between, clamp } from "../../stage/geometry.js";
import { badge, line } from "../../stage/shapes.js";
import { outcomeOf, stateOf } from "./board.js";
import { columnOf } from "./chess.js";

/** A test spreads from the queen in question, and ends in a cross if it meets another. @type {(view: View, at: Board) => Layout} */
export function diagonals(view, { n, cell, square }) {
  const { queens, fixed, tested } = stateOf(view);
  const { clash, solved } = outcomeOf(view);
  if ((view.conceal && !tested) || view.thumbnail) return null;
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
