// The projector's view. A teacher with one screen can run the whole class from it.
/** @import { LeaderProps } from "./leader-page.js" */
import { useRef, useState } from "preact/hooks";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Player } from "../../player/player.js";
import { OnSlide } from "../lessons/slide.js";
import { QuestionCard } from "../questions/card.js";
import { Context } from "../questions/context.js";
import { AttemptMenu } from "./attempts.js";
import { LeaderControls, Problems, Turnout, useClicker } from "./controls.js";
import { useFitting } from "./fitting.js";
import { leadingByLink } from "./lecture.js";
import { leaderLink, spoken } from "./links.js";
import { outcomeOf } from "./outcome.js";
import { Unreached } from "./reach.js";
import { About } from "./subject.js";

/** A clicker's "start the show" button sends F5. */
const fillScreen = () => document.fullscreenEnabled && document.documentElement.requestFullscreen();

/** @param {LeaderProps} props */
export function Screen({ leader, code, invitation, exhibits, features }) {
  useStore(leader.membership);
  const { room, controller, act } = leader;
  const [invited, setInviting] = useState(/** @type {boolean | null} */ (null));
  // After its first slide, a lecture needs the width more. Latecomers read the foot.
  const inviting = invited ?? (room.slide?.number ?? 1) === 1;
  const site = invitation.site.replace(/^https?:\/\//, "");
  const [editing, setEditing] = useState(false);
  const invite = { text: "Show the way in", on: inviting, act: () => setInviting(!inviting) };
  const edit = { text: "Change inputs or exhibit", on: editing, act: () => setEditing(!editing) };
  const fill = { text: "Full screen", act: fillScreen };
  const bindings = useClicker(leader, [
    { keys: ["j"], ...invite },
    { keys: ["i"], ...edit },
    { keys: ["f", "F5"], ...fill },
  ]);
  const teach = {
    text: "Open the teacher's view",
    act: () => open(leaderLink(code, "teach", leader.membership.joining.key ?? "")),
  };

  const { question: poll, slide } = room;
  // After a show of hands there are no votes to draw, and the teacher picks the move.
  const counted = poll && (poll.answered > 0 || Object.values(poll.earlier ?? {}).some(Boolean));
  const pick =
    poll?.kind === "choice" ? (/** @type {string} */ option) => act("play", { option }) : undefined;
  const outcome = poll && outcomeOf(poll);
  const main = useRef(null);
  const { trouble } = leader.membership.state;
  useFitting(main, [poll?.id, poll?.round, poll?.phase, trouble]);
  const picture = html`<div class="asked-about">
    <${About} slide=${slide} controller=${controller} />
    ${slide?.pictured !== false && html`<${Context} controller=${controller} />`}
  </div>`;
  return html`<div class="screen" inert=${room.blank}>
    <div class="screen-main" ref=${main} onClick=${leadingByLink(leader, exhibits)}>
      ${(poll || !editing) && html`<h1 class="unseen">Class ${spoken(code)}</h1>`}
      <${Problems} leader=${leader} />
      ${
        poll
          ? html`<${QuestionCard} size="large" picture=${picture} chosen=${counted ? poll.move : null}
              question=${pick ? { ...poll, right: null } : poll} onChoose=${pick}
              tally=${counted ? poll.tally : null} earlier=${counted ? poll.earlier : null}>
              ${outcome && html`<p class="outcome" role="status">${outcome}</p>`}
            <//>`
          : html`<${OnSlide} slide=${editing ? null : slide}>
              <${Player} controller=${controller} page bare=${!editing} exhibits=${exhibits}
                features=${features} bindings=${bindings} />
            <//>`
      }
      ${room.attempts && html`<${AttemptMenu} leader=${leader} attempts=${room.attempts} />`}
      <div class="screen-foot">
        <${Turnout} room=${room} />
        ${!inviting && html`<span class="code-tag"><small>${site}/join</small> ${spoken(code)}</span>`}
        <${LeaderControls} leader=${leader} more=${[edit, invite, fill, teach]} />
      </div>
    </div>
    ${
      inviting &&
      html`<aside class="invitation" aria-label="How to join">
        <p>Join with code <strong>${spoken(code)}</strong></p>
        <img src=${invitation.qr} alt="QR code of ${invitation.url}" />
        <p>Scan, or go to <b>${site}<wbr />/join</b></p>
        ${!room.reached && html`<${Unreached} invitation=${invitation} />`}
      </aside>`
    }
  </div>
  ${room.blank && html`<button type="button" class="blank" aria-label="The screen is blank. Show it" onClick=${() => act("blank", { on: false })} />`}`;
}
