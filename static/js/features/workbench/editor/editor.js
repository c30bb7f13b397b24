// The panel in which a program is edited.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { FeatureProps } from "../../../player/actions.js" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../../lib/files.js";
import { parametersOf } from "../../../lib/links.js";
import { Dialog } from "../../../lib/widgets/dialog.js";
import { useStore } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { Menu } from "../../../lib/widgets/menu.js";
import { commandsOf } from "../../../player/core/commands.js";
import { checkingOf } from "../check/checking.js";
import { draftOf, keptFor } from "../draft.js";
import { Palette } from "../palette.js";
import { Code } from "./code.js";
import { readProgram } from "./files.js";
import { Guide } from "./guide.js";

/** @param {FeatureProps} props */
export function Editor({ controller, close }) {
  const [draft, checking] = [draftOf(controller), checkingOf(controller)];
  const { frame } = useStore(controller);
  const { text, problem, lines } = useStore(draft);
  useStore(checking);
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  const code = useRef(/** @type {Code | null} */ (null));
  const [guided, setGuided] = useState(false);

  useLayoutEffect(() => {
    if (!host.current) return;
    const listeners = { typed: draft.write.bind(draft), check: () => checking.start() };
    code.current = new Code(host.current, text, listeners);
    host.current.closest(".editor")?.scrollIntoView({ block: "nearest" });
    draft.run();
    return () => code.current?.destroy();
  }, [controller]);
  useLayoutEffect(() => code.current?.show(draft.state.text), [text]);
  useLayoutEffect(() => code.current?.underline(problem), [problem]);
  const failure = checking.shown;
  const lit = draft.running ? lines[failure?.line ?? frame.line] : undefined;
  useLayoutEffect(() => code.current?.light(lit, failure ? "failing" : "running"), [lit, failure]);

  // The player cannot see that a key from a shadow root was typed in a field.
  const keepKey = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<section class="panel editor" aria-label="Editor">
    <header>
      <h2>Edit</h2>
      <${FileMenu} controller=${controller} />
      <button type="button" class="button quiet" onClick=${() => setGuided(true)}>Notation</button>
      <button type="button" class="button primary" onClick=${() => checking.start()}>
        <${Icon} name="tick" />Check
      </button>
      <button type="button" class="button quiet panel-close" aria-label="Close the editor" onClick=${close}>
        <${Icon} name="close" />
      </button>
    </header>
    <${Palette} insert=${(/** @type {string} */ symbol) => code.current?.insert(symbol)} />
    <div class="editor-code" ref=${host} onKeyDown=${keepKey} />
    <div aria-live="polite">
      ${
        problem &&
        html`<p class="problem">
          ${
            problem.at &&
            html`<button type="button" onClick=${() => problem.at && code.current?.goTo(problem.at)}>Line ${problem.at.line}</button> `
          }${problem.message}
        </p>`
      }
    </div>
    ${guided && html`<${Dialog} title="The notation" close=${() => setGuided(false)}><${Guide} /><//>`}
  </section>`;
}

/** Whatever replaces the text can be undone in the editor. @param {{controller: Controller}} props */
function FileMenu({ controller }) {
  const draft = draftOf(controller);
  const { run } = controller.state;
  const { text, typeset } = draft.state;
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const kept = keptFor(run)?.text;

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function open({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (!file) return;
    await readProgram(file).then(
      (read) => draft.write(read),
      ({ message }) => draft.set({ problem: { message } }),
    );
    input.value = "";
  }

  const original = () =>
    "program" in parametersOf(run.link)
      ? commandsOf(controller).visit(`/${run.exhibit.name}`)
      : draft.write(run.source ?? "");
  const items = [
    { text: "Open a file…", act: () => picker.current?.click() },
    { text: "Save as a file", act: () => download(new Blob([text]), run.exhibit.name, "txt") },
    typeset && { text: "Tidy the symbols and layout", act: () => draft.write(typeset) },
    { text: "Start from a blank page", act: () => draft.write("") },
    { text: "Start from the original", act: original },
    kept && kept !== text && { text: "Bring back my last draft", act: () => draft.write(kept) },
  ];
  return html`<${Menu} class="quiet" items=${items.filter(Boolean)}>File<//>
    <input type="file" hidden ref=${picker} onChange=${open} />`;
}
