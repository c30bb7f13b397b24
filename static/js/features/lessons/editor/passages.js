// What can be told from a lesson's text alone: where its blocks end, and whether it is a program.
import { otherLanguageOf } from "../../workbench/texts.js";

/** What opens a block that may hold empty lines. */
const OPENING = /^ *(?:(`{3,})[^`]*|(~{3,}).*|(\$\$) *|(<!--)(?!.*-->).*)$/;

/**
 * Each line's end, whether it is empty, and whether it leaves a fence, a formula or a comment open.
 * @param {string} text
 */
function* linesOf(text) {
  let [end, closing] = [-1, /** @type {RegExp | null} */ (null)];
  for (const line of text.split("\n")) {
    end += line.length + 1;
    const [, ticks, tildes, maths, comment] = (!closing && OPENING.exec(line)) || [];
    if (closing?.test(line)) closing = null;
    else if (ticks || tildes) closing = new RegExp(`^ *${ticks ?? tildes}+ *$`);
    else if (maths || comment) closing = maths ? /\$\$/ : /-->/;
    yield { end, empty: !line.trim(), open: Boolean(closing) };
  }
}

/**
 * Where the paragraph or fenced block at an offset ends. On an empty line, it is the one before.
 * @param {string} text
 * @param {number} offset
 */
export function endOfBlock(text, offset) {
  let last = 0;
  for (const { end, empty, open } of linesOf(text)) {
    if (empty && !open && end >= offset) break;
    if (!empty) last = end;
  }
  return last;
}

/** @param {string} text @param {number} offset */
export const isFenced = (text, offset) => Boolean([...linesOf(text.slice(0, offset))].pop()?.open);

const MARKDOWN = /^(?:>|- |\d+\. |\/\w)/;
const SENTENCE = / (?:\p{L}+,? ){4}.*[^:;{)]$/u;
const COMMENT = /^(?:#|\/[/*]|\*|\{ )/;

/**
 * The language of a pasted text that is a program, and not notes that mention one.
 * @param {string} text
 */
export function languageOfPasted(text) {
  const lines = text.split("\n").map((line) => line.trim().slice(0, 200));
  const code = lines.filter((line) => line && !COMMENT.test(line));
  const prose = code.filter((line) => MARKDOWN.test(line) || SENTENCE.test(line));
  if (code.length < 2 || 4 * prose.length >= code.length) return null;
  return lines.some((line) => /^(```|~~~)/.test(line)) ? null : otherLanguageOf(text);
}
