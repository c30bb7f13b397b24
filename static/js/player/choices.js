// The buttons, or the field, for a choice that is the viewer's.
/** @import { Controller } from "./core/controller.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../lib/numbers.js";
import { html } from "../lib/widgets/html.js";
import { commandsOf } from "./core/commands.js";

/** The row stays while the viewer has a role, so that the picture keeps its size. */
export function Choices(/** @type {{controller: Controller}} */ { controller }) {
  const { frame, run } = controller.state;
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // The focus waits on the row between turns, and the next turn takes it up.
  useLayoutEffect(() => {
    if (row.current?.matches(":focus-visible")) {
      /** @type {HTMLElement | null} */ (row.current.querySelector("input, button"))?.focus();
    }
  }, [frame]);
  if (!run.me.length || controller.source.fixed) return null;
  const { choose } = commandsOf(controller);
  const { options = [], range, taken } = frame.choice ?? {};

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    choose(String(new FormData(event.currentTarget).get("number")));
  }

  return html`<div class="choices" role="group" aria-label="Your choice" ref=${row}>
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
