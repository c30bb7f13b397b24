// The panel in which a program is edited.
/** @import { FeatureProps } from "../../../player/actions.js" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../lib/widgets/dialog.js";
import { useStore } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { checkingOf } from "../check/checking.js";
import { draftOf } from "../draft.js";
import { Palette } from "../palette.js";
import { Code } from "./code.js";
import { FileMenu, NameField, openFile } from "./file-menu.js";
import { Guide } from "./guide.js";
import { Notes } from "./notes.js";

/** @param {FeatureProps} props */
export function Editor({ controller, close }) {
  const [draft, checking] = [draftOf(controller), checkingOf(controller)];
  const { frame } = useStore(controller);
  const { text, problem, warnings, lines } = useStore(draft);
  useStore(checking);
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  const code = useRef(/** @type {Code | null} */ (null));
  const [guided, setGuided] = useState(false);
  const { language } = draft;

  useLayoutEffect(() => {
    if (!host.current) return;
    draft.begin();
    code.current = new Code(host.current, draft.state.text, {
      typed: (typed) => draft.write(typed),
      check: () => checking.start(),
      dropped: (file) => openFile(controller, file),
    });
    host.current.closest(".editor")?.scrollIntoView({ block: "nearest" });
    return () => code.current?.destroy();
  }, [controller]);
  useLayoutEffect(() => code.current?.show(draft.state.text), [text]);
  const tabbed = /^\t/m.test(text);
  useLayoutEffect(() => void code.current?.treatAs(language, tabbed), [language, tabbed]);
  useLayoutEffect(() => code.current?.underline(problem, warnings), [problem, warnings]);
  const failure = checking.shown;
  const listed = failure?.line ?? checking.line ?? frame.line;
  const lit = draft.running ? (lines ? lines[listed] : listed) : undefined;
  const { marks } = checking;
  useLayoutEffect(
    () => code.current?.light(lit, failure ? "failing" : "running", marks),
    [lit, failure, String([...marks])],
  );

  // The player cannot see that a key from a shadow root was typed in a field.
  const keepKey = (/** @type {Event} */ event) => event.stopPropagation();
  const guide = language === "guarded" ? "Notation" : "Comments";
  return html`<section class="panel editor" aria-label="Editor">
    <header>
      <h2>Edit</h2>
      <${FileMenu} controller=${controller} />
      <${NameField} controller=${controller} />
      <button type="button" class="button quiet" onClick=${() => setGuided(true)}>${guide}</button>
      <button type="button" class="button primary" onClick=${() => checking.start()}>
        <${Icon} name="tick" />Check
      </button>
      <button type="button" class="button quiet panel-close" aria-label="Close the editor" onClick=${close}>
        <${Icon} name="close" />
      </button>
    </header>
    ${language === "guarded" && html`<${Palette} insert=${(/** @type {string} */ symbol) => code.current?.insert(symbol)} />`}
    <div class="editor-code" key="code" ref=${host} onKeyDown=${keepKey} />
    <${Notes}
      controller=${controller}
      goTo=${(/** @type {import("../draft.js").Place} */ at) => code.current?.goTo(at)}
      addCall=${(/** @type {string} */ line) => code.current?.addCall(line)}
    />
    ${
      guided &&
      html`<${Dialog} title=${language === "guarded" ? "The notation" : "Comments that Truthify reads"} close=${() => setGuided(false)}>
        <${Guide} language=${language} />
      <//>`
    }
  </section>`;
}
