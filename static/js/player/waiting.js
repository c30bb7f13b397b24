// Asking for the input that a program is waiting for. What is typed goes into the link.
/** @import { Controller } from "./core/controller.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../lib/widgets/html.js";
import { commandsOf } from "./core/commands.js";

const LONGEST_PROMPT = 60;

/** @param {Controller} controller */
export const isWaitingForInput = ({ state: { frame, run }, source }) =>
  frame.end?.reason === "waiting" && "stdin" in run.inputs && !source.fixed;

/** @param {{controller: Controller}} props */
export function WaitingForInput({ controller }) {
  const { frame, run } = controller.state;
  const { edits } = controller;
  const { change, restart } = commandsOf(controller);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // A player in a lesson must not take the keys from whatever the reader is typing in.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input, textarea, [contenteditable], .editor-code")) {
      field.current?.focus({ preventScroll: true });
    }
  }, [frame.step]);
  const prompt = (frame.state.stdout ?? "").split("\n").at(-1).trim().slice(-LONGEST_PROMPT);
  const earlier = run.inputs.stdin.replace(/([^\n])$/, "$1\n");

  /** The line goes to the program at Enter, or at any other command. */
  function note() {
    const box = /** @type {HTMLInputElement} */ (field.current);
    const stdin = `${earlier}${box.value}\n`;
    edits.note(field, async () => {
      const accepted = await restart({ stdin, step: frame.step });
      if (accepted) box.value = "";
      return accepted;
    });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    note();
    edits.apply();
  }

  return html`<div class="choices" role="group" aria-label="Input for the program">
    <form onSubmit=${submit}>
      <label>
        ${prompt || "Next line"}
        <input class="field" ref=${field} autocomplete="off" autocapitalize="off" spellcheck=${false}
          onInput=${() => (field.current?.value ? note() : edits.forget(field))} />
      </label>
      <button class="button primary">Enter</button>
    </form>
    <button type="button" class="button" onClick=${() => change({ eof: "1", step: frame.step })}>End the input</button>
  </div>`;
}
