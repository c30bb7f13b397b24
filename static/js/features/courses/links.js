// Handing students their personal links: as a file for a mail merge, or as slips to print.
/** @import { DialogProps, StaffProps } from "./staff.js" */
import { useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { counted } from "../../lib/numbers.js";
import { recall, remember } from "../../lib/storage.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Problem, useJobs } from "./parts.js";

/** The server's STUDENTS_IN_COURSE. */
const MOST_KEYS = 2000;

/**
 * The server gives a key only once, so the tab keeps them until they have been handed out.
 * @param {string} course
 * @returns {[string[], (made: string[]) => void, () => void]}
 */
export function useNewKeys(course) {
  const slot = `new keys ${course}`;
  const [keys, setKeys] = useState(() => JSON.parse(recall(slot, "sessionStorage") ?? "[]"));
  /** @param {string[]} all */
  function keep(all) {
    remember(slot, JSON.stringify(all), "sessionStorage");
    setKeys(all);
  }
  return [keys, (made) => keep([...keys, ...made].slice(-MOST_KEYS)), () => keep([])];
}

/** @param {DialogProps & {keys: string[], done: () => void}} props */
export function NewLinks({ session, keys, print, done }) {
  const { doing, error } = useJobs();
  const { value: shared } = useLoaded(() => ask("/api/share", { json: { link: "/courses" } }), 0);
  return html`<section class="course-links tint-teal" aria-label="New personal links">
    <p><b>Personal links are ready.</b> Hand them out now: once this tab is closed, they can only be replaced.</p>
    ${shared && shared.reach !== "public" && html`<p class="caution">They work only on this ${shared.reach === "local" ? "computer" : "network"}, so students will not reach them from home.</p>`}
    <${Problem} error=${error} />
    <div class="row">
      <button type="button" class="button primary" onClick=${doing(() => session.download("/links.csv", "personal links", { keys }))}>File for a mail merge</button>
      <button type="button" class="button" onClick=${() => print(keys)}>Slips to print</button>
      <button type="button" class="button quiet" onClick=${() => confirm("Have you handed them out? They cannot be shown again.") && done()}>Done</button>
    </div>
  </section>`;
}

/** @param {StaffProps & {keys: string[], back: () => void}} props */
export function Slips({ session, course, keys, back }) {
  const { value, error } = useLoaded(() => session.ask("/slips", { json: { keys } }), keys);
  /** @type {{id: string, name: string, url: string, qr: string}[]} */
  const slips = value?.slips ?? [];
  return html`<main class="course-slips" data-theme="light">
    <header class="row">
      <h1 class="grows">${value ? counted(slips.length, "slips") : "Making the slips…"}</h1>
      <button type="button" class="button" onClick=${back}>Back to the course</button>
      <button type="button" class="button primary" disabled=${!value} onClick=${() => print()}>Print</button>
      <${Problem} error=${error} />
    </header>
    ${slips.map(
      ({ id, name, url, qr }) => html`<article>
        <img src=${qr} alt="QR code of the link" />
        <h2>${name}</h2>
        <p>${id} · ${course.title}</p>
        <code>${url}</code>
        <p class="note">This link is yours alone, for the whole term. Keep it.</p>
      </article>`,
    )}
  </main>`;
}
