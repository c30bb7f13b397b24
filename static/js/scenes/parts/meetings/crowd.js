// Three pens of things, drawn as one shape, in which two of different kinds can be seen to meet.
// Each kind stands in groups, so that its remainder is there to see.
/** @import { Pen } from "../../../stage/pen.js" */
/** @import { Area, Placed, Point, View } from "../../../stage/types.js" */

import { layer } from "../../../stage/copy.js";
import { between, cornersOf, diagonalOf, lerp } from "../../../stage/geometry.js";
import { kind } from "../../../stage/shapes.js";

/** @typedef {"red" | "blue" | "white"} Colour */

/** @type {Colour[]} */
export const KINDS = ["red", "blue", "white"];
/** The option that makes each kind gain. */
export const PAIRS = ["BW", "RW", "RB"];

/**
 * @typedef {object} State
 * @property {number[]} counts
 * @property {number[]} met How often each kind has gained.
 * @property {string[]} letters The variable that counts each kind.
 * @property {number | null} gained
 * @property {boolean} solvable
 * @property {Record<string, number | null>} leaves The fewest meetings left after each that can be had.
 */

/** @type {(view: View) => State} */
export const stateOf = (view) => view.frame.state;
/** @param {number} gainer */
export const pairOf = (gainer) => [0, 1, 2].filter((one) => one !== gainer);

/**
 * @typedef {object} Species
 * @property {number} gain How many come of a meeting.
 * @property {number} aspect A thing's height, as a share of its width.
 * @property {number} largest
 * @property {(pen: Pen, thing: Point & {w: number, colour: Colour, flip?: boolean}) => void} paint
 */

const GROUP_GAP = 0.35;

/**
 * The largest size at which some things fit in a pen, and where each then stands, from the floor up.
 * @param {Area} area
 * @param {number} capacity
 * @param {Species} species
 */
export function pack(area, capacity, { gain, aspect, largest }) {
  const { left, top, width, height } = area;
  const group = gain + 1;
  const groups = Math.max(1, Math.ceil(capacity / group));
  const fits = Array.from({ length: groups }, (_, i) => {
    const [across, rows] = [i + 1, Math.ceil(groups / (i + 1))];
    const span = across * (group + GROUP_GAP) - GROUP_GAP;
    return { across, span, w: Math.min(largest, width / span, height / rows / aspect) };
  });
  const { across, span, w } = fits.reduce((best, fit) => (fit.w >= best.w ? fit : best));
  /** @type {(index: number) => Point} */
  function slot(index) {
    const column = index % (across * group);
    const along = column + Math.floor(column / group) * GROUP_GAP + 0.5;
    const row = Math.floor(index / (across * group));
    return {
      x: left + (width - span * w) / 2 + along * w,
      y: top + height - (row + 0.5) * w * aspect,
    };
  }
  return { area, w, perRow: across * group, slot };
}

/**
 * The stage moves each of `red`, `blue` and `white`, which count the meetings from which that kind
 * gained, by degrees. So the one that is a fraction says which meeting is under way, and how far.
 * @typedef {object} Crowd
 * @property {number} red
 * @property {number} blue
 * @property {number} white
 * @property {number[]} start
 * @property {ReturnType<typeof pack>[]} pens
 * @property {Point & {w: number}} spot Where they meet, and how large they grow there.
 * @property {Species} species
 */

const crowdShape = kind(
  (pen, /** @type {Crowd & Placed} */ shape) => {
    const { start, pens, species } = shape;
    const met = KINDS.map((colour) => shape[colour]);
    const under = [0, 1, 2].filter((one) => met[one] % 1);
    const gainer = under.length === 1 ? under[0] : null;
    const done = met.map(gainer === null ? Math.round : Math.floor);
    const all = done[0] + done[1] + done[2];
    const standing = start.map((count, one) => {
      const leaving = gainer !== null && one !== gainer;
      return Math.max(0, count + (species.gain + 1) * done[one] - all - Number(leaving));
    });
    standing.forEach((count, one) => {
      const { area, slot, w, perRow } = pens[one];
      // The full rows seldom change, so they are kept apart from the top one.
      const full = count - (count % perRow);
      for (const [first, end] of [
        [0, full],
        [full, count],
      ]) {
        if (first === end) continue;
        const [top, bottom] = [slot(end - 1).y - w, slot(first).y + w];
        const rows = { ...area, top, height: bottom - top };
        layer(pen, [species.gain, one, first, end, w, perRow].join(), rows, (own) => {
          for (let i = first; i < end; i++)
            species.paint(own, { ...slot(i), w, colour: KINDS[one] });
        });
      }
    });
    if (gainer !== null) paintMeeting(pen, shape, standing, gainer, met[gainer] % 1);
  },
  ({ pens, spot }) => [
    ...pens.flatMap(({ area }) => diagonalOf(area)),
    ...cornersOf({ ...spot, w: 2 * spot.w }),
  ],
);

/** @type {(pen: Pen, crowd: Crowd, standing: number[], gainer: number, share: number) => void} */
function paintMeeting(pen, { pens, spot, species }, standing, gainer, share) {
  const going = share < 0.5;
  const near = Math.sin(Math.PI * share) ** 0.8;
  pairOf(gainer).forEach((from, i) => {
    if (!going && i >= species.gain) return;
    const one = going ? from : gainer;
    const home = pens[one].slot(standing[one] + (going ? 0 : i));
    const aside = (i - 0.5) * spot.w * (species.gain - 1);
    const place = between(home, { x: spot.x + aside, y: spot.y }, near);
    const w = lerp(pens[one].w, spot.w, near);
    species.paint(pen, { ...place, w, colour: KINDS[one], flip: aside > 0 && near > 0.3 });
  });
}

/** @type {(view: View, values: Pick<Crowd, "pens" | "spot" | "species">) => import("../../../stage/types.js").Shape} */
export function crowd(view, values) {
  const [red, blue, white] = stateOf(view).met;
  const { start } = view.run.constants;
  return crowdShape(`crowd of ${start}`, { ...values, x: 0, y: 0, red, blue, white, start });
}
