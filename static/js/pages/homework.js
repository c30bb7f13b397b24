// A student's page for a piece of homework.
import { render } from "preact";
import { Homework } from "../homework/student.js";
import { html } from "../html.js";
import { takeKey } from "../lessons/keyring.js";
import { readBoot } from "../site/api.js";

const { id, lesson } = readBoot();
render(
  html`<${Homework} id=${id} lesson=${lesson} secret=${takeKey("sheets", id)} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
