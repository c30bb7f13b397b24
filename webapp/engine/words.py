"""Making sentences: counted nouns, lists, and phrases that take a colour from the picture."""

import re
from collections.abc import Iterable
from typing import Literal, cast

# One of the palette's meanings; "ink" is plain emphasis.
Tone = Literal["ink", "teal", "red", "blue", "amber", "violet", "berry"]

# Inputs refuse control characters, so users' text cannot pass for a tone.
TONED = re.compile("\x02([a-z]+)\x1f([^\x03]*)\x03")


def toned(tone: Tone, text: object) -> str:
    return f"\x02{tone}\x1f{plain(str(text))}\x03"


def plain(sentence: str) -> str:
    return TONED.sub(r"\2", sentence)


def retoned(sentence: str, old: Tone, new: Tone) -> str:
    return sentence.replace(f"\x02{old}\x1f", f"\x02{new}\x1f")


def phrases(sentence: str) -> list[tuple[str, Tone | None]]:
    """The sentence, cut where its tone changes."""
    first, *rest = TONED.split(sentence)
    cut: list[tuple[str, Tone | None]] = [(first, None)]
    for tone, text, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        cut += [(text, cast(Tone, tone)), (following, None)]
    return [phrase for phrase in cut if phrase[0]]


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "or") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final
