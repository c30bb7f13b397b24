// The courses that this browser remembers, and starting or importing one.
/** @import { KeptKey } from "../../lib/keys.js" */
import { useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { authorization, keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { Bar } from "../../lib/widgets/bars.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Creating } from "../lessons/creating.js";
import { enter } from "./course.js";
import { Field, FileButton, Form } from "./parts.js";
import { date } from "./times.js";

export function CourseList() {
  const [making, make] = useState(/** @type {{path: string, sent: object} | null} */ (null));
  const [taught, taken] = [keysOf("courses"), keysOf("enrolments")].map((kept) =>
    Object.entries(kept).reverse(),
  );
  /** @param {string} password */
  const create = async (password) =>
    making && enter(await ask(making.path, { ...making.sent, headers: authorization(password) }));
  /** @param {File} body */
  const upload = (body) => make({ path: "/api/courses/import", sent: { method: "POST", body } });

  return html`<${Bar}><a class="lesson-bar-title" href="${ROOT}/lessons">All lessons</a><//>
    <main class="course-page">
      <h1>Your courses</h1>
      ${
        taught.length + taken.length > 0 &&
        html`<ul class="lesson-cards">
          ${taught.map(([id, kept]) => html`<${Taught} key=${id} id=${id} kept=${kept} />`)}
          ${taken.map(
            ([id, { title }]) => html`<li><a class="lesson-card" href="${ROOT}/courses/${id}/me">
              <h3>${title}</h3><p>You are a student</p>
            </a></li>`,
          )}
        </ul>`
      }
      <section class="card">
        <h2>Start a course</h2>
        <p>
          One secret link holds a term’s lessons, classes and homework. Each student gets a link of
          their own, and the marks go into Canvas or Moodle. There are no accounts.
        </p>
        <${Form} label="Start the course" class="side-by-side"
          send=${async (/** @type {object} */ json) => make({ path: "/api/courses", sent: { json } })}>
          <${Field} label="Title" name="title" required placeholder="Algorithms and Proof" />
          <${Field} label="Term (optional)" name="term" />
        <//>
      </section>
      <p class="row"><${FileButton} accept=".zip" pick=${upload}>Import a course’s zip<//></p>
      <p class="aside">Is a course missing here? Open its link once, and this browser remembers it.</p>
    </main>
    ${making && html`<${Dialog} title="Making the course" close=${() => make(null)}><${Creating} create=${create} /><//>`}`;
}

/** @param {{id: string, kept: KeptKey}} props */
function Taught({ id, kept: { key, title, role } }) {
  const { value } = useLoaded(
    () => ask(`/api/courses/${id}/expiry`, { headers: authorization(key) }),
    id,
  );
  return html`<li><a class="lesson-card" href="${ROOT}/courses/${id}">
    <h3>${title}</h3>
    <p>${role === "assistant" ? "You assist" : "You teach it"}</p>
    ${value?.deleted && html`<p class="caution">It will be deleted on ${date(value.deleted)}, unless you open it.</p>`}
  </a></li>`;
}
