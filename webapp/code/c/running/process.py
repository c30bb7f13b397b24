"""What the library works on: memory, input and output, and its own few variables."""

import codecs
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from webapp.code.c.running.faults import NeedsInput, OverLimit
from webapp.code.c.running.storage import Storage
from webapp.code.c.types import Function
from webapp.engine import limits

_SPACE = re.compile(rb"\s*")


class Input:
    """While it `is_open`, more may be typed, and a read at its end waits."""

    def __init__(self, data: bytes, is_open: bool = False) -> None:
        self.data = data
        self.is_open = is_open
        self.position = 0
        self.has_ended = False  # for feof

    def has_more(self) -> bool:
        if self.position < len(self.data):
            return True
        if self.is_open:
            raise NeedsInput
        self.has_ended = True
        return False

    def skip_space(self) -> None:
        self.take(_SPACE)

    def take(self, pattern: re.Pattern[bytes], most: int | None = None) -> bytes:
        end = len(self.data) if most is None else min(len(self.data), self.position + most)
        if not (found := pattern.match(self.data, self.position, end)):
            return b""
        self.position = found.end()
        return found[0]

    def characters_read(self) -> int:
        return len(self.data[: self.position].decode(errors="ignore"))


class Output:
    def __init__(self) -> None:
        self.writes: list[tuple[int, int]] = []  # as in a Trace
        self._pieces: list[str] = []
        self._length = 0
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: bytes, step: int) -> None:
        whole = self._decode(data)
        if text := whole[: limits.OUTPUT_CHARACTERS - self._length]:
            self._pieces.append(text)
            self._length += len(text)
            if self.writes and self.writes[-1][0] == step:
                self.writes.pop()
            self.writes.append((step, self._length))
        if text != whole:
            most = f"{limits.OUTPUT_CHARACTERS:,} characters"
            raise OverLimit(f"The program has printed the limit of {most}.")

    def text(self) -> str:
        return "".join(self._pieces)


@dataclass
class Process:
    input: Input
    line: Callable[[], int]  # that is running
    callee: Callable[[int, Function], Callable[..., Any]]  # the function that a pointer names
    storage: Storage = field(default_factory=Storage)
    output: Output = field(default_factory=Output)
    steps: list[int] = field(default_factory=list)  # each is its kind << 16 | its line
    random: deque[int] = field(default_factory=deque)
    token_rest: int = 0  # where strtok goes on

    def print(self, data: bytes) -> int:
        self.output.write(data, len(self.steps))
        return len(data)

    def allocate(self, size: int, function: str) -> int:
        return self.storage.allocate(size, "heap", function, self.line()).pointer
