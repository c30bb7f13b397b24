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

/** Functions are handlers, made anew for each layout. @type {(a: any, b: any) => boolean} */
function alike(a, b) {
  if (a === b || (typeof a === "function" && typeof b === "function")) return true;
  if (!(a instanceof Object && b instanceof Object) || a instanceof Path2D) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => alike(a[key], b[key]));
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

/**
 * `at(t)` gives the shapes at a time from 0 to 1. `trails` are the arcs that the pieces follow,
 * and `steady` the shapes that are in every moment as they are.
 * @typedef {{at: (t: number) => Shape[], trails: Shape[], steady: Set<Shape>}} Motion
 */

/**
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {boolean} backwards Plays the motion from `to` to `from` in reverse.
 * @returns {Motion}
 */
export function motionBetween(from, to, backwards = false) {
  if (backwards) {
    const reverse = motionBetween(to, from);
    return { ...reverse, at: (t) => reverse.at(1 - t) };
  }
  const before = new Map(from.map((shape) => [shape.id, shape]));
  const after = new Set(to.map(({ id }) => id));
  const steady = new Set(
    to.filter(
      (shape) => before.get(shape.id)?.draw === shape.draw && alike(before.get(shape.id), shape),
    ),
  );
  const routes = routesOf(to.map((shape) => [before.get(shape.id) ?? absent(shape), shape]));
  const trails = to.flatMap(({ id, travel }) => {
    const points = routes.get(id);
    return points && travel?.trail ? [trail(`trail of ${id}`, points, travel.trail)] : [];
  });

  // A shape that leaves keeps its depth: just in front of the last one behind it that stays.
  /** @type {Map<string | null, Shape[]>} */
  const leaving = new Map([[null, []]]);
  let behind = null;
  for (const shape of from) {
    if (after.has(shape.id)) behind = shape.id;
    else leaving.set(behind, [...(leaving.get(behind) ?? []), shape]);
  }

  /** @type {(shape: Shape, t: number) => Shape} */
  function moved(shape, t) {
    if (steady.has(shape)) return shape;
    const old = before.get(shape.id);
    const share = eased(t, shape.late ? PHASES.settle : old ? PHASES.move : PHASES.arrive);
    const points = routes.get(shape.id);
    const place = points && partOf(points, share).at(-1);
    const blended = blend(old ?? absent(shape), shape, share);
    return place ? { ...blended, x: place.x, y: place.y } : blended;
  }

  /** @param {number} t */
  function at(t) {
    if (t <= 0) return from;
    if (t >= 1) return to;
    /** @param {string | null} id */
    const left = (id) =>
      (leaving.get(id) ?? []).map((old) =>
        blend(old, { ...old, alpha: 0 }, eased(t, PHASES.leave)),
      );
    const alpha = 1 - eased(t, PHASES.settle);
    const firstPiece = to.find(({ id }) => routes.has(id));
    return left(null).concat(
      to.flatMap((shape) => [
        ...(shape === firstPiece ? trails.map((arc) => ({ ...arc, alpha })) : []),
        moved(shape, t),
        ...left(shape.id),
      ]),
    );
  }
  return { at, trails, steady };
}
