// Whether phones can get to the server, and what to do if they cannot.
/** @import { Invitation } from "./types.js" */
import { html } from "../../lib/widgets/html.js";

export const START_WITH_LAN = html`Truthify is listening on this computer alone. For phones to join,
  stop it and run <code>truthify --lan</code>; a class survives that. Without phones, every question
  works by a show of hands.`;

/** @param {{invitation: Invitation}} props */
export function Unreached({ invitation }) {
  if (invitation.reach === "local") {
    return html`<details class="caution"><summary>Phones cannot join yet</summary>${START_WITH_LAN}</details>`;
  }
  if (invitation.reach === "public") return null;
  return html`<details class="caution">
    <summary>No phone has got through yet</summary>
    <p>Scan the code with your own phone. If the page does not load:</p>
    <ul>
      <li>Put the phone on this computer's Wi-Fi, and let Truthify through the firewall.</li>
      <li>Campus networks often keep devices apart. A phone's hotspot will serve a small class.</li>
      <li>For a hall, ask for Truthify to be run on a campus server.</li>
      <li>For today, ask for a show of hands. Every question works without phones.</li>
    </ul>
  </details>`;
}
