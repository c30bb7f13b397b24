// Works out the motion between two layouts, from nothing but their shapes.
/** @import { Point, Shape } from "./types.js" */
import { between, clamp, distance, lerp, partOf, route } from "./geometry.js";
import { trail } from "./shapes.js";
import { mix } from "./theme.js";

/** The parts of a motion in which each thing happens. @typedef {[number, number]} Phase */
/** @type {Record<string, Phase>} */
const PHASES = { leave: [0, 0.3], arrive: [0, 0.45], move: [0, 0.8], settle: [0.6, 1] };

/** @type {(t: number, phase: Phase) => number} */
function eased(t, [start, end]) {
  const share = clamp((t - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

const COLORS = new Set(["fill", "stroke", "color"]);

/**
 * Numbers, colours and lines change by degrees; anything else changes half way.
 * @param {Record<string, any>} from
 * @param {Record<string, any>} to
 * @param {number} share
 */
function blend(from, to, share) {
  const shape = { ...(share < 0.5 ? from : to) };
  for (const key in shape) {
    const [a, b] = [from[key], to[key]];
    if (a === b || a === undefined || b === undefined) continue;
    if (typeof a === "number" && typeof b === "number") shape[key] = lerp(a, b, share);
    else if (COLORS.has(key)) shape[key] = mix(a, b, share);
    else if (key === "points" && a.length === b.length) {
      shape[key] = a.map((/** @type {Point} */ point, /** @type {number} */ i) =>
        between(point, b[i], share),
      );
    }
  }
  shape.alpha = lerp(from.alpha ?? 1, to.alpha ?? 1, share);
  return /** @type {Shape} */ (shape);
}

/** Functions count as alike, since each layout makes its own. @type {(a: any, b: any) => boolean} */
function alike(a, b) {
  if (a === b || (typeof a === "function" && typeof b === "function")) return true;
  if (!(a instanceof Object && b instanceof Object) || a instanceof Path2D) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => alike(a[key], b[key]));
}

/** The values of a shape that say how it is handled or moved, and not how it looks. */
const UNSEEN = new Set(["checks", "tap", "drop", "refusal", "travel", "late", "enter"]);

/** @type {(a: Record<string, any>, b: Record<string, any>) => boolean} */
export function looksAlike(a, b) {
  if (a === b) return true;
  for (const key in b)
    if (a[key] !== b[key] && !UNSEEN.has(key) && !alike(a[key], b[key])) return false;
  for (const key in a) if (!(key in b) && !UNSEEN.has(key)) return false;
  return a.draw === b.draw;
}

/** @param {Shape} shape */
const absent = (shape) => ({ ...shape, alpha: 0, ...shape.enter });

/**
 * The route of each piece that travels. Pieces that are lifted from one place to another are
 * carried as one pile, which clears the obstacle as far as the top of the picture allows.
 * @param {[Shape, Shape][]} pairs
 */
function routesOf(pairs) {
  const moving = pairs.filter(([a, b]) => a.travel && b.travel && distance(a, b) > 1);
  /** @type {Map<string, Point[]>} */
  const routes = new Map();
  for (const [a, b] of moving) {
    const { bow = 0, clear } = b.travel ?? {};
    if (clear === undefined) {
      routes.set(b.id, route(a, b, { bow }));
    } else if (Math.abs(a.x - b.x) > 1 && a.y >= clear) {
      const pile = moving.filter(([c, d]) => c.x === a.x && d.x === b.x).map(([c]) => c.y);
      const lift = Math.min(Math.max(...pile) - clear, Math.min(...pile) - bow - (b.h ?? 0) / 2);
      routes.set(b.id, route(a, b, { bow, clear: a.y - lift }));
    }
  }
  return routes;
}

/** A shape that stays as it is, or one that changes with the time, from 0 to 1. @typedef {Shape | ((t: number) => Shape)} Part */

/**
 * `at(t)` gives the shapes at one time, back to front. `trails` are the arcs that the pieces follow.
 * @typedef {{at: (t: number) => Shape[], trails: Shape[]}} Motion
 */

/**
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {boolean} backwards Plays the motion from `to` to `from` in reverse.
 * @returns {Motion}
 */
export function motionBetween(from, to, backwards = false) {
  const { parts, trails } = backwards ? partsBetween(to, from) : partsBetween(from, to);
  /** @param {number} t */
  const moment = (t) => parts.map((part) => (typeof part === "function" ? part(t) : part));
  return { trails, at: (t) => (t <= 0 ? from : t >= 1 ? to : moment(backwards ? 1 - t : t)) };
}

/**
 * @param {Shape[]} from
 * @param {Shape[]} to
 */
function partsBetween(from, to) {
  const before = new Map(from.map((shape) => [shape.id, shape]));
  const routes = routesOf(to.map((shape) => [before.get(shape.id) ?? shape, shape]));
  const trails = to.flatMap(({ id, travel }) => {
    const points = routes.get(id);
    return points && travel?.trail ? [trail(`trail of ${id}`, points, travel.trail)] : [];
  });
  const leaving = leaversOf(from, to);
  const firstPiece = to.find(({ id }) => routes.has(id));

  /** @type {Part[]} */
  const parts = [...(leaving.get(null) ?? [])];
  for (const shape of to) {
    if (shape === firstPiece) parts.push(...trails.map((arc) => fading(arc, PHASES.settle)));
    const old = before.get(shape.id);
    parts.push(old && looksAlike(old, shape) ? shape : changing(old, shape, routes.get(shape.id)));
    parts.push(...(leaving.get(shape.id) ?? []));
  }
  return { parts, trails };
}

/**
 * A shape that leaves keeps its depth, so each is listed under the last one behind it that stays.
 * @param {Shape[]} from
 * @param {Shape[]} to
 */
function leaversOf(from, to) {
  const staying = new Set(to.map(({ id }) => id));
  /** @type {Map<string | null, Part[]>} */
  const leaving = new Map();
  let behind = null;
  for (const shape of from) {
    if (staying.has(shape.id)) behind = shape.id;
    else leaving.set(behind, [...(leaving.get(behind) ?? []), fading(shape, PHASES.leave)]);
  }
  return leaving;
}

/** @type {(shape: Shape, phase: Phase) => Part} */
const fading = (shape, phase) => (t) => ({
  ...shape,
  alpha: (shape.alpha ?? 1) * (1 - eased(t, phase)),
});

/** @type {(old: Shape | undefined, shape: Shape, route: Point[] | undefined) => Part} */
function changing(old, shape, route) {
  const start = old ?? absent(shape);
  const phase = shape.late ? PHASES.settle : old ? PHASES.move : PHASES.arrive;
  return (t) => {
    const share = eased(t, phase);
    if (share === 0 || share === 1) return share ? shape : start;
    const blended = blend(start, shape, share);
    const place = route && partOf(route, share).at(-1);
    return place ? Object.assign(blended, { x: place.x, y: place.y }) : blended;
  };
}
