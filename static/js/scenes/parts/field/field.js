// A chequered field: where its squares are, and how it is drawn. Square 0,0 is at the bottom left.
/** @import { Area, Layout, Placed, Point } from "../../../stage/types.js" */
import { kind } from "../../../stage/shapes.js";

/** @typedef {number[]} Square */
/** @typedef {ReturnType<typeof fieldIn>} Field */

const LARGEST_SQUARE = 96;

/** @type {(a: Square, b: Square) => number} */
export const stepsBetween = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/**
 * The largest field that fits, in the middle of an area.
 * @param {Area} area
 * @param {number[]} board
 */
export function fieldIn(area, [columns, rows]) {
  const rim = area.height < 200 ? 3 : 6;
  const [across, down] = [area.width - 2 * rim, area.height - 2 * rim];
  const cell = Math.max(1, Math.min(LARGEST_SQUARE, across / columns, down / rows));
  const [w, h] = [cell * columns, cell * rows];
  const [x, y] = [area.left + area.width / 2, area.top + area.height / 2];
  const [left, top] = [x - w / 2, y - h / 2];
  return {
    /** What a shape that covers the field needs to know. */
    frame: { x, y, w, h, columns, rows },
    cell,
    rim,
    left,
    top,
    right: left + w,
    bottom: top + h,
    /** @type {(square: Square) => Point} */
    centre: ([column, row]) => ({
      x: left + (column + 0.5) * cell,
      y: top + h - (row + 0.5) * cell,
    }),
    /** @type {(point: Point) => Square | null} */
    squareAt(point) {
      const [column, row] = [point.x - left, top + h - point.y].map((d) => Math.floor(d / cell));
      return column >= 0 && column < columns && row >= 0 && row < rows ? [column, row] : null;
    },
  };
}

/** @typedef {{w: number, h: number, columns: number, rows: number} & Placed} Covering */

/**
 * Makes a kind of shape that is drawn in squares: x to the right and y up, from the middle of 0,0.
 * @template Own
 * @param {(pen: import("../../../stage/pen.js").Pen, shape: Own & Covering, cell: number) => void} draw
 */
export const onField = (draw) =>
  kind((pen, /** @type {Own & Covering} */ shape) => {
    const { x, y, w, h, columns, rows } = shape;
    pen.context.beginPath();
    pen.context.rect(x - w / 2, y - h / 2, w, h);
    pen.context.clip();
    pen.context.translate(x - w / 2, y + h / 2);
    pen.context.scale(w / columns, -h / rows);
    pen.context.translate(0.5, 0.5);
    draw(pen, shape, w / columns);
  });

/**
 * Calls `visit` for each square of one shade.
 * @param {Covering} field
 * @param {number} shade 0 for that of square 0,0, or 1.
 * @param {(column: number, row: number) => void} visit
 */
function eachOfShade({ columns, rows }, shade, visit) {
  for (let row = 0; row < rows; row++) {
    for (let column = (row + shade) % 2; column < columns; column += 2) visit(column, row);
  }
}

const fence = kind((pen, /** @type {Covering & {rim: number}} */ { x, y, w, h, rim }) => {
  const paint = { fill: "wood", stroke: "wood-edge", thick: rim / 3, radius: rim * 1.5 };
  pen.box(x, y, w + 2 * rim, h + 2 * rim, paint);
  pen.box(x, y, w, h, { fill: "grass-light" });
});

/** The darker squares have tufts too, so that their shade is not told by colour alone. */
const grass = onField((pen, /** @type {Covering} */ shape, cell) => {
  const { context } = pen;
  context.fillStyle = pen.palette("grass-dark");
  eachOfShade(shape, 0, (x, y) => context.fillRect(x - 0.5, y - 0.5, 1, 1));
  if (cell < 24) return;
  context.beginPath();
  eachOfShade(shape, 0, (x, y) => {
    for (const [root, base] of [
      [x - 0.15, y - 0.22],
      [x + 0.17, y - 0.08],
    ]) {
      for (const lean of [-0.13, 0, 0.13]) {
        context.moveTo(root, base);
        context.quadraticCurveTo(root, base + 0.16, root + lean, base + (lean ? 0.2 : 0.3));
      }
    }
  });
  pen.paint({ stroke: "tuft", thick: 0.028 });
});

const shaded = onField((pen, /** @type {Covering & {shade: string}} */ shape) => {
  pen.context.fillStyle = pen.palette("blue-fill");
  eachOfShade(shape, Number(shape.shade), (x, y) => pen.context.fillRect(x - 0.5, y - 0.5, 1, 1));
});

/**
 * @param {Field} field
 * @param {Square | null | false} like If given, all the squares of its shade are picked out.
 * @returns {Layout}
 */
export const ground = ({ frame, rim }, like) => [
  fence("fence", { ...frame, rim }),
  grass("grass", { ...frame, heavy: true }),
  like && shaded("shade", { ...frame, shade: `${(like[0] + like[1]) % 2}`, alpha: 0.4 }),
];
