// An arrow for each pointer. Its id is its cell's, so its head swings while its tail stays.
/** @import { Layout, Point } from "../../stage/types.js" */
/** @import { Outline, Rectangle, Slot } from "./types.js" */
import { clamp, covers, distance } from "../../stage/geometry.js";
import { box, line, tag, text } from "../../stage/shapes.js";
import { cellsOf, isPointer, keyOf, TALLEST_CELL } from "./cells.js";
import { leadsBack } from "./figures.js";

const SEGMENTS = 32;
const [UP, DOWN, LEFT, RIGHT] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
].map(([x, y]) => ({ x, y }));

/** An end of an arrow, and the way that leads out of its box. @typedef {Point & {out: Point}} End */

/** @typedef {{slot: Slot, to: Rectangle, tone: string, onStack: boolean, ways: Point[]}} Aim */

/**
 * A variable whose arrow would have to cross other cells puts its name on its target instead.
 * @param {Slot[]} slots
 * @param {Outline[]} outlines
 * @param {Set<Slot>} variables The slots that are on the stack.
 * @param {boolean} flat Whether the stack is above the heap.
 * @returns {Layout}
 */
export function arrows(slots, outlines, variables, flat) {
  const pointers = slots.filter(({ cell }) => isPointer(cell));
  const aims = pointers.flatMap((slot) => aimOf(slot, slots, outlines, variables, flat) ?? []);
  const chosen = aims.map((aim) => {
    /** @param {Point} way */
    const isClear = (way) => {
      const points = course(aim, way, 0.5, flat);
      return slots.every(
        (other) => other === aim.slot || !points.some((point) => covers(other, point, -1)),
      );
    };
    // The title of what a variable stores has its name and its colour, so it needs no line.
    const stored = aim.onStack && aim.slot.cell.inline;
    const way = stored ? undefined : aim.onStack ? aim.ways.find(isClear) : aim.ways[0];
    return { ...aim, way, stored };
  });
  const named = chosen.filter(({ way, stored }) => !way && !stored);
  return [
    pointers.map((slot) => {
      const aim = chosen.find((one) => one.slot === slot);
      if (!aim?.way) return [tail(slot, aim?.tone ?? "edge"), stub(slot, aim?.tone ?? "edge")];
      const { to, way, tone } = aim;
      const fellows = chosen
        .filter((one) => one.to === to && one.way === way)
        .map((one) => one.slot);
      fellows.sort((a, b) => (way.x ? a.y - b.y : a.x - b.x));
      // Two neighbours that point to each other have a lane each.
      const isMutual =
        !aim.onStack &&
        chosen.some((one) => one.way?.x === -way.x && covers(to, one.slot) && covers(one.to, slot));
      const lane = isMutual ? way.x * 0.2 : 0;
      const from = { ...slot, y: slot.y + lane * slot.h };
      const share = lane ? 0.5 + lane : (fellows.indexOf(slot) + 1) / (fellows.length + 1);
      return [
        tail(from, tone),
        line(`arrow ${slot.key}`, {
          points: course({ ...aim, slot: from }, way, share, flat),
          stroke: tone,
          thick: slot.h < 26 ? 1.8 : 2.4,
          // What is stored in a block is joined to it, but not pointed at.
          ...(slot.cell.inline ? { dash: "dotted" } : { heads: "end" }),
          alpha: slot.faint && (flat || fellows.length > 3 || way !== LEFT) ? 0.45 : 1,
        }),
      ];
    }),
    [...new Set(named.map(({ to }) => to))].map((to) =>
      names(
        named.filter((aim) => aim.to === to),
        slots,
      ),
    ),
  ];
}

/** What a pointer points at, and the sides by which to reach it, the best first. @type {(slot: Slot, slots: Slot[], outlines: Outline[], variables: Set<Slot>, flat: boolean) => Aim | undefined} */
function aimOf(slot, slots, outlines, variables, flat) {
  const { target, offset = 0 } = slot.cell;
  const onStack = variables.has(slot);
  const outline = outlines.find(({ block }) => block.id === target);
  if (!outline) {
    const member = slots.find(({ key }) => key === keyOf(Number(target), offset));
    if (member) return { slot, to: member, tone: "ink", onStack, ways: [UP, DOWN] };
    const to = [...variables].find(({ cell }) => cell.id === target);
    return to && { slot, to, tone: "ink", onStack: false, ways: [RIGHT] };
  }
  const to = offset > 0 ? placeAt(outline, offset, slots, outlines) : outline;
  const gap = to.x - to.w / 2 - (slot.x + slot.w / 2);
  const leftward = "side" in to && to.side === "left" && (onStack ? !flat : gap > 0);
  const upright = slot.y < to.y ? [UP, DOWN] : [DOWN, UP];
  const level = !onStack && Math.abs(slot.y - to.y) < slot.h / 2;
  const isNear = (/** @type {number} */ apart) => apart > 0 && apart < slot.h * 1.2 + 20;
  const behind = slot.x - slot.w / 2 - (to.x + to.w / 2);
  const isBack = leadsBack(slot.cell) && isNear(behind);
  const ways = level
    ? [isNear(gap) ? LEFT : isBack ? RIGHT : UP]
    : leftward
      ? [LEFT, ...upright]
      : upright;
  return { slot, to, tone: outline.block.gone ? "berry" : outline.tone, onStack, ways };
}

/** A cell, a row of a grid, or else the place past the end. @type {(outline: Outline, offset: number, slots: Slot[], outlines: Outline[]) => Rectangle | Outline} */
function placeAt({ block, x, y, w, h }, offset, slots, outlines) {
  const row = cellsOf(block).find(({ index }) => index === offset)?.target;
  const pastTheEnd =
    h > TALLEST_CELL ? { x, y: y + h / 2 + 10, w, h: 20 } : { x: x + w / 2 + h / 3, y, w: 0, h };
  return (
    slots.find(({ key }) => key === keyOf(block.id, offset)) ??
    outlines.find((outline) => outline.block.id === row) ??
    pastTheEnd
  );
}

/** `share` is how far along its target's side it arrives. @type {(aim: Aim, way: Point, share: number, flat: boolean) => Point[]} */
function course({ slot, to, onStack }, way, share, flat) {
  const upright = to.y < slot.y + slot.h / 2 ? UP : DOWN;
  const across =
    way === RIGHT && to.x < slot.x && covers({ ...to, w: Infinity }, slot) ? LEFT : RIGHT;
  const out = onStack ? (flat ? DOWN : RIGHT) : way.x ? across : upright;
  const start = slot.cell.inline ? sideOf(slot, out, 0.5) : slot;
  const straight = onStack && !flat ? slot.w / 2 + 12 : 0;
  return curve({ x: start.x, y: start.y, out }, sideOf(to, way, share), straight);
}

/** @type {(slot: Slot, color: string) => Layout} */
function tail({ key, cell, x, y, h }, color) {
  const w = clamp(h * 0.32, 7, 12);
  return cell.inline
    ? text(`holds ${key}`, { text: "[…]", x, y, size: h * 0.5, mono: true, weight: 700, color })
    : box(`dot ${key}`, { x, y, w, h: w, radius: w / 2, fill: color });
}

/** Of aims at one target. Solid if the newest call has one of them. @type {(aims: Aim[], slots: Slot[]) => Layout} */
function names(aims, slots) {
  const newest = aims.filter(({ slot }) => !slot.faint);
  const [{ slot, to, tone }] = newest.length ? newest : aims;
  const size = clamp(to.h * 0.3, 10, 13);
  return tag(`names ${slot.key}`, {
    text: [...new Set([...newest, ...aims].map((aim) => aim.slot.cell.name))]
      .slice(0, 3)
      .join(", "),
    ...placeOfNames(to, size, slots),
    tone,
    stroke: tone,
    thick: 1,
    solid: newest.length > 0,
    mono: true,
    size,
  });
}

/** Never on another cell, to which they would seem to point. @type {(to: Rectangle, size: number, slots: Slot[]) => Point & {align: "left" | "center" | "right"}} */
function placeOfNames(to, size, slots) {
  const [top, right, isCell] = [to.y - to.h / 2, to.x + to.w / 2, "cell" in to];
  const y = top - size * 0.55;
  if (slots.some((slot) => covers(slot, { x: to.x, y }))) {
    return isCell
      ? { x: right + 2, y: top + size * 0.8, align: "right" }
      : { x: right + 3, y: to.y, align: "left" };
  }
  const isLong = !isCell && to.w > to.h * 1.5;
  return isLong ? { x: right - to.w - 6, y, align: "left" } : { x: to.x, y, align: "center" };
}

/** @type {(box: Rectangle, out: Point, share: number) => End} */
function sideOf({ x, y, w, h }, out, share) {
  // A pointer to a table is to its start, and must not seem to be to a row in the middle.
  const down = h > TALLEST_CELL ? 24 : h;
  const along = Math.min(w, down * 1.6);
  return {
    x: out.x ? x + out.x * (w / 2 + 2) : x - w / 2 + along * share,
    y: out.y ? y + out.y * (h / 2 + 2) : y - h / 2 + down * share,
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
  const reach = clamp(distance(start, to) * 0.45, 10, to.out.y ? 110 : 62);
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

/** In place of an arrow. @type {(slot: Slot, stroke: string) => Layout} */
const stub = ({ key, cell, x, y, w }, stroke) =>
  !cell.inline &&
  line(`stub ${key}`, {
    points: [
      { x, y },
      { x: x + w / 2 + 3, y },
    ],
    stroke,
    heads: "end",
  });
