// The parts from which outlined figures are drawn.
/** @import { Art } from "../../stage/shapes.js" */

/** Figures keep their dark outline in both themes. */
export const OUTLINE = "#29241d";

/** The path of a circle. @type {(x: number, y: number, r: number) => string} */
export const round = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {(path: string, fill: string, thick?: number) => Art["parts"][0]} */
export const solid = (path, fill, thick = 2.2) => ({
  path: new Path2D(path),
  fill,
  stroke: OUTLINE,
  thick,
});

/** @type {(path: string, thick: number, stroke?: string) => Art["parts"][0]} */
export const drawn = (path, thick, stroke = OUTLINE) => ({ path: new Path2D(path), stroke, thick });
