// The calls as a pile of cards, the newest on top, each with its variables.
/** @import { Area, Layout } from "../../stage/types.js" */
/** @import { Cell, Memory, Scope } from "./wire.js" */
/** @import { Drawing } from "./types.js" */
import { clamp } from "../../stage/geometry.js";
import { textWidth } from "../../stage/pen.js";
import { box, tag, text } from "../../stage/shapes.js";
import { isPointer, joined, shortened, sum, widthFor } from "./cells.js";

const GAP = 6;

/** `columns` is how many variables share a row. @typedef {{pitch: number, columns: number}} Spacing */
/** A card shows its first `rows` rows. With none, it is one line. @typedef {{scope: Scope, rows: number, skipped: number}} Card */

/** @param {Scope} scope */
const variablesOf = ({ cells = [], result }) =>
  result ? [{ ...result, name: "returns", type: "", changed: true }, ...cells] : cells;

/** @type {(card: Card, spacing: Spacing) => number} */
const heightOf = ({ rows, skipped }, { pitch }) =>
  (rows ? pitch * (rows + 0.9) + 6 : Math.max(22, pitch * 0.8)) + GAP + (skipped ? 22 : 0);

/**
 * The largest cards that fit. Waiting calls give way from the oldest on: first to one line each,
 * and then to a count. The outermost, which usually owns the data, is the last to give way.
 * @param {Scope[]} scopes
 * @param {Area} area
 * @param {boolean} flat Whether there is more room across than down.
 */
export function cardsFor(scopes, area, flat) {
  const across = Math.max(1, Math.floor(area.width / 108));
  const most = Math.max(...scopes.map((scope) => variablesOf(scope).length));
  const columns = flat ? across : most * 26 > area.height * 0.6 ? Math.min(2, across) : 1;
  const cards = scopes.map((scope) => ({
    scope,
    rows: Math.ceil(variablesOf(scope).length / columns),
    skipped: scope.skipped ?? 0,
  }));
  const heightAt = (/** @type {number} */ pitch) =>
    sum(cards.map((card) => heightOf(card, { pitch, columns }))) - GAP;
  const pitches = flat ? [30, 26] : [44, 38, 32];
  const smallest = flat || cards.length < 4 ? 26 : 32;
  const pitch = pitches.find((one) => heightAt(one) <= area.height) ?? smallest;
  const tooTall = () => heightAt(pitch) > area.height;
  for (const card of cards.slice(1, -1)) if (tooTall()) card.rows = 0;
  const skipOne = (/** @type {number} */ at) => {
    const [gone] = cards.splice(at, 1);
    cards[at].skipped += gone.skipped + 1;
  };
  while (tooTall() && cards.length > 5) skipOne(1);
  if (tooTall() && cards.length > 1) cards[0].rows = 0;
  while (tooTall() && cards.length > 2) skipOne(1);
  const newest = cards[cards.length - 1];
  while (tooTall() && newest.rows > 1) newest.rows--;
  return { cards, pitch, columns, height: heightAt(pitch) };
}

/**
 * @param {Memory} memory
 * @param {Area} area
 * @param {boolean} flat
 * @param {Map<number, string>} tones Of each block.
 * @returns {Drawing}
 */
export function stack(memory, area, flat, tones) {
  if (!memory.scopes.length) return joined([]);
  const { cards, ...spacing } = cardsFor(memory.scopes, area, flat);
  const markers = new Set(memory.markers?.map(({ name }) => name));
  let bottom = area.top + area.height + GAP;
  return joined(
    cards.map((card, i) => {
      const newest = i === cards.length - 1;
      const height = heightOf({ ...card, skipped: 0 }, spacing) - GAP;
      const between = {
        x: area.left + area.width / 2,
        y: bottom - 11 - GAP / 2,
        size: 14,
        color: "muted",
      };
      const count = `⋮  ${card.skipped.toLocaleString("en")} more ${card.skipped > 1 ? "calls" : "call"}`;
      bottom -= heightOf(card, spacing);
      /** @param {Cell} cell */
      const toneOf = ({ target, name = "" }) =>
        tones.get(target ?? Number.NaN) ?? (newest && markers.has(name) ? "amber" : undefined);
      const place = { ...area, top: bottom, height };
      return joined(
        [cardOf(card, place, spacing, newest, toneOf)],
        card.skipped > 0 && text(`skipped ${i}`, { ...between, text: count }),
      );
    }),
  );
}

/** @type {(card: Card, area: Area, spacing: Spacing, newest: boolean, toneOf: (cell: Cell) => string | undefined) => Drawing} */
function cardOf({ scope, rows }, area, { pitch, columns }, newest, toneOf) {
  const { left, top, width, height } = area;
  const id = `call ${scope.step}`;
  const all = variablesOf(scope);
  const cut = rows > 0 && all.length > rows * columns;
  const kept = new Set(
    all.toSorted((a, b) => Number(!!b.changed) - Number(!!a.changed)).slice(0, rows * columns),
  );
  const pad = columns > 1 ? 8 : 12;
  const each = (width - pad) / columns;
  const drawn = all
    .filter((cell) => kept.has(cell))
    .map((cell, i) => {
      const at = {
        left: left + pad + (i % columns) * each,
        top: top + pitch * (0.9 + Math.floor(i / columns)) + 1,
        width: each - pad,
        height: pitch,
      };
      const shown = columns > 1 ? { ...cell, type: "" } : cell;
      return variable(`${scope.step}.${cell.name}`, shown, at, toneOf(cell), newest);
    });
  const card = box(id, {
    x: left + width / 2,
    y: top + height / 2,
    w: width,
    h: height,
    radius: Math.min(12, height / 3),
    fill: newest ? "card" : "page",
    stroke: newest ? "ink" : "rule",
    thick: newest ? 2 : 1,
  });
  const heading = { left: left + pad, top, width: width - 2 * pad, height: rows ? pitch : height };
  const name = rows
    ? scope.name + (cut ? ` (${kept.size} of ${all.length})` : "")
    : inOneLine(scope);
  return joined([
    { shapes: [card, header(id, name, scope, heading, newest)], slots: [], outlines: [] },
    ...drawn,
  ]);
}

/** @param {Scope} scope */
function inOneLine({ name, cells = [], step }) {
  const plain = cells.filter(({ text }) => text && text.length < 9).slice(0, step < 0 ? 0 : 2);
  return [name, ...plain.map((cell) => `${cell.name}=${cell.text}`)].join(" ");
}

/** @type {(id: string, name: string, scope: Scope, area: Area, newest: boolean) => Layout} */
function header(id, name, { line }, { left, top, width, height }, newest) {
  const y = top + height / 2;
  const right = {
    x: left + width,
    y,
    align: /** @type {const} */ ("right"),
    size: clamp(height * 0.33, 11, 13),
  };
  const brief = name.length > 9;
  const where = newest
    ? tag(`${id} line`, {
        ...right,
        text: `${brief ? "" : "now at "}line ${line}`,
        tone: "ink",
        fill: "lit",
      })
    : text(`${id} waits`, {
        ...right,
        text: `${brief ? "" : "waits at "}line ${line}`,
        color: "muted",
      });
  return [
    text(`${id} name`, {
      text: name,
      x: left,
      y,
      align: "left",
      size: clamp(height * 0.52, 13, 18),
      mono: true,
      weight: 700,
      fit: width - (where.w ?? 0) - 6,
      color: newest ? "ink" : "muted",
    }),
    line > 0 && where,
  ];
}

/** @type {(key: string, cell: Cell, area: Area, tone: string | undefined, newest: boolean) => Drawing} */
function variable(key, cell, { left, top, width, height }, tone, newest) {
  const h = height - 5;
  const lettering = { size: clamp(height * 0.46, 13, 19), mono: true, weight: 700 };
  const name = shortened(cell.name ?? "");
  const named = Math.min(textWidth(name, lettering), width * 0.55);
  const usual = Math.min(h * 1.8, width * 0.42);
  const w = clamp(isPointer(cell) ? 0 : widthFor(cell, h * 1.15), usual, width - named - 6);
  const slot = { x: left + width - w / 2, y: top + height / 2, w, h };
  const label = text(`name ${key}`, {
    ...lettering,
    text: name,
    x: slot.x - w / 2 - 7,
    y: slot.y,
    align: "right",
    fit: width - w - 6,
    color: tone ?? "ink",
  });
  const room = width - w - (label.w ?? 0) - 14;
  const type = { text: cell.type ?? "", size: clamp(height * 0.34, 11, 14), mono: true };
  const shapes = [
    textWidth(type.text, type) * 0.8 < room &&
      text(`type ${key}`, {
        ...type,
        x: left,
        y: slot.y,
        align: "left",
        fit: room,
        color: "muted",
      }),
    label,
    box(`slot ${key}`, {
      ...slot,
      radius: h / 5,
      fill: tone ? `${tone}-tint` : newest ? "page" : "card",
    }),
  ];
  const size = clamp(h * 0.6, 14, 22);
  return { shapes, slots: [{ ...slot, key, cell, size, tone, faint: !newest }], outlines: [] };
}
