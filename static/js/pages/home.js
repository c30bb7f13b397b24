// The home page: each exhibit's card gets a picture from its own scene.
/** @import { View } from "../stage/types.js" */
import { readBoot } from "../lib/api.js";
import { watchTheme } from "../lib/theme.js";
import { loadScene } from "../scenes/load.js";
import { paintStill } from "../stage/still.js";

/** @param {View} view */
async function illustrate(view) {
  const { name, scene: sceneName } = view.run.exhibit;
  const canvas = document.querySelector(`canvas[data-exhibit="${name}"]`);
  if (!(canvas instanceof HTMLCanvasElement)) return;
  const scene = await loadScene(sceneName);
  const paint = () => paintStill(canvas, scene, { ...view, thumbnail: true });
  new ResizeObserver(paint).observe(canvas);
  watchTheme(paint, new AbortController().signal);
}

readBoot().cards.forEach(illustrate);
