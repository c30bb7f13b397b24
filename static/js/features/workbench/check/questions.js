// The checker's obligations, gathered into the four questions that one asks of a loop.
/** @import { Finding, Obligation, Report } from "../../../wire.js" */
/** @import { Strength } from "./strengths.js" */
import { html } from "../../../lib/widgets/html.js";
import { Sign, toneOf, wordsFor } from "./strengths.js";

/** @type {{text: string, obligations: Obligation[]}[]} */
export const QUESTIONS = [
  { text: "True at the start?", obligations: ["initially"] },
  { text: "Kept?", obligations: ["preserved", "assertion", "defined"] },
  { text: "Enough?", obligations: ["sufficient"] },
  { text: "Does it stop?", obligations: ["decreases", "bounded"] },
];

/** A question is as strong as the weakest of its obligations. @type {Strength[]} */
const WEAKEST_FIRST = ["failed", "missing", "open", "tried", "proved", "none"];

/** @param {Obligation} obligation */
export const questionOf = (obligation) =>
  QUESTIONS.findIndex(({ obligations }) => obligations.includes(obligation));

/** @type {(finding: Finding) => Strength} */
function strengthOf({ standing, proved }) {
  if (standing === "holds") return proved ? "proved" : "tried";
  return standing === "fails" ? "failed" : standing === "unchecked" ? "open" : standing;
}

/** Of each question. @param {Report | null} report */
export const strengthsOf = (report) =>
  QUESTIONS.map(({ obligations }) => {
    const own = report?.obligations.filter(({ name }) => obligations.includes(name)) ?? [];
    return WEAKEST_FIRST.find((strength) => own.map(strengthOf).includes(strength)) ?? "open";
  });

/**
 * @param {object} props
 * @param {Report | null} props.report
 * @param {number} props.asked Which question is open.
 * @param {(question: number) => void} props.ask
 */
export function Questions({ report, asked, ask }) {
  const parts = [...(report?.failures ?? []), ...(report?.rows ?? [])];
  const opening = new Set(parts.map(({ obligation }) => questionOf(obligation)));
  const items = strengthsOf(report).map((strength, question) => {
    const words = wordsFor(strength, report?.tried ?? 0);
    // A narrow tile has room only for the first word of "Proved for every input".
    const [word, ...rest] = strength === "proved" ? words.split(" ") : [words];
    const face = html`<${Sign} strength=${strength} />
      <span>${QUESTIONS[question].text} <small>${word}${rest.length > 0 && html`<span class="extent"> ${rest.join(" ")}</span>`}</small></span>`;
    return html`<li class="tint-${toneOf(strength)} ${strength}">
      ${
        opening.has(question)
          ? html`<button type="button" aria-pressed=${question === asked} onClick=${() => ask(question)}>${face}</button>`
          : html`<div>${face}</div>`
      }
    </li>`;
  });
  return html`<ul class="four-questions" aria-label="The four questions">${items}</ul>`;
}

/** Each obligation that applies, in the checker's words. @param {{report: Report}} props */
export const Findings = ({ report: { obligations, tried } }) =>
  html`<ul class="findings">
    ${obligations
      .filter(({ standing }) => standing !== "none")
      .map((finding) => {
        const strength = strengthOf(finding);
        return html`<li>
          <span class="tone-${toneOf(strength)}" role="img" aria-label=${wordsFor(strength, tried)}><${Sign} strength=${strength} /></span>
          ${finding.words}
        </li>`;
      })}
  </ul>`;
