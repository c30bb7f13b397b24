// A link to a text that does not run. It opens the editor, with the text as it was typed.
/** @import { Run } from "../../wire.js" */
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { amend, parametersOf } from "../../lib/links.js";

/** No input can have this name. */
const PARAMETER = "edit-text";
/** Far more than a link of the longest allowed length holds of any real program. */
const MOST_BYTES = 1_000_000;

/**
 * @param {string} home The link to the exhibit.
 * @param {Run} run The inputs that a program of one's own declares are left behind with it.
 * @param {string} text
 */
export function linkToText(home, run, text) {
  const bytes = strFromU8(zlibSync(strToU8(text), { level: 9 }), true);
  const packed = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const inputs = run.exhibit.blank ? { stdin: run.inputs.stdin || null } : run.inputs;
  // A picture that has listings in several languages opens its editor only on a program.
  const program = "lang" in parametersOf(home) ? parametersOf(run.link).program : null;
  return amend(home, { ...inputs, program, edit: "1", [PARAMETER]: packed });
}

/** Null if the link has no text. Throws, with a message for the viewer, if it is damaged. @param {string} link */
export function textInLink(link) {
  const packed = parametersOf(link)[PARAMETER];
  if (packed === undefined) return null;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    return strFromU8(unzlibSync(bytes).subarray(0, MOST_BYTES));
  } catch {
    throw new Error("The text in this link is damaged. Was the link cut short when it was copied?");
  }
}
