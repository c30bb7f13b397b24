// What both of a leader's views offer: the clicker's keys, the buttons and their dialogs.
/** @import { Binding } from "../../player/keys.js" */
/** @import { Item } from "../../lib/widgets/menu.js" */
/** @import { Leader } from "./leader.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../lib/widgets/dialog.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Menu } from "../../lib/widgets/menu.js";
import { meantForPlayer } from "../../player/keys.js";
import { Ending, Remote, Results } from "./dialogs.js";
import { SlideMenu } from "./lecture.js";
import { isAsking } from "./position.js";
import { TypeQuestion } from "./typing.js";

const DIALOGS = {
  "Type a question": TypeQuestion,
  Results,
  "End the class": Ending,
  "Use a phone as a remote": Remote,
};

const PHASES = { open: "Voting is open:", closed: "Voting is over:", revealed: "Revealed:" };

/**
 * These keys work whether the page shows the player or a question.
 * @param {Leader} leader
 * @param {Binding[]} more
 */
export function useClicker(leader, more = []) {
  const { actOnKey: act } = leader;
  /** @type {Binding[]} */
  const bindings = [
    {
      keys: ["PageDown"],
      text: "Step, close the vote, vote again, reveal",
      act: () => act("next"),
    },
    { keys: ["PageUp"], text: "Undo that", act: () => act("back") },
    {
      keys: ["a"],
      text: "Ask the class",
      // Asking again would begin the second round, with the first half cast.
      act: () => leader.room.question?.phase === "open" || act("ask"),
    },
    {
      keys: ["b", "."],
      text: "Blank the screen",
      act: () => act("blank", { on: !leader.room.blank }),
    },
    ...more,
  ];
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      // Some clickers send arrows, which are the player's only while it is on show.
      const { question, blank, slide } = leader.room;
      const arrow = (question || blank || slide) && ARROWS[event.key];
      const key = arrow || (event.key.length === 1 ? event.key.toLowerCase() : event.key);
      const binding = latest.current.find(({ keys }) => keys.includes(key));
      // A teacher who has typed the class's answer to a challenge goes on with the clicker.
      const typed = /** @type {Element} */ (event.target).closest(".slide-challenge");
      if (!binding || !(meantForPlayer(event) || (typed && event.key.startsWith("Page")))) return;
      event.preventDefault();
      // A button that is held down must not run through a vote.
      if (!event.repeat || (key.startsWith("Page") && !question)) binding.act(key);
    }
    addEventListener("keydown", pressed, true);
    return () => removeEventListener("keydown", pressed, true);
  }, []);
  return bindings;
}

/** @type {Record<string, string>} */
const ARROWS = { ArrowRight: "PageDown", ArrowLeft: "PageUp" };

/** @param {{leader: Leader, more: Item[], remote?: boolean}} props */
export function LeaderControls({ leader, more, remote = false }) {
  const { act, room } = leader;
  const { question, blank, ended, kinds, next, slide } = room;
  const [dialog, setDialog] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const close = () => setDialog(null);
  const pressed = useStore(leader.pressed);
  /** @param {keyof typeof DIALOGS} text @returns {Item} */
  const open = (text) => ({ text, act: () => setDialog(text) });

  /** @type {Item[]} */
  const asking = [
    open("Type a question"),
    { text: "Ask of the run" },
    ...Object.entries(kinds).map(([kind, text]) => ({ text, act: () => act("ask", { kind }) })),
  ];
  /** @type {Item[]} */
  const others = [
    { text: "Call everyone back", act: () => act("recall") },
    { text: "Blank the screen", on: blank, act: () => act("blank", { on: !blank }) },
    ...more,
    ...(remote ? [open("Use a phone as a remote")] : []),
    open("Results"),
    ended
      ? { text: "Resume the class", act: () => act("end", { on: false }) }
      : open("End the class"),
  ];

  /** @param {string} text @param {string} event */
  const button = (text, event) =>
    html`<button type="button" class="button" key=${event} onClick=${() => act(event)}>${text}</button>`;
  return html`<div class="leader-controls" role="group" aria-label="Lead the class"
    data-just-pressed=${Boolean(pressed.event)}>
    <p class="unseen" aria-live="polite">${question && `${PHASES[question.phase]} ${question.text}`}</p>
    <div class="leader-controls-asking">
      ${
        !ended &&
        (question
          ? [
              isAsking(room) &&
                !/^(Reveal|Show the votes)/.test(next ?? "") &&
                button("Reveal now", "reveal"),
              button("Put away", "withdraw"),
            ]
          : [
              button("Ask the class", "ask"),
              html`<${Menu} label="Other questions" items=${asking}><${Icon} name="question" /><//>`,
            ])
      }
      ${slide && !question && !ended && html`<${SlideMenu} leader=${leader} slide=${slide} />`}
      <${Menu} items=${others}>Class<//>
    </div>
    <div class="leader-controls-clicker">
      <button type="button" class="button" aria-label="Go back" onClick=${() => act("back")}><${Icon} name="back" /></button>
      <button type="button" class="button primary" aria-disabled=${!next} onClick=${() => act("next")}>
        ${next ?? "The end"}<${Icon} name="forward" />
      </button>
    </div>
    ${
      dialog &&
      html`<${Dialog} title=${dialog} close=${close}>
      <${DIALOGS[dialog]} leader=${leader} close=${close} showResults=${() => setDialog("Results")} />
    <//>`
    }
  </div>`;
}

/** What is wrong, where the player is not on show to say it. @param {{leader: Leader}} props */
export function Problems({ leader }) {
  const { refusal, online } = useStore(leader.controller);
  const { question, ended } = leader.room;
  const { trouble } = leader.membership.state;
  const message = question ? (trouble ?? refusal?.message) : online && trouble;
  if (message) return html`<p class="caution" role="alert">${message}</p>`;
  if (!ended) return null;
  return html`<p class="caution row" role="status">
    The class has ended. Its link now lists what was shown.
    <button type="button" class="button" onClick=${() => leader.act("end", { on: false })}>Resume</button>
  </p>`;
}

/** @param {{room: Leader["room"]}} props */
export function Turnout({ room: { question, here } }) {
  if (!question) return html`<p class="turnout"><span><b>${here}</b> here</span></p>`;
  const { answered, phase, round } = question;
  const all = Math.max(here, answered);
  const stage =
    phase === "closed" ? "Talk it over" : phase === "open" && round > 1 && "Second vote";
  return html`<p class="turnout">
    ${stage && html`<strong>${stage}</strong>`}
    ${
      all
        ? html`<span><b>${answered}</b> of ${all} answered</span>
          <progress max=${all} value=${answered} aria-label="Answered" />`
        : phase === "open" && html`<span>Hands up for each letter</span>`
    }
  </p>`;
}
