// A lesson to read at one's own pace, alone or in an iframe.
import { render } from "preact";
import { html } from "../html.js";
import { Bar } from "../lessons/bar.js";
import { ownGrader, useGrading } from "../lessons/grading.js";
import { held } from "../lessons/keyring.js";
import { Reading, Score } from "../lessons/reading.js";
import { useTools } from "../lessons/tools.js";
import { socketSource } from "../player/source.js";
import { readBoot } from "../site/api.js";
import { amend, here, ROOT } from "../site/links.js";
import { FrameBar } from "../widgets/framed.js";
import { Menu } from "../widgets/menu.js";

const { id, lesson, notes, embed } = readBoot();
const secret = held("lessons")[id]?.key;

/** @param {string} link */
const go = (link) => () => location.assign(ROOT + link);

function Page() {
  const grading = useGrading(ownGrader);
  const [tools, dialog] = useTools({ id, title: lesson.title, secret });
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
        <${Menu} items=${items} class="primary">Teach<//>
        ${dialog}
      <//>`
  }
    <main><${Reading} lesson=${lesson} source=${socketSource} grading=${grading} whole=${notes} /></main>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));
document.getElementById(location.hash.slice(1))?.scrollIntoView();
