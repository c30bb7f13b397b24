// Saving something from the page as a file.
import { request } from "./api.js";
import { pathOf } from "./links.js";

/** In ms. Safari reads a file only once it has asked whether to save it. */
const KEPT_FOR = 5 * 60_000;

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
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/**
 * A file that the server makes. Every failure is a `Refused`.
 * @param {string} path
 * @param {RequestInit} options
 */
export function madeFile(path, options) {
  const headers = { Accept: "application/json", ...options.headers };
  return request(path, { ...options, headers }, (reply) => reply.blob());
}

/**
 * Saves such a file.
 * @param {string} path
 * @param {string} title
 * @param {RequestInit} options
 */
export async function fetchFile(path, title, options) {
  download(await madeFile(path, options), title, pathOf(path).replace(/.*\./, ""));
}
