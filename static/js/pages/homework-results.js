// A teacher's page for a piece of homework.
import { render } from "preact";
import { ResultsPage } from "../homework/results.js";
import { html } from "../html.js";
import { takeKey } from "../lessons/keyring.js";
import { readBoot } from "../site/api.js";

const { id } = readBoot();
render(
  html`<${ResultsPage} id=${id} secret=${takeKey("homework", id)} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
