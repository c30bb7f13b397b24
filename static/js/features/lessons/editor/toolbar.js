// The editor's buttons: saving, files, and what can be done with the saved lesson.
/** @import { Tool } from "../tools.js" */
/** @import { Draft } from "./draft.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../lib/api.js";
import { download } from "../../../lib/files.js";
import { authorization, keepKey } from "../../../lib/keys.js";
import { ROOT } from "../../../lib/links.js";
import { useAttempt } from "../../../lib/widgets/attempt.js";
import { Bar } from "../../../lib/widgets/bars.js";
import { Dialog } from "../../../lib/widgets/dialog.js";
import { html } from "../../../lib/widgets/html.js";
import { Menu } from "../../../lib/widgets/menu.js";
import { Creating } from "../creating.js";
import { claim, collect } from "../sent-steps.js";
import { Share } from "../share.js";
import { useTools } from "../tools.js";
import { Conflict } from "./conflict.js";
import { withPictures, withStoredPictures } from "./picture-files.js";
import { read } from "./preview.js";
import { SNIPPETS } from "./writing.js";

/** The statuses for a wrong key and a deleted lesson, which no second try will mend. */
const SHUT_OUT = [401, 403, 404];

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {Tool[]} props.tools
 * @param {string} props.title
 * @param {(block: string) => void} props.add
 * @param {(text: string) => void} props.rewrite
 */
export function Toolbar({ draft, tools, title, add, rewrite }) {
  const { id, key, text, theirs } = draft.state;
  const [creation, setCreation] = useState(/** @type {"begun" | "done" | null} */ (null));
  const [toolItems, toolDialog] = useTools(tools, id ? { id, title, secret: key } : null);
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const work = useAttempt((/** @type {() => Promise<unknown>} */ job) => job());
  const stored = id && key;

  // What was asked for, and waits for the lesson to be stored.
  const awaited = useRef(/** @type {(() => unknown) | null} */ (null));
  const [unseen, setUnseen] = useState(false);

  const saveCopy = () => setCreation("begun");
  const save = () => (stored ? work.start(() => draft.save(title)) : saveCopy());
  function closeCreation() {
    awaited.current = null;
    setCreation(null);
  }
  /** @param {string} password */
  async function create(password) {
    await draft.create(title, password);
    work.clear();
    const act = awaited.current;
    awaited.current = null;
    setUnseen(Boolean(act));
    setCreation(act ? null : "done");
    act?.();
  }

  /** A tool works on what is stored, so that must be what is on screen. @param {() => unknown} act */
  const whenSaved = (act) => async () => {
    if (!id || (draft.changed && !stored)) awaited.current = act;
    if (draft.changed || !id) await save();
    if (id && !draft.changed) act();
  };

  /** @param {{currentTarget: HTMLInputElement}} event */
  function upload({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (file)
      work.start(async () =>
        rewrite((await read(await withStoredPictures(file, draft), draft)).source),
      );
    input.value = "";
  }

  async function remove() {
    if (!confirm(`Delete “${title}”? Its links will stop working. Homework made from it stays.`))
      return;
    await ask(`/api/lessons/${id}`, { method: "DELETE", headers: authorization(key) });
    keepKey("lessons", String(id), null);
    claim(null);
    collect(draft.state.name);
    draft.discard();
    location.assign(`${ROOT}/lessons`);
  }

  useLayoutEffect(() => {
    const life = new AbortController();
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    }
    addEventListener("keydown", pressed, life);
    addEventListener("beforeunload", (event) => draft.changed && event.preventDefault(), life);
    return () => life.abort();
  });

  const snippets = Object.entries(SNIPPETS).map(([text, block]) => ({
    text,
    act: () => add(block),
  }));
  const files = [
    {
      text: "Download",
      act: () => work.start(async () => download(await withPictures(text), title, "md")),
    },
    { text: "Upload", act: () => chooser.current?.click() },
    { text: "All lessons", act: () => location.assign(`${ROOT}/lessons`) },
    ...(stored ? [{ text: "Delete this lesson", act: () => work.start(remove) }] : []),
    ...(draft.changed
      ? [{ text: "Undo all unsaved changes", act: () => rewrite(draft.state.base.source) }]
      : []),
  ];
  const uses = [
    { text: "Read", icon: "forward", act: () => open(`${ROOT}/lessons/${draft.state.id}`) },
    ...toolItems,
  ];
  const standing = work.busy ? "Working…" : id && !draft.changed ? "Saved" : "Not saved yet";

  return html`<${Bar}>
    <span class="lesson-bar-title lesson-bar-status aside" role="status">${standing}</span>
    <${Menu} items=${snippets}>Insert<//>
    <${Menu} items=${files}>File<//>
    <${Menu} items=${uses.map((item) => ({ ...item, act: item.act && whenSaved(item.act) }))}>Teach<//>
    <button type="button" class="button primary" onClick=${save}>${id && !key ? "Save a copy" : "Save"}</button>
    <input type="file" hidden ref=${chooser} accept=".md,.markdown,.txt" onChange=${upload} />
    ${
      work.error &&
      html`<p class="problem lesson-bar-line" role="alert">
        ${work.error.message}${" "}
        ${SHUT_OUT.includes(Number(work.error.status)) && html`<button type="button" class="editor-link" onClick=${saveCopy}>Save your text as a copy</button>`}
      </p>`
    }
    ${
      unseen &&
      html`<p class="aside lesson-bar-line">
        The lesson has been saved.${" "}
        <button type="button" class="editor-link" onClick=${() => [setUnseen(false), setCreation("done")]}>Show its secret link</button>
      </p>`
    }
    ${toolDialog}
    ${theirs && html`<${Conflict} draft=${draft} theirs=${theirs} save=${save} saveCopy=${saveCopy} rewrite=${rewrite} />`}
    ${
      creation &&
      html`<${Dialog} title=${creation === "done" ? "Lesson saved" : "Save the lesson"} close=${closeCreation}>
        ${creation === "done" ? html`<${Share} id=${id} secret=${key} />` : html`<${Creating} create=${create} />`}
      <//>`
    }
  <//>`;
}
