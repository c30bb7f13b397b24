// Plays a few frames that belong to no link, and then lets the viewer step through them.
/** @import { Frame, Run } from "../../wire.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Narration } from "../../player/narration.js";
import { loadScene } from "../../scenes/load.js";
import { Stage } from "../../stage/stage.js";

/** In ms: the time for a frame, and for all of them if there are many. */
const FRAME_TIME = 1100;
const TOTAL_TIME = 7000;

/** @param {{run: Run, frames: Frame[], onEnd: () => void}} props */
export function Replay({ run, frames, onEnd }) {
  const { value: scene } = useLoaded(() => loadScene(run.exhibit.scene), run.exhibit.scene);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const stage = useRef(/** @type {Stage | null} */ (null));
  const [place, setPlace] = useState({ frames, index: 0, by: 0, playing: true });
  const { index, by, playing } =
    place.frames === frames ? place : { index: 0, by: 0, playing: true };
  const last = frames.length - 1;
  const pace = Math.min(FRAME_TIME, TOTAL_TIME / frames.length);
  // Until the calls are made, an arrow to where the first one goes would give it away.
  const view = { run, frame: frames[index], tails: {}, conceal: index === 0 };

  /** @param {number} step @param {boolean} playing */
  const move = (step, playing) =>
    frames[index + step] && setPlace({ frames, index: index + step, by: step, playing });

  useLayoutEffect(() => {
    stage.current = canvas.current && new Stage(canvas.current, {});
    return () => stage.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    if (scene)
      stage.current?.show(scene, view, { duration: by ? pace * 0.8 : 0, backwards: by < 0 });
  }, [scene, view.frame]);
  // On a phone, the button that asks for these frames is a screen below the picture.
  useEffect(() => {
    if (last > 0) canvas.current?.scrollIntoView({ block: "nearest" });
  }, [frames]);
  useEffect(() => {
    if (index === last || !playing) return onEnd();
    const timer = setTimeout(move, index ? pace : pace / 3, 1, true);
    return () => clearTimeout(timer);
  }, [frames, index, playing]);

  /** @param {"back" | "forward"} icon @param {string} label @param {number} step */
  const key = (icon, label, step) =>
    html`<button type="button" class="button" aria-label=${label}
      aria-disabled=${!frames[index + step]} onClick=${() => move(step, false)}>
      <${Icon} name=${icon} />
    </button>`;

  return html`<div class="replay">
    <div class="picture-canvas">
      <canvas ref=${canvas} role="img" aria-label=${scene?.describe(view) ?? "The picture"} />
    </div>
    ${
      last > 0 &&
      html`<div class="replay-steps">
        ${key("back", "Back", -1)}
        <${Narration} frame=${view.frame} playing=${playing} />
        ${key("forward", "Forward", 1)}
      </div>`
    }
  </div>`;
}
