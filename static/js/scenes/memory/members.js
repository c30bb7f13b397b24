// Small parts of a C struct, and strings that only one cell holds, are drawn inside their holder.
/** @import { Block, Memory } from "./wire.js" */
/** @import { DrawnCell } from "./types.js" */
import { cellsOf, isText, keyOf } from "./cells.js";

const MOST_ELEMENTS = 5; // of an array that is drawn among its struct's fields

/**
 * The blocks that are left, by id and oldest first. A cell that has moved keeps its `key`, so
 * whatever reads it or points to it still finds it.
 * @param {Memory} memory
 */
export function withMembersInPlace({ blocks = [], scopes, markers = [], fault }) {
  const all = new Map(blocks.toSorted((a, b) => a.id - b.id).map((block) => [block.id, block]));
  const pointers = [...scopes, ...blocks].flatMap(({ cells = [] }) =>
    cells.filter((cell) => cell.target !== undefined && !cell.inline),
  );
  /** Whether its letters are being worked on one by one. @param {Block} text */
  const isInUse = ({ id }) =>
    markers.some(({ block }) => block === id) ||
    pointers.some(({ target, offset }) => target === id && offset);
  /** @param {Block} text */
  const isLoneLiteral = ({ id, origin }) =>
    origin === "literal" && pointers.filter(({ target }) => target === id).length === 1;

  /** @type {(cell: DrawnCell, holder: Block) => DrawnCell[]} */
  function opened(cell, holder) {
    const part = all.get(cell.target ?? Number.NaN);
    if (!part || fault?.place.block === part.id) return [cell];
    const isMember = cell.inline && holder.shape === "record";
    if (isText(part)) {
      if (isInUse(part) || !(isMember || isLoneLiteral(part))) return [cell];
      all.delete(part.id);
      return [{ name: cell.name, index: cell.index, key: keyOf(part.id, 0), ...wordOf(part) }];
    }
    const isShort = part.length <= MOST_ELEMENTS && !cellsOf(part).some(({ inline }) => inline);
    if (!isMember || !(part.shape === "record" || isShort)) return [cell];
    all.delete(part.id);
    return keyed(part).flatMap((inner) => {
      const name = inner.name ? `${cell.name}.${inner.name}` : `${cell.name}[${inner.index}]`;
      return opened({ ...inner, name }, part);
    });
  }

  for (const block of all.values()) {
    if (!cellsOf(block).some(({ target }) => all.has(target ?? Number.NaN))) continue;
    const cells = keyed(block).flatMap((cell) => opened(cell, block));
    const renumbered = { length: cells.length, cells: cells.map((c, index) => ({ ...c, index })) };
    const grew = cells.length > cellsOf(block).length;
    all.set(block.id, { ...block, ...(grew ? renumbered : { cells }) });
  }
  return all;
}

/** @type {(block: Block) => DrawnCell[]} */
const keyed = (block) =>
  cellsOf(block).map((cell, i) => ({ key: keyOf(block.id, cell.index ?? i), ...cell }));

/** `char name[20]` reads better as a word than as twenty cells. @param {Block} text */
function wordOf(text) {
  const letters = cellsOf(text).map((letter) => letter.text?.slice(1, -1));
  const end = letters.findIndex((letter) => letter === undefined || letter === "\\0");
  const word = `"${letters.slice(0, end < 0 ? undefined : end).join("")}"`;
  return { text: letters[0] && word, changed: cellsOf(text).some(({ changed }) => changed) };
}
