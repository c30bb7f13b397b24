// What a room's page shows until it has joined, or if it cannot.
/** @import { ComponentChildren } from "preact" */
/** @import { Membership } from "./membership.js" */
/** @import { LedRoom } from "./wire.js" */
import { render } from "preact";
import { keepKey, keyIn } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { spoken } from "./links.js";

/**
 * @param {Membership} membership
 * @param {(room: LedRoom) => ComponentChildren} open Called once, with the room as first seen.
 */
export function showWhenJoined(membership, open) {
  /** @type {ComponentChildren} */
  let view = null;
  membership.subscribe(() => {
    if (membership.state.room) view ??= open(membership.state.room);
  });
  const Page = () =>
    (!useStore(membership).refusal && view) || html`<${Joining} membership=${membership} />`;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren();
  render(html`<${Page} />`, main);
}

/** @param {{membership: Membership}} props */
function Joining({ membership }) {
  const { refusal, trouble } = membership.state;
  const { code, key } = membership.joining;

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function tryKey(event) {
    event.preventDefault();
    keepKey("rooms", code, { key: keyIn(String(new FormData(event.currentTarget).get("key"))) });
    location.reload();
  }

  const keyless = html`<p role="alert">
      ${key ? "That is not the key of this class, or no longer is." : "This view is for the teacher."} Open it in the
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
