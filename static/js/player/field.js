// The control for one of a run's inputs.
/** @import { Input } from "../wire.js" */
/** @import { Edits } from "./core/edits.js" */
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { readInteger } from "../lib/numbers.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";

/**
 * @param {object} props
 * @param {Input} props.input
 * @param {string} props.value
 * @param {string | false} [props.problem]
 * @param {Edits} props.edits What is typed waits here until Enter, or any other command.
 * @param {(text: string) => Promise<boolean>} props.enter
 */
export function Field({ input, value, problem, edits, enter }) {
  const id = `input-${useId()}`;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const text = draft ?? value ?? "";

  // A field that is folded away must not keep its text back.
  useLayoutEffect(() => () => void edits.apply(), []);

  /** @param {string} typed */
  function note(typed) {
    setDraft(typed);
    edits.note(id, async () => {
      const accepted = await enter(typed);
      setDraft((now) => (now === typed ? null : now));
      return accepted;
    });
  }

  /** @param {string} typed */
  function commit(typed) {
    note(typed);
    edits.apply();
  }

  /** @param {KeyboardEvent} event */
  function applyOnEnter(event) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    edits.apply();
  }

  /** @param {number} by */
  function nudge(by) {
    const next = Number(readInteger(text) ?? Number.NaN) + by;
    const allowed = next >= (input.min ?? -Infinity) && next <= (input.max ?? Infinity);
    const name = `${input.label}: one ${by > 0 ? "more" : "fewer"}`;
    return html`<button type="button" aria-label=${name} aria-disabled=${!allowed} onClick=${() => allowed && commit(String(next))}>
      <${Icon} name=${by > 0 ? "plus" : "minus"} />
    </button>`;
  }

  const shared = {
    id,
    class: "field",
    value: text,
    "aria-invalid": Boolean(problem),
    "aria-describedby": problem ? `${id}-problem` : undefined,
  };
  const box = html`<input
    ...${shared}
    title=${input.allowed}
    placeholder=${input.placeholder}
    style=${{ "--length": Math.max(text.length, text ? 0 : 5) }}
    autocomplete="off"
    autocapitalize="off"
    spellcheck=${false}
    onInput=${(/** @type {any} */ event) => note(event.currentTarget.value)}
    onChange=${() => edits.apply()}
  />`;
  const controls = {
    text: () => box,
    stdin: () => html`<textarea
      ...${shared}
      title="What the program reads. Shift+Enter starts another line."
      rows=${Math.min(text.trimEnd().split("\n").length, 3)}
      style=${{ "--length": Math.max(12, ...text.split("\n", 50).map((line) => line.length)) }}
      autocapitalize="off"
      spellcheck=${false}
      onInput=${(/** @type {any} */ event) => note(event.currentTarget.value)}
      onChange=${() => edits.apply()}
      onKeyDown=${applyOnEnter}
    />`,
    integer: () => html`<span class="counter">${nudge(-1)}${box}${nudge(1)}</span>`,
    option:
      () => html`<select ...${shared} onChange=${(/** @type {any} */ event) => commit(event.currentTarget.value)}>
      ${input.options?.map(({ id, text }) => html`<option value=${id}>${text}</option>`)}
    </select>`,
  };
  return html`<div class="input">
    <label for=${id}>${input.label}</label>
    ${controls[/** @type {keyof typeof controls} */ (input.type)]()}
    ${problem && html`<p class="problem" id="${id}-problem" role="alert">${problem}</p>`}
  </div>`;
}
