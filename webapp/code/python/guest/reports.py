"""What the tracer has yet to tell the host. It is sent in chunks, so a trap loses little."""

import json
from array import array
from collections.abc import Callable

from .heap import Data

Tell = Callable[[str, str], None]

# An event is a step's kind plus its line. Each is a code point, so many can be sent as a string.
LINE, START, CALL, RETURN, END = (kind << 16 for kind in range(5))
LINE_BITS = 0xFFFF


class Reports:
    def __init__(self, tell: Tell) -> None:
        self.tell = tell
        self.sent = 0  # steps
        self.printed = 0  # characters
        self.snapshot: Data | None = None  # of the latest step, to which clauses may yet add
        self.events: list[int] = []
        self.output: list[str] = []
        self.writes: list[tuple[int, int]] = []
        self.failures: list[int] = []
        self.labels: dict[int, str] = {}
        self.sightings: list[Data] = []
        self.comparisons: list[int] = []

    def steps(self) -> int:
        """How many there have been, which is the number of the next."""
        return self.sent + len(self.events)

    def write(self, text: str) -> None:
        step = self.steps()
        self.printed += len(text)
        self.output.append(text)
        if self.writes and self.writes[-1][0] == step:
            self.writes.pop()
        self.writes.append((step, self.printed))

    def fail(self) -> None:
        if self.failures[-1:] != [self.steps() - 1]:
            self.failures.append(self.steps() - 1)

    def take_back(self, first: int) -> None:
        """Forget the steps from one on, none of which has been sent."""
        del self.events[first - self.sent :]
        self.writes = [(min(step, first), end) for step, end in self.writes]
        self.labels = {step: text for step, text in self.labels.items() if step < first}
        self.sightings = [each for each in self.sightings if each["step"] < first]

    def send(self, last: Data | None = None) -> None:
        self.send_snapshot()
        names = ("events", "output", "writes", "failures", "labels", "sightings", "comparisons")
        news = {name: getattr(self, name) for name in names}
        events = array("I", self.events).tobytes().decode("utf-32-le")
        self._tell("news", news | {"events": events, "output": "".join(self.output), "last": last})
        self.sent += len(events)
        for part in news.values():
            part.clear()

    def send_snapshot(self) -> None:
        if self.snapshot:
            self._tell("snapshot", self.snapshot)
            self.snapshot = None

    def _tell(self, kind: str, data: Data) -> None:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), check_circular=False)
        # A string may hold half of a surrogate pair, which cannot leave the sandbox.
        self.tell(kind, text.encode(errors="replace").decode())
