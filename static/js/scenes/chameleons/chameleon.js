// A chameleon, which wears its kind's shape as well as its colour.
/** @import { Colour, Species } from "../parts/meetings/crowd.js" */
import { drawn, OUTLINE, round, solid } from "../parts/art.js";
import { paintPebble } from "../parts/pebble.js";

const SPAN = 88;
/** Narrower than this, it would be a smudge, and its shape stands for it. */
const LEGIBLE = 18;
const TAIL = "M-22 2C-42 0 -46 26 -32 28C-22 29 -21 17 -29 17";
const BODY =
  "M-26 4C-22 -22 6 -24 16 -12L19 -21C30 -18 39 -8 40 1C34 8 24 8 18 5C6 13 -14 12 -26 4Z";

/** @type {(skin: string, mark: string) => import("../../stage/shapes.js").Art["parts"]} */
const parts = (skin, mark) => [
  drawn(TAIL, 8),
  drawn(TAIL, 4.5, skin),
  drawn("M-10 6l-3 8 4 6M12 6l4 7-2 7", 3.5, "ink"),
  solid(BODY, skin, 2),
  solid(round(27, -7, 5) + mark, "#ffffff", 1.6),
  solid(round(28, -7, 2), OUTLINE, 0),
  drawn("M39 1Q33 3 28 1.5", 1.4),
];

/** @type {Record<Colour, ReturnType<typeof parts>>} */
const PARTS = {
  red: parts("#f07a4e", round(-3, -4, 6.5)),
  blue: parts("#5fa3ee", "M-3 -12l8 8l-8 8l-8 -8Z"),
  white: parts("#ffffff", "M-9 -10h12v12h-12Z"),
};

/** How far below its middle a chameleon's feet are, as a share of its width. */
export const FEET = 16 / SPAN;

/** @type {Species} */
export const CHAMELEON = {
  gain: 2,
  aspect: 0.66,
  largest: 92,
  paint(pen, { x, y, w, colour, flip }) {
    if (w < LEGIBLE) return paintPebble(pen, { x, y, w: w * 0.66, colour });
    pen.context.save();
    pen.context.translate(x, y);
    pen.context.scale((flip ? -w : w) / SPAN, w / SPAN);
    pen.context.translate(2, -4);
    for (const part of PARTS[colour]) pen.paint(part, part.path);
    pen.context.restore();
  },
};
