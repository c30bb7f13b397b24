// The page of one challenge, beside the list of them all. The browser remembers what is solved.
import { render } from "preact";
import { Challenge } from "../features/challenges/challenge.js";
import { ask, readBoot } from "../lib/api.js";
import { ROOT } from "../lib/links.js";
import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/widgets/html.js";
import { Segments } from "../lib/widgets/segments.js";

/** @type {{challenge: import("../features/challenges/challenge.js").PosedChallenge, sets: Record<string, {name: string, title: string}[]>}} */
const { challenge, sets } = readBoot();
const all = sets[challenge.language ?? "guarded"];
const place = all.findIndex(({ name }) => name === challenge.name);
const path = `/api/challenges/${challenge.name}`;
const next = all[place + 1];

const LANGUAGES = [
  { id: "python", text: "Python" },
  { id: "c", text: "C" },
  { id: "guarded", text: "Notation" },
];

/** Python and C have the same twelve, and the notation has its own. @param {string} language */
function pickLanguage(language) {
  if (language === challenge.language) return;
  const isSame = ![language, challenge.language].includes("guarded");
  location.assign(`${ROOT}/challenges/${sets[language][isSame ? place : 0].name}`);
}

/** @param {Record<string, string>} answers */
async function submit(answers) {
  const grade = await ask(path, { json: { answers } });
  if (grade.passed) remember(`solved.${challenge.name}`, "yes");
  draw();
  return grade;
}

/** @type {(entry: {name: string, title: string}, i: number) => unknown} */
function listed({ name, title }, i) {
  const solved = recall(`solved.${name}`);
  const label = `${i + 1}. ${title}${solved ? ", solved" : ""}`;
  return html`<a
    href="${ROOT}/challenges/${name}"
    class=${solved ? "tint-teal" : ""}
    title=${label}
    aria-label=${label}
    aria-current=${name === challenge.name ? "page" : undefined}
  >${solved ? "✓" : i + 1}</a>`;
}

function draw() {
  render(
    html`<header>
        <a class="brand" href="${ROOT}/"><span>Truthify</span></a>
        <${Segments} label="Language" options=${LANGUAGES} value=${challenge.language} pick=${pickLanguage} />
        <nav aria-label="Challenges">${all.map(listed)}</nav>
      </header>
      <main>
        <h1>${challenge.title} <span class="tag">${challenge.skill}</span></h1>
        <h2 class="unseen">Your answer</h2>
        <${Challenge}
          challenge=${challenge}
          submit=${submit}
          reveal=${() => ask(`${path}/solution`)}
          draft=${JSON.parse(recall(`answers.${challenge.name}`) ?? "{}")}
          keep=${(/** @type {object} */ answers) => remember(`answers.${challenge.name}`, JSON.stringify(answers))}
        >
          ${next && html`<a class="button primary" href="${ROOT}/challenges/${next.name}">Next challenge</a>`}
        <//>
      </main>`,
    /** @type {HTMLElement} */ (document.querySelector(".challenge-page")),
  );
}

draw();
