// Giving a lesson as homework, and the two links that come of it.
/** @import { ToolProps } from "../lessons/tools.js" */
import { useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { authorization, keepKey } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Creating } from "../lessons/creating.js";
import { FileInstead } from "../lessons/exporting.js";
import { Address } from "../lessons/share.js";

/** @param {ToolProps} props */
export function HandOut({ id: lesson, title }) {
  const [made, setMade] = useState(/** @type {{id: string, key: string} | null} */ (null));
  /** @param {string} password */
  async function create(password) {
    const { id, key } = await ask("/api/homework", {
      json: { lesson },
      headers: authorization(password),
    });
    keepKey("homework", id, { key, title });
    setMade({ id, key });
  }
  if (!made) {
    return html`<p>
        Students get one link, type their name, and answer at their own pace. They are sent no notes
        and no answers. Later edits to the lesson do not change homework that is already out.
      </p>
      <p class="aside">This is for practice. For marks and a due time, set it in a <a href="${ROOT}/courses">course</a>.</p>
      <${Creating} create=${create} label="Make the link" />`;
  }
  return html`<${HomeworkLinks} id=${made.id} secret=${made.key} lesson=${lesson} />
    <a class="button" href="${ROOT}/homework/${made.id}/results#key=${made.key}">Open the results</a>`;
}

/** @param {{id: string, secret: string, lesson?: string}} props */
export const HomeworkLinks = ({ id, secret, lesson }) => html`
  <${Address} label="Link for students" link="/homework/${id}" otherwise=${lesson && html`<${FileInstead} id=${lesson} />`} />
  <${Address} label="Secret link to the results" link="/homework/${id}/results" secret=${secret} />
  <p class="aside">Keep the second one safe. There are no accounts, so it cannot be sent again.</p>`;
