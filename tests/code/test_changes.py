import pytest

from webapp.code.memory import Block, Cell, Memory, Place, Scope
from webapp.code.showing.changes import mark_changes


def memory(a, reads=(), **variables):
    cells = [Cell(index=i, text=str(value)) for i, value in enumerate(a)]
    scope = Scope("f", 3, 1, [Cell(name, text=str(value)) for name, value in variables.items()])
    return Memory(
        [scope], [Block(7, "array", "list", len(a), cells)], [], [Place(7, i) for i in reads]
    )


def moves(before, line, after):
    mark_changes(before, after, line)
    cells = [*after.scopes[0].cells, *after.blocks[0].cells]
    return {cell.name or cell.index: cell.source for cell in cells if cell.changed}


def test_swapped_cells_come_from_each_other():
    before, after = memory([5, 6, 5]), memory([6, 5, 5])
    assert moves(before, "a[0], a[1] = a[1], a[0]", after) == {0: "7:1", 1: "7:0"}


@pytest.mark.parametrize("line", ["t = a[i + 1]", "int t = a[i+1]; // keep 1", "t = a[1]  # x + y"])
def test_a_copy_comes_from_the_cell_that_was_read(line):
    assert moves(memory([5, 5], [1]), line, memory([5, 5], t=5)) == {"t": "7:1"}


@pytest.mark.parametrize("line", ["n = n + a[0] - 2", "n += 1", "n = len(a) * a[0]", "n = 3"])
def test_a_computed_value_comes_from_nowhere_though_another_equals_it(line):
    assert moves(memory([3], [0], n=2), line, memory([3], n=3)) == {"n": None}
