// Something that a button asks of the server: one at a time, and with its outcome kept to show.
import { useEffect, useRef, useState } from "preact/hooks";
import { BACK, Refused, whenReachable } from "../api.js";

/**
 * @template {unknown[]} A
 * @template T
 * @param {(...given: A) => Promise<T>} action
 */
export function useAttempt(action) {
  const [state, setState] = useState(
    /** @type {{busy?: boolean, value?: T, error?: Refused}} */ ({}),
  );
  const running = useRef(false);
  useEffect(
    () => whenReachable(state.error, () => setState({ error: new Refused(BACK) })),
    [state],
  );
  /** @param {A} given */
  async function start(...given) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      const value = await action(...given);
      setState({ value });
      return value;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setState({ error });
    } finally {
      running.current = false;
    }
  }
  return { ...state, start, clear: () => setState({}) };
}
