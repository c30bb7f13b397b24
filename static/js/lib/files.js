// Saving something from the page as a file.
import { Refused } from "./api.js";
import { pathOf, ROOT } from "./links.js";

/**
 * @param {Blob} content
 * @param {string} title Becomes the file's name.
 * @param {string} extension
 */
export function download(content, title, extension) {
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["lesson"];
  const link = document.createElement("a");
  link.download = `${name.join("-").slice(0, 60)}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * Saves a file that the server makes. Every failure is a `Refused`.
 * @param {string} path
 * @param {string} title
 * @param {RequestInit} options
 */
export async function fetchFile(path, title, options) {
  const problem = { input: null, message: "The server cannot be reached. Try again." };
  const headers = { Accept: "application/json", ...options.headers };
  const reply = await fetch(ROOT + path, { ...options, headers })
    .then(async (reply) => (reply.ok ? { file: await reply.blob() } : reply.json()))
    .catch(() => ({ error: problem }));
  if (reply.error) throw new Refused(reply.error);
  download(reply.file, title, pathOf(path).replace(/.*\./, ""));
}
