// The whole player, laid out for the room that it is given.
/** @import { ComponentChildren } from "preact" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Controller } from "./core/controller.js" */
/** @import { Feature } from "./actions.js" */
/** @import { Entry } from "./header.js" */
/** @import { Binding } from "./keys.js" */
import { useMemo, useRef, useState } from "preact/hooks";
import { useSize, useStore } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";
import { Choices } from "./choices.js";
import { classOf, useControls } from "./controls.js";
import { commandsOf } from "./core/commands.js";
import { Header } from "./header.js";
import { Inputs } from "./inputs.js";
import { bindingsOf } from "./keys.js";
import { Narration } from "./narration.js";
import { Notices } from "./notices.js";
import { PANELS, Panel, PanelMenu, PanelTabs } from "./panels/panels.js";
import { Picture } from "./picture.js";
import { Tip } from "./tip.js";
import { Transport } from "./transport.js";

/** Below this width there is one column, and one panel at a time. */
const NARROW = 760;

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {boolean} [props.page] It is the page's only player, so it takes every key.
 * @param {boolean} [props.bare] No header and no inputs, as in a lesson.
 * @param {Entry[]} [props.exhibits] Those that the title's menu offers.
 * @param {Feature[]} [props.features]
 * @param {Binding[]} [props.bindings] More keys, which win over the player's own.
 * @param {ComponentChildren} [props.banner] Under the sentence.
 * @param {ComponentChildren} [props.side] Above the panels.
 */
export function Player(props) {
  const { controller, page = false, bare = false, exhibits = [], features = [] } = props;
  const state = useStore(controller);
  const [root, size] = useSize();
  const narrow = (size.width || innerWidth) < NARROW;
  const stage = useRef(/** @type {Stage | null} */ (null));
  const bindings = [...(props.bindings ?? []), ...bindingsOf(controller)];
  /** @param {string} key */
  function pressFirst(key) {
    if (/^(Arrow|\d)/.test(key)) commandsOf(controller).hurry();
    return stage.current?.press(key) ?? false;
  }
  const controls = useControls(controller, { features, bindings, root, page, pressFirst });
  const { actions, presenting, replaced, at, askForStep, floating } = controls;

  const editable = !bare && !controller.source.fixed;
  const atField = editable && (state.refusal?.input ?? "") in state.run.inputs;
  const [unfolded, setUnfolded] = useState(false);
  const folded = narrow && !unfolded && !atField;
  const open = state.panels.filter((id) => id in PANELS && !replaced.includes(id));
  const broad = narrow ? [] : open.filter((id) => PANELS[id].broad);
  // A phone has room for one. Unless a link asks for them, the program comes before these two.
  const minor = "panels" in state.display || !open.includes("listing") ? [] : ["io", "stack"];
  const only = open.filter((id) => !minor.includes(id)).slice(-1);
  const beside = narrow ? only : open.filter((id) => !broad.includes(id));
  /** @param {string} id */
  const panel = (id) => html`<${Panel} key=${id} id=${id} controller=${controller} />`;
  const modes = classOf({ narrow, wide: !narrow, presenting, bare });

  // No step changes the header or the inputs, so they are drawn anew only when not playing.
  const top = useMemo(
    () => html`
    ${
      !bare &&
      html`<${Header} controller=${controller} exhibits=${exhibits} actions=${actions} narrow=${narrow}>
        ${!narrow && !editable && html`<${PanelMenu} controller=${controller} />`}
      <//>`
    }
    ${
      editable &&
      html`<div class="toolbar">
        <${Inputs} controller=${controller} folded=${folded}>
          ${narrow && html`<button type="button" class="button" aria-expanded=${!folded} onClick=${() => setUnfolded(folded)}>Inputs</button>`}
        <//>
        ${!narrow && html`<${PanelMenu} controller=${controller} />`}
      </div>`
    }`,
    [state.playing || {}, state.run, state.display, state.refusal, narrow, folded, presenting],
  );

  return html`<div class="player ${modes}" ref=${root} tabindex="-1">
    ${top}
    <div class="scene">
      <div class="stage">
        <${Picture} controller=${controller} stageRef=${stage} />
        ${broad.map(panel)}
        <${Notices} controller=${controller} besideField=${atField} />
      </div>
      <${Narration} frame=${state.frame} playing=${state.playing} />
      <${Choices} controller=${controller} />
      ${props.banner}${at("banner")}${narrow && at("near")}
    </div>
    <${Transport} controller=${controller} askForStep=${askForStep}>
      ${page && editable && !presenting && html`<${Tip} state=${state} />`}
    <//>
    <div class="side">
      ${props.side}${!narrow && at("near")}${at("side")}
      ${narrow && html`<${PanelTabs} controller=${controller} shown=${beside[0]} />`}
      ${beside.map(panel)}
    </div>
    ${floating}
  </div>`;
}
