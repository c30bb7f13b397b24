// Giving assistants their links, and revoking them.
/** @import { DialogProps } from "./staff.js" */
/** @import { Assistant } from "./wire.js" */
import { useState } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";
import { Address } from "../lessons/share.js";
import { Field, Form, Problem, useJobs } from "./parts.js";

/** @param {DialogProps} props */
export function Assistants({ session, course }) {
  const [keys, setKeys] = useState(/** @type {Record<string, string>} */ ({}));
  const { doing, error } = useJobs();
  /** @param {object} json @param {HTMLFormElement} form */
  async function add(json, form) {
    const { id, key } = await session.change("/assistants", { json });
    setKeys((made) => ({ ...made, [id]: key }));
    form.reset();
  }
  /** @param {Assistant} assistant */
  const revoke = async ({ id, name }) =>
    confirm(`Revoke the link of ${name}?`) &&
    session.change(`/assistants/${id}`, { method: "DELETE" });

  return html`<p>
      Assistants can lead classes, set homework and see marks. They cannot delete anything, or change
      the roster. A link is shown only once, so send it now.
    </p>
    <ul class="course-list">
      ${course.assistants.map(
        (assistant) => html`<li key=${assistant.id}>
          <b>${assistant.name}</b>
          <button type="button" class="button" aria-label="Revoke ${assistant.name}" onClick=${doing(() => revoke(assistant))}>Revoke</button>
          ${keys[assistant.id] && html`<${Address} label="Link for ${assistant.name}" link="/courses/${session.id}" secret=${keys[assistant.id]} />`}
        </li>`,
      )}
    </ul>
    <${Problem} error=${error} />
    <${Form} label="Make a link" class="side-by-side" send=${add}><${Field} label="Assistant’s name" name="name" required /><//>`;
}
