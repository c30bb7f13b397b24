// Taking in the steps that players send. Of several open editors, the one used last gets them.
import { useEffect } from "preact/hooks";
import { here } from "../../../lib/links.js";
import { claim, collect, editing } from "../sent-steps.js";

const tab = String(Math.random());

/**
 * @param {string} title
 * @param {string | null} id
 * @param {(lines: string) => void} receive
 */
export function useSentSteps(title, id, receive) {
  useEffect(() => {
    // A player's "Open the lesson" finds this tab by name, where the browser allows it.
    window.name = "truthify-editor";
    const life = new AbortController();
    function deliver() {
      const lines = editing()?.tab === tab && collect();
      if (lines) receive(lines);
    }
    function use() {
      claim({ tab, title, page: here() });
      deliver();
    }
    addEventListener("focus", use, life);
    addEventListener("storage", deliver, life);
    use();
    return () => life.abort();
  }, [title, id]);
}
