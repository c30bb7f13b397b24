"""Numbering objects in the order in which they are made.

Recording a step moves later objects' addresses. These numbers stay the same, so they stand in for
addresses in `id`, `hash`, `repr` and the picture.
"""

import builtins
import sys
from abc import ABCMeta
from collections import Counter, OrderedDict, defaultdict, deque
from typing import Any, Generic, get_origin

CONTAINERS = {list, dict, set, deque, defaultdict, Counter, OrderedDict}
FIRST_ADDRESS = 0x7F0000000000
LEAST_ROOM = 20_000  # elements that are numbered between two sweeps


class Identities:
    def __init__(self) -> None:
        self.count = 0
        self.instances: dict[int, int] = {}  # by address; a new instance replaces a dead one
        # Anything else is kept alive until a sweep, so that its address is not used again.
        self.kept: dict[int, tuple[int, object]] = {}
        self.room = LEAST_ROOM
        self.base = self._base()

    def made(self, value: Any) -> Any:
        if type(value) in CONTAINERS and id(value) not in self.kept:
            self._keep(value, len(value))
        return value

    def known(self, value: object) -> int | None:
        if type(value).__new__ is self.base.__new__:
            return self.instances.get(id(value))
        return self.kept.get(id(value), (None,))[0]

    def number(self, value: object) -> int:
        return self.known(value) or self.kept.get(id(value), (0,))[0] or self._keep(value, 0)

    def address(self, value: object, /) -> int:
        return FIRST_ADDRESS + 16 * self.number(value)

    def sweep(self) -> None:
        """Let go of what only this table holds."""
        alone = 2  # the table's reference, and the argument's
        self.kept = {at: e for at, e in self.kept.items() if sys.getrefcount(e[1]) > alone}
        self.room = LEAST_ROOM + 16 * len(self.kept)

    def build_class(self, body: Any, name: str, /, *bases: Any, **keywords: Any) -> Any:
        """Give a class our base, unless it is of a kind that is particular about its bases."""
        if not keywords and all(type(b) in (type, ABCMeta) or is_generic(b) for b in bases):
            bases = (*(base for base in bases if base is not object), self.base)
        return builtins.__build_class__(body, name, *bases, **keywords)

    def _keep(self, value: object, length: int) -> int:
        self.room -= 8 + length
        if self.room < 0:
            self.sweep()
        self.count += 1
        self.kept[id(value)] = self.count, value
        return self.count

    def _base(self) -> Any:
        """Setting `__hash__` on the program's own classes would mislead `dataclass`."""
        identities = self

        class Base:
            __slots__ = ()

            def __new__(cls, /, *args: object, **keywords: object) -> Any:
                if super().__new__ is not object.__new__:
                    return super().__new__(cls, *args, **keywords)
                if (args or keywords) and cls.__init__ is object.__init__:
                    raise TypeError(f"{cls.__name__}() takes no arguments")
                made = object.__new__(cls)
                identities.count += 1
                identities.instances[id(made)] = identities.count
                return made

            def __hash__(self) -> int:
                return identities.number(self)

            def __repr__(self) -> str:
                name = f"{type(self).__module__}.{type(self).__qualname__}"
                return f"<{name} object at {identities.address(self):#x}>"

        Base.__name__ = Base.__qualname__ = "object"
        Base.__module__ = "builtins"
        return Base


def is_generic(base: object) -> bool:
    return get_origin(base) is Generic
