// What stands beside a question: the picture, its sentence, and the panels that give nothing away.
/** @import { Controller } from "../player/controller.js" */
import { html } from "../html.js";
import { Narration } from "../player/narration.js";
import { PANELS, Panel } from "../player/panels.js";
import { Picture } from "../player/picture.js";
import { useStore } from "../widgets/hooks.js";

/** @param {{controller: Controller}} props */
export function Subject({ controller }) {
  const { frame } = useStore(controller);
  return html`<div class="subject">
    <div class="stage"><${Picture} controller=${controller} passive /></div>
    <${Narration} frame=${frame} />
  </div>`;
}

/** Clicks are swallowed, since one on a line or a call would move the run. @param {{controller: Controller}} props */
export function Context({ controller }) {
  const shown = useStore(controller).panels.filter((id) => PANELS[id] && !PANELS[id].foretells);
  if (!shown.length) return null;
  const still = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<div class="side context" onClickCapture=${still}>
    ${shown.slice(0, 2).map((id) => html`<${Panel} key=${id} id=${id} controller=${controller} />`)}
  </div>`;
}
