// What two runs on one clock show together, in the shape of one player's state.
/** @import { Status, State } from "../../player/core/state.js" */
/** @import { Frame, Run } from "../../wire.js" */

import { amend } from "../../lib/links.js";
import { countOf } from "../../player/core/state.js";

/**
 * The end of a run takes one tick more than its last count.
 * @param {Frame} frame
 * @param {string} stride
 */
export const tickOf = (frame, stride) =>
  countOf(frame, stride) + (frame.end && stride !== "step" ? 1n : 0n);

/** @param {bigint[]} counts */
export const greatest = (counts) => counts.toSorted((a, b) => Number(b - a))[0];

/** @type {(a: string, b: string) => string} */
export const pairLink = (a, b) => amend("/compare", { a, b });

/**
 * The stride that a link asks for, or else a usual one, provided that both runs count it.
 * @param {State} a
 * @param {State} b
 */
export const sharedStride = (a, b) =>
  [a.display.stride, b.display.stride, a.stride, b.stride].find(
    (id) => id === "step" || (id in a.frame.counters && id in b.frame.counters),
  ) ?? "actions";

/**
 * @param {State} a
 * @param {State} b
 * @param {Status} status
 */
export function pairState(a, b, status) {
  const sides = [a, b];
  const stride = sharedStride(a, b);
  const titles = [titleOf(a.run, b.run, "Left"), titleOf(b.run, a.run, "Right")];
  const tick = greatest(sides.map(({ frame }) => tickOf(frame, stride)));
  const ends = sides.map(({ extent: { last, totals } }) =>
    last && totals ? (stride === "step" ? BigInt(last) : BigInt(totals[stride]) + 1n) : null,
  );
  const known = ends.filter((end) => end !== null);
  const failures = sides.map(({ frame }) => countOf(frame, "failures"));
  const [links, runs] = [sides.map(linkOf), sides.map(({ run }) => run.link)];
  return {
    ...status,
    titles,
    stride,
    display: {},
    atStart: a.atStart && b.atStart,
    atEnd: a.atEnd && b.atEnd,
    link: pairLink(links[0], links[1]),
    frame: {
      step: String(tick),
      counters: { failures: String(greatest(failures)) },
      stack: [],
    },
    extent: {
      last: known.length === 2 ? String(greatest(known)) : null,
      reached: String(greatest([tick, ...known])),
      marks: ends.flatMap((end, i) =>
        end === null ? [] : [{ step: String(end), text: `${titles[i]} ends`, failure: false }],
      ),
    },
    run: {
      link: pairLink(runs[0], runs[1]),
      me: [],
      exhibit: {
        topic: "Compare",
        title: [...new Set(sides.map(({ run }) => run.exhibit.title))].join(" and "),
        strides: stridesOf(a.run, b.run, stride),
        counters: shared(a.run.exhibit.counters, b.run.exhibit.counters),
        panels: [],
      },
    },
  };
}

/** @param {State} state */
const linkOf = ({ link, display }) => amend(link, { panels: display.panels || null });

/** @type {<T extends {id: string}>(ours: T[], theirs: T[]) => T[]} */
const shared = (ours, theirs) => ours.filter(({ id }) => theirs.some((other) => other.id === id));

/**
 * The strides of both exhibits, their main counter, and whatever the clock is counting now.
 * @param {Run} a
 * @param {Run} b
 * @param {string} stride
 */
function stridesOf({ exhibit: a }, { exhibit: b }, stride) {
  const strides = shared(a.strides, b.strides);
  const counters = shared(a.counters, b.counters)
    .filter(({ id }, i) => i === 0 || id === stride)
    .map(({ id, text }) => ({ id, text: text.replace(/s$/, "") }));
  const all = [...strides, ...counters, { id: stride, text: "Action" }].sort(
    (one, other) => Number(one.id === "printed") - Number(other.id === "printed"),
  );
  return all.filter(({ id }, i) => all.findIndex((other) => other.id === id) === i);
}

/**
 * What sets a run apart from the other.
 * @param {Run} run
 * @param {Run} other
 * @param {string} otherwise
 */
function titleOf(run, other, otherwise) {
  const { exhibit, inputs, flaw } = run;
  const flawed = exhibit.flaws.find(({ name }) => name === flaw)?.title;
  if (exhibit.name !== other.exhibit.name)
    return [exhibit.title, flawed].filter(Boolean).join(": ");
  const differences = exhibit.inputs
    .filter(({ name }) => inputs[name] !== other.inputs[name])
    .map(({ name, label, options }) => {
      const text = options?.find(({ id }) => id === inputs[name])?.text.toLowerCase();
      return text ? `${label} ${text}` : `${label} = ${inputs[name] || "none"}`;
    });
  if (String(run.me) !== String(other.me))
    differences.unshift(run.me.length ? "Your game" : "The program’s game");
  if (flaw !== other.flaw) differences.unshift(flawed ?? "The right program");
  return differences.join(", ") || `${otherwise} run`;
}
