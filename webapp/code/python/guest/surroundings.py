"""What a program finds around it: its input and output, the library, the clock and chance."""

import builtins
import decimal
import io
import random
import re
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

MODULES = """
    abc array bisect calendar cmath collections contextlib copy dataclasses datetime decimal enum
    fractions functools graphlib heapq io itertools json keyword math numbers operator pprint queue
    random re statistics string struct sys textwrap time types typing unicodedata weakref __future__
"""
OF_SYS = """
    byteorder exc_info exception exit float_info get_int_max_str_digits getsizeof intern maxsize
    maxunicode set_int_max_str_digits version version_info
"""
NEW_YEAR = 1_735_689_600  # 2025, which is when every run starts
REAL_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-f]{5,8}(?=[>;])")


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write  # type: ignore[method-assign, assignment, unused-ignore]


class Input(io.StringIO):
    """`wait` is called on reading past the end, unless the input is closed."""

    def __init__(self, text: str, closed: bool, wait: Callable[[], None]) -> None:
        super().__init__(text)
        self._wait: Callable[[], None] = (lambda: None) if closed else wait

    def read(self, size: int | None = -1, /) -> str:
        text = super().read(size)
        if len(text) != size:
            self._wait()
        return text

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = super().readline(size)
        if size and not line:
            self._wait()
        return line


def fix_library() -> None:
    """Mend what would ask the host for something, and so trap."""
    seed, gmtime, strftime = random.Random.seed, time.gmtime, time.strftime

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, int(time.time() * 1e6) if a is None else a, version)

    def calendar_time(seconds: float | None = None) -> time.struct_time:
        return gmtime(time.time() if seconds is None else seconds)

    replace(random.Random, seed=seeded)
    replace(random, seed=random._inst.seed, SystemRandom=random.Random)
    replace(
        time,
        gmtime=calendar_time,
        localtime=calendar_time,
        ctime=lambda seconds=None: time.asctime(calendar_time(seconds)),
        strftime=lambda form, when=None: strftime(form, when or calendar_time()),
    )
    replace(io, open=no_files)


def start_clock(step: Callable[[], int]) -> None:
    """A step takes a microsecond, and sleeping takes no real time."""
    slept = 0.0

    def sleep(seconds: float) -> None:
        nonlocal slept
        slept += seconds

    def set_clock(name: str, start: int) -> None:
        def nanoseconds() -> int:
            return start * 10**9 + round(slept * 1e9) + 1_000 * step()

        replace(time, **{name: lambda: nanoseconds() / 1e9, f"{name}_ns": nanoseconds})

    replace(time, sleep=sleep)
    set_clock("time", NEW_YEAR)
    for name in ("monotonic", "perf_counter", "process_time"):
        set_clock(name, 0)


def new_module(name: str, stdin: Input, stdout: Output, depth: int, **own: Any) -> dict[str, Any]:
    """The globals for one run. `own` are added to its built-in names."""
    random.seed(0)
    decimal.setcontext(decimal.Context())
    system = System("sys")
    replace(sys, stdin=stdin, stdout=stdout, stderr=Output(len))
    replace(system, **{name: getattr(sys, name) for name in OF_SYS.split()}, argv=["program.py"])
    replace(system, getrecursionlimit=lambda: depth, setrecursionlimit=lambda _: None)

    def import_(name: str, scope: Any = None, _: Any = None, names: Any = (), up: int = 0) -> Any:
        # Only the library's own C code passes a list.
        if type(names) is not list and (up or name.partition(".")[0] not in MODULES.split()):
            raise ModuleNotFoundError(
                f"{name or 'That module'} is not available here. A program is one file, and may "
                "import pure modules such as math, random, collections and itertools"
            )
        return system if name == "sys" else builtins.__import__(name, scope, None, names)

    def input_(prompt: object = "", /) -> str:
        sys.stdout.write(str(prompt))
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return str(line).removesuffix("\n")

    module = sys.modules[name] = ModuleType(name)
    own |= {"__import__": import_, "input": input_, "open": no_files}
    own |= {"exit": sys.exit, "quit": sys.exit, "breakpoint": lambda: None}
    replace(module, __builtins__=vars(builtins) | own)
    return vars(module)


class System(ModuleType):
    """The part of `sys` that a course uses. Its streams are the real ones, and can be replaced."""

    def __getattr__(self, name: str) -> Any:
        if name not in ("stdin", "stdout", "stderr"):
            raise AttributeError(f"sys.{name} is not available here")
        return getattr(sys, name)

    def __setattr__(self, name: str, value: object) -> None:
        vars(sys if name in ("stdin", "stdout", "stderr") else self)[name] = value


def no_files(*_: object, **__: object) -> NoReturn:
    raise OSError("There are no files here. Read with input(), and write with print()")


def replace(owner: object, /, **values: object) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


def without_addresses(text: str) -> str:
    """A function or an iterator shows its real address, which recording would move."""
    return REAL_ADDRESS.sub("…", text) if " at 0x" in text else text
