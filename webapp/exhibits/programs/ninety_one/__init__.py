"""The exhibit `ninety-one`."""

from pathlib import Path

from webapp.engine.cases import notable_numbers
from webapp.engine.exhibit import Bounds, Preset
from webapp.engine.inputs import integer
from webapp.engine.words import toned
from webapp.exhibits.programs.ninety_one.questions import QUESTIONS
from webapp.language.compiling.scope import Function
from webapp.language.exhibit import Variant, program_exhibit
from webapp.language.kinds import NUMBER
from webapp.language.running.store import spell
from webapp.language.setting import Event, Meaning, Setting, Theory

HERE = Path(__file__).parent
FURTHEST = 10_000
TO_REACH = "max(0, (101−x)÷11)"


def hops_left(n: int) -> int:
    to_reach = max(0, (101 - n) // 11)
    up = to_reach + (91 - n - to_reach) % 10
    return (n - 91 + 21 * up) // 10


def say(event: Event) -> str | None:
    """None of these tells the measure, which the viewer may still be looking for."""
    n, was = spell(event.now["n"]), spell(event.before["n"])
    hop = event.now["n"] - event.before["n"]
    match event.kind:
        case "start":
            return f"n starts at {n}, and the loop goes on until it is 91. Does it get there?"
        case "guard" if event.part == "above":
            return f"{n} is {toned('red', 'above 100')}, so only the first guard is true."
        case "guard":
            return f"{n} is {toned('blue', 'at most 100')} and not 91, so the second guard is true."
        case "assign" if hop < 0:
            return f"{was} is above 100, so n hops {toned('red', 'down by 10')} to {n}."
        case "assign":
            return f"{was} is not above 100, so n hops {toned('blue', f'up by {hop}')} to {n}."
        case "exit":
            return "At 91 neither guard is true, so the loop ends."
        case "end":
            return f"Only {toned('teal', 'n = 91')} stops the loop, and that is the postcondition."
    return None


SETTING = Setting(
    {"n": NUMBER},
    # A function of the exhibit's, so that the listing does not give the measure away.
    functions={"m": Function((NUMBER,), NUMBER, lambda _, n: hops_left(n))},
    tones={"true": "teal"},
    say=say,
    riddles={"m(n)": "Does this loop stop, wherever it starts?"},
    result=lambda variables: str(variables["n"]),
    theory=Theory(
        {"m": Meaning(f"(x−91+21×({TO_REACH}+(91−x−{TO_REACH}) mod 10))÷10")},
        linkable=f"|n| ≤ {FURTHEST}",
    ),
)

EXHIBIT = program_exhibit(
    (HERE / "program.txt").read_text(encoding="utf-8"),
    SETTING,
    (
        Variant(
            "distance",
            "Measure the distance from 91",
            "/ninety-one?flaw=distance",
            {"measure": '|n−91| "The distance from 91."'},
        ),
        Variant("add-ten", "Add 10, not 11", "/ninety-one?flaw=add-ten", {"up": "n := n+10"}),
    ),
    name="ninety-one",
    title="The 91 loop",
    blurb="It ends at 91, if it ends. Does it?",
    scene="hops",
    explanation=HERE / "explanation.md",
    inputs=(integer("n", "n", -FURTHEST, FURTHEST, 100),),
    shuffle=lambda random: {"n": str(random.randint(40, 160))},
    presets=(
        Preset("100: three hops", "/ninety-one"),
        Preset("91: no hops", "/ninety-one?n=91"),
        Preset("92: so near, so far", "/ninety-one?n=92"),
        Preset("0: from below", "/ninety-one?n=0"),
        Preset("150: from above", "/ninety-one?n=150"),
        Preset("−10,000", "/ninety-one?n=-10000"),
    ),
    poster="/ninety-one?at=iterations:2",
    questions=QUESTIONS,
    bounds=Bounds(
        "every n from −300 to 400",
        lambda: ({"n": n} for n in sorted(range(-300, 401), key=lambda n: abs(n - 91))),
        larger=lambda constants: (
            {"n": n} for n in notable_numbers(constants) if -10_000 <= n < -300 or 400 < n <= 10_000
        ),
    ),
)
