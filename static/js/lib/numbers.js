// Writes counts of any size for people, and reads those that they type.
/** @import { Count } from "../wire.js" */

const THOUSANDS = new Intl.NumberFormat("en");

/** @param {Count | bigint | number} count */
export const grouped = (count) => THOUSANDS.format(BigInt(count));

/** @param {number} power */
export const superscript = (power) => String(power).replace(/\d/g, (d) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(d)]);

/** Exact up to seven digits, and rounded beyond: "1.8×10¹⁹". @param {Count | bigint | number} count */
export function brief(count) {
  if (String(count).length <= 7) return grouped(count);
  const [digits, power] = Number(count).toExponential(1).split("e");
  return `${digits}×10${superscript(Number(power))}`;
}

/**
 * "1 move", "3 moves", "2.5 points".
 * @param {Count | bigint | number} count
 * @param {string} things A plural that ends in "s".
 */
export function counted(count, things) {
  const amount = typeof count === "number" && count % 1 ? THOUSANDS.format(count) : brief(count);
  return `${amount} ${amount === "1" ? things.replace(/s$/, "") : things}`;
}

/** Any integer, briefly, with a true minus sign. @param {Count | bigint | number} value */
export function signed(value) {
  const digits = String(BigInt(value)).replace("-", "");
  const size =
    digits.length > 300 ? `${digits[0]}×10${superscript(digits.length - 1)}` : brief(digits);
  return BigInt(value) < 0n ? `−${size}` : size;
}

/** "2,500", "−3" or "２５", as a number. Null if it is no whole number. @param {string} typed */
export function readInteger(typed) {
  // NFKC would read 10² as 102.
  if (/\p{No}/u.test(typed)) return null;
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–—‐]/, "-")
    .trim();
  return /^[+-]?(\d+|\d{1,3}([, _]\d{3})+)$/.test(text) ? BigInt(text.replace(/[, _]/g, "")) : null;
}

/** A lexicographic one is its parts, in brackets. @param {{value: string, later?: string[]}} measure */
export const spelledMeasure = ({ value, later }) =>
  later ? `(${[value, ...later].map((part) => signed(part)).join(", ")})` : signed(value);
