// A frog, sitting, for things that hop.
/** @import { Art } from "../../stage/shapes.js" */
import { OUTLINE } from "../parts/art.js";

const [SKIN, SHADE, BELLY] = ["#8fc46a", "#6da84c", "#e9f2c7"];
const OUTLINED = { stroke: OUTLINE, thick: 2.6 };

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const pair = (x, y, rx, ry) => oval(-x, y, rx, ry) + oval(x, y, rx, ry);

/** Its feet are at the bottom of its square. @type {Art} */
export const FROG = {
  span: 80,
  parts: [
    { path: pair(25, 22, 12, 15), fill: SHADE, ...OUTLINED },
    { path: pair(29, 35, 11, 4), fill: SHADE, ...OUTLINED },
    { path: oval(0, 15, 22), fill: SKIN, ...OUTLINED },
    { path: oval(0, 21, 12, 13), fill: BELLY },
    { path: pair(11, 35, 8, 4), fill: SKIN, ...OUTLINED },
    {
      path: "M-25 -18A12 12 0 1 1 -4 -25H4A12 12 0 1 1 25 -18Q38 8 0 8Q-38 8 -25 -18Z",
      fill: SKIN,
      ...OUTLINED,
    },
    { path: pair(16, -25, 7.5), fill: "#ffffff" },
    { path: pair(15, -24.5, 4), fill: OUTLINE },
    { path: pair(21, -6, 4), fill: "#f2a98c" },
    { path: "M-13 -8Q0 3 13 -8", ...OUTLINED },
  ].map((part) => ({ ...part, path: new Path2D(part.path) })),
};
