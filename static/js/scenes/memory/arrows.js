// An arrow for each pointer. Its id is its cell's, so its head swings while its tail stays.
/** @import { Layout, Point } from "../../stage/types.js" */
/** @import { Outline, Rectangle, Slot } from "./types.js" */
import { clamp, distance } from "../../stage/geometry.js";
import { box, line, text } from "../../stage/shapes.js";
import { isPointer, keyOf } from "./cells.js";

const SEGMENTS = 20;
const [UP, DOWN, LEFT, RIGHT] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
].map(([x, y]) => ({ x, y }));

/** An end of an arrow, and the way that leads out of its box. @typedef {Point & {out: Point}} End */

/**
 * @param {Slot[]} slots
 * @param {Outline[]} outlines
 * @param {Set<Slot>} variables The slots that are on the stack.
 * @param {boolean} flat Whether the stack is above the heap.
 * @returns {Layout}
 */
export function arrows(slots, outlines, variables, flat) {
  const blocks = new Map(outlines.map((outline) => [outline.block.id, outline]));
  const byKey = new Map(slots.map((slot) => [slot.key, slot]));
  const pointers = slots.filter(({ cell }) => isPointer(cell));
  const aims = pointers.map((slot) => {
    const { target, offset = 0 } = slot.cell;
    const outline = blocks.get(target ?? Number.NaN);
    const variable = [...variables].find(({ cell }) => cell.id === target);
    const end = outline && { ...outline, x: outline.x + outline.w / 2 + outline.h / 3, w: 0 };
    const inside = offset > 0 && outline && (byKey.get(keyOf(outline.block.id, offset)) ?? end);
    const to = inside || outline || variable;
    const onStack = variables.has(slot);
    const sideways =
      outline?.side === "left" && !inside && (onStack ? !flat : slot.x < outline.x - outline.w / 2);
    const way = !to ? null : variable ? RIGHT : wayInto(slot, to, onStack, sideways);
    return {
      slot,
      to,
      way,
      onStack,
      tone: outline?.block.gone ? "berry" : (outline?.tone ?? "ink"),
    };
  });

  return aims.map(({ slot, to, way, onStack, tone }) => {
    const { key, cell, x, y, h } = slot;
    const width = clamp(h * 0.32, 7, 12);
    const dot = cell.inline
      ? text(`holds ${key}`, {
          text: "[…]",
          x,
          y,
          size: h * 0.5,
          mono: true,
          weight: 700,
          color: tone,
        })
      : box(`dot ${key}`, {
          x,
          y,
          w: width,
          h: width,
          radius: width / 2,
          fill: to ? tone : "edge",
        });
    if (!to || !way) return [dot, stub(slot)];
    const fellows = aims.filter((aim) => aim.to === to && aim.way === way).map((aim) => aim.slot);
    fellows.sort((a, b) => (way.x ? a.y - b.y : a.x - b.x));
    const head = sideOf(to, way, (fellows.indexOf(slot) + 1) / (fellows.length + 1));
    const out =
      onStack && (!flat || way === RIGHT)
        ? RIGHT
        : way.x
          ? { x: -way.x, y: 0 }
          : to.y < y + h / 2
            ? UP
            : DOWN;
    const start = cell.inline ? sideOf(slot, out, 0.5) : { x, y };
    return [
      dot,
      line(`arrow ${key}`, {
        points: curve({ ...start, out }, head, onStack && !flat ? slot.w / 2 + 12 : 0),
        stroke: tone,
        thick: h < 26 ? 1.8 : 2.4,
        // What is stored in a variable is joined to it, but not pointed at.
        ...(cell.inline ? { dash: "dotted" } : { heads: "end" }),
        alpha: slot.faint && (flat || fellows.length > 3 || way !== LEFT) ? 0.45 : 1,
      }),
    ];
  });
}

/** Which side of its target an arrow reaches. @type {(from: Slot, to: Rectangle, onStack: boolean, sideways?: boolean) => Point} */
function wayInto(from, to, onStack, sideways) {
  const level = !onStack && Math.abs(from.y - to.y) < from.h / 2;
  const gap = to.x - to.w / 2 - (from.x + from.w / 2);
  if (level) return gap > 0 && gap < from.h * 1.2 + 20 ? LEFT : UP;
  if (sideways) return LEFT;
  return onStack || from.y < to.y ? UP : DOWN;
}

/** @type {(box: Rectangle, out: Point, share: number) => End} */
function sideOf({ x, y, w, h }, out, share) {
  const along = Math.min(w, h * 1.6);
  return {
    x: out.x ? x + out.x * (w / 2 + 2) : x - w / 2 + along * share,
    y: out.y ? y + out.y * (h / 2 + 2) : y + h * (share - 0.5),
    out,
  };
}

/** A cubic curve that leaves and arrives squarely, after going `straight` for a way. @type {(from: End, to: End, straight: number) => Point[]} */
function curve(from, to, straight) {
  /** @type {(end: End, reach: number) => End} */
  const ahead = (end, reach) => ({
    ...end,
    x: end.x + end.out.x * reach,
    y: end.y + end.out.y * reach,
  });
  const start = ahead(from, straight);
  const reach = clamp(distance(start, to) * 0.45, 10, 62);
  const [b, c] = [
    ahead(start, from.out.y < 0 ? reach + 22 : reach),
    ahead(to, to.out.y ? reach * 0.7 : reach),
  ];
  const points = Array.from({ length: SEGMENTS + 1 }, (_, i) => {
    const [t, u] = [i / SEGMENTS, 1 - i / SEGMENTS];
    /** @param {"x" | "y"} axis */
    const at = (axis) =>
      u ** 3 * start[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * to[axis];
    return { x: at("x"), y: at("y") };
  });
  return [{ x: from.x, y: from.y }, ...points];
}

/** A pointer to something that there is no room to draw. @param {Slot} slot */
const stub = ({ key, x, y, w }) =>
  line(`stub ${key}`, {
    points: [
      { x, y },
      { x: x + w / 2 + 14, y },
    ],
    stroke: "edge",
    heads: "end",
  });
