// A lesson to take away: as one file, or in a frame.
/** @import { ToolProps } from "./tools.js" */

import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { socketSource } from "../../player/core/source.js";
import { Embed } from "../export/embed.js";
import { RangeForm } from "../export/range.js";
import { downloadWithStills } from "../export/stills.js";

/** @param {string} id */
const fileOf = (id) => `/export/lessons/${id}.html`;

/** @param {ToolProps} props */
export function LessonFile({ id, title }) {
  /** @type {Parameters<typeof RangeForm>[0]["make"]} */
  const make = (_, making) => downloadWithStills(fileOf(id), title, socketSource, making);
  return html`<p>
      One HTML file with the lesson’s words, players, questions and feedback. It needs no server and
      no network, so you can put it on a course page or send it by mail.
    </p>
    <p class="aside">It leaves out teacher’s notes, and reports no results. A challenge has its model answer, but is not checked.</p>
    <${RangeForm} initial=${null} label="Download the lesson" make=${make} />`;
}

/** For students who cannot reach the server. @param {{id: string}} props */
export const FileInstead = ({ id }) =>
  html`You can give them <a href=${ROOT + fileOf(id)}>the lesson as one file</a>, which works anywhere but reports no results.`;

/** @param {ToolProps} props */
export const LessonEmbed = ({ id, title }) =>
  html`<${Embed} link="/lessons/${id}" title=${title} otherwise=${html`<${FileInstead} id=${id} />`} />`;
