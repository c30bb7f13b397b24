// Points, areas and the routes that pieces take.
/** @import { Area, Placed, Point, Travel } from "./types.js" */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(from: number, to: number, share: number) => number} */
export const lerp = (from, to, share) => from + (to - from) * share;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({ x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share) });

/** @param {Placed} shape */
export const centreOf = ({ x, y, w = 0, align = "center" }) => ({
  x: x + { left: w / 2, center: 0, right: -w / 2 }[align],
  y,
});

/**
 * @param {Placed} shape
 * @param {Point} point
 * @param {number} slack How far outside still counts.
 */
export function covers(shape, point, slack = 0) {
  const { x, y } = centreOf(shape);
  const { w = 0, h = 0 } = shape;
  return Math.abs(point.x - x) <= w / 2 + slack && Math.abs(point.y - y) <= h / 2 + slack;
}

/** Two opposite corners. A shape with no `h` is square. @type {(shape: Placed) => Point[]} */
export function cornersOf(shape) {
  const { x, y } = centreOf(shape);
  const { w = 0, h = w } = shape;
  return [-0.5, 0.5].map((side) => ({ x: x + side * w, y: y + side * h }));
}

/** The least area that holds some points. @type {(points: Point[]) => Area} */
export function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Two opposite corners. @type {(area: Area) => Point[]} */
export const diagonalOf = ({ left, top, width, height }) => [
  { x: left, y: top },
  { x: left + width, y: top + height },
];

/** @type {(a: Area, b: Area) => Area} */
export const joined = (a, b) => around([...diagonalOf(a), ...diagonalOf(b)]);

/** @type {(area: Area, margin: number) => Area} */
export const grown = ({ left, top, width, height }, margin) => ({
  left: left - margin,
  top: top - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** @type {(a: Area, b: Area) => boolean} */
export const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

const ARC_SEGMENTS = 32;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {Travel} travel
 * @returns {Point[]}
 */
export function route(from, to, { bow, clear }) {
  if (clear === undefined) {
    const scale = bow / (distance(from, to) || 1);
    return arc(from, to, { x: (to.y - from.y) * scale, y: (from.x - to.x) * scale });
  }
  /** @param {Point} end */
  const above = ({ x, y }) => ({ x, y: Math.min(y, clear) });
  return [from, ...arc(above(from), above(to), { x: 0, y: -bow }), to];
}

/** A cubic curve whose middle is `swing` away from the straight line's. @type {(from: Point, to: Point, swing: Point) => Point[]} */
const arc = (from, to, swing) =>
  Array.from({ length: ARC_SEGMENTS + 1 }, (_, i) => {
    const t = i / ARC_SEGMENTS;
    const { x, y } = between(from, to, t * t * (3 - 2 * t));
    const out = 4 * t * (1 - t);
    return { x: x + swing.x * out, y: y + swing.y * out };
  });

/**
 * The first part of a line, by length.
 * @param {Point[]} points
 * @param {number} share
 */
export function partOf(points, share) {
  if (share >= 1) return points;
  const lengths = points.slice(1).map((point, i) => distance(points[i], point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [i, length] of lengths.entries()) {
    if (left < length) {
      return [...points.slice(0, i + 1), between(points[i], points[i + 1], left / length)];
    }
    left -= length;
  }
  return points;
}
