// State that outlives the components that show it.

/** @template State */
export class Store {
  /** @type {Set<(state: State) => void>} */
  #listeners = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * Gives the function that unsubscribes.
   * @param {(state: State) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state);
  }

  destroy() {
    this.#listeners.clear();
  }
}

/**
 * Gives each owner, such as a player's controller, its own instance, made on first use.
 * @template {object} Owner
 * @template T
 * @param {new (owner: Owner) => T} Kind
 * @returns {(owner: Owner) => T}
 */
export function oneEach(Kind) {
  const made = new WeakMap();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, new Kind(owner));
    return made.get(owner);
  };
}
