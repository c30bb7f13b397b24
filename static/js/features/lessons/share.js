// Links to hand out, at the address where other people can best reach this server.
/** @import { ToolProps } from "./tools.js" */
/** @import { ComponentChildren } from "preact" */

import { ask } from "../../lib/api.js";
import { Copyable } from "../../lib/widgets/copy.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { FileInstead } from "./exporting.js";

/** @param {ToolProps} props */
export const Share = ({ id, secret }) => html`
  <${Address} label="Link to share" link="/lessons/${id}" otherwise=${html`<${FileInstead} id=${id} />`} />
  <p class="aside">
    Anyone with it can read the lesson, copy it, and look up its answers and notes. To keep those
    back, give it as homework.
  </p>
  ${
    secret &&
    html`<${Address} label="Secret link to edit" link="/lessons/${id}/edit" secret=${secret} />
      <p class="aside">Keep this one safe. There are no accounts, so it cannot be sent again.</p>`
  }`;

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
