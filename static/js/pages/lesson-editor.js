// The page on which a lesson is written.
import { render } from "preact";
import { html } from "../html.js";
import { Draft } from "../lessons/editor/draft.js";
import { Editor } from "../lessons/editor/editor.js";
import { STARTER } from "../lessons/editor/writing.js";
import { held, hold, takeKey } from "../lessons/keyring.js";
import { readBoot } from "../site/api.js";

const { id, title, source, version } = readBoot();
const key = id ? takeKey("lessons", id) : "";
// A link with a damaged key must not displace a good one. Saving shows which is which.
if (key && !held("lessons")[id]) hold("lessons", id, { key, title });

const draft = new Draft(id, key, { source: source ?? STARTER, version });
render(
  html`<${Editor} draft=${draft} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
