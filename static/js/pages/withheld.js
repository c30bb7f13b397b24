// In place of a lesson that is withheld from students. A teacher's browser goes on to the lesson.
import { render } from "preact";
import { readWith } from "../features/courses/course.js";
import { Closed } from "../features/courses/parts.js";
import { ask, readBoot } from "../lib/api.js";
import { authorization, keyIn, keysOf } from "../lib/keys.js";
import { html } from "../lib/widgets/html.js";

const { id, message } = readBoot();
const courses = Object.values(keysOf("courses")).map(({ key }) => key);
const inLink = location.hash.startsWith("#key=") && keyIn(location.hash);
const keys = [inLink, keysOf("lessons")[id]?.key, ...courses].flatMap((key) => key || []);

/** @param {string} key */
const tryKey = (key) => ask(`/api/lessons/${id}`, { headers: authorization(key) }).then(() => key);

Promise.any(keys.map(tryKey))
  .then((key) => {
    readWith(key);
    return ask(`/api/lessons/${id}`); // Where cookies are blocked, a reload would come back here.
  })
  .then(
    () => location.reload(),
    () =>
      render(
        html`<${Closed} title="Not yet" error=${new Error(message)} />`,
        /** @type {HTMLElement} */ (document.getElementById("page")),
      ),
  );
