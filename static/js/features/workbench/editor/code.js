// CodeMirror, set up for one program, and the few things that the editor asks of it.
/** @import { DraftState, Problem } from "../draft.js" */
/** @import { Language } from "../texts.js" */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { colours } from "./colours.js";
import { lineMarks, marking } from "./marks.js";
import { modeFor, OUTLINES } from "./modes.js";

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": { paddingLeft: "calc(6ch + 8px)", textIndent: "-6ch" },
  ".cm-gutters": { border: "none", background: "none", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)", textIndent: "0" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--sunk)" },
  ".cm-lintRange-error": {
    background: "var(--berry-tint) !important",
    textDecoration: "underline wavy var(--berry)",
  },
  ".cm-lintRange-warning": {
    background: "none !important",
    textDecoration: "underline wavy var(--amber)",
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
  #mode = new Compartment();
  #modesAsked = 0;
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} text
   * @param {{typed: (text: string) => void, check: () => void, dropped: (file: File) => void}} listeners
   */
  constructor(host, text, { typed, check, dropped }) {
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
        colours,
        this.#mode.of([]),
        lineNumbers(),
        history(),
        bracketMatching(),
        lineMarks,
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        typingOverSelections,
        EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/^\ufeff/, "")),
        EditorView.domEventHandlers({
          drop({ dataTransfer }) {
            const file = dataTransfer?.files[0];
            if (file) dropped(file);
            return Boolean(file);
          },
        }),
        EditorView.contentAttributes.of({ "aria-label": "Program text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) typed(state.doc.toString());
        }),
      ],
    });
  }

  /**
   * Until its mode has arrived, or if it never does, the text is plain and can still be edited.
   * @param {Language} language
   * @param {boolean} tabbed
   */
  async treatAs(language, tabbed) {
    const asked = ++this.#modesAsked;
    const mode = await modeFor(language, tabbed).catch(() => []);
    if (asked !== this.#modesAsked) return;
    const effects = this.#mode.reconfigure([mode, placeholder(OUTLINES[language])]);
    this.#view.dispatch({ effects });
  }

  /** Adds a last line, and selects the arguments of the call in it. @param {string} line */
  addCall(line) {
    const { doc } = this.#view.state;
    const gap = doc.line(doc.lines).length ? "\n\n" : "\n";
    const start = doc.length + gap.length;
    this.#view.dispatch({
      changes: { from: doc.length, insert: `${gap}${line}\n` },
      selection: { anchor: start + line.indexOf("(") + 1, head: start + line.lastIndexOf(")") },
      scrollIntoView: true,
    });
    this.#view.focus();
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

  /**
   * @param {Problem | null} problem
   * @param {DraftState["warnings"]} warnings
   */
  underline(problem, warnings) {
    /** @type {import("@codemirror/lint").Diagnostic[]} */
    const found = warnings.map(({ message, at: [line, column] }) => ({
      ...this.#wordAt({ line, column }),
      message,
      severity: "warning",
    }));
    if (problem?.at) {
      found.push({ ...this.#wordAt(problem.at), message: problem.message, severity: "error" });
    }
    this.#view.dispatch(setDiagnostics(this.#view.state, found));
  }

  /** @param {{line: number, column: number}} at */
  goTo(at) {
    const { from, to } = this.#wordAt(at);
    const isPastTheEnd = at.column > [...this.#view.state.doc.lineAt(from).text.trimEnd()].length;
    this.#view.dispatch({ selection: { anchor: isPastTheEnd ? to : from }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * @param {number | undefined} number
   * @param {"running" | "failing"} look
   * @param {Map<number, string>} strengths By line.
   */
  light(number, look, strengths) {
    const { doc } = this.#view.state;
    const lines = number && number <= doc.lines ? [doc.line(number)] : [];
    /** @type {[number, string][]} */
    const classes = [...strengths].map(([line, strength]) => [line, `cm-judged cm-${strength}`]);
    classes.push([number ?? 0, `cm-${look}`]);
    this.#view.dispatch({ effects: marking(this.#view.state, classes) });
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
    this.#modesAsked++;
    this.#view.destroy();
  }

  /** The server's columns count characters, not UTF-16 units. @param {{line: number, column: number}} at */
  #wordAt({ line: number, column }) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    // A mistake past the end of its line, such as a missing colon, is marked on the last character.
    const letters = [...line.text.trimEnd()];
    const indent = Math.max(0, line.text.search(/\S/));
    const before = letters
      .slice(0, Math.max(indent, Math.min(column, letters.length) - 1))
      .join("");
    const word = line.text.slice(before.length).match(/^([\p{L}\d_]+|:=|.)?/u)?.[0] ?? "";
    const from = line.from + before.length;
    return { from, to: from + word.length };
  }
}
