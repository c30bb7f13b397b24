// Variables that stand for places on a line, and room for their labels.
/** @import { Frame } from "../../wire.js" */

/**
 * A variable's value, if the program has given it a whole number. An edited one may not have.
 * @param {Frame} frame
 * @param {string} name
 */
export function integerOf({ state }, name) {
  const value = state[name];
  const whole = Number.isInteger(value) || (typeof value === "string" && /^-?\d+$/.test(value));
  return whole ? BigInt(value) : null;
}

/**
 * The centres of some labels, in order, moved as little as keeps them apart and within bounds.
 * @param {{x: number, w?: number}[]} labels From left to right.
 * @param {number} left
 * @param {number} right
 */
export function apart(labels, left, right) {
  const GAP = 4;
  /** Labels that touch move as one group. @type {{wish: number, w: number, count: number}[]} */
  const groups = [];
  /** @param {(typeof groups)[0]} group */
  const start = ({ wish, w, count }) => Math.max(left, Math.min(right - w, wish / count));
  for (const { x, w = 0 } of labels) {
    let group = { wish: x - w / 2, w, count: 1 };
    for (let last = groups.at(-1); last && start(last) + last.w + GAP > start(group); ) {
      const wish = last.wish + group.wish - group.count * (last.w + GAP);
      group = { wish, w: last.w + GAP + group.w, count: last.count + group.count };
      groups.pop();
      last = groups.at(-1);
    }
    groups.push(group);
  }
  const waiting = [...labels];
  return groups.flatMap((group) => {
    let edge = start(group);
    return waiting.splice(0, group.count).map(({ w = 0 }) => {
      edge += w + GAP;
      return edge - GAP - w / 2;
    });
  });
}
