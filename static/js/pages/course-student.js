// A course, for one of its students.
import { render } from "preact";
import { Session } from "../features/courses/course.js";
import { StudentPage } from "../features/courses/student.js";
import { readBoot } from "../lib/api.js";
import { takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, ...told } = readBoot();
const session = new Session(id, takeKey("enrolments", id));
session.load();
document.addEventListener("visibilitychange", () => document.hidden || session.load());
render(
  html`<${StudentPage} session=${session} ...${told} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
