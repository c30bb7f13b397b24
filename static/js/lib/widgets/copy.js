// Text to take away, beside a button that copies it.
import { useRef, useState } from "preact/hooks";
import { html } from "./html.js";

/** @param {{label: string, text: string}} props */
export function Copyable({ label, text }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");
  function copy() {
    field.current?.select();
    // The newer clipboard interface is missing over plain HTTP, as on a classroom's network.
    if (document.execCommand("copy")) setCopied(text);
  }
  return html`<div class="copyable">
    <label>${label}<input class="field" ref=${field} readonly value=${text} onFocus=${() => field.current?.select()} /></label>
    <button type="button" class="button primary" aria-live="polite" onClick=${copy}>
      ${copied === text ? "Copied" : "Copy"}
    </button>
  </div>`;
}
