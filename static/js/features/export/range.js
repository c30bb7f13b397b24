// The two fields that choose a range of steps, and the form that makes a file of it.
/** @import { ComponentChildren } from "preact" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../lib/api.js";
import { grouped, readInteger } from "../../lib/numbers.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { html } from "../../lib/widgets/html.js";

/** @typedef {{from: string, to: string}} Range */
/** @typedef {{signal: AbortSignal, report: (done: number) => void}} Making */

/**
 * @param {object} props
 * @param {Range | null} props.initial Null if there is no range to choose.
 * @param {string | null} [props.last] The run's last step, if it is known.
 * @param {string} props.label The button's.
 * @param {(range: Range, making: Making) => Promise<unknown>} props.make
 * @param {ComponentChildren} props.children More fields.
 */
export function RangeForm({ initial, last, label, make, children }) {
  const [typed, setTyped] = useState(initial ?? { from: "0", to: "end" });
  const [done, report] = useState(/** @type {number | undefined} */ (undefined));
  const work = useRef(new AbortController());
  useEffect(() => () => work.current.abort(), []);
  const { busy, error, start } = useAttempt(async () => {
    work.current = new AbortController();
    const { signal } = work.current;
    report(undefined);
    const range = readRange(typed);
    if (last) checkWithin(range, last);
    await make(range, { signal, report }).catch((error) => {
      if (!signal.aborted) throw error;
    });
  });

  /** @param {keyof Range} name @param {string} text */
  const field = (name, text) => html`<label>
    ${text}
    <input class="field" value=${typed[name]} aria-invalid=${error?.input === name} autocomplete="off"
      onInput=${(/** @type {any} */ event) => setTyped({ ...typed, [name]: event.currentTarget.value })} />
  </label>`;

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    start();
  }

  return html`<form class="export-form" onSubmit=${submit}>
    ${initial && html`<div class="export-fields">${field("from", "From step")}${field("to", "To step")}${children}</div>`}
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    <div class="row">
      <button class="button primary" aria-disabled=${busy}>${label}</button>
      ${
        busy &&
        html`<progress aria-label="Making the file" ...${done === undefined ? {} : { value: done }} />
          <button type="button" class="button" onClick=${() => work.current.abort()}>Cancel</button>`
      }
    </div>
  </form>`;
}

/**
 * Refuses a range that goes past the run's end, since the file would be of some other range.
 * @param {Range} range
 * @param {string} last
 */
export function checkWithin(range, last) {
  for (const input of /** @type {const} */ (["from", "to"])) {
    if (range[input] !== "end" && BigInt(range[input]) > BigInt(last)) {
      const message = `This run ends at step ${grouped(last)}, so it has no step ${grouped(range[input])}.`;
      throw new Refused({ input, message });
    }
  }
}

/** @param {Range} typed */
function readRange(typed) {
  /** @param {keyof Range} input @param {string} blank */
  function read(input, blank) {
    const text = typed[input].normalize("NFKC").trim().toLowerCase() || blank;
    if (text === blank) return text;
    const step = readInteger(typed[input]);
    if (step !== null && step >= 0n) return String(step);
    const allowed = input === "to" ? "a whole number from 0, or end" : "a whole number from 0";
    throw new Refused({ input, message: `A step is ${allowed}, not “${typed[input]}”.` });
  }
  const [from, to] = [read("from", "0"), read("to", "end")];
  if (to !== "end" && BigInt(to) < BigInt(from)) {
    throw new Refused({ input: "to", message: "The range ends before it starts." });
  }
  return { from, to };
}
