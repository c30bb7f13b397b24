// The boards that a search has printed, as thumbnails.
/** @import { Area, Layout, View } from "../../stage/types.js" */

import { counted } from "../../lib/numbers.js";
import { text } from "../../stage/shapes.js";
import { endsBroken, latest } from "../parts/frames.js";
import { chessboard, columnOf } from "./chess.js";

/** As many of the latest as fit. @type {(view: View, solutionsArea: Area) => Layout} */
export function solutions(view, { left, top, width, height }) {
  const strip = height < 60;
  const across = strip
    ? Math.floor((width - 84) / (height + 4))
    : Math.max(1, Math.floor(width / 72));
  const pitch = strip ? height + 4 : width / across;
  const side = pitch - (strip ? 9 : 14);
  const down = strip ? 1 : Math.max(1, Math.floor((height - 30) / (pitch + 10)));
  const found = latest(view, "printed")
    .filter(({ state }) => state.$printed !== "")
    .slice(-Math.min(12, across * down));
  const { boards, printed } = view.frame.counters;
  const [x, y] = strip ? [left + 84, top] : [left, top + 30];
  return [
    text("solutions", {
      text: counted(boards ?? printed, view.run.flaw || boards ? "boards" : "solutions"),
      x: left + (strip ? 0 : 5),
      y: top + (strip ? height / 2 : 16),
      fit: strip ? 80 : width,
      align: "left",
      weight: 700,
      color: endsBroken(view.frame) ? "berry" : found.length ? "teal" : "muted",
    }),
    found.map(({ step, output, state }, i) => {
      const letters = state.$printed ?? output ?? "";
      const place = {
        x: x + ((i % across) + 0.5) * pitch,
        y: y + Math.floor(i / across) * (pitch + 10) + side / 2 + 2,
      };
      const dots = [...letters].map(columnOf);
      const name = { x: place.x, y: place.y + side / 2 + 11, size: 12, mono: true, fit: pitch - 4 };
      return [
        chessboard(`solution ${step}`, {
          ...place,
          w: side,
          n: dots.length,
          dots,
          edge: state.clash ? "berry" : "teal",
          enter: { w: 0 },
        }),
        !strip && text(`name ${step}`, { ...name, text: letters, color: "muted" }),
      ];
    }),
  ];
}
