// The teacher's page for a piece of homework.
/** @import { Results, StudentResult } from "./wire.js" */
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { fetchFile } from "../../lib/files.js";
import { authorization, keepKey } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Bar } from "../../lib/widgets/bars.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { html } from "../../lib/widgets/html.js";
import { Menu } from "../../lib/widgets/menu.js";
import { Segments } from "../../lib/widgets/segments.js";
import { HomeworkLinks } from "./handout.js";
import { ByQuestion, ByStudent } from "./tables.js";

const VIEWS = [
  { id: "student", text: "By student" },
  { id: "question", text: "By question" },
];

/** @param {{id: string, secret: string}} props */
export function ResultsPage({ id, secret }) {
  const [results, setResults] = useState(/** @type {Results | null} */ (null));
  const [view, setView] = useState(
    new URLSearchParams(location.search).get("by") === "question" ? "question" : "student",
  );
  const [linking, setLinking] = useState(false);
  const [route, headers] = [`/api/homework/${id}`, authorization(secret)];
  const work = useAttempt((/** @type {() => Promise<unknown>} */ job) => job());

  async function refresh() {
    const found = await ask(`${route}/results`, { headers });
    keepKey("homework", id, { key: secret, title: found.title });
    setResults(found);
  }
  useEffect(() => void work.start(refresh), []);

  const downloadCsv = () =>
    fetchFile(`${route}/results.csv`, `${results?.title} results`, { headers });

  async function remove() {
    if (!confirm("Delete this homework, with every student’s answers?")) return;
    await ask(route, { method: "DELETE", headers });
    keepKey("homework", id, null);
    location.assign(`${ROOT}/lessons`);
  }

  /** @param {StudentResult[]} students */
  function removeStudents(students) {
    const who = students.length === 1 ? students[0].name : `${students.length} students`;
    if (!confirm(`Remove ${who}, with any answers? Their personal links will stop working.`))
      return;
    const json = { sheets: students.map(({ sheet }) => sheet) };
    work.start(() => ask(`${route}/removals`, { json, headers }).then(refresh));
  }

  const idle = results?.students.filter(({ outcomes }) => !outcomes.some(Boolean)) ?? [];
  const removeIdle = {
    text: `Remove those who have tried nothing (${idle.length})`,
    act: () => removeStudents(idle),
  };
  const more = [
    { text: "Show the links", act: () => setLinking(true) },
    ...(idle.length ? [removeIdle] : []),
    { text: "Delete this homework", act: () => work.start(remove) },
  ];
  const links = html`<${HomeworkLinks} id=${id} secret=${secret} />`;
  return html`<${Bar}>
      <span class="lesson-bar-title optional">Homework results</span>
      ${
        results &&
        html`<button type="button" class="button" onClick=${() => work.start(refresh)}>Refresh</button>
          <${Menu} items=${more}>More<//>
          <button type="button" class="button primary" onClick=${() => work.start(downloadCsv)}>Download CSV</button>`
      }
    <//>
    <main class="results">
      <h1>${results?.title ?? "Homework results"}</h1>
      ${work.error && html`<p class="problem" role="alert">${work.error.message}</p>`}
      ${results && html`<p role="status">${summary(results)}</p>`}
      ${
        results?.students.length
          ? html`<${Segments} label="Results" options=${VIEWS} value=${view} pick=${setView} />
              <${view === "student" ? ByStudent : ByQuestion} results=${results} remove=${removeStudents} />`
          : results && html`<div class="lesson-form">${links}</div>`
      }
    </main>
    ${linking && html`<${Dialog} title="Links" close=${() => setLinking(false)}>${links}<//>`}`;
}

/** @param {Results} results */
function summary({ students, tasks }) {
  if (!students.length) return "Nobody has started yet.";
  const done = students.filter(({ finished }) => finished === tasks.length).length;
  return `${students.length} started, and ${done} finished everything.`;
}
