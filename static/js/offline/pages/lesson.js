// The page of a lesson in a file.
import { render } from "preact";
import { html } from "../../html.js";
import { ownGrader, useGrading } from "../../lessons/grading.js";
import { Reading, Score } from "../../lessons/reading.js";
import { readBoot } from "../../site/api.js";
import { keepFocus } from "../../site/focus.js";
import { restoreTheme } from "../../site/theme.js";
import { fileSource } from "../source.js";

const { lesson, ...file } = readBoot();
const source = fileSource(file);

function Page() {
  const grading = useGrading(ownGrader);
  return html`<header class="lesson-bar">
      <span class="brand"><span>Truthify</span></span>
      <span class="lesson-bar-title">${lesson.title}</span>
      <${Score} lesson=${lesson} grading=${grading} />
    </header>
    <main><${Reading} lesson=${lesson} source=${source} grading=${grading} /></main>`;
}

restoreTheme();
keepFocus();
render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
