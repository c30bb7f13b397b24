// Marking a gap in a lesson's text, which makes its program an exercise.

const FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/gm;
const LANGUAGE = /^\s*(?:(python3?|py)|c|guarded|gcl|notation)(?![\w+#])/i;
const MARKED = /[⟦⟧]|\b(?:begin|end) solution\b/i;
const ELSEWHERE = "First select part of a program, in a block marked python, c or guarded.";

/**
 * Whole lines go between comments, and part of a line between brackets. With nothing selected,
 * it is the caret's line.
 * @param {string} text
 * @param {number} from
 * @param {number} to
 * @returns {{start: number, end: number, text: string} | string} The edit, or why there is none.
 */
export function markGap(text, from, to) {
  const fence = fenceAround(text, from, to);
  const language = fence?.[2].match(LANGUAGE);
  if (!fence || !language) return ELSEWHERE;
  const name = /\brun\s?=\s?["']?([\w-]+)/i.exec(fence[2])?.[1];
  if (name && new RegExp(`(@|%40)${name}(?![\\w-])`, "i").test(text))
    return "Links show this program. Mark the gap in a copy.";
  const chosen = text.slice(from, to);
  const start = chosen.trim() ? to - chosen.trimStart().length : from;
  const end = start + chosen.trim().length;
  const first = text.lastIndexOf("\n", start - 1) + 1;
  const last = end + text.slice(end).search(/\n|$/);
  const [before, part, after] = [
    text.slice(first, start),
    text.slice(start, end),
    text.slice(end, last),
  ];
  const lines = before + part + after;
  const whole = !part || part.includes("\n") || !(before + after).trim();
  const opened = fence.index + fence[0].length;
  if (!lines.trim()) return "This line is empty. Select what students are to write.";
  if (MARKED.test(whole ? lines : part) || isInGap(text.slice(opened, start)))
    return "This is already in a gap, or holds one.";

  const comment = `${lines.match(/^[ \t]*/)?.[0]}${language[1] ? "#" : "//"}`;
  const marked = whole
    ? `${comment} BEGIN SOLUTION\n${lines}\n${comment} END SOLUTION`
    : `${before}⟦${part}⟧${after}`;
  const head = /\bexercise\b/i.test(fence[2])
    ? fence[0]
    : fence[0].replace(/\s+run\b(\s?=\s?\S+)?/i, "").replace(language[0], "$& exercise");
  return { start: fence.index, end: last, text: head + text.slice(opened, first) + marked };
}

/** @param {string} before The program, up to a place. */
function isInGap(before) {
  const marks = before.match(new RegExp(MARKED, "gi")) ?? [];
  return /⟦|begin/i.test(marks.at(-1) ?? "");
}

/**
 * The opening line of the block that holds all of a selection.
 * @param {string} text
 * @param {number} from
 * @param {number} to
 */
function fenceAround(text, from, to) {
  /** @type {RegExpExecArray | null} */
  let open = null;
  for (const line of text.matchAll(FENCE)) {
    if (!open) open = line;
    else if (line[1].startsWith(open[1]) && !line[2].trim()) {
      if (from < line.index)
        return to <= line.index && from > open.index + open[0].length ? open : null;
      open = null;
    }
  }
  return open && from > open.index + open[0].length ? open : null;
}
