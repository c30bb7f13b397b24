// A routine's listing, with fields in place of the arguments of the calls that it makes.
/** @import { Part, Site } from "./wire.js" */
import { html } from "../../lib/widgets/html.js";

/** How many lines to show after the last call, unless the routine ends sooner. */
const LINES_AFTER = 4;

/** @param {{part: Part, refused?: string | null}} props */
export function Blanks({ part: { frame, sites, lines }, refused }) {
  const last = Math.max(...sites.map(({ line }) => line));
  const shown = lines.slice(0, last - frame.line + 1 + LINES_AFTER);
  // The server numbers the blanks in this order, which on one line is the order of the calls.
  const blanks = sites.flatMap(({ blanks }) => blanks.filter(Boolean));

  /** @type {(site: Site, n: number, neighbours: Site[]) => unknown} */
  const fields = (site, _, neighbours) => html`<fieldset>
    <legend class=${neighbours.length > 1 ? "" : "unseen"}>Call ${sites.indexOf(site) + 1}, on line ${site.line}</legend>
    ${site.blanks.map((blank, n) => {
      if (!blank) return null;
      const wrong = refused === `with.${blanks.indexOf(blank)}`;
      const field = {
        class: "field",
        name: `with.${blanks.indexOf(blank)}`,
        required: true,
        "aria-invalid": wrong,
        "aria-describedby": wrong ? "be-call-problem" : undefined,
      };
      const args = frame.stack.at(-1)?.args ?? {};
      return html`<label>
        <span>${site.params[n]}</span>
        ${
          blank.names
            ? html`<select ...${field}>
                <option value="">?</option>
                ${blank.names.map((name) => html`<option value=${name}>${name} (${args[name]})</option>`)}
              </select>`
            : html`<input ...${field} placeholder="?" autocomplete="off" autocapitalize="none" spellcheck=${false} />`
        }
      </label>`;
    })}
  </fieldset>`;

  return html`<div class="blanks">
    ${shown.map((text, index) => {
      const here = sites.filter(({ line }) => line === frame.line + index);
      return html`<div data-blank=${here.length > 0}><pre>${text}</pre>${here.map(fields)}</div>`;
    })}
  </div>`;
}
