// What stands around a page that is in someone else's frame: its name, and the way out.
/** @import { ComponentChildren } from "preact" */
import { html } from "../html.js";
import { amend, ROOT } from "../site/links.js";
import { useStore } from "./hooks.js";

/** @param {{title: string, link: string}} props */
export const FrameBar = ({ title, link }) =>
  html`<div class="frame-bar">
    <b>${title}</b>
    <a href=${ROOT + amend(link, { embed: null })} target="_blank">Open the full page</a>
  </div>`;

/**
 * The way out leads to the step that is on screen.
 * @param {{controller: import("../player/controller.js").Controller, children: ComponentChildren}} props
 */
export function Framed({ controller, children }) {
  const { link, run } = useStore(controller);
  return html`<div class="framed"><${FrameBar} title=${run.exhibit.title} link=${link} />${children}</div>`;
}
