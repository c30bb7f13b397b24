// A link to hand out, at the address where other people can best reach this server.
/** @import { ComponentChildren } from "preact" */
import { html } from "../html.js";
import { ask } from "../site/api.js";
import { Copyable } from "../widgets/copy.js";
import { useLoaded } from "../widgets/hooks.js";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.link
 * @param {string} [props.secret] A key, which goes in the fragment.
 * @param {ComponentChildren} [props.otherwise] What to do if students cannot reach the server.
 */
export function Address({ label, link, secret, otherwise }) {
  const { value, error } = useLoaded(() => ask("/api/share", { json: { link } }), link);
  if (error) return html`<p class="problem" role="alert">${error.message}</p>`;
  if (!value) return html`<progress aria-label="Making the link" />`;
  const where = value.reach === "local" ? "this computer" : "this network";
  return html`<${Copyable} label=${label} text=${value.url + (secret ? `#key=${secret}` : "")} />
    ${
      !secret &&
      value.reach !== "public" &&
      html`<p class="caution">
        This address works only on ${where}, so students will not reach it from home. ${otherwise}
      </p>`
    }`;
}
