// The panels that stand beside a question, which are those that give nothing away.
/** @import { Controller } from "../../player/core/controller.js" */
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { PANELS, Panel } from "../../player/panels/panels.js";

/** Clicks are swallowed, since one on a line or a call would move the run. @param {{controller: Controller}} props */
export function Context({ controller }) {
  const shown = useStore(controller).panels.filter((id) => PANELS[id] && !PANELS[id].foretells);
  if (!shown.length) return null;
  const still = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<div class="side context" onClickCapture=${still}>
    ${shown.slice(0, 2).map((id) => html`<${Panel} key=${id} id=${id} controller=${controller} />`)}
  </div>`;
}
