// The checker's obligations, gathered into the four questions that one asks of a loop.
/** @import { Finding, Obligation, Report } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";

/** @type {{text: string, obligations: Obligation[]}[]} */
const QUESTIONS = [
  { text: "True at the start?", obligations: ["initially"] },
  { text: "Kept?", obligations: ["preserved", "assertion", "defined"] },
  { text: "Enough?", obligations: ["sufficient"] },
  { text: "Does it stop?", obligations: ["decreases", "bounded"] },
];

/** The gravest first: a question stands as the gravest of its obligations does. */
const STANDINGS = {
  fails: { sign: "✗", text: "No", tone: "berry" },
  missing: { sign: "?", text: "Not stated", tone: "amber" },
  unchecked: { sign: "·", text: "Not checked", tone: "ink" },
  holds: { sign: "✓", text: "Yes, as tried", tone: "teal" },
  none: { sign: "–", text: "Does not apply", tone: "ink" },
};

/**
 * @param {object} props
 * @param {Report | null} props.report
 * @param {number | null} props.open Which of its failures.
 * @param {(failure: number) => void} props.pick
 */
export function Questions({ report, open, pick }) {
  /** @param {(typeof QUESTIONS)[0]} question */
  function item({ text, obligations }) {
    const findings = report?.obligations.filter(({ name }) => obligations.includes(name)) ?? [];
    const [, standing] = Object.entries(STANDINGS).find(([name]) =>
      findings.some((finding) => finding.standing === name),
    ) ?? ["", STANDINGS.unchecked];
    const own = (report?.failures ?? []).flatMap(({ obligation }, i) =>
      obligations.includes(obligation) ? [i] : [],
    );
    const face = html`<b aria-hidden="true">${standing.sign}</b><span>${text} <small>${standing.text}</small></span>`;
    return html`<li class="tint-${standing.tone}">
      ${
        own.length
          ? html`<button type="button" aria-pressed=${own.includes(open ?? -1)} onClick=${() => pick(own[0])}>${face}</button>`
          : html`<div>${face}</div>`
      }
    </li>`;
  }
  return html`<ul class="four-questions" aria-label="The four questions">${QUESTIONS.map(item)}</ul>`;
}

/** Each obligation that applies, in the checker's words. @param {{findings: Finding[]}} props */
export const Findings = ({ findings }) =>
  html`<ul class="findings">
    ${findings
      .filter(({ standing }) => standing !== "none")
      .map(({ words, standing }) => {
        const { sign, text, tone } = STANDINGS[standing];
        return html`<li><b class="tone-${tone}" role="img" aria-label=${text}>${sign}</b> ${words}</li>`;
      })}
  </ul>`;
