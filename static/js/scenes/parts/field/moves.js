// A piece on a field, and the ways in which a viewer moves it: by a target, a drag or an arrow key.
/** @import { Act, Layout, Placed, Point, View } from "../../../stage/types.js" */
/** @import { Field, Square } from "./field.js" */
import { clamp, covers, distance } from "../../../stage/geometry.js";
import { box, figure, kind } from "../../../stage/shapes.js";
import { stepsBetween } from "./field.js";
import { FIGURES } from "./figures.js";

/** `moves` is how long the chase then lasts under best play. */
/** @typedef {{square: Square, moves: number | null, best: boolean}} Offer */

/** @type {Record<string, {key: string, dx: number, dy: number}>} */
const WAYS = {
  left: { key: "ArrowLeft", dx: -1, dy: 0 },
  right: { key: "ArrowRight", dx: 1, dy: 0 },
  up: { key: "ArrowUp", dx: 0, dy: -1 },
  down: { key: "ArrowDown", dx: 0, dy: 1 },
};
/** Pieces and targets outgrow their squares rather than become too small to see or to tap. */
const SMALLEST = { piece: 26, target: 32 };

const REASONS = {
  fence: "The fence is in the way.",
  hunter: "The hen steps onto the farmer only if she has no other move.",
  far: "A move is one square: up, down, left or right.",
};

/** @type {(view: View) => [string, Offer][]} */
export const offersOf = ({ frame }) => (frame.choice ? Object.entries(frame.state.offers) : []);

/**
 * At a move that is already made, left and right still walk the steps, so that looking back over a
 * game does not change it.
 * @type {(view: View, from: Square, key: string) => Act | null}
 */
export function pressArrow(view, from, key) {
  const way = Object.keys(WAYS).find((id) => WAYS[id].key === key);
  const { choice } = view.frame;
  if (!way || !choice || (choice.taken && WAYS[way].dx)) return null;
  if (offersOf(view).some(([id]) => id === way)) return { choose: way };
  const to = [from[0] + WAYS[way].dx, from[1] - WAYS[way].dy];
  const inside = to.every((n, axis) => n >= 0 && n < view.run.constants.board[axis]);
  return { refuse: inside ? REASONS.hunter : REASONS.fence };
}

/**
 * Where the target for a way is drawn. On small squares it lies beyond its own square.
 * @type {(field: Field, from: Square, way: string) => Point & {w: number, h: number}}
 */
function targetPlace(field, from, way) {
  const reach = Math.max(field.cell, SMALLEST.target);
  const { x, y } = field.centre(from);
  return {
    x: clamp(x + WAYS[way].dx * reach, field.left, field.right),
    y: clamp(y + WAYS[way].dy * reach, field.top, field.bottom - 4),
    w: reach,
    h: reach,
  };
}

/**
 * What putting down the piece from `from` does: the move to that square or target, or else why not.
 * @type {(view: View, field: Field, from: Square) => (point: Point) => Act | null}
 */
export const dropOnOffer = (view, field, from) => (point) => {
  const square = field.squareAt(point);
  const steps = square && stepsBetween(square, from);
  if (steps === 0) return null;
  const offers = offersOf(view).map(([way, offer]) => ({
    way,
    ...offer,
    ...targetPlace(field, from, way),
  }));
  const offer =
    offers.find((offer) => String(offer.square) === String(square)) ??
    offers
      .filter((place) => covers(place, point))
      .sort((a, b) => distance(a, point) - distance(b, point))[0];
  if (offer) return { choose: offer.way };
  return { refuse: steps === null ? REASONS.fence : steps === 1 ? REASONS.hunter : REASONS.far };
};

/** How to move, and what the numbers on the targets mean. @type {(view: View, name: string, valued: boolean) => string} */
export function hintFor(view, name, valued) {
  const key = " Each number is the moves to capture, and a filled ring is best.";
  return `Drag the ${name}, or tap a ring.${valued && !view.conceal ? key : ""}`;
}

/**
 * @param {View} view
 * @param {Field} field
 * @param {string} name
 * @param {Square} square
 * @param {Partial<Placed> & {flip?: boolean, aside?: number, scale?: number}} values `aside` moves
 *   it over, by a share of its size, for a piece that shares its square.
 */
export function piece(view, field, name, square, { aside = 0, scale = 1, ...values }) {
  const held = view.held?.id === name ? view.held : null;
  const full = Math.max(field.cell, view.thumbnail ? 0 : SMALLEST.piece);
  const w = full * scale * (held ? 1.15 : 0.96);
  const { x, y } = field.centre(square);
  const place = held?.at ?? { x: x + aside * full, y: y + (full * (1 - scale)) / 2 };
  const travel = { bow: field.cell * 0.16, trail: "edge" };
  const disc = { w: w * 1.2, h: w * 1.2, radius: w, fill: "card", stroke: "edge", thick: 1 };
  return [
    field.cell < 16 && box(`${name}’s disc`, { ...place, ...disc, travel: { bow: travel.bow } }),
    figure(name, { ...place, w, h: w, art: FIGURES[name], travel, ...values }),
  ];
}

/** @typedef {{w: number, way: string, label: string, solid: boolean, taken: boolean}} Target */

const target = kind((pen, /** @type {Target & Placed} */ shape) => {
  const { x, y, w, way, label, solid, taken } = shape;
  const color = solid ? "on-teal" : "teal";
  if (taken) pen.circle(x, y, w * 0.5, { stroke: "ink", thick: 2, dash: "dashed" });
  pen.circle(x, y, w * 0.43, { fill: solid ? "teal" : "card", stroke: "teal", thick: 2.5 });
  if (!label) {
    const { dx, dy } = WAYS[way];
    pen.head({ x, y }, { x: x + dx * w * 0.22, y: y + dy * w * 0.22 }, w * 0.42, color);
  } else if (w < 54 || label === "∞") pen.text(label, x, y, { size: w * 0.46, weight: 700, color });
  else {
    pen.text(label, x, y - w * 0.1, { size: w * 0.38, weight: 700, color });
    pen.text(label === "1" ? "move" : "moves", x, y + w * 0.19, { size: w * 0.2, color });
  }
});

/**
 * A target on each square to which the piece on `from` may go.
 * @param {View} view
 * @param {Field} field
 * @param {Square} from
 * @param {boolean} valued Whether each says how long the chase then lasts.
 * @returns {Layout}
 */
export function targets(view, field, from, valued) {
  const told = valued && !view.conceal;
  return offersOf(view).map(([way, { moves, best }]) =>
    target(`${view.frame.state.turn} ${way} from ${from}`, {
      ...targetPlace(field, from, way),
      way,
      label: told ? `${moves ?? "∞"}` : "",
      solid: told && best && moves !== null,
      taken: !view.conceal && view.frame.choice?.taken === way,
      tap: { choose: way },
      enter: { w: Math.max(field.cell, SMALLEST.target) / 2 },
    }),
  );
}

/** The offers in words. @type {(view: View, valued: boolean) => string} */
export function describeOffers(view, valued) {
  const ways = offersOf(view).map(([way, { moves }]) =>
    valued && !view.conceal ? `${way} (${moves ? `caught in ${moves}` : "never caught"})` : way,
  );
  return ways.length ? ` Use the arrow keys to go ${ways.join(", ")}.` : "";
}
