// Keeping up with other tabs: the text that they type, and the steps that their players send.
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./place.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { here } from "../../../lib/links.js";
import { claim, collect, editing, lineLeftAt, windowOf } from "../sent-steps.js";

const tab = String(Math.random());

/**
 * @param {Draft} draft
 * @param {string} title
 * @param {Place} place
 * @param {(lines: string) => void} receive
 */
export function useOtherTabs(draft, title, place, receive) {
  const { name } = draft.state;
  const named = useRef(title);
  named.current = title;
  const isLast = () => editing()?.tab === tab;
  const announce = () => claim({ tab, title: named.current, page: here(), line: place.line() });

  useLayoutEffect(() => void (isLast() && announce()), [title]);
  useLayoutEffect(() => {
    window.name = windowOf(here());
    const life = new AbortController();
    function deliver() {
      const lines = isLast() && collect(name);
      if (!lines) return;
      receive(lines);
      announce();
    }
    function use() {
      draft.refresh();
      announce();
      deliver();
    }
    const line = lineLeftAt(name);
    if (line && !isLast()) place.resume(line);
    addEventListener("focus", use, life);
    addEventListener("blur", () => isLast() && announce(), life);
    addEventListener("pagehide", () => isLast() && announce(), life);
    addEventListener("storage", (event) => [draft.refresh(event), deliver()], life);
    use();
    return () => life.abort();
  }, [name]);
}
