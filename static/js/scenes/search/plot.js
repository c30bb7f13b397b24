// The part of f that is in view, and the scales on which it is drawn.
/** @import { Size, View } from "../../stage/types.js" */
/** @import { Frame } from "../../wire.js" */
import { clamp } from "../../stage/geometry.js";
import { integerOf } from "../parts/markers.js";

/**
 * With the program's variables. An x may be too large for a float, and a height is rounded to one.
 * @typedef {object} State
 * @property {[number | string, number | string]} window The first and last x in view.
 * @property {[number | string, number][]} samples f in the window, unless `constants.values` has it.
 * @property {Record<string, number>} heights f at each of i, j and k at which it has a value.
 */

/** @typedef {{x: bigint, y: number}} Sample */

/** @type {(frame: Frame) => State} */
export const stateOf = (frame) => frame.state;

/** @type {(view: View) => number[] | null} */
export const valuesOf = ({ run }) => run.constants.values;

/** @param {Frame} frame */
export const endsOf = (frame) => ["i", "j", "k"].map((name) => integerOf(frame, name));

/** @type {(view: View) => Sample[]} */
export function samplesOf(view) {
  const { window, samples } = stateOf(view.frame);
  const [low, high] = window.map(Number);
  const listed = valuesOf(view)?.slice(low, high + 1);
  return (
    listed?.map((y, i) => ({ x: BigInt(low + i), y })) ??
    samples.map(([x, y]) => ({ x: BigInt(x), y }))
  );
}

/** Neighbours between which f passes from at most 0 to at least 0. @param {Sample[]} samples */
export const crossingsOf = (samples) =>
  samples.slice(1).flatMap((to, i) => (samples[i].y <= 0 && 0 <= to.y ? [[samples[i], to]] : []));

const PRECISION = 1_000_000n;

/**
 * @param {View} view
 * @param {Size} size
 */
export function measure(view, { width, height }) {
  const { thumbnail } = view;
  const samples = samplesOf(view);
  const [low, high] = stateOf(view.frame).window.map(BigInt);
  const type = width < 520 || height < 340 ? 13 : 16;
  const [left, right] = thumbnail
    ? [16, width - 16]
    : [type * (width < 520 ? 2.6 : 4.2), width - type * 1.8];
  const rows = thumbnail || height < 250 ? 0 : height < 340 ? 2 : height < 500 ? 3 : 4;
  const rowPitch = type * 1.7;
  const floor = height - (rows ? rows * rowPitch + type : 0);
  const [top, bottom] = thumbnail ? [10, height - 10] : [type * 4.7, floor - type * 4];

  /** @param {bigint} x */
  const shareOf = (x) => Number(((x - low) * PRECISION) / (high - low || 1n)) / Number(PRECISION);
  /** What is out of view is drawn at the edge. @param {bigint} x */
  const xOf = (x) => left + clamp(shareOf(x), -0.02, 1.02) * (right - left);

  // A list keeps a little room both ways, so that a point can be dragged across the axis.
  const room = valuesOf(view) ? 2 : 0;
  const least = Math.min(-room, ...samples.map(({ y }) => y));
  const most = Math.max(room || 1, ...samples.map(({ y }) => y));
  /** @param {number} y */
  const yOf = (y) => bottom - clamp((y - least) / (most - least), -0.1, 1.1) * (bottom - top);
  /** @param {number} y */
  const valueAt = (y) =>
    Math.round(least + clamp((bottom - y) / (bottom - top), -0.2, 1.2) * (most - least));

  const pitch = (right - left) / Math.max(1, samples.length - 1);
  const dot = clamp(pitch * 0.62, 7, thumbnail ? 13 : type * 1.5);
  const frame = { width, left, right, top, bottom, floor, rows, rowPitch };
  return { ...frame, samples, low, high, type, pitch, dot, xOf, yOf, valueAt };
}

/** @typedef {ReturnType<typeof measure>} Plot */
