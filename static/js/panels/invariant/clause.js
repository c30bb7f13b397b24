// One check: its formula, the same with the values put in, its English, and its truth.
/** @import { Verdict } from "../../wire.js" */
import { useState } from "preact/hooks";
import { html } from "../../html.js";
import { cut, meaningOf } from "./symbols.js";

/**
 * The handlers by which pointing at an element, tapping it or focusing it lights a check.
 * @param {string} name
 * @param {(check: string | null) => void} light
 */
export const lighting = (name, light) => ({
  onPointerEnter: () => light(name),
  // A finger leaves as soon as it lifts, and what it tapped should stay lit.
  onPointerLeave: (/** @type {PointerEvent} */ { pointerType }) =>
    pointerType === "mouse" && light(null),
  onFocusIn: () => light(name),
  onFocusOut: () => light(null),
});

/** @param {{holds: boolean | null}} props */
export function Truth({ holds }) {
  const [mark, label] = holds === null ? ["…", "not due"] : holds ? ["✓", "true"] : ["✗", "false"];
  return html`<span class="truth" data-holds=${String(holds)} role="img" aria-label=${label}>${mark}</span>`;
}

/** @param {{check: Verdict, lit: boolean, light: (check: string | null) => void}} props */
export function Clause({ check, lit, light }) {
  const { name, formula, values, words, witness, holds, tone } = check;
  const [asked, ask] = useState("");
  const parts = cut(formula);
  return html`<li class="clause" data-tone=${tone} data-holds=${String(holds)} aria-current=${lit}
    aria-label=${words || formula} tabindex="0" ...${lighting(name, light)}>
    <div>
      <p class="clause-formula">
        <code>${parts.map((part, i) =>
          meaningOf(part)
            ? html`<button type="button" aria-label="Explain ${part}" aria-expanded=${asked === part}
                tabindex=${parts.indexOf(part) === i ? 0 : -1}
                onClick=${() => ask(asked === part ? "" : part)}>${part}</button>`
            : part,
        )}</code>
        ${values && !witness && html`<code class="clause-values">${values}</code>`}
      </p>
      ${witness && html`<p class="clause-witness">${witness}</p>`}
      ${words && html`<p>${words}</p>`}
      <p class="clause-gloss" aria-live="polite">
        ${asked && html`<b>${asked}</b> ${meaningOf(asked)}`}
      </p>
    </div>
    <${Truth} holds=${holds} />
  </li>`;
}
