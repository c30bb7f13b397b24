// A program's variables, as its scene reads them from a frame.
/** @import { Frame, ProgramStep, Value } from "../../wire.js" */
import { signed } from "../../lib/numbers.js";

/** @typedef {{name: string, value: Value}} Variable */

/** @type {(frame: Frame) => ProgramStep} */
export const stepOf = ({ state }) => state.$;

/** @type {(frame: Frame) => Variable[]} */
export const variablesOf = ({ state }) =>
  Object.entries(state).flatMap(([name, value]) => (name === "$" ? [] : [{ name, value }]));

/** @param {Frame} frame */
export const scalarsOf = (frame) => variablesOf(frame).filter(({ value }) => !Array.isArray(value));

/** @type {(frame: Frame) => {name: string, value: (number | string)[]}[]} */
export const arraysOf = (frame) =>
  variablesOf(frame).flatMap(({ name, value }) => (Array.isArray(value) ? [{ name, value }] : []));

/** A variable that has no value yet is a question mark. @type {(value: Value | undefined) => string} */
export function spelled(value) {
  if (Array.isArray(value)) {
    return `[${[...value.slice(0, 20).map(spelled), ...(value.length > 20 ? ["…"] : [])].join(", ")}]`;
  }
  const text = String(value ?? "?");
  return /^-?\d{13,}$/.test(text) ? signed(text) : text.replace("-", "−").replace(/ \(.*/, "");
}
