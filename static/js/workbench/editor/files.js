// A program as a text file.
import { unixLines } from "../draft.js";

/** Far more than any program, and little enough to show. The server states the real limit. */
const MOST_BYTES = 1_000_000;
/** Notepad's "Unicode" is UTF-16, which starts with one of these. @type {Record<string, string>} */
const ENCODINGS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Rejects with a message for the viewer. @param {File} file */
export async function readProgram(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a program.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(ENCODINGS[String(bytes.slice(0, 2))] ?? "utf-8").decode(bytes);
  if (/[\0\ufffd]/.test(text)) {
    throw new Error(`${file.name} is not text in UTF-8. Save it as that, and open it again.`);
  }
  return unixLines(text);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveProgram(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
