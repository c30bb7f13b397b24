// What a room's page shows until it has a seat, and how it opens once it has.
/** @import { ComponentChildren } from "preact" */
/** @import { Seat } from "./seat.js" */
/** @import { LedRoom } from "./types.js" */
import { render } from "preact";
import { html } from "../html.js";
import { ROOT } from "../site/links.js";
import { useStore } from "../widgets/hooks.js";
import { keepRoom, keyIn, spoken } from "./keys.js";

/**
 * @param {Seat} seat
 * @param {(room: LedRoom) => ComponentChildren} open Called once, with the room as first seen.
 */
export function enter(seat, open) {
  /** @type {ComponentChildren} */
  let view = null;
  seat.subscribe(() => {
    if (seat.state.room) view ??= open(seat.state.room);
  });
  const Page = () => (!useStore(seat).refusal && view) || html`<${Door} seat=${seat} />`;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren();
  render(html`<${Page} />`, main);
}

/** @param {{seat: Seat}} props */
function Door({ seat }) {
  const { refusal, trouble } = seat.state;
  const { code, key } = seat.joining;

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function tryKey(event) {
    event.preventDefault();
    keepRoom(code, { key: keyIn(String(new FormData(event.currentTarget).get("key"))) });
    location.reload();
  }

  const keyless = html`<p role="alert">
      ${key ? "That is not the key of this class." : "This view is for the teacher."} Open it in the
      browser that started the class, or paste the teacher's link here.
    </p>
    <form class="row" onSubmit=${tryKey}>
      <input class="field" type="password" name="key" aria-label="The teacher's link" required autocomplete="off" />
      <button class="button primary">Open</button>
    </form>
    <a href="${ROOT}/r/${code}">Join as a student</a>`;
  const closed = html`<p role="alert">${refusal?.message}</p>
    <a class="button primary" href="${ROOT}/">See all the exhibits</a>`;
  return html`<div class="sheet">
    <a class="brand" href="${ROOT}/"><span>Truthify</span></a>
    <h1>Class ${spoken(code)}</h1>
    ${refusal ? (refusal.input === "key" ? keyless : closed) : html`<p role="status">${trouble ?? "Joining…"}</p>`}
  </div>`;
}
