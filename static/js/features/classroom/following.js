// A student's player, which shows what the room shows until the student moves it.
/** @import { Source } from "../../player/core/source.js" */
/** @import { Excerpt } from "../../wire.js" */
/** @import { Membership } from "./membership.js" */
/** @import { Room } from "./wire.js" */

import { amend, itemsOf } from "../../lib/links.js";
import { commandsOf } from "../../player/core/commands.js";
import { Controller, ONE_FRAME, STEP_TIME } from "../../player/core/controller.js";
import { socketSource } from "../../player/core/source.js";
import { displayOf } from "../../player/core/state.js";
import { PANELS } from "../../player/panels/panels.js";
import { conceals, excerptOf, isAt, linkOf } from "./position.js";

export class Following {
  wandering = false;
  /** The panels that the student chose, which outlast the teacher's. @type {string | null} */
  #panels = null;
  /** What was last taken from the room. */
  #room;
  #link;

  /**
   * @param {Membership} membership
   * @param {Room} room
   */
  constructor(membership, room) {
    this.membership = membership;
    this.#room = room;
    this.#link = this.#linkTo(room);
    /** A step costs the server nothing for each student, since it came with the room. @type {Source} */
    const source = {
      ...socketSource,
      seek: async (seek, signal, report) =>
        seek.link === this.#link && seek.count === 1 && !foretold(seek.link)
          ? excerptOf(this.#room, seek.link)
          : socketSource.seek(seek, signal, report),
    };
    this.controller = new Controller(source, excerptOf(room, this.#link));
    this.controller.set({ conceal: conceals(room) });
    this.controller.subscribe(this.#watch(this.controller.state));
    membership.subscribe(() => this.#hear());
  }

  /** Comes back to the class. */
  rejoin = () => {
    const { controller } = this;
    const room = /** @type {Room} */ (this.membership.state.room);
    const near = controller.state.run.link === room.run.link;
    if (controller.state.run.exhibit.name !== room.run.exhibit.name) this.#panels = null;
    commandsOf(controller).pause();
    this.wandering = false;
    this.#room = room;
    this.#link = this.#linkTo(room);
    controller.open(this.#link, { ...ONE_FRAME, duration: near ? STEP_TIME : 0 });
  };

  #hear() {
    const room = /** @type {Room} */ (this.membership.state.room);
    const last = this.#room;
    if (room.version === last.version) return;
    const asked = room.question && room.question.id !== last.question?.id;
    this.#room = room;
    this.controller.set({ conceal: conceals(room) });
    if (!this.wandering || asked || room.recalls !== last.recalls) this.rejoin();
  }

  /** Notices when it is the student who moves the player. @param {Controller["state"]} last */
  #watch(last) {
    return (/** @type {Controller["state"]} */ state) => {
      if (state.link === last.link) return;
      const rearranged = state.link !== this.#link && state.display.panels !== last.display.panels;
      if (rearranged) this.#panels = String(state.panels);
      this.wandering = !isAt(state, this.#room);
      last = state;
    };
  }

  /** @param {Room} room */
  #linkTo(room) {
    const { panels } = displayOf(room.link);
    const open = this.#panels ?? String(panels ?? room.run.exhibit.opens);
    const own = this.#panels !== null && !room.question;
    const kept = itemsOf(open).filter((id) => own || !PANELS[id]?.foretells);
    // A phone shows the last of the panels that a link names, and otherwise makes a better choice.
    const usual = this.#panels === null && panels === undefined && String(kept) === open;
    return amend(linkOf(room), { panels: usual ? null : String(kept) });
  }
}

/** Whether a link has a panel that needs more than the room carries. @param {string} link */
const foretold = (link) =>
  itemsOf(displayOf(link).panels ?? "").some((id) => PANELS[id]?.foretells);
