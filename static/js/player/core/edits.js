// Changes that the viewer has asked for and that are not running yet. Every other command waits for
// them, so that 6 typed in Disks and then Play plays six disks, however slow the server is.

/** @typedef {() => Promise<boolean>} Edit Applies a change, and says whether it was accepted. */

export class Edits {
  /** Oldest first. @type {Map<unknown, Edit>} */
  #waiting = new Map();
  /** @type {Promise<boolean> | null} */
  #applying = null;

  /**
   * Keeps an edit until Enter or the next command, in place of any from the same field.
   * @param {unknown} field
   * @param {Edit} edit
   */
  note(field, edit) {
    this.#waiting.set(field, edit);
  }

  /** @param {unknown} field */
  forget(field) {
    this.#waiting.delete(field);
  }

  /**
   * Applies the edits one at a time, so that each builds on the run that the last one opened. Says
   * whether the last was accepted. An edit must not call this, or it would wait for itself.
   */
  apply() {
    if (this.#waiting.size) this.#applying ??= this.#applyEach();
    return this.#applying ?? Promise.resolve(true);
  }

  /** Applies an edit after those that are waiting. @param {Edit} edit */
  add(edit) {
    this.note(edit, edit);
    return this.apply();
  }

  /**
   * Acts once the edits are running, and at once if there are none. If they are refused it does
   * not act, since the viewer meant the new run.
   * @template T
   * @param {() => T} act
   */
  after(act) {
    if (!this.#waiting.size && !this.#applying) return act();
    return this.apply().then((accepted) => accepted && act());
  }

  async #applyEach() {
    let accepted = true;
    try {
      for (const [field, edit] of this.#waiting) {
        this.#waiting.delete(field);
        accepted = await edit();
      }
    } finally {
      this.#applying = null;
    }
    return accepted;
  }
}
