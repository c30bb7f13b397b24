"""The sandbox prints what this machine's own CPython does."""

import contextlib
import io
from random import Random

import pytest

from tests.code.programs import printed_by

PROGRAMS = {
    "classes": """
from abc import ABC, abstractmethod
class Shape(ABC):
    made = 0
    @abstractmethod
    def area(self): ...
    def __lt__(self, other): return self.area() < other.area()
class Square(Shape):
    __slots__ = ("side",)
    def __init__(self, side):
        super().__init__()
        self.side, Shape.made = side, Shape.made + 1
    def area(self): return self.side ** 2
    @property
    def name(self): return f"square {self.side}"
class Named:
    def name(self): return "mixed"
class Stack(Named, list): pass
class Count(Named, int): pass
class Odd(Exception): pass
class Bare(object): pass
print(min([Square(3), Square(2)]).name, Shape.made, Stack([1]), Count(4) + 1, repr(Odd("x")))
for make in (Shape, lambda: Bare(1), lambda: hash(Stack())):
    try: make()
    except TypeError: print("refused")
""",
    "dataclasses and typing": """
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol, TypeVar
T = TypeVar("T")
@dataclass(frozen=True, order=True)
class Point:
    x: int
    y: int = 0
@dataclass(slots=True)
class Bag:
    items: list = field(default_factory=list)
class Colour(Enum):
    RED = auto()
class Pair(NamedTuple):
    a: int
    b: str
class Box(Generic[T]): pass
class Sized(Protocol):
    def size(self) -> int: ...
print({Point(1), Point(1)}, replace(Point(1), y=2), Bag(), list(Colour), Pair(1, "b"))
print(Bag.__hash__, isinstance(Box[int](), Box))
match Point(1, 2), [1, 2, 3], {"k": 4}:
    case Point(x, 2), [_, *rest], {"k": k} if k > x: print(x, rest, k)
""",
    "closures, generators and exceptions": """
import contextlib
def counter():
    n = 0
    def up():
        nonlocal n
        n += 1
        return n
    return up
def walk(t):
    try:
        for x in t: yield from walk(x) if isinstance(x, list) else [x]
    finally: print("closed")
@contextlib.contextmanager
def noisy():
    yield "in"
    print("out")
class Mortal:
    def __del__(self): print("gone")
up, held = counter(), [Mortal()]
held = None
with noisy() as word: print(word, up(), up(), next(walk([[1], 2])), {n: n % 2 for n in range(3)})
try:
    try: {}[0]
    except KeyError as error: raise ValueError("v") from error
except ValueError as error: print(repr(error.__cause__))
[first, *others] = sorted("cab", key=lambda c: -ord(c))
print(first, others)
""",
    "the library": r"""
import bisect, collections, copy, datetime, decimal, fractions, functools, heapq, itertools, json
import math, operator, random, re, statistics, string, time
@functools.lru_cache(None)
def depth(n): return n and depth(n - 1) + 1
print(depth(200), functools.reduce(operator.mul, range(1, 30)), math.comb(40, 9), math.sqrt(2))
print(collections.Counter("banana").most_common(2), collections.deque("abc", 2))
print(heapq.nsmallest(2, [4, 1, 3]), bisect.bisect([1, 3], 2), list(itertools.pairwise("abc")))
print(decimal.Decimal(1) / 7, fractions.Fraction(6, 8), statistics.median([3, 1, 2, 9]))
print(json.dumps(copy.deepcopy({"a": [1.5, None]})), re.sub(r"\d+", "#", "a12"), string.digits)
print(datetime.datetime.strptime("2024-02-28", "%Y-%m-%d") + datetime.timedelta(2))
print(repr(datetime.date(2024, 1, 1)), time.time() > 0, random.Random(7).sample(range(50), 4))
""",
}


def printed_here(text):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(compile(text, "program", "exec"), {"__name__": "__main__"})
    return out.getvalue()


@pytest.mark.parametrize("name", PROGRAMS)
def test_what_a_course_writes_prints_the_same(name):
    assert printed_by(PROGRAMS[name]) == printed_here(PROGRAMS[name])


ATOMS = ["0", "1", "-3", "7", "2**31", "10**20", "0.5", "-2.25", "True", "'ab'", "[1, 2]", "(3,)"]
SIGNS = ["+", "-", "//", "%", "/", "&", "|", "^", "<", "==", ">=", "and", "or", "in"]
FORMS = ["abs({})", "len({})", "str({})", "int({})", "round({}, 1)", "(-{})", "(not {})", "({}*3)"]
FORMS += ["[{}][:1]", "sorted({})", "({})[0]", "[x for x in {}]", "divmod({}, 4)"]


def expression(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice(ATOMS)
    if random.random() < 0.4:
        return random.choice(FORMS).format(expression(random, depth - 1))
    left, right = (expression(random, depth - 1) for _ in range(2))
    return f"({left} {random.choice(SIGNS)} {right})"


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("seed", range(3))
def test_random_expressions_have_the_same_values_and_the_same_errors(seed):
    random = Random(seed)
    text = "def show(f):\n try: print(f())\n except Exception as e: print(type(e).__name__)\n"
    text += "".join(f"show(lambda: {expression(random, 3)})\n" for _ in range(250))
    expected = printed_here(text).splitlines()
    assert printed_by(text).splitlines() == expected
    assert sum(not line.endswith("Error") for line in expected) > 80
