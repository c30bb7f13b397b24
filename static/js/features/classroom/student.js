// A student's view of a room: the player, or the question that is being asked.
/** @import { Ballot } from "./ballot.js" */
/** @import { Following } from "./following.js" */
/** @import { Membership } from "./membership.js" */
/** @import { Room } from "./wire.js" */
import { useEffect, useState } from "preact/hooks";
import { send } from "../../lib/connection.js";
import { ROOT } from "../../lib/links.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Player } from "../../player/player.js";
import { OnSlide } from "../lessons/slide.js";
import { Answering } from "./answering.js";
import { spoken } from "./links.js";

/** @param {{following: Following, ballot: Ballot, name: string}} props */
export function Student({ following, ballot, name: given }) {
  const { membership, controller } = following;
  const { trouble, room } = useStore(membership);
  const { question, ended, slide } = /** @type {Room} */ (room);
  const { run } = useStore(controller);
  const [name, setName] = useState(given);
  const [naming, setNaming] = useState(false);
  const [left, leave] = useState("");
  const poll = question?.id === left ? null : question;
  const { code } = membership.joining;
  // This link then has the recap. Word of a vote that came too late is given first.
  const over = ended && !ballot.pending && !ballot.problem;
  useEffect(() => {
    if (over) location.reload();
  }, [over]);

  return html`<div class="student">
    <header class="student-top">
      <a class="brand" href="${ROOT}/"><span>Truthify</span></a>
      <button type="button" class="button quiet" onClick=${() => setNaming(true)}>
        <span>${name || "Add your name"}</span>
      </button>
      <a class="code-tag" href=${poll ? undefined : `${ROOT}/r/${code}/recap`} title=${poll ? undefined : "What has been shown so far"}>${spoken(code)}</a>
    </header>
    ${trouble && (poll || controller.state.online) && html`<p class="caution" role="alert">${trouble}</p>`}
    ${
      ballot.problem &&
      html`<p class="problem row" role="alert">
        ${ballot.problem}
        <button type="button" class="button" onClick=${ballot.dismiss}>Dismiss</button>
      </p>`
    }
    ${
      poll
        ? html`<h1 class="unseen">${run.exhibit.title}</h1>
          <${Answering} key=${`${poll.id}.${poll.round}`} poll=${poll} ballot=${ballot}
            controller=${controller} slide=${slide} leave=${() => leave(poll.id)} />`
        : html`<div class="following-bar" data-wandering=${following.wandering}>
            <h1>${slide && !following.wandering ? slide.course : run.exhibit.title}</h1>
            ${
              following.wandering
                ? html`<button type="button" class="button primary" onClick=${following.rejoin}>Back to the class</button>`
                : html`<span>Following the teacher</span>`
            }
          </div>
          <${OnSlide} slide=${following.wandering && !slide?.pictured ? null : slide}>
            <${Player} controller=${controller} page bare />
          <//>`
    }
    ${naming && html`<${Naming} membership=${membership} name=${name} named=${setName} close=${() => setNaming(false)} />`}
  </div>`;
}

/** @param {{membership: Membership, name: string, named: (name: string) => void, close: () => void}} props */
function Naming({ membership, name, named, close }) {
  const { start, error } = useAttempt(async (/** @type {unknown} */ typed) => {
    const reply = await send("join", { ...membership.joining, name: typed });
    membership.set({ room: reply.room });
    named(reply.name);
    close();
  });

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    start(new FormData(event.currentTarget).get("name"));
  }

  return html`<${Dialog} title="Your name" close=${close}>
    <p>With a name, the teacher can see how you voted. Leave it empty to stay anonymous.</p>
    <form class="copyable" onSubmit=${submit}>
      <label>Name<input class="field" name="name" defaultValue=${name} autocomplete="name" /></label>
      <button class="button primary">Save</button>
    </form>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
  <//>`;
}
