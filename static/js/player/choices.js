// What a viewer who takes part is offered: how to move, the choices, and Undo.
/** @import { Controller } from "./core/controller.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped, readInteger } from "../lib/numbers.js";
import { useLoaded } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { loadScene } from "../scenes/load.js";
import { commandsOf } from "./core/commands.js";
import { isWaitingForInput, WaitingForInput } from "./waiting.js";

/** The rows stay while the viewer has a role, so that the picture keeps its size. */
export function Choices(/** @type {{controller: Controller}} */ { controller }) {
  const { frame, run } = controller.state;
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // Between turns the row has the focus, and it hands that to the next turn's first control.
  useLayoutEffect(() => {
    if (row.current?.matches(":focus-visible")) {
      /** @type {HTMLElement | null} */ (row.current.querySelector("input, button"))?.focus();
    }
  }, [frame]);
  if (isWaitingForInput(controller)) return html`<${WaitingForInput} controller=${controller} />`;
  if (!run.me.length || controller.source.fixed) return null;
  const { choose } = commandsOf(controller);
  const { options = [], range, taken } = frame.choice ?? {};

  return html`<${Advice} controller=${controller} />
    <div class="choices" role="group" aria-label="Your choice" ref=${row}>
      ${options.map(
        ({ id, text }, i) =>
          html`<button type="button" class="button" aria-pressed=${id === taken} onClick=${() => choose(id)}>
            ${i < 9 && html`<kbd aria-hidden="true">${i + 1}</kbd>`}${text}
          </button>`,
      )}
      ${range && html`<${NumberChoice} key=${frame.step} controller=${controller} range=${range} taken=${taken} />`}
    </div>`;
}

/** Why the last try was not allowed, or else how to move; and Undo. @param {{controller: Controller}} props */
function Advice({ controller }) {
  const { state } = controller;
  const name = state.run.exhibit.scene;
  const { value: scene } = useLoaded(() => loadScene(name), name);
  return html`<div class="advice">
    ${
      state.illegal
        ? html`<p class="illegal" key="illegal" role="alert">${state.illegal}</p>`
        : html`<p key="hint">${state.frame.choice && scene?.hint?.(state)}</p>`
    }
    ${
      !state.conceal &&
      html`<button key="undo" type="button" class="button" aria-disabled=${!state.run.choices.length} onClick=${commandsOf(controller).undo}>
        <${Icon} name="undo" />Undo
      </button>`
    }
  </div>`;
}

/** @param {{controller: Controller, range: (number | string)[], taken?: string | null}} props */
function NumberChoice({ controller, range, taken }) {
  const { edits } = controller;
  const { choose, record } = commandsOf(controller);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => () => edits.forget(field), []);
  const [low, high] = range.map(BigInt);
  const span = `from ${grouped(low)} to ${grouped(high)}`;

  /** In plain digits, since a comma in a link would start the next choice. */
  function read() {
    const typed = field.current?.value ?? "";
    const number = readInteger(typed);
    if (number !== null && low <= number && number <= high) return String(number);
    controller.set({ illegal: `Choose a whole number ${span}, not “${typed.trim()}”.` });
    return null;
  }

  function note() {
    if (!field.current?.value.trim()) return edits.forget(field);
    edits.note(field, async () => {
      const id = read();
      return id !== null && record(id);
    });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    edits.forget(field);
    const id = read();
    if (id !== null) choose(id);
  }

  return html`<form onSubmit=${submit}>
    <label>
      A number ${span}
      <input class="field" name="number" ref=${field} defaultValue=${taken ?? ""} required autocomplete="off" onInput=${note} />
    </label>
    <button class="button primary">Choose</button>
  </form>`;
}
