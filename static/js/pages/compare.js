// The page of two runs side by side, alone or in an iframe.
/** @import { Action } from "../player/header.js" */
import { render } from "preact";
import { Chooser } from "../compare/chooser.js";
import { Clock, plain } from "../compare/clock.js";
import { Comparison } from "../compare/comparison.js";
import { pairLink } from "../compare/state.js";
import { html } from "../html.js";
import { Controller } from "../player/controller.js";
import { FEATURES } from "../player/features.js";
import { Header } from "../player/header.js";
import { keepAddress } from "../player/history.js";
import { socketSource } from "../player/source.js";
import { readBoot } from "../site/api.js";
import { Framed } from "../widgets/framed.js";
import { lazy } from "../widgets/lazy.js";

/** @type {{sides: any[], exhibits: unknown, ready: unknown, embed: boolean}} */
const { sides, exhibits, ready, embed } = readBoot();
const links = sides.map(({ excerpt }) => excerpt.link);
const clock = new Clock(
  sides.map(
    ({ excerpt }) => new Controller(socketSource, { ...excerpt, link: plain(excerpt.link) }),
  ),
);
const controller = clock.asController;

/** @type {(actions: Action[], narrow: boolean) => unknown} */
const top = (actions, narrow) =>
  html`<${Header} controller=${controller} exhibits=${[]} actions=${actions} narrow=${narrow} />
    <${Chooser} clock=${clock} exhibits=${exhibits} ready=${ready} />`;

const features = [
  ...FEATURES.filter(({ pairs }) => pairs),
  {
    label: "Embed",
    icon: "download",
    rank: "shown",
    View: lazy(async () => (await import("../export/embed.js")).PairEmbed),
  },
];
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.replaceChildren();
render(
  embed
    ? html`<${Framed} controller=${controller}><${Comparison} clock=${clock} page /><//>`
    : html`<${Comparison} clock=${clock} page top=${top} features=${features} />`,
  main,
);

const refuse = () => sides.map(({ refusal }, i) => refusal && clock.sides[i].set({ refusal }));
refuse();
await clock.open(pairLink(links[0], links[1]));
refuse();
if (!embed) keepAddress(controller);
