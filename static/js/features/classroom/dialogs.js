// The teacher's dialogs: the results, the key for a remote, and deleting the class.
/** @import { Leader } from "./leader.js" */

import { useState } from "preact/hooks";
import { ask, readBoot } from "../../lib/api.js";
import { fetchFile } from "../../lib/files.js";
import { keepKey } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { Copyable } from "../../lib/widgets/copy.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";

/** @param {{leader: Leader}} props */
export function Results({ leader }) {
  const { code, key } = leader.membership.joining;
  const [problem, setProblem] = useState("");
  const [deleting, setDeleting] = useState(false);
  const headers = { Authorization: `Bearer ${key}` };

  const download = () =>
    fetchFile(`/api/rooms/${code}/results.csv`, `class ${code}`, { headers }).catch((error) =>
      setProblem(error.message),
    );

  const remove = () =>
    ask(`/api/rooms/${code}`, { method: "DELETE", headers }).then(
      () => keepKey("rooms", code, null),
      (error) => setProblem(error.message),
    );

  return html`<p>
      The spreadsheet has a row for each vote. A class and its votes are kept for${" "}
      ${readBoot().days} days after you last use it.
    </p>
    <div class="row">
      <button type="button" class="button primary" onClick=${download}>Download CSV</button>
      <a class="button" href="${ROOT}/r/${code}/recap" target="_blank">What was shown</a>
      <button type="button" class="button" aria-expanded=${deleting} onClick=${() => setDeleting(!deleting)}>Delete the class</button>
    </div>
    ${
      deleting &&
      html`<p class="caution row">
        Its votes and its list will be gone for good.
        <button type="button" class="button" onClick=${remove}>Delete for good</button>
      </p>`
    }
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}`;
}

/** @param {{leader: Leader}} props */
export function Remote({ leader }) {
  const { code, key } = leader.membership.joining;
  const [safe, setSafe] = useState(false);
  const link = `/r/${code}/teach#key=${key}`;
  const { value, error } = useLoaded(() => ask("/api/share", { json: { link } }), link);
  return html`<p class="caution">
      Whoever has this link can lead the class and read its results. Keep it off the projector.
    </p>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    ${
      safe && value
        ? html`<${Copyable} label="The teacher's link" text=${value.url} />
          <img class="qr" src=${value.qr} alt="QR code of the teacher's link" />`
        : html`<button type="button" class="button primary" onClick=${() => setSafe(true)}>Nobody else can see: show it</button>`
    }`;
}
