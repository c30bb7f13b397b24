// Each scene's layout, on real frames. They share a file so that Python starts once.
import "../../../tests/js/page.js";
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { viewsOf } from "../../../tests/js/views.js";
import { centreOf, covers } from "../stage/geometry.js";
import { shapesOf } from "../stage/still.js";
import { loadScene } from "./load.js";

const PHONE = { width: 390, height: 320 };
const SIZES = [PHONE, { width: 860, height: 270 }, { width: 860, height: 400 }];

const POINTERS = `#include <stdlib.h>
int main(void) {
  int n = 7;
  int *p = &n;
  int *q = NULL;
  n = 8;
  return 0;
}`;

const VIEWS = viewsOf({
  hanoi: "/hanoi?disks=3&me=player&choices=AB&step=end",
  tallest: "/hanoi?disks=64&at=moves:12345",
  permute: "/permute?text=abcd&at=printed:9",
  queens: "/queens?n=4&me=player&choices=b&step=end",
  solved: "/queens?n=8&at=printed:1",
  hops: "/ninety-one?n=95&step=end",
  flag: "/flag?row=BWRBWR&step=end",
  search: "/search?me=k&step=end",
  chase: "/chase?board=30x30&hunter=15,29&prey=15,10&me=prey&step=end",
  cornered: "/chase?board=4x4&hunter=0,3&prey=0,0&me=prey&step=end",
  farm: "/farm?me=hunter&step=end",
  bag: "/bag?counts=0,3,4&me=player&step=end",
  chameleons: "/chameleons?counts=4,7,2",
  program: "/program?step=end",
  lookup: "/lookup?lang=c&at=iterations:2",
  merging: "/merge-sort?lang=c&at=comparisons:10",
  merged: "/merge-sort?lang=c&step=end",
  deepest: `/quicksort?lang=c&a=${[...Array(40).keys()]}&at=calls:40`,
  memory: `/c?program=${deflateSync(POINTERS).toString("base64url")}&step=5`,
});
const SCENES = {};
for (const [name, { run }] of Object.entries(VIEWS))
  SCENES[name] = await loadScene(run.exhibit.scene);

/** By id. */
function laidOut(name, more = {}) {
  const shapes = shapesOf(SCENES[name], { ...VIEWS[name], editable: true, ...more }, PHONE);
  return Object.fromEntries(shapes.map((shape) => [shape.id, shape]));
}

const named = (shapes, pattern) => Object.values(shapes).filter(({ id }) => pattern.test(id));
const along = (shapes, axis) => shapes.toSorted((a, b) => a[axis] - b[axis]);

for (const [name, view] of Object.entries(VIEWS)) {
  test(`${name}: each shape has an id of its own and lies on the canvas, at every size`, () => {
    for (const size of SIZES) {
      const shapes = shapesOf(SCENES[name], view, size);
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

describe("Hanoi", () => {
  test("each of 64 disks rests on a wider one, or on the base", () => {
    const shapes = laidOut("tallest");
    for (const pile of Object.values(VIEWS.tallest.frame.state.pegs)) {
      let under = shapes.base;
      for (const disk of pile.map((size) => shapes[`disk ${size}`])) {
        assert.ok(disk.w < under.w);
        assert.ok(Math.abs(disk.y + disk.h / 2 - (under.y - under.h / 2)) < 1e-6);
        under = disk;
      }
    }
  });

  test("a disk may be dropped on an empty peg, and not on a smaller disk", () => {
    const shapes = laidOut("hanoi");
    const drop = (peg) => shapes["grip A"].drop(shapes[`peg ${peg}`]);
    assert.deepEqual(drop("C"), { choose: "AC" });
    assert.match(drop("B").refuse, /disk 1 is smaller/);
    assert.equal(drop("A"), null);
    assert.match(shapes["grip C"].refusal, /no disk/);
  });
});

test("permutations: the tiles spell the line that was just printed", () => {
  const tiles = along(named(laidOut("permute"), /^letter /), "x");
  assert.equal(tiles.map(({ text }) => text).join(""), VIEWS.permute.frame.output);
});

describe("queens", () => {
  test("no two queens of a solution are drawn on one row, column or diagonal", () => {
    const queens = named(laidOut("solved"), /^queen /);
    for (const line of [(q) => q.x, (q) => q.y, (q) => q.x + q.y, (q) => q.x - q.y]) {
      assert.equal(new Set(queens.map((queen) => line(queen).toFixed(1))).size, 8);
    }
  });

  test("a column that has a queen is not offered, and says so", () => {
    const shapes = laidOut("queens");
    assert.deepEqual(
      named(shapes, /^square /).map(({ tap }) => tap.choose),
      ["a", "c", "d"],
    );
    assert.equal(
      shapes["queen 1"].drop(shapes["barred 1"]).refuse,
      "Column b already has a queen.",
    );
  });
});

test("the 91 loop: the frog ends at the flag, and can be put down on any tick", () => {
  const shapes = laidOut("hops");
  assert.equal(shapes.frog.x, shapes.pole.x);
  assert.deepEqual(shapes.frog.drop(shapes["tick 104"]), { inputs: { n: "104" } });
});

test("buckets: the flag ends red, white and blue, with a pebble in each bucket", () => {
  const shapes = laidOut("flag");
  const pebbles = along(named(shapes, /^pebble /), "x");
  assert.deepEqual(
    pebbles.map(({ colour }) => colour),
    ["red", "red", "white", "white", "blue", "blue"],
  );
  assert.deepEqual(
    pebbles.map(({ x }) => x),
    named(shapes, /^bucket /).map(({ x }) => x),
  );
});

test("search: the points that can be chosen are just those inside the interval", () => {
  const shapes = laidOut("search");
  const points = named(shapes, /^choose /);
  const { i, j } = VIEWS.search.frame.state;
  assert.equal(points.length, j - i - 1);
  assert.ok(points.every((point) => covers(shapes.interval, point, -1)));
});

describe("the chase", () => {
  test("on the largest board each target is big enough to tap, and takes the hen", () => {
    const shapes = laidOut("chase");
    const targets = named(shapes, /^prey \w+ from/);
    assert.equal(targets.length, 4);
    for (const target of targets) {
      assert.ok(target.w >= 32);
      assert.deepEqual(shapes.hen.drop(target), target.tap);
    }
  });

  test("a move through the fence, a long one and one of the wrong piece each have a reason", () => {
    const { hen, farmer } = laidOut("cornered");
    assert.match(SCENES.cornered.press(VIEWS.cornered, "ArrowLeft").refuse, /fence/);
    assert.match(hen.drop(farmer).refuse, /one square/);
    assert.match(farmer.refusal, /hen’s turn/);
  });

  test("while a question is open, no target says what it is worth", () => {
    const targets = named(laidOut("chase", { conceal: true }), /^prey \w+ from/);
    assert.deepEqual(
      targets.map(({ label, solid }) => label || solid),
      [false, false, false, false],
    );
  });
});

test("the farm: the table gives the distances between the pieces as they are drawn", () => {
  const shapes = laidOut("farm");
  const cell = shapes.grass.w / shapes.grass.columns;
  for (const hunter of ["farmer", "wife"]) {
    for (const bird of ["rooster", "hen"]) {
      const [a, b] = [shapes[hunter], shapes[bird]];
      const steps = Math.round((Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) / cell);
      assert.equal(shapes[`${hunter[0]}${bird[0]} steps`].text, String(steps));
    }
  }
});

test("the bag: only an odd count has one left over, and a pair that lacks a colour says which", () => {
  const shapes = laidOut("bag");
  assert.deepEqual(
    named(shapes, /^odd /).map(({ id }) => id),
    ["odd 1 3"],
  );
  assert.deepEqual(shapes["card BW"].tap, { choose: "BW" });
  assert.equal(shapes["card RB"].refusal, "No red one is left.");
});

test("chameleons: each colour's mark is nearest to its remainder on the dial", () => {
  const shapes = laidOut("chameleons");
  const nearest = (mark) =>
    along(
      named(shapes, /^station /).map(({ x, y, text }) => ({
        text,
        far: Math.hypot(x - mark.x, y - mark.y),
      })),
      "far",
    )[0].text;
  assert.deepEqual(named(shapes, /^mark /).map(nearest), ["1", "1", "2"]);
});

test("a program: every variable is drawn, with its value", () => {
  const { $, ...variables } = VIEWS.program.frame.state;
  const words = Object.values(laidOut("program")).map(({ text }) => text);
  assert.ok(Object.keys(variables).length > 1);
  for (const word of Object.entries(variables).flat())
    assert.ok(words.includes(String(word)), word);
});

test("memory: a pointer's arrow runs from its own cell to its target, and NULL has none", () => {
  const shapes = laidOut("memory");
  const slotOf = (name) => {
    const label = named(shapes, /^name /).find(({ text }) => text === name);
    return shapes[label.id.replace("name", "slot")];
  };
  const [arrow, ...others] = named(shapes, /^arrow /);
  assert.deepEqual(others, []);
  assert.ok(slotOf("q"));
  assert.ok(covers(slotOf("p"), arrow.points[0]));
  assert.ok(covers(slotOf("n"), arrow.points.at(-1), 3));
});

describe("One array", () => {
  test("each slice lies under just the cells that its call covers", () => {
    const shapes = laidOut("merging");
    const { block, slices } = VIEWS.merging.frame.state.$.focus;
    for (const { step, start, stop } of slices) {
      const { x, w } = shapes[`slice ${step}`];
      const under = named(shapes, new RegExp(`^cell ${block}:`)).filter(
        (cell) => Math.abs(cell.x - x) < w / 2,
      );
      assert.deepEqual([under[0].id, under.length], [`cell ${block}:${start}`, stop - start]);
    }
  });

  test("the array and the lowest row stay put while the calls come and go", () => {
    const { block, slices } = VIEWS.merging.frame.state.$.focus;
    const lowest = slices.findLast(({ depth }) => depth === 4);
    for (const id of [`cell ${block}:0`, `slice ${lowest.step}`])
      assert.equal(laidOut("merging")[id].y, laidOut("merged")[id].y);
  });

  test("an open question hides the slices that are still to come", () => {
    const last = `slice ${VIEWS.merging.frame.state.$.focus.slices.at(-1).step}`;
    assert.ok(laidOut("merging")[last] && !laidOut("merging", { conceal: true })[last]);
  });
});
