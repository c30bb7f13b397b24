// The three meetings, as cards for a viewer to pick; and each kind's count, for a viewer to change.
/** @import { Area, Layout, Point, View } from "../../../stage/types.js" */
import { box, line, text } from "../../../stage/shapes.js";
import { optionsOf, showsBest } from "../frames.js";
import { pebble } from "../pebble.js";
import { KINDS, PAIRS, pairOf, stateOf } from "./crowd.js";

const MOST = 200;
const COLORS = ["red", "blue", "ink"];
/** The clauses in which each kind appears. */
export const CLAUSES = [["red-blue"], ["red-blue", "blue-white"], ["blue-white"]];

/**
 * In a row across an area, or down it if it is tall. They are in the order of the options.
 * @param {View} view
 * @param {Area} area
 * @param {number} gain
 * @returns {Layout}
 */
export function cards(view, { left, top, width, height }, gain) {
  const down = height > width / 2;
  const [w, h] = down ? [width, height / 3 - 8] : [width / 3 - 6, height];
  return [2, 1, 0].map((gainer, i) => {
    const x = left + width * (down ? 0.5 : (i + 0.5) / 3);
    const y = top + height * (down ? (i + 0.5) / 3 : 0.5);
    return card(view, gainer, gain, { x, y, w, h });
  });
}

/** @type {(view: View, gainer: number, gain: number, place: Point & {w: number, h: number}) => Layout} */
function card(view, gainer, gain, place) {
  const { x, w, h } = place;
  const { gained, leaves } = stateOf(view);
  const id = PAIRS[gainer];
  const offered = optionsOf(view.frame).includes(id);
  const current = gained === gainer || (!view.conceal && view.frame.choice?.taken === id);
  const possible = id in leaves;
  const paint = offered
    ? { fill: current ? "lit" : "teal-tint", stroke: "teal", thick: 2.5, tap: { choose: id } }
    : { fill: current ? "lit" : "card", stroke: current ? "ink" : "rule", thick: 1.5 };
  const lacking = pairOf(gainer).find((one) => !stateOf(view).counts[one]);
  const refusal =
    view.frame.choice && lacking !== undefined ? `No ${KINDS[lacking]} one is left.` : undefined;
  const note = possible && noteOn(view, id);
  const y = place.y - (note ? 8 : 0);
  const things = [...pairOf(gainer), null, ...Array(gain).fill(gainer)];
  const pitch = Math.min(36, (w - 10) / things.length, h * (note ? 0.55 : 0.8));
  return [
    box(`card ${id}`, { ...place, ...paint, refusal, radius: 10 }),
    things.map((one, i) => {
      const at = x + (i - (things.length - 1) / 2) * pitch;
      if (one !== null) {
        const absent = !possible && !current;
        return pebble(`card ${id} ${i}`, { x: at, y, w: pitch * 0.88, colour: KINDS[one], absent });
      }
      const points = [-0.3, 0.3].map((share) => ({ x: at + share * pitch, y }));
      return line(`card ${id} arrow`, { points, stroke: "muted", thick: 1.5, heads: "end" });
    }),
    note && text(`card ${id} note`, { ...note, x, y: y + pitch / 2 + 9, size: 13, fit: w - 8 }),
  ];
}

/** What an option leads to, if the viewer has asked. @param {View} view @param {string} id */
function noteOn(view, id) {
  if (!showsBest(view)) return null;
  const { leaves } = stateOf(view);
  const left = leaves[id];
  if (left === null) return { text: "no way to win", color: "berry" };
  const best = Object.values(leaves).every((other) => other === null || other >= left);
  const words = left ? `then ${left} more` : "wins";
  return best
    ? { text: `✓ ${words}`, color: "teal", weight: 700 }
    : { text: words, color: "muted" };
}

/**
 * A kind's count. At the start it has buttons on either side, if there is room.
 * @param {View} view
 * @param {number} one
 * @param {Point & {size: number, room: number, checks?: string[]}} place
 * @returns {Layout}
 */
export function count(view, one, { x, y, size, room, checks = CLAUSES[one] }) {
  const { counts, letters } = stateOf(view);
  const editable = view.editable && view.frame.counters.iterations === "0" && room >= 104;
  const words = `${letters[one]} = ${counts[one]}`;
  const type = { size, weight: 700, mono: true, color: COLORS[one], late: true };
  const reach = Math.min(room / 2 - 15, size * 2.2 + 22);
  const label = text(`count ${one}`, {
    ...type,
    x,
    y,
    text: words,
    checks,
    fit: editable ? 2 * reach - 30 : room,
  });
  /** @param {number} by */
  function button(by) {
    const changed = counts.with(one, counts[one] + by);
    const disc = {
      w: 24,
      h: 24,
      radius: 12,
      fill: "card",
      stroke: "edge",
      thick: 1,
      size: 17,
      text: by > 0 ? "+" : "−",
    };
    const tap = { inputs: { counts: `${changed}` } };
    const allowed = changed[one] >= 0 && changed[one] <= MOST;
    return allowed && box(`change ${one} by ${by}`, { ...disc, x: x + by * reach, y, tap });
  }
  return [label, editable && [-1, 1].map(button)];
}

export const hint = () => "Tap a card to make those two meet.";

/** @type {(view: View, noun: string) => string} */
export function describeCounts(view, noun) {
  const [red, blue, white] = stateOf(view).counts;
  const picks = view.frame.choice?.options?.map(
    ({ text }, i) => `${i + 1} for ${text.toLowerCase()}`,
  );
  const keys = picks ? ` Press ${picks.join(", or ")}.` : "";
  return `${red} red, ${blue} blue and ${white} white ${noun}.${keys}`;
}
