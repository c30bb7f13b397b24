// Opening a page that leads a room.
/** @import { ComponentType } from "preact" */
/** @import { Boot } from "./types.js" */
import { html } from "../html.js";
import { readBoot } from "../site/api.js";
import { enter } from "./door.js";
import { keepRoom, takeKey } from "./keys.js";
import { Leader } from "./leading.js";
import { Seat } from "./seat.js";

/**
 * @param {"screen" | "teacher"} role
 * @param {ComponentType<Boot & {leader: Leader}>} View
 */
export function lead(role, View) {
  /** @type {Boot} */
  const boot = readBoot();
  const [code, key] = [boot.code, takeKey(boot.code)];
  const seat = new Seat({ code, key, role });
  // A key that is pasted into the address bar of this same page would load nothing by itself.
  addEventListener("hashchange", () => location.reload());
  enter(seat, (room) => {
    keepRoom(code, { key }); // Only now, so that a link that was cut short displaces nothing.
    return html`<${View} ...${boot} leader=${new Leader(seat, room)} />`;
  });
}
