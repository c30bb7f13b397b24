// A sketch of one array, with the bands that an invariant claims and the markers between them.
/** @import { SketchBand, SketchMarker, SketchSide } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";

const [CELL, MARGIN, TOP, HEIGHT, LETTER] = [32, 12, 22, 38, 8.5];

/** @param {number} index */
const edge = (index) => MARGIN + index * CELL;

/** @param {{title: string, cells: number, side: SketchSide}} props */
export function Bands({ title, cells, side: { bands, markers, seen } }) {
  const places = [...new Set(markers.map(({ at }) => at))];
  const where = markers.map(({ text, at }) => `${text} is at ${at}`).join(", ");
  /** @param {number} index */
  function cell(index) {
    const covers = (/** @type {SketchBand} */ { start, stop }) => start <= index && index < stop;
    const looked = seen.find(covers);
    const tone = bands.find(covers)?.tone ?? (looked?.tone === "ink" ? null : looked?.tone);
    return html`<g transform="translate(${edge(index + 0.5)} ${TOP + HEIGHT / 2})" class="tone-${tone ?? "amber"}">
      ${!tone ? html`<text>?</text>` : tone === "blue" ? html`<path d="M0-10l10 10-10 10-10-10z" />` : html`<circle r="8.5" />`}
      ${looked && html`<circle class="looked" r="13" />`}
    </g>`;
  }
  return html`<svg class="bands" viewBox="0 0 ${edge(cells) + MARGIN} 100" style="--cells: ${cells}" role="img"
    aria-label="${title}: of ${cells} cells, ${where}.">
    <text class="title" x=${MARGIN} y="8">${title}</text>
    <rect class="unclaimed" x=${MARGIN} y=${TOP} width=${cells * CELL} height=${HEIGHT} rx="7" />
    ${bands.map(({ start, stop, tone }) => {
      const [first, end] = [Math.max(0, start), Math.min(cells, stop)];
      return html`<rect class="tint-${tone}" x=${edge(first)} y=${TOP} width=${Math.max(0, end - first) * CELL} height=${HEIGHT} rx="7" />`;
    })}
    ${Array.from({ length: cells }, (_, index) => cell(index))}
    ${places.map((place) => post(markers.filter(({ at }) => at === place)))}
  </svg>`;
}

/** For the markers that stand at one place. @param {SketchMarker[]} markers */
function post(markers) {
  const x = edge(markers[0].at);
  const text = markers.map((marker) => marker.text).join(",");
  const width = Math.max(22, text.length * LETTER + 8);
  const moved = markers.filter(({ at, was }) => at !== was);
  return html`<g class="marker ${moved.length ? "moved" : ""}">
    ${moved.map(({ was }) => html`<path class="hop" d="M${edge(was)} ${TOP - 4}Q${(edge(was) + x) / 2} ${TOP - 18} ${x} ${TOP - 5}" />`)}
    <path d="M${x} ${TOP - 4}V76" />
    <rect x=${x - width / 2} y="72" width=${width} height="24" rx="11" />
    <text x=${x} y="84">${text}</text>
  </g>`;
}
