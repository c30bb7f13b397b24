"""What each step of the search does, and why it may."""

from webapp.engine.words import toned
from webapp.exhibits.programs.search.function import value_at
from webapp.language.setting import Event
from webapp.language.store import spell


def say(event: Event) -> str | None:
    now = event.now
    i, j, k = (now.get(name, 0) for name in "ijk")

    def height(x: int) -> str:
        value = value_at(now["f"], x)[0]
        return toned("red" if value < 0 else "blue" if value else "ink", f"f({x}) = {spell(value)}")

    match event.kind, event.text:
        case "start", _:
            return f"Find where f crosses 0, between {height(now['M'])} and {height(now['N'])}."
        case "assign", "i, j := M, N":
            return "With i at M and j at N, the invariant says just what the precondition did."
        case "guard", "i+1 ≠ j" if i + 1 < j:
            return f"{i} and {j} are not neighbours, so there is a point between them to look at."
        case "choice", "choose k such that i < k < j":
            return (
                f"Any k between {i} and {j} will do: each keeps the invariant and makes progress."
            )
        case "choice", _:
            return f"{height(k)}, so both guards are true, and k may take the place of either end."
        case "assign", "k := (i+j)÷2":
            return f"Look in the middle, at k = {k}, so that half the interval will go."
        case "assign", "k := i+1" | "k := j−1":
            return f"Look next to one end, at k = {k}, as a linear search does."
        case "assign", "choose k such that i < k < j":
            return f"The choice is k = {k}. Now the sign of f there says which end it replaces."
        case "guard", "f(k) ≤ 0":
            return f"{height(k)} is not above 0, so k can be the new left end."
        case "guard", "0 ≤ f(k)":
            return f"{height(k)} is not below 0, so k can be the new right end."
        case "assign", "i := k" | "j := k":
            return narrowed(event, height(k))
        case "assign", "i := k+1":
            return f"i jumps past k to {i}, where nobody has looked at f."
        case "exit", _ if i + 1 == j:
            return f"{i} and {j} are neighbours, with no point between them, so the loop ends."
    return None


def narrowed(event: Event, probe: str) -> str:
    before, now = (state["j"] - state["i"] for state in (event.before, event.now))
    end, side = ("i", "left") if event.text == "i := k" else ("j", "right")
    moved = f"Since {probe}, k is the new {side} end, {end}."
    falls = toned("violet", f"from {spell(before)} to {spell(now)}")
    return f"{moved} The width falls {falls}." if now < before else moved
