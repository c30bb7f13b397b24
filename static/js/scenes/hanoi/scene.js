// The Tower of Hanoi: three pegs in their roles, and the move or the promise of this step.
/** @import { Towers } from "./towers.js" */
/** @import { Act, Layout, Point, Size, View } from "../../stage/types.js" */

import { counted } from "../../lib/numbers.js";
import { clamp, route } from "../../stage/geometry.js";
import { badge, box, line, tag, text, trail } from "../../stage/shapes.js";
import { mix } from "../../stage/theme.js";
import { OUTLINE } from "../parts/art.js";
import { callsOf, fails, optionsOf, turnOf } from "../parts/frames.js";
import { headline, reading } from "../parts/headline.js";
import { disk, LEGIBLE, PEGS, towers } from "./towers.js";

/**
 * @typedef {object} State
 * @property {Record<string, number[]>} pegs Each from the bottom up.
 * @property {{disk: number | null, source: string, dest: string} | null} moved
 */

const ROLES = [
  { arg: "source", text: "from", tone: "red" },
  { arg: "dest", text: "to", tone: "blue" },
  { arg: "spare", text: "spare", tone: "amber" },
];
const WOOD = { fill: "wood", stroke: "wood-edge", thick: 1.5 };

/** @type {(view: View) => State} */
const stateOf = (view) => view.frame.state;
/** @param {View} view */
const callOf = (view) => callsOf(view.frame).at(-1)?.args;
/** @param {View} view */
const disksOf = (view) => Object.values(stateOf(view).pegs).flat().length;

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const { measure } = view.frame;
  const { shapes, area } = headline(view, size, [
    reading(view, "moves", "Moves"),
    view.run.me.length && measure
      ? { label: "Fewest left", value: measure.value, color: "violet" }
      : reading(view, "calls", "Calls"),
  ]);
  const foot = view.thumbnail ? 0 : clamp(area.height / 6, 32, 50);
  const at = towers(disksOf(view), area, foot);
  return [
    shapes,
    stand(at),
    !view.thumbnail && [
      names(view, at, foot),
      legend(view, size, area.top > 60),
      promise(view, at),
    ],
    lastMove(view, at),
    grips(view, at),
    disks(view, at),
  ];
}

/** @type {(at: Towers) => Layout} */
function stand({ xOf, floor, tip, plank, pitch }) {
  const pole = { ...WOOD, y: (tip + floor + plank) / 2, w: plank, h: floor + plank - tip };
  const base = { x: xOf("B"), y: floor + plank / 2, w: 3 * pitch, h: plank };
  return [
    PEGS.map((peg) => box(`peg ${peg}`, { ...pole, x: xOf(peg), radius: plank / 2 })),
    box("base", { ...WOOD, ...base, radius: plank / 2 }),
  ];
}

/** Each role slides to the peg that plays it. @type {(view: View, at: Towers, foot: number) => Layout} */
function names(view, at, foot) {
  const call = callOf(view);
  const size = Math.min(foot * 0.4, at.pitch / 8);
  const y = at.floor + at.plank + foot * 0.58;
  /** @type {Record<string, string> | undefined} */
  const roles = call ?? (view.run.me.length ? { source: "A", dest: "C", spare: "B" } : undefined);
  return [
    PEGS.map((peg) => {
      const x = at.xOf(peg) - (roles ? size * 2.5 : 0);
      return text(`name ${peg}`, { text: peg, x, y, size: size * 1.45, weight: 700 });
    }),
    roles &&
      ROLES.map(({ arg, ...role }) =>
        tag(arg, { ...role, x: at.xOf(roles[arg]) + size * 0.9, y, size, w: size * 4.6 }),
      ),
  ];
}

/** @type {(view: View, size: Size, roomy: boolean) => Layout} */
function legend(view, { width, height }, roomy) {
  const call = callOf(view);
  if (!call || view.thumbnail || (!roomy && height < 210)) return null;
  const idle = disksOf(view) > call.k;
  if (width < 640) {
    const lines = idle && width >= 360 ? ["Labels: this call’s.", "Whole task: A to C."] : [];
    const at = { x: width - 10, align: /** @type {const} */ ("right"), size: 13, color: "muted" };
    return lines.map((words, i) => text(`legend ${i}`, { ...at, text: words, y: 22 + 17 * i }));
  }
  const lines = idle
    ? roomy
      ? [
          "The whole task is still A to C.",
          "The labels are this call’s own,",
          "and grey disks play no part in it.",
        ]
      : ["Grey disks", "play no part", "in this call"]
    : [];
  return lines.map((words, i) =>
    text(`legend ${i}`, {
      text: words,
      color: "muted",
      weight: i ? 500 : 700,
      ...(roomy
        ? { x: width - 24, y: 24 + 20 * i, align: "right" }
        : { x: 24, y: height - 58 + 18 * i, align: "left", size: 14 }),
    }),
  );
}

/** @type {(view: View, at: Towers) => Layout} */
function disks(view, at) {
  const { frame, held } = view;
  const { pegs, moved } = stateOf(view);
  const reach = view.thumbnail ? Infinity : (callOf(view)?.k ?? Infinity);
  const count = disksOf(view);
  const all = PEGS.flatMap((peg) =>
    at.places(peg, pegs[peg]).map((place, i, pile) => {
      const size = pegs[peg][i];
      const fresh = moved?.disk === size;
      const wrong = pegs[peg][i - 1] < size || (fresh && fails(frame, "disk"));
      const lifted = held?.id === `grip ${peg}` && i === pile.length - 1;
      const teal = mix("#c4e6de", "#4fb0a2", (size - 1) / Math.max(2, count - 1));
      const paint = wrong
        ? { fill: "berry-tint", stroke: "berry", color: "berry" }
        : size > reach
          ? { fill: "sunk", stroke: "edge", color: "muted" }
          : {
              fill: view.thumbnail && fresh ? "#f5ad86" : teal,
              stroke: OUTLINE,
              color: OUTLINE,
            };
      const shape = disk(`disk ${size}`, {
        ...place,
        ...paint,
        ...(lifted && (held.at ?? { y: at.clear })),
        label: view.thumbnail ? "" : String(size),
        travel: lifted && held.at ? undefined : { clear: at.clear, bow: at.bow },
        checks: [
          ...(fresh ? ["disk"] : []),
          ...(size <= reach ? ["contract"] : []),
          ...(size < reach ? ["smaller"] : []),
          "order",
          "solved",
        ],
      });
      const cross = { x: shape.x + place.w / 2, y: shape.y, w: clamp(place.h * 0.8, 16, 26) };
      const mark = wrong && badge(`wrong ${size}`, { ...cross, holds: false, late: true });
      return { shape, mark, depth: lifted ? -1 : size };
    }),
  );
  all.sort((a, b) => b.depth - a.depth);
  return [all.map(({ shape }) => shape), all.map(({ mark }) => mark)];
}

/**
 * The dashed outline of some disks, as they would lie on top of a pile.
 * @type {(id: string, at: Towers, peg: string, under: number[], sizes: number[], stroke: string) => Layout}
 */
function ghost(id, at, peg, under, sizes, stroke) {
  const places = at.places(peg, [...under, ...sizes]).slice(under.length);
  const paint = { stroke, thick: 1.8, dash: /** @type {const} */ ("dashed") };
  if (places.length < 2 || places[0].h >= LEGIBLE) {
    return places.map((place, i) =>
      box(`${id} ${peg} ${sizes[i]}`, { ...place, ...paint, radius: place.h / 2 }),
    );
  }
  /** @param {number} side */
  const edge = (side) => places.map(({ x, y, w, h }) => ({ x: x + (side * w) / 2, y: y - h / 2 }));
  const points = [...edge(-1), ...edge(1).reverse()];
  return line(`${id} ${peg} ${sizes[0]}`, { ...paint, points, closed: true });
}

/** @type {(id: string, at: Towers, source: string, dest: string, color: string, words?: string) => Layout} */
function hop(id, at, source, dest, color, words) {
  const [from, to] = [source, dest].map((peg) => ({ x: at.xOf(peg), y: at.tip - 6 }));
  const bow = at.tip - 6 - at.clear + at.bow;
  const middle = { x: (from.x + to.x) / 2, y: from.y - bow };
  const name = `${id} ${source}${dest}`;
  return [
    trail(name, route(from, to, { bow, clear: from.y }), color === "muted" ? "edge" : color),
    words
      ? tag(`${name} words`, { ...middle, text: words, tone: color, size: 14, late: true })
      : null,
  ];
}

/** What a call sets out to do as it starts, and has done as it returns. @type {(view: View, at: Towers) => Layout} */
function promise(view, at) {
  const call = callOf(view);
  const { frame } = view;
  if (!call || call.k < 1 || view.conceal) return null;
  const { k, source, dest } = call;
  if (turnOf(frame) === "return") {
    const broken = fails(frame, "contract");
    const words = broken ? "✗ not as promised" : `✓ ${counted(k, "disks")} moved`;
    return hop("kept", at, source, dest, broken ? "berry" : "teal", words);
  }
  if (turnOf(frame) !== "call") return null;
  const under = stateOf(view).pegs[dest].filter((size) => size > k);
  const sizes = Array.from({ length: k }, (_, i) => k - i);
  return [
    ghost("goal", at, dest, under, sizes, "blue"),
    hop("goal", at, source, dest, "blue", `to do: ${counted(k, "disks")}`),
  ];
}

/** @type {(view: View, at: Towers) => Layout} */
function lastMove(view, at) {
  const { pegs, moved } = stateOf(view);
  if (!moved || view.held) return null;
  const { disk: size, source, dest } = moved;
  if (size === null) return hop("move", at, source, dest, "berry", `✗ ${source} is empty`);
  const unnumbered = at.places(dest, [size])[0].h < LEGIBLE && !view.thumbnail;
  const color = fails(view.frame) ? "berry" : "muted";
  return [
    ghost("was", at, source, pegs[source], [size], "edge"),
    hop("move", at, source, dest, color, unnumbered ? `disk ${size}` : undefined),
  ];
}

/** A grip on each tower that can give a disk, and where the held disk may go. @type {(view: View, at: Towers) => Layout} */
function grips(view, at) {
  const { pegs } = stateOf(view);
  const options = optionsOf(view.frame);
  /** @param {Point} point */
  const pegAt = ({ x }) => PEGS[clamp(Math.round((x - at.xOf("A")) / at.pitch), 0, 2)];
  /** @type {(source: string, dest: string) => Act | null} */
  function move(source, dest) {
    if (source === dest) return null;
    if (options.includes(source + dest)) return { choose: source + dest };
    const [held, top] = [source, dest].map((peg) => pegs[peg].at(-1));
    return { refuse: `Disk ${held} cannot go on peg ${dest}: disk ${top} is smaller.` };
  }
  if (!options.length) return null;
  return PEGS.map((peg) => [
    box(`grip ${peg}`, {
      x: at.xOf(peg),
      y: (at.tip + at.floor) / 2,
      w: Math.max(44, at.places(peg, pegs[peg])[0]?.w ?? 0),
      h: at.floor - at.tip,
      ...(pegs[peg].length
        ? { drop: (point) => move(peg, pegAt(point)) }
        : { refusal: `Peg ${peg} has no disk to move.` }),
    }),
    view.held?.id === `grip ${peg}` &&
      PEGS.filter((dest) => dest !== peg).map((dest) => {
        const sign = { x: at.xOf(dest), y: at.clear, size: 13, tone: "berry" };
        return options.includes(peg + dest)
          ? ghost("target", at, dest, pegs[dest], pegs[peg].slice(-1), "blue")
          : tag(`barred ${dest}`, { ...sign, text: `✗ ${pegs[dest].at(-1)} is smaller` });
      }),
  ]);
}

export const hint = () => "Drag a disk, or tap its peg and then another.";

/** @param {View} view */
export function describe(view) {
  const { pegs } = stateOf(view);
  const call = callOf(view);
  const piles = PEGS.map((peg) =>
    pegs[peg].length
      ? `Peg ${peg} holds, from the bottom, ${pegs[peg].join(", ")}.`
      : `Peg ${peg} is empty.`,
  );
  const roles =
    call && `This call moves from ${call.source} to ${call.dest}; ${call.spare} is spare.`;
  return [...piles, roles ?? ""].join(" ").trim();
}
