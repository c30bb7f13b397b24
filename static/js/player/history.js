// Keeps the address bar at the link to what is on screen.
/** @import { Playable } from "./core/playback.js" */
import { amend, here, parametersOf, ROOT } from "../lib/links.js";
import { playbackOf } from "./core/commands.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const GAP = 330;

/**
 * Each new run is a page for the Back button. Steps, choices and keystrokes in the editor are not.
 * @param {Playable} controller
 */
export function keepAddress(controller) {
  let shown = controller.state;
  let timer = 0;
  let returning = false;
  /** @param {Playable["state"]} state */
  const pageOf = ({ run, display }) =>
    amend(run.link, {
      choices: null,
      ...(display.edit && "program" in parametersOf(run.link) && { program: "" }),
    });

  function write() {
    timer = 0;
    if (returning || here() === shown.link) return;
    history.replaceState(history.state, "", ROOT + shown.link);
    timer = setTimeout(write, GAP);
  }

  controller.subscribe((state) => {
    if (state.link === shown.link) return;
    if (!returning && pageOf(state) !== pageOf(shown)) {
      if (timer) history.replaceState(history.state, "", ROOT + shown.link);
      history.pushState(null, "", ROOT + state.link);
    }
    shown = state;
    document.title = `${state.run.exhibit.title} · Truthify`;
    if (!timer) write();
  });

  addEventListener("popstate", async () => {
    returning = true;
    playbackOf(controller).pause();
    await controller.open(here());
    returning = false;
  });
}
