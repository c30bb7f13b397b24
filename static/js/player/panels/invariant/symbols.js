// The notation's symbols, and what each means to someone who has not met it.

const MEANINGS = new Map(
  Object.entries({
    "∀": "means “for all”. ∀i : R : P says that P is true of every i in the range R. If R is empty, nothing can make that false.",
    "∃": "means “there is”. ∃i : R : P says that P is true of at least one i in the range R.",
    Σ: "is a sum. Σi : R : E adds up E for every i in the range R. An empty sum is 0.",
    Π: "is a product. Πi : R : E multiplies E for every i in the range R. An empty product is 1.",
    "⇑": "is the largest value that the term takes in the range.",
    "⇓": "is the smallest value that the term takes in the range.",
    "∧": "means “and”: both sides are true.",
    "∨": "means “or”: at least one side is true.",
    "¬": "means “not”.",
    "⇒": "means “implies”: if the left side is true, so is the right.",
    "≡": "means “just when”: both sides are true, or both are false.",
    "≢": "says that exactly one side is true.",
    "≤": "means “is at most”. A chain such as a ≤ b ≤ c says that a ≤ b and b ≤ c.",
    "≥": "means “is at least”.",
    "<": "means “is less than”. A chain such as a < b < c says that a < b and b < c.",
    "≠": "means “differs from”.",
    "÷": "divides and rounds down: 7 ÷ 2 is 3.",
    "#": "is the length of an array.",
    mod: "is the remainder after division: 7 mod 3 is 1.",
    even: "says that a number divides by 2.",
    odd: "says that a number does not divide by 2.",
    true: "is true in every state, so it says nothing of the variables.",
  }),
);

const APPLICATION = /^(\p{L}+)\.$/u;

/** A formula in parts, of which each symbol is one. @type {(formula: string) => string[]} */
export const cut = (formula) => formula.match(/[A-Za-z]+\.?|./gsu) ?? [];

/** @param {string} part */
export function meaningOf(part) {
  const name = part.match(APPLICATION)?.[1];
  return name
    ? `applies ${name} to what follows the dot: ${name}.i is another way to write ${name}(i).`
    : MEANINGS.get(part);
}
