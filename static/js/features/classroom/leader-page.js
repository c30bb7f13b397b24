// Opening a page that leads a room.
/** @import { ComponentType } from "preact" */
/** @import { Feature } from "../../player/actions.js" */
/** @import { Boot } from "./types.js" */

import { readBoot } from "../../lib/api.js";
import { keepKey, takeKey } from "../../lib/keys.js";
import { html } from "../../lib/widgets/html.js";
import { showWhenJoined } from "./joining.js";
import { Leader } from "./leader.js";
import { Membership } from "./membership.js";

/** @typedef {Boot & {leader: Leader, features: Feature[]}} LeaderProps */

/**
 * @param {"screen" | "teacher"} role
 * @param {ComponentType<LeaderProps>} View
 * @param {Feature[]} features What the leader's player offers.
 */
export function lead(role, View, features) {
  /** @type {Boot} */
  const boot = readBoot();
  const [code, key] = [boot.code, takeKey("rooms", boot.code)];
  const membership = new Membership({ code, key, role });
  showWhenJoined(membership, (room) => {
    // Stored only once the server has accepted it, so that a damaged link cannot replace a good key.
    keepKey("rooms", code, { key });
    return html`<${View} ...${boot} features=${features} leader=${new Leader(membership, room)} />`;
  });
}
