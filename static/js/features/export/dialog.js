// Every way to take a run away from the player.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { FeatureProps } from "../../player/actions.js" */
/** @import { State } from "../../player/core/state.js" */
/** @import { Making, Range } from "./range.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download, fetchFile } from "../../lib/files.js";
import { amend, ROOT } from "../../lib/links.js";
import { grouped } from "../../lib/numbers.js";
import { pageTheme } from "../../lib/theme.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Segments } from "../../lib/widgets/segments.js";
import { loadScene } from "../../scenes/load.js";
import { Embed } from "./embed.js";
import { MOST_STEPS, makeGif, statesOf } from "./gif.js";
import { paintPoster } from "./poster.js";
import { RangeForm } from "./range.js";
import { downloadWithStills } from "./stills.js";

/** @typedef {{controller: Controller, state: State, show: (id: string) => void}} FormatProps */

const STEPS_IN_FILE = 20_000n;
const PAUSES = { 1600: "Slow, to read", 700: "Steady", 100: "Quick" };

const FORMATS = [
  { id: "html", text: "Offline", View: OfflineFile },
  { id: "png", text: "PNG", View: Still },
  { id: "gif", text: "GIF", View: Gif },
  { id: "worksheet", text: "Worksheet", View: Worksheet },
  { id: "csv", text: "CSV", View: Spreadsheet },
  { id: "embed", text: "Embed", View: Frame },
];

/** @param {FeatureProps} props */
export function Export({ controller }) {
  const [shown, show] = useState("html");
  const { View } = FORMATS.find(({ id }) => id === shown) ?? FORMATS[0];
  return html`<div class="export">
    <${Segments} label="Format" options=${FORMATS} value=${shown} pick=${show} />
    <${View} controller=${controller} state=${controller.state} show=${show} />
  </div>`;
}

/** @param {FormatProps} props */
function OfflineFile({ controller, state }) {
  const range = fitting(state);
  /** @type {(range: Range, making: Making) => Promise<void>} */
  const make = (range, making) =>
    downloadWithStills(
      exported(state, ".html", range),
      state.run.exhibit.title,
      controller.source,
      making,
    );
  return html`<p>One HTML file with this player in it. It works from a disk, with no server and no network.</p>
    ${state.run.me.length > 0 && html`<p class="aside">It replays the choices that you have made, and takes no new ones.</p>`}
    ${range.to !== "end" && html`<p class="aside">A file holds ${grouped(STEPS_IN_FILE)} steps at most, so choose a range.</p>`}
    <${RangeForm} initial=${range} last=${state.extent.last} label="Download HTML" make=${make} />`;
}

/** @param {FormatProps} props */
function Still({ state }) {
  const { run, frame, extent } = state;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const { value: scene } = useLoaded(() => loadScene(run.exhibit.scene), run.exhibit.scene);
  useLayoutEffect(() => {
    const progress = extent.last ? Number(frame.step) / Number(extent.last) : null;
    const options = { theme: theme(), density: 2, progress };
    if (scene && canvas.current) paintPoster(canvas.current, scene, state, options);
  }, [scene, frame]);
  const name = `${run.exhibit.title} step ${frame.step}`;
  const save = () => canvas.current?.toBlob((png) => png && download(png, name, "png"));
  return html`<canvas ref=${canvas} role="img" aria-label="Preview: ${frame.say}" />
    <div class="row">
      <button type="button" class="button primary" disabled=${!scene} onClick=${save}>Download PNG</button>
      <span class="aside">1920 × 1080, the shape of a slide.</span>
    </div>`;
}

/** @param {FormatProps} props */
function Gif({ controller, state }) {
  const [pause, setPause] = useState("700");
  const from = state.frame.end ? "0" : state.frame.step;
  const soon = state.frame.end ? undefined : controller.ahead[23];
  const to =
    soon && controller.ahead.length > 32 && !controller.ahead.at(-1)?.end ? soon.step : "end";
  /** @type {(range: Range, making: Making) => Promise<void>} */
  async function make(range, making) {
    const states = await statesOf(controller, range, making.signal);
    const gif = await makeGif(states, { theme: theme(), pause: Number(pause), ...making });
    download(gif, state.run.exhibit.title, "gif");
  }
  return html`<p>
      An animation with each step’s sentence and a progress bar. It shows up to ${MOST_STEPS} steps,
      at the player’s stride: ${strideOf(state)}.
    </p>
    <${RangeForm} initial=${{ from, to }} last=${state.extent.last} label="Download GIF" make=${make}>
      <label>
        Pace
        <select class="field" value=${pause} onChange=${(/** @type {any} */ e) => setPause(e.currentTarget.value)}>
          ${Object.entries(PAUSES).map(([ms, text]) => html`<option value=${ms}>${text}</option>`)}
        </select>
      </label>
    <//>`;
}

/** @param {FormatProps} props */
function Worksheet({ state }) {
  const link = exported(state, "/worksheet", { from: state.frame.end ? "0" : state.frame.step });
  return html`<p>
      The program, and its trace as a table to fill in by hand, with an answer key on its own page.
      You choose which columns are left blank.
    </p>
    <div class="row"><a class="button primary" href=${ROOT + link} target="_blank">Open the worksheet</a></div>`;
}

/** @param {FormatProps} props */
function Spreadsheet({ state }) {
  /** @type {(range: Range, making: Making) => Promise<void>} */
  const make = (range, { signal }) => {
    const path = exported(state, ".csv", { ...range, stride: state.stride });
    return fetchFile(path, state.run.exhibit.title, { signal });
  };
  return html`<p>The trace for a spreadsheet, with a row for each step at the player’s stride: ${strideOf(state)}.</p>
    <${RangeForm} initial=${fitting(state)} last=${state.extent.last} label="Download CSV" make=${make} />`;
}

/** @param {FormatProps} props */
function Frame({ state, show }) {
  const instead = html`<button type="button" class="button" onClick=${() => show("html")}>Get the offline file instead</button>`;
  return html`<${Embed} link=${state.link} title=${state.run.exhibit.title} otherwise=${instead} />`;
}

/** The whole run if a file can hold it, and otherwise a stretch around this step. */
function fitting(/** @type {State} */ { frame, extent }) {
  if (extent.last && BigInt(extent.last) < STEPS_IN_FILE) return { from: "0", to: "end" };
  const from = BigInt(frame.step) > 1000n ? BigInt(frame.step) - 1000n : 0n;
  const to = extent.last && BigInt(extent.last) < from + 5000n ? extent.last : from + 5000n;
  return { from: String(from), to: String(to) };
}

/** @type {(state: State, ending: string, changes: Record<string, string>) => string} */
const exported = ({ link }, ending, changes) =>
  `/export${amend(link, { ...changes, embed: null }).replace(/\?|$/, `${ending}$&`)}`;

/** @param {State} state */
const strideOf = ({ run, stride }) =>
  run.exhibit.strides.find(({ id }) => id === stride)?.text ?? stride;

/** @returns {"light" | "dark"} */
const theme = () => (pageTheme() === "dark" ? "dark" : "light");
