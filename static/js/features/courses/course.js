// A course as one key opens it, and asking the server in that key's name.
/** @import { Course } from "./wire.js" */
import { ask, Refused, whenReachable } from "../../lib/api.js";
import { fetchFile } from "../../lib/files.js";
import { authorization, keepKey, keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { Store } from "../../lib/store.js";

/** @typedef {RequestInit & {json?: unknown}} Options */
/** @typedef {{session: Session, course: Course}} CourseProps */

/** @typedef {{course?: Course, error?: Refused, loads: number}} SessionState */

/** @extends {Store<SessionState>} */
export class Session extends Store {
  /**
   * @param {string} id
   * @param {string} key
   */
  constructor(id, key) {
    super({ loads: 0 });
    this.id = id;
    this.key = key;
  }

  /** A path that does not begin with /api is below the course's own. @param {string} path */
  #route = (path) => (path.startsWith("/api/") ? path : `/api/courses/${this.id}${path}`);

  /** @param {string} path @param {Options} options */
  ask = (path, options = {}) =>
    ask(this.#route(path), { ...options, headers: authorization(this.key) });

  /** Asks, and then shows the course as it has become. @param {string} path @param {Options} options */
  async change(path, options) {
    const reply = await this.ask(path, options);
    await this.load();
    return reply;
  }

  /** @param {string} path @param {string} title @param {unknown} [json] */
  download(path, title, json) {
    const headers = { ...authorization(this.key), "Content-Type": "application/json" };
    const sent = json ? { method: "POST", body: JSON.stringify(json) } : {};
    return fetchFile(this.#route(path), `${this.state.course?.title} ${title}`, {
      headers,
      ...sent,
    });
  }

  async load() {
    try {
      /** @type {Course} */
      const course = await this.ask("");
      this.#keep(course);
      this.set({ course, error: undefined, loads: this.state.loads + 1 });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.set({ error });
      whenReachable(error, () => this.load());
    }
  }

  /** An owner who tries an assistant's link must not lose their own. @param {Course} course */
  #keep({ role, title, term }) {
    const entry = { key: this.key, title: `${title} ${term}`.trim(), role };
    if (role === "student") return keepKey("enrolments", this.id, entry);
    if (role === "owner" || keysOf("courses")[this.id]?.role !== "owner")
      keepKey("courses", this.id, entry);
    readWith(this.key);
  }

  signOut() {
    const student = this.state.course?.role === "student";
    keepKey(student ? "enrolments" : "courses", this.id, null);
    if (!student) readWith("");
    history.replaceState(null, "");
    location.replace(`${ROOT}/courses`);
  }
}

/** Lets this browser follow links to lessons that are withheld from students. @param {string} key */
export function readWith(key) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is missing over plain HTTP.
  document.cookie = `truthify-reader=${encodeURIComponent(key)}; path=${ROOT || "/"}; samesite=lax`;
}

/** Opens a course that has just been made. @param {{id: string, key: string}} made */
export function enter({ id, key }) {
  keepKey("courses", id, { key, role: "owner" });
  location.assign(`${ROOT}/courses/${id}#key=${key}`);
}
