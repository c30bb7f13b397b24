// A few words beside the transport, for a viewer's first presses and whenever the stride changes.
/** @import { State } from "./core/state.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/widgets/html.js";

/** @type {Record<string, string>} */
export const MEANINGS = {
  over: "Over does a whole call in one press.",
  out: "Out finishes the call that is under way.",
};

const PRESSES_A_TIP = 3;

/** @param {State} state */
function strideTip({ run, stride }) {
  const word = run.exhibit.strides.find(({ id }) => id === stride)?.text.toLowerCase();
  return stride === "step" || !word
    ? "Each press takes one step: one line of the program."
    : `Each press goes to the next ${word}. That can take several steps: a step is one line.`;
}

/** @param {{state: State}} props */
export function Tip({ state }) {
  const { run, frame, stride, playing } = state;
  const [presses, setPresses] = useState(() => Number(recall("presses")));
  const [restrided, setRestrided] = useState(false);
  const last = useRef({ step: frame.step, stride, pressed: false }).current;
  useLayoutEffect(() => {
    const moved = frame.step !== last.step;
    if (moved || stride !== last.stride) setRestrided(stride !== last.stride);
    Object.assign(last, { step: frame.step, stride });
    if (moved && !playing && presses <= 2 * PRESSES_A_TIP) {
      last.pressed = true;
      setPresses(presses + 1);
      remember("presses", String(presses + 1));
    }
  }, [frame.step, stride]);
  const calls = run.exhibit.panels.includes("stack") && `${MEANINGS.over} ${MEANINGS.out}`;
  const due = [strideTip(state), calls][Math.ceil(presses / PRESSES_A_TIP) - 1];
  const words = restrided
    ? strideTip(state)
    : last.pressed && frame.step !== "0" && !playing && due;
  return words && html`<p class="tip">${words}</p>`;
}
