// The text in an editor, and how it stands to the stored lesson.
/** @import { Kept, Stored } from "../kept-drafts.js" */

import { ask, Refused } from "../../../lib/api.js";
import { authorization, keepKey } from "../../../lib/keys.js";
import { amend, here, ROOT } from "../../../lib/links.js";
import { recall, remember } from "../../../lib/storage.js";
import { Store } from "../../../lib/store.js";
import { draftIn, keepDraft, keptDraft, nameIn, newName, pageOf, savedAs } from "../kept-drafts.js";

/**
 * @typedef {object} State
 * @property {string} name Under which the browser keeps it, and players send it steps.
 * @property {string | null} id Null until the lesson is first saved.
 * @property {string} key
 * @property {string} text
 * @property {number} format In which the text is read.
 * @property {Stored} base What the text was edited from.
 * @property {Stored | null} theirs A later version, which somebody else saved.
 */

/** @extends {Store<State>} */
export class Draft extends Store {
  #changedAt = 0;

  /**
   * Takes up the unsaved text that the page's address names, if there is any.
   * @param {string | null} id
   * @param {string} key
   * @param {Stored} base
   * @param {number} format
   */
  constructor(id, key, base, format) {
    // The first release kept a draft for one tab alone, so it may differ from one that is kept now.
    const slot = `draft ${location.pathname}${location.search}`;
    const tabs = JSON.parse(recall(slot, "sessionStorage") ?? "null");
    const named = nameIn(here());
    const name = named && !(tabs && keptDraft(named)) ? named : newName();
    super({ name, id, key, text: base.source, base, format, theirs: null });
    if (name !== named)
      history.replaceState(history.state, "", ROOT + amend(here(), { draft: name }));
    const kept = keptDraft(name);
    if (id && kept?.text === base.source) keepDraft(name, null);
    else this.#adopt(kept);
    if (tabs) this.set(tabs);
    if (keptDraft(name)) remember(slot, null, "sessionStorage");
  }

  get changed() {
    return this.state.text !== this.state.base.source;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    super.set(changes);
    if (!("text" in changes || "base" in changes || "format" in changes)) return;
    const { name, id, text, base, format } = this.state;
    this.#changedAt = Math.max(this.#changedAt + 1, Date.now());
    // Even saved text is written, since that is how the other tabs hear of it.
    keepDraft(name, { id, text, base, format, at: this.#changedAt });
    if (!this.changed) keepDraft(name, null);
  }

  /**
   * Catches up with the other tabs that edit this draft.
   * @param {StorageEvent} [event]
   */
  refresh(event) {
    const { name } = this.state;
    const saved = savedAs(name);
    if (!saved) return this.#adopt(event ? draftIn(name, event) : keptDraft(name));
    this.discard();
    location.replace(ROOT + pageOf(saved, saved));
  }

  /** @param {Kept | null} kept */
  #adopt(kept) {
    if (!kept || kept.at <= this.#changedAt) return;
    this.#changedAt = kept.at;
    const { text, base, format } = kept;
    super.set({ text, base, format: Math.max(format, this.state.id ? this.state.format : 0) });
  }

  discard() {
    this.set({ text: this.state.base.source });
  }

  /**
   * Stores the text as a lesson of its own.
   * @param {string} title
   * @param {string} password
   */
  async create(title, password) {
    const { name, text: source, format } = this.state;
    const request = { method: "POST", body: source, headers: authorization(password) };
    const { id, key, version } = await ask(`/api/lessons?format=${format}`, request);
    history.replaceState({ key }, "", ROOT + pageOf(id, id));
    keepDraft(name, null);
    this.set({ name: id, id, key, base: { source, version }, theirs: null });
    keepKey("lessons", id, { key, title, draft: name.startsWith("new-") ? name : undefined });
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
