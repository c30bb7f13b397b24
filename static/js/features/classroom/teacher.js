// The teacher's own view: the whole player, who is here, and the votes as they arrive.
/** @import { Leader } from "./leader.js" */
/** @import { LeaderProps } from "./leader-page.js" */
/** @import { Poll } from "./wire.js" */
import { useState } from "preact/hooks";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Player } from "../../player/player.js";
import { OnSlide } from "../lessons/slide.js";
import { QuestionCard } from "../questions/card.js";
import { AttemptList } from "./attempts.js";
import { LeaderControls, Problems, Turnout, useClicker } from "./controls.js";
import { leadingByLink, SlideNotes } from "./lecture.js";
import { leaderLink, spoken } from "./links.js";
import { outcomeOf } from "./outcome.js";
import { Unreached } from "./reach.js";
import { Students } from "./students.js";
import { About } from "./subject.js";

/** @param {LeaderProps} props */
export function Teacher({ leader, code, invitation, exhibits, features }) {
  useStore(leader.membership);
  const { room, controller } = leader;
  const bindings = useClicker(leader);
  return html`<div class="teacher" onClick=${leadingByLink(leader, exhibits)}>
    <aside class="teacher-side" aria-label="The class">
      <div class="teacher-side-top">
        <h2 class="code-tag">${spoken(code)}</h2>
        <a href=${leaderLink(code, "screen", leader.membership.joining.key ?? "")} target="_blank">Open the projector view</a>
      </div>
      <${LeaderControls} leader=${leader} more=${[]} remote />
      <${Turnout} room=${room} />
      <${Problems} leader=${leader} />
      ${room.attempts && html`<${AttemptList} leader=${leader} attempts=${room.attempts} />`}
      ${room.blank && html`<p class="caution" role="status">The projector is blank.</p>`}
      ${room.slide && html`<${SlideNotes} slide=${room.slide} />`}
      <div class="teacher-side-notes">
        ${room.reached ? html`<p class="tone-teal">✓ Phones are getting through.</p>` : html`<${Unreached} invitation=${invitation} />`}
        <p class="aside">Students join at <a href=${invitation.url} target="_blank">${invitation.url}</a></p>
        <${Students} leader=${leader} />
      </div>
    </aside>
    ${
      room.question
        ? html`<${Votes} key=${room.question.id} leader=${leader} poll=${room.question} />`
        : html`<div class="teacher-main"><${OnSlide} slide=${room.slide}>
            <${Player} controller=${controller} page bare=${Boolean(room.slide)} exhibits=${exhibits}
              features=${features} bindings=${bindings} />
          <//></div>`
    }
  </div>`;
}

/** The answer waits for a press, in case this screen is mirrored. @param {{leader: Leader, poll: Poll}} props */
function Votes({ leader, poll }) {
  const [peeking, peek] = useState(false);
  const revealed = poll.phase === "revealed";
  const choice = poll.kind === "choice";
  const question = (revealed || peeking) && !choice ? poll : { ...poll, right: null };
  const play = (/** @type {string} */ option) => leader.act("play", { option });
  return html`<div class="votes">
    <h1 class="unseen">Votes</h1>
    <${QuestionCard} question=${question} tally=${poll.tally} earlier=${poll.earlier}
      onChoose=${choice ? play : undefined} picture=${html`<${About} slide=${leader.room.slide} controller=${leader.controller} />`}>
      ${
        choice
          ? html`<p class="aside">${outcomeOf(poll) ?? "After a show of hands, pick the move here."}</p>`
          : !revealed &&
            Boolean(poll.right?.length) &&
            html`<button type="button" class="chip" aria-pressed=${peeking} onClick=${() => peek(!peeking)}>Show me the answer</button>`
      }
    <//>
  </div>`;
}
