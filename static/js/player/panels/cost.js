// What a recursion costs: its recurrence, unrolled level by level, and real counts against size.
/** @import { Cost, Frame, Run } from "../../wire.js" */

import { brief, grouped, superscript } from "../../lib/numbers.js";
import { html } from "../../lib/widgets/html.js";

/** A level of more calls than this is drawn as a solid bar. */
const MOST_DOTS = 12;
/** Counts that span more than this factor go on a logarithmic axis. */
const LINEAR_SPAN = 300;
const PLOT = { width: 360, height: 190, left: 46, right: 346, top: 24, bottom: 150 };
const GUIDE_NAME = 52;

/** @param {{run: Run, frame: Frame, cost: Cost | null}} props */
export function CostPanel({ frame, cost }) {
  if (!cost) return null;
  return html`<div class="cost">
    <p class="cost-recurrence">${cost.recurrence}</p>
    <p class="cost-growth">${cost.growth}</p>
    ${cost.points.length > 0 && html`<${Plot} cost=${cost} />`}
    <table class="cost-levels" hidden=${!cost.levels.length}>
      <thead>
        <tr><th scope="col">Level</th><th scope="col" colspan="2">Calls</th><th scope="col">Unrolled</th></tr>
      </thead>
      <tbody>
        ${cost.levels.map(
          ({ calls, text }, level) => html`<tr aria-current=${level === frame.stack.length - 1}>
            <th scope="row">${level}</th>
            <td class="cost-dots" aria-hidden="true">${dots(Number(digitsOf(calls)))}</td>
            <td>${calls.replace(/\d[\d,]*/, (count) => brief(digitsOf(count)))}</td>
            <td class="cost-term">${text}</td>
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** @param {string} written */
const digitsOf = (written) => written.replace(/\D/g, "");

/** @param {number} calls */
const dots = (calls) =>
  calls <= MOST_DOTS ? Array.from({ length: calls }, () => html`<i />`) : html`<i class="many" />`;

/**
 * A vertical axis: round ticks, and the share of its height at which a count stands.
 * @param {number[]} counts
 */
function axisFor(counts, linear = false) {
  const most = Math.max(1, ...counts);
  const log = !linear && most > LINEAR_SPAN * Math.max(1, Math.min(...counts));
  /** @param {number} count */
  const scaled = (count) => (log ? Math.log10(Math.max(1, count)) : count);
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, scaled(most) / 4)));
  const gap = unit * ([1, 2, 5].find((times) => times * unit * 4 >= scaled(most)) ?? 10);
  const gaps = Math.ceil(scaled(most) / gap);
  /** @param {number} tick */
  const written = (tick) =>
    !log ? brief(tick) : tick < 4 ? grouped(10 ** tick) : `10${superscript(tick)}`;
  return {
    log,
    ticks: Array.from({ length: gaps + 1 }, (_, i) => ({
      share: i / gaps,
      text: written(i * gap),
    })),
    shareOf: (/** @type {number} */ count) => scaled(count) / (gap * gaps),
  };
}

/** @param {{cost: Cost}} props */
function Plot({ cost: { points, guides, size, counter } }) {
  const { width, height, left, top, bottom } = PLOT;
  const right = PLOT.right - (guides.length ? GUIDE_NAME : 0);
  const axis = axisFor(
    [...points.map(({ count }) => Number(count)), ...guides.flatMap(({ counts }) => counts)],
    guides.length > 0,
  );
  const [first, last] = [points[0].size, points[points.length - 1].size];
  /** @param {number} share */
  const yOf = (share) => bottom - share * (bottom - top);
  const spots = points.map((point) => ({
    ...point,
    x: left + 10 + ((point.size - first) / (last - first || 1)) * (right - left - 10),
    y: yOf(axis.shareOf(Number(point.count))),
  }));
  const every = Math.ceil((last - first + 1) / 12);
  const here = spots.find(({ current }) => current);
  const told = points.map((point) => `${point.size}: ${brief(point.count)}`).join("; ");
  return html`<svg class="cost-plot" viewBox="0 0 ${width} ${height}" role="img"
    aria-label="${counter} against ${size}. ${told}">
    <text x="0" y="11">${counter}${axis.log ? " (log scale)" : ""}</text>
    <text x=${(left + right) / 2} y=${height - 5} text-anchor="middle">${size}</text>
    ${axis.ticks.map(
      ({ share, text }) => html`<path class="grid" d="M${left} ${yOf(share)}H${width}" />
        <text x=${left - 6} y=${yOf(share) + 4} text-anchor="end">${text}</text>`,
    )}
    ${guides.map(({ name, counts }) => {
      const ys = counts.map((count) => yOf(axis.shareOf(count)));
      return html`<polyline class="guide" points=${spots.map(({ x }, i) => `${x},${ys[i]}`).join(" ")} />
        <text x=${right + 9} y=${ys[ys.length - 1] + 4}>${name}</text>`;
    })}
    <polyline points=${spots.map(({ x, y }) => `${x},${y}`).join(" ")} />
    ${spots.map(
      ({ x, y, size, count }, i) => html`<circle cx=${x} cy=${y} r=${spots.length > 24 ? 1.8 : 3.5}>
          <title>${size}: ${grouped(count)}</title>
        </circle>
        ${(guides.length ? i % 2 : size % every) === 0 && html`<text x=${x} y=${bottom + 17} text-anchor="middle">${size}</text>`}`,
    )}
    ${
      here &&
      html`<circle class="here" cx=${here.x} cy=${here.y} r="6.5" />
        <text class="here" x=${here.x + (here.x > width / 2 ? -8 : -4)} y=${here.y - 12}
          text-anchor=${here.x > width / 2 ? "end" : "start"}>this run: ${brief(here.count)}</text>`
    }
  </svg>`;
}
