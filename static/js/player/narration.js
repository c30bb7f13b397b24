// The step's sentence, and the buttons for a choice that it offers.
/** @import { Frame } from "../wire.js" */
/** @import { Controller } from "./controller.js" */
import { html } from "../html.js";
import { grouped } from "../scenery/numbers.js";
import { commandsOf } from "./commands.js";

/** A screen reader hears each step that is asked for, and only the last of those that play. */
export const Narration = (/** @type {{frame: Frame, playing?: boolean}} */ { frame, playing }) =>
  html`<p class="narration ${frame.say.length > 105 ? "long" : ""}" role="status" aria-live=${playing ? "off" : "polite"}>
    <span key=${playing}>
      ${frame.phrases.map(([words, tone]) => (tone ? html`<b class="tone-${tone}">${words}</b>` : words))}
    </span>
  </p>`;

/** The row stays while the viewer has a role, so that the picture keeps its size. */
export function Choices(/** @type {{controller: Controller}} */ { controller }) {
  const { frame, run } = controller.state;
  if (!run.me.length || controller.source.fixed) return null;
  const { choose } = commandsOf(controller);
  const { options = [], range, taken } = frame.choice ?? {};

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    choose(String(new FormData(event.currentTarget).get("number")));
  }

  return html`<div class="choices" role="group" aria-label="Your choice">
    ${options.map(
      ({ id, text }, i) =>
        html`<button type="button" class="button" aria-pressed=${id === taken} onClick=${() => choose(id)}>
          ${i < 9 && html`<kbd aria-hidden="true">${i + 1}</kbd>`}${text}
        </button>`,
    )}
    ${
      range &&
      html`<form onSubmit=${submit}>
        <label>
          A number from ${grouped(String(range[0]))} to ${grouped(String(range[1]))}
          <input class="field" name="number" key=${frame.step} defaultValue=${taken ?? ""} required autocomplete="off" />
        </label>
        <button class="button primary">Choose</button>
      </form>`
    }
  </div>`;
}
