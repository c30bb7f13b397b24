// A lesson has dozens of players. Each asks for its frames only when it is about to be seen.
/** @import { Source } from "../player/source.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Controller } from "../player/controller.js";

/** A ref for an element, and whether it has come near the screen or been given the focus. */
export function useNearby() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [near, setNear] = useState(false);
  useEffect(() => {
    const arrive = () => setNear(true);
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
      { rootMargin: "100% 0px" },
    );
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  return /** @type {const} */ ([ref, near]);
}

/**
 * @param {Source} source
 * @param {string | false} link
 * @param {boolean} conceal How it starts.
 * @returns {{controller?: Controller, error?: Error}}
 */
export function useController(source, link, conceal = false) {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    if (!link) return;
    const life = new AbortController();
    Controller.open(source, link, life.signal).then(
      (controller) => {
        controller.set({ conceal });
        life.signal.addEventListener("abort", () => controller.destroy());
        setOutcome({ controller });
      },
      (error) => life.signal.aborted || setOutcome({ error }),
    );
    return () => life.abort();
  }, [source, link]);
  return outcome;
}
