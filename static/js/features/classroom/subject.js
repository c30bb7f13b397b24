// What stands beside a question: the picture, its sentence, and the panels that give nothing away.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Room } from "./wire.js" */

import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Narration } from "../../player/narration.js";
import { Picture } from "../../player/picture.js";
import { SlideText } from "../lessons/slide.js";

/** The run, or else the slide's words. @param {{slide: Room["slide"], controller: Controller}} props */
export function About({ slide, controller }) {
  if (!slide || slide.pictured) return html`<${Subject} controller=${controller} />`;
  return slide.prose.length > 0 && html`<${SlideText} slide=${slide} />`;
}

/** @param {{controller: Controller}} props */
function Subject({ controller }) {
  const { frame } = useStore(controller);
  return html`<div class="subject">
    <div class="stage"><${Picture} controller=${controller} passive /></div>
    <${Narration} frame=${frame} />
  </div>`;
}
