"""C's types, with the sizes of 64-bit Linux. Equality ignores const, and typedef names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple


@dataclass(frozen=True)
class Type:
    const: bool = field(default=False, compare=False, kw_only=True)
    alias: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Void(Type):
    pass


@dataclass(frozen=True)
class Integer(Type):
    name: str
    size: int
    low: int
    high: int
    rank: int
    members: tuple[tuple[int, str], ...] = field(default=(), compare=False)  # of an enum

    @property
    def signed(self) -> bool:
        return self.low < 0

    def wrap(self, number: int) -> int:
        return (number - self.low) % (self.high - self.low + 1) + self.low


@dataclass(frozen=True)
class Floating(Type):
    name: str
    size: int


@dataclass(frozen=True)
class Pointer(Type):
    target: Type


@dataclass(frozen=True)
class Array(Type):
    element: Type
    length: int | None
    variable: str = ""  # the Python variable that holds a length found at run time


class Member(NamedTuple):
    name: str  # empty for an anonymous struct or union
    type: Type
    offset: int


@dataclass(eq=False)
class Layout:
    """What a struct or union holds. It is filled in later, as a struct may point to itself."""

    keyword: str
    tag: str
    members: list[Member] | None = None
    size: int = 0
    alignment: int = 1

    def define(self, members: list[tuple[str, Type]]) -> None:
        self.members = []
        for name, type in members:
            self.alignment = max(self.alignment, alignment(type))
            offset = 0 if self.keyword == "union" else rounded_up(self.size, alignment(type))
            self.members.append(Member(name, type, offset))
            self.size = max(self.size, offset + (size(type) or 0))
        self.size = rounded_up(self.size, self.alignment)

    @property
    def is_flexible(self) -> bool:
        """Whether it ends with an array of no stated length."""
        return bool(self.members and size(self.members[-1].type) is None)

    def named(self) -> Iterator[Member]:
        """Its members, with those of each anonymous one in its place."""
        for member in self.members or ():
            if member.name:
                yield member
            elif isinstance(member.type, Record):
                for name, type, offset in member.type.layout.named():
                    yield Member(name, type, member.offset + offset)


@dataclass(frozen=True)
class Record(Type):
    layout: Layout


@dataclass(frozen=True)
class Function(Type):
    result: Type
    parameters: tuple[Type, ...] | None  # None after empty brackets, which promise nothing
    variadic: bool = False


def _integers(name: str, size: int, rank: int) -> tuple[Integer, Integer]:
    half = 1 << (8 * size - 1)
    return (
        Integer(name, size, -half, half - 1, rank),
        Integer(f"unsigned {name}", size, 0, 2 * half - 1, rank),
    )


VOID = Void()
BOOL = Integer("bool", 1, 0, 1, 0)
CHAR, UCHAR = _integers("char", 1, 1)
SCHAR = replace(CHAR, name="signed char")
SHORT, USHORT = _integers("short", 2, 2)
INT, UINT = _integers("int", 4, 3)
LONG, ULONG = _integers("long", 8, 4)
LLONG, ULLONG = _integers("long long", 8, 5)
SIZE = replace(ULONG, alias="size_t")
FLOAT, DOUBLE, LDOUBLE = Floating("float", 4), Floating("double", 8), Floating("long double", 16)
STRING, ADDRESS = Pointer(CHAR), Pointer(VOID)

_UNSIGNED = {INT: UINT, LONG: ULONG, LLONG: ULLONG}


def rounded_up(number: int, unit: int) -> int:
    return -(-number // unit) * unit


def size(type: Type) -> int | None:
    """In bytes. None if the type is incomplete, or if its size is found at run time."""
    match type:
        case Integer() | Floating():
            return type.size
        case Pointer():
            return 8
        case Array(element, int(length)) if (each := size(element)) is not None:
            return length * each
        case Record(layout) if layout.members is not None:
            return layout.size
    return None


def alignment(type: Type) -> int:
    if isinstance(type, Array):
        return alignment(type.element)
    return type.layout.alignment if isinstance(type, Record) else size(type) or 1


def is_number(type: Type) -> bool:
    return isinstance(type, Integer | Floating)


def is_scalar(type: Type) -> bool:
    return isinstance(type, Integer | Floating | Pointer)


def is_character(type: Type) -> bool:
    return isinstance(type, Integer) and type.rank == CHAR.rank


def constant(type: Type) -> Type:
    if isinstance(type, Array):
        return replace(type, element=constant(type.element))
    return replace(type, const=True)


def decayed(type: Type) -> Type:
    if isinstance(type, Array):
        return Pointer(type.element)
    return Pointer(type) if isinstance(type, Function) else type


def promoted(type: Type) -> Type:
    return INT if isinstance(type, Integer) and type.rank < INT.rank else type


def common(left: Type, right: Type) -> Type:
    """The type in which two numbers are combined: C's usual arithmetic conversions."""
    left, right = promoted(left), promoted(right)
    if not (isinstance(left, Integer) and isinstance(right, Integer)):
        return next(type for type in (LDOUBLE, DOUBLE, FLOAT) if type in (left, right))
    lesser, greater = sorted((left, right), key=lambda type: (type.rank, type.high))
    return greater if greater.high >= lesser.high else _UNSIGNED[greater]


def compatible(left: Type, right: Type) -> bool:
    match left, right:
        case Pointer(first), Pointer(second):
            return compatible(first, second)
        case Array(first, m), Array(second, n):
            return compatible(first, second) and (m is None or n is None or m == n)
        case Function(first, these), Function(second, those):
            if these is None or those is None:
                return compatible(first, second)
            alike = len(these) == len(those) and all(map(compatible, these, those))
            return alike and compatible(first, second)
    return left == right


def parts(type: Type) -> Iterator[Type]:
    """It, and those that it is derived from, each as often as it would be written out."""
    yield type
    match type:
        case Pointer(inner) | Array(inner):
            yield from parts(inner)
        case Function(result, parameters):
            for inner in (result, *(parameters or ())):
                yield from parts(inner)


def spell(type: Type, inner: str = "") -> str:
    """As a cast would write it, such as `char *` or `int (*)[3]`."""
    match type:
        case _ if type.alias:
            name = type.alias
        case Pointer(target):
            binds_tighter = isinstance(target, Array | Function) and not target.alias
            return spell(target, f"(*{inner})" if binds_tighter else f"*{inner}")
        case Array(element, length):
            return spell(element, f"{inner}[{'' if length is None else length}]")
        case Function(result, parameters):
            return spell(result, f"{inner}({', '.join(map(spell, parameters or ()))})")
        case Record(layout):
            name = f"{layout.keyword} {layout.tag}".strip()
        case Integer() | Floating():
            name = type.name
        case _:
            name = "void"
    return name + (inner if inner[:1] in ("", "[") else f" {inner}")


def described(type: Type) -> str:
    """With its article, as in `an int`."""
    name = spell(type)
    return f"an {name}" if name.lower().startswith((*"aeio", "uns")) else f"a {name}"
