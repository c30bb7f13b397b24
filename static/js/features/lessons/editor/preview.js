// The server's reading of the text, kept a moment behind the typing.
/** @import { Lesson } from "../types.js" */
/** @import { Problem } from "../wire.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../lib/api.js";
import { useRetries } from "../../../lib/widgets/hooks.js";

const PAUSE = 250;

/** @typedef {{source: string, lesson: Lesson, problems: Problem[]}} Read */

/** @param {string | Blob} body @returns {Promise<Read>} */
export const read = (body) => ask("/api/lessons/preview", { method: "POST", body });

/** While the text cannot be read, the last preview stays. @param {string} text */
export function usePreview(text) {
  const [preview, setPreview] = useState(/** @type {Partial<Read> & {error?: Error}} */ ({}));
  const retries = useRetries(preview.error);
  // One request at a time, so that fast typing in a long lesson piles up no work on the server.
  const latest = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    async function refresh() {
      if (!wanted) return;
      const outcome = await read(text).catch((error) => ({ error }));
      if (wanted) setPreview((last) => ({ ...last, error: undefined, ...outcome }));
    }
    const enqueue = () => {
      latest.current = latest.current.then(refresh);
    };
    const timer = setTimeout(enqueue, preview.lesson ? PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, retries]);
  return preview;
}
