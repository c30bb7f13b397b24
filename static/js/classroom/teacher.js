// The teacher's own view: the whole player, who is here, and the votes as they arrive.
/** @import { Leader } from "./leading.js" */
/** @import { Boot, Poll } from "./types.js" */
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { leadingByLink, SlideNotes } from "../lessons/lectern.js";
import { OnSlide } from "../lessons/slide.js";
import { Player } from "../player/player.js";
import { QuestionCard } from "../questions/card.js";
import { useStore } from "../widgets/hooks.js";
import { Desk, LEADERS_FEATURES, Troubles, Turnout, useClicker } from "./desk.js";
import { leaderLink, spoken } from "./keys.js";
import { Unreached } from "./reach.js";
import { About } from "./subject.js";

/** @param {Boot & {leader: Leader}} props */
export function Teacher({ leader, code, invitation, exhibits }) {
  useStore(leader.seat);
  const { room, controller } = leader;
  const bindings = useClicker(leader);
  const unnamed = room.here - room.names.length;
  return html`<div class="teacher" onClick=${leadingByLink(leader, exhibits)}>
    <aside class="console" aria-label="The class">
      <div class="console-top">
        <h2 class="code-tag">${spoken(code)}</h2>
        <a href=${leaderLink(code, "screen", leader.seat.joining.key ?? "")} target="_blank">Open the projector view</a>
      </div>
      <${Desk} leader=${leader} more=${[]} remote />
      <${Turnout} room=${room} />
      <${Troubles} leader=${leader} />
      ${room.blank && html`<p class="caution" role="status">The projector is blank.</p>`}
      ${room.slide && html`<${SlideNotes} slide=${room.slide} />`}
      <div class="console-notes">
        ${room.reached ? html`<p class="tone-teal">✓ Phones are getting through.</p>` : html`<${Unreached} invitation=${invitation} />`}
        <p class="aside">Students join at <a href=${invitation.url} target="_blank">${invitation.url}</a></p>
        ${
          room.names.length > 0 &&
          html`<details open>
            <summary>Who is here</summary>
            <p>${room.names.toSorted(new Intl.Collator().compare).join(" · ")}</p>
            ${unnamed > 0 && html`<p class="aside">and ${unnamed} without a name</p>`}
          </details>`
        }
      </div>
    </aside>
    ${
      room.question
        ? html`<${Votes} key=${room.question.id} leader=${leader} poll=${room.question} />`
        : html`<div class="teacher-main"><${OnSlide} slide=${room.slide}>
            <${Player} controller=${controller} page bare=${Boolean(room.slide)} exhibits=${exhibits}
              features=${LEADERS_FEATURES} bindings=${bindings} />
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
          ? html`<p class="aside">After a show of hands, pick the move here.</p>`
          : !revealed &&
            Boolean(poll.right?.length) &&
            html`<button type="button" class="chip" aria-pressed=${peeking} onClick=${() => peek(!peeking)}>Show me the answer</button>`
      }
    <//>
  </div>`;
}
