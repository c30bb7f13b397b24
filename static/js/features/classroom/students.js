// Who is in the class, for the teacher, who can remove those who should not be.
/** @import { Leader } from "./leader.js" */
import { useState } from "preact/hooks";
import { send } from "../../lib/connection.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { html } from "../../lib/widgets/html.js";

/** @param {{leader: Leader}} props */
export function Students({ leader }) {
  const [removing, setRemoving] = useState(false);
  const names = leader.room.names.toSorted(new Intl.Collator().compare);
  const unnamed = leader.room.here - names.length;
  return html`${
    names.length > 0 &&
    html`<details open>
      <summary>Who is here</summary>
      <p>${names.join(" · ")}</p>
      ${unnamed > 0 && html`<p class="aside">and ${unnamed} without a name</p>`}
    </details>`
  }
  <div class="row">
    <button type="button" class="chip" onClick=${() => setRemoving(true)}>Remove students…</button>
  </div>
  ${
    removing &&
    html`<${Dialog} title="Remove students" close=${() => setRemoving(false)}>
      <${Removal} names=${[...new Set(names)]} />
    <//>`
  }`;
}

/** @param {{names: string[]}} props */
function Removal({ names }) {
  const [removed, setRemoved] = useState(/** @type {number | null} */ (null));
  const { start, busy, error } = useAttempt(async (/** @type {HTMLFormElement} */ form) => {
    const chosen = new FormData(form);
    const reply = await send("remove", {
      names: chosen.getAll("name"),
      idle: chosen.has("idle"),
    });
    setRemoved(reply.removed);
    form.reset();
  });

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    start(event.currentTarget);
  }

  /** @param {string} name @param {string} value @param {string} label */
  const choice = (name, value, label) =>
    html`<label key="${name} ${value}"><input type="checkbox" name=${name} value=${value} /> <bdi>${label}</bdi></label>`;

  return html`<form class="removal" onSubmit=${submit}>
    <p>Their votes are deleted too. Someone who is removed can join again.</p>
    <div class="removal-choices">
      ${choice("idle", "on", "Everyone who has left without voting")}
      ${choice("name", "", "Everyone without a name")}
      ${names.map((name) => choice("name", name, name))}
    </div>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    <div class="row">
      <button class="button primary" disabled=${busy}>Remove</button>
      <span role="status">${removed !== null && `Removed ${removed || "nobody"}.`}</span>
    </div>
  </form>`;
}
