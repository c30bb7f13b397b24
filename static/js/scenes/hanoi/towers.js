// The measurements of three pegs and their disks, and how a disk is drawn.
/** @import { Paint } from "../../stage/pen.js" */
/** @import { Area, Color, Placed } from "../../stage/types.js" */
import { clamp, lerp } from "../../stage/geometry.js";
import { kind } from "../../stage/shapes.js";

export const PEGS = ["A", "B", "C"];

/** The least thickness at which a disk can carry its number. */
export const LEGIBLE = 11;

export const disk = kind(
  (
    pen,
    /** @type {Paint & Placed & {w: number, h: number, label: string, color: Color}} */ shape,
  ) => {
    const { x, y, w, h } = shape;
    pen.box(x, y, w, h, { ...shape, radius: h / 2, thick: clamp(h / 12, 0.4, 2.2) });
    if (h < LEGIBLE) return;
    const size = clamp(h * 0.6, 10.5, 22);
    pen.text(shape.label, x, y, { size, weight: 700, color: shape.color });
    if (h < 18 || w < 2.2 * h) return;
    const left = x - w / 2 + h * 0.45;
    const shine = [left, left + h * 0.45].map((at) => ({ x: at, y: y - h * 0.22 }));
    pen.line(shine, { stroke: "#ffffff80", thick: h / 11 });
  },
);

/**
 * @param {number} disks
 * @param {Area} area
 * @param {number} foot The room under the base, for the pegs' names.
 */
export function towers(disks, { left, top, width, height }, foot) {
  const pitch = Math.min(width / 3, 320);
  const plank = clamp(height / 22, 6, 14);
  const sky = clamp(height * 0.22, 24, 76);
  const room = height - foot - plank - sky;
  const even = Math.min(room / (disks + 0.7), Math.max(24, pitch / 6.6), 44);

  // In a tall tower the small disks do nearly all the moving, so they keep some thickness.
  const boost = clamp((LEGIBLE + 3 - even) * 0.8, 0, room / 14);
  /** @param {number} size */
  const extra = (size) => boost * 0.8 ** (size - 1);
  const sizes = Array.from({ length: disks }, (_, i) => i + 1);
  const thin = even - sizes.reduce((sum, size) => sum + extra(size), 0) / disks;

  const tall = Math.min(room, even * Math.max(disks + 1.2, 4.6));
  const floor = top + sky + (room + tall) / 2;
  const widest = pitch * (disks < 3 ? 0.4 + 0.17 * disks : 0.92);
  const narrowest = pitch * clamp(1.3 / disks, 0.22, 0.42);
  /** @param {string} peg */
  const xOf = (peg) => left + width / 2 + (PEGS.indexOf(peg) - 1) * pitch;

  /**
   * Where the disks of a pile lie, bottom first.
   * @param {string} peg
   * @param {number[]} pile
   */
  function places(peg, pile) {
    let level = floor;
    return pile.map((size) => {
      const h = thin + extra(size);
      level -= h;
      const w = lerp(narrowest, widest, ((size - 1) / Math.max(1, disks - 1)) ** 0.9);
      return { x: xOf(peg), y: level + h / 2, w, h };
    });
  }

  const tip = floor - tall;
  const clear = tip - Math.min((thin + boost) / 2 + 2, sky * 0.4);
  const bow = clamp(clear - top - (thin + boost) / 2, 4, 44);
  return { pitch, plank, floor, tip, clear, bow, xOf, places };
}

/** @typedef {ReturnType<typeof towers>} Towers */
