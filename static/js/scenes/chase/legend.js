// What stands beside the chase's field: its phase, its measure, and a key to the marks.
/** @import { Layout, Point, View } from "../../stage/types.js" */
import { box, figure, line, tag, text } from "../../stage/shapes.js";
import { FIGURES } from "../parts/field/figures.js";
import { offersOf } from "../parts/field/moves.js";
import { fails } from "../parts/frames.js";

const PHASES = ["Cornering", "Catching"];
const SMALL = /** @type {const} */ ({ size: 13, color: "muted", align: "left" });

/** @param {View} view */
const phaseOf = ({ frame }) => (frame.state.phase === "catching" ? 1 : 0);

/** One line, for a narrow picture. @type {(view: View, width: number) => Layout} */
export function strip(view, width) {
  const phase = phaseOf(view);
  const words = `${phase + 1} ${PHASES[phase]}`;
  const place = { y: 17, size: 13, weight: 700 };
  return [
    tag("phase", { ...place, text: words, x: 8, align: "left", tone: "ink", fill: "lit" }),
    measure(view, { x: width - 10, y: 17 }, { size: 13, align: "right", fit: width - 130 }),
  ];
}

/**
 * @param {View} view
 * @param {Point} at
 * @param {{size: number, align: "right", fit: number}} type
 */
export function measure({ frame, conceal, run }, at, type) {
  const hidden = conceal && run.me.includes("hunter");
  if (!frame.measure || hidden) return null;
  const color = fails(frame, "decreases") ? "berry" : "violet";
  const words = `${frame.measure.formula} = ${frame.measure.value}`;
  const bold = { weight: 700, mono: true, color, checks: ["decreases"] };
  const caption = run.me.includes("hunter") ? "under best play" : "the measure";
  return [
    at.y > 36 &&
      text("measure label", { ...at, ...type, y: at.y - 22, size: 15, text: caption, color }),
    text("measure", { ...at, ...type, ...bold, text: words }),
  ];
}

/** A column, from its top left corner. @type {(view: View, at: Point, best: boolean) => Layout} */
export function column(view, { x, y }, best) {
  const phase = phaseOf(view);
  const moves = view.frame.counters.moves;
  const row = (/** @type {number} */ i) => y + 90 + 42 * i;
  const thread = [0, 1].map((i) => ({ x: x + 20, y: row(i) }));
  const current = { fill: "lit", stroke: "ink", radius: 18, late: true };
  return [
    text("moves label", { ...SMALL, text: "Farmer’s moves", x, y: y + 8, size: 15 }),
    text("moves", { text: moves, x, y: y + 36, size: 28, weight: 700, align: "left" }),
    line("thread", { points: thread, stroke: "rule", thick: 3 }),
    box("phase", { ...current, x: x + 70, y: row(phase), w: 140, h: 36 }),
    PHASES.map((name, i) => {
      const disc = i === phase ? { fill: "ink", color: "card" } : { fill: "card", color: "muted" };
      const place = { y: row(i), weight: i === phase ? 700 : 500, late: true };
      const size = { w: 22, h: 22, radius: 11, size: 13, thick: 1.5, stroke: disc.color };
      const color = i === phase ? "ink" : "muted";
      return [
        box(`${name} number`, { ...place, ...disc, ...size, x: x + 20, text: `${i + 1}` }),
        text(name, { ...place, text: name, x: x + 39, size: 17, fit: 92, color, align: "left" }),
      ];
    }),
    key(view, best).map(({ id, mark, lines }, i) => {
      const at = { x: x + 16, y: y + 190 + 40 * i };
      return [
        mark(`key ${id}`, at),
        lines.map((words, n) => {
          const place = { x: x + 40, y: at.y + 15 * (n - (lines.length - 1) / 2) };
          return text(`key ${id} ${n}`, { ...SMALL, ...place, text: words });
        }),
      ];
    }),
  ];
}

/** @typedef {{id: string, mark: (id: string, at: Point) => Layout, lines: string[]}} Entry */

/** @type {(view: View, best: boolean) => Entry[]} */
function key(view, best) {
  /** @type {(id: string, paint: object, lines: string[]) => Entry} */
  const marked = (id, paint, lines) => ({
    id,
    mark: (name, at) => box(name, { ...at, w: 26, h: 26, text: "n", weight: 700, ...paint }),
    lines,
  });
  /** @type {(who: string, name: string) => Entry} */
  const player = (who, name) => ({
    id: who,
    mark: (id, at) => figure(id, { ...at, w: 34, art: FIGURES[name] }),
    lines: [view.run.me.includes(who) ? `${who} (you)` : who],
  });
  const ring = { radius: 13, stroke: "teal", color: "teal" };
  const targets = [
    marked("target", ring, ["go here: caught", "in n moves"]),
    marked("best", { ...ring, fill: "teal", color: "on-teal" }, ["a best move"]),
  ];
  const lasts = { radius: 6, fill: "violet-tint" };
  const plays = view.run.me.length > 0 && !view.conceal;
  return [
    player("hunter", "farmer"),
    player("prey", "hen"),
    ...(best ? [marked("lasts", lasts, ["a hen here", "lasts n moves"])] : []),
    ...(plays && offersOf(view).length ? targets.slice(0, best ? 0 : 2) : []),
  ];
}
