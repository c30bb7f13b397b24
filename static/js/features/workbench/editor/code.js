// CodeMirror, set up for one program, and the few things that the editor asks of it.
/** @import { Problem } from "../draft.js" */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { notation } from "./notation.js";

const OUTLINE = `{ precondition }
initialisation ;
{ Invariant: …
  Measure of progress: … }
do guard → body
od
{ postcondition }`;

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": { paddingLeft: "calc(6ch + 8px)", textIndent: "-6ch" },
  ".cm-gutters": { border: "none", background: "none", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-running": { background: "var(--lit)" },
  ".cm-failing": { background: "var(--berry-tint)", boxShadow: "inset 3px 0 var(--berry)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--sunk)" },
  ".cm-lintRange-error": {
    background: "var(--berry-tint) !important",
    textDecoration: "underline wavy var(--berry)",
  },
  ".cm-tooltip": { maxWidth: "40ch", background: "var(--card)", fontFamily: "var(--font)" },
});

// Left to itself, Chromium gives the new text an inline style, which the page's policy forbids.
const typingOverSelections = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

export class Code {
  #marks = new Compartment();
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} text
   * @param {{typed: (text: string) => void, check: () => void}} listeners
   */
  constructor(host, text, { typed, check }) {
    // In a document the library adds a style element, which the page's policy forbids. In a shadow
    // root it adopts a style sheet instead.
    const root = host.attachShadow({ mode: "open" });
    const submit = () => {
      check();
      return true;
    };
    this.#view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        theme,
        notation,
        lineNumbers(),
        history(),
        bracketMatching(),
        placeholder(OUTLINE),
        this.#marks.of([]),
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        typingOverSelections,
        EditorView.contentAttributes.of({ "aria-label": "Program text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) typed(state.doc.toString());
        }),
      ],
    });
  }

  /** Puts in another text, as a change that can be undone. @param {string} text */
  show(text) {
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {string} text */
  insert(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text));
    this.#view.focus();
  }

  /** @param {Problem | null} problem */
  underline(problem) {
    const found = problem?.at && { ...this.#wordAt(problem.at), message: problem.message };
    this.#view.dispatch(
      setDiagnostics(this.#view.state, found ? [{ ...found, severity: "error" }] : []),
    );
  }

  /** @param {{line: number, column: number}} at */
  goTo(at) {
    this.#view.dispatch({ selection: { anchor: this.#wordAt(at).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * @param {number | undefined} number
   * @param {"running" | "failing"} look
   */
  light(number, look) {
    const { doc } = this.#view.state;
    const lines = number && number <= doc.lines ? [doc.line(number)] : [];
    const marks = lines.map(({ from }) => Decoration.line({ class: `cm-${look}` }).range(from));
    const decorations = EditorView.decorations.of(Decoration.set(marks));
    this.#view.dispatch({ effects: this.#marks.reconfigure(decorations) });
    // The panel alone scrolls, and never from under the cursor.
    if (lines.length && !this.#view.hasFocus) {
      const { top, bottom } = this.#view.lineBlockAt(lines[0].from);
      const { scrollTop, clientHeight } = this.#view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight) {
        this.#view.scrollDOM.scrollTop = top - clientHeight / 3;
      }
    }
  }

  destroy() {
    this.#view.destroy();
  }

  /** The server's columns count characters, not UTF-16 units. @param {{line: number, column: number}} at */
  #wordAt({ line: number, column }) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const before = [...line.text].slice(0, column - 1).join("");
    const word = line.text.slice(before.length).match(/^([\p{L}\d_]+|:=|.)?/u)?.[0] ?? "";
    const from = line.from + before.length;
    return { from, to: from + word.length };
  }
}
