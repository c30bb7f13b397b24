// Finds the rows, grids, lists and trees among the blocks, and the order in which they stand.
/** @import { Block, Cell, Memory } from "./wire.js" */
/** @import { Figure } from "./types.js" */
import { cellsOf } from "./cells.js";
import { withMembersInPlace } from "./members.js";

const TONES = ["blue", "teal", "violet", "red"];
const BACKWARD = /^_*(prev|parent|back|up|pred)/i;
const SIDES = [/^_*(left|l$|lchild|lo$)/i, /^_*(right|r$|rchild|hi$)/i];
const ONWARD = /^_*(next|link|rest|tail)/i;

/** @typedef {Map<number, Block>} Blocks */

/** @param {Cell} cell */
export const leadsBack = ({ name = "" }) => BACKWARD.test(name);

/** @type {(blocks: Blocks, cell: Cell) => Block | undefined} */
const targetOf = (blocks, { target }) => blocks.get(target ?? Number.NaN);

/** @param {Memory} memory */
export function figuresOf(memory) {
  const blocks = withMembersInPlace(memory);
  const free = new Map(blocks);
  /** @type {Omit<Figure, "tone" | "title">[]} */
  const found = [];
  for (const find of [linked, grid, single]) {
    for (const block of free.values()) {
      const figure = find(block, free, blocks);
      if (!figure) continue;
      found.push(figure);
      for (const { id } of figure.blocks) free.delete(id);
    }
  }
  const toned = found
    .sort((a, b) => a.blocks[0].id - b.blocks[0].id)
    .map((figure, i) => ({
      ...figure,
      tone: TONES[i % TONES.length],
      title: titleOf(figure.blocks[0], memory),
    }));
  return ordered(toned, memory);
}

/** An array or a struct that is stored in a variable has that name. @type {(block: Block, memory: Memory) => string} */
function titleOf({ id, type }, { scopes, blocks = [] }) {
  const holders = [...scopes, ...blocks].flatMap(({ cells = [] }) => cells);
  const name = holders.find(({ inline, target }) => inline && target === id)?.name;
  return name ? type.replace(/ ?(?=\[)|$/, ` ${name}`).replace("* ", "*") : type;
}

/** @typedef {(block: Block, free: Blocks, all: Blocks) => Omit<Figure, "tone" | "title"> | null} Find */

/** All the records of one type, if they point to each other. @type {Find} */
function linked(first, free) {
  if (first.shape !== "record") return null;
  const nodes = [...free.values()].filter((b) => b.shape === "record" && b.type === first.type);
  /** @param {Cell} cell */
  const isNode = (cell) => nodes.includes(/** @type {Block} */ (targetOf(free, cell)));
  /** @param {Cell} cell */
  const childrenIn = (cell) => {
    const list = targetOf(free, cell);
    return list?.shape === "array" && cellsOf(list).every(isNode) ? list : undefined;
  };
  const fields = nodes.flatMap(cellsOf).filter((cell) => !leadsBack(cell));
  const namesOf = (/** @type {Cell[]} */ cells) => [...new Set(cells.map(({ name = "" }) => name))];
  const isEmptyLink = (/** @type {Cell} */ { name = "", text }) =>
    [undefined, null, "None", "NULL"].includes(text) &&
    [ONWARD, ...SIDES].some((word) => word.test(name));
  const onward = namesOf(
    fields.filter((cell) => isNode(cell) || (!targetOf(free, cell) && isEmptyLink(cell))),
  ).sort((a, b) => Number(SIDES[1].test(a)) - Number(SIDES[1].test(b)));
  const [branching] = namesOf(fields.filter((cell) => childrenIn(cell)?.length));
  if (!onward.length && !branching) return null;

  /** @type {(node: Block, name: string) => Cell} */
  const field = (node, name) => cellsOf(node).find((cell) => cell.name === name) ?? {};
  const lists = onward.length ? [] : nodes.map((node) => childrenIn(field(node, branching)));
  const links = new Map(
    nodes.map((node, i) => {
      const cells = lists[i] ? cellsOf(lists[i]) : onward.map((name) => field(node, name));
      return [node.id, cells.map((cell) => (isNode(cell) ? targetOf(free, cell) : undefined))];
    }),
  );
  if (onward.length === 1) return { form: "list", blocks: nodes, links };
  // A tree's edges stand for its links, so its nodes show only their other fields.
  const edges = onward.length ? onward : [branching];
  const bare = nodes.map((node) => ({
    ...node,
    cells: cellsOf(node).filter((cell) => !edges.includes(cell.name ?? "") && !leadsBack(cell)),
  }));
  return { form: "tree", blocks: [...bare, ...lists.filter((list) => !!list)], links };
}

/** @type {(block: Block) => string} */
const namesIn = (block) => [block.type, ...cellsOf(block).map(({ name }) => name)].join();

/** Rows of plain values. One that is held twice stays apart, to show the aliasing. @type {Find} */
function grid(outer, free, all) {
  const rows = cellsOf(outer).map((cell) => !cell.offset && targetOf(free, cell));
  const [first] = rows;
  if (!first || outer.shape === "record" || outer.shape === "set") return null;
  if (first.shape === "map" && !first.length) return null;
  const held = [...all.values()].flatMap(cellsOf).map(({ target }) => target);
  const alike = rows.every(
    (row) =>
      row &&
      row.shape === first.shape &&
      (row.shape === "array" || (row.shape !== "set" && namesIn(row) === namesIn(first))) &&
      held.indexOf(row.id) === held.lastIndexOf(row.id) &&
      cellsOf(row).every((cell) => !targetOf(all, cell)),
  );
  const blocks = [outer, ...rows.filter((row) => !!row)];
  return alike ? { form: "grid", blocks, links: new Map() } : null;
}

/** @type {Find} */
const single = (block) => ({
  form: block.shape === "array" ? "row" : "fields",
  blocks: [block],
  links: new Map(),
});

/**
 * Level with the stack, so that arrows seldom cross: a newer call's figures come first, and each
 * is followed by those that only it points to. Within a call they keep the order of their making.
 * @param {Figure[]} figures
 * @param {Memory} memory
 */
function ordered(figures, { scopes }) {
  /** @param {Cell[]} cells */
  const reached = (cells) =>
    figures.filter(({ blocks }) => blocks.some(({ id }) => cells.some((c) => c.target === id)));
  const placed = new Set();
  /** @type {(cells: Cell[]) => Figure[]} */
  const from = (cells) => {
    const fresh = reached(cells).filter((figure) => !placed.has(figure));
    for (const figure of fresh) placed.add(figure);
    return fresh.flatMap((figure) => [figure, ...from(figure.blocks.flatMap(cellsOf))]);
  };
  const byCall = scopes.map(({ cells = [], result }) => from(result ? [...cells, result] : cells));
  return [...byCall.reverse().flat(), ...figures.filter((figure) => !placed.has(figure))];
}
