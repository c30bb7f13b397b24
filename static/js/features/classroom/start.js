// Starting a class, from a player or on a lesson.
/** @import { FeatureProps } from "../../player/actions.js" */
/** @import { ToolProps } from "../lessons/tools.js" */
import { useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { keepKey, keysOf } from "../../lib/keys.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { leaderLink, spoken } from "./links.js";
import { START_WITH_LAN } from "./reach.js";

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
  const [refusal, setRefusal] = useState(/** @type {Error | null} */ (null));
  const [guarded, setGuarded] = useState(false);
  const earlier = Object.entries(keysOf("rooms")).reverse();

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function start(event) {
    event.preventDefault();
    const form = new FormData(event.currentTarget, event.submitter);
    ask("/api/rooms", { json: { ...opening, password: form.get("password") } }).then(
      ({ code, key }) => {
        keepKey("rooms", code, { key, title });
        location.assign(leaderLink(code, form.get("view") === "teach" ? "teach" : "screen", key));
      },
      (error) => {
        setRefusal(error);
        if (error.input === "password") setGuarded(true);
      },
    );
  }

  return html`${shared?.reach === "local" && html`<p class="caution">${START_WITH_LAN}</p>`}
    ${refusal && html`<p class="problem" role="alert">${refusal.message}</p>`}
    <form class="row" onSubmit=${start}>
      ${
        guarded &&
        html`<label class="row">Password <input class="field" type="password" name="password" required /></label>`
      }
      <div class="row">
        <button class="button primary" name="view" value="screen">Start on the projector</button>
        <button class="button" name="view" value="teach">Start in the teacher's view</button>
      </div>
    </form>
    ${
      earlier.length > 0 &&
      html`<details>
        <summary>Your earlier classes</summary>
        ${earlier.map(
          ([code, { key, title, since, day }]) =>
            html`<p><a href=${leaderLink(code, "teach", key)}>${spoken(code)}</a> ${title} <span class="aside">${day ?? (since && new Date(since).toLocaleDateString())}</span></p>`,
        )}
      </details>`
    }`;
}

/** @param {ToolProps} props */
export const StartLecture = ({ id, title }) => html`<p>
    Each heading is a slide. PageDown, or a clicker, takes you through the slides, their steps and
    their votes. Your notes appear only in the teacher’s view.
  </p>
  <${Starting} opening=${{ lesson: id }} title=${title} />`;
