// The text in an editor, and how it stands to the stored lesson.

import { ask, Refused } from "../../../lib/api.js";
import { authorization, keepKey } from "../../../lib/keys.js";
import { ROOT } from "../../../lib/links.js";
import { recall, remember } from "../../../lib/storage.js";
import { Store } from "../../../lib/store.js";

/**
 * @typedef {object} State
 * @property {string | null} id Null until the lesson is first saved.
 * @property {string} key
 * @property {string} text
 * @property {number} format In which the text is read.
 * @property {Stored} base What the text was edited from.
 * @property {Stored | null} theirs A later version, which somebody else saved.
 */
/** @typedef {{source: string, version: number}} Stored */

/** @extends {Store<State>} */
export class Draft extends Store {
  /**
   * Unsaved text is kept for this tab alone, so that one tab's draft never replaces another's.
   * @param {string | null} id
   * @param {string} key
   * @param {Stored} base
   * @param {number} format
   */
  constructor(id, key, base, format) {
    const kept = JSON.parse(recall(slot(), "sessionStorage") ?? "{}");
    super({ id, key, text: base.source, base, format, theirs: null, ...kept });
  }

  get changed() {
    return this.state.text !== this.state.base.source;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    super.set(changes);
    const { text, base } = this.state;
    remember(slot(), this.changed ? JSON.stringify({ text, base }) : null, "sessionStorage");
  }

  /**
   * Stores the text as a lesson of its own.
   * @param {string} title
   * @param {string} password
   */
  async create(title, password) {
    const source = this.state.text;
    const request = { method: "POST", body: source, headers: authorization(password) };
    const { id, key, version } = await ask(`/api/lessons?format=${this.state.format}`, request);
    keepKey("lessons", id, { key, title });
    remember(slot(), null, "sessionStorage");
    history.replaceState({ key }, "", `${ROOT}/lessons/${id}/edit`);
    this.set({ id, key, base: { source, version }, theirs: null });
  }

  /**
   * Replaces the version that was edited. If another has been saved since, it is kept as `theirs`.
   * @param {string} title
   * @param {number} format A later one upgrades the lesson.
   */
  async save(title, format = this.state.format) {
    const { id, key, text: source, base } = this.state;
    const request = { method: "PUT", body: source, headers: authorization(key) };
    try {
      const { version } = await ask(
        `/api/lessons/${id}?version=${base.version}&format=${format}`,
        request,
      );
      keepKey("lessons", String(id), { key, title });
      this.set({ base: { source, version }, format });
    } catch (error) {
      if (!(error instanceof Refused && error.input === "version")) throw error;
      this.set({ theirs: await ask(`/api/lessons/${id}`) });
    }
  }
}

const slot = () => `draft ${location.pathname}${location.search}`;
