// A teacher's page for a piece of homework.
import { render } from "preact";
import { ResultsPage } from "../features/homework/results.js";
import { readBoot } from "../lib/api.js";
import { takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id } = readBoot();
render(
  html`<${ResultsPage} id=${id} secret=${takeKey("homework", id)} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
