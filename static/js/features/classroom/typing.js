// The form in which a teacher types a question. What is typed outlasts Escape and a reload.
/** @import { Leader } from "./leader.js" */
import { useState } from "preact/hooks";
import { Refused } from "../../lib/api.js";
import { recall, remember } from "../../lib/storage.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { html } from "../../lib/widgets/html.js";
import { letterOf } from "../questions/card.js";

const MOST = 8;
const EMPTY = { text: "", options: ["", ""], right: "" };

/** @param {{leader: Leader, close: () => void}} props */
export function TypeQuestion({ leader, close }) {
  const [draft, setDraft] = useState(
    () => /** @type {typeof EMPTY} */ ({ ...EMPTY, ...JSON.parse(recall("question") ?? "{}") }),
  );
  const filled = draft.options.findLastIndex((option) => option.trim()) + 1;
  const options = Array.from(
    { length: Math.min(MOST, Math.max(2, filled + 1)) },
    (_, i) => draft.options[i] ?? "",
  );

  /** @param {Partial<typeof EMPTY>} changes */
  function edit(changes) {
    setDraft({ ...draft, ...changes });
    remember("question", JSON.stringify({ ...draft, ...changes }));
  }

  const { start, error } = useAttempt(async () => {
    const right = [...draft.right.toLowerCase().matchAll(/\b[a-z]\b/g)].map(([id]) => id);
    if (draft.right.trim() && !right.length) {
      throw new Refused({ input: "right", message: "Give the right answer's letter." });
    }
    await leader.send("ask", { text: draft.text, options: options.slice(0, filled), right });
    remember("question", null);
    close();
  });

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    start();
  }

  /** @typedef {{currentTarget: HTMLInputElement}} Typed */
  // The class may be watching this being typed, so the answer is masked as a password is.
  return html`<form class="typing" onSubmit=${submit}>
    <label>Question
      <input class="field" value=${draft.text} required onInput=${(/** @type {Typed} */ event) => edit({ text: event.currentTarget.value })} />
    </label>
    ${options.map(
      (option, i) => html`<label>Option ${letterOf(i)}
        <input class="field" value=${option} required=${i < 2}
          onInput=${(/** @type {Typed} */ event) => edit({ options: options.with(i, event.currentTarget.value) })} />
      </label>`,
    )}
    <label>Right letter
      <input class="field masked" value=${draft.right} autocomplete="off" aria-describedby="right-letter"
        onInput=${(/** @type {Typed} */ event) => edit({ right: event.currentTarget.value })} />
    </label>
    <p class="note" id="right-letter">It stays hidden. Give several as “A, C”, or none to ask for opinions.</p>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    <button class="button primary">Ask it</button>
  </form>`;
}
