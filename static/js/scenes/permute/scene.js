// Permutations: one array, with every call on the stack drawn under the part that it rearranges.
/** @import { Area, Layout, Size, View } from "../../stage/types.js" */

import { brief } from "../../lib/numbers.js";
import { clamp, route } from "../../stage/geometry.js";
import { box, line, tag, text, trail } from "../../stage/shapes.js";
import { mix } from "../../stage/theme.js";
import { OUTLINE } from "../parts/art.js";
import { callsOf, claimsOf, fails, latest, turnOf } from "../parts/frames.js";
import { headline, reading } from "../parts/headline.js";

/**
 * @typedef {object} State
 * @property {string[]} letters
 * @property {number[]} origins Each letter's index in the input.
 * @property {number} fixed
 * @property {[number, number] | null} swapped
 * @property {number | null} [repeats] On a printed line, the number of an earlier one that is the same.
 * @property {string[]} [missing] At the end, the first few orders that were never printed.
 */

/** A letter keeps its colour wherever it goes, which makes it easier to follow. */
const TILES = ["#f7d57a", "#f5ad86", "#9fc3f0", "#a9d9cd", "#d3bdf2", "#f5b5cd", "#cfdd9b"];

/** @type {(view: View) => State} */
const stateOf = (view) => view.frame.state;

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const readings = [reading(view, "calls", "Calls")];
  if (view.frame.counters.swaps) readings.push(reading(view, "swaps", "Swaps"));
  const { shapes, area } = headline(view, size, readings);
  const count = stateOf(view).letters.length;
  const beside = view.thumbnail || size.width >= (count > 12 ? 900 : 620);
  const paper = view.thumbnail
    ? 76
    : clamp(count * 9 + (view.run.flaw || view.run.source ? 110 : 30), 110, 180);
  const [main, output] = beside
    ? [
        { ...area, width: area.width - paper - 16 },
        { ...area, left: area.left + area.width - paper, width: paper },
      ]
    : [
        { ...area, height: area.height - 40 },
        { ...area, top: area.top + area.height - 32, height: 32 },
      ];
  const at = measure(view, main);
  return [
    shapes,
    printed(view, output, beside),
    !view.thumbnail && [bands(view, at), calls(view, at)],
    letters(view, at),
  ];
}

/**
 * @param {View} view
 * @param {Area} area
 */
function measure(view, area) {
  const count = stateOf(view).letters.length;
  const gutter = view.thumbnail || area.width / count < 26 ? 0 : area.width > 420 ? 104 : 72;
  const pitch = Math.min((area.width - gutter) / count, 150);
  const tile = Math.min(pitch * 0.86, area.height * (view.thumbnail ? 0.5 : 0.22), 96);
  const left = area.left + gutter + (area.width - gutter - pitch * count) / 2;
  const sky = clamp(area.height * (view.thumbnail ? 0.36 : 0.15), 22, 60);
  const used = sky + tile + 56 + 48 * count;
  const y = area.top + Math.max(0, area.height - used) / 2 + sky + tile / 2;
  /** @param {number} index */
  const xOf = (index) => left + (index + 0.5) * pitch;
  /** The middle and width of the places from `start` to before `end`. @type {(start: number, end: number) => {x: number, w: number}} */
  const span = (start, end) => ({ x: xOf((start + end - 1) / 2), w: (end - start) * pitch - 2 });
  const [under, bottom] = [y + tile / 2, area.top + area.height];
  return { count, gutter, pitch, tile, left, sky, y, under, bottom, xOf, span };
}

/** @typedef {ReturnType<typeof measure>} Row */

/** @type {(view: View, at: Row) => Layout} */
function letters(view, { tile, y, sky, xOf }) {
  const { letters, origins, swapped } = stateOf(view);
  const tiles = letters.map((letter, i) =>
    box(`letter ${origins[i]}`, {
      x: xOf(i),
      y,
      w: tile,
      h: tile,
      radius: tile / 5,
      fill: TILES[origins[i] % TILES.length],
      stroke: OUTLINE,
      thick: clamp(tile / 26, 1, 2.2),
      text: letter.trim() || "␣",
      color: OUTLINE,
      size: Math.max(12, tile * 0.56),
      weight: 700,
      mono: true,
      travel: { bow: Math.max(14, tile * 0.6) },
      checks: claimsOf(view.frame),
    }),
  );
  if (!swapped) return tiles;
  const [low, high] = swapped.toSorted((a, b) => a - b);
  const top = y - tile / 2 - 9;
  const spread = low === high ? Math.max(6, tile / 4) : 0;
  const ends = [xOf(low) - spread, xOf(high) + spread].map((x) => ({ x, y: top }));
  const arc = route(ends[0], ends[1], { bow: (sky - 12) * (spread ? 0.8 : 1) });
  const heads = spread ? "end" : "both";
  return [trail(`swap ${low} ${high}`, arc, "muted", { heads, thick: 2.5 }), tiles];
}

/** The fixed prefix and the free rest, with the indices. @type {(view: View, at: Row) => Layout} */
function bands(view, at) {
  const { fixed, letters } = stateOf(view);
  const { count, tile, under } = at;
  const parts = [
    { name: "fixed", tone: "teal", side: -1, ...at.span(0, fixed) },
    { name: "free", tone: "amber", side: 1, ...at.span(fixed, count) },
  ];
  const note = { x: at.left - 10, align: /** @type {const} */ ("right"), fit: at.gutter - 10 };
  return [
    parts.map(({ name, tone, side, x, w }) => {
      const place = { x, y: at.y + 19, w: Math.max(0, w), h: tile + 52 };
      const label = {
        x: x + side * (w / 2 - 24),
        y: under + 32,
        weight: 700,
        alpha: w > 40 ? 1 : 0,
      };
      return [
        box(`${name} band`, { ...place, radius: 10, fill: `${tone}-tint` }),
        text(name, { ...label, text: name, color: tone }),
      ];
    }),
    letters.map((_, i) => {
      const size = clamp(at.pitch * 0.6, 10, 14);
      return text(`index ${i}`, {
        text: `${i}`,
        x: at.xOf(i),
        y: under + 13,
        size,
        color: "muted",
      });
    }),
    at.gutter > 0 && [
      text("one", { ...note, text: "One array,", y: at.y - 9, weight: 700 }),
      text("shared", { ...note, text: "shared by all", y: at.y + 10, size: 14, color: "muted" }),
    ],
  ];
}

/** A bar for each call; in a deep stack the older ones are thin. @type {(view: View, at: Row) => Layout} */
function calls(view, at) {
  const [stack, kind] = [callsOf(view.frame), turnOf(view.frame)];
  const top = at.under + 53;
  const room = at.bottom - top;
  const pitch = clamp(room / at.count, 21, 48);
  const thin = Math.min(5, (room - pitch) / at.count);
  const full = Math.max(1, Math.floor((room - thin * stack.length) / (pitch - thin) + 1e-6));
  const older = Math.max(0, stack.length - full);
  return stack.map(({ name, args, locals }, depth) => {
    const now = depth === stack.length - 1;
    const h = depth < older ? thin * 0.6 : pitch * 0.82;
    const y = top + Math.min(depth, older) * thin + Math.max(0, depth - older) * pitch + h / 2;
    const place = { ...at.span(Math.min(args.curr, at.count - 1), at.count), y, h, radius: h / 2 };
    const tone = now && kind === "return" && fails(view.frame) ? "berry" : "teal";
    if (depth < older) return box(`call ${depth}`, { ...place, fill: mix("teal", "card", 0.5) });
    const size = clamp(h * 0.52, 12, 16);
    const start = place.x - place.w / 2;
    const label = at.gutter > 80 ? `${name}(${args.curr})` : `curr ${args.curr}`;
    const fit = start - at.left + at.gutter - 8;
    const pointer = {
      x: at.xOf(locals.i),
      y,
      size,
      mono: true,
      tone,
      solid: now,
      h: Math.min(h - 4, 28),
    };
    const returning = now && kind === "return";
    return [
      box(`call ${depth}`, {
        ...place,
        fill: now ? `${tone}-tint` : "page",
        stroke: now ? tone : "edge",
        thick: now ? 2 : 1,
        text: returning ? verdict(view, place.w) : "",
        color: tone,
        size,
        weight: 700,
      }),
      fit > 40 &&
        text(`label ${depth}`, {
          text: label,
          x: start - 8,
          y,
          fit,
          size,
          align: "right",
          mono: true,
          weight: now ? 700 : 500,
          color: now ? "ink" : "muted",
        }),
      now &&
        line("reach", {
          points: [y, at.under].map((level) => ({ x: start, y: level })),
          stroke: tone,
          dash: "dotted",
        }),
      locals.i !== undefined &&
        !returning &&
        tag(`i ${depth}`, {
          ...pointer,
          ...(at.pitch > 66
            ? { text: `i = ${locals.i}` }
            : { text: "i", w: Math.min(h, at.pitch) }),
        }),
    ];
  });
}

/** A viewer's own program may have no array to leave as it was. @type {(view: View, width: number) => string} */
function verdict({ frame }, width) {
  const kept = !fails(frame);
  if (kept && !frame.checks.some(({ name }) => name === "restored")) return "";
  const [mark, words] = kept ? ["✓", "as it found them"] : ["✗", "promise broken"];
  return width > 170 ? `${mark} ${words}` : mark;
}

/** The latest lines, which scroll as more are printed. @type {(view: View, area: Area, column: boolean) => Layout} */
function printed(view, { left, top, width, height }, column) {
  const { frame, thumbnail } = view;
  const count = stateOf(view).letters.length;
  const head = thumbnail ? 2 : column ? 38 : 96;
  const size = clamp(((column ? width : width - head) - 24) / (count * 0.62), 9, column ? 19 : 15);
  const pitch = column ? Math.max(22, size * 1.6) : count * size * 0.62 + 20;
  const shown = clamp(Math.floor(((column ? height : width) - head - 4) / pitch), 1, 12);
  const { missing = [] } = stateOf(view);
  const lines = [
    ...latest(view, "printed").map(({ step, output, state }) => ({
      id: step,
      output,
      fault: state.repeats ? "again" : "",
    })),
    ...missing.map((output) => ({ id: `missing ${output}`, output, fault: "missing" })),
  ].slice(-shown);
  const middle = { x: left + width / 2, y: top + height / 2 };
  return [
    !thumbnail && [
      box("paper", { ...middle, w: width, h: height, radius: 10, fill: "page" }),
      text("printed", {
        text: `Printed ${brief(frame.counters.printed)}`,
        ...(column ? { x: middle.x, y: top + 20 } : { x: left + head / 2, y: middle.y }),
        fit: (column ? width : head) - 12,
        size: 14,
        weight: 700,
        color: "muted",
      }),
    ],
    lines.map(({ id, output, fault }, i) => {
      const along = head + (i + 0.5) * pitch;
      const place = column
        ? { x: middle.x, y: top + along, w: width - 12, h: pitch - 3 }
        : { x: left + along, y: middle.y, w: pitch - 4, h: height - 8 };
      const fresh = id === frame.step || (thumbnail && i === lines.length - 1);
      const words = { ...place, size, mono: true, fit: place.w - 8 };
      if (!fault) {
        const look = fresh ? { weight: 700, color: "on-teal" } : { weight: 500, color: "ink" };
        return [
          fresh && box(`fresh ${id}`, { ...place, radius: 7, fill: "teal" }),
          text(`line ${id}`, { ...words, ...look, text: output ?? "" }),
        ];
      }
      const paint =
        fault === "again"
          ? { fill: "berry-tint" }
          : { stroke: "berry", dash: /** @type {const} */ ("dashed") };
      const marked = column && !thumbnail ? `${output} ${fault}` : `${output}`;
      return [
        box(`fault ${id}`, { ...place, radius: 7, ...paint }),
        text(`line ${id}`, { ...words, text: marked, weight: 700, color: "berry" }),
      ];
    }),
  ];
}

/** @param {View} view */
export function describe(view) {
  const { letters, fixed } = stateOf(view);
  const prefix = fixed ? `Fixed: ${letters.slice(0, fixed).join(", ")}.` : "None is fixed.";
  return `The one array that all calls share holds ${letters.join(", ")}. ${prefix}`;
}
