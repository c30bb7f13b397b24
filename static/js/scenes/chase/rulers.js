// The chase's measurements, above the field and beside it. Where the prey's distance from the edge
// counts, it joins the gap between the players in one bar, which she cannot lengthen.
/** @import { Layout, Point, View } from "../../stage/types.js" */
/** @import { Field, Square } from "../parts/field/field.js" */
import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { box, line, text } from "../../stage/shapes.js";
import { fails } from "../parts/frames.js";

const BAR = 16;

/**
 * @param {View} view
 * @param {Field} field
 * @param {{axis: number, name: "h" | "v", edge: Square | null, narrow: boolean}} ruler `edge` is a
 *   square on the edge to which the prey is driven along this axis, if there is one.
 * @returns {Layout}
 */
export function ruler(view, field, { axis, name, edge, narrow }) {
  const { state } = view.frame;
  const offset = field.rim + BAR * 0.9;
  const track = axis ? field.right + offset : field.top - offset;
  /** @type {(along: number, out?: number) => Point} */
  const point = (along, out = 0) =>
    axis ? { x: track + out, y: along } : { x: along, y: track - out };
  /** @param {Square} square */
  const along = (square) => field.centre(square)[axis ? "y" : "x"];
  const [hunter, prey] = [along(state.hunter), along(state.prey)];
  const end = edge ? along(edge) : prey;
  const broken = fails(view.frame, "decreases");
  const type = { size: narrow ? 13 : 17, weight: 700, mono: true };

  const parts = [
    { id: name, from: hunter, to: prey, color: "blue" },
    ...(edge ? [{ id: `${name}p`, from: prey, to: end, color: "violet" }] : []),
  ].map((part) => ({ ...part, label: `${part.id}${narrow ? "=" : " = "}${state[part.id]}` }));

  // Labels stand at the middles of their parts, moved apart if they would touch.
  const room = axis ? type.size + 4 : textWidth(`${parts.at(-1)?.label} `, type);
  const middles = parts.map(({ from, to }) => (from + to) / 2);
  const crowding = Math.max(0, room - Math.abs((middles[1] ?? Infinity) - middles[0])) / 2;
  const onward = Math.sign(end - hunter) || 1;
  const places = middles.map((middle, i) => middle + (i ? 1 : -1) * onward * crowding);
  const shift = clamp(room / 2 - Math.min(...places), 0, room);

  const length = Math.abs(end - hunter) + BAR;
  return [
    [state.hunter, state.prey].map((square, i) =>
      line(`${name} guide ${i}`, {
        points: [field.centre(square), point(along(square))],
        stroke: "blue",
        thick: 1.5,
        dash: "dotted",
        alpha: 0.8,
      }),
    ),
    edge &&
      box(`${name} bar`, {
        ...point((hunter + end) / 2),
        ...(axis ? { w: BAR, h: length } : { w: length, h: BAR }),
        radius: BAR / 2,
        fill: broken ? "berry-tint" : "violet-tint",
        stroke: broken ? "berry" : "violet",
        checks: ["decreases"],
      }),
    parts.map(({ id, from, to, color, label }, i) => [
      line(`${id} span`, {
        points: [point(from), point(to)],
        stroke: color,
        thick: field.cell < 24 ? 4 : 2,
        heads: field.cell < 24 ? undefined : "both",
      }),
      text(`${id} label`, {
        ...point(places[i] + shift, axis ? BAR * 0.85 : BAR * 0.6 + type.size * 0.65),
        ...type,
        text: label,
        color,
        align: axis ? "left" : "center",
      }),
    ]),
  ];
}
