// Saving something from the page as a file.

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
