// The row of controls that choose the run: inputs, presets, roles and flaws.
/** @import { Controller } from "./core/controller.js" */
import { parametersOf } from "../lib/links.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { Menu } from "../lib/widgets/menu.js";
import { commandsOf } from "./core/commands.js";
import { Field } from "./field.js";
import { BreakIt } from "./flaws.js";

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {boolean} [props.folded] Only the role and the flaw are offered.
 * @param {import("preact").ComponentChildren} [props.children] They come first.
 */
export function Inputs({ controller, folded = false, children }) {
  const { run, refusal } = controller.state;
  const { presets, roles } = run.exhibit;
  const inputs = run.exhibit.inputs.filter(({ type }) => type !== "hidden");
  const { change, restart, visit, shuffle } = commandsOf(controller);
  const typed = { ...run.inputs, ...parametersOf(refusal?.link ?? "") };
  const role = roles.find(({ id }) => String(id.split(",").sort()) === String(run.me.toSorted()));

  const roleItems = [{ id: "", text: "Just watch" }, ...roles].map(({ id, text }) => ({
    text,
    on: id === (role?.id ?? ""),
    // A viewer who takes a role wants to choose, so go to the first choice.
    act: () => change({ me: id || null, step: id ? "end" : null }),
  }));
  const presetItems = presets.map(({ title, link }) => ({ text: title, act: () => visit(link) }));

  return html`<div class="inputs" role="group" aria-label="Inputs">
    ${children}
    ${
      !folded &&
      html`<div class="input-fields">
    ${inputs.map(
      (input) => html`<${Field}
        key="${run.exhibit.name} ${input.name}"
        input=${input}
        edits=${controller.edits}
        value=${typed[input.name]}
        problem=${refusal?.input === input.name && refusal.message}
        enter=${(/** @type {string} */ text) => restart({ [input.name]: text, ...(input.type === "stdin" && { eof: null }) })}
      />`,
    )}
    ${presets.length > 0 && html`<${Menu} items=${presetItems}>Presets<//>`}
    ${
      inputs.some(({ type }) => type !== "stdin") &&
      html`<button type="button" class="button" aria-label="Random" title="Random" onClick=${shuffle}>
        <${Icon} name="dice" />
      </button>`
    }
    </div>`
    }
    ${
      roles.length > 0 &&
      html`<${Menu} class=${role ? "on" : ""} items=${roleItems}>
        <${Icon} name="hand" /><span>${role?.text ?? "Take part"}</span>
      <//>`
    }
    <${BreakIt} controller=${controller} />
  </div>`;
}
