// Line drawings on a 24-unit square, in the colour of the text around them.
import { html } from "./html.js";

const PATHS = {
  start: "M6 5v14M18 5l-9 7 9 7z",
  end: "M18 5v14M6 5l9 7-9 7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  over: "M4 14a8 8 0 0 1 15-3M20 5v6h-6M12 18.5v.01",
  out: "M5 20h4a5 5 0 0 0 5-5V4M9 9l5-5 5 5",
  down: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M5 12v.5M12 12v.5M19 12v.5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  people:
    "M12.5 8a3.5 3.5 0 1 0 0 .01M3 20a6 6 0 0 1 12 0M16 5a3.5 3.5 0 0 1 0 7M18 15a6 6 0 0 1 3 5",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  dice: "M4 4h16v16H4zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01",
  hand: "M9 12V4.5a1.5 1.5 0 0 1 3 0V10l6 1.5a2 2 0 0 1 1.4 2.3L18 21h-8l-5-7 1.5-1.2L9 15z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  keys: "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14.5h8",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  question: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.5-2 3.1M12 19v.01",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  compare: "M3 5h7v14H3zM14 5h7v14h-7z",
  book: "M12 6v14M12 6C10 4.5 7 4 3 4.5V18c4-.5 7 0 9 2 2-2 5-2.5 9-2V4.5C17 4 14 4.5 12 6",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  box: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  panels: "M3 5h18v14H3zM14 5v14M14 12h7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
