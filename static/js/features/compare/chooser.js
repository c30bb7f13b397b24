// The controls that choose what is compared: for both runs at once, and for each.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Entry } from "../../player/header.js" */
/** @import { Preset } from "../../wire.js" */
/** @import { Clock } from "./clock.js" */
import { useId, useState } from "preact/hooks";
import { amend, parametersOf } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Menu } from "../../lib/widgets/menu.js";
import { playbackOf } from "../../player/core/commands.js";
import { Field } from "../../player/field.js";
import { Inputs } from "../../player/inputs.js";
import { PANELS, panelsOf } from "../../player/panels/panels.js";
import { pairLink } from "./state.js";

const SIDES = ["Left", "Right"];

/**
 * @param {object} props
 * @param {Clock} props.clock
 * @param {Entry[]} props.exhibits
 * @param {{title: string, comparisons: Preset[]}[]} props.ready By exhibit.
 */
export function Chooser({ clock, exhibits, ready }) {
  const [a, b] = clock.sides.map(({ state }) => state);
  const [unfolded, setUnfolded] = useState(a.run.link === b.run.link);
  const { pause } = playbackOf(clock);
  const apart = unfolded || Boolean(a.refusal || b.refusal);

  /** @param {string} link */
  function open(link) {
    pause();
    return clock.open(link);
  }

  /** Both runs start again. @param {(link: string, index: number) => string} change */
  function restart(change) {
    const [left, right] = clock.sides.map(({ state }, i) =>
      change(amend(state.run.link, state.display), i),
    );
    return open(pairLink(left, right));
  }

  const common = a.run.exhibit.inputs.filter(
    ({ name }) =>
      a.run.exhibit.name === b.run.exhibit.name && a.run.inputs[name] === b.run.inputs[name],
  );
  const readyItems = ready.flatMap(({ title, comparisons }) => [
    ...(comparisons.length ? [{ text: title }] : []),
    ...comparisons.map(({ title, link }) => ({
      text: title,
      act: () => clock.edits.add(() => open(link)),
    })),
  ]);
  const panelItems = panelsOf(a)
    .filter((id) => panelsOf(b).includes(id))
    .map((id) => {
      const on = a.panels.includes(id) && b.panels.includes(id);
      return { text: PANELS[id].title, on, act: () => clock.display({ panels: on ? "" : id }) };
    });

  return html`<div class="toolbar">
    <div class="inputs" role="group" aria-label="Both runs">
      <${Menu} items=${readyItems}><${Icon} name="compare" />Ready pairs<//>
      <button type="button" class="button" aria-expanded=${apart} onClick=${() => setUnfolded(!apart)}>
        <${Icon} name="edit" />Change each run
      </button>
      ${
        !apart &&
        common.map(
          (input) => html`<${Field}
            key="${a.run.exhibit.name} ${input.name}"
            input=${input}
            edits=${clock.edits}
            value=${a.run.inputs[input.name]}
            enter=${(/** @type {string} */ text) => restart((link) => amend(link, { [input.name]: text, choices: null }))}
          />`,
        )
      }
    </div>
    <${Menu} class="panel-menu" items=${panelItems}><${Icon} name="panels" />Panel<//>
    ${
      apart &&
      html`<div class="each-run">
        ${clock.sides.map(
          (side, index) => html`<${RunChooser}
            controller=${side}
            index=${index}
            exhibits=${exhibits}
            enter=${(/** @type {string} */ link) => {
              setUnfolded(true);
              return restart((old, i) => (i === index ? link : old));
            }}
          />`,
        )}
      </div>`
    }
  </div>`;
}

/** @param {{controller: Controller, index: number, exhibits: Entry[], enter: (link: string) => Promise<boolean>}} props */
function RunChooser({ controller, index, exhibits, enter }) {
  const { run, refusal } = controller.state;
  const { edits } = controller;
  const id = `link-${useId()}`;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const refused =
    refusal && amend(refusal.link, { panels: parametersOf(refusal.link).panels || null });
  const atInput = (refusal?.input ?? "") in run.inputs && refusal?.link.includes(run.exhibit.name);
  const items = exhibits.map(({ name, title }) => ({
    text: title,
    on: name === run.exhibit.name,
    act: () => edits.add(() => enter(`/${name}`)),
  }));

  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget: { value } }) {
    setDraft(value);
    edits.note(id, async () => {
      setDraft(null);
      return !value.trim() || enter(value.trim().split("#")[0]);
    });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    edits.apply();
  }

  return html`<div class="run-chooser run-${index}" role="group" aria-label="${SIDES[index]} run">
    <form onSubmit=${submit}>
      <${Menu} items=${items}><span>${run.exhibit.title}</span><//>
      <input
        class="field"
        aria-label="${SIDES[index]} link"
        aria-invalid=${Boolean(refusal)}
        aria-describedby=${refusal && !atInput ? id : undefined}
        value=${draft ?? refused ?? run.link}
        onInput=${type}
        autocomplete="off"
        autocapitalize="off"
        spellcheck=${false}
      />
      <button class="button">Open</button>
    </form>
    ${refusal && !atInput && html`<p class="problem" id=${id} role="alert">${refusal.message}</p>`}
    ${(!refusal || atInput) && html`<${Inputs} controller=${controller} />`}
  </div>`;
}
