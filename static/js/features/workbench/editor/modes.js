// How each language is coloured and indented. Python's and C's parsers are fetched when needed.
/** @import { Extension } from "@codemirror/state" */
/** @import { Language } from "../texts.js" */
import { indentWithTab } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { guardedCommands } from "./notation.js";

/** What an empty editor shows. @type {Record<Language, string>} */
export const OUTLINES = {
  guarded: `{ precondition }
initialisation ;
{ Invariant: …
  Measure of progress: … }
do guard → body
od
{ postcondition }`,
  python: "Paste or type a Python program, or just a function.",
  c: "Paste or type a C program, or just a function.",
};

/**
 * New lines are indented as the text's are. Escape and then Tab leaves the editor.
 * @param {Language} language
 * @param {boolean} tabbed
 * @returns {Promise<Extension>}
 */
export async function modeFor(language, tabbed) {
  if (language === "guarded") return guardedCommands;
  const parser =
    language === "python"
      ? (await import("@codemirror/lang-python")).python()
      : (await import("@codemirror/lang-cpp")).cpp();
  return [
    parser,
    indentUnit.of(tabbed ? "\t" : "    "),
    indentOnInput(),
    keymap.of([indentWithTab]),
  ];
}
