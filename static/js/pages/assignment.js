// A student's page for homework that carries marks.
import { render } from "preact";
import { Assignment } from "../features/courses/assignment.js";
import { Sheet } from "../features/courses/sheet.js";
import { readBoot } from "../lib/api.js";
import { takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, course, lesson } = readBoot();
const sheet = new Sheet(id, takeKey("enrolments", course));
sheet.load();
document.addEventListener("visibilitychange", () => document.hidden || sheet.load());
render(
  html`<${Assignment} sheet=${sheet} course=${course} lesson=${lesson} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
