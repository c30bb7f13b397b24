// The step's sentence, and the buttons for a choice that it offers.
/** @import { Frame } from "../wire.js" */
/** @import { Controller } from "./controller.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { grouped } from "../scenery/numbers.js";
import { commandsOf } from "./commands.js";

/** Sentences that come closer than this, in ms, cannot all be spoken. */
const BREATH = 1200;

/**
 * A screen reader hears each step that is asked for, and only the last of those that play or rush
 * by. Making the words anew when the quiet ends is what has them read.
 * @param {{frame: Frame, playing?: boolean}} props
 */
export function Narration({ frame, playing }) {
  const quiet = useRush(frame.say, playing) || playing;
  return html`<p class="narration ${frame.say.length > 105 ? "long" : ""}" role="status" aria-live=${quiet ? "off" : "polite"}>
    <span key=${Boolean(quiet)}>
      ${frame.phrases.map(([words, tone]) => (tone ? html`<b class="tone-${tone}">${words}</b>` : words))}
    </span>
  </p>`;
}

/**
 * Whether sentences are coming too fast, as when a key is held or a class's teacher presses Play.
 * @param {string} sentence
 * @param {boolean} [playing]
 */
function useRush(sentence, playing) {
  const pace = useRef({ sentence, changes: 0 }).current;
  const [, redraw] = useState({});
  if (playing) pace.changes = 0;
  else if (sentence !== pace.sentence) pace.changes++;
  pace.sentence = sentence;
  useLayoutEffect(() => {
    const breath = setTimeout(() => {
      if (pace.changes > 1) redraw({});
      pace.changes = 0;
    }, BREATH);
    return () => clearTimeout(breath);
  }, [sentence]);
  return pace.changes > 1;
}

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
