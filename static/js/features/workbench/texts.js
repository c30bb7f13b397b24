// What can be told from a program's text alone: its language, its name and its stray characters.

/** @typedef {"guarded" | "python" | "c"} Language */

/** @type {Record<Language, {words: string, home: string, suffix: string, comment: (words: string) => string}>} */
export const LANGUAGES = {
  guarded: {
    words: "guarded commands",
    home: "/program",
    suffix: "txt",
    comment: (words) => `/* ${words} */`,
  },
  python: { words: "Python", home: "/python", suffix: "py", comment: (words) => `# ${words}` },
  c: { words: "C", home: "/c", suffix: "c", comment: (words) => `// ${words}` },
};

const C_TYPE = "(?:int|long|void|char|double|float|bool|size_t|struct|unsigned|typedef)";

/** Each is a sign that hardly any program in another of the languages has. @type {[Language, RegExp[]][]} */
const SIGNS = [
  [
    "c",
    [
      /^[ \t]*#[ \t]*(include[ \t]*[<"“]|define[ \t]+[A-Z_]+\b)/m,
      new RegExp(`^[ \\t]*(static |const )?${C_TYPE}[ \\t*]+\\w[^:\\n]*([;{]|\\)[ \\t]*$)`, "m"),
      /\b(printf|scanf|malloc)[ \t]*\(/,
      /^[ \t}]*(for|while|if|else if)[ \t]*\(.*\)[ \t]*\{[ \t]*$/m,
      /^[ \t]*return\b.*;[ \t]*$/m,
    ],
  ],
  [
    "python",
    [
      /^[ \t]*(def[ \t]+\w+[ \t]*\(|class[ \t]+\w+.*:)/m,
      /^(import[ \t]+\w|from[ \t]+[\w.]+[ \t]+import\b)/m,
      /^[ \t]*(for|while|if|elif|else|try|with)\b.*:[ \t]*(#.*)?$/m,
      /\b(range|input|len)\(/,
      /^[ \t]*print\(.*\)[ \t]*$/m,
      /^[ \t]*\w+ *[+-]?= *[^=;\n][^;\n]*$/m,
    ],
  ],
  [
    "guarded",
    [
      /(^|[;\s])[\w\]]+[ \t]*:=/m,
      /\b(od|fi)\b/,
      /[→□∀∃∧]|\b(do|if)\b[^(\n]*->\s/,
      /\{\s*(invariant|inv|measure|size)\b|\bbnd:/i,
      /^[ \t]*(proc|define|input|con|var)[ \t]+\w/m,
    ],
  ],
];
/** Enough to tell by, and little enough to search at every keystroke. */
const SAMPLE = { lines: 200, width: 200 };

/**
 * The language that it is plainly in, if that is not the one that it is being edited as.
 * @param {string} text
 * @param {Language} [current]
 */
export function otherLanguageOf(text, current) {
  const lines = text.split("\n", SAMPLE.lines).map((line) => line.slice(0, SAMPLE.width));
  const sample = lines.join("\n");
  const scores = new Map(
    SIGNS.map(([language, signs]) => [language, signs.filter((sign) => sign.test(sample)).length]),
  );
  const [[best, score]] = [...scores].sort((a, b) => b[1] - a[1]);
  return score > ((current && scores.get(current)) ?? 0) ? best : null;
}

/** @type {(name: string) => Language | undefined} */
export const languageOfFile = (name) =>
  /** @type {const} */ ({ py: "python", c: "c", gcl: "guarded" })[
    name.toLowerCase().split(".").pop() ?? ""
  ];

/** As webapp/engine/link.py reads it. */
const TITLE = /^\s*(?:\/\*|\/\/|#|--)[ \t]*title:(.*)\n?/i;

/** @param {string} text */
export const titleOf = (text) =>
  TITLE.exec(text)?.[1]
    .replace(/\*\/.*/, "")
    .trim() ?? "";

/**
 * The title is a comment on the first line, so it goes wherever the text goes.
 * @param {string} text
 * @param {string} title
 * @param {Language} language
 */
export function withTitle(text, title, language) {
  const words = title.replaceAll("*/", "* /").replace(/\\+$/, "").trim();
  const line = words ? `${LANGUAGES[language].comment(`title: ${words}`)}\n` : "";
  const afterComment = TITLE.exec(text)?.[1].match(/\*\/\s*(\S.*)/)?.[1];
  return line + (afterComment ? `${afterComment}\n` : "") + text.replace(TITLE, "");
}

/** Failing a title: its file, its first function, or its first line. @param {{text: string, file?: string}} program */
export function nameOf({ text, file }) {
  const start = text.slice(0, 2_000);
  const routine = start.match(
    /^(?:def|proc|class|int|long|void|double|bool)[ *]+(?!main\b)(\w+) *[(:]/m,
  );
  const line = start
    .split("\n")
    .find((each) => /\w/.test(each) && !/^\s*(#|import|from)/.test(each));
  return (titleOf(text) || file || routine?.[1] || line?.trim() || "Untitled").slice(0, 60);
}

/** What a PDF or a word processor puts in place of a keyboard's characters. @type {[RegExp, string][]} */
const TYPESET = [
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–‐‑]/g, "-"],
  [/∗/g, "*"],
  [/[\u00a0\u2002-\u200a\u202f]/g, " "],
  [/[\u200b\u2060\u00ad\ufeff]/g, ""],
];

/** @param {string} text */
const withPlainCharacters = (text) =>
  TYPESET.reduce(
    (plain, [typeset, typed]) => plain.replace(typeset, typed),
    text.replace(/[ﬀ-ﬄ]/g, (ligature) => ligature.normalize("NFKC")),
  );

/** @param {string} text */
const withSpaces = (text) =>
  text.replace(/^[ \t]+/gm, (indent) => indent.replace(/ {0,3}\t| {4}/g, "    "));

/**
 * A repair to offer for Python or C that does not run. The notation reads these as they are.
 * @param {string} text
 * @param {Language} language
 */
export function repairFor(text, language) {
  if (language === "guarded") return null;
  const plain = withPlainCharacters(text);
  if (plain !== text) {
    const cause = "This has curly quotes or other characters from a PDF or a word processor.";
    return { cause, action: "Make them plain", text: plain };
  }
  if (language === "python" && /^ *\t/m.test(text) && /^\t* +\S/m.test(text)) {
    const cause = "Some lines are indented with tabs, and some with spaces.";
    return { cause, action: "Make each tab four spaces", text: withSpaces(text) };
  }
  return null;
}

/** @param {string} text */
export const unixLines = (text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
