// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.

/**
 * @typedef {object} Memory
 * @property {Scope[]} scopes the globals, if there are any, and then the calls, outermost first
 * @property {Block[]} [blocks]
 * @property {Marker[]} [markers]
 * @property {Place[]} [reads] by the line that is about to run, where that is known
 * @property {Fault} [fault]
 * @property {number} [left_out] blocks
 * @property {Focus} [focus]
 */

/**
 * The variables of one call, parameters first, or the globals.
 * @typedef {object} Scope
 * @property {string} name
 * @property {number} step at which it was called; -1 for the globals
 * @property {number} line that it is at, or waits at; 0 for C's globals
 * @property {Cell[]} [cells]
 * @property {Cell} [result] at the step at which it returns
 * @property {number} [skipped] how many calls between its caller and it are left out
 */

/**
 * An object with cells. Its id is the same at every step, and a later block's is larger.
 * @typedef {object} Block
 * @property {number} id
 * @property {"array" | "record" | "map" | "set"} shape
 * @property {string} type as in list, long[6], Node
 * @property {number} length counting the cells that are left out
 * @property {Cell[]} [cells]
 * @property {string} [origin] as in "malloc on line 18", "literal"
 * @property {number} [bytes] of a block from malloc
 * @property {boolean} [gone] freed, or local to a call that has returned
 * @property {boolean} [leaked] at the end of a run
 */

/**
 * An integer variable of the newest call that the code uses as a subscript of a block.
 * @typedef {object} Marker
 * @property {string} name
 * @property {number} block
 * @property {number} index
 */

/**
 * A cell of a block.
 * @typedef {object} Place
 * @property {number} block
 * @property {number} index
 */

/**
 * The access at which a run is stuck. Its index may be outside the block.
 * @typedef {object} Fault
 * @property {Place} place
 * @property {string} code as in a[6]
 * @property {string} words as in "is outside the block"
 */

/**
 * The one array that a run is about.
 * @typedef {object} Focus
 * @property {number} block
 * @property {Slice[]} [slices] in the order of their calls
 */

/**
 * A variable, a field, an element or a dictionary's entry. It has `text`, or a `target`, or neither
 * if it was never set.
 * @typedef {object} Cell
 * @property {string} [name] a variable's or field's name, or an entry's key; an element has none
 * @property {number} [index] its place in a block, from 0
 * @property {string} [type] as declared, in C
 * @property {string} [text] as the language writes it: 3, 2.5, 'a', "hi", None, NULL
 * @property {number} [target] the id of the block or variable that it points to
 * @property {number} [offset] the cell of the target that it points to
 * @property {boolean} [inline] whether the target is stored here, as an array or struct is in C
 * @property {number} [id] of a variable that something points to
 * @property {boolean} [changed] since the step before
 * @property {string} [source] the cell that it was copied from: BLOCK:INDEX or STEP.NAME
 */

/**
 * The part of an array that one call of a recursion works on.
 * @typedef {object} Slice
 * @property {number} step of the call, which may be still to come
 * @property {number | null} end the step of its return
 * @property {number} depth
 * @property {number} start
 * @property {number} stop just past its last cell
 * @property {string} label as in sort(a, 0, 6)
 * @property {string[]} [values] that it left there or returned, once it has
 * @property {string} [result] that it returned, if that is not an array
 */

export {};
