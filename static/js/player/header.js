// The top of a player's page: where we are, and what else can be done.
/** @import { IconName } from "../lib/widgets/icon.js" */
/** @import { Controller } from "./core/controller.js" */

import { teaches } from "../lib/keys.js";
import { ROOT } from "../lib/links.js";
import { html } from "../lib/widgets/html.js";
import { Icon } from "../lib/widgets/icon.js";
import { Menu } from "../lib/widgets/menu.js";
import { commandsOf } from "./core/commands.js";

/** @typedef {{name: string, title: string, topic: string}} Entry */
/** @typedef {{label: string, icon: IconName, act: () => unknown, key?: string, rank?: string, teachers?: boolean, on?: boolean}} Action */

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {Entry[]} props.exhibits
 * @param {Action[]} props.actions
 * @param {boolean} props.narrow
 * @param {import("preact").ComponentChildren} props.children
 */
export function Header({ controller, exhibits, actions, narrow, children }) {
  const { exhibit } = controller.state.run;
  const others = exhibits.flatMap(({ name, title, topic }, i) => [
    ...(topic === exhibits[i - 1]?.topic ? [] : [{ text: topic }]),
    { text: title, on: name === exhibit.name, act: () => commandsOf(controller).visit(`/${name}`) },
  ]);
  const shown = narrow
    ? []
    : actions.filter(({ rank, teachers }) => rank && (!teachers || teaches()));
  const rest = actions.filter((action) => !shown.includes(action));

  /** @param {Action} action */
  const button = ({ label, icon, act, rank, on }) =>
    html`<button type="button" class="button ${rank === "primary" ? rank : "quiet"}" aria-pressed=${on} title=${label} onClick=${act}>
      <${Icon} name=${icon} /><span>${label}</span>
    </button>`;

  return html`<div class="player-header">
    ${!controller.source.fixed && html`<a class="brand" href="${ROOT}/"><span>Truthify</span></a>`}
    <span class="topic">${exhibit.topic} /</span>
    <h1 class=${others.length ? "unseen" : "title"}>${exhibit.title}</h1>
    ${others.length > 0 && html`<${Menu} class="quiet title" items=${others}><span>${exhibit.title}</span><//>`}
    <div class="actions">
      ${children}
      ${shown.filter(({ rank }) => rank === "shown").map(button)}
      <${Menu} class="quiet" label="More" items=${rest.map(({ label, ...item }) => ({ ...item, text: label }))}>
        <${Icon} name="more" />
      <//>
      ${shown.filter(({ rank }) => rank === "primary").map(button)}
    </div>
  </div>`;
}
