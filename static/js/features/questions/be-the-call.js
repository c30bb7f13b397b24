// Be the call: the student gives one call's recursive calls their arguments, and sees the outcome.
/** @import { FeatureProps } from "../../player/actions.js" */
/** @import { Run } from "../../wire.js" */
/** @import { Outcome, Part } from "./wire.js" */
import { useEffect, useState } from "preact/hooks";
import { ask, BACK, Refused, whenReachable } from "../../lib/api.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Blanks } from "./blanks.js";
import { Replay } from "./replay.js";

const HEADLINES = { right: "✓ Right.", alike: "✓ That works here.", wrong: "✗ Not yet." };

/** @param {FeatureProps} props */
export function BeTheCall({ controller }) {
  const { link, run } = controller.state;
  const { value, error } = useLoaded(() => ask(`/api/call${link}`), link);
  if (error) return html`<p class="problem" role="alert">${error.message}</p>`;
  if (!value) return html`<p role="status">Finding your call…</p>`;
  return html`<${Exercise} part=${value.part} run=${run} />`;
}

/** @param {{part: Part, run: Run}} props */
function Exercise({ part, run }) {
  const [outcome, setOutcome] = useState(/** @type {Outcome | null} */ (null));
  const [over, setOver] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Refused | null} */ (null));
  useEffect(() => whenReachable(refusal, () => setRefusal(new Refused(BACK))), [refusal]);
  const [opening] = useState([part.frame]);
  const { name, args, contract } = part.frame.stack[part.frame.stack.length - 1];
  const given = Object.entries(args).map(([param, value]) => `${param} = ${value}`);

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const typed = new URLSearchParams(/** @type {any} */ (new FormData(event.currentTarget)));
    try {
      const reply = await ask(`/api/call${part.link}&${typed}`);
      setRefusal(null);
      setOver(false);
      setOutcome(reply.outcome);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setRefusal(error);
    }
  }

  return html`<div class="be-call">
    <p class="be-call-job">You are <code>${name}(${given.join(", ")})</code>. <b>${contract}</b></p>
    <div class="be-call-stage">
      <${Replay} run=${run} frames=${outcome?.frames ?? opening} onEnd=${() => setOver(true)} />
      <div role="status">
        ${
          outcome &&
          over &&
          html`<p class="be-call-verdict" data-verdict=${outcome.verdict}>
            <b>${HEADLINES[outcome.verdict]}</b> ${outcome.message}
          </p>`
        }
      </div>
    </div>
    <form onSubmit=${submit}>
      <${Blanks} part=${part} refused=${refusal?.input} />
      <p class="be-call-hint">
        Any smaller call keeps its promise, so trust it. A number may be a formula in
        ${" "}<code>${part.variables.join(", ")}</code>.
      </p>
      ${refusal && html`<p class="problem" id="be-call-problem" role="alert">${refusal.message}</p>`}
      <button class="button primary">Make the calls</button>
    </form>
  </div>`;
}
