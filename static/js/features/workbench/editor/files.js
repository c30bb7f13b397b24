// Opening a program from a text file.
import { unixLines } from "../draft.js";

/** Far more than any program, and little enough to show. The server states the real limit. */
const MOST_BYTES = 1_000_000;

/** Rejects with a message for the viewer. @param {File} file */
export async function readProgram(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a program.`);
  // Unlike `file.text()`, a reader heeds the byte-order mark of Notepad's UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = reader.result;
  if (typeof text !== "string" || /[\0\ufffd]/.test(text)) {
    throw new Error(`${file.name} is not text in UTF-8. Save it as that, and open it again.`);
  }
  return unixLines(text);
}
