"""The exhibit `permute`."""

import unicodedata
from math import factorial
from pathlib import Path
from string import ascii_lowercase

import regex

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput, quote
from webapp.engine.exhibit import RECURSION, Bounds, Exhibit, Flaw, Plan, Preset, Recurrence
from webapp.engine.inputs import Input
from webapp.engine.listing import listings
from webapp.engine.running.tally import Goal
from webapp.exhibits.recursion.family import OPENS, PANELS, branching_levels
from webapp.exhibits.recursion.permute.flaws import FLAWED
from webapp.exhibits.recursion.permute.questions import QUESTIONS
from webapp.exhibits.recursion.permute.stepper import PERMUTE, Permute

HERE = Path(__file__).parent
LONGEST = 20
ALLOWED = f"1 to {LONGEST} characters"
INVISIBLE = regex.compile("[\ufeff\u200b\u00ad\u200e\u200f]")


def read_letters(text: str) -> tuple[str, ...]:
    """Characters as a reader counts them: an accented letter or a flag is one."""
    clean = unicodedata.normalize("NFC", INVISIBLE.sub("", text)).strip()
    if regex.search(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]", clean):
        raise BadInput("text", f"text must be {ALLOWED} on one line, not {quote(clean)}.")
    letters = tuple(regex.findall(r"\X", clean))
    if not 1 <= len(letters) <= LONGEST:
        raise BadInput("text", f"text must be {ALLOWED}, not {len(letters):,}.")
    return letters


def plan(address: Address) -> Plan:
    text, flaw = address.inputs["text"], address.flaw
    share = factorial(len(text) - 1)
    firsts = {Goal("printed", n * share + 1): f"{text[n]} first" for n in range(1, len(text))}
    return Plan(
        lambda: Permute(text, FLAWED[flaw] if flaw else PERMUTE),
        listings(HERE, flaw, {"curr": "teal", "i": "amber"}),
        limit=limits.STEPS if flaw else None,
        marks={} if flaw else firsts,
        recurrence=lambda: recurrence(len(text)),
    )


def recurrence(n: int) -> Recurrence:
    return Recurrence(
        "T(k) = k·T(k−1) + k",
        "About n·n! in all: n! lines, each of n letters.",
        "letters",
        "calls",
        list(branching_levels(n, "", str(n))),
        {size: {"text": ascii_lowercase[:size]} for size in range(1, max(n, 5) + 1)},
        n,
    )


EXHIBIT = Exhibit(
    name="permute",
    title="Permutations",
    topic=RECURSION,
    blurb="Fix one letter, then arrange the rest.",
    scene="permute",
    explanation=HERE / "explanation.md",
    inputs=(Input("text", "Letters", "abc", ALLOWED, read_letters, "".join),),
    plan=plan,
    bounds=Bounds(
        "1 to 6 letters", lambda: ({"text": read_letters("abcdef"[:n])} for n in range(1, 7))
    ),
    shuffle=lambda random: {"text": "".join(random.sample(ascii_lowercase, random.randint(3, 5)))},
    presets=(
        Preset("One letter", "/permute?text=a"),
        Preset("Three", "/permute?text=abc"),
        Preset("Four", "/permute?text=abcd"),
        Preset("A repeat", "/permute?text=eye"),
        Preset("Twenty", f"/permute?text={ascii_lowercase[:LONGEST]}"),
    ),
    flaws=(
        Flaw("no-swap-back", "Never swap back", "/permute?text=abc&flaw=no-swap-back"),
        Flaw(
            "loop-starts-late",
            "Start the loop one too late",
            "/permute?text=abc&flaw=loop-starts-late",
        ),
    ),
    variables=("letters",),
    poster="/permute?text=abcd&at=swaps:35",
    counters={"printed": "Lines", "calls": "Calls", "swaps": "Swaps"},
    strides={"step": "Line", "actions": "Swap", "printed": "Result"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    questions=QUESTIONS,
)
