// The source whose frames are in the file itself.
/** @import { Source } from "../../player/core/source.js" */
/** @import { Recording } from "./recording.js" */
import { Refused } from "../../lib/api.js";
import { parametersOf, pathOf } from "../../lib/links.js";
import { unpack } from "./recording.js";
import { excerptOf } from "./seek.js";

/** The parameters that do not choose a recording. */
const VIEWING = ["step", "at", "stride", "panels", "show", "embed"];

/** @param {string} link */
const keyOf = (link) =>
  JSON.stringify([
    pathOf(link),
    Object.entries(parametersOf(link))
      .filter(([name]) => !VIEWING.includes(name))
      .sort(),
  ]);

/**
 * @param {object} file
 * @param {{link: string, data: string}[]} file.recordings Each is unpacked when it is first shown.
 * @param {[string, string, string | null][]} [file.partings] Two runs, and where they part.
 * @returns {Source}
 */
export function fileSource({ recordings, partings = [] }) {
  const packed = new Map(recordings.map(({ link, data }) => [keyOf(link), data]));
  /** @type {Map<string, Promise<Recording>>} */
  const unpacked = new Map();
  return {
    fixed: true,
    async seek(seek) {
      const key = keyOf(seek.link);
      const data = packed.get(key);
      if (!data) throw new Refused({ input: null, message: "This file does not hold that run." });
      const recording = unpacked.get(key) ?? unpack(data);
      unpacked.set(key, recording);
      return excerptOf(await recording, seek);
    },
    divergence: async (a, b) =>
      partings.find((pair) => pair[0] === a && pair[1] === b)?.[2] ?? null,
  };
}
