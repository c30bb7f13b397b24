// The dialogs for a course as a whole.
/** @import { DialogProps } from "./staff.js" */
import { ask, Refused } from "../../lib/api.js";
import { download } from "../../lib/files.js";
import { keepKey } from "../../lib/keys.js";
import { html } from "../../lib/widgets/html.js";
import { Address } from "../lessons/share.js";
import { Field, Form, Problem, useJobs } from "./parts.js";

/** @param {DialogProps} props */
export function SecretLink({ session, course, close }) {
  const { doing, error } = useJobs();
  const link = `/courses/${session.id}`;
  async function saveFile() {
    const { url } = await ask("/api/share", { json: { link } });
    download(
      new Blob([`${course.title}\n${url}#key=${session.key}\n`]),
      `${course.title} secret link`,
      "txt",
    );
  }
  function saved() {
    keepKey("courses", session.id, { key: session.key, saved: session.key });
    close();
  }
  async function replace() {
    if (!confirm("Make a new secret link? The old one will stop working everywhere.")) return;
    const { key } = await session.ask("/key", { method: "POST" });
    session.key = key;
    history.replaceState({ key }, "");
    keepKey("courses", session.id, { key });
    await session.load();
  }
  return html`<p>
      This link opens the course on any laptop, and is the only way in. A browser may forget it
      within a week, and it cannot be sent again. Do not give it to students.
    </p>
    <${Address} label="Secret link to the course" link=${link} secret=${session.key} />
    <${Problem} error=${error} />
    <div class="row">
      <button type="button" class="button primary" onClick=${saved}>I have saved it</button>
      <button type="button" class="button" onClick=${doing(saveFile)}>Save as a file</button>
      <button type="button" class="button quiet" onClick=${doing(replace)}>Replace the link</button>
    </div>`;
}

/** @param {DialogProps} props */
export const Rename = ({ session, course, close }) =>
  html`<${Form} label="Save" send=${(/** @type {object} */ json) => session.change("", { method: "PATCH", json }).then(close)}>
    <${Field} label="Title" name="title" value=${course.title} required />
    <${Field} label="Term" name="term" value=${course.term} />
  <//>`;

/** @param {DialogProps} props */
export function DeleteCourse({ session }) {
  /** @param {Record<string, string>} fields */
  async function remove({ word }) {
    if (word.trim().toLowerCase() !== "delete")
      throw new Refused({ input: "word", message: "Type the word “delete”." });
    await session.ask("", { method: "DELETE" });
    session.signOut();
  }
  return html`<p>
      This deletes its lessons, classes and homework, its students and all their work. It cannot be
      undone, so download the course first if you may want it again.
    </p>
    <${Form} label="Delete for good" send=${remove}><${Field} label="Type “delete” to confirm" name="word" /><//>`;
}
