// A chessboard and a queen.
/** @import { Art } from "../../stage/shapes.js" */
/** @import { Placed } from "../../stage/types.js" */

import { kind } from "../../stage/shapes.js";
import { round } from "../parts/art.js";

/** @param {string} letter */
export const columnOf = (letter) => letter.charCodeAt(0) - 97;
/** @param {number} column */
export const letterOf = (column) => String.fromCharCode(97 + column);

const PEARLS = [
  [-33, -17],
  [-17, -27],
  [0, -32],
  [17, -27],
  [33, -17],
].map(([x, y]) => round(x, y, 4.6));
const CROWN = "M-22 17L-32 -13L-17 1L-17 -23L-6 -2L0 -28L6 -2L17 -23L17 1L32 -13L22 17Z";
const BAND = "M-21 22h42a4 4 0 0 1 4 4v2a4 4 0 0 1 -4 4h-42a4 4 0 0 1 -4 -4v-2a4 4 0 0 1 4 -4Z";

/** @type {Art} */
export const QUEEN = { span: 92, parts: [{ path: new Path2D(CROWN + BAND + PEARLS.join("")) }] };

/** `n` squares a side and `w` wide. `dots` marks a column in each row, for a board too small for queens. */
export const chessboard = kind(
  (
    pen,
    /** @type {{n: number, w: number, dots?: number[], edge?: string} & Placed} */ {
      x,
      y,
      w,
      n,
      dots,
      edge = "wood-edge",
    },
  ) => {
    const rim = dots ? 1.5 : Math.min(5, w / 40);
    const cell = w / n;
    const [left, top] = [x - w / 2, y - w / 2];
    pen.box(x, y, w + 2 * rim, w + 2 * rim, {
      fill: edge,
      radius: rim * 1.6,
    });
    pen.box(x, y, w, w, { fill: "square-light" });
    pen.context.beginPath();
    for (let row = 0; row < n && cell > 4; row++) {
      for (let column = 1 - (row % 2); column < n; column += 2) {
        pen.context.rect(left + column * cell, top + row * cell, cell, cell);
      }
    }
    pen.paint({ fill: "square-dark" });
    dots?.forEach((column, row) => {
      pen.circle(left + (column + 0.5) * cell, top + (row + 0.5) * cell, cell * 0.38, {
        fill: "ink",
      });
    });
  },
);
