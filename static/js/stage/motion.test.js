import "../../../tests/js/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { motionBetween } from "./motion.js";
import { box } from "./shapes.js";

const TIMES = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);
const tile = (id, x, y, more) => box(id, { x, y, w: 20, h: 10, ...more });
const find = (shapes, id) => shapes.find((shape) => shape.id === id);

test("a motion starts at one layout, ends at the other, and never turns back", () => {
  const [from, to] = [[tile("a", 0, 0)], [tile("a", 100, 0)]];
  const { at } = motionBetween(from, to);
  assert.equal(at(0), from);
  assert.equal(at(1), to);
  const xs = TIMES.map((t) => at(t)[0].x);
  assert.deepEqual(
    xs,
    xs.toSorted((a, b) => a - b),
  );
  assert.equal(at(0.4)[0].x, 50);
});

test("going back shows the same moments in reverse", () => {
  const travel = { bow: 30 };
  const before = [tile("a", 0, 0, { travel }), tile("leaves", 5, 5)];
  const after = [tile("a", 90, 0, { travel })];
  for (const t of TIMES) {
    assert.deepEqual(
      motionBetween(after, before, true).at(t),
      motionBetween(before, after).at(1 - t),
    );
  }
});

test("two pieces that swap pass on opposite sides", () => {
  const row = (a, b) => [
    tile("a", a, 0, { travel: { bow: 30 } }),
    tile("b", b, 0, { travel: { bow: 30 } }),
  ];
  const [a, b] = motionBetween(row(0, 100), row(100, 0)).at(0.4);
  assert.deepEqual([a.y, b.y].map(Math.round), [-30, 30]);
});

test("a lifted piece moves sideways only once it is clear of the pegs", () => {
  const disk = (x) => [tile("disk", x, 200, { travel: { bow: 10, clear: 80 } })];
  const { at } = motionBetween(disk(0), disk(300));
  const crossing = TIMES.map((t) => at(t)[0]).filter(({ x }) => x > 0 && x < 300);
  assert.ok(crossing.length > 3);
  assert.ok(crossing.every(({ y }) => y <= 80));
});

test("disks that are carried together keep their spacing", () => {
  const travel = { bow: 10, clear: 80 };
  const pile = (x) => [tile("big", x, 200, { travel }), tile("small", x, 190, { travel })];
  const { at } = motionBetween(pile(0), pile(300));
  for (const [big, small] of TIMES.map(at)) assert.equal(Math.round(big.y - small.y), 10);
});

test("a shape that leaves fades at its own depth, and one that is late waits for the pieces", () => {
  const [back, front] = [tile("back", 0, 0), tile("front", 0, 0)];
  const { at } = motionBetween(
    [back, tile("old", 0, 0), front],
    [back, front, tile("new", 0, 0, { late: true })],
  );
  assert.deepEqual(
    at(0.15).map(({ id }) => id),
    ["back", "old", "front", "new"],
  );
  assert.equal(find(at(0.15), "old").alpha, 0.5);
  assert.equal(find(at(0.55), "new").alpha, 0);
  assert.ok(find(at(0.95), "new").alpha > 0.9);
});

test("a shape stands still if only its handling is new", () => {
  const layout = (x) => [
    tile("still", 0, 0, { drop: () => null, checks: [`check ${x}`] }),
    tile("moves", x, 0),
  ];
  const to = layout(9);
  const [still, moves] = motionBetween(layout(0), to).at(0.5);
  assert.equal(still, to[0]);
  assert.notEqual(moves, to[1]);
});
