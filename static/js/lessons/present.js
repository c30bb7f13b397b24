// Starting a class on a lesson.
/** @import { ToolProps } from "./tools.js" */
import { Starting } from "../classroom/start.js";
import { html } from "../html.js";

/** @param {ToolProps} props */
export const Present = ({ id, title }) => html`<p>
    Each heading is a slide. PageDown, or a clicker, takes you through the slides, their steps and
    their votes. Your notes appear only in the teacher’s view.
  </p>
  <${Starting} opening=${{ lesson: id }} title=${title} />`;
