// What a lesson in a file does for itself, having no server: it keeps answers, and opens links.
/** @import { Source } from "../../player/core/source.js" */
/** @import { Grader, Lesson, Standing } from "./types.js" */
/** @import { ComparisonBlock, PlayerBlock } from "./wire.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { namesFrom, recall, remember } from "../../lib/storage.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { html } from "../../lib/widgets/html.js";
import { ComparisonFigure } from "./comparison.js";
import { PlayerFigure } from "./figure.js";
import { ownGrader } from "./grading.js";

/**
 * All the files on a disk may share one storage, so answers are kept under a hash of the tasks.
 * @param {Lesson} lesson
 */
export function keptAnswers({ title, slides }) {
  const tasks = slides.flatMap(({ blocks }) => blocks.filter((block) => "id" in block));
  let hash = 0;
  for (const letter of JSON.stringify([title, tasks]))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  const drafts = `file-${hash}`;
  const name = `answers.${drafts}.standings`;
  /** @returns {Record<string, Standing>} */
  const standings = () => JSON.parse(recall(name) ?? "{}");
  /** @type {Grader} */
  async function grader(task, answer, before) {
    const after = await ownGrader(task, answer, before);
    remember(name, JSON.stringify({ ...standings(), [task.id]: after }));
    return after;
  }
  const names = () => namesFrom(`answers.${drafts}.`);
  function forget() {
    for (const each of names()) remember(each, null);
  }
  return { standings, grader, drafts, forget, begun: () => names().length > 0 };
}

/**
 * The run that a link in the text names, over the page. See webapp/teaching/exports/linked.py.
 * @param {{figures: (PlayerBlock | ComparisonBlock)[], source: Source}} props
 */
export function LinkedRun({ figures, source }) {
  /** @param {string} hash */
  const named = (hash) => figures[Number(/^#run-(\d+)$/.exec(hash)?.[1])];
  const [shown, show] = useState({ block: named(location.hash), words: "" });
  useLayoutEffect(() => {
    const life = new AbortController();
    /** @param {MouseEvent} event */
    function follow(event) {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (!(link && named(link.getAttribute("href") ?? ""))) return;
      event.preventDefault();
      show({ block: named(link.hash), words: link.textContent ?? "" });
    }
    addEventListener("click", follow, life);
    return () => life.abort();
  }, []);
  const { block, words } = shown;
  if (!block) return null;
  return html`<${Dialog} title=${words || "A run"} close=${() => show({ block: named(""), words: "" })}>
    <div class="linked-run">
      <${block.type === "comparison" ? ComparisonFigure : PlayerFigure} block=${block} source=${source} />
    </div>
  <//>`;
}
