// One check: its formula, the same with the values put in, its English, and its truth.
/** @import { Verdict } from "../../../wire.js" */
import { useState } from "preact/hooks";
import { html } from "../../../lib/widgets/html.js";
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
  return html`<span class="clause-truth" data-holds=${String(holds)} role="img" aria-label=${label}>${mark}</span>`;
}

/** Of a quantifier whose term is unchanged, the range is enough. @param {Verdict} check */
function valuesOf({ formula, values }) {
  const [written, filled] = [formula, values ?? ""].map((text) => text.split(" : "));
  return written.length === 3 && written[2] === filled[2] ? filled[1] : values;
}

/** An empty range is noted in mid-body too, so that the panel holds still. @param {Verdict} check */
function witnessOf({ formula, region, holds, witness }) {
  const empty = formula.startsWith("∀") && region?.from !== undefined && region.from === region.to;
  return empty && holds !== false ? "The range is empty, so nothing can make it false." : witness;
}

/** @param {{check: Verdict, lit: boolean, light: (check: string | null) => void}} props */
export function Clause({ check, lit, light }) {
  const { name, formula, words, holds, tone } = check;
  const [values, witness] = [valuesOf(check), witnessOf(check)];
  const [asked, ask] = useState("");
  const parts = cut(formula);
  return html`<li class="clause tint-${holds === false ? "berry" : tone}" data-holds=${String(holds)} aria-current=${lit}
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
        ${values && html`<code class="clause-values">${values}</code>`}
      </p>
      ${words && html`<p>${words}</p>`}
      ${witness && html`<p class="clause-witness">${witness}</p>`}
      <p class="clause-gloss" aria-live="polite">
        ${!!asked && html`<b>${asked}</b> ${meaningOf(asked)}`}
      </p>
    </div>
    <${Truth} holds=${holds} />
  </li>`;
}
