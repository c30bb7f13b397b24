// A program with holes, as a form: some holes are fields, and the rest show an answer or a gap.
/** @import { ComponentChildren } from "preact" */
/** @import { Failure, Refusal, Row } from "../../wire.js" */
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { KEYWORDS, LABELS } from "../../lib/keywords.js";
import { html } from "../../lib/widgets/html.js";
import { CodeField } from "./code-field.js";
import { Palette } from "./palette.js";

/**
 * @typedef {object} Posed
 * @property {string[][]} lines The odd parts of each are the names of holes.
 * @property {{name: string, label: string, start: string, long?: boolean}[]} holes
 * @property {string} [language] The notation, if none is given.
 */

/** @typedef {{inputs: string, way: string, expected: string | null, actual: string | null}} Miss */

/**
 * @typedef {object} Grade
 * @property {boolean} passed
 * @property {string} message
 * @property {Record<string, string>} answers Typeset.
 * @property {string} link Runs the program that they make.
 * @property {Failure | null} failure
 * @property {boolean} proved For every input, and not only on those that were tried.
 * @property {Miss | null} miss
 * @property {Row[]} rows In a derivation, what the last answer had to show.
 */

/**
 * @param {object} props
 * @param {Posed} props.posed
 * @param {Record<string, string>} props.answers
 * @param {string[]} props.open The holes that can be typed in.
 * @param {Refusal | null} props.refusal
 * @param {(hole: string, text: string) => void} props.write
 * @param {() => void} props.submit
 * @param {ComponentChildren} props.children Its buttons.
 */
export function Skeleton({ posed, answers, open, refusal, write, submit, children }) {
  const id = `holes-${useId()}`;
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const last = useRef("");
  const { language = "guarded" } = posed;

  /** @param {string} symbol */
  function insert(symbol) {
    const name = open.includes(last.current) ? last.current : open[0];
    const field = /** @type {HTMLTextAreaElement} */ (form.current?.elements.namedItem(name));
    field.setRangeText(symbol, field.selectionStart, field.selectionEnd, "end");
    field.focus();
    write(name, field.value);
  }

  /** @param {string} name */
  function hole(name) {
    const { label, long } = posed.holes.find((each) => each.name === name) ?? {};
    if (!open.includes(name)) {
      return answers[name]
        ? html`<b class="filled">${answers[name]}</b>`
        : html`<span class="gap">${label?.toLowerCase()}</span>`;
    }
    return html`<${long ? CodeField : Field}
      key=${name}
      name=${name}
      aria-label=${label}
      placeholder=${label?.toLowerCase()}
      value=${answers[name] ?? ""}
      aria-invalid=${refusal?.input === name}
      aria-describedby=${refusal?.input === name ? id : undefined}
      onFocus=${() => (last.current = name)}
      onInput=${(/** @type {any} */ event) => write(name, event.currentTarget.value)}
    />`;
  }

  /** @param {Event} event */
  function submitted(event) {
    event.preventDefault();
    submit();
  }

  return html`<form class="skeleton" ref=${form} onSubmit=${submitted}>
    <div class="skeleton-text" data-language=${language}>
      ${posed.lines.map(
        (parts) =>
          html`<div>${parts.map((part, i) => (i % 2 ? hole(part) : part && html`<code>${emphasised(part, language)}</code>`))}</div>`,
      )}
    </div>
    ${open.length > 0 && language === "guarded" && html`<${Palette} insert=${insert} />`}
    ${refusal && html`<p class="problem" id=${id} role="alert">${refusal.message}</p>`}
    <div class="row">${children}</div>
  </form>`;
}

/** @type {Record<string, RegExp>} */
const EMPHASISED = {
  guarded: new RegExp(`\\b(${[...LABELS, ...KEYWORDS].join("|")})\\b`, "i"),
  python: /\b(def|class|return|if|elif|else|for|while|in|not|and|or|import|from|assert)\b/,
  c: /\b(void|int|long|char|double|bool|struct|typedef|const|return|if|else|for|while|do)\b/,
};

/** @param {string} code @param {string} language */
function emphasised(code, language) {
  if (language !== "guarded" && /^\s*(?:#(?!include|define)|\/[/*])/.test(code))
    return html`<span class="remark">${code}</span>`;
  return code.split(EMPHASISED[language]).map((part, i) => (i % 2 ? html`<b>${part}</b>` : part));
}

/** One line of an answer, which wraps and grows so that all of it is in view. @param {{value: string}} props */
function Field(props) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    if (!area.current) return;
    area.current.style.height = "0";
    area.current.style.height = `${area.current.scrollHeight + 2}px`;
  });

  /** @param {KeyboardEvent} event */
  function enter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    area.current?.form?.requestSubmit();
  }

  return html`<textarea
    ...${props}
    class="field"
    ref=${area}
    rows="1"
    enterkeyhint="go"
    autocomplete="off"
    autocapitalize="off"
    autocorrect="off"
    spellcheck=${false}
    onKeyDown=${enter}
  />`;
}
