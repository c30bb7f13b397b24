// The list of lessons: to the shipped ones, it adds those whose keys this browser holds.
/** @import { KeyKind } from "../lib/keys.js" */
import { render } from "preact";
import { Unsaved } from "../features/lessons/unsaved.js";
import { keysOf, noteTeaching } from "../lib/keys.js";
import { ROOT } from "../lib/links.js";
import { html } from "../lib/widgets/html.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {{title: string, kind: KeyKind, page: (id: string) => string}} props */
function KeptList({ title, kind, page }) {
  const entries = Object.entries(keysOf(kind)).sort(
    ([, a], [, b]) => Number(b.since) - Number(a.since),
  );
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

noteTeaching();
render(
  html`<${Unsaved} />
    <${KeptList} title="Your lessons" kind="lessons" page=${(/** @type {string} */ id) => `/lessons/${id}/edit`} />
    <${KeptList} title="Homework you gave" kind="homework" page=${(/** @type {string} */ id) => `/homework/${id}/results`} />
    <${KeptList} title="Homework you are doing" kind="sheets" page=${(/** @type {string} */ id) => `/homework/${id}`} />`,
  /** @type {HTMLElement} */ (document.getElementById("kept")),
);
