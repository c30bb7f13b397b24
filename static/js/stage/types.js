// What the stage and the scenes say to each other. docs/scenes.md is the guide.
/** @import { Extent, Frame, Run } from "../wire.js" */
/** @import { Pen } from "./pen.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{left: number, top: number, width: number, height: number}} Area */

/**
 * A token's name ("teal-tint"), a fixed colour ("#29241d"), or a mix: two colours, and the share
 * of the second.
 * @typedef {string | {from: Color, to: Color, share: number}} Color
 */

/**
 * All that a picture depends on.
 * @typedef {object} View
 * @property {Run} run
 * @property {Frame} frame
 * @property {Record<string, Frame[]>} tails
 * @property {Extent} [extent]
 * @property {string | null} [lit] The check whose shapes are lit.
 * @property {string[]} [overlays] Those of the scene's that are on.
 * @property {boolean} [conceal] A question is open: give away nothing of what comes next.
 * @property {boolean} [playing] Read by the stage alone.
 * @property {boolean} [thumbnail] Draw the pieces alone.
 * @property {Held | null} [held] Set by the stage.
 * @property {boolean} [editable] Set by the stage, if inputs can be changed on the picture.
 */

/**
 * The shape that the viewer has picked up, and where it is being dragged; `at` is null if it was tapped.
 * @typedef {{id: string, at: Point | null}} Held
 */

/**
 * A choice, new inputs, or the reason why a move is not allowed.
 * @typedef {{choose: string} | {inputs: Record<string, string>} | {refuse: string}} Act
 */

/**
 * How a piece gets from one place to another.
 * @typedef {object} Travel
 * @property {number} bow How far it swings from the straight line: to its left, or up if `clear`.
 * @property {number} [clear] The height to which it first rises, and from which it comes down.
 * @property {Color} [trail] Leaves a dotted arc, for scenes that draw none of their own.
 */

/**
 * What any shape may have.
 * @typedef {object} Placed
 * @property {number} x Its centre, unless `align` says otherwise.
 * @property {number} y
 * @property {number} [w] With `h`, the area that is hit and lit.
 * @property {number} [h]
 * @property {"left" | "center" | "right"} [align]
 * @property {number} [alpha]
 * @property {Travel} [travel]
 * @property {boolean} [heavy] Slow to paint, so it is copied while it stands still.
 * @property {boolean} [late] Changes only as the pieces come to rest.
 * @property {Record<string, number>} [enter] The values from which it grows as it appears.
 * @property {string[]} [checks] The checks that it pictures; pointing at it lights the first.
 * @property {Act} [tap]
 * @property {string} [refusal] Why it cannot be handled now, for a viewer who tries.
 * @property {(at: Point) => Act | null} [drop] Lets it be dragged, or tapped and then put down.
 */

/**
 * `draw` paints within the rectangle around `corners`. A shape that paints nothing has none.
 * @typedef {Placed & {id: string, draw: (pen: Pen, shape: any) => void, corners: (shape: any) => Point[]}} Shape
 */

/** Shapes, back to front, nested at will. @typedef {Shape | false | null | undefined | Layouts} Layout */
/** @typedef {Layout[]} Layouts */

/**
 * The module scene.js in a folder of scenes/.
 * @typedef {object} Scene
 * @property {(view: View, size: Size) => Layout} layout
 * @property {(view: View) => string} describe The picture in words.
 * @property {(view: View, key: string) => Act | null} [press]
 * @property {(view: View) => string} [hint] How to make the choice that is due.
 * @property {{id: string, text: string}[]} [overlays]
 */

export {};
