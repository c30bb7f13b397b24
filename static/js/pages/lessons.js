// The list of lessons: to the shipped ones, it adds those whose keys this browser holds.
/** @import { Ring } from "../lessons/keyring.js" */
import { render } from "preact";
import { html } from "../html.js";
import { held } from "../lessons/keyring.js";
import { ROOT } from "../site/links.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {{title: string, ring: Ring, page: (id: string) => string}} props */
function Shelf({ title, ring, page }) {
  const entries = Object.entries(held(ring)).sort(([, a], [, b]) => b.since - a.since);
  if (!entries.length) return null;
  return html`<section>
    <h2>${title} <small>Remembered by this browser.</small></h2>
    <ul class="lesson-cards">
      ${entries.map(
        ([id, entry]) => html`<li><a class="lesson-card own" href=${ROOT + page(id)}>
          <h3>${entry.title}</h3><p>${DAY.format(entry.since)}</p>
        </a></li>`,
      )}
    </ul>
  </section>`;
}

render(
  html`<${Shelf} title="Your lessons" ring="lessons" page=${(/** @type {string} */ id) => `/lessons/${id}/edit`} />
    <${Shelf} title="Homework you gave" ring="homework" page=${(/** @type {string} */ id) => `/homework/${id}/results`} />
    <${Shelf} title="Homework you are doing" ring="sheets" page=${(/** @type {string} */ id) => `/homework/${id}`} />`,
  /** @type {HTMLElement} */ (document.getElementById("shelves")),
);
