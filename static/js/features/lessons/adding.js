// The player's "Add to lesson": opening it sends the step on screen to the editor.
/** @import { FeatureProps } from "../../player/actions.js" */
import { useEffect, useState } from "preact/hooks";
import { amend, ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { editing, post } from "./sent-steps.js";

/** @param {FeatureProps} props */
export function AddToLesson({ controller, close }) {
  const [link] = useState(controller.state.link);
  const [asked, setAsked] = useState(false);
  const [editor] = useState(editing);
  const step = amend(link, { embed: null });
  useEffect(() => post(step), []);
  // Once the viewer moves on, the next click should add the next step, and not close this.
  useEffect(() => {
    if (controller.state.link !== link) close();
  });
  function askHere() {
    if (!asked) post(`> Question: ${step}`);
    setAsked(true);
  }
  return html`<div class="notice">
    <span role="status">
      ${asked ? "Step and question" : "Step"} added to ${editor ? `“${editor.title}”` : "a new lesson"}.
    </span>
    <button type="button" class="button" aria-disabled=${asked} onClick=${askHere}>Ask what comes next</button>
    <a class="button" href=${ROOT + (editor?.page ?? "/lessons/new")} target="truthify-editor">Open the lesson</a>
  </div>`;
}
