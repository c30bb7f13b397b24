// Two runs side by side, with their counters and the clock's transport.
/** @import { ComponentChildren } from "preact" */
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Feature } from "../../player/actions.js" */
/** @import { Action } from "../../player/header.js" */
/** @import { Clock } from "./clock.js" */
import { useLayoutEffect } from "preact/hooks";
import { grouped } from "../../lib/numbers.js";
import { useLoaded, useSize, useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Choices } from "../../player/choices.js";
import { classOf, useControls } from "../../player/controls.js";
import { playbackOf } from "../../player/core/commands.js";
import { stepBindings } from "../../player/keys.js";
import { Narration } from "../../player/narration.js";
import { Notices } from "../../player/notices.js";
import { PANELS, Panel } from "../../player/panels/panels.js";
import { Picture } from "../../player/picture.js";
import { Transport } from "../../player/transport.js";
import { Bars } from "./bars.js";

/** Below this width one run is above the other. */
const NARROW = 700;

const ENDINGS = {
  done: "✓ finished",
  waiting: "waits for a choice",
  stuck: "✗ stuck",
  limit: "✗ cut short",
};

/**
 * @param {object} props
 * @param {Clock} props.clock
 * @param {boolean} [props.page] It is alone on the page, so it takes every key.
 * @param {boolean} [props.passive] It has no controls, since something else drives the clock.
 * @param {Feature<Clock["state"]>[]} [props.features]
 * @param {(actions: Action[], narrow: boolean) => ComponentChildren} [props.top] A header.
 */
export function Comparison({ clock, page = false, passive = false, features = [], top }) {
  const { titles, playing, run } = useStore(clock);
  const [root, size] = useSize();
  const narrow = (size.width || innerWidth) < NARROW;
  const jumps = useJumps(clock);
  const bindings = [
    ...stepBindings(clock),
    ...jumps.map(({ key, label, act }) => ({ keys: [key], text: label, act })),
  ];
  const controls = useControls(clock, { features, bindings, root, page, passive });
  const { actions, presenting, askForStep, floating } = controls;
  useLayoutEffect(() => () => playbackOf(clock).pause(), [clock, passive]);

  const modes = classOf({ narrow, wide: !narrow, presenting, bare: !top });
  return html`<div class="player comparison ${modes}" ref=${root} tabindex="-1">
    ${top?.(actions, narrow)}
    <div class="scene">
      <div class="runs">
        ${clock.sides.map(
          (side, i) =>
            html`<${Side} controller=${side} index=${i} title=${titles[i]} playing=${playing} fielded=${Boolean(top)} passive=${passive} />`,
        )}
      </div>
      <div class="tally">
        <${Bars} sides=${clock.sides.map(({ state }) => state)} titles=${titles} counters=${run.exhibit.counters} />
        ${
          !passive &&
          jumps.length > 0 &&
          html`<div class="jumps">
            ${jumps.map(({ label, act }) => html`<button type="button" class="button" onClick=${act}>${label}</button>`)}
          </div>`
        }
      </div>
    </div>
    ${!passive && html`<${Transport} controller=${clock} askForStep=${askForStep} />`}
    ${floating}
  </div>`;
}

/** The moments worth going to. Runs that differ from the start do not part. @param {Clock} clock */
function useJumps(clock) {
  const [a, b] = clock.sides.map(({ state }) => state);
  const commands = playbackOf(clock);
  const find = async () => clock.source.divergence?.(a.run.link, b.run.link);
  const { value: step } = useLoaded(find, clock.state.run.link);
  const jumps = [];
  if (step && step !== "0") {
    const act = () => commands.paused(() => clock.meet(step));
    jumps.push({ label: `Where they part: step ${grouped(step)}`, key: "p", act });
  }
  if ([a, b].some(({ extent }) => extent.marks.some(({ failure }) => failure))) {
    jumps.push({ label: "First failure", key: "x", act: commands.firstFailure });
  }
  return clock.state.conceal ? [] : jumps;
}

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {number} props.index
 * @param {string} props.title
 * @param {boolean} props.playing
 * @param {boolean} props.fielded A refusal is shown beside a field.
 * @param {boolean} props.passive
 */
function Side({ controller, index, title, playing, fielded, passive }) {
  const { frame, run, panels } = controller.state;
  const panel = panels.findLast((id) => id in PANELS);
  const failed = frame.counters.failures !== "0";
  const ending = frame.end && ENDINGS[frame.end.reason];
  const status = failed && frame.end?.reason === "done" ? "✗ finished, with failures" : ending;
  const tone = failed || status?.startsWith("✗") ? "berry" : status ? "teal" : "";
  return html`<section class="run run-${index}" aria-label=${title}>
    <header>
      <h2 title=${title}>${title}</h2>
      <p class=${tone ? `tone-${tone}` : "aside"}>${status ?? (failed && "✗ a check has failed")}</p>
    </header>
    <div class="stage">
      <${Picture} controller=${controller} passive=${passive || !run.me.length} />
      ${panel && html`<${Panel} key=${panel} id=${panel} controller=${controller} />`}
      <${Notices} controller=${controller} besideField=${fielded} />
    </div>
    <${Narration} frame=${frame} playing=${playing} />
    ${!passive && html`<${Choices} controller=${controller} />`}
  </section>`;
}
