// Hooks that tie components to things outside them.
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { whenReachable } from "../api.js";

/**
 * The present state of anything that has one, such as a player's controller.
 * @template T
 * @param {{state: T, subscribe: (listener: () => void) => () => void}} store
 */
export function useStore(store) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(null)), [store]);
  return store.state;
}

/** A ref for an element, and that element's size. */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([ref, size]);
}

/**
 * A count that rises when the server is back, if the error was that it could not be reached.
 * @param {unknown} error
 */
export function useRetries(error) {
  const [retries, setRetries] = useState(0);
  useEffect(() => whenReachable(error, () => setRetries((count) => count + 1)), [error]);
  return retries;
}

/**
 * What a promise gives, once it has. It is asked for again whenever `key` changes, and when a
 * server that could not be reached is back.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown} key
 * @returns {{value?: T, error?: Error}}
 */
export function useLoaded(load, key) {
  const [outcome, setOutcome] = useState(/** @type {{key?: unknown, error?: Error}} */ ({}));
  const retries = useRetries(outcome.error);
  useLayoutEffect(() => {
    let wanted = true;
    load()
      .then((value) => ({ value }))
      .catch((error) => ({ error }))
      .then((result) => wanted && setOutcome({ ...result, key }));
    return () => {
      wanted = false;
    };
  }, [key, retries]);
  return outcome.key === key ? /** @type {any} */ (outcome) : {};
}
