// What to do when a lesson was saved from two places.
/** @import { Stored } from "../kept-drafts.js" */
/** @import { Draft } from "./draft.js" */

import { Dialog } from "../../../lib/widgets/dialog.js";
import { html } from "../../../lib/widgets/html.js";

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {Stored} props.theirs
 * @param {() => unknown} props.save
 * @param {() => unknown} props.saveCopy
 * @param {(text: string) => unknown} props.rewrite
 */
export function Conflict({ draft, theirs, save, saveCopy, rewrite }) {
  const known = new Set(draft.state.text.split("\n"));
  const lost = theirs.source.split("\n").filter((line) => line.trim() && !known.has(line));
  const close = () => draft.set({ theirs: null });
  /** @param {() => unknown} then */
  const having = (then) => () => {
    draft.set({ base: theirs, theirs: null });
    then();
  };
  return html`<${Dialog} title="Saved from somewhere else" close=${close}>
    <p>Another tab or person saved this lesson after you opened it. Nothing has been overwritten.</p>
    ${
      lost.length > 0 &&
      html`<label class="lesson-form">Their lines that yours does not have
        <textarea class="field editor-lines" readonly rows="6" value=${lost.join("\n")} />
      </label>`
    }
    <div class="row">
      <button type="button" class="button primary" onClick=${() => [close(), saveCopy()]}>Save mine as a copy</button>
      <button type="button" class="button" onClick=${having(() => rewrite(theirs.source))}>Take theirs</button>
      <button type="button" class="button" onClick=${having(save)}>Replace theirs</button>
    </div>
  <//>`;
}
