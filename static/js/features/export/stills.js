// An offline file with a still of each of its runs, for a preview that runs no script.
/** @import { Source } from "../../player/core/source.js" */
/** @import { Making } from "./range.js" */
import { download, madeFile } from "../../lib/files.js";
import { amend } from "../../lib/links.js";
import { Controller } from "../../player/core/controller.js";
import { loadScene } from "../../scenes/load.js";
import { paintPoster } from "./poster.js";

/** Only a browser can paint a scene, so templates/export/offline.html leaves a place for each. */
const PLACE = /<div data-still="([^"]+)"><\/div>/g;

/**
 * @param {string} path Of the file, as the server makes it.
 * @param {string} title
 * @param {Source} source
 * @param {Making} making
 */
export async function downloadWithStills(path, title, source, { signal, report }) {
  const page = await (await madeFile(path, { signal })).text();
  const links = new Set([...page.matchAll(PLACE)].map((place) => place[1]));
  const stills = new Map();
  for (const link of links) {
    stills.set(link, await stillOf(decodeURIComponent(link), source, signal));
    signal.throwIfAborted();
    report(stills.size / links.size);
  }
  const filled = page.replace(PLACE, (_, link) => stills.get(link));
  download(new Blob([filled], { type: "text/html" }), title, "html");
}

/** As HTML. @param {string} link @param {Source} source @param {AbortSignal} signal */
async function stillOf(link, source, signal) {
  const reader = await Controller.open(source, amend(link, { panels: "" }), signal);
  const { state } = reader;
  reader.destroy();
  const canvas = document.createElement("canvas");
  const scene = await loadScene(state.run.exhibit.scene);
  paintPoster(canvas, scene, state, { theme: "light", density: 1, progress: null });
  const image = document.createElement("img");
  image.alt = state.frame.say;
  image.src = canvas.toDataURL("image/jpeg", 0.7);
  return image.outerHTML;
}
