// The bar of buttons that move through a run.
/** @import { IconName } from "../lib/widgets/icon.js" */
/** @import { Playable, PlayState } from "./core/playback.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { brief, grouped } from "../lib/numbers.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { Segments } from "../lib/widgets/segments.js";
import { commandsOf, playbackOf } from "./core/commands.js";
import { Controller } from "./core/controller.js";
import { SPEEDS } from "./core/playback.js";
import { Scrubber } from "./scrubber.js";
import { MEANINGS } from "./tip.js";

/** @param {PlayState} state */
const cannotLeap = ({ atEnd, conceal }) => atEnd || conceal;

/** @param {{controller: Playable, askForStep: () => void, children?: import("preact").ComponentChildren}} props */
export function Transport({ controller, askForStep, children }) {
  const { frame, run, extent, playing, speed, stride, conceal } = controller.state;
  const commands = playbackOf(controller);
  const calls =
    controller instanceof Controller &&
    run.exhibit.panels.includes("stack") &&
    commandsOf(controller);

  // A screen reader speaks every value of a slider that has the focus, so Pause takes it.
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const pause = bar.current?.querySelector(".key-pause");
    if (pause instanceof HTMLElement && bar.current?.querySelector("input:focus")) pause.focus();
  }, [playing]);

  /**
   * A disabled button would drop the keyboard's focus, so one that cannot act only says so.
   * @param {IconName} icon
   * @param {string} text
   * @param {() => unknown} act
   * @param {(state: PlayState) => boolean} idle Asked again of the run that was just typed.
   */
  function key(icon, text, act, idle) {
    const press = () => controller.edits.after(() => idle(controller.state) || act());
    return html`<button type="button" class="key key-${icon}" title=${MEANINGS[icon]} aria-disabled=${idle(controller.state)} onClick=${press}>
      <${Icon} name=${icon} /><span>${text}</span>
    </button>`;
  }

  /** @param {{currentTarget: HTMLSelectElement}} event */
  const setSpeed = ({ currentTarget }) => controller.set({ speed: Number(currentTarget.value) });

  return html`<div class="transport" role="group" aria-label="Steps" ref=${bar}>
    <div class="keys">
      ${key("start", "Start", commands.start, (now) => now.atStart)}
      ${key("back", "Back", commands.back, (now) => now.atStart)}
      ${key(playing ? "pause" : "play", playing ? "Pause" : "Play", commands.playOrPause, () => false)}
      ${key("forward", "Forward", commands.forward, (now) => now.atEnd)}
      ${key("end", "End", commands.end, cannotLeap)}
      ${calls && key("over", "Over", calls.over, cannotLeap)}
      ${calls && key("out", "Out", calls.out, (now) => cannotLeap(now) || !now.frame.stack.length)}
    </div>
    <${Scrubber} controller=${controller} />
    <button type="button" class="button quiet position" title="Step ${grouped(frame.step)}. Go to another" onClick=${askForStep}>
      <span>step <b>${brief(frame.step)}</b> of ${extent.last && !conceal ? brief(extent.last) : "?"}</span>
    </button>
    <div class="pace">
      <${Segments} label="Stride" options=${run.exhibit.strides} value=${stride} pick=${commands.setStride} />
      <select class="field" aria-label="Speed" value=${speed} onChange=${setSpeed}>
        ${SPEEDS.map((n) => html`<option value=${String(n)}>${n < 1 ? "½" : grouped(n)}×</option>`)}
      </select>
    </div>
    ${children}
  </div>`;
}
