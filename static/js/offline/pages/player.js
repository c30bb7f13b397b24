// The page of a run in a file.
import { render } from "preact";
import { html } from "../../html.js";
import { Controller } from "../../player/controller.js";
import { Player } from "../../player/player.js";
import { readBoot } from "../../site/api.js";
import { keepFocus } from "../../site/focus.js";
import { restoreTheme } from "../../site/theme.js";
import { fileSource } from "../source.js";

restoreTheme();
keepFocus();
const boot = readBoot();
const controller = await Controller.open(fileSource(boot), boot.link);
render(
  html`<main class="screenful"><${Player} controller=${controller} page /></main>`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
