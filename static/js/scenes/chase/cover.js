// What the chase paints over the field: the squares that the invariant allows, and best play.
/** @import { Pen } from "../../stage/pen.js" */
/** @import { Area, Point } from "../../stage/types.js" */
/** @import { Covering } from "../parts/field/field.js" */

import { layer } from "../../stage/copy.js";
import { kind } from "../../stage/shapes.js";
import { mix } from "../../stage/theme.js";
import { onField } from "../parts/field/field.js";

/**
 * The hunter's square, and the directions in which its two diagonals run.
 * @typedef {{column: number, row: number, rays: number[][], color: string, strength: number}} Wedge
 */

/** The squares on and between two diagonals. If the two are one, that is a line of squares. */
export const wedge = onField((pen, /** @type {Wedge & Covering} */ shape, cell) => {
  const { context } = pen;
  const { column, row, rays, color } = shape;
  const [[ax, ay], [bx, by]] = rays;
  const reach = Math.max(shape.columns, shape.rows);
  context.translate(column, row);
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * shape.strength;
  context.fillStyle = pen.palette(color === "berry" ? color : "straw");
  for (let i = 0; i <= reach; i++) {
    const [across, up] = [Math.abs(ax - bx) * i + 1, Math.abs(ay - by) * i + 1];
    context.fillRect(Math.min(ax, bx) * i - 0.5, Math.min(ay, by) * i - 0.5, across, up);
  }
  context.globalAlpha = alpha;
  context.scale(1 / cell, 1 / cell);
  for (const [dx, dy] of ax === bx && ay === by ? [rays[0]] : rays) {
    const far = { x: dx * reach * cell, y: dy * reach * cell };
    pen.line([{ x: 0, y: 0 }, far], { stroke: color, thick: 2, dash: "dashed" });
  }
});

/** How strongly the squares on which a prey lasts longest are tinted. */
const DEEPEST = 0.3;

/** How long a prey would last on each square, row by row from the bottom. 0 is for ever. */
export const values = kind((pen, /** @type {{lasts: number[]} & Covering} */ shape) => {
  const { x, y, w, h, lasts, columns, rows } = shape;
  // The board's size is between two values while the picture changes to another run.
  if (lasts.length !== columns * rows) return;
  const area = { left: x - w / 2, top: y - h / 2, width: w, height: h };
  layer(pen, lasts.join(), area, (own) => paintValues(own, area, lasts, columns));
});

/** @type {(pen: Pen, area: Area, lasts: number[], columns: number) => void} */
function paintValues(pen, { left, top, width, height }, lasts, columns) {
  const cell = width / columns;
  const [side, radius] = cell < 24 ? [cell, 0] : [cell * 0.72, cell * 0.18];
  const type = { size: Math.min(20, side * 0.75), weight: 700 };
  const longest = Math.max(...lasts);
  /** By how long a prey lasts there. @type {Map<number, Point[]>} */
  const squares = new Map();
  for (const [i, moves] of lasts.entries()) {
    if (!moves) continue;
    const x = left + ((i % columns) + 0.5) * cell;
    const y = top + height - (Math.floor(i / columns) + 0.5) * cell;
    if (!squares.get(moves)?.push({ x, y })) squares.set(moves, [{ x, y }]);
  }
  // Up to 450 squares, so each colour and the font are set once for all that share them.
  const { context } = pen;
  for (const [moves, places] of squares) {
    const fill = mix("violet-tint", "violet", DEEPEST * (moves / longest) ** 2);
    context.fillStyle = pen.palette(fill);
    for (const { x, y } of places) {
      if (radius) pen.box(x, y, side, side, { fill, radius });
      else context.fillRect(x - side / 2, y - side / 2, side, side);
    }
    if (type.size >= 7) pen.texts(`${moves}`, places, type);
  }
}
