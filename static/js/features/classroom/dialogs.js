// The teacher's dialogs: ending the class, its results, and the key for a remote.
/** @import { Leader } from "./leader.js" */

import { useState } from "preact/hooks";
import { ask, readBoot } from "../../lib/api.js";
import { fetchFile } from "../../lib/files.js";
import { authorization, keepKey } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Copyable } from "../../lib/widgets/copy.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";

/** @param {{leader: Leader, close: () => void, showResults: () => void}} props */
export function Ending({ leader, close, showResults }) {
  const { start, error } = useAttempt(() => leader.send("end").then(showResults));
  return html`<p>
      Every phone will turn to the list of what was shown${leader.room.question && ", and this vote will be put away"}.
      The votes are kept, and you can resume the class.
    </p>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    <div class="row">
      <button type="button" class="button" onClick=${close}>Keep going</button>
      <button type="button" class="button primary" onClick=${() => start()}>End the class</button>
    </div>`;
}

/** @param {{leader: Leader}} props */
export function Results({ leader }) {
  const { code, key = "" } = leader.membership.joining;
  const { start, error } = useAttempt((/** @type {() => Promise<unknown>} */ job) => job());
  const [deleting, setDeleting] = useState(false);
  const headers = authorization(key);

  const download = () =>
    start(() => fetchFile(`/api/rooms/${code}/results.csv`, `class ${code}`, { headers }));

  const remove = () =>
    start(async () => {
      await ask(`/api/rooms/${code}`, { method: "DELETE", headers });
      keepKey("rooms", code, null);
    });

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
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}`;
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
