// Where the other arrays of a recursion's current call belong among its slices.
/** @import { Block, Memory, Slice } from "../wire.js" */
import { cellsOf } from "../cells.js";

/** While it grows, an array that collects a result can look just like one of the parts. */
const COLLECTS = /^_*(out|res|ans|merged|sorted|te?mp|aux|buf|scratch|[bc]$)/i;

/** The slices of the calls on the stack, outermost first. @type {(slices: Slice[] | undefined, frame: {step: string}) => Slice[]} */
export const openAt = (slices, frame) =>
  (slices ?? []).filter(({ step, end }) => step <= +frame.step && +frame.step <= (end ?? Infinity));

/** An array, by a variable's name. `first` is the cell that stands in a slice's first column. @typedef {{name: string, block: Block, first: number}} Named */

/**
 * An array with the values of one of the call's parts, or else with its length, is `placed` on that
 * part. Of the rest, the one that the call is filling is its `work`.
 * @param {Memory} memory
 * @param {Block} whole
 * @param {Slice | undefined} current
 * @param {number} now
 * @returns {{work?: Named, placed: Map<Slice, Named>}}
 */
export function sidesOf({ scopes, blocks = [], focus }, whole, current, now) {
  const placed = new Map();
  if (!current) return { placed };
  const size = current.stop - current.start;
  const free = new Map(
    blocks.filter((block) => block !== whole && !block.gone).map((block) => [block.id, block]),
  );
  const cells = scopes
    .filter(({ step }) => step >= current.step || step < 0)
    .toReversed()
    .flatMap(({ cells = [], result }) => [
      ...cells,
      ...(result ? [{ ...result, name: "result" }] : []),
    ]);
  /** @type {Named[]} */
  const arrays = cells.flatMap(({ name = "", target }) => {
    const block = free.get(target ?? Number.NaN);
    free.delete(target ?? Number.NaN);
    // A buffer as long as the whole array is used at the same indices.
    return block
      ? [
          {
            name,
            block,
            first: block.length === whole.length && size < whole.length ? current.start : 0,
          },
        ]
      : [];
  });
  const parts = (focus?.slices ?? []).filter(
    ({ depth, step }) =>
      depth === current.depth + 1 && current.step < step && step < (current.end ?? Infinity),
  );
  /** @type {((part: Slice, block: Block) => boolean)[]} */
  const fits = [
    ({ values = [], step }, block) =>
      step < now && String(values) === String(cellsOf(block).map(({ text }) => text)),
    ({ start, stop }, { length }) => length === stop - start,
  ];
  const unplaced = () => arrays.filter((array) => ![...placed.values()].includes(array));
  for (const fit of fits) {
    for (const part of parts.filter((part) => !placed.has(part) && part.stop > part.start)) {
      const array = unplaced().find(
        ({ name, block }) => !COLLECTS.test(name) && block.length < size && fit(part, block),
      );
      if (array) placed.set(part, array);
    }
  }
  const rest = unplaced();
  const returned = rest.find(({ block }) => block.id === scopes.at(-1)?.result?.target);
  const collecting = rest.find(({ name }) => COLLECTS.test(name));
  return { work: returned ?? collecting ?? rest[0], placed };
}
