// Storing a picture on the server, and carrying pictures in and out of a Markdown file.
/** @import { Draft } from "./draft.js" */
import { Refused, request } from "../../../lib/api.js";
import { post } from "./preview.js";

/** As `PICTURE_BYTES`, on the server. */
const MOST_BYTES = 1_000_000;
const WIDEST = 2000;
const STORED = /\/pictures\/[0-9a-f]{32}\.(?:png|jpeg|gif|webp)/g;
const EMBEDDED = /data:image\/(?:png|jpeg|gif|webp);base64,([A-Za-z0-9+/]+=*)/g;

/**
 * Returns the path by which a lesson shows it.
 * @param {Blob} file
 * @param {Draft} draft
 * @returns {Promise<string>}
 */
export async function storePicture(file, draft) {
  const fits = file.size <= MOST_BYTES && /^image\/(png|jpeg|gif|webp)$/.test(file.type);
  return (await post("/api/pictures", fits ? file : await redrawn(file), draft)).path;
}

/** Whatever the browser can show, such as SVG or a photograph, as a file that fits. @param {Blob} file */
async function redrawn(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    const message = "This browser cannot read that picture. Save it as PNG or JPEG.";
    throw new Refused({ input: "picture", message });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const largest = file.type === "image/svg+xml" ? 3 : 1;
  let scale = Math.min(largest, WIDEST / Math.max(image.width, image.height));
  for (; ; scale *= 0.75) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    for (const type of ["image/png", "image/jpeg"]) {
      /** @type {Blob} */
      const made = await new Promise((done) => canvas.toBlob((blob) => blob && done(blob), type));
      if (made.size <= MOST_BYTES) return made;
    }
  }
}

/** The text as a file that holds its pictures. One that cannot be fetched keeps its path. @param {string} text */
export async function withPictures(text) {
  const urls = new Map();
  for (const path of new Set(text.match(STORED))) {
    const fetched = request(path, {}, async (reply) => dataUrl(await reply.blob()));
    urls.set(path, await fetched.catch(() => path));
  }
  return new Blob([text.replace(STORED, (path) => urls.get(path))]);
}

/** @param {Blob} blob @returns {Promise<string>} */
const dataUrl = (blob) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result));
    reader.readAsDataURL(blob);
  });

/**
 * A file's pictures are stored, and it gets their paths. The server judges the rest of its bytes.
 * @param {Blob} file
 * @param {Draft} draft
 */
export async function withStoredPictures(file, draft) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = [];
  let from = 0;
  // In this encoding, a place in the text is a place in the file.
  const found = new TextDecoder("latin1").decode(bytes).matchAll(EMBEDDED);
  for (const { 0: url, 1: encoded, index } of draft.state.format > 1 ? found : []) {
    if (encoded.length % 4) continue;
    const data = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    const picture = new Blob([data], { type: url.slice("data:".length, url.indexOf(";")) });
    parts.push(bytes.slice(from, index), await storePicture(picture, draft));
    from = index + url.length;
  }
  return new Blob([...parts, bytes.slice(from)]);
}
