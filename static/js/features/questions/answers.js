// Marking an answer with no server, by the rules of webapp/teaching/questions/answers.py.
// tests/teaching/questions/answers.json holds both to the same cases.
/** @import { Shown } from "./types.js" */

/** A numerator and a denominator. @typedef {[bigint, bigint]} Ratio */

const NUMBER =
  /^([-+]?) ?([\d.][\d.,_’ ]*?)(?:(?:e| ?[x×*·] ?10 ?(?:\^|\*\*) ?)([-+]?\d{1,3})| ?\/ ?([1-9]\d*))?$/;
/** How each spelling groups its thousands, and its decimal mark. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/^(?:(?:\d+|[1-9]\d{0,2}(?:[, _’]\d{3})+)(?:\.\d*)?|\.\d+)$/, "."],
  [/^(?:(?:\d+|[1-9]\d{0,2}(?:[. _’]\d{3})+),\d+|[1-9]\d{0,2}(?:\.\d{3}){2,})$/, ","],
];

/** Whether it is typed, and not picked. @param {Shown} question */
export const isWritten = ({ takes = "one" }) => takes !== "one" && takes !== "all";

/** The options in an answer. @param {Shown} question @param {string | null | undefined} answer */
export const pickedIn = ({ takes }, answer) =>
  !answer ? [] : takes === "all" ? answer.split(",") : [answer];

/** Why it is no answer at all, or else nothing. @param {Shown} question @param {string} answer */
export function faultIn(question, answer) {
  if (!answer.trim()) return "Type an answer.";
  if (question.takes !== "number" || readings(withoutUnit(answer, question)).length) return "";
  return `“${answer.trim()}” is not a number, such as 15, -2.5 or 3/4.`;
}

/** @param {Shown} question Revealed. @param {string} answer */
export function isRight(question, answer) {
  const right = question.right ?? [];
  if (question.takes === "all") return answer === right.join(",");
  if (question.takes === "number")
    return readings(withoutUnit(answer, question)).some((value) =>
      right.some((each) => isWithin(value, each)),
    );
  if (question.takes !== "text") return right.includes(answer);
  const bare = tidy(answer)
    .replace(/\.$/, "")
    .replace(/^(["'`])(.*)\1$/, "$2");
  const keys = [answer, bare].map((each) => folded(each, question));
  return right.some((each) => keys.includes(folded(each, question)));
}

/** @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–—]/g, "-")
    .replace(/\s+/g, " ")
    .trim();

/** A space counts only between two words. @param {string} text @param {Shown} question */
function folded(text, { cased }) {
  const words = (cased ? tidy(text) : tidy(text).toLowerCase()).match(/[\p{L}\p{N}_]+|\S/gu);
  return words?.join(" ") ?? "";
}

/** @param {string} answer @param {Shown} question */
function withoutUnit(answer, { text }) {
  const [, number, unit] = /^(.*\d) ?(\p{L}{3,})\.?$/u.exec(answer.trim()) ?? [];
  return unit && text.toLowerCase().includes(unit.toLowerCase().replace(/s$/, ""))
    ? number
    : answer;
}

/** What a typed number may mean, the likeliest first. @param {string} typed @returns {Ratio[]} */
function readings(typed) {
  const raised = typed.replace(/(\d)([¼-¾⅐-⅞])/, "$1?$2").replace(/[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, "^$&");
  const text = tidy(raised).toLowerCase().replace(/\.$/, "").replace("⁄", "/").replaceAll("'", "’");
  const [, sign, digits = "", power = "0", under = "1"] =
    NUMBER.exec(text.replace(/^(?:[a-z]\w* ?)?= ?/, "")) ?? [];
  return SPELLINGS.filter(([spelling]) => spelling.test(digits)).map(([, mark]) => {
    const [whole, part = ""] = digits.split(mark);
    const shift = BigInt(Number(power) - part.length);
    const top = BigInt(sign + (whole + part).replace(/\D/g, ""));
    return shift < 0n ? [top, BigInt(under) * 10n ** -shift] : [top * 10n ** shift, BigInt(under)];
  });
}

/** @param {Ratio} value @param {string} right Such as “3.14 ± 0.01”. */
function isWithin([a, b], right) {
  const [[c, d], [e, f] = [0n, 1n]] = right.split(/±|\+\/?-|\\pm/).map((part) => readings(part)[0]);
  return ((a * d - c * b) * f) ** 2n <= (e * b * d) ** 2n;
}
