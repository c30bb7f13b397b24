// The page of one exhibit, alone or in an iframe.
import { render } from "preact";
import { html } from "../html.js";
import { Controller } from "../player/controller.js";
import { FEATURES } from "../player/features.js";
import { keepAddress } from "../player/history.js";
import { Player } from "../player/player.js";
import { socketSource } from "../player/source.js";
import { readBoot } from "../site/api.js";

const { link, exhibits, excerpt, pending, refusal } = readBoot();
const controller = new Controller(socketSource, excerpt);
if (refusal) controller.set({ refusal: { ...refusal, link } });
if (pending) controller.open(link);
keepAddress(controller);

const whole =
  controller.state.display.embed === "1" ? { bare: true } : { exhibits, features: FEATURES };
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.replaceChildren();
render(html`<${Player} controller=${controller} page ...${whole} />`, main);
