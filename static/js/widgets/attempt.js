// Something that a button asks of the server: one at a time, and with its refusal kept to show.
import { useRef, useState } from "preact/hooks";
import { Refused } from "../site/api.js";

/**
 * @template {unknown[]} A
 * @param {(...given: A) => Promise<unknown>} action
 */
export function useAttempt(action) {
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: Refused}} */ ({}));
  const running = useRef(false);
  /** @param {A} given */
  async function start(...given) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action(...given);
      setState({});
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setState({ error });
    } finally {
      running.current = false;
    }
  }
  return { ...state, start };
}
