// The strip that stays at the top of a lesson's pages.
/** @import { ComponentChildren } from "preact" */
import { html } from "../html.js";
import { ROOT } from "../site/links.js";

/** @param {{children: ComponentChildren}} props */
export const Bar = ({ children }) =>
  html`<header class="lesson-bar">
    <a class="brand" href="${ROOT}/"><span>Truthify</span></a>
    ${children}
  </header>`;
