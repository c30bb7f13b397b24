// The page of a run in a file.
import { render } from "preact";
import { fileSource } from "../../features/offline/source.js";
import { readBoot } from "../../lib/api.js";
import { preparePage } from "../../lib/page.js";
import { html } from "../../lib/widgets/html.js";
import { Controller } from "../../player/core/controller.js";
import { Player } from "../../player/player.js";

preparePage();
const boot = readBoot();
const controller = await Controller.open(fileSource(boot), boot.link);
render(
  html`<main class="screenful"><${Player} controller=${controller} page /></main>`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
