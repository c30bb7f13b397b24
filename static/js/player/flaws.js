// Break it: the menu of an exhibit's flaws, and a note when the input does not show the flaw.
/** @import { Exposure, Flaw, Run } from "../wire.js" */
/** @import { Controller } from "./core/controller.js" */
import { ask } from "../lib/api.js";
import { parametersOf } from "../lib/links.js";
import { grouped } from "../lib/numbers.js";
import { useLoaded } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { Menu } from "../lib/widgets/menu.js";
import { commandsOf } from "./core/commands.js";

/** @param {{controller: Controller}} props */
export function BreakIt({ controller }) {
  const { run } = controller.state;
  const { flaws } = run.exhibit;
  if (!flaws.length) return null;
  const { change, visit, firstFailure } = commandsOf(controller);
  const flaw = flaws.find(({ name }) => name === run.flaw);

  /** The viewer's inputs stay. One who has given none gets those that show the flaw best. */
  const apply = (/** @type {Flaw} */ { name, link }) =>
    controller.edits.after(() => {
      if (hasUsualInputs(controller.state.run)) return visit(link);
      const { stride } = parametersOf(link);
      return change({ flaw: name, me: null, ...(stride && { stride }) });
    });

  const items = [
    ...flaws.map((one) => ({ text: one.title, on: one === flaw, act: () => apply(one) })),
    ...(flaw
      ? [
          { text: "Go to the first failure", icon: "bolt", act: firstFailure },
          { text: "Mend it", icon: "undo", act: () => change({ flaw: null }) },
        ]
      : []),
  ];
  return html`<${Menu} class="break ${flaw ? "on" : ""}" items=${items}>
      <${Icon} name="bolt" /><span>${flaw ? `Broken: ${flaw.title}` : "Break it"}</span>
    <//>
    ${flaw && !run.me.length && html`<${Unexposed} controller=${controller} flaw=${flaw} />`}`;
}

/** @param {Run} run */
const hasUsualInputs = ({ exhibit, inputs }) =>
  exhibit.inputs.every((input) => inputs[input.name] === input.default);

/** @param {{controller: Controller, flaw: Flaw}} props */
function Unexposed({ controller, flaw }) {
  const { run, conceal } = controller.state;
  /** @type {{value?: Exposure}} */
  const { value } = useLoaded(() => ask(`/api/exposure${run.link}`), run.link);
  if (!value || value.shows || conceal) return null;
  const words =
    value.shows === false
      ? "The flaw does not show on this input."
      : `The flaw does not show in the first ${grouped(value.searched)} steps on this input.`;
  return html`<p class="notice unexposed" aria-live="polite">
    ${words}
    <button type="button" class="button" onClick=${() => commandsOf(controller).visit(flaw.link)}>
      Try one on which it does
    </button>
  </p>`;
}
