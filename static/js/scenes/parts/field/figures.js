// The farmer, his wife, and their two birds. Each faces right.
/** @import { Art } from "../../../stage/shapes.js" */
import { drawn, OUTLINE, round, solid } from "../art.js";

const [RED, BLUE, SKIN, STRAW] = ["#db5226", "#2470c2", "#f2c39b", "#efc052"];
const BODY =
  "M-22 -22Q-16 -6 -6 -6C2 -6 2 -12 4 -19C7 -31 25 -30 25 -17C24 -10 28 -3 27 6C25 20 14 26 0 26" +
  "C-16 26 -26 17 -28 5Q-36 0 -35 -7Q-32 -8 -29 -7Q-35 -14 -32 -19Q-28 -18 -25 -15Q-26 -21 -22 -22Z";
const PLUMES =
  "M-14 0C-12 -30 -30 -42 -38 -26Q-30 -28 -27 -21Q-42 -22 -41 -4Q-37 -12 -31 -10Q-42 0 -35 14" +
  "Q-33 4 -24 8Z";

/** @param {string} feathers */
const bird = (feathers) => [
  drawn("M-4 25V35M-9 36H1M8 25V35M4 36H14", 3, "#c27a0a"),
  ...[round(8, -29, 5), round(21, -30, 5), round(14, -33, 5), round(26, -8, 4)].map((comb) =>
    solid(comb, RED, 1.8),
  ),
  solid("M23 -22L36 -17L24 -12Z", "#e9ae2f", 1.8),
  solid(BODY, feathers),
  solid(round(17, -19, 2.3), OUTLINE, 0),
  drawn("M-14 4C-10 18 9 18 12 4M-6 6q3 5 8 4", 2),
];

/** @param {string} overalls */
const person = (overalls) => [
  solid("M-23 36V24Q-23 7 -6 7H4Q21 7 21 24V36Z", "#f7e3c8"),
  solid("M-13 36V19H11V36Z", overalls, 2),
  drawn("M-10 19V9M8 19V9", 4.5, overalls),
  solid(round(-8, 23, 1.7) + round(6, 23, 1.7), "#f3cd6b", 0),
  solid(round(-1, -7, 15.5), SKIN),
  solid(round(-6, -7, 1.9) + round(5, -7, 1.9), OUTLINE, 0),
  drawn("M-6 0Q-1 4.5 5 0", 1.8),
];

/** @type {Record<string, Art>} */
export const FIGURES = {
  hen: { span: 80, parts: bird("#ffffff") },
  rooster: { span: 80, parts: [solid(PLUMES, "#1f7a70"), ...bird("#e8a45c")] },
  farmer: {
    span: 80,
    parts: [
      drawn("M30 37V-14M23 -28V-19Q23 -13 30 -13Q37 -13 37 -19V-28M30 -30V-14", 2.4, "ink"),
      ...person(BLUE),
      solid(round(28, 20, 4.6), SKIN, 2),
      solid("M-15 -19Q-14 -36 -1 -36Q12 -36 13 -19Z", STRAW),
      drawn("M-12.5 -22H10.5", 3.5, "#ad3610"),
      solid("M-22 -20H18a3.2 3.2 0 0 1 0 6.4H-22a3.2 3.2 0 0 1 0 -6.4Z", STRAW),
    ],
  },
  wife: {
    span: 80,
    parts: [
      solid(round(-1, -29, 7), RED, 2),
      ...person(RED),
      solid("M-18 -4C-22 -32 20 -32 16 -4Q10 -16 -1 -16Q-12 -16 -18 -4Z", RED, 2),
    ],
  },
};

/** @type {Art} */
export const FLAG = {
  span: 40,
  parts: [
    { path: new Path2D(round(0, 0, 18)), fill: "card", stroke: "amber" },
    { path: new Path2D("M-6 11V-11L10 -5L-6 1"), fill: "amber-fill", stroke: "amber" },
  ],
};
