// A lesson to read at one's own pace, alone or in an iframe.
import { render } from "preact";
import { LESSON_TOOLS } from "../features/lesson-tools.js";
import { ownGrader, useGrading } from "../features/lessons/grading.js";
import { Reading, Score } from "../features/lessons/reading.js";
import { useTools } from "../features/lessons/tools.js";
import { readBoot } from "../lib/api.js";
import { keysOf } from "../lib/keys.js";
import { amend, here, ROOT } from "../lib/links.js";
import { Bar, FrameBar } from "../lib/widgets/bars.js";
import { html } from "../lib/widgets/html.js";
import { Menu } from "../lib/widgets/menu.js";
import { Segments } from "../lib/widgets/segments.js";
import { socketSource } from "../player/core/source.js";

const { id, lesson, notes, embed } = readBoot();
const secret = keysOf("lessons")[id]?.key;

/** @param {string} link */
const go = (link) => () => location.assign(ROOT + link);

/** A lecture in another language is another lesson, so its classes and homework keep the choice. */
function Language() {
  const options = Object.entries(lesson.editions).map(([language, id]) => ({
    id,
    text: language === "c" ? "C" : "Python",
  }));
  /** @param {string} edition */
  const pick = (edition) => go(`/lessons/${edition}${location.search}${location.hash}`)();
  return html`<${Segments} label="Language of the lecture" options=${options} value=${id} pick=${pick} />`;
}

function Page() {
  const hasEditions = Object.keys(lesson.editions).length > 0;
  const grading = useGrading(ownGrader);
  const [tools, dialog] = useTools(LESSON_TOOLS, { id, title: lesson.title, secret });
  const items = [
    ...tools,
    secret
      ? { text: "Edit", icon: "edit", act: go(`/lessons/${id}/edit`) }
      : { text: "Edit a copy", icon: "edit", act: go(`/lessons/new?copy=${id}`) },
    {
      text: "Teacher’s notes",
      icon: "question",
      on: notes,
      act: go(amend(here(), { notes: notes ? null : "1" })),
    },
  ];
  return html`${
    embed
      ? html`<${FrameBar} title=${lesson.title} link=${here()} />`
      : html`<${Bar}>
        <a class="lesson-bar-title" href="${ROOT}/lessons">All lessons</a>
        <${Score} lesson=${lesson} grading=${grading} />
        ${hasEditions && html`<${Language} />`}
        <${Menu} items=${items} class="primary">Teach<//>
        ${dialog}
      <//>`
  }
    <main><${Reading} lesson=${lesson} source=${socketSource} grading=${grading} whole=${notes} /></main>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
document.getElementById(location.hash.slice(1))?.scrollIntoView();
