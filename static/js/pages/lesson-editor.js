// The page on which a lesson is written.
import { render } from "preact";
import { LESSON_TOOLS } from "../features/lesson-tools.js";
import { Draft } from "../features/lessons/editor/draft.js";
import { Editor } from "../features/lessons/editor/editor.js";
import { STARTER } from "../features/lessons/editor/writing.js";
import { readBoot } from "../lib/api.js";
import { keepKey, keysOf, takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, title, source, version, format } = readBoot();
const key = id ? takeKey("lessons", id) : "";
// A link with a damaged key must not displace a good one. Saving shows which is which.
if (key && !keysOf("lessons")[id]) keepKey("lessons", id, { key, title });

const draft = new Draft(id, key, { source: source ?? STARTER, version }, format);
render(
  html`<${Editor} draft=${draft} tools=${LESSON_TOOLS} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
