// One failure, in words and as a picture from the exhibit's own scene.
/** @import { ComponentChildren } from "preact" */
/** @import { Failure, Obligation } from "../../../wire.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoaded } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { loadScene } from "../../../scenes/load.js";
import { Stage } from "../../../stage/stage.js";

/** @type {Record<Obligation, string>} */
const TITLES = {
  initially: "The invariant is false at the start",
  preserved: "An iteration breaks the invariant",
  sufficient: "The postcondition fails",
  decreases: "The measure does not fall",
  bounded: "The measure goes below 0",
  assertion: "An assertion fails",
  defined: "The program cannot go on",
};

/** @param {{failure: Failure, title?: string, detail?: ComponentChildren, children?: ComponentChildren}} props */
export function Counterexample({ failure, title, detail, children }) {
  const real = failure.link !== null;
  return html`<article class="counterexample">
    <div class="counterexample-words">
      <h3>
        ${real ? (title ?? TITLES[failure.obligation]) : "The invariant is too weak"}
        <span class="tag tint-${real ? "berry" : "amber"}">${real ? "on a real run" : "no run gets here"}</span>
      </h3>
      <p>${failure.message}</p>
      ${detail}
      <div class="row">${children}</div>
    </div>
    <${Still} failure=${failure} />
  </article>`;
}

/** @param {{failure: Failure}} props */
function Still({ failure }) {
  const view = { run: failure.run, frame: failure.frame, tails: {} };
  const name = view.run.exhibit.scene;
  const { value: scene } = useLoaded(() => loadScene(name), name);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (!scene || !canvas.current) return;
    const stage = new Stage(canvas.current);
    stage.show(scene, view);
    return () => stage.destroy();
  }, [scene, failure]);
  return html`<div class="counterexample-picture ${failure.link ? "" : "invented"}">
    <canvas ref=${canvas} role="img" aria-label="The counterexample. ${scene?.describe(view) ?? ""}" />
  </div>`;
}
