// The keyboard: what each key does, and the sheet that says so.
/** @import { Controller } from "./core/controller.js" */
/** @import { Playable } from "./core/playback.js" */

import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/widgets/html.js";
import { commandsOf, playbackOf } from "./core/commands.js";
import { panelsOf, togglePanel } from "./panels/panels.js";

/** @typedef {{keys: string[], text: string, act: (key: string) => unknown}} Binding */

const DIGITS = [..."123456789"];
/** @type {Record<string, string>} */
const NAMES = { " ": "Space", ArrowRight: "→", ArrowLeft: "←" };

/**
 * The keys that a comparison has too.
 * @param {Playable} controller
 * @returns {Binding[]}
 */
export function stepBindings(controller) {
  const commands = playbackOf(controller);

  /** @param {string} key */
  function changeStride(key) {
    const { run, stride } = controller.state;
    const { strides } = run.exhibit;
    const next = strides[strides.findIndex(({ id }) => id === stride) + (key === "]" ? 1 : -1)];
    if (next) commands.setStride(next.id);
  }

  return [
    { keys: [" "], text: "Play or pause", act: commands.playOrPause },
    { keys: ["ArrowRight", "PageDown"], text: "Forward", act: commands.forward },
    { keys: ["ArrowLeft", "PageUp"], text: "Back", act: commands.back },
    { keys: ["Home"], text: "Start", act: commands.start },
    ...(controller.state.conceal ? [] : [{ keys: ["End"], text: "End", act: commands.end }]),
    {
      keys: ["-", "+"],
      text: "Slower, faster",
      act: (key) => commands.changeSpeed(key === "+" ? 1 : -1),
    },
    { keys: ["[", "]"], text: "Finer, coarser stride", act: changeStride },
  ];
}

/**
 * @param {Controller} controller
 * @returns {Binding[]}
 */
export function bindingsOf(controller) {
  const commands = commandsOf(controller);

  /** @param {string} key */
  function number(key) {
    const { frame, run } = controller.state;
    const [option, panel] = [frame.choice?.options, panelsOf(controller.state)];
    const index = DIGITS.indexOf(key);
    if (option?.[index]) commands.choose(option[index].id);
    else if (!run.me.length && panel[index]) togglePanel(controller, panel[index]);
  }

  /** @type {Binding[]} */
  const leaps = [
    { keys: ["o"], text: "Step over a call", act: commands.over },
    { keys: ["u"], text: "Step out of a call", act: commands.out },
    { keys: ["t"], text: "Trust this call", act: commands.trust },
    { keys: ["x"], text: "First failure", act: commands.firstFailure },
  ];
  const random = { keys: ["r"], text: "Random inputs", act: commands.shuffle };
  const undo = { keys: ["z"], text: "Undo your move", act: commands.undo };
  return [
    ...stepBindings(controller),
    ...(controller.state.conceal ? [] : leaps),
    { keys: DIGITS, text: "Your choice, or else a panel", act: number },
    ...(controller.source.fixed ? [] : [random]),
    ...(controller.source.fixed || !controller.state.run.me.length ? [] : [undo]),
  ];
}

/**
 * @param {KeyboardEvent} event
 * @param {Binding[]} bindings
 * @param {(key: string) => boolean} [pressFirst] The scene's, as when the arrows move the hen.
 */
export function press(event, bindings, pressFirst) {
  if (!meantForPlayer(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase().replace("=", "+") : event.key;
  const binding = bindings.find(({ keys }) => keys.includes(key));
  if (pressFirst?.(event.key)) event.preventDefault();
  else if (binding) {
    event.preventDefault();
    binding.act(key);
  }
}

/** A clicker's keys work even in a field, where the teacher may have left the cursor. */
export function meantForPlayer(/** @type {KeyboardEvent} */ event) {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!(target instanceof Element)) return true;
  if (target.closest("dialog, textarea, [contenteditable]")) return false;
  if (key.startsWith("Page")) return true;
  if (target.closest(".menu, select, input:not([type=range])")) return false;
  if (key === " ") return !target.closest("button, summary");
  return key.length > 1 || recall("letters") !== "off";
}

/** @param {{bindings: Binding[]}} props */
export function KeySheet({ bindings }) {
  /** @param {string[]} keys */
  const names = (keys) =>
    keys === DIGITS ? ["1–9"] : keys.map((key) => NAMES[key] ?? (key[1] ? key : key.toUpperCase()));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const allow = ({ currentTarget }) => remember("letters", currentTarget.checked ? null : "off");
  return html`<dl class="key-sheet">
      ${bindings.map(
        ({ keys, text }) => html`<div>
          <dt>${names(keys).map((name) => html`<kbd>${name}</kbd>`)}</dt>
          <dd>${text}</dd>
        </div>`,
      )}
    </dl>
    <label class="row">
      <input type="checkbox" defaultChecked=${recall("letters") !== "off"} onChange=${allow} />
      Use letters, digits and signs as shortcuts
    </label>`;
}
