// A question on a student's phone.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Ballot } from "./ballot.js" */
/** @import { Poll, Room } from "./wire.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";
import { faultIn, isWritten } from "../questions/answers.js";
import { lettersIn, QuestionCard } from "../questions/card.js";
import { Context } from "../questions/context.js";
import { outcomeOf } from "./outcome.js";
import { About } from "./subject.js";

/**
 * It is made anew for each round.
 * @param {{poll: Poll, ballot: Ballot, controller: Controller, slide: Room["slide"], leave: () => void}} props
 */
export function Answering({ poll, ballot, controller, slide, leave }) {
  const pictured = slide?.pictured ?? true;
  const { stored, pending, first } = ballot.in(poll);
  const [picked, pick] = useState(/** @type {string | null} */ (null));
  const open = poll.phase === "open";
  const chosen = open ? (picked ?? pending ?? stored) : stored;
  const unsent = Boolean(chosen?.trim()) && chosen !== (pending ?? stored);
  const written = isWritten(poll);
  const [fault, setFault] = useState("");
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    root.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    // With the picture and the votes above it, the right answer may be out of sight.
    root.current?.querySelector("[data-mark=right]")?.scrollIntoView({ block: "nearest" });
  }, [poll.phase]);

  /** @param {string | null} id */
  const letter = (id) => lettersIn(poll, id);
  /** What was typed is on show already, and may be long. @param {string | null} id */
  const named = (id) => (written ? "" : ` ${letter(id)}`);

  function status() {
    if (pending) return `Sending answer${named(pending)}…`;
    const kept = picked && picked !== stored ? `You did not send ${letter(picked)}. ` : "";
    if (poll.phase === "revealed") return kept + (outcomeOf(poll) ?? "The votes are in.");
    if (!open) return `${kept}The vote has closed. Can you convince your neighbour?`;
    if (stored) return `Answer${named(stored)} is in. You can change it until the vote closes.`;
    if (poll.round > 1) return "Second vote. What do you think now?";
    if (written) return "Type your answer, then send it.";
    return poll.takes === "all"
      ? "Pick all that are right, then send them."
      : "Pick one, then send it.";
  }

  function cast() {
    if (!unsent || !chosen) return;
    const found = faultIn(poll, chosen);
    setFault(found);
    if (found) return;
    pick(null);
    ballot.cast(poll, chosen);
  }

  const send = html`<button type="button" class="button primary send" aria-disabled=${!unsent}
    onClick=${cast}>
    ${unsent ? `Send answer${named(chosen)}` : stored && !pending ? "✓ Sent" : "Send"}
  </button>`;
  return html`<div class="answering" ref=${root}>
    <${QuestionCard} question=${poll} chosen=${chosen} onChoose=${open ? pick : undefined} onSubmit=${cast}
      first=${poll.phase === "revealed" ? first : null} tally=${poll.tally} earlier=${poll.earlier} picture=${html`<${About} slide=${slide} controller=${controller} />`}>
      <div class="sending" data-open=${open}>
        ${open && fault && html`<p class="problem" role="alert">${fault}</p>`}
        ${open && send}
        ${poll.phase === "revealed" && pictured && html`<button type="button" class="button send" onClick=${leave}>Step through it yourself</button>`}
        <p role="status">${status()}</p>
      </div>
    <//>
    ${pictured && html`<${Context} controller=${controller} />`}
  </div>`;
}
