// What the viewer should know that is not a step: a long seek, a lost connection, a refusal.
/** @import { Controller } from "./core/controller.js" */

import { grouped } from "../lib/numbers.js";
import { html } from "../lib/widgets/html.js";

/** @param {{controller: Controller, besideField?: boolean}} props */
export function Notices({ controller, besideField }) {
  const { frame, atEnd, online, seeking, refusal } = controller.state;
  return html`<div class="notices">
    ${!online && html`<p class="notice lost" ref=${alertOnce}>Connection lost. Reconnecting…</p>`}
    ${frame.gap && html`<p class="notice">This file leaves out steps ${grouped(frame.gap)} to ${grouped(BigInt(frame.step) - 1n)}.</p>`}
    ${atEnd && !frame.end && html`<p class="notice">This file stops here, but the run goes on.</p>`}
    ${
      online &&
      seeking &&
      html`<p class="notice">
        <progress aria-label="Seeking" ...${seeking.preparing === undefined ? {} : { max: 100, value: seeking.preparing }} />
        ${doing(seeking)}
        <button type="button" class="button" onClick=${() => controller.cancel()}>Cancel</button>
      </p>`
    }
    ${
      refusal &&
      !besideField &&
      html`<p class="notice problem" role="alert">
        ${refusal.message}
        <button type="button" class="button" onClick=${() => controller.set({ refusal: null })}>Dismiss</button>
      </p>`
    }
  </div>`;
}

/** @param {import("../wire.js").Progress} seeking */
function doing({ preparing, waiting, step }) {
  if (preparing !== undefined) return "Setting up Python, which is done only once…";
  if (waiting) return "Waiting for the server…";
  return step === "0" ? "Running…" : `Running: step ${grouped(step)}`;
}

/** A lesson's players all lose the connection together, and one of them speaks for all. */
function alertOnce(/** @type {HTMLElement | null} */ notice) {
  if (notice && !document.querySelector(".lost[role=alert]")) notice.role = "alert";
}
