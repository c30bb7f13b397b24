// The page of a run in a file.
import { render } from "preact";
import { fileSource } from "../../features/offline/source.js";
import { readBoot } from "../../lib/api.js";
import { keepFocus } from "../../lib/focus.js";
import { restoreTheme } from "../../lib/theme.js";
import { html } from "../../lib/widgets/html.js";
import { Controller } from "../../player/core/controller.js";
import { Player } from "../../player/player.js";

restoreTheme();
keepFocus();
const boot = readBoot();
const controller = await Controller.open(fileSource(boot), boot.link);
render(
  html`<main class="screenful"><${Player} controller=${controller} page /></main>`,
  /** @type {HTMLElement} */ (document.getElementById("page")),
);
