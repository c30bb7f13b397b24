// The page of a lesson in a file.
import { render } from "preact";
import { ownGrader, useGrading } from "../../features/lessons/grading.js";
import { Reading, Score } from "../../features/lessons/reading.js";
import { fileSource } from "../../features/offline/source.js";
import { readBoot } from "../../lib/api.js";
import { preparePage } from "../../lib/page.js";
import { html } from "../../lib/widgets/html.js";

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

preparePage();
render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
