// Real frames for unit tests, so that a test fails when a scene and its exhibit drift apart.
import { execFileSync } from "node:child_process";
import { displayOf, IDLE, stateOf } from "../../static/js/player/core/state.js";

/** The player's state at each link, under the same name. One call starts Python once. */
export function viewsOf(links) {
  const json = execFileSync("python", ["-m", "tests.js.excerpts", ...Object.values(links)], {
    cwd: new URL("../..", import.meta.url),
    maxBuffer: 1e8,
  });
  const excerpts = JSON.parse(json);
  return Object.fromEntries(
    Object.entries(links).map(([name, link], i) => [
      name,
      stateOf(excerpts[i], displayOf(link), IDLE),
    ]),
  );
}
