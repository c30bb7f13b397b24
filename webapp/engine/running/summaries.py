"""What is known of whole calls, shared by everyone who walks one run."""

from gc import get_referents
from sys import getsizeof
from typing import Any

from msgspec import Struct

from webapp.engine import limits
from webapp.engine.running.tally import Tally

# Shorter calls are quicker to run again than to keep.
WORTH_REMEMBERING = 128
# A tally's lowest bits count steps, so this mask finds the calls of 4,096 steps or more.
LONG_CALL_BITS = 2**32 - 2**12
# Only one summary in so many is measured. A prime keeps the sample from following a recursion.
WEIGH_EVERY = 13


class Summary(Struct, gc=False):
    """What a call does after the step that makes it, its return included."""

    added: Tally
    result: Any
    after: Any  # what the world saved; None where the routine states its effect


class Summaries(dict[object, Summary]):
    """Keyed by routine and size where the effect is stated, and else by where the call starts."""

    bytes = 0  # an estimate

    def __setitem__(self, key: object, summary: Summary) -> None:
        """Half of the memory is kept for long calls. Once it is full, seeks are just slower."""
        long = summary.added & LONG_CALL_BITS
        if key in self or self.bytes > limits.SUMMARY_BYTES // (1 if long else 2):
            return
        if len(self) % WEIGH_EVERY == 1:
            shared = sizes(next(reversed(self.values())).after)
            own = sum(size for part, size in sizes(summary.after).items() if part not in shared)
            self.bytes += WEIGH_EVERY * (200 + getsizeof(summary.added) + own)
        super().__setitem__(key, summary)


def sizes(saved: object) -> dict[int, int]:
    """The bytes of a saved state, its parts and its variables, by their identities."""
    parts = [saved, *get_referents(saved)]
    parts += [value for part in parts if type(part) is dict for value in part.values()]
    return {id(part): getsizeof(part) for part in parts}


class NoSummaries(Summaries):
    """Forgets everything, for plain stepping."""

    def __setitem__(self, key: object, summary: Summary) -> None:
        pass
