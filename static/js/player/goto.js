// Going to a step, a move or a solution by its number.
/** @import { FeatureProps } from "./actions.js" */
import { useState } from "preact/hooks";
import { grouped, readInteger } from "../lib/numbers.js";
import { html } from "../lib/widgets/html.js";
import { playbackOf } from "./core/commands.js";

/** @param {FeatureProps} props */
export function GoTo({ controller, close }) {
  const { run, extent } = controller.state;
  const { counters, strides } = run.exhibit;
  const results = strides.filter(
    ({ id }) => id === "printed" && !counters.some((c) => c.id === id),
  );
  const [counter, setCounter] = useState("step");
  const [problem, setProblem] = useState("");
  const total = counter === "step" ? extent.last : extent.totals?.[counter];

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("number")).trim();
    const number = readInteger(typed);
    if (number === null || number < 0n) {
      return setProblem(`Type a whole number from 0, not “${typed}”.`);
    }
    playbackOf(controller).goTo({ at: `${counter}:${number}` });
    close();
  }

  return html`<form class="row" onSubmit=${submit}>
      <select class="field" aria-label="Count" onChange=${(/** @type {any} */ e) => setCounter(e.currentTarget.value)}>
        ${[{ id: "step", text: "Step" }, ...counters, ...results].map(
          ({ id, text }) => html`<option value=${id}>${text}</option>`,
        )}
      </select>
      <input class="field" name="number" aria-label="Number" inputmode="numeric" autocomplete="off" autofocus />
      <button class="button primary">Go</button>
    </form>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <p class="aside">${total ? `The last is number ${grouped(total)}.` : "The run’s length is not known yet."}</p>`;
}
