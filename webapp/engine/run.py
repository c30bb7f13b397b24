"""A run: the steps of one address, any of which can be had without recording the others."""

from collections.abc import Iterator, MutableMapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.frames import Count, Frame
from webapp.engine.jobs import Job, finish
from webapp.engine.listing import Listing
from webapp.engine.position import Position
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import moment, snapshot
from webapp.engine.running.summaries import NoSummaries, Summaries
from webapp.engine.running.tally import END, START, Goal, Tally, Weights
from webapp.engine.steps import Call
from webapp.engine.words import counted

if TYPE_CHECKING:
    from webapp.engine.views.tree import Branch

# Bits for each counter. The longest run that has no limit takes about 2^65 steps.
UNLIMITED_WIDTH = 72
LIMITED_WIDTH = 40

CODE_BYTES = 600  # for each character of the densest program, once it is compiled

# The last counts of other runs, which the cost panel plots: by a digest of the link, and counter.
Totals: TypeAlias = MutableMapping[tuple[bytes, str], Count | None]


class Run:
    """It keeps only what makes the next seek quicker, so a cache can drop it at any time.

    This class drives steppers. An exhibit whose steps are traced elsewhere names a subclass, so
    whatever should work for every exhibit uses positions, and not cursors.
    """

    def __new__(cls, address: Address, summaries: bool = True) -> "Run":
        return super().__new__(address.exhibit.run_class or cls)

    def __init__(self, address: Address, summaries: bool = True) -> None:
        self.address = address
        self.plan = address.exhibit.plan(address)
        self.weights = Weights(LIMITED_WIDTH if self.plan.limit else UNLIMITED_WIDTH)
        self.summaries = Summaries() if summaries else NoSummaries()
        self.furthest: Tally = 0
        self.complete = False  # whether the furthest step is the last
        self.end_sought = False  # whether a short search for the end has been made
        self.found: dict[Goal, int] = {}  # the steps of its marks
        self.totals: Totals = {}  # A server gives all its runs the same one.
        self._choices_legal = not address.choices

    def frame(self, step: int = 0, lang: str | None = None) -> Frame:
        return self.frame_at(Goal("step", step), lang)

    def last_frame(self) -> Frame:
        return self.frame_at(END)

    def frame_at(self, goal: Goal, lang: str | None = None) -> Frame:
        return finish(self.frame_of(finish(self.seek(goal)), self.listing(lang)))

    def frames(
        self, start: Goal = START, stride: str = "step", lang: str | None = None
    ) -> Iterator[Frame]:
        """The frame at `start`, each later one at which `stride` rises, and the last."""
        listing = self.listing(lang)
        return (finish(self.frame_of(stop, listing)) for stop in self.stops(start, stride))

    def stops(self, start: Goal = START, stride: str = "step") -> Iterator[Position]:
        """One position, each time it stands at one of those steps."""
        position = finish(self.seek(start))
        yield position
        while not position.ended:
            finish(position.advance(position.next_rise(stride)))
            yield position

    def printed(self, start: Goal = START) -> Iterator[str]:
        """What is printed from a step on, in pieces, with its line ends."""
        for stop in self.stops(start, "printed"):
            cursor = as_cursor(stop)
            if prints := cursor.record.kind.prints:
                yield prints(cursor.world, *cursor.record.facts) + "\n"
        self.note_reach(stop)

    def start(self) -> Position:
        return self.cursor()

    def seek(self, goal: Goal) -> Job[Position]:
        return self.cursor_at(goal)

    def frame_of(self, position: Position, listing: Listing, brief: bool = False) -> Job[Frame]:
        """A `brief` frame has no stack and no checks."""
        yield from ()
        return snapshot(as_cursor(position), listing, brief)

    def foresee(self, position: Position, stride: str, count: int, before: int = 0) -> Job[None]:
        """Be told which frames are about to be asked for, in case they are cheaper together."""
        yield from ()

    def site(self, position: Position, listing: Listing) -> int | None:
        """The line that stops here when it is run to. A call's is in its caller."""
        kind = as_cursor(position).record.kind
        return None if kind.kind in ("start", "end") else listing.marks[kind.mark]

    def behaviour(self, position: Position) -> Job[tuple[object, ...]]:
        """What to compare with another run. A flaw moves lines and rewords sentences."""
        yield from ()
        cursor = as_cursor(position)
        now = moment(cursor)
        arguments = now.facts if isinstance(now.record, Call) else None
        counts = cursor.count("printed"), cursor.count("failures")
        return now.kind.kind, cursor.reason, arguments, counts, cursor.world.state(now)

    def own_tree(self, frames: Sequence[Frame]) -> "Job[list[Branch]] | None":
        """The call tree, if it is not to be found by walking a cursor."""
        return None

    def cursor(self) -> Cursor:
        return Cursor(self.address, self.plan, self.weights, self.summaries)

    def cursor_at(self, goal: Goal) -> Job[Cursor]:
        """A seek, for those who work with the steppers themselves."""
        yield from self._try_choices()
        cursor = self.cursor()
        try:
            yield from cursor.advance(goal)
        finally:
            self.note_reach(cursor)
        return cursor

    def note_reach(self, position: Position) -> None:
        if position.count() >= self.known("step"):
            self.furthest, self.complete = as_cursor(position).tally, position.ended

    def known(self, counter: str) -> int:
        """A counter's value at the furthest step that has been reached."""
        return self.weights.read(self.furthest, counter)

    def language(self, lang: str | None) -> str:
        return lang if lang and lang in self.plan.listings else next(iter(self.plan.listings))

    def listing(self, lang: str | None = None) -> Listing:
        return self.plan.listings[self.language(lang)]

    def bytes(self) -> int:
        """An estimate of the memory that it holds."""
        text = 20 * len(self.address.link) + CODE_BYTES * len(self.plan.source or "")
        return 50_000 + text + self.weights.bytes() + self.summaries.bytes

    def _try_choices(self) -> Job[None]:
        """Refuse an illegal choice at every step of the run, and not only after it."""
        if self._choices_legal:
            return
        given = len(self.address.choices)
        cursor = self.cursor()
        yield from cursor.advance(Goal("choices", given))
        if (used := cursor.count("choices")) < given:
            message = f"This run ends after {counted(used, 'choice')}, but choices has {given}."
            raise BadInput("choices", message)
        self._choices_legal = True


def as_cursor(position: Position) -> Cursor:
    assert isinstance(position, Cursor)
    return position
