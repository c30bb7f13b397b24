// A student's page for a piece of homework.
import { render } from "preact";
import { Homework } from "../features/homework/student.js";
import { readBoot } from "../lib/api.js";
import { takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, lesson } = readBoot();
render(
  html`<${Homework} id=${id} lesson=${lesson} secret=${takeKey("sheets", id)} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
