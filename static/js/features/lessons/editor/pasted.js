// A program that is pasted among the words, with an offer to make it run.
/** @import { Language } from "../../workbench/texts.js" */
/** @import { Draft } from "./draft.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../../../lib/widgets/html.js";
import { LANGUAGES, unixLines } from "../../workbench/texts.js";
import { isFenced, languageOfPasted } from "./passages.js";
import { asRunBlock } from "./programs.js";
import { replace } from "./writing.js";

/** @param {{draft: Draft, field: {current: HTMLTextAreaElement}}} props */
export function PastedProgram({ draft, field }) {
  const [pasted, setPasted] = useState(
    /** @type {{source: string, language: Language, at: number} | null} */ (null),
  );
  useLayoutEffect(() => {
    const life = new AbortController();
    /** @param {ClipboardEvent} event */
    function look({ clipboardData }) {
      const { value, selectionStart: at } = field.current;
      const source = unixLines(clipboardData?.getData("text/plain") ?? "");
      const language = !isFenced(value, at) && languageOfPasted(source);
      setPasted(language ? { source, language, at } : null);
    }
    field.current.addEventListener("paste", look, life);
    return () => life.abort();
  }, []);

  const { text, format } = draft.state;
  if (!pasted || format < 2) return null;
  const { source, language, at } = pasted;
  const start = text.startsWith(source, at) ? at : text.indexOf(source);
  if (start < 0 || isFenced(text, start)) return null;

  function accept() {
    const end = start + source.length;
    const before = start && !text.slice(0, start).endsWith("\n\n") ? "\n\n" : "";
    const after = text.startsWith("\n\n", end) ? "" : end < text.length ? "\n\n" : "\n";
    replace(field.current, start, end, before + asRunBlock(source, language, text) + after);
    setPasted(null);
  }
  return html`<p class="caution editor-offer" role="status">
    What you pasted looks like a program in ${LANGUAGES[language].words}.${" "}
    <button type="button" class="editor-link" onClick=${accept}>Make it run here</button>${" · "}
    <button type="button" class="editor-link" onClick=${() => setPasted(null)}>Leave it</button>
  </p>`;
}
