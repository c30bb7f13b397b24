// The strips at the top of a page: a lesson's, and that of a page in someone else's frame.
/** @import { ComponentChildren } from "preact" */
/** @import { Store } from "../store.js" */

import { amend, ROOT } from "../links.js";
import { useStore } from "./hooks.js";
import { html } from "./html.js";

/** @param {{title: string, link: string}} props */
export const FrameBar = ({ title, link }) =>
  html`<div class="frame-bar">
    <b>${title}</b>
    <a href=${ROOT + amend(link, { embed: null })} target="_blank">Open the full page</a>
  </div>`;

/**
 * The way out leads to the step that is on screen.
 * @param {{controller: Store<{link: string, run: {exhibit: {title: string}}}>, children: ComponentChildren}} props
 */
export function Framed({ controller, children }) {
  const { link, run } = useStore(controller);
  return html`<div class="framed"><${FrameBar} title=${run.exhibit.title} link=${link} />${children}</div>`;
}

/** @param {{children: ComponentChildren}} props */
export const Bar = ({ children }) =>
  html`<header class="lesson-bar">
    <a class="brand" href="${ROOT}/"><span>Truthify</span></a>
    ${children}
  </header>`;
