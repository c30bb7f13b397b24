// A lesson's two links: one for anybody, and one for whoever may change it.
/** @import { ToolProps } from "./tools.js" */
import { FileInstead } from "../export/lesson.js";
import { html } from "../html.js";
import { Address } from "./address.js";

/** @param {ToolProps} props */
export const Share = ({ id, secret }) => html`
  <${Address} label="Link to share" link="/lessons/${id}" otherwise=${html`<${FileInstead} id=${id} />`} />
  <p class="aside">
    Anyone with it can read the lesson, copy it, and look up its answers and notes. To keep those
    back, give it as homework.
  </p>
  ${
    secret &&
    html`<${Address} label="Secret link to edit" link="/lessons/${id}/edit" secret=${secret} />
      <p class="aside">Keep this one safe. There are no accounts, so it cannot be sent again.</p>`
  }`;
