// Opening, saving and naming a program, and the list of recent ones.
/** @import { Controller } from "../../../player/core/controller.js" */
import { useRef, useState } from "preact/hooks";
import { download } from "../../../lib/files.js";
import { parametersOf } from "../../../lib/links.js";
import { Dialog } from "../../../lib/widgets/dialog.js";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { Menu } from "../../../lib/widgets/menu.js";
import { draftOf } from "../draft.js";
import { forget, keptPrograms, MOST_KEPT } from "../programs.js";
import { LANGUAGES, languageOfFile, nameOf, titleOf, unixLines, withTitle } from "../texts.js";

/** Far more than any program, and little enough to show. The server states the real limit. */
const MOST_BYTES = 1_000_000;

/** Rejects with a message for the viewer. @param {File} file */
async function readProgram(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a program.`);
  // Unlike `file.text()`, a reader heeds the byte-order mark of Notepad's UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = reader.result;
  if (typeof text !== "string" || /[\0\ufffd]/.test(text)) {
    throw new Error(`${file.name} is not text in UTF-8. Save it as that, and open it again.`);
  }
  return unixLines(text);
}

/**
 * Its suffix says which language it is in.
 * @param {Controller} controller
 * @param {File} file
 */
export async function openFile(controller, file) {
  const draft = draftOf(controller);
  const language = languageOfFile(file.name) ?? draft.language;
  const name = file.name.replace(/\.\w+$/, "");
  await readProgram(file).then(
    (text) =>
      language === draft.language ? draft.start(text, name) : draft.switchTo(language, text, name),
    ({ message }) => draft.set({ problem: { message } }),
  );
}

/** @param {Controller} controller */
export async function startFromOriginal(controller) {
  const draft = draftOf(controller);
  if ("program" in parametersOf(controller.state.run.link) && !(await draft.visit(draft.home)))
    return;
  draft.showRunning();
}

/** @param {{controller: Controller}} props */
export function FileMenu({ controller }) {
  const draft = draftOf(controller);
  const { text, typeset } = draft.state;
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [listing, setListing] = useState(false);
  const last = keptPrograms().find(({ home }) => home === draft.home);

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function open({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (file) await openFile(controller, file);
    input.value = "";
  }

  function save() {
    const name = titleOf(text) || draft.kept?.file || controller.state.run.exhibit.name;
    download(new Blob([text]), name, LANGUAGES[draft.language].suffix);
  }

  const items = [
    { text: "Recent programs…", act: () => setListing(true) },
    { text: "Open a file…", act: () => picker.current?.click() },
    { text: "Save as a file", act: save },
    { text: "Start from a blank page", act: () => draft.start("") },
    { text: "Start from the original", act: () => startFromOriginal(controller) },
    last &&
      last.text !== text && { text: "Bring back my last draft", act: () => draft.reopen(last) },
    typeset && { text: "Tidy the symbols and layout", act: () => draft.write(typeset, true) },
  ];
  return html`<${Menu} class="quiet" items=${items.filter(Boolean)}>File<//>
    <input type="file" hidden ref=${picker} onChange=${open} />
    ${listing && html`<${Recent} controller=${controller} close=${() => setListing(false)} />`}`;
}

/** While it has the focus it keeps what was typed, spaces at the end included. @param {{controller: Controller}} props */
export function NameField({ controller }) {
  const draft = draftOf(controller);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));

  /** @param {{currentTarget: HTMLInputElement}} event */
  function rename({ currentTarget: { value } }) {
    setTyped(value);
    draft.write(withTitle(draft.state.text, value, draft.language), true);
  }

  return html`<input class="field program-name" aria-label="Name of the program" placeholder="Name it" maxlength="60" autocomplete="off"
    value=${typed ?? titleOf(draft.state.text)} onInput=${rename} onBlur=${() => setTyped(null)} />`;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{controller: Controller, close: () => void}} props */
function Recent({ controller, close }) {
  const draft = draftOf(controller);
  const [programs] = useState(keptPrograms);
  // They go only as the list closes, so that a slip can be undone.
  const [struck, setStruck] = useState(/** @type {string[]} */ ([]));

  function finish() {
    for (const id of struck) forget(id);
    close();
  }

  /** @param {import("../programs.js").Kept} program */
  function row(program) {
    const { id, home, at } = program;
    const [name, isStruck] = [nameOf(program), struck.includes(id)];
    const toggle = () =>
      setStruck(isStruck ? struck.filter((each) => each !== id) : [...struck, id]);
    const open = () => {
      finish();
      draft.reopen(program);
    };
    const language = Object.values(LANGUAGES).find((each) => each.home === home)?.words;
    return html`<li key=${id} aria-current=${id === draft.kept?.id}>
      <button type="button" class="button quiet" disabled=${isStruck} onClick=${open}>
        <b>${name}</b>
        <small>${language ?? home.slice(1).replace("?lang=", ", in ")} · ${WHEN.format(at)}</small>
      </button>
      <button type="button" class="button quiet" aria-label="${isStruck ? "Keep" : "Forget"} ${name}" onClick=${toggle}>
        <${Icon} name=${isStruck ? "undo" : "close"} />
      </button>
    </li>`;
  }

  return html`<${Dialog} title="Recent programs" close=${finish}>
    <ul class="recent-programs">${programs.map(row)}</ul>
    <p class="aside">This browser keeps the last ${MOST_KEPT} that you typed or opened. To keep one for good, save it as a file.</p>
  <//>`;
}
