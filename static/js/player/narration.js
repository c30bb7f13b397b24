// The step's sentence, to be read or heard.
/** @import { Frame } from "../wire.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../lib/widgets/html.js";

/** Sentences that come closer than this, in ms, cannot all be spoken. */
const SPEAKING_TIME = 1200;

/**
 * A screen reader hears each step that is asked for, and only the last of those that play or rush
 * by. It reads that one because its element is replaced when they stop.
 * @param {{frame: Frame, playing?: boolean}} props
 */
export function Narration({ frame, playing }) {
  const quiet = useRush(frame.say, playing) || playing;
  return html`<p class="narration ${frame.say.length > 105 ? "long" : ""}" role="status" aria-live=${quiet ? "off" : "polite"}>
    <span key=${Boolean(quiet)}>
      ${frame.phrases.map(([words, tone]) => (tone ? html`<b class="tone-${tone}">${words}</b>` : words))}
    </span>
  </p>`;
}

/**
 * Whether sentences are coming too fast, as when a key is held or a class's teacher presses Play.
 * @param {string} sentence
 * @param {boolean} [playing]
 */
function useRush(sentence, playing) {
  const pace = useRef({ sentence, changes: 0 }).current;
  const [, redraw] = useState({});
  if (playing) pace.changes = 0;
  else if (sentence !== pace.sentence) pace.changes++;
  pace.sentence = sentence;
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (pace.changes > 1) redraw({});
      pace.changes = 0;
    }, SPEAKING_TIME);
    return () => clearTimeout(timer);
  }, [sentence]);
  return pace.changes > 1;
}
