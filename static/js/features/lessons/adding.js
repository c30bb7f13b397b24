// The player's "Add to lesson": opening it sends the step on screen to the editor.
/** @import { FeatureProps } from "../../player/actions.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { amend, ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { addressee, post, windowOf } from "./sent-steps.js";

/** @param {FeatureProps} props */
export function AddToLesson({ controller, close }) {
  const [link] = useState(controller.state.link);
  const [asked, setAsked] = useState(false);
  const [editor] = useState(addressee);
  const over = controller.state.frame.end?.reason === "done";
  const step = amend(link, { embed: null });
  useLayoutEffect(() => post(editor, step), []);
  // Once the viewer moves on, the next click should add the next step, and not close this.
  useLayoutEffect(() => {
    if (controller.state.link !== link) close();
  });
  function askHere() {
    if (!asked) post(editor, `> Question: ${step}`);
    setAsked(true);
  }
  /** A link would load the editor again, and so ask whether to leave it. @param {Event} event */
  function openEditor(event) {
    const tab = open("", windowOf(editor.page));
    if (!tab) return;
    event.preventDefault();
    if (!tab.document.querySelector("main.editor")) tab.location.href = ROOT + editor.page;
    tab.focus();
  }
  return html`<div class="notice">
    <span role="status">
      ${asked ? "Step and question" : "Step"} added to ${editor.title ? `“${editor.title}”` : "a new lesson"}.
    </span>
    ${!over && html`<button type="button" class="button" aria-disabled=${asked} onClick=${askHere}>Ask what comes next</button>`}
    <a class="button" href=${ROOT + editor.page} onClick=${openEditor}>Open the lesson</a>
  </div>`;
}
