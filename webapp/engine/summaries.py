"""What is known of whole calls, shared by everyone who walks one run."""

from typing import Any

from msgspec import Struct

from webapp.engine.tally import Tally

# Shorter calls are quicker to run again than to keep.
WORTH_REMEMBERING = 128


class Summary(Struct, gc=False):
    """What a call does after the step that makes it, its return included."""

    added: Tally
    result: Any
    after: Any  # what the world saved; None where the routine states its effect


class Summaries(dict[object, Summary]):
    """Keyed by routine and size where the effect is stated, and else by where the call starts."""

    def bytes(self) -> int:
        """An estimate, from the newest."""
        if not self:
            return 0
        newest = next(reversed(self.values()))
        return len(self) * (250 + newest.added.bit_length() // 7 + 3 * len(repr(newest.after)))


class NoSummaries(Summaries):
    """Forgets everything, for plain stepping."""

    def __setitem__(self, key: object, summary: Summary) -> None:
        pass
