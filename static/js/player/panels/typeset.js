// A listing's lines: keywords are bold, names have their colours, and comments step back.
/** @import { Listing } from "../../wire.js" */
import { DECLARING, KEYWORDS } from "../../lib/keywords.js";
import { html } from "../../lib/widgets/html.js";

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;

/** `aside` matches a comment or an annotation. @type {Record<string, {keywords: string, aside: string, quoted?: string}>} */
const SYNTAX = {
  python: {
    keywords: `and as assert break case class continue def del elif else except False finally for from
      global if import in is lambda match None nonlocal not or pass raise return True try while with
      yield`,
    aside: "#.*",
    quoted: `"""[^]*?"""|'''[^]*?'''|${QUOTED}`,
  },
  c: {
    keywords: `bool break case char const continue default do double else enum false float for goto if
      int long return short signed size_t sizeof static struct switch true typedef union unsigned
      void while`,
    aside: "//.*|/\\*[^]*?\\*/",
    quoted: QUOTED,
  },
  guarded: {
    keywords: [...KEYWORDS, ...DECLARING].join(" "),
    aside: "\\{[^}]*\\}",
  },
};

/** @param {Listing} listing */
export function typeset({ lines, tones, language }) {
  const { keywords, aside, quoted = "(?!)" } = SYNTAX[language];
  const reserved = new Set(keywords.split(/\s+/));
  const pieces = new RegExp(`(${aside})|${quoted}|[A-Za-z_]\\w*|[^\\n\\w]|\\n|\\w+`, "g");
  /** @type {unknown[][]} */
  const words = [[]];
  for (const [piece, comment] of lines
    .map((line) => line.trim())
    .join("\n")
    .matchAll(pieces)) {
    for (const [i, word] of piece.split("\n").entries()) {
      if (i > 0) words.push([]);
      const line = words[words.length - 1];
      if (comment) line.push(html`<i>${word}</i>`);
      else if (Object.hasOwn(tones, word))
        line.push(html`<b class="tone-${tones[word]}">${word}</b>`);
      else if (reserved.has(word)) line.push(html`<b>${word}</b>`);
      else if (typeof line.at(-1) === "string") line[line.length - 1] += word;
      else line.push(word);
    }
  }
  return lines.map((line, i) => {
    const indentation = line.slice(0, line.length - line.trimStart().length);
    return { indent: indentation.replaceAll("\t", "    ").length, words: words[i] };
  });
}
