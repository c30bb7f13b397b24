"""What each step of the search does, and why it may."""

from decimal import Decimal

from webapp.engine.words import Tone, toned
from webapp.exhibits.programs.search.function import value_at
from webapp.language.running.store import Variables
from webapp.language.setting import Event

LONG = 10_000_000  # A sentence rounds or names a number from this size on.
RAISE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def say(event: Event) -> str | None:
    now = event.now
    i, j, k = (now.get(name, 0) for name in "ijk")
    ends = f"{i} and {j}" if is_short(j) else "i and j"
    probe = f"k = {k:,}"
    match event.kind, event.part:
        case "start", _:
            return f"Find where f crosses 0, between {height(now, 'M')} and {height(now, 'N')}."
        case "assign", "start":
            return "With i at M and j at N, the invariant says just what the precondition did."
        case "guard", "loop" if i + 1 < j:
            return f"{ends} are not neighbours, so there is a point between them to look at."
        case "choice", "pick-any":
            return f"Any k strictly between {ends} keeps the invariant and makes progress."
        case "choice", _:
            return f"{height(now, 'k')}, so both guards are true, and k may replace either end."
        case "assign", "pick-middle":
            return f"Look in the middle, at {probe}, so that half the interval will go."
        case "assign", "pick-left" | "pick-right":
            return f"Look next to one end, at {probe}, as a linear search does."
        case "assign", "pick-any":
            return f"The choice is {probe}. The sign of f there will say which end it replaces."
        case "guard", "low":
            return f"{height(now, 'k')} is not above 0, so k can be the new left end."
        case "guard", "high":
            return f"{height(now, 'k')} is not below 0, so k can be the new right end."
        case "assign", "left" | "right":
            return narrowed(event)
        case "assign", "k-plus-one":
            return f"i jumps past k to {i:,}, where nobody has looked at f."
        case "exit", _ if i + 1 == j:
            return f"{ends} are neighbours, with no point between them, so the loop ends."
    return None


def is_short(number: int) -> bool:
    return abs(number) < LONG


def brief(number: int) -> str:
    return f"{number:,}".replace("-", "−") if is_short(number) else f"about {rounded(number)}"


def rounded(number: int) -> str:
    digits, power = f"{Decimal(number):.1e}".replace("-", "−").split("e+")
    return f"{digits}×10{power.translate(RAISE)}"


def height(variables: Variables, name: str) -> str:
    x = variables[name]
    value = value_at(variables["f"], x)[0]
    equals = f"= {brief(value)}" if is_short(value) else f"≈ {rounded(value)}"
    tone: Tone = "red" if value < 0 else "blue" if value else "ink"
    return toned(tone, f"f({x if is_short(x) else name}) {equals}")


def narrowed(event: Event) -> str:
    before, now = (state["j"] - state["i"] for state in (event.before, event.now))
    side = "left end, i" if event.part == "left" else "right end, j"
    moved = f"Since {height(event.now, 'k')}, k is the new {side}."
    return f"{moved} The width falls to {toned('violet', brief(now))}." if now < before else moved
