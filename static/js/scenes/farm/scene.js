// Loyd's farm: two hunters and two birds, and a table of the four distances between them.
/** @import { Field, Square } from "../parts/field/field.js" */
/** @import { Act, Layout, Point, Size, View } from "../../stage/types.js" */

import { badge, box, figure, line, text } from "../../stage/shapes.js";
import { fieldIn, ground, stepsBetween } from "../parts/field/field.js";
import { FIGURES } from "../parts/field/figures.js";
import {
  describeOffers,
  dropOnOffer,
  hintFor,
  offersOf,
  piece,
  pressArrow,
  targets,
} from "../parts/field/moves.js";
import { fails } from "../parts/frames.js";

const HUNTERS = ["farmer", "wife"];
const BIRDS = ["rooster", "hen"];
/** Each distance is a clause of the invariant, named by its two initials. */
const TONES = /** @type {Record<string, string>} */ ({
  fr: "red",
  fh: "blue",
  wr: "amber",
  wh: "teal",
});
/** A thumbnail has room for the rows on which the pieces start. */
const STRIP = { first: 2, rows: 3 };

/** @typedef {{holds: Record<string, string>, chases: Record<string, string>, turn: string}} State */
/** @type {(view: View) => State} */
const stateOf = (view) => view.frame.state;
/** A bird that is caught has none. @type {(view: View, name: string) => Square} */
const squareOf = (view, name) => view.frame.state[name];
/** @param {View} view */
const valued = (view) => offersOf(view).some(([, { moves }]) => moves !== null);

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, { width, height }) {
  const { board } = view.run.constants;
  if (view.thumbnail) {
    const area = { left: 4, top: 4, width: width - 8, height: height - 8 };
    const strip = fieldIn(area, [board[0], STRIP.rows]);
    /** @param {Square} square */
    const centre = ([column, row]) => strip.centre([column, row - STRIP.first]);
    return [ground(strip, null), pieces(view, { ...strip, centre })];
  }
  const small = width < 560 || height < 335;
  const [margin, pitch] = small ? [6, 38] : [16, 80];
  const beside = pitch * (small ? 2.7 : 3.1);
  const side = Math.min(height - 2 * margin, width - beside - 2 * margin);
  const left = (width - side - beside) / 2;
  const field = fieldIn({ left, top: (height - side) / 2, width: side, height: side }, board);
  const lit = HUNTERS.find((hunter) => view.lit && view.lit in TONES && view.lit[0] === hunter[0]);
  const corner = { x: left + side + pitch * (small ? 0.05 : 0.45), y: field.top };
  return [
    ground(field, lit ? squareOf(view, lit) : null),
    pursuits(view, field),
    offersOf(view).length > 0 &&
      targets(view, field, squareOf(view, stateOf(view).turn), valued(view)),
    pieces(view, field),
    table(view, corner, pitch),
  ];
}

/** The way from each hunter to the bird that it chases, or that a lit clause names. */
function pursuits(/** @type {View} */ view, /** @type {Field} */ field) {
  return HUNTERS.map((hunter, i) => {
    const named = BIRDS.find((bird) => view.lit === hunter[0] + bird[0] && squareOf(view, bird));
    const bird = named ?? stateOf(view).chases[hunter];
    if (!bird) return null;
    const [from, to] = [squareOf(view, hunter), squareOf(view, bird)];
    // Set a little apart, since the two ways may run along the same row.
    const aside = (i ? 0.1 : -0.1) * field.cell;
    const points = [from, [to[0], from[1]], to]
      .map(field.centre)
      .map(({ x, y }) => ({ x: x + aside, y: y + aside }));
    const stroke = TONES[hunter[0] + bird[0]];
    return line(`${hunter}’s way`, { points, stroke, thick: named ? 4 : 2.5, dash: "dashed" });
  });
}

/** @type {(view: View, field: Field) => Layout} */
function pieces(view, field) {
  const { holds, turn } = stateOf(view);
  const holder = (/** @type {string} */ bird) => HUNTERS.find((one) => holds[one] === bird) ?? bird;
  const places = [...HUNTERS, ...BIRDS].map((name) => ({
    name,
    square: squareOf(view, holder(name)),
  }));
  return places.map(({ name, square }) => {
    const sharing = places.filter((other) => !stepsBetween(other.square, square));
    const order = sharing.findIndex((other) => other.name === name);
    const caught = holder(name) !== name;
    const crowd = sharing.length;
    const { x, y } = field.centre(square);
    const reach = field.cell * 0.4;
    return [
      piece(view, field, name, square, {
        aside: ((order - (crowd - 1) / 2) * 0.85) / crowd,
        scale: caught ? 0.62 : crowd > 1 ? 0.82 : 1,
        flip: name === "hen",
        ...(offersOf(view).length > 0 &&
          (name === turn
            ? { drop: dropOnOffer(view, field, square) }
            : { refusal: `It is the ${turn}’s turn.` })),
      }),
      caught &&
        badge(`${name} caught`, { x: x + reach, y: y - reach, w: 18, holds: true, late: true }),
    ];
  });
}

/** @type {(view: View, corner: Point, pitch: number) => Layout} */
function table(view, { x, y }, pitch) {
  const small = pitch < 60;
  const caption = /** @type {const} */ ({ size: small ? 13 : 15, color: "muted", align: "left" });
  const top = y + (small ? 76 : 104);
  const columnAt = (/** @type {number} */ i) => x + pitch * (1.15 + i);
  const rowAt = (/** @type {number} */ i) =>
    top + pitch * (small ? 1.5 : 1.2) + i * pitch * (small ? 1.2 : 1);
  const w = pitch * (small ? 0.7 : 0.56);
  const round = view.frame.counters.moves;
  return [
    text("round label", { ...caption, text: "Rounds", x: x + 4, y: y + 6 }),
    text("round", { text: round, x: x + 4, y: y + 33, size: 28, weight: 700, align: "left" }),
    text("table", { ...caption, text: "Steps apart", x: x + 4, y: top - 6 }),
    BIRDS.map((bird, i) =>
      figure(`${bird} column`, { x: columnAt(i), y: top + w * 0.8, w, art: FIGURES[bird] }),
    ),
    HUNTERS.map((hunter, row) => [
      figure(`${hunter} row`, { x: x + pitch * 0.32, y: rowAt(row), w, art: FIGURES[hunter] }),
      BIRDS.map((bird, i) => entry(view, hunter, bird, { x: columnAt(i), y: rowAt(row) }, pitch)),
    ]),
  ];
}

/** @type {(view: View, hunter: string, bird: string, at: Point, pitch: number) => Layout} */
function entry(view, hunter, bird, { x, y }, pitch) {
  const { holds, chases } = stateOf(view);
  const name = hunter[0] + bird[0];
  const small = pitch < 60;
  const cell = { x, y, w: pitch * 0.92, h: pitch * (small ? 1.1 : 0.92), radius: pitch / 8 };
  if (holds[hunter] || !squareOf(view, bird)) {
    const caught = holds[hunter] === bird;
    return [
      box(name, { ...cell, stroke: "edge", thick: 1, dash: "dashed" }),
      caught && badge(`${name} caught`, { x, y, w: pitch * 0.4, holds: true }),
    ];
  }
  const steps = stepsBetween(squareOf(view, hunter), squareOf(view, bird));
  const chased = chases[hunter] === bird;
  const color = TONES[name];
  const stroke = chased ? (fails(view.frame, "odd") ? "berry" : color) : undefined;
  const type = { x, color, late: true };
  return [
    box(name, { ...cell, fill: `${color}-tint`, stroke, checks: chased ? [name, "odd"] : [name] }),
    !small && text(`${name} name`, { ...type, text: name, y: y - 23, size: 13, mono: true }),
    text(`${name} steps`, {
      ...type,
      text: `${steps}`,
      y: y - (small ? 8 : 1),
      size: small ? 17 : 24,
      weight: 700,
    }),
    text(`${name} parity`, {
      ...type,
      text: steps % 2 ? "odd" : "even",
      y: y + (small ? 10 : 22),
      size: small ? 12 : 14,
    }),
  ];
}

/** @type {(view: View, key: string) => Act | null} */
export const press = (view, key) => pressArrow(view, squareOf(view, stateOf(view).turn), key);

/** @param {View} view */
export const hint = (view) => hintFor(view, stateOf(view).turn, valued(view));

/** @param {View} view */
export function describe(view) {
  const places = [...HUNTERS, ...BIRDS].map((name) =>
    squareOf(view, name) ? `The ${name} is at ${squareOf(view, name)}.` : `The ${name} is caught.`,
  );
  const [columns, rows] = view.run.constants.board;
  return `A field of ${columns} by ${rows} squares. ${places.join(" ")}${describeOffers(view, valued(view))}`;
}
