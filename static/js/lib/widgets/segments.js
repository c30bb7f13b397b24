// A row of options, of which one is on.
import { html } from "./html.js";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {{id: string, text: string}[]} props.options
 * @param {string} props.value
 * @param {(id: string) => unknown} props.pick
 */
export const Segments = ({ label, options, value, pick }) =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(
      ({ id, text }) =>
        html`<button type="button" aria-pressed=${id === value} onClick=${() => pick(id)}>${text}</button>`,
    )}
  </div>`;
