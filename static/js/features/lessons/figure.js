// A live player in the flow of a lesson.
/** @import { BlockProps } from "./reading.js" */
/** @import { PlayerBlock } from "./wire.js" */

import { ROOT } from "../../lib/links.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Controller } from "../../player/core/controller.js";
import { Player } from "../../player/player.js";
import { useNearby, useOpened } from "./nearby.js";

/** @param {BlockProps<PlayerBlock>} props */
export function PlayerFigure({ block, source, Tool }) {
  const [frame, near] = useNearby();
  const { opened: controller, error } = useOpened(
    (signal) => Controller.open(source, block.link, signal),
    near && block.link,
  );
  return html`<figure class="lesson-figure" ref=${frame} data-line=${block.line}>
    <div class="lesson-player">
      ${controller ? html`<${Player} controller=${controller} bare />` : html`<${Awaited} error=${error} />`}
    </div>
    <figcaption>
      <span>${block.caption}</span>
      ${controller && Tool && html`<${Tool} controller=${controller} />`}
      ${controller && !source.fixed && html`<${FullPlayerLink} controller=${controller} />`}
    </figcaption>
  </figure>`;
}

/** @param {{controller: Controller}} props */
function FullPlayerLink({ controller }) {
  const { link, run } = useStore(controller);
  return html`<a href=${ROOT + link} target="_blank">Open ${run.exhibit.title}</a>`;
}

/** What stands in a figure's place until it has its frames. @param {{error?: Error}} props */
export const Awaited = ({ error }) =>
  error
    ? html`<p class="problem" role="alert">${error.message}</p>`
    : html`<p class="lesson-awaited">Loading the picture…</p>`;
