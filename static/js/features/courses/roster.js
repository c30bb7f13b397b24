// The roster: who is on it, and what a new one would change before it is kept.
/** @import { DialogProps } from "./staff.js" */
/** @import { RosterEntry, Student, Understood } from "./wire.js" */
import { useState } from "preact/hooks";
import { counted } from "../../lib/numbers.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Menu } from "../../lib/widgets/menu.js";
import { Address } from "../lessons/share.js";
import { NewLinks, useNewKeys } from "./links.js";
import { FileButton, Problem, useJobs } from "./parts.js";

const TINTS = { added: "teal", returned: "teal", kept: "ink", dropped: "berry" };
const MOST_SHOWN = 100;

/** @param {DialogProps} props */
export function Roster(props) {
  const { session, course } = props;
  const [changes, setChanges] = useState(0);
  const [uploading, setUploading] = useState(false);
  const [keys, addKeys, forgetKeys] = useNewKeys(session.id);
  const { value, error } = useLoaded(() => session.ask("/roster"), changes);
  /** @param {string[]} made */
  function changed(made = []) {
    addKeys(made);
    setUploading(false);
    setChanges(changes + 1);
    session.load();
  }
  if (!value)
    return error ? html`<${Problem} error=${error} />` : html`<progress aria-label="Loading" />`;
  const owner = course.role === "owner";
  if (owner && (uploading || !value.students.length))
    return html`<${Upload} ...${props} kept=${changed} />`;
  return html`${owner && keys.length > 0 && html`<${NewLinks} ...${props} keys=${keys} done=${forgetKeys} />`}
    <${Students} ...${props} students=${value.students} changed=${changed} upload=${() => setUploading(true)} />`;
}

/** @param {DialogProps & {kept: (keys: string[]) => void}} props */
function Upload({ session, kept }) {
  const [text, setText] = useState("");
  const [read, setRead] = useState(/** @type {{body: BodyInit, told: Understood} | null} */ (null));
  const { doing, busy, error } = useJobs();
  /** @param {BodyInit} body */
  const preview = async (body) =>
    setRead({ body, told: await session.ask("/roster/preview", { method: "POST", body }) });
  async function keep() {
    /** @type {Understood} */
    const { students } = await session.ask("/roster", { method: "PUT", body: read?.body });
    kept(students.flatMap(({ key }) => key ?? []));
  }
  if (read) {
    return html`<${Preview} told=${read.told} />
      <${Problem} error=${error} />
      <div class="row">
        <button type="button" class="button primary" aria-disabled=${busy} onClick=${doing(keep)}>Keep this roster</button>
        <button type="button" class="button" onClick=${() => setRead(null)}>Back</button>
      </div>`;
  }
  return html`<p>
      Upload Canvas’s gradebook export, Moodle’s list of participants, or any CSV. Or paste a line
      for each student, with a student number or an e-mail address. Give the whole class each time.
    </p>
    <textarea class="field" rows="7" aria-label="Students" value=${text}
      onInput=${(/** @type {any} */ event) => setText(event.currentTarget.value)} />
    <${Problem} error=${error} />
    <div class="row">
      <button type="button" class="button primary" aria-disabled=${busy} onClick=${doing(() => preview(text))}>Read the list</button>
      <${FileButton} accept=".csv,.tsv,.txt" pick=${(/** @type {File} */ file) => doing(async () => preview(await file.arrayBuffer()))()}>Upload a file<//>
    </div>`;
}

/** @param {{told: Understood}} props */
function Preview({ told: { students, dropped, columns, notes } }) {
  const added = students.filter(({ change }) => change !== "kept");
  /** @type {RosterEntry[]} */
  const all = [...dropped, ...added, ...students.filter(({ change }) => change === "kept")];
  return html`<p role="status">
      <b>${counted(students.length, "students")}:</b> ${added.length} added, ${dropped.length} dropped.
      ${dropped.length > 0 && " A dropped student’s link stops working. Their work is kept, in case they return."}
    </p>
    <p class="aside">Columns kept: ${columns.join(", ")}.</p>
    ${notes.length > 0 && html`<ul class="caution course-notes" tabindex="0">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
    <ul class="course-list scrolls" tabindex="0" aria-label="As understood">
      ${all.map(({ id, name, change }) => html`<li><b>${name}</b><code>${id}</code><span class="tag tint-${TINTS[change]}">${change}</span></li>`)}
    </ul>`;
}

/** @param {DialogProps & {students: Student[], changed: (keys?: string[]) => void, upload: () => void}} props */
function Students({ session, course, students, changed, upload }) {
  const [sought, seek] = useState("");
  const [replaced, setReplaced] = useState(/** @type {Record<string, string>} */ ({}));
  const { doing, error } = useJobs();
  const owner = course.role === "owner";
  const present = students.filter(({ dropped }) => !dropped);
  const unopened = present.filter(({ opened }) => !opened).length;
  const shown = students.filter((each) => matches(each, sought));

  /** @param {Student} student */
  function choices({ id, name, dropped }) {
    const path = `/students/${encodeURIComponent(id)}`;
    async function replace() {
      if (!confirm(`Make a new link for ${name}? The old one will stop working.`)) return;
      const { key } = await session.ask(`${path}/key`, { method: "POST" });
      setReplaced({ ...replaced, [id]: key });
    }
    async function remove() {
      if (!confirm(`Delete ${name}, with all their work and marks? This cannot be undone.`)) return;
      await session.ask(path, { method: "DELETE" });
      changed();
    }
    const deleting = { text: "Delete, with all their work", act: doing(remove) };
    return dropped ? [deleting] : [{ text: "Replace a lost link", act: doing(replace) }, deleting];
  }
  async function replaceUnopened() {
    if (
      confirm(
        `Make new links for ${counted(unopened, "students")}? Any that you sent them will stop working.`,
      )
    )
      changed((await session.ask("/keys", { method: "POST" })).keys);
  }

  return html`<div class="row">
      <p class="grows">${counted(present.length, "students")}, of whom ${present.length - unopened} opened their link.</p>
      <input class="field" type="search" aria-label="Find a student" placeholder="Find" onInput=${(/** @type {any} */ event) => seek(event.currentTarget.value)} />
    </div>
    <ul class="course-list scrolls" tabindex="0" aria-label="Students">
      ${shown.slice(0, MOST_SHOWN).map(
        (student) => html`<li key=${student.id}>
          <b>${student.name}</b><code>${student.id}</code>
          ${student.dropped && html`<span class="tag tint-berry">dropped</span>`}
          ${owner && html`<${Menu} label="More for ${student.name}" class="quiet" items=${choices(student)}><${Icon} name="more" /><//>`}
          ${replaced[student.id] && html`<${Address} label="New link for ${student.name}" link="/courses/${session.id}/me" secret=${replaced[student.id]} />`}
        </li>`,
      )}
      ${shown.length > MOST_SHOWN && html`<li class="aside">And ${shown.length - MOST_SHOWN} more. Type a name to find one.</li>`}
    </ul>
    <${Problem} error=${error} />
    ${
      owner &&
      html`<div class="row">
        <button type="button" class="button" onClick=${upload}>Upload the roster again</button>
        ${unopened > 0 && html`<button type="button" class="button" onClick=${doing(replaceUnopened)}>Replace unopened links</button>`}
      </div>`
    }`;
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {{id: string, name: string}} student @param {string} sought */
export const matches = ({ id, name }, sought) =>
  !sought ||
  folded(sought)
    .split(/\s+/)
    .every((word) => folded(`${name} ${id}`).includes(word));
