// Starting a class, from a player or on a lesson.
/** @import { FeatureProps } from "../../player/actions.js" */
/** @import { ToolProps } from "../lessons/tools.js" */
import { useRef, useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { keepKey, keysOf } from "../../lib/keys.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { leaderLink, spoken } from "./links.js";
import { START_WITH_LAN } from "./reach.js";

/** The server's ROOMS_LISTED. */
const MOST_LISTED = 500;

/** @param {FeatureProps} props */
export function StartClass({ controller }) {
  const { link, run } = controller.state;
  return html`<p>
      Students join from their phones with a short code. They follow your steps, and vote on what
      comes next.
    </p>
    <${Starting} opening=${{ link }} title=${run.exhibit.title} />`;
}

/** @param {{opening: {link: string} | {lesson: string}, title: string}} props */
export function Starting({ opening, title }) {
  const { value: shared } = useLoaded(() => ask("/api/share", { json: { link: "/join" } }), 0);
  const [guarded, setGuarded] = useState(false);
  /** The next page takes a while to load, and a press meanwhile must not make another class. */
  const made = useRef(/** @type {{code: string, key: string} | null} */ (null));

  const { start, error: refusal } = useAttempt(
    async (/** @type {unknown} */ password, /** @type {unknown} */ view) => {
      made.current ??= await ask("/api/rooms", { json: { ...opening, password } }).catch(
        (error) => {
          if (error.input === "password") setGuarded(true);
          throw error;
        },
      );
      const { code, key } = /** @type {{code: string, key: string}} */ (made.current);
      keepKey("rooms", code, { key, title });
      location.assign(leaderLink(code, view === "teach" ? "teach" : "screen", key));
    },
  );

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    start(
      new FormData(event.currentTarget).get("password"),
      event.submitter?.getAttribute("value"),
    );
  }

  return html`${shared?.reach === "local" && html`<p class="caution">${START_WITH_LAN}</p>`}
    ${refusal && html`<p class="problem" role="alert">${refusal.message}</p>`}
    <form class="row" onSubmit=${submit}>
      ${
        guarded &&
        html`<label class="row">Password <input class="field" type="password" name="password" required /></label>`
      }
      <div class="row">
        <button class="button primary" name="view" value="screen">Start on the projector</button>
        <button class="button" name="view" value="teach">Start in the teacher's view</button>
      </div>
    </form>
    <${EarlierClasses} />`;
}

/**
 * Those that the server still has. The keys of the others are kept, since a backup or another data
 * folder may bring them back.
 */
function EarlierClasses() {
  const { value: earlier = [] } = useLoaded(async () => {
    const kept = Object.entries(keysOf("rooms")).reverse().slice(0, MOST_LISTED);
    const keys = Object.fromEntries(kept.map(([code, { key }]) => [code, key]));
    const { codes } = kept.length
      ? await ask("/api/rooms/kept", { json: { keys } })
      : { codes: [] };
    return kept.filter(([code]) => codes.includes(code));
  }, 0);
  if (!earlier.length) return null;
  return html`<details>
    <summary>Your earlier classes</summary>
    ${earlier.map(
      ([code, { key, title, since, day }]) =>
        html`<p><a href=${leaderLink(code, "teach", key)}>${spoken(code)}</a> ${title} <span class="aside">${day ?? (since && new Date(since).toLocaleDateString())}</span></p>`,
    )}
  </details>`;
}

/** @param {ToolProps} props */
export const StartLecture = ({ id, title }) => html`<p>
    Each heading is a slide. PageDown, or a clicker, takes you through the slides, their steps and
    their votes. Your notes appear only in the teacher’s view.
  </p>
  <${Starting} opening=${{ lesson: id }} title=${title} />`;
