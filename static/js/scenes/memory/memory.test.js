import "../../../../tests/js/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, covers } from "../../stage/geometry.js";
import { shapesOf } from "../../stage/still.js";
import { figuresOf } from "./figures.js";
import { columnOf, fold } from "./folding.js";
import { chainsOf, hang } from "./linked.js";
import * as scene from "./scene.js";

const cell = (value, more) =>
  value?.target ? { ...value, ...more } : { text: String(value), ...more };
const to = (target) => (target ? { target } : "None");
const array = (id, values) => ({
  id,
  shape: "array",
  type: "list",
  length: values.length,
  cells: values.map((value, index) => cell(value, { index })),
});
const named = (fields) =>
  Object.entries(fields).map(([name, value], index) => cell(value, { name, index }));
const node = (id, fields) => ({
  id,
  shape: "record",
  type: "Node",
  length: Object.keys(fields).length,
  cells: named(fields),
});
const memory = (variables, blocks, more) => ({
  scopes: [{ name: "f", step: 1, line: 1, cells: named(variables) }],
  blocks,
  ...more,
});
const forms = (shown) => figuresOf(shown).map(({ form }) => form);
const range = (length) => [...Array(length).keys()];

const SIZES = [
  { width: 390, height: 350 },
  { width: 830, height: 500 },
];
const laidOut = (shown, size = SIZES[1]) =>
  shapesOf(scene, { frame: { state: { $: shown }, checks: [] } }, size);

test("a fold fills its room with both ends and the marked place, and each place has a column", () => {
  for (const marked of range(60)) {
    const shown = fold(range(60), 60, 9, [marked]);
    assert.ok(shown.length >= 8 && shown.length <= 9);
    for (const place of [0, marked, 59])
      assert.equal(columnOf(shown, 60, place), shown.indexOf(place));
  }
});

test("rows of their own are a grid, but one row that is held twice is drawn once", () => {
  const rows = [array(2, [0, 0]), array(3, [0, 0])];
  assert.deepEqual(forms(memory({ g: to(1) }, [array(1, [to(2), to(3)]), ...rows])), ["grid"]);
  assert.deepEqual(forms(memory({ g: to(1) }, [array(1, [to(2), to(2)]), rows[0]])), [
    "row",
    "row",
  ]);
});

test("a list holds still while it is reversed", () => {
  const order = (links) => {
    const nodes = links.map((next, i) => node(i + 1, { value: i, next: to(next) }));
    return chainsOf(figuresOf(memory({}, nodes))[0]).map((chain) => chain.map(({ id }) => id));
  };
  assert.deepEqual(order([2, 3, 4, 0]), [[1, 2, 3, 4]]);
  assert.deepEqual(order([0, 1, 4, 0]), [[1, 2, 3, 4]]);
  assert.deepEqual(order([3, 0, 4, 2]), [[1, 3, 4, 2]]);
});

const searchTree = (size) =>
  range(size).map((i) => {
    const child = (id) => to(id <= size ? id : 0);
    return node(i + 1, { key: i + 1, left: child(2 * i + 2), right: child(2 * i + 3) });
  });

test("a binary tree hangs in order", () => {
  const hung = hang(figuresOf(memory({}, searchTree(7)))[0]).sort((a, b) => a.column - b.column);
  assert.deepEqual(
    hung.map(({ node }) => node.id),
    [4, 2, 5, 1, 6, 3, 7],
  );
});

test("two names for one list have arrows to the same place", () => {
  const shapes = laidOut(memory({ a: to(1), b: to(1) }, [array(1, [1, 2, 3])]));
  const block = shapes.find(({ id }) => id === "block 1.0");
  const heads = shapes.filter(({ id }) => /^arrow /.test(id)).map(({ points }) => points.at(-1));
  assert.deepEqual(
    heads.map((head) => covers(block, head, 3)),
    [true, true],
  );
});

test("a pointer into an array of structs reaches its row, or the member that it names", () => {
  const stored = (target) => ({ target, inline: true });
  const blocks = [
    array(1, [stored(2), stored(3)]),
    ...[2, 3].flatMap((id) => [node(id, { key: id, at: stored(id + 2) }), array(id + 2, [7, 8])]),
  ];
  const headOf = (pointer) => {
    const shapes = laidOut(memory({ s: stored(1), p: pointer }, blocks));
    const arrow = shapes.find(({ id }) => /^arrow /.test(id));
    const head = arrow?.points.at(-1) ?? centreOf(shapes.find(({ id }) => /^names /.test(id)));
    return { head, row: shapes.find(({ id }) => id === "block 3.0") };
  };
  const whole = headOf({ target: 1, offset: 1 });
  assert.ok(covers(whole.row, whole.head, 3) && whole.head.x < whole.row.x);
  const member = headOf({ target: 5, offset: 1 });
  assert.ok(covers(member.row, member.head, 3) && member.head.x > member.row.x);
});

const CROWDED = {
  "200 cells": memory({ a: to(1) }, [array(1, range(200))], {
    markers: [{ name: "i", block: 1, index: 200 }],
  }),
  "a large tree": memory({ t: to(1), leaf: to(100) }, searchTree(120)),
  "a ring": memory(
    { p: to(40) },
    range(80).map((i) => node(i + 1, { next: to(((i + 1) % 80) + 1) })),
  ),
  "a large grid": memory({ g: to(99) }, [
    array(
      99,
      range(40).map((i) => to(i + 1)),
    ),
    ...range(40).map((i) => array(i + 1, range(40))),
  ]),
  "many lists": memory(
    Object.fromEntries(range(40).map((i) => [`v${i}`, to(i + 1)])),
    range(40).map((i) => array(i + 1, range(i))),
  ),
};

for (const [name, shown] of Object.entries(CROWDED)) {
  test(`${name}: each shape has an id of its own and lies on the canvas`, () => {
    for (const size of SIZES) {
      const shapes = laidOut(shown, size);
      assert.equal(new Set(shapes.map(({ id }) => id)).size, shapes.length);
      const canvas = { x: size.width / 2, y: size.height / 2, w: size.width, h: size.height };
      const outside = shapes.filter((shape) => !covers(canvas, centreOf(shape), 1));
      assert.deepEqual(
        outside.map(({ id }) => id),
        [],
      );
    }
  });
}
