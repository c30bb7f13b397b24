// Nodes that point to each other: a list runs in a row, and a tree hangs from its root.
/** @import { View } from "../../stage/types.js" */
/** @import { Block, Memory } from "./wire.js" */
/** @import { Drawing, Figure, Measured, Scale } from "./types.js" */
import { clamp } from "../../stage/geometry.js";
import { line, text } from "../../stage/shapes.js";
import { cellsOf, joined, strip, sum, typeOf, widthFor } from "./cells.js";
import { leadsBack } from "./figures.js";
import { fold } from "./folding.js";
import { fieldNames, namedWidth } from "./tables.js";

/** Nodes that nothing leads to come first; the rest are roots only if they lie on a cycle. @param {Figure} figure */
function rootsFirst({ blocks, links }) {
  const led = new Set([...links.values()].flat().map((node) => node?.id));
  const nodes = blocks.filter(({ id }) => links.has(id));
  return [...nodes.filter(({ id }) => !led.has(id)), ...nodes.filter(({ id }) => led.has(id))];
}

/**
 * Nodes that were linked in the order of their making keep that order, so a list holds still
 * while it is reversed. Otherwise each chain follows its links.
 * @param {Figure} figure
 * @returns {Block[][]}
 */
export function chainsOf(figure) {
  const { blocks, links } = figure;
  const nextOf = (/** @type {Block} */ node) => links.get(node.id)?.[0];
  const jumps = blocks.flatMap((node, i) => {
    const next = nextOf(node);
    return next ? [blocks.indexOf(next) - i] : [];
  });
  if (jumps.every((jump) => Math.abs(jump) === 1)) {
    return [jumps.length && jumps.every((jump) => jump < 0) ? blocks.toReversed() : blocks];
  }
  const placed = new Set();
  const chains = rootsFirst(figure).map((root) => {
    const chain = [];
    for (let node = /** @type {Block | undefined} */ (root); node && !placed.has(node); ) {
      placed.add(node);
      chain.push(node);
      node = nextOf(node);
    }
    return chain;
  });
  const found = chains.filter((chain) => chain.length).sort((a, b) => b.length - a.length);
  return found.length > 3 ? [found.flat()] : found;
}

/** A link back comes first, beside the node that it leads to. @param {Block} node */
const fieldsOf = (node) =>
  cellsOf(node).toSorted((a, b) => Number(leadsBack(b)) - Number(leadsBack(a)));

/** The nodes that a variable points to, the newest call's first. @type {(memory: Memory) => unknown[]} */
const pointedAt = ({ scopes }) =>
  scopes.toReversed().flatMap(({ cells = [] }) => cells.map(({ target }) => target));

/** @type {(figure: Figure, scale: Scale, view: View) => Measured} */
export function list(figure, scale, view) {
  const { blocks, tone } = figure;
  const { unit, width } = scale;
  const fields = blocks.map(fieldsOf);
  const count = Math.max(...fields.map(({ length }) => length));
  const widths = Array.from({ length: count }, (_, i) =>
    Math.max(...fields.map((cells) => namedWidth(cells[i] ?? null, unit))),
  );
  const gap = Math.max(18, unit * 0.6);
  const pitch = sum(widths) + gap;
  // An arrow that leads on to the next line needs room between the two.
  const height = unit * (scale.wraps ? 2.2 : 1.35) + typeOf(unit).caption * 1.7;
  const pointed = pointedAt(view.frame.state.$);
  const room = Math.max(3, Math.floor((width + gap) / pitch));
  /** @type {(chain: Block[]) => Block[][]} */
  const linesOf = (chain) => chain.flatMap((_, i) => (i % room ? [] : [chain.slice(i, i + room)]));
  const lines = scale.wraps ? chainsOf(figure).flatMap(linesOf) : chainsOf(figure);
  const chains = lines.map((chain) => {
    const ids = chain.map(({ id }) => id);
    const marked = pointed.map((id) => ids.indexOf(Number(id ?? Number.NaN))).filter((i) => i >= 0);
    return fold([...ids.keys()], ids.length, room, marked).map((i) => chain[i ?? -1]);
  });
  return {
    w: Math.max(...chains.map((chain) => chain.length)) * pitch - gap,
    h: chains.length * height,
    folded: chains.flat().some((node) => !node),
    draw: (start, top) =>
      joined(
        chains.flatMap((chain, row) =>
          chain.map((node, i) => {
            const [left, y] = [start + i * pitch, top + row * height + unit * 0.85];
            if (!node) {
              const at = { x: left + sum(widths) / 2, y, size: typeOf(unit).value };
              const dots = text(`${blocks[0].id} gap ${row} ${i}`, {
                ...at,
                text: "• • •",
                color: tone,
                fit: sum(widths),
              });
              return { shapes: dots, slots: [], outlines: [] };
            }
            const cells = widths.map((_, field) => fieldsOf(node)[field] ?? { text: "" });
            const drawn = strip(node, cells, widths, { left, y, unit, tone });
            drawn.outlines[0].side = i || (row && scale.wraps) ? "top" : "left";
            return joined([drawn], fieldNames(drawn.slots, unit));
          }),
        ),
      ),
  };
}

/** @typedef {{node: Block, depth: number, column: number, parent?: Hung, cut: boolean}} Hung */

/**
 * Each node's depth and column. A binary tree goes in order, so a search tree reads as sorted.
 * @param {Figure} figure
 * @param {number} deepest Below this, a node is cut unless it leads to one that is `wanted`.
 * @param {unknown[]} wanted
 */
export function hang(figure, deepest = Infinity, wanted = []) {
  const bare = new Map(figure.blocks.map((node) => [node.id, node]));
  const binary = [...figure.links.values()].every((children) => children.length === 2);
  /** @type {Hung[]} */
  const hung = [];
  const seen = new Set();
  let column = 0;
  /** Takes in a whole subtree, shown or not. @type {(id: number) => {id: number, children: any[], wanted: boolean}} */
  const span = (id) => {
    seen.add(id);
    const children = (figure.links.get(id) ?? []).map((child) =>
      child && !seen.has(child.id) ? span(child.id) : null,
    );
    return { id, children, wanted: wanted.includes(id) || children.some((child) => child?.wanted) };
  };
  /** @type {(tree: ReturnType<typeof span>, depth: number, parent?: Hung) => Hung} */
  const place = ({ id, children }, depth, parent) => {
    const kept = children.map((child) => (depth < deepest || child?.wanted ? child : null));
    const cut = kept.some((child, i) => child !== children[i]);
    const own = { node: /** @type {Block} */ (bare.get(id)), depth, column: 0, parent, cut };
    hung.push(own);
    if (binary) {
      if (kept[0]) place(kept[0], depth + 1, own);
      own.column = column++;
      if (kept[1]) place(kept[1], depth + 1, own);
    } else {
      const below = kept.flatMap((child) => (child ? [place(child, depth + 1, own).column] : []));
      own.column = below.length ? (below[0] + below[below.length - 1]) / 2 : column;
      if (!below.length) column += 2;
    }
    return own;
  };
  for (const { id } of rootsFirst(figure)) {
    if (seen.has(id)) continue;
    place(span(id), 0);
    column += Number(binary);
  }
  return hung;
}

/** @type {(figure: Figure, scale: Scale, view: View) => Measured} */
export function tree(figure, scale, view) {
  const { tone, links } = figure;
  const unit = Math.max(20, scale.unit * 0.8);
  const widthsOf = (/** @type {Block} */ node) => cellsOf(node).map((cell) => widthFor(cell, unit));
  const nodes = figure.blocks.filter(({ id }) => links.has(id));
  const widest = Math.max(unit, ...nodes.map((node) => sum(widthsOf(node))));
  const [tightest, lowest] = [widest * 0.56, unit * 1.45];
  const wanted = pointedAt(view.frame.state.$).slice(0, 8);
  /** @param {Hung[]} hung */
  const extentOf = (hung) => ({
    columns: Math.max(...hung.map(({ column }) => column)),
    depth: Math.max(...hung.map(({ depth }) => depth)),
  });
  let hung = hang(figure);
  let { columns, depth } = extentOf(hung);
  for (let deepest = depth - 1; deepest > 0; deepest--) {
    if (columns * tightest + widest <= scale.width && depth * lowest + unit <= scale.height) break;
    hung = hang(figure, deepest, wanted);
    ({ columns, depth } = extentOf(hung));
  }
  const pitch = Math.min(widest * 1.1, (scale.width - widest) / (columns || 1));
  const drop = clamp((scale.height - unit * 1.5) / (depth || 1), unit * 1.1, unit * 1.7);

  /** @type {Measured["draw"]} */
  function draw(left, top) {
    /** @param {Hung} one */
    const at = ({ column, depth }) => ({
      x: left + widest / 2 + column * pitch,
      y: top + unit / 2 + depth * drop,
    });
    const placed = new Map(hung.map((one) => [one.node.id, one]));
    const edges = hung.map((one) =>
      (links.get(one.node.id) ?? []).map((child, i) => {
        const below = placed.get(child?.id ?? Number.NaN);
        if (!below) return null;
        const [from, to] = [at(one), at(below)];
        const lean = Math.sign(to.x - from.x) * unit * 0.25;
        const points = [
          { x: from.x + lean, y: from.y + unit / 2 },
          { x: to.x - lean, y: to.y - unit / 2 - 1 },
        ];
        return line(`edge ${one.node.id} ${i}`, {
          points,
          stroke: tone,
          thick: unit < 30 ? 1.5 : 2,
          heads: "end",
        });
      }),
    );
    /** @type {Drawing[]} */
    const drawn = hung.map((one) => {
      const [{ x, y }, widths] = [at(one), widthsOf(one.node)];
      const start = x - Math.max(unit / 2, sum(widths)) / 2;
      const more = { text: "…", x, y: y + unit * 0.65, size: typeOf(unit).value, color: tone };
      return joined(
        [strip(one.node, cellsOf(one.node), widths, { left: start, y, unit, tone })],
        one.cut && text(`cut ${one.node.id}`, more),
      );
    });
    return joined([{ shapes: edges, slots: [], outlines: [] }, ...drawn]);
  }
  return {
    w: columns * pitch + widest,
    h: depth * drop + unit * 1.3,
    folded: hung.some(({ cut }) => cut),
    draw,
  };
}
