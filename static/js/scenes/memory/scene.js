// A student's program: its stack beside its heap, or above it where the picture is narrow.
// One that is about a single array has the picture in `focus` instead.
/** @import { Area, Layout, Size, View } from "../../stage/types.js" */
/** @import { Block, Cell, Memory } from "./wire.js" */
/** @import { Drawing } from "./types.js" */
import { counted } from "../../lib/numbers.js";
import { clamp } from "../../stage/geometry.js";
import { badge, box, line, tag, text } from "../../stage/shapes.js";
import { mix } from "../../stage/theme.js";
import { arrows } from "./arrows.js";
import { isPointer, keyOf, sum, values } from "./cells.js";
import { figuresOf } from "./figures.js";
import { focused, focusedIn } from "./focus/focus.js";
import { heap } from "./heap.js";
import { missingCell } from "./row.js";
import { cardsFor, stack } from "./stack.js";
import { titles } from "./titles.js";

const NARROW = 560;

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  const /** @type {Memory} */ memory = view.frame.state.$;
  const array = focusedIn(memory);
  if (array) return focused(array, view, size);
  const figures = figuresOf(memory);
  if (view.thumbnail && figures.length) {
    const area = { left: 12, top: 0, width: size.width - 24, height: size.height };
    const { shapes, slots, outlines, headings } = heap(figures, area, view);
    const links = arrows(slots, outlines, new Set(), false);
    return [shapes, titles(headings, memory, links), values(slots, outlines, {}), links];
  }
  if (!figures.length && !memory.scopes.length) {
    const middle = { x: size.width / 2, y: size.height / 2, fit: size.width - 24, size: 19 };
    return text("none", {
      ...middle,
      text: view.frame.end ? "No variables are left." : "Variables appear here as they are made.",
      color: "muted",
    });
  }
  const flat = size.width < NARROW && figures.length > 0;
  const { left, right, heading } = areasOf(memory, size, flat, figures.length > 0);
  const tones = new Map(figures.flatMap(({ blocks, tone }) => blocks.map(({ id }) => [id, tone])));
  const calls = stack(memory, below(left, flat ? 0 : heading), flat, tones);
  const pad = flat ? 10 : 26;
  const inside = {
    ...below(right, heading),
    left: right.left + pad,
    width: right.width - pad * 1.8,
  };
  const blocks = heap(figures, { ...inside, height: inside.height - 4 }, view);
  const slots = [...calls.slots, ...blocks.slots];
  const links = arrows(slots, blocks.outlines, new Set(calls.slots), flat);
  return [
    figures.length > 0 && [
      box("heap", {
        x: right.left + right.width / 2,
        y: right.top + right.height / 2,
        w: right.width,
        h: right.height,
        radius: 12,
        fill: mix("card", "page", 0.55),
      }),
      title("heap", ...heapWords(memory, blocks.missing), {
        ...inside,
        top: right.top,
        height: heading,
      }),
    ],
    !flat && title("stack", "Stack", "newest on top", { ...left, height: heading }),
    calls.shapes,
    blocks.shapes,
    titles(blocks.headings, memory, links),
    values(slots, blocks.outlines, view.conceal ? {} : memory),
    links,
    fault(memory, blocks, { ...right, height: heading }),
  ];
}

/** @type {(area: Area, heading: number) => Area} */
const below = (area, heading) => ({
  ...area,
  top: area.top + heading,
  height: area.height - heading,
});

/** `left` is the stack's, and `right` the heap's. @type {(memory: Memory, size: Size, flat: boolean, heaped: boolean) => {left: Area, right: Area, heading: number}} */
function areasOf({ scopes }, { width, height }, flat, heaped) {
  const margin = width < NARROW ? 6 : 12;
  const all = { left: margin, top: margin, width: width - 2 * margin, height: height - 2 * margin };
  const heading = height < 360 || flat ? 24 : 38;
  if (flat) {
    const most = { ...all, height: all.height * 0.45 };
    const needed = scopes.length ? cardsFor(scopes, most, true).height : 0;
    const upper = Math.max(needed, all.height * 0.22);
    return { left: { ...all, height: upper }, right: below(all, upper + 8), heading };
  }
  const across = heaped ? clamp(width * 0.29, 180, 250) : Math.min(all.width - 90, 420);
  const left = { ...all, left: heaped ? margin + 8 : (width - across) / 2, width: across };
  const start = left.left + across + width * 0.05;
  return { left, right: { ...all, left: start, width: width - margin - start }, heading };
}

/** @type {(id: string, name: string, note: string, area: Area) => Layout} */
function title(id, name, note, { left, top, width, height }) {
  const at = { y: top + height / 2, align: /** @type {const} */ ("left") };
  const size = height < 30 ? 13 : 17;
  const strong = text(`${id} title`, { ...at, text: name, x: left, size, weight: 700 });
  const x = left + (strong.w ?? 0) + 8;
  return [
    strong,
    text(`${id} note`, {
      ...at,
      text: note,
      x,
      size: size - 1,
      fit: left + width - x,
      color: "muted",
    }),
  ];
}

/** C keeps some arrays on the stack, and they are drawn here too. @type {(memory: Memory, missing: number) => [string, string]} */
function heapWords({ blocks = [], scopes, left_out = 0 }, missing) {
  const inline = scopes.some(({ cells = [] }) => cells.some((cell) => cell.inline));
  const allocated = blocks.filter(({ bytes, gone }) => bytes && !gone);
  const bytes = sum(allocated.map(({ bytes = 0 }) => bytes));
  const name = !inline ? "Heap" : allocated.length ? "Arrays and heap" : "Arrays and structs";
  if (missing + left_out) return [name, `${counted(missing + left_out, "more blocks")} not shown`];
  return [name, bytes ? `${counted(allocated.length, "blocks")}, ${counted(bytes, "bytes")}` : ""];
}

/** The access at which the run is stuck, named in the heap's heading. @type {(memory: Memory, heap: Drawing, heading: Area) => Layout} */
function fault({ fault }, { slots, outlines }, { left, top, width, height }) {
  if (!fault) return null;
  const { block, index } = fault.place;
  const outside = slots.find(({ key }) => key === "outside");
  const cell =
    outside ??
    slots.find(({ key }) => key === keyOf(block, index)) ??
    outlines.find((outline) => outline.block.id === block);
  const words = tag("fault", {
    text: `${fault.code} ${fault.words}`,
    x: left + width - 6,
    y: top + height / 2 + 3,
    align: "right",
    tone: "berry",
    stroke: "berry",
    size: height < 30 ? 12 : 17,
  });
  if (!cell) return words;
  const { x, y, w, h } = cell;
  const start = { x: clamp(x, words.x - (words.w ?? 0) + 14, words.x - 14), y: words.y };
  return [
    line("fault line", { points: [start, { x, y: y - h / 2 }], stroke: "berry" }),
    outside
      ? [missingCell(cell), badge("fault cross", { x, y, w: h * 0.55, holds: false })]
      : box("fault cell", { x, y, w, h, radius: 8, stroke: "berry", thick: 4 }),
    words,
  ];
}

/** @param {View} view */
export function describe({ frame }) {
  const /** @type {Memory} */ { scopes, blocks = [], fault } = frame.state.$;
  const numbers = new Map(blocks.map(({ id }, i) => [id, i + 1]));
  /** @param {Cell} cell */
  const said = (cell) => {
    const number = numbers.get(cell.target ?? Number.NaN);
    const value = number
      ? `block ${number}`
      : isPointer(cell)
        ? "a pointer"
        : (cell.text ?? "not set");
    return cell.name ? `${cell.name} is ${value}` : value;
  };
  /** @param {Block} block */
  const contents = ({ cells = [], length, gone }) =>
    gone
      ? "gone"
      : [...cells.slice(0, 20).map(said), ...(length > 20 ? ["and more"] : [])].join(", ");
  return (
    [
      ...(fault ? [`${fault.code} ${fault.words}.`] : []),
      ...scopes
        .toReversed()
        .map(
          ({ name, cells = [] }) => `In ${name}: ${cells.map(said).join(", ") || "no variables"}.`,
        ),
      ...blocks
        .slice(0, 12)
        .map((block, i) => `Block ${i + 1}, ${block.type}: ${contents(block) || "empty"}.`),
    ].join(" ") || "There are no variables yet."
  );
}
