// The server's reading of the text, kept a moment behind the typing.
/** @import { Lesson } from "../types.js" */
/** @import { Problem, Warning } from "../wire.js" */
/** @import { Draft } from "./draft.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../lib/api.js";
import { authorization } from "../../../lib/keys.js";
import { useRetries } from "../../../lib/widgets/hooks.js";

const PAUSE = 250;
/** After this long with no reply, in ms, the editor says that the preview is behind. */
const SLOW = 1000;

/** @typedef {{source: string, lesson: Lesson, problems: Problem[], warnings: Warning[]}} Read */

/**
 * @param {string | Blob} body
 * @param {Draft} draft
 * @param {number} format
 * @returns {Promise<Read>}
 */
export const read = (body, draft, format = draft.state.format) =>
  post("/api/lessons/preview", body, draft, { format: String(format) });

/**
 * A saved lesson's key stands in for the server's password, which costly work needs.
 * @param {string} path
 * @param {string | Blob} body
 * @param {Draft} draft
 * @param {Record<string, string>} parameters
 */
export function post(path, body, { state: { id, key } }, parameters = {}) {
  const query = new URLSearchParams({ ...parameters, ...(id && key ? { lesson: id } : {}) });
  return ask(`${path}?${query}`, { method: "POST", body, headers: id ? authorization(key) : {} });
}

/** While the text cannot be read, the last preview stays. @param {Draft} draft */
export function usePreview(draft) {
  const { text, key, format } = draft.state;
  const [preview, setPreview] = useState(
    /** @type {Partial<Read> & {error?: Error, slow?: boolean}} */ ({}),
  );
  const retries = useRetries(preview.error);
  // One request at a time, so that fast typing in a long lesson piles up no work on the server.
  const latest = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    async function refresh() {
      if (!wanted) return;
      const slow = setTimeout(() => setPreview((last) => ({ ...last, slow: true })), SLOW);
      const outcome = await read(text, draft).catch((error) => ({ error }));
      clearTimeout(slow);
      if (wanted) setPreview((last) => ({ ...last, error: undefined, slow: false, ...outcome }));
    }
    const enqueue = () => {
      latest.current = latest.current.then(refresh);
    };
    const timer = setTimeout(enqueue, preview.lesson ? PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, key, format, retries]);
  return preview;
}
