// A passage of a lesson. The server made its HTML, and let no script or style into it.
/** @import { NoteBlock } from "./wire.js" */
import { html } from "../../lib/widgets/html.js";
import { useMarkup, Words } from "../questions/words.js";

/** @param {{markup: string}} props */
export function Prose({ markup }) {
  const passage = useMarkup(markup);
  return html`<div class="prose" ref=${passage} dangerouslySetInnerHTML=${{ __html: markup }} />`;
}

/** @param {{block: NoteBlock, clock: number}} props */
export function Note({ block: { html: markup, minutes }, clock }) {
  return html`<div class="lesson-note" role="note">
    <b>Teacher${minutes > 0 && ` · ${minutes} min, from minute ${clock}`}</b>
    <${Prose} markup=${markup} />
  </div>`;
}

/** @param {{slide: {title: string, html?: string}}} props */
export const Title = ({ slide: { title, html: markup = "" } }) =>
  html`<${Words} text=${title} typeset=${{ [title]: markup }} />`;
