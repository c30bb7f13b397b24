// Sorting by colour: a row of pebbles in buckets, and the robot that looks at them and swaps them.
/** @import { Row } from "./row.js" */
/** @import { Layout, Point, Size, View } from "../../stage/types.js" */

import { counted } from "../../lib/numbers.js";
import { clamp, route } from "../../stage/geometry.js";
import { box, line, text, trail } from "../../stage/shapes.js";
import { endsBroken, fails, succeeds } from "../parts/frames.js";
import { apart } from "../parts/markers.js";
import { pebble } from "../parts/pebble.js";
import { bands, bandsOf, gapsOf, markers, markersOf, witnesses } from "./bands.js";
import { arm, body, ROBOT } from "./robot.js";
import { buckets, COLOURS, measure, placeOf, stateOf } from "./row.js";

/** @typedef {Point & {index: number, side: number, busy: boolean}} Hand */

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const at = measure(view, size);
  const hands = handsOf(view, at);
  const watched = hands.filter(({ busy }) => busy).map(({ index }) => index);
  return [
    !view.thumbnail && caption(view, at),
    bands(view, at),
    buckets(view, at, watched),
    !view.thumbnail && [markers(view, at), sights(view, at, hands)],
    pebbles(view, at, hands),
    robot(view, at, hands),
    witnesses(view, at),
  ];
}

/**
 * The hands are over the buckets that are read or swapped. An idle one waits at an end of the part
 * that is not yet sorted.
 * @type {(view: View, at: Row) => Hand[]}
 */
function handsOf(view, at) {
  const { reads, swapped } = stateOf(view);
  const busy = [...new Set(swapped ?? reads)].sort((a, b) => a - b);
  const gaps = gapsOf(view);
  const middle = (at.count - 1) / 2;
  const first = busy[0] ?? gaps[0]?.from ?? middle;
  const last = busy.length > 1 ? busy[busy.length - 1] : (gaps.at(-1)?.to ?? middle + 1) - 1;
  const indices = [first, Math.max(first, last)];
  const w = ROBOT.clawGap * at.scale;
  const wishes = indices.map((index) => ({ x: at.xOf(index), w }));
  return apart(wishes, 0, at.width).map((x, i) => ({
    x,
    y: at.rail + (ROBOT.clawDepth - (i < busy.length ? 0 : 16)) * at.scale,
    index: indices[i],
    side: i ? 1 : -1,
    busy: i < busy.length,
  }));
}

/** @type {(view: View, at: Row, hands: Hand[]) => Layout} */
function robot(view, { rail, scale, width }, hands) {
  const { frame, thumbnail } = view;
  const { swapped } = stateOf(view);
  const x = clamp((hands[0].x + hands[1].x) / 2, 190 * scale, width - 190 * scale);
  const sorted = succeeds(frame);
  const upset = fails(frame) || endsBroken(frame);
  const looks = hands.filter(({ busy }) => busy).map(({ index }) => clamp(index, -999, 999));
  let screen = looks.length ? `${looks.join(" ")} ?` : "· · ·";
  if (upset) screen = "oops";
  else if (sorted) screen = "done";
  else if (swapped) screen = swapped.join(" ⇄ ");
  const ends = [14, width - 14].map((end) => ({ x: end, y: rail }));
  const stop = { w: 14 * scale, h: 14 * scale, radius: 7, fill: "edge" };
  return [
    line("rail", { points: ends, stroke: "rule", thick: 7 * scale }),
    !thumbnail && ends.map((end, i) => box(`stop ${i}`, { ...end, ...stop })),
    hands.map(({ side, busy, ...claw }) =>
      arm(`arm ${side}`, {
        ...claw,
        bodyX: x,
        bodyY: rail,
        scale,
        side,
        width,
        gaze: busy ? 1 : 0,
      }),
    ),
    body("robot", {
      x,
      y: rail,
      scale,
      screen,
      face: upset ? "upset" : sorted ? "glad" : "calm",
    }),
  ];
}

/** What each eye sees, or the way that each pebble came. @type {(view: View, at: Row, hands: Hand[]) => Layout} */
function sights(view, at, hands) {
  const { row, swapped } = stateOf(view);
  return hands.map(({ x, y, index, side, busy }, i) => {
    if (!busy) return null;
    const colour = COLOURS[row[index]];
    const tone = !colour ? "berry" : colour === "red" || colour === "blue" ? colour : "muted";
    if (swapped) {
      const from = { x: at.xOf(hands[1 - i].index), y: at.rim - 6 };
      const near = hands[1].x - hands[0].x < 160 * at.scale;
      const to = near ? { x, y: y + 34 * at.scale } : { x: x - side * 38 * at.scale, y };
      const arc = route(from, to, { bow: side * Math.min(24, Math.abs(to.x - from.x) / 6) });
      return swapped[0] !== swapped[1] && trail(`arc ${side}`, arc, tone);
    }
    const eye = { x, y: y - ROBOT.eyeToClaw * at.scale };
    const feet = [-1, 1].map((foot) => ({ x: at.xOf(index) + foot * at.pitch * 0.4, y: at.rim }));
    const words = colour ? `sees ${colour}` : "no bucket";
    const label = { text: words, size: at.type, weight: 700, color: tone, late: true };
    const beside = x + side * (36 * at.scale + at.type * 3);
    const inside = beside < at.type * 3 || beside > at.width - at.type * 3;
    const crowded = hands[1].x - hands[0].x < 72 * at.scale + at.type * 6;
    return [
      line(`beam ${side}`, {
        points: [eye, ...feet],
        closed: true,
        fill: "amber-fill",
        alpha: 0.3,
      }),
      !(inside && crowded) &&
        text(`sees ${side}`, { ...label, x: inside ? 2 * x - beside : beside, y }),
    ];
  });
}

/** A tap changes the colour with which a pebble starts. @type {(view: View, at: Row, hands: Hand[]) => Layout} */
function pebbles(view, at, hands) {
  const { row, origins, swapped } = stateOf(view);
  const { inputs, constants } = view.run;
  const clear = at.rail + ROBOT.clawDepth * at.scale;
  return row.map((letter, index) => {
    const origin = origins[index];
    const place = {
      ...placeOf(at, index, letter),
      w: at.stone,
      h: at.stone,
      colour: COLOURS[letter],
    };
    const hand = swapped && hands.find((one) => one.busy && one.index === index);
    const w = hand ? 46 * at.scale : at.stone;
    const next = constants.letters.repeat(2)[constants.letters.indexOf(inputs.row[origin]) + 1];
    const edited = inputs.row.slice(0, origin) + next + inputs.row.slice(origin + 1);
    const travel = { bow: letter === "R" ? 4 : 30 * at.scale, clear };
    return [
      hand && pebble(`place ${index}`, { ...place, absent: true }),
      pebble(`pebble ${origin}`, {
        ...place,
        ...(hand && { x: hand.x, y: hand.y }),
        w,
        h: w,
        travel,
      }),
      box(`touch ${index}`, {
        x: place.x,
        y: at.rim + at.depth / 2,
        w: at.pitch,
        h: at.depth,
        tap: { inputs: { row: edited } },
      }),
    ];
  });
}

/** @type {(view: View, at: Row) => Layout} */
function caption({ frame, editable }, { count, width, type, rail, rim }) {
  const { iterations, swaps } = frame.counters;
  const look = { y: rail - type * 1.5, size: Math.max(13, type - 3), color: "muted" };
  const work = `N = ${count}  ·  ${counted(iterations, "iterations")}  ·  ${counted(swaps, "swaps")}`;
  const hinted = editable && frame.kind === "start" && count > 0;
  return [
    !(hinted && width < 520) && text("work", { ...look, text: work, x: 16, align: "left" }),
    hinted &&
      text("hint", { ...look, text: "Tap a pebble to change it", x: width - 16, align: "right" }),
    !count && text("none", { ...look, text: "There are no buckets.", x: width / 4, y: rim + type }),
  ];
}

/** @param {View} view */
export function describe(view) {
  const { row } = stateOf(view);
  const parts = bandsOf(view)
    .filter(({ from, to, check }) => from < to && check.holds)
    .map(({ from, to, label }) => `Buckets ${from} to ${to - 1}: ${label}.`);
  return [
    row.length
      ? `From bucket 0, the pebbles are ${row.map((letter) => COLOURS[letter]).join(", ")}.`
      : "There are no buckets.",
    ...markersOf(view).map(({ name, value }) => `${name} is ${value}.`),
    ...parts,
  ].join(" ");
}
