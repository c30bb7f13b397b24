// What a teacher has in a lecture that the class has not: notes, and a way to any slide.
/** @import { Leader } from "./leader.js" */
/** @import { Entry } from "../../player/header.js" */
/** @import { Showing } from "../lessons/wire.js" */

import { pathOf, ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Menu } from "../../lib/widgets/menu.js";
import { Note } from "../lessons/prose.js";

/** @param {{leader: Leader, slide: Showing}} props */
export function SlideMenu({ leader, slide: { lesson, outline = [], number, optional } }) {
  /** @param {number} beat */
  const goTo = (beat) => () => leader.act("lead", { slide: { lesson, number: beat } });
  const items = outline.map(({ title, beat }, index) => ({
    text: `${index + 1}. ${title || (index ? "No title" : "Opening")}`,
    on: index + 1 === number,
    act: goTo(beat),
  }));
  return html`${optional && html`<button type="button" class="button tint-amber" onClick=${goTo(optional.beat)}>${optional.title}</button>`}
    <${Menu} items=${items}>Slides<//>`;
}

/** @param {{slide: Showing}} props */
export const SlideNotes = ({ slide: { notes = [], clock } }) =>
  notes.map((block) => html`<${Note} block=${block} clock=${clock} />`);

/**
 * A click handler by which a link to a run, on a slide or in a note, takes the whole class there.
 * @param {Leader} leader
 * @param {Entry[]} exhibits
 */
export const leadingByLink = (leader, exhibits) => (/** @type {MouseEvent} */ event) => {
  const anchor = /** @type {Element} */ (event.target).closest(
    ":is(.slide, .slide-challenge, .lesson-note) a",
  );
  const link = anchor?.getAttribute("href")?.slice(ROOT.length) ?? "";
  if (event.ctrlKey || event.metaKey || leader.room.question) return;
  if (!exhibits.some(({ name }) => pathOf(link) === `/${name}`)) return;
  event.preventDefault();
  leader.act("lead", { link });
};
