// Turns a link that carries a program into the program as text, and a link that names it.
import { strFromU8, unzlibSync } from "fflate";

const PACKED = /^((?:> Question: )?\/([\w-]+)\?(?:\S*&)?program=)([\w-]+)(&\S*)?$/gm;
const NAMED = /^ *(`{3,}|~{3,}) *(\w+) [^\n]*?\brun=([\w-]+)[^\n]*\n([\s\S]*?)^ *\1 *$/gim;

/** @typedef {{name: string, language: string, source: string}} Program */

/**
 * @param {string} block About to be added.
 * @param {{text: string, format: number}} lesson The first format has no named programs.
 */
export function withNamedPrograms(block, { text, format }) {
  if (format < 2) return block;
  const known = programsIn(text);
  return block.replace(PACKED, (line, before, page, packed, after = "") => {
    const source = unpacked(packed).replace(/\r\n?/g, "\n");
    if (!source.trim()) return line;
    const asked = /[?&]lang=(python|c)\b/.exec(line)?.[1];
    const language = ["python", "c"].includes(page) ? page : (asked ?? "guarded");
    const same = known.find(
      (each) => each.language === language && each.source.trimEnd() === source.trimEnd(),
    );
    const program = same ?? { name: freeName(source, known), language, source };
    const link = `${before}@${program.name}${after}`;
    if (same) return link;
    known.push(program);
    const own = ["python", "c", "program"].includes(page);
    // The block is itself a player of the program's first step.
    const opening = line === `/${page}?program=${packed}${/^&step=0$/.test(after) ? after : ""}`;
    return fenced(program, own ? "" : ` on=${page}`) + (opening ? "" : `\n\n${link}`);
  });
}

/**
 * @param {string} source
 * @param {string} language
 * @param {string} text Of the lesson, in which its name must be new.
 */
export const asRunBlock = (source, language, text) =>
  fenced({ name: freeName(source, programsIn(text)), language, source }, "");

/** @param {string} text @returns {Program[]} */
const programsIn = (text) =>
  [...text.matchAll(NAMED)].map(([, , language, name, source]) => ({
    name,
    language: language.toLowerCase(),
    source,
  }));

/** Empty if it is damaged, which the server will say of the link. @param {string} packed */
function unpacked(packed) {
  try {
    const bytes = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return strFromU8(unzlibSync(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
  } catch {
    return "";
  }
}

/** After its first function. @param {string} source @param {Program[]} known */
function freeName(source, known) {
  const defined = /^(?:def|proc|[a-z][\w *]*?)[ *]+(?!main\b)(\w+) *\(.*\)[ :{]*$/m.exec(source);
  const stem = defined?.[1] ?? "example";
  const taken = new Set(known.map(({ name }) => name.toLowerCase()));
  let name = stem;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`;
  return name;
}

/** @param {Program} program @param {string} options */
function fenced({ name, language, source }, options) {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${language} run=${name}${options}\n${source.trimEnd()}\n${fence}`;
}
