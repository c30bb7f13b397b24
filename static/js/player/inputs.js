// The row of controls that choose the run: inputs, presets, roles and flaws.
/** @import { Input } from "../wire.js" */
/** @import { Controller } from "./core/controller.js" */
import { useId, useState } from "preact/hooks";
import { parametersOf } from "../lib/links.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { Menu } from "../lib/widgets/menu.js";
import { commandsOf } from "./core/commands.js";

/** @param {{controller: Controller}} props */
export function Inputs({ controller }) {
  const { run, refusal } = controller.state;
  const { inputs, presets, roles, flaws } = run.exhibit;
  const { change, visit, shuffle, firstFailure } = commandsOf(controller);
  const typed = { ...run.inputs, ...parametersOf(refusal?.link ?? "") };
  const role = roles.find(({ id }) => String(id.split(",").sort()) === String(run.me.toSorted()));
  const flaw = flaws.find(({ name }) => name === run.flaw);

  const roleItems = [{ id: "", text: "Just watch" }, ...roles].map(({ id, text }) => ({
    text,
    on: id === (role?.id ?? ""),
    // A viewer who takes a role wants to choose, so go to the first choice.
    act: () => change({ me: id || null, step: id ? "end" : null }),
  }));
  const flawItems = [
    ...flaws.map(({ name, title, link }) => ({
      text: title,
      on: name === run.flaw,
      act: () => visit(link),
    })),
    ...(flaw
      ? [
          { text: "Go to the first failure", icon: "bolt", act: firstFailure },
          { text: "Mend it", icon: "undo", act: () => change({ flaw: null }) },
        ]
      : []),
  ];
  const presetItems = presets.map(({ title, link }) => ({ text: title, act: () => visit(link) }));

  return html`<div class="inputs" role="group" aria-label="Inputs">
    ${inputs.map(
      (input) => html`<${Field}
        key="${run.exhibit.name} ${input.name}"
        input=${input}
        value=${typed[input.name]}
        problem=${refusal?.input === input.name && refusal.message}
        enter=${(/** @type {string} */ text) => change({ [input.name]: text })}
      />`,
    )}
    ${presets.length > 0 && html`<${Menu} items=${presetItems}>Presets<//>`}
    ${
      inputs.length > 0 &&
      html`<button type="button" class="button" aria-label="Random" title="Random" onClick=${shuffle}>
        <${Icon} name="dice" />
      </button>`
    }
    ${
      roles.length > 0 &&
      html`<${Menu} class=${role ? "on" : ""} items=${roleItems}>
        <${Icon} name="hand" /><span>${role?.text ?? "Take part"}</span>
      <//>`
    }
    ${
      flaws.length > 0 &&
      html`<${Menu} class="break ${flaw ? "on" : ""}" items=${flawItems}>
        <${Icon} name="bolt" /><span>${flaw ? `Broken: ${flaw.title}` : "Break it"}</span>
      <//>`
    }
  </div>`;
}

/** @param {{input: Input, value: string, problem: string | false, enter: (text: string) => Promise<boolean>}} props */
export function Field({ input, value, problem, enter }) {
  const id = `input-${useId()}`;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const text = draft ?? value ?? "";

  /** @param {string} entered */
  async function commit(entered) {
    setDraft(entered);
    await enter(entered);
    setDraft((now) => (now === entered ? null : now));
  }

  /** @param {number} by */
  function nudge(by) {
    const next = Number(text) + by;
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
    onChange: (/** @type {any} */ event) => commit(event.currentTarget.value),
  };
  const box = html`<input
    ...${shared}
    title=${input.allowed}
    placeholder=${input.placeholder}
    style=${{ "--length": Math.max(text.length, text ? 0 : 5) }}
    autocomplete="off"
    autocapitalize="off"
    spellcheck=${false}
    onInput=${(/** @type {any} */ event) => setDraft(event.currentTarget.value)}
  />`;
  const controls = {
    text: () => box,
    integer: () => html`<span class="counter">${nudge(-1)}${box}${nudge(1)}</span>`,
    option: () => html`<select ...${shared}>
      ${input.options?.map(({ id, text }) => html`<option value=${id}>${text}</option>`)}
    </select>`,
  };
  return html`<div class="input">
    <label for=${id}>${input.label}</label>
    ${controls[input.type]()}
    ${problem && html`<p class="problem" id="${id}-problem" role="alert">${problem}</p>`}
  </div>`;
}
