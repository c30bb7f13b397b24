"""A run: the steps of one address, any of which can be had without recording the others."""

from collections.abc import Iterator

from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job, finish
from webapp.engine.listing import Listing
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import snapshot
from webapp.engine.running.summaries import NoSummaries, Summaries
from webapp.engine.running.tally import END, START, Goal, Tally, Weights
from webapp.engine.words import counted

# Bits for each counter. The longest run that has no limit takes about 2^65 steps.
UNLIMITED_WIDTH = 72
LIMITED_WIDTH = 40

CODE_BYTES = 600  # for each character of the densest program, once it is compiled


class Run:
    """It keeps only what makes the next seek quicker, so a cache can drop it at any time."""

    def __init__(self, address: Address, summaries: bool = True) -> None:
        self.address = address
        self.plan = address.exhibit.plan(address)
        self.weights = Weights(LIMITED_WIDTH if self.plan.limit else UNLIMITED_WIDTH)
        self.summaries = Summaries() if summaries else NoSummaries()
        self.furthest: Tally = 0
        self.complete = False  # whether the furthest step is the last
        self.end_sought = False  # whether a short search for the end has been made
        self.found: dict[Goal, int] = {}  # the steps of its marks
        self._choices_legal = not address.choices

    def frame(self, step: int = 0, lang: str | None = None) -> Frame:
        return self.frame_at(Goal("step", step), lang)

    def last_frame(self) -> Frame:
        return self.frame_at(END)

    def frame_at(self, goal: Goal, lang: str | None = None) -> Frame:
        return snapshot(finish(self.seek(goal)), self.listing(lang))

    def frames(
        self, start: Goal = START, stride: str = "step", lang: str | None = None
    ) -> Iterator[Frame]:
        """The frame at `start`, each later one at which `stride` rises, and the last."""
        listing = self.listing(lang)
        return (snapshot(cursor, listing) for cursor in self.stops(start, stride))

    def stops(self, start: Goal = START, stride: str = "step") -> Iterator[Cursor]:
        """One cursor, each time it stands at one of those steps."""
        cursor = finish(self.seek(start))
        yield cursor
        while not cursor.ended:
            finish(cursor.advance(cursor.next_rise(stride)))
            yield cursor

    def seek(self, goal: Goal) -> Job[Cursor]:
        yield from self._try_choices()
        cursor = self.cursor()
        try:
            yield from cursor.advance(goal)
        finally:
            self.note_reach(cursor)
        return cursor

    def cursor(self) -> Cursor:
        return Cursor(self.address, self.plan, self.weights, self.summaries)

    def note_reach(self, cursor: Cursor) -> None:
        if cursor.count() >= self.known("step"):
            self.furthest, self.complete = cursor.tally, cursor.ended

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
