// State that outlives the components that show it, with one of each kind for a player.
/** @import { Controller } from "../player/controller.js" */

/** @template State */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/**
 * @template T
 * @param {new (controller: Controller) => T} Kind
 * @returns {(controller: Controller) => T}
 */
export function onePerPlayer(Kind) {
  const made = new WeakMap();
  return (controller) => {
    if (!made.has(controller)) made.set(controller, new Kind(controller));
    return made.get(controller);
  };
}
