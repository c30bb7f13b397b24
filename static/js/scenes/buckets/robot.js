// The robot: a body that hangs from a rail, and two arms, each with an eye and a claw.
/** @import { Pen } from "../../stage/pen.js" */
/** @import { Placed, Point } from "../../stage/types.js" */

import { between, clamp, distance } from "../../stage/geometry.js";
import { kind } from "../../stage/shapes.js";
import { OUTLINE } from "../parts/art.js";

const [SHELL, JOINT, SCREEN] = ["#cfe3de", "#7fb3ab", "#173c39"];
const OUTLINED = { stroke: OUTLINE, thick: 2.8 };

/** In the robot's own units, from the middle of its rail: what a scene needs to make room. */
export const ROBOT = { clawDepth: 245, clawGap: 76, eyeToClaw: 61, height: 272 };
const SHOULDER = { x: 76, y: 115 };
const LIMB = 122;

const BODY = new Path2D(
  "M-76 81Q-76 27 -20 27H20Q76 27 76 81V135Q76 159 52 159H-52Q-76 159 -76 135Z",
);
const GLINT = new Path2D("M-60 59Q-50 41 -28 39");
const MOUTHS = {
  calm: new Path2D("M-19 128Q0 144 19 128"),
  glad: new Path2D("M-21 124Q0 128 21 124Q17 147 0 147Q-17 147 -21 124Z"),
  upset: new Path2D("M-17 140Q0 124 17 140"),
};
const CLAW = new Path2D("M-12 18L-31 44L-25 70M12 18L31 44L25 70");

/**
 * `x` and `y` are where it hangs from the rail.
 * @typedef {{scale: number, screen: string, face: keyof typeof MOUTHS} & Placed} Body
 */
export const body = kind(
  (pen, /** @type {Body} */ { x, y, scale, screen, face }) => {
    pen.context.translate(x, y);
    pen.context.scale(scale, scale);
    for (const side of [-1, 1]) {
      pen.circle(side * SHOULDER.x, SHOULDER.y, 18, { fill: JOINT, ...OUTLINED });
    }
    pen.box(0, 19, 18, 24, { fill: JOINT, radius: 3, ...OUTLINED });
    pen.box(0, 0, 80, 22, { fill: SHELL, radius: 8, ...OUTLINED });
    pen.box(0, 0, 52, 4, { fill: JOINT, radius: 2 });
    pen.paint({ fill: SHELL, ...OUTLINED }, BODY);
    pen.paint({ stroke: "#ffffff", thick: 4 }, GLINT);
    pen.box(0, 88, 120, 46, { fill: SCREEN, radius: 13, ...OUTLINED });
    const size = Math.min(27, 176 / screen.length);
    pen.text(screen, 0, 88, { size, mono: true, weight: 700, color: "#ffe9a6" });
    pen.paint(
      { stroke: OUTLINE, thick: 3.2, fill: face === "glad" ? OUTLINE : undefined },
      MOUTHS[face],
    );
    for (const side of [-1, 1]) pen.circle(side * 44, 132, 7, { fill: "#f2a98c" });
  },
  ({ x, y, scale }) => [
    { x: x - 96 * scale, y: y - 13 * scale },
    { x: x + 96 * scale, y: y + 161 * scale },
  ],
);

/**
 * `x` and `y` are the middle of its claw; `bodyX` and `bodyY` are the body's. `side` is −1 for the
 * arm on the left. `gaze` is 1 when the eye looks down, and 0 when it looks at the viewer.
 * The elbow stays within the picture's `width`.
 * @typedef {{bodyX: number, bodyY: number, scale: number, side: number, gaze: number,
 *   width: number} & Placed} Arm
 */
export const arm = kind((pen, /** @type {Arm} */ shape) => {
  const [shoulder, elbow, eye] = jointsOf(shape);
  pen.context.translate(shape.bodyX, shape.bodyY);
  pen.context.scale(shape.scale, shape.scale);
  pen.line([shoulder, elbow, eye], { stroke: OUTLINE, thick: 21 });
  pen.line([shoulder, elbow, eye], { stroke: SHELL, thick: 15.5 });
  pen.circle(elbow.x, elbow.y, 16, { fill: JOINT, ...OUTLINED });
  pen.circle(elbow.x, elbow.y, 4, { fill: OUTLINE });
  pen.context.translate(eye.x, eye.y);
  paintHand(pen, shape.gaze);
}, cornersOfArm);

/** Leaves room for a hand at each joint. @param {Arm} shape */
function cornersOfArm(shape) {
  const { bodyX, bodyY, scale } = shape;
  return jointsOf(shape)
    .flatMap(({ x, y }) => [
      { x: x - 37, y: y - 30 },
      { x: x + 37, y: y + 76 },
    ])
    .map(({ x, y }) => ({ x: bodyX + x * scale, y: bodyY + y * scale }));
}

/** The shoulder, the elbow and the eye, in the robot's own units. @param {Arm} shape */
function jointsOf({ x, y, bodyX, bodyY, scale, side, width }) {
  const shoulder = { x: side * SHOULDER.x, y: SHOULDER.y };
  const eye = { x: (x - bodyX) / scale, y: (y - bodyY) / scale - ROBOT.eyeToClaw };
  const elbow = elbowOf(shoulder, eye, side);
  elbow.x = clamp(elbow.x, 20 - bodyX / scale, (width - bodyX) / scale - 20);
  return [shoulder, elbow, eye];
}

/**
 * The elbow bends outwards and up. For a long reach the limbs slide out, as a telescope does.
 * @param {Point} shoulder
 * @param {Point} eye
 * @param {number} side
 */
function elbowOf(shoulder, eye, side) {
  const reach = distance(shoulder, eye) || 1;
  const bend = Math.min(Math.sqrt(Math.max(LIMB ** 2 - reach ** 2 / 4, 56 ** 2)), reach);
  const { x, y } = between(shoulder, eye, 0.5);
  const turn = (side * bend) / reach;
  return { x: x + (eye.y - shoulder.y) * turn, y: y - (eye.x - shoulder.x) * turn };
}

/** @type {(pen: Pen, gaze: number) => void} */
function paintHand(pen, gaze) {
  pen.paint({ stroke: OUTLINE, thick: 11 }, CLAW);
  pen.paint({ stroke: JOINT, thick: 5.8 }, CLAW);
  pen.circle(0, 0, 28, { fill: JOINT, ...OUTLINED });
  pen.circle(0, 0, 19, { fill: "#ffffff", stroke: OUTLINE, thick: 2.2 });
  pen.circle(0, 8 * gaze, 9.5, { fill: OUTLINE });
  pen.circle(-3, 8 * gaze - 3.5, 3, { fill: "#ffffff" });
}
