// The page of one exhibit, alone or in an iframe.
import { render } from "preact";
import { FEATURES } from "../features/player-features.js";
import { readBoot } from "../lib/api.js";
import { Framed } from "../lib/widgets/bars.js";
import { html } from "../lib/widgets/html.js";
import { Controller } from "../player/core/controller.js";
import { socketSource } from "../player/core/source.js";
import { keepAddress } from "../player/history.js";
import { Player } from "../player/player.js";

const { link, exhibits, excerpt, pending, refusal } = readBoot();
const controller = new Controller(socketSource, excerpt);
if (refusal) controller.set({ refusal: { ...refusal, link } });
if (pending) controller.open(link);
keepAddress(controller);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.replaceChildren();
render(
  controller.state.display.embed === "1"
    ? html`<${Framed} controller=${controller}><${Player} controller=${controller} page bare /><//>`
    : html`<${Player} controller=${controller} page exhibits=${exhibits} features=${FEATURES} />`,
  main,
);
