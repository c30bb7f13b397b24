// What the editor has to say of its text: the first mistake, offers of help, and warnings.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { Place } from "../draft.js" */
import { html } from "../../../lib/widgets/html.js";
import { draftOf } from "../draft.js";
import { LANGUAGES, nameOf, otherLanguageOf, repairFor } from "../texts.js";
import { startFromOriginal } from "./file-menu.js";

const MOST_WARNINGS = 3;

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {(at: Place) => void} props.goTo
 * @param {(line: string) => void} props.addCall
 */
export function Notes({ controller, goTo, addCall }) {
  const draft = draftOf(controller);
  const { text, problem, warnings, functions, reopened } = draft.state;
  const other = problem && otherLanguageOf(text, draft.language);
  const repair = problem && !other && repairFor(text, draft.language);

  /** @param {Place} [at] */
  const line = (at) =>
    at &&
    html`<button type="button" class="place" onClick=${() => goTo(at)}>Line ${at.line}</button> `;
  /** @type {(words: string, act: () => unknown) => unknown} */
  const offer = (words, act) =>
    html`<button type="button" class="button" onClick=${act}>${words}</button>`;
  /** @param {{example: string}} callable */
  const call = ({ example }) =>
    offer(example, () => addCall(LANGUAGES[draft.language].comment(`call: ${example}`)));

  return html`<div class="editor-notes" aria-live="polite">
    ${
      other &&
      html`<p class="offer">This looks like ${LANGUAGES[other].words}.
        ${offer(`Switch to ${LANGUAGES[other].words}`, () => draft.switchTo(other))}
      </p>`
    }
    ${problem && html`<p class="problem">${line(problem.at)}${problem.message}</p>`}
    ${repair && html`<p class="offer">${repair.cause} ${offer(repair.action, () => draft.write(repair.text, true))}</p>`}
    ${
      functions.length > 0 &&
      html`<p class="offer calls">Nothing here is called yet. Which function should run? ${functions.map(call)}</p>`
    }
    ${warnings
      .slice(0, MOST_WARNINGS)
      .map(
        ({ message, at: [number, column] }) =>
          html`<p class="caution">${line({ line: number, column })}${message}</p>`,
      )}
    ${warnings.length > MOST_WARNINGS && html`<p class="note">${warnings.length - MOST_WARNINGS} more are underlined.</p>`}
    ${
      reopened &&
      html`<p class="offer">This is “${nameOf(draft.kept ?? { text })}”, from last time.
        ${offer("Back to the original", () => startFromOriginal(controller))}
      </p>`
    }
  </div>`;
}
