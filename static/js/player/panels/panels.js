// The panels that an exhibit may have, and the frame around one.
/** @import { Controller } from "../core/controller.js" */
/** @import { State } from "../core/state.js" */
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { lazy } from "../../lib/widgets/lazy.js";
import { Menu } from "../../lib/widgets/menu.js";
import { commandsOf } from "../core/commands.js";
import { ListingNote, ListingPanel } from "./listing.js";
import { StackNote, StackPanel } from "./stack.js";

/**
 * @typedef {State & {
 *   controller: Controller,
 *   seek: (step: string) => unknown,
 *   light: (check: string | null) => void,
 * }} PanelProps
 */

/**
 * @typedef {object} PanelKind
 * @property {string} title
 * @property {import("preact").ComponentType<any>} Body
 * @property {import("preact").ComponentType<any>} [Note] Beside the title.
 * @property {boolean} [broad] It goes under the picture, where there is room.
 * @property {boolean} [foretells] It shows what is to come, so an open question hides it.
 */

/** @type {Record<string, PanelKind>} */
export const PANELS = {
  listing: { title: "Program", Body: ListingPanel, Note: ListingNote },
  stack: { title: "Call stack", Body: StackPanel, Note: StackNote },
  tree: {
    title: "Call tree",
    Body: lazy(async () => (await import("./tree/tree.js")).CallTree),
    broad: true,
    foretells: true,
  },
  invariant: {
    title: "Invariant",
    Body: lazy(async () => (await import("./invariant/invariant.js")).InvariantPanel),
    Note: lazy(async () => (await import("./invariant/invariant.js")).InvariantNote),
  },
  checks: { title: "Checks", Body: lazy(async () => (await import("./checks.js")).Checks) },
  output: { title: "Output", Body: lazy(async () => (await import("./output.js")).Output) },
  io: { title: "Input / Output", Body: lazy(async () => (await import("./io.js")).InputOutput) },
  counters: {
    title: "Counters",
    Body: lazy(async () => (await import("./counters.js")).Counters),
  },
  cost: {
    title: "Cost",
    Body: lazy(async () => (await import("./cost.js")).CostPanel),
    foretells: true,
  },
  explanation: {
    title: "Explanation",
    Body: lazy(async () => (await import("./explanation.js")).Explanation),
    foretells: true,
  },
};

/** @param {State} state */
export const panelsOf = ({ run }) => run.exhibit.panels.filter((id) => id in PANELS);

/**
 * @param {Controller} controller
 * @param {string} id
 */
export function togglePanel(controller, id) {
  const { panels } = controller.state;
  const others = panels.filter((other) => other !== id);
  return commandsOf(controller).setPanels(panels.includes(id) ? others : [...others, id]);
}

/** @param {{controller: Controller, id: string}} props */
export function Panel({ controller, id }) {
  const { title, Body, Note, foretells } = PANELS[id];
  /** @type {PanelProps} */
  const props = {
    ...controller.state,
    controller,
    seek: (step) => commandsOf(controller).goTo({ step }),
    light: (lit) => controller.set({ lit }),
  };
  const hidden = html`<p class="aside">Hidden, so as not to give the answer away.</p>`;
  return html`<section class="panel panel-${id}" aria-label=${title}>
    <header>
      <h2>${title}</h2>
      ${Note && html`<${Note} ...${props} />`}
      <button type="button" class="button quiet panel-close" aria-label="Close ${title}" onClick=${() => togglePanel(controller, id)}>
        <${Icon} name="close" />
      </button>
    </header>
    <div class="panel-body" tabindex="0">
      ${foretells && props.conceal ? hidden : html`<${Body} ...${props} />`}
    </div>
  </section>`;
}

/** @param {{controller: Controller}} props */
export function PanelMenu({ controller }) {
  const items = panelsOf(controller.state).map((id) => ({
    text: PANELS[id].title,
    on: controller.state.panels.includes(id),
    act: () => togglePanel(controller, id),
  }));
  return html`<${Menu} class="panel-menu" items=${items}><${Icon} name="panels" />Panels<//>`;
}

/** Where there is room for one panel only. @param {{controller: Controller, shown?: string}} props */
export const PanelTabs = ({ controller, shown }) =>
  html`<div class="tabs" role="group" aria-label="Panels">
    ${panelsOf(controller.state).map(
      (id) => html`<button
        type="button"
        aria-pressed=${id === shown}
        ref=${id === shown ? centre : undefined}
        onClick=${() => commandsOf(controller).setPanels(id === shown ? [] : [id])}
      >${PANELS[id].title}</button>`,
    )}
  </div>`;

/** Scrolls the tabs alone: `scrollIntoView` would move the page too. @param {HTMLElement | null} tab */
function centre(tab) {
  // A ref is set before its element has a place.
  queueMicrotask(() => {
    const tabs = tab?.parentElement;
    if (tabs) tabs.scrollTo(tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2, 0);
  });
}
