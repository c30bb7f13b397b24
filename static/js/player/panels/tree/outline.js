// Chooses which calls of a tree to show in a box, and places them.
/** @import { Size } from "../../../stage/types.js" */
/** @import { Branch, Frame } from "../../../wire.js" */
import { hierarchy, tree } from "d3-hierarchy";

/**
 * A call, or the calls that are left out at one place.
 * @typedef {object} Item
 * @property {string} id
 * @property {Branch} branch For those left out, the nearest of them.
 * @property {"now" | "waiting" | "done" | "failed" | "pruned" | "to-come" | "more"} status
 * @property {string} label
 * @property {boolean} folded Whether it stands for calls below it that are not shown.
 * @property {Item[]} children
 */

/** @typedef {Item & {x: number, y: number, parent: Spot | null}} Spot */

const ROW = { least: 36, most: 58 };
const GAP = 8;
const LONGEST_LABEL = 12;
/** For a label that starts with a procedure's name, which must not be cut off. */
const LONGEST_NAMED = 22;

/** How many calls to show on each side of the stack, in order of preference. */
const REACHES = [20, 5, 3, 2, 1, 0];

/**
 * @param {Branch[]} branches
 * @param {Frame} frame
 * @param {Size} size
 * @param {(item: Item) => number} widthOf
 * @returns {Spot[]} In the order of the calls.
 */
export function outline(branches, frame, size, widthOf) {
  const rows = Math.max(3, Math.floor(size.height / ROW.least));
  const build = builder(branches, frame, rows);
  /** @type {(reach: number, depth: number) => ReturnType<typeof place>} */
  const attempt = (reach, depth) => place(build(reach, depth), widthOf);

  let reach = REACHES[0];
  let best = attempt(reach, 0);
  for (const fewer of REACHES.slice(1)) {
    if (best.width <= size.width) break;
    reach = fewer;
    best = attempt(reach, 0);
  }
  for (let depth = 1; depth < rows; depth++) {
    const fuller = attempt(reach, depth);
    if (fuller.width > size.width) break;
    best = fuller;
  }
  return spread(best, size, widthOf);
}

/**
 * Makes trees of at most `rows` levels about the stack. Calls off the stack are unfolded down to
 * level `depth`, unless they are finished: those are trusted.
 * @param {Branch[]} branches
 * @param {Frame} frame
 * @param {number} rows
 * @returns {(reach: number, depth: number) => Item}
 */
function builder(branches, frame, rows) {
  const step = BigInt(frame.step);
  const byStep = new Map(branches.map((branch) => [branch.step, branch]));
  /** @type {Map<string | null, Branch[]>} */
  const below = new Map(branches.map((branch) => [branch.step, []]));
  for (const branch of branches) below.get(branch.parent)?.push(branch);
  const stack = frame.stack.flatMap((entry) => byStep.get(entry.step) ?? []);

  /** @param {Branch} branch */
  function statusOf(branch) {
    if (branch.step === frame.stack.at(-1)?.step) return "now";
    if (path.includes(branch)) return "waiting";
    if (BigInt(branch.step) > step) return "to-come";
    if (branch.pruned) return "pruned";
    return Number(branch.counts.failures) > 0 ? "failed" : "done";
  }

  /** @type {(id: string, branch: Branch, label: string, children?: Item[]) => Item} */
  const more = (id, branch, label, children = []) => ({
    id,
    branch,
    label,
    children,
    status: "more",
    folded: false,
  });

  const wanted = stack.length + (below.get(stack.at(-1)?.step ?? null)?.length ? 1 : 0);
  const path = stack.slice(wanted > rows ? wanted - rows + 1 : 0);
  const above = stack.length > path.length ? frame.stack.length - path.length : 0;

  return (reach, depth) => {
    /** @type {(branch: Branch, level: number) => Item} */
    function item(branch, level) {
      const status = statusOf(branch);
      const all = below.get(branch.step) ?? [];
      const trusted = (status === "done" || status === "failed") && stack.length > 0;
      const open = level === 0 || path.includes(branch) || (level <= depth && !trusted);
      const children = open && level < rows - 1 ? nearby(branch, all, level + 1) : [];
      const folded = !children.length && (all.length > 0 || Number(branch.counts.calls) > 1);
      return { id: branch.step, branch, status, label: shortened(branch.label), folded, children };
    }

    /** @type {(parent: Branch, all: Branch[], level: number) => Item[]} */
    function nearby(parent, all, level) {
      const latest = Math.max(
        0,
        all.findLastIndex((branch) => BigInt(branch.step) <= step),
      );
      const first = Math.max(0, Math.min(latest - reach, all.length - 1 - 2 * reach));
      const end = Math.min(all.length, first + 2 * reach + 1);
      const later = all.length - end;
      return [
        ...(first ? [more(`before ${parent.step}`, all[first - 1], `+${first}`)] : []),
        ...all.slice(first, end).map((branch) => item(branch, level)),
        ...(later ? [more(`after ${parent.step}`, all[end], `+${later}`)] : []),
      ];
    }

    if (!above) return item(path[0] ?? branches[0], 0);
    const caller = stack[stack.length - path.length - 1];
    return more("above", caller, `${above} calls above`, [item(path[0], 1)]);
  };
}

/** Neighbouring calls differ at the ends of their labels. @param {string} label */
function shortened(label) {
  const letters = label.match(/\P{M}\p{M}*/gu) ?? [];
  if (/^[\p{L}_][\p{L}\d_]*(\(| \w+\[)/u.test(label)) {
    return letters.length > LONGEST_NAMED
      ? `${letters.slice(0, LONGEST_NAMED - 1).join("")}…`
      : label;
  }
  return letters.length > LONGEST_LABEL ? `…${letters.slice(-LONGEST_LABEL / 2).join("")}` : label;
}

/**
 * @param {Item} top
 * @param {(item: Item) => number} widthOf
 */
function place(top, widthOf) {
  // The fan under a folded call reaches into the next level, where a stand-in keeps its room.
  const all = hierarchy(top, (item) =>
    item.folded ? [{ ...item, folded: false }] : item.children,
  );
  const root = /** @type {import("d3-hierarchy").TreeLayout<Item>} */ (tree())
    .nodeSize([1, 1])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + GAP)(all);
  const nodes = root.descendants().filter(({ parent }) => !parent?.data.folded);
  const left = Math.min(...nodes.map(({ x, data }) => x - widthOf(data) / 2));
  const right = Math.max(...nodes.map(({ x, data }) => x + widthOf(data) / 2));
  return { nodes, left, width: right - left };
}

/**
 * Stretches a placed tree over its box. One that is too wide keeps the current call in sight.
 * @param {ReturnType<typeof place>} placed
 * @param {Size} size
 * @param {(item: Item) => number} widthOf
 */
function spread({ nodes, left, width }, size, widthOf) {
  const stretch = Math.max(1, Math.min(size.width / width, 1.8));
  const levels = Math.max(1, ...nodes.map(({ depth }) => depth));
  const row = Math.min(ROW.most, (size.height - ROW.least) / levels);
  const now = nodes.find(({ data }) => data.status === "now") ?? nodes[0];
  const centre = width > size.width + widthOf(now.data) ? now.x : left + width / 2;
  /** @type {Map<unknown, Spot>} */
  const spots = new Map();
  nodes[0].eachBefore((node) => {
    if (node.parent?.data.folded) return;
    spots.set(node, {
      ...node.data,
      x: size.width / 2 + (node.x - centre) * stretch,
      y: ROW.least / 2 + node.depth * row,
      parent: spots.get(node.parent) ?? null,
    });
  });
  return [...spots.values()];
}
