// What the parts of the memory scene hand to each other.
/** @import { Layout } from "../../stage/types.js" */
/** @import { Block, Cell } from "./wire.js" */

/**
 * Blocks that are drawn as one thing. `links` has the nodes
 * that each node of a list or a tree leads on to.
 * @typedef {object} Figure
 * @property {"row" | "fields" | "grid" | "list" | "tree"} form
 * @property {Block[]} blocks
 * @property {Map<number, (Block | undefined)[]>} links
 * @property {string} tone
 * @property {string} title
 */

/** A cell that is drawn inside another block than its own has a `key`, as a Slot does. @typedef {Cell & {key?: string}} DrawnCell */

/** The place of a figure's title, by its top left corner. @typedef {{figure: Figure, x: number, y: number, unit: number, room: number}} Heading */

/** @typedef {{x: number, y: number, w: number, h: number}} Rectangle About its centre. */

/**
 * Where a cell is drawn. `key` is how a Cell's `source` names it.
 * @typedef {Rectangle & {key: string, cell: Cell, size: number, tone?: string, faint?: boolean}} Slot
 */

/** Where a block is drawn, and the side at which arrows reach it. @typedef {Rectangle & {block: Block, tone: string, side: "left" | "top"}} Outline */

/** A part of the picture, whose cells and arrows are still to be drawn. @typedef {{shapes: Layout, slots: Slot[], outlines: Outline[]}} Drawing */

/**
 * How large to draw: `unit` is a cell's height, `bars` are so many units high, and a figure folds
 * to stay within the rest. A list that `wraps` goes on to another line instead, if it can.
 * @typedef {{unit: number, width: number, height: number, bars: number, wraps: boolean}} Scale
 */

/** A figure at one scale. @typedef {{w: number, h: number, folded: boolean, draw: (left: number, top: number) => Drawing}} Measured */

/** Where an array that has the stage puts its cells. @typedef {{count: number, pitch: number, edgeOf: (index: number) => number}} Columns */

export {};
