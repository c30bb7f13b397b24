// The page of a lesson in a file.
import { render } from "preact";
import { useGrading } from "../../features/lessons/grading.js";
import { keptAnswers, LinkedRun } from "../../features/lessons/in-file.js";
import { Reading, Score } from "../../features/lessons/reading.js";
import { fileSource } from "../../features/offline/source.js";
import { readBoot } from "../../lib/api.js";
import { preparePage } from "../../lib/page.js";
import { html } from "../../lib/widgets/html.js";

const { lesson, linked, ...file } = readBoot();
const source = fileSource(file);
const answers = keptAnswers(lesson);

function startAgain() {
  if (!confirm("Forget your answers to this lesson?")) return;
  answers.forget();
  location.reload();
}

function Page() {
  const grading = { ...useGrading(answers.grader, answers.standings()), drafts: answers.drafts };
  return html`<header class="lesson-bar">
      <span class="brand"><span>Truthify</span></span>
      <span class="lesson-bar-title">${lesson.title}</span>
      <${Score} lesson=${lesson} grading=${grading} />
      ${answers.begun() && html`<button type="button" class="button" onClick=${startAgain}>Start again</button>`}
    </header>
    <main><${Reading} lesson=${lesson} source=${source} grading=${grading} /></main>
    <${LinkedRun} figures=${linked} source=${source} />`;
}

preparePage();
render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
