// Encodes a GIF. Each message is a picture, and an empty one asks for the file.
// @ts-expect-error It has no types.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The index of a pixel that is as it was. */
const SAME = 255;
const KEEP_PREVIOUS = 1;

const gif = GIFEncoder();
/** @type {Uint32Array | undefined} */
let previous;

/**
 * Only what has changed is written, so the file is small and still colours do not flicker.
 * @param {{pixels: ArrayBuffer, width: number, height: number, delay: number}} picture
 */
function add({ pixels, width, height, delay }) {
  const now = new Uint32Array(pixels);
  const changed = [];
  for (let i = 0; i < now.length; i++) if (now[i] !== previous?.[i]) changed.push(i);
  const colours = new Uint8Array(Uint32Array.from(changed, (i) => now[i]).buffer);
  const palette = changed.length ? quantize(colours, SAME) : [];
  const chosen = changed.length ? applyPalette(colours, palette) : [];
  const indices = new Uint8Array(now.length).fill(SAME);
  for (const [n, i] of changed.entries()) indices[i] = chosen[n];
  gif.writeFrame(indices, width, height, {
    palette: Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]),
    delay,
    transparent: Boolean(previous),
    transparentIndex: SAME,
    dispose: KEEP_PREVIOUS,
  });
  previous = now;
}

self.onmessage = ({ data }) => {
  if (data.pixels) add(data);
  else gif.finish();
  postMessage(data.pixels ? null : gif.bytes());
};
