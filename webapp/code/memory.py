"""One step's stack and heap, in the same terms for Python and C.

A frame carries this as `state["$"]`, and the scene `memory` draws it. A check's `region` names its
block by id, as `array`.
"""

from typing import Literal

from msgspec import Struct

# What one step shows at most. A longer block keeps its ends and the cells around its markers, a
# deeper stack its outermost and innermost calls, and a larger heap what is nearest the newest call.
CELLS_SHOWN = 200
CALLS_SHOWN = 12
BLOCKS_SHOWN = 120


class Cell(Struct, omit_defaults=True):
    """A variable, a field, an element or a dictionary's entry.

    It has `text`, or a `target`, or neither if it was never set.
    """

    name: str = ""  # a variable's or field's name, or an entry's key; an element has none
    index: int | None = None  # its place in a block, from 0
    type: str = ""  # as declared, in C
    text: str | None = None  # as the language writes it: 3, 2.5, 'a', "hi", None, NULL
    target: int | None = None  # the id of the block or variable that it points to
    offset: int = 0  # the cell of the target that it points to
    inline: bool = False  # whether the target is stored here, as an array or struct is in C
    id: int | None = None  # of a variable that something points to
    changed: bool = False  # since the step before
    source: str | None = None  # the cell that it was copied from: BLOCK:INDEX or STEP.NAME


class Block(Struct, omit_defaults=True):
    """An object with cells. Its id is the same at every step, and a later block's is larger."""

    id: int
    shape: Literal["array", "record", "map", "set"]
    type: str  # as in list, long[6], Node
    length: int  # counting the cells that are left out
    cells: list[Cell] = []
    origin: str = ""  # as in "malloc on line 18", "literal"
    bytes: int = 0  # of a block from malloc
    gone: bool = False  # freed, or local to a call that has returned
    leaked: bool = False  # at the end of a run


class Scope(Struct, omit_defaults=True):
    """The variables of one call, parameters first, or the globals."""

    name: str
    step: int  # at which it was called; -1 for the globals
    line: int  # that it is at, or waits at; 0 for C's globals
    cells: list[Cell] = []
    result: Cell | None = None  # at the step at which it returns
    skipped: int = 0  # how many calls between its caller and it are left out


class Marker(Struct):
    """An integer variable of the newest call that the code uses as a subscript of a block."""

    name: str
    block: int
    index: int


class Place(Struct):
    """A cell of a block."""

    block: int
    index: int


class Fault(Struct, omit_defaults=True):
    """The access at which a run is stuck. Its index may be outside the block."""

    place: Place
    code: str  # as in a[6]
    words: str  # as in "is outside the block"


class Slice(Struct, omit_defaults=True):
    """The part of an array that one call of a recursion works on."""

    step: int  # of the call, which may be still to come
    end: int | None  # the step of its return
    depth: int
    start: int
    stop: int  # just past its last cell
    label: str  # as in sort(a, 0, 6)
    values: list[str] = []  # that it left there or returned, once it has
    result: str = ""  # that it returned, if that is not an array


class Focus(Struct, omit_defaults=True):
    """The one array that a run is about."""

    block: int
    slices: list[Slice] = []  # in the order of their calls


class Memory(Struct, omit_defaults=True):
    scopes: list[Scope]  # the globals, if there are any, and then the calls, outermost first
    blocks: list[Block] = []
    markers: list[Marker] = []
    reads: list[Place] = []  # by the line that is about to run, where that is known
    fault: Fault | None = None
    left_out: int = 0  # blocks
    focus: Focus | None = None
