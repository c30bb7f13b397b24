// The measure of progress, and a chart of its last few values.
/** @import { Frame, Measure } from "../../../wire.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { signed, spelledMeasure } from "../../../lib/numbers.js";
import { html } from "../../../lib/widgets/html.js";
import { Clause, lighting } from "./clause.js";

/** The name under which a scene ties shapes to the measure. */
const MEASURE = "measure";
const CHART = { width: 190, height: 68, right: 176, top: 18, bottom: 63 };
const FEWEST_STAIRS = 6;
/** Roughly, in the chart's units. */
const DIGIT_WIDTH = 8.5;

/**
 * @param {{frame: Frame, rounds: Frame[], lit: string | null, conceal?: boolean, told?: boolean,
 *   light: (check: string | null) => void}} props A link with `show=measure` has `told` a riddle.
 */
export function Progress({ frame, rounds, lit, light, conceal, told }) {
  const [revealed, reveal] = useState(false);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  // Revealing takes the button away, so the focus moves to what stands in its place.
  useLayoutEffect(() => {
    if (revealed) card.current?.focus();
  }, [revealed]);
  const { measure } = frame;
  const failed = frame.checks.filter(({ role, holds }) => role === "measure" && holds === false);
  if (!measure && !failed.length) return null;
  if (measure?.riddle && (!(revealed || told) || conceal) && frame.counters.failures === "0") {
    return html`<div class="measure measure-riddle">
      <p>${measure.riddle}</p>
      <button type="button" class="button" disabled=${conceal} onClick=${() => reveal(true)}>Show a measure</button>
    </div>`;
  }
  return html`${
    measure &&
    html`<div class="measure" role="group" aria-label="Measure" aria-current=${lit === MEASURE}
      tabindex="0" ref=${card} ...${lighting(MEASURE, light)}>
      <div>
        <h3>Measure</h3>
        <code>${measure.formula} = ${spelledMeasure(measure)}</code>
        <p>${measure.words}</p>
      </div>
      ${measure.later ? html`<${Earlier} measure=${measure} rounds=${rounds} />` : html`<${Chart} ...${history(frame, measure, rounds)} />`}
    </div>`
  }
    ${
      failed.length > 0 &&
      html`<ul class="clauses">
        ${failed.map(
          (check) => html`<${Clause} check=${check} lit=${lit === check.name} light=${light} />`,
        )}
      </ul>`
    }`;
}

/** A lexicographic measure has no height to chart. @param {{measure: Measure, rounds: Frame[]}} props */
function Earlier({ measure, rounds }) {
  const values = rounds.flatMap((round) =>
    round.measure?.formula === measure.formula ? spelledMeasure(round.measure) : [],
  );
  return html`<p class="aside">${values.slice(-3).join(" → ")}</p>`;
}

/**
 * The measure as each of the last few iterations of this loop began and ended. If it has changed
 * since, that value comes last, and is not yet `settled`.
 * @param {Frame} frame
 * @param {Measure} measure
 * @param {Frame[]} rounds
 */
function history(frame, measure, rounds) {
  const ours = rounds.slice(
    rounds.findLastIndex((round) => round.measure?.formula !== measure.formula) + 1,
  );
  const first = (ours[0] ?? frame).state.$?.previous;
  const seen = [first ?? [], ours.flatMap((round) => round.measure?.value ?? [])];
  const values = (measure.tested ?? seen.flat()).map(String);
  const settled = values.length;
  return { values: values.at(-1) === measure.value ? values : [...values, measure.value], settled };
}

/**
 * A staircase. A settled stair that does not go down, or that goes below 0, is crossed.
 * @param {{values: string[], settled: number}} props
 */
function Chart({ values, settled }) {
  const { width, height, right, top, bottom } = CHART;
  // Counts may be too large for a float, so only their ratios become numbers.
  const exact = values.map(BigInt);
  const sorted = [0n, ...exact].sort((a, b) => (a < b ? -1 : 1));
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  /** @param {bigint} value */
  const yOf = (value) =>
    bottom - (Number(((value - least) * 1000n) / (most - least || 1n)) / 1000) * (bottom - top);
  const pitch = right / Math.max(FEWEST_STAIRS, values.length + 0.5);
  const stairs = exact.map((value, i) => ({
    x: i * pitch,
    y: yOf(value),
    text: signed(value),
    wrong: i < settled && (value < 0n || (i > 0 && value >= exact[i - 1])),
  }));
  const last = stairs[stairs.length - 1];
  const outline = `M0 ${stairs[0].y}${stairs.map(({ x, y }) => `V${y}H${x + pitch}`).join("")}`;
  const roomy = stairs.every(({ text }) => text.length * DIGIT_WIDTH < pitch);
  const labelled = roomy ? stairs : last.text.length < 4 ? [last] : [];
  return html`<svg viewBox="0 0 ${width} ${height}" role="img"
    aria-label="Its latest values: ${stairs.map(({ text }) => text).join(", ")}">
    <path class="area" d="${outline}V${yOf(0n)}H0Z" />
    <path class="axis" d="M0 ${yOf(0n)}H${right}" />
    <text class="zero" x=${right + 4} y=${yOf(0n) + 4}>0</text>
    <path class="stairs" d=${outline} />
    <circle cx=${last.x + pitch} cy=${last.y} r="4" />
    ${labelled.map(
      ({ x, y, text }) =>
        html`<text x=${x + pitch / 2} y=${y - 6} text-anchor="middle">${text}</text>`,
    )}
    ${stairs.map(
      ({ x, y, wrong }) =>
        wrong && html`<path class="wrong" d="M${x - 3} ${y - 3}l6 6m0 -6l-6 6" />`,
    )}
  </svg>`;
}
