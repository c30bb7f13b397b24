// The overlay with which a game shows what each move is worth.
/** @import { View } from "../stage/types.js" */

export const overlays = [{ id: "best", text: "Show best play" }];

/** @param {View} view */
export const showsBest = (view) => Boolean(view.overlays?.includes("best")) && !view.conceal;
