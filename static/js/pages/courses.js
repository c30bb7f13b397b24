// The courses that this browser remembers.
import { render } from "preact";
import { CourseList } from "../features/courses/list.js";
import { html } from "../lib/widgets/html.js";

render(html`<${CourseList} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
