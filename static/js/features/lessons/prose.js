// A passage of a lesson. The server made its HTML, from Markdown with raw HTML off.
/** @import { NoteBlock } from "./wire.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";

/** @param {{markup: string}} props */
export function Prose({ markup }) {
  const passage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    for (const link of passage.current?.querySelectorAll("a") ?? []) {
      const path = link.getAttribute("href") ?? "";
      if (/^\/(?!\/)/.test(path)) link.href = ROOT + path;
      // Following a link should not cost readers their place, or a class its slide.
      if (!path.startsWith("#")) link.target = "_blank";
    }
    for (const code of passage.current?.querySelectorAll("pre") ?? []) code.tabIndex = 0;
  }, [markup]);
  return html`<div class="prose" ref=${passage} dangerouslySetInnerHTML=${{ __html: markup }} />`;
}

/** @param {{block: NoteBlock, clock: number}} props */
export function Note({ block: { html: markup, minutes }, clock }) {
  return html`<div class="lesson-note" role="note">
    <b>Teacher${minutes > 0 && ` · ${minutes} min, from minute ${clock}`}</b>
    <${Prose} markup=${markup} />
  </div>`;
}
