// The page of two runs side by side, alone or in an iframe.
/** @import { Action } from "../player/header.js" */
import { render } from "preact";
import { Chooser } from "../features/compare/chooser.js";
import { Clock, plain } from "../features/compare/clock.js";
import { Comparison } from "../features/compare/comparison.js";
import { pairLink } from "../features/compare/state.js";
import { FEATURES } from "../features/player-features.js";
import { readBoot } from "../lib/api.js";
import { Framed } from "../lib/widgets/bars.js";
import { html } from "../lib/widgets/html.js";
import { lazy } from "../lib/widgets/lazy.js";
import { Controller } from "../player/core/controller.js";
import { socketSource } from "../player/core/source.js";
import { Header } from "../player/header.js";
import { keepAddress } from "../player/history.js";

/** @type {{sides: any[], exhibits: unknown, ready: unknown, embed: boolean}} */
const { sides, exhibits, ready, embed } = readBoot();
const links = sides.map(({ excerpt }) => excerpt.link);
const clock = new Clock(
  sides.map(
    ({ excerpt }) => new Controller(socketSource, { ...excerpt, link: plain(excerpt.link) }),
  ),
);

/** @type {(actions: Action[], narrow: boolean) => unknown} */
const top = (actions, narrow) =>
  html`<${Header} controller=${clock} exhibits=${[]} actions=${actions} narrow=${narrow} />
    <${Chooser} clock=${clock} exhibits=${exhibits} ready=${ready} />`;

const features = [
  ...FEATURES.filter(({ pairs }) => pairs),
  {
    label: "Embed",
    icon: "download",
    rank: "shown",
    View: lazy(async () => (await import("../features/export/embed.js")).PairEmbed),
  },
];
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.replaceChildren();
render(
  embed
    ? html`<${Framed} controller=${clock}><${Comparison} clock=${clock} page /><//>`
    : html`<${Comparison} clock=${clock} page top=${top} features=${features} />`,
  main,
);

const refuse = () => sides.map(({ refusal }, i) => refusal && clock.sides[i].set({ refusal }));
refuse();
await clock.open(pairLink(links[0], links[1]));
refuse();
if (!embed) keepAddress(clock);
