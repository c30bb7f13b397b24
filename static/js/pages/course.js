// A course, for its owner and assistants.
import { render } from "preact";
import { Session } from "../features/courses/course.js";
import { StaffPage } from "../features/courses/staff.js";
import { readBoot } from "../lib/api.js";
import { takeKey } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, ...told } = readBoot();
const session = new Session(id, takeKey("courses", id));
session.load();
document.addEventListener("visibilitychange", () => document.hidden || session.load());
render(
  html`<${StaffPage} session=${session} ...${told} />`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
