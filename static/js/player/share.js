// The link to this step, its QR code, and who will be able to open it.
/** @import { FeatureProps } from "./actions.js" */
import { useState } from "preact/hooks";
import { ask } from "../lib/api.js";
import { amend } from "../lib/links.js";
import { Copyable } from "../lib/widgets/copy.js";
import { useLoaded } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";

/** @type {Record<string, string>} */
const REACH = {
  local:
    "This link will only work on this computer. For other devices on your network, start Truthify with --lan.",
  private: "This link works for anyone on the same network as the server.",
};

/** @param {FeatureProps} props */
export function Share({ controller }) {
  const { unfinished, display } = controller.state;
  const isUnfinished = unfinished && "edit" in display;
  const [link] = useState(() =>
    amend(isUnfinished ? unfinished : controller.state.link, { embed: null }),
  );
  const { value, error } = useLoaded(() => ask("/api/share", { json: { link } }), link);
  if (error) return html`<p class="problem" role="alert">${error.message}</p>`;
  if (!value) return html`<progress aria-label="Making the link" />`;
  const { url, qr, reach } = value;
  return html`<${Copyable} label="Link to this step" text=${url} />
    ${isUnfinished && html`<p class="aside">Your text does not run yet. This link opens it in the editor, as you typed it.</p>`}
    ${reach in REACH && html`<p class=${reach === "local" ? "caution" : "aside"}>${REACH[reach]}</p>`}
    ${
      qr
        ? html`<img class="qr" src=${qr} alt="QR code of the link" />`
        : html`<p class="aside">This link is too long for a QR code.</p>`
    }`;
}
