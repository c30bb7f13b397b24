// Hooks that tie components to things outside them.
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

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
 * What a promise gives, once it has. It is asked for again whenever `key` changes.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown} key
 * @returns {{value?: T, error?: Error}}
 */
export function useLoaded(load, key) {
  const [outcome, setOutcome] = useState(/** @type {{key?: unknown}} */ ({}));
  useLayoutEffect(() => {
    let wanted = true;
    load()
      .then((value) => ({ value }))
      .catch((error) => ({ error }))
      .then((result) => wanted && setOutcome({ ...result, key }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? /** @type {any} */ (outcome) : {};
}
