// The text being edited. It runs whenever it is a program, and the browser keeps it meanwhile.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Kept } from "./programs.js" */
/** @import { Language } from "./texts.js" */

import { ask, whenReachable } from "../../lib/api.js";
import { amend, here, parametersOf } from "../../lib/links.js";
import { recall, remember } from "../../lib/storage.js";
import { oneEach, Store } from "../../lib/store.js";
import { commandsOf } from "../../player/core/commands.js";
import { forget, keep, keptAs, keptPrograms, newId, replaces } from "./programs.js";
import { LANGUAGES, unixLines } from "./texts.js";
import { linkToText, textInLink } from "./unfinished.js";

/** How long typing must pause before the text is run, in ms. */
const PAUSE = 450;
/** Where a tab notes which of the kept programs it is editing. */
const IN_THIS_TAB = "editing";

/** @typedef {{line: number, column: number}} Place */
/** @typedef {{message: string, at?: Place}} Problem */

/**
 * @typedef {object} DraftState
 * @property {string} text
 * @property {Problem | null} problem Why the text is not what is running.
 * @property {{message: string, at: [number, number]}[]} warnings
 * @property {{name: string, example: string}[]} functions Those to choose from, if it calls none.
 * @property {Record<number, number> | null} lines For each line of the listing, its line in the
 *   text. Null where the listing is the text.
 * @property {string | null} typeset The text in the book's symbols and layout, if it is a program.
 * @property {boolean} reopened Whether it is from an earlier visit, and has not been touched since.
 */

/** What is known of a text that the server has not read yet. */
const UNREAD = { warnings: [], functions: [], lines: {}, typeset: null };

/** @extends {Store<DraftState>} */
class Draft extends Store {
  #timer = 0;
  /** The texts that this has sent to run, and has not yet seen running. @type {Set<string | null>} */
  #sent = new Set();
  /** The kept program that this is, as this tab last saw it. @type {Kept | null} */
  #kept = null;
  #hasBegun = false;
  /** Stops looking for a server that could not be reached. */
  #stopWaiting = () => {};
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super({ ...UNREAD, text: "", problem: null, reopened: false });
    this.#controller = controller;
    this.#takeUp(true);
    let seen = controller.state;
    controller.subscribe((state) => {
      const before = seen;
      seen = state;
      if (state.run.source !== before.run.source) this.#follow();
      else if (state.online && !before.online && this.state.problem) this.run();
    });
  }

  /** Whether the player is showing this very text. */
  get running() {
    return this.state.text === this.#source;
  }

  get language() {
    return /** @type {Language} */ (this.#controller.state.run.listing.language);
  }

  /** The link to the exhibit, with the language if it has more than one. */
  get home() {
    const { exhibit, link } = this.#controller.state.run;
    const isOnlyOne = this.language === "guarded" && !("lang" in parametersOf(link));
    const isImplied = exhibit.blank || isOnlyOne;
    return amend(`/${exhibit.name}`, { lang: isImplied ? null : this.language });
  }

  /** The kept program that this is, if it has been typed in. */
  get kept() {
    return this.#kept;
  }

  get #source() {
    return unixLines(this.#controller.state.run.source ?? "");
  }

  /** As the editor first opens: takes the link's unfinished text, or else reopens the last program. */
  begin() {
    const { run, frame } = this.#controller.state;
    const isPlain = !("program" in parametersOf(run.link) || run.flaw) && frame.step === "0";
    const isFirst = !this.#hasBegun;
    this.#hasBegun = true;
    try {
      const sent = isFirst ? textInLink(here()) : null;
      if (sent !== null) {
        this.start(sent);
        history.replaceState(history.state, "", amend(location.href, { "edit-text": null }));
      } else if (isFirst && isPlain) this.reopenLast();
      this.run();
    } catch (error) {
      this.set({ problem: { message: /** @type {Error} */ (error).message } });
    }
  }

  /** Puts aside what was typed over the running program. It stays among the kept ones. */
  showRunning() {
    this.#show(this.#source, undefined);
    this.#runSoon(0);
  }

  /** Unless something has been typed here already. */
  reopenLast() {
    const last = keptPrograms().find(({ home }) => home === this.home);
    if (!(last && this.running) || last.text === this.state.text) return;
    this.#show(last.text, last);
    this.set({ reopened: true });
    this.#runSoon(0);
  }

  /**
   * Text that takes the place of most of the program is another program, and both are kept.
   * @param {string} text
   * @param {boolean} isSameProgram
   */
  write(text, isSameProgram = !replaces(this.state.text, text)) {
    if (text === this.state.text) return;
    if (!isSameProgram) this.#kept = this.#keptWith(text) ?? null;
    this.set({ ...UNREAD, warnings: this.state.warnings, text, reopened: false });
    this.#keep();
    this.#runSoon(PAUSE);
  }

  /**
   * Another program, here.
   * @param {string} text
   * @param {string} [file]
   */
  start(text, file) {
    this.#show(text, this.#keptWith(text));
    this.#keep(file);
    this.#runSoon(0);
  }

  /** An exhibit's original program. One that has only a listing starts from that. @param {string} home */
  async visit(home) {
    const { visit } = commandsOf(this.#controller);
    if (!parametersOf(home).lang) return visit(amend(home, { edit: "1" }));
    if (!(await visit(amend(home, { edit: "" })))) return false;
    return visit(amend(this.#controller.state.run.starter ?? home, { edit: "1" }));
  }

  /** A kept program, on its own exhibit. @param {Kept} program */
  async reopen(program) {
    if (program.home !== this.home && !(await this.visit(program.home))) return;
    this.#show(program.text, program);
    this.#keep();
    this.#runSoon(0);
  }

  /**
   * Takes the text to where that language runs. A picture that both Python and C have is kept.
   * @param {Language} language
   */
  async switchTo(language, text = this.state.text, file = this.#kept?.file) {
    const { exhibit } = this.#controller.state.run;
    const left = text === this.state.text ? this.#kept : null;
    const stays = !exhibit.blank && ![language, this.language].includes("guarded");
    const home = stays ? amend(this.home, { lang: language }) : LANGUAGES[language].home;
    if (!(await this.visit(home))) return;
    this.start(text, file);
    if (left) forget(left.id);
  }

  /** Puts the text in the player, at the same step if it has one, and says whether it is there. */
  async run() {
    const [controller, { text }] = [this.#controller, this.state];
    clearTimeout(this.#timer);
    controller.edits.forget(this);
    this.#stopWaiting();
    if (controller.state.run.source === null) return true;
    const { lang } = parametersOf(this.home);
    const json = { link: amend(controller.state.run.link, { lang }), text: text.toWellFormed() };
    const { link, ...reading } = await ask("/api/program", { json }).catch((error) => {
      this.#stopWaiting = whenReachable(error, () => this.run());
      return { problem: { message: error.message } };
    });
    if (text !== this.state.text) return false;
    this.set({ ...UNREAD, problem: null, lines: null, ...reading });
    if (link && !this.running) {
      const { display, frame } = controller.state;
      this.#sent.add(json.text);
      commandsOf(controller).pause();
      await controller.open(amend(link, { ...display, step: frame.step }));
    }
    const unfinished = this.running ? null : linkToText(this.home, controller.state.run, json.text);
    controller.set({ unfinished });
    return this.running;
  }

  /** Any command that comes sooner runs the text first. @param {number} delay */
  #runSoon(delay) {
    const { edits } = this.#controller;
    edits.note(this, () => this.run());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => edits.apply(), delay);
  }

  /** @param {string} text */
  #keptWith(text) {
    return keptPrograms().find((kept) => kept.text === text && kept.home === this.home);
  }

  /** A flaw, an example or the Back button has brought another program, or this one has arrived. */
  #follow() {
    if (this.#sent.delete(this.#controller.state.run.source)) return this.#keep();
    this.#takeUp(false);
    this.run();
  }

  /**
   * Shows the running program, or what was last typed over it. After a reload, that is this tab's.
   * @param {boolean} isNewPage
   */
  #takeUp(isNewPage) {
    const { source, link } = this.#controller.state.run;
    const own = isNewPage ? keptAs(recall(IN_THIS_TAB, "sessionStorage")) : null;
    const others = "program" in parametersOf(link) ? keptPrograms() : [];
    const kept = [own ?? [], others]
      .flat()
      .find(({ home, over, text }) => home === this.home && [over, text].includes(source));
    this.#show(kept?.text ?? this.#source, kept);
  }

  /**
   * @param {string} text
   * @param {Kept | undefined} kept
   */
  #show(text, kept) {
    this.#kept = kept ?? null;
    remember(IN_THIS_TAB, kept?.id ?? null, "sessionStorage");
    this.set({ ...UNREAD, text, problem: null, reopened: false });
  }

  /** If another tab has changed the kept program meanwhile, this one goes on as a copy. */
  #keep(file = this.#kept?.file) {
    const { text } = this.state;
    const before = this.#kept;
    const isOurs = before && (keptAs(before.id)?.text ?? before.text) === before.text;
    const id = isOurs ? before.id : newId();
    const over = this.#controller.state.run.source;
    this.#kept = { id, home: this.home, text, over, at: Date.now(), file };
    remember(IN_THIS_TAB, id, "sessionStorage");
    if (text.trim()) keep(this.#kept);
    else forget(id);
  }
}

export const draftOf = oneEach(Draft);
