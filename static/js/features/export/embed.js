// The snippet that puts a player, a comparison or a lesson in a course page.
/** @import { ComponentChildren } from "preact" */

import { ask } from "../../lib/api.js";
import { amend } from "../../lib/links.js";
import { Copyable } from "../../lib/widgets/copy.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";

/**
 * @param {object} props
 * @param {string} props.link
 * @param {string} props.title
 * @param {ComponentChildren} props.otherwise What to do if students cannot reach the server.
 */
export function Embed({ link, title, otherwise }) {
  const json = { link: amend(link, { embed: "1" }) };
  const { value, error } = useLoaded(() => ask("/api/share", { json }), link);
  if (error) return html`<p class="problem" role="alert">${error.message}</p>`;
  if (!value) return html`<progress aria-label="Making the snippet" />`;
  const where = value.reach === "local" ? "this computer" : "this network";
  return html`<p>Paste this into a course page. It fills the page’s width, and uses no cookies.</p>
    <${Copyable} label="HTML to paste" text=${snippet(value.url, title)} />
    ${
      value.reach !== "public" &&
      html`<p class="caution">
        This address works only on ${where}, so students will not reach it from home. ${otherwise}
      </p>`
    }`;
}

/** @param {import("../../player/actions.js").FeatureProps} props */
export const PairEmbed = ({ controller: { state } }) =>
  html`<${Embed} link=${state.link} title=${state.run.exhibit.title} otherwise="Put it in a lesson, which can be saved as one file." />`;

/**
 * Course systems strip styles more often than attributes, so the size is in attributes.
 * @param {string} src
 * @param {string} title
 */
function snippet(src, title) {
  const frame = document.createElement("iframe");
  const size = { width: "100%", height: "640", frameborder: "0" };
  const attributes = { src, title, ...size, loading: "lazy", allow: "fullscreen" };
  for (const [name, text] of Object.entries(attributes)) frame.setAttribute(name, text);
  return frame.outerHTML;
}
