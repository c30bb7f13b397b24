// A question in a lesson: a still picture until it is answered, and then the run that shows why.
/** @import { BlockProps } from "./reading.js" */
/** @import { AskedBlock } from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../lib/api.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Controller, STEP_TIME } from "../../player/core/controller.js";
import { Narration } from "../../player/narration.js";
import { Picture } from "../../player/picture.js";
import { Player } from "../../player/player.js";
import { faultIn, isWritten } from "../questions/answers.js";
import { lettersIn, QuestionCard } from "../questions/card.js";
import { Context } from "../questions/context.js";
import { Awaited } from "./figure.js";
import { useNearby, useOpened } from "./nearby.js";

/** @param {BlockProps<AskedBlock>} props */
export function Asked({ block, source, grading }) {
  const { question, pictured } = block;
  const {
    tried,
    finished,
    reasons,
    typeset = question.typeset,
    solution,
    closed,
  } = grading.standing(block);
  // An open answer is never settled, and may be changed.
  const [open, written] = [question.takes === "open", isWritten(question)];
  const [frame, near] = useNearby();
  const [picked, pick] = useState(/** @type {string | null} */ (null));
  const [stepping, setStepping] = useState(false);
  const { opened: controller, error } = useOpened(
    async (signal) => {
      const still = await Controller.open(source, question.link, signal);
      still.set({ conceal: true });
      return still;
    },
    pictured && near && question.link,
  );
  const settled = (finished && !open) || Boolean(closed && solution);
  const stale = question.takes === "one" && tried.includes(picked);
  const chosen =
    settled || closed ? tried.at(-1) : stale ? null : (picked ?? (open ? tried.at(-1) : null));
  const fresh =
    !closed &&
    Boolean(chosen?.trim()) &&
    (open ? chosen !== tried.at(-1) : !tried.includes(chosen));
  const sending = useAttempt(async () => {
    if (!fresh) return;
    const message = faultIn(question, chosen);
    if (message) throw new Refused({ input: "answer", message });
    await grading.submit(block, chosen);
    if (open) pick((latest) => (latest === chosen ? null : latest));
  });

  const played = solution && (solution.moves[chosen ?? ""] ?? solution.played);
  useEffect(() => {
    if (!controller || !played) return;
    controller.set({ conceal: false });
    controller.open(stepping ? question.link : played, { duration: stepping ? 0 : STEP_TIME });
  }, [controller, played, stepping]);

  const picture =
    pictured &&
    html`<div class=${stepping ? "lesson-player" : "lesson-still"}>
      ${
        controller
          ? html`<${stepping ? Player : Still} controller=${controller} bare />`
          : html`<${Awaited} error=${error} />`
      }
    </div>`;
  const check = open
    ? "Save answer"
    : written
      ? "Check answer"
      : chosen
        ? `Check answer ${lettersIn(question, chosen)}`
        : "Pick an answer";
  const [words, act] = settled
    ? [stepping ? "Hide the steps" : "Step through the answer", () => setStepping(!stepping)]
    : [check, sending.start];

  return html`<div class="lesson-task card" ref=${frame} data-beside=${pictured && !stepping}>
    <${QuestionCard} question=${{ ...question, reasons, typeset, ...solution }} picture=${picture}
      chosen=${chosen} onChoose=${pick} onSubmit=${sending.start} missed=${finished ? [] : tried}>
      <div class="row lesson-task-foot">
        ${
          (settled ? pictured && solution : !closed) &&
          html`<button type="button" class="button ${settled ? "" : "primary"}"
            aria-disabled=${!(settled || fresh) || sending.busy} onClick=${act}>${words}</button>`
        }
        ${open ? finished && !fresh && html`<span class="tag" role="status">Answered. It is not marked.</span>` : html`<${Outcome} tried=${tried} finished=${finished} />`}
        ${sending.error && html`<p class="problem" role="alert">${sending.error.message}</p>`}
      </div>
    <//>
  </div>`;
}

/** It moves by itself, so its sentence is not read out. @param {{controller: Controller}} props */
function Still({ controller }) {
  const { frame } = useStore(controller);
  return html`<${Picture} controller=${controller} passive /><${Narration} frame=${frame} playing />
    <${Context} controller=${controller} />`;
}

/** @param {{tried: unknown[], finished: boolean}} props */
export function Outcome({ tried, finished }) {
  if (!finished) return null;
  return tried.length === 1
    ? html`<span class="tag tint-teal">✓ Right first time</span>`
    : html`<span class="tag tint-amber">Finished in ${tried.length} tries</span>`;
}
