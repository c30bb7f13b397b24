// The counters that head a picture ("Moves 5 of 15"), and the room that they leave for it.
/** @import { Area, Color, Layout, Size, View } from "../../stage/types.js" */
/** @import { Count } from "../../wire.js" */

import { brief, grouped } from "../../lib/numbers.js";
import { textWidth } from "../../stage/pen.js";
import { text } from "../../stage/shapes.js";

/** @typedef {{label: string, value: Count, total?: Count, color?: Color, checks?: string[]}} Reading */

/**
 * A counter of the frame, with its total if that is known and gives nothing away.
 * @param {View} view
 * @param {string} counter
 * @param {string} label
 * @returns {Reading}
 */
export function reading({ frame, run, extent, conceal }, counter, label) {
  const total = conceal || run.me.length ? undefined : extent?.totals?.[counter];
  return { label, value: frame.counters[counter] ?? "0", total };
}

/**
 * Puts the readings down the left of a wide picture, or across the top of any other.
 * @param {View} view
 * @param {Size} size
 * @param {Reading[]} readings
 * @param {number} wide How many times its height a picture's width must be to count as wide.
 * @returns {{shapes: Layout, area: Area}}
 */
export function headline(view, { width, height }, readings, wide = 2.1) {
  if (view.thumbnail) {
    return { shapes: [], area: { left: 10, top: 6, width: width - 20, height: height - 12 } };
  }
  const narrow = width < 520;
  const margin = narrow ? 12 : 24;
  const digits = Math.max(...readings.map(({ value, total }) => (total ?? value).length));
  const wanted = digits > 9 ? 220 : 130;
  const beside = !narrow && width > wide * height;
  const room = beside ? wanted : Math.min(wanted + 16, (width - 2 * margin) / readings.length);
  const size = narrow ? 20 : 28;
  const pitch = Math.min(66, (height - 24) / readings.length);
  const shapes = readings.map((one, i) =>
    beside
      ? cell(one, margin, 26 + i * pitch, room - 10, size)
      : cell(one, margin + i * room, narrow ? 16 : 26, room - 10, size),
  );
  const left = beside ? margin + room : margin;
  const top = beside ? 10 : narrow ? 54 : 74;
  return { shapes, area: { left, top, width: width - left - margin, height: height - top - 10 } };
}

/**
 * @param {Reading} reading
 * @param {number} x
 * @param {number} y
 * @param {number} fit
 * @param {number} size
 * @returns {Layout}
 */
function cell({ label, value, total, color = "ink", checks }, x, y, fit, size) {
  const bold = { size, weight: 700 };
  const small = { size: Math.max(13, size * 0.56), color: "muted" };
  const of = total ? `of ${brief(total)}` : "";
  // Measured on the total, so that the words do not move about as the value grows.
  const inline = textWidth(grouped(total ?? value), bold) + textWidth(of, small) + 6 < fit;
  const exact = textWidth(grouped(value), { ...bold, size: 13 }) < fit;
  const row = y + size * 0.95;
  const figures = exact ? grouped(value) : brief(value);
  const number = text(`${label} value`, { ...bold, text: figures, x, y: row, fit, color, checks });
  const caption = inline || !of ? label : `${label}, ${of}`;
  return [
    text(label, { ...small, text: caption, x, y, fit, align: "left" }),
    { ...number, align: "left" },
    inline &&
      text(`${label} total`, {
        ...small,
        text: of,
        x: x + (number.w ?? 0) + 6,
        y: row + (size - small.size) * 0.35,
        align: "left",
      }),
  ];
}
