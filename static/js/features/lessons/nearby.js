// A lesson has dozens of players. Each asks for its frames only when it is about to be seen.
import { useEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, and whether it has come near the screen. */
export function useNearby() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [near, setNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: "100% 0px" },
    );
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  return /** @type {const} */ ([ref, near]);
}

/**
 * A controller or a clock, which is opened once there is a `key`, and destroyed when that changes.
 * @template {{destroy: () => void}} T
 * @param {(signal: AbortSignal) => Promise<T>} open
 * @param {string | false} key
 * @returns {{opened?: T, error?: Error}}
 */
export function useOpened(open, key) {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    if (!key) return;
    const life = new AbortController();
    open(life.signal).then(
      (opened) => {
        if (life.signal.aborted) return opened.destroy();
        life.signal.addEventListener("abort", () => opened.destroy());
        setOutcome({ opened });
      },
      (error) => life.signal.aborted || setOutcome({ error }),
    );
    return () => life.abort();
  }, [key]);
  return outcome;
}
