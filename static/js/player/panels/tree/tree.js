// The call tree around the stack. Each call is a button that goes to the step that makes it.
/** @import { Spot, Item } from "./outline.js" */
/** @import { Branch, Count, Frame, Run } from "../../../wire.js" */

import { counted } from "../../../lib/numbers.js";
import { useSize } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { textWidth } from "../../../stage/pen.js";
import { outline } from "./outline.js";

const WORDS = {
  done: "done",
  waiting: "on the stack",
  "to-come": "to come",
  pruned: "pruned",
  failed: "a check failed",
  now: "running now",
  more: "not shown",
};
const MARKS = /** @type {Record<string, string>} */ ({ done: "✓", pruned: "✗", failed: "!" });

/** The type of `.call` and `.tree-trust` in tree.css. */
const LABEL_TYPE = { size: 14, weight: 600 };
const TRUST_TYPE = { size: 13, weight: 600 };

/** @param {{run: Run, frame: Frame, tree: Branch[] | null, seek: (step: Count) => void}} props */
export function CallTree({ run, frame, tree, seek }) {
  const [field, size] = useSize();

  /** @param {Item} item */
  const resultOf = ({ status, branch }) =>
    status === "done" || (status === "now" && frame.kind === "return") ? branch.result : null;

  /** A result says that a call is done, and a tick beside "False" would mislead. @param {Item} item */
  const markOf = (item) => (resultOf(item) ? "" : MARKS[item.status]);

  /** What a finished call did, by the first counter that it raised. @param {Item} item */
  function trustOf({ status, folded, branch }) {
    const counter = run.exhibit.counters.find(({ id }) => Number(branch.counts[id]) > 0);
    if (status !== "done" || !folded || !counter) return "";
    return `trusted: ${counted(branch.counts[counter.id], counter.text.toLowerCase())}`;
  }

  /** @param {Item} item */
  function widthOf(item) {
    const words = [markOf(item), item.label, resultOf(item)].filter(Boolean);
    const pill = textWidth(words.join("  "), LABEL_TYPE) + (item.status === "now" ? 32 : 22);
    const trust = trustOf(item);
    return Math.max(pill, trust ? textWidth(trust, TRUST_TYPE) + 28 : 0);
  }

  const spots = tree?.length && size.width ? outline(tree, frame, size, widthOf) : [];

  /** @param {Spot} spot */
  function fold(spot) {
    const trust = trustOf(spot);
    const half = trust ? widthOf(spot) / 2 : 12;
    const h = trust ? 38 : 27;
    if (spot.y + h > size.height) return null;
    return html`<g key=${spot.id} class="tree-fold ${spot.status}" style=${at(spot)}>
      <path d="M${-half * (trust ? 0.6 : 0)} 8L${-half} ${h}H${half}L${half * (trust ? 0.6 : 0)} 8Z" />
      <text class="tree-trust" y=${h - 7}>${trust}</text>
    </g>`;
  }

  /** @param {Spot} spot */
  function call(spot) {
    const { id, status, label, branch } = spot;
    const result = resultOf(spot);
    const standing = [WORDS[status], trustOf(spot)].filter(Boolean).join(", ");
    return html`<button
      key=${id}
      type="button"
      class="call ${status} ${branch.pruned && branch.step === frame.step ? "fresh" : ""}"
      style=${at(spot)}
      aria-current=${status === "now" ? "step" : undefined}
      title="${status === "more" ? label : branch.label}, ${standing}"
      onClick=${() => seek(branch.step)}
    >
      ${markOf(spot) && html`<span aria-hidden="true">${markOf(spot)}</span>`}${label}
      ${result && html`<span class="unseen">returned</span><span class="call-result">${result}</span>`}
      <span class="unseen">${standing}</span>
    </button>`;
  }

  /** @type {Item["status"][]} */
  const keys = ["done", "waiting", "to-come"];
  if (tree?.some(({ pruned }) => pruned)) keys.push("pruned");
  else if (spots.some(({ status }) => status === "failed")) keys.push("failed");
  return html`<div class="tree">
    <div class="tree-field" ref=${field} role="group" aria-label="Calls">
      <svg aria-hidden="true">${spots.map(edge)}${spots.filter(({ folded }) => folded).map(fold)}</svg>
      ${spots.map(call)}
      ${tree?.length === 0 && html`<p class="tree-empty">This run makes no calls.</p>`}
    </div>
    <ul class="tree-key" aria-label="Key">
      ${keys.map(
        (status) =>
          html`<li><i class="call ${status}" aria-hidden="true">${MARKS[status]}</i>${WORDS[status]}</li>`,
      )}
    </ul>
  </div>`;
}

/** @param {Spot} spot */
const at = ({ x, y }) => ({ translate: `${x}px ${y}px` });

/** @param {Spot} spot */
const edge = ({ id, status, parent, x, y }) =>
  parent &&
  html`<path key=${`to ${id}`} class="tree-edge ${status}" d="M${parent.x} ${parent.y + 11}L${x} ${y - 12}" />`;
