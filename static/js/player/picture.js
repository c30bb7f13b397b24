// The canvas, its text equivalent, and the scene's own toggles.
/** @import { Controller } from "./core/controller.js" */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLoaded, useStore } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";
import { loadScene } from "../scenes/load.js";
import { Stage } from "../stage/stage.js";
import { commandsOf } from "./core/commands.js";

/**
 * A slow device cannot redraw the panels and lay out the picture in one display frame. So while a
 * run plays, a motion at least this long starts two frames after the panels change. Both are in ms.
 */
const [UNHURRIED, STAGGER] = [400, 34];

/**
 * @param {object} props
 * @param {Controller} props.controller
 * @param {boolean} [props.passive] It can be looked at, but not handled.
 * @param {{current: Stage | null}} [props.stageRef]
 */
export function Picture({ controller, passive = false, stageRef }) {
  const state = useStore(controller);
  const name = state.run.exhibit.scene;
  const { value: scene } = useLoaded(() => loadScene(name), name);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const commands = commandsOf(controller);
  const handled = !passive && !controller.source.fixed;

  // Drawn straight from the controller, so that a key press shows in the very next display frame.
  useLayoutEffect(() => {
    if (!scene || !canvas.current) return;
    const stage = new Stage(canvas.current, {
      point: (lit) => lit !== controller.state.lit && controller.set({ lit }),
      ...(handled && {
        choose: commands.choose,
        setInputs: commands.change,
        refuse: (illegal) => controller.set({ illegal }),
      }),
    });
    if (stageRef) stageRef.current = stage;
    stage.show(scene, controller.state);
    let timer = 0;
    const stop = controller.subscribe((view) => {
      clearTimeout(timer);
      if (view.run.exhibit.scene !== name) return;
      const show = () => stage.show(scene, view, view.motion);
      if (view.playing && view.motion.duration >= UNHURRIED) timer = setTimeout(show, STAGGER);
      else show();
    });
    return () => {
      clearTimeout(timer);
      stop();
      stage.destroy();
    };
  }, [scene, controller, handled]);
  useEffect(() => () => commands.pause(), [controller]);

  /** @param {{id: string, text: string}} overlay */
  function toggle({ id, text }) {
    const on = state.overlays.includes(id);
    const show = String(
      on ? state.overlays.filter((other) => other !== id) : [...state.overlays, id],
    );
    const flip = () => controller.display({ show });
    return html`<button type="button" class="chip" aria-pressed=${on} onClick=${flip}>${text}</button>`;
  }

  const words = scene?.describe(state) ?? "The picture";
  const choosing = state.frame.choice && !state.playing;
  // Whoever plays by ear must hear how things stand at each turn.
  return html`<div class="picture">
    <div class="picture-canvas" onPointerDownCapture=${commands.hurry}>
      <canvas ref=${canvas} role="img" aria-label=${words} />
    </div>
    ${handled && state.run.me.length > 0 && html`<p class="unseen" aria-live="polite">${choosing && words}</p>`}
    ${
      !passive &&
      !state.conceal &&
      scene?.overlays &&
      html`<div class="overlays" role="group" aria-label="Show">${scene.overlays.map(toggle)}</div>`
    }
  </div>`;
}
