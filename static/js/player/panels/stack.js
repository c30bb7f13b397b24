// The calls that are under way, newest on top, each with what it promises.
/** @import { PanelProps } from "./panels.js" */
/** @import { StackEntry } from "../../wire.js" */

import { grouped } from "../../lib/numbers.js";
import { html } from "../../lib/widgets/html.js";
import { commandsOf } from "../core/commands.js";

const MOST_SHOWN = 20;

/** @param {PanelProps} props */
export const StackNote = ({ frame: { stack } }) =>
  stack.length > 0 && html`<span class="note">${grouped(stack.length)} deep, newest on top</span>`;

/** @param {unknown} value */
const spelled = (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : String(value));

/** @param {StackEntry} entry */
const signature = ({ name, args }) => `${name}(${Object.values(args).map(spelled).join(", ")})`;

/** @param {PanelProps} props */
export function StackPanel({ run, frame, conceal, controller }) {
  const [top, ...waiting] = frame.stack.toReversed();
  if (!top) {
    const next = frame.kind === "start" ? " Each one will appear here as it is made." : "";
    return html`<p class="aside">No call is under way.${next}</p>`;
  }
  const returning = frame.kind === "return";
  const broken = returning && frame.checks.some((c) => c.role === "contract" && c.holds === false);
  const result = top.result === undefined ? "returns" : `returns ${top.result}`;
  const status = returning ? `${broken ? "✗" : "✓"} ${result}` : `now at line ${top.line}`;

  /** A promise says how the call will end, which a question may be asking. @param {StackEntry} entry */
  const promise = ({ contract }) => !conceal && html`<p>${contract}</p>`;

  /** @param {[string, unknown]} variable */
  const tile = ([name, value]) =>
    html`<div class="tint-${run.listing.tones[name] ?? "ink"}"><dt>${name}</dt><dd>${spelled(value)}</dd></div>`;

  /** @param {StackEntry} entry */
  const caller = (entry) => html`<li key=${entry.step}>
    <code>${signature(entry)}</code>
    <span class="note">
      ${Object.entries(entry.locals).map(([name, value]) => `${name} = ${spelled(value)}, `)}waits at line ${entry.line}
    </span>
    ${promise(entry)}
  </li>`;

  return html`<ol class="stack">
      <li class="top">
        <code>${signature(top)}</code>
        <span class="tag ${returning ? `tint-${broken ? "berry" : "teal"}` : ""}">${status}</span>
        ${promise(top)}
        <dl>${Object.entries({ ...top.args, ...top.locals }).map(tile)}</dl>
      </li>
      ${waiting.slice(0, MOST_SHOWN).map(caller)}
      ${waiting.length > MOST_SHOWN && html`<li><p>and ${grouped(waiting.length - MOST_SHOWN)} older calls</p></li>`}
    </ol>
    <div class="panel-foot">
      <p>Do the whole call in one move</p>
      <button type="button" class="button" aria-disabled=${returning || conceal} onClick=${() => conceal || commandsOf(controller).trust()}>
        Trust this call
      </button>
    </div>`;
}
