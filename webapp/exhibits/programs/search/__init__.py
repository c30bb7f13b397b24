"""The exhibit `search`."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random
from string import Template

from webapp.engine.exhibit import Bounds, Comparison, Preset
from webapp.engine.inputs import Input, option
from webapp.exhibits import limits
from webapp.exhibits.programs.search.derivation import DERIVATION
from webapp.exhibits.programs.search.function import read_f, spell_f, value_at
from webapp.exhibits.programs.search.interval import end_input, picture, start
from webapp.exhibits.programs.search.questions import QUESTIONS
from webapp.exhibits.programs.search.sentences import say
from webapp.language.compiling.scope import Function
from webapp.language.exhibit import Variant, program_exhibit
from webapp.language.kinds import ARRAY, NUMBER
from webapp.language.running.store import Store
from webapp.language.setting import Inputs, Meaning, Setting, Theory

HERE = Path(__file__).parent
PROGRAM = Template((HERE / "program.txt").read_text(encoding="utf-8"))
PICKS = {
    "middle": "k := (i+j)÷2",
    "left": "k := i+1",
    "right": "k := j−1",
    "any": "choose k such that i < k < j",
}
BUMPY = "-4,-2,1,-1,-2,3,5,2,4,-1,-4,-2,2,5,-1,3,6"
MOST_CHECKED = 7


def apply_f(store: Store, x: int) -> int:
    value, work = value_at(store.variables["f"], x)
    store.spend(work)
    return value


def shuffle(random: Random) -> dict[str, str]:
    between = [random.randint(-6, 6) for _ in range(random.randint(9, 15))]
    values = (random.randint(-6, -1), *between, random.randint(1, 6))
    return {"f": spell_f(values), "M": "", "N": ""}


def small_cases() -> Iterator[Inputs]:
    for count in range(2, MOST_CHECKED + 1):
        yield from ({"f": f, "M": None, "N": None} for f in product((-1, 1, 0), repeat=count))


THEORY = Theory(
    {"f": Meaning("values[x]", "first ≤ x ≤ last")},
    hidden={"values": ARRAY, "first": NUMBER, "last": NUMBER},
    facts="0 ≤ min(M, N) ∧ first ≤ min(M, N) ∧ max(M, N) ≤ last",
    linkable="first = 0 ∧ last = #values−1",
    inputs=lambda variables: {"f": variables["values"], "M": variables["M"], "N": variables["N"]},
    words="every f that has no gap in its values",
)


def larger_cases(_: Sequence[int]) -> Iterator[Inputs]:
    """Intervals that leave out the first values, or the last, and then some longer ones."""
    for before, after in ((1, 0), (0, 1), (2, 1)):
        for length in (2, 3):
            for inner, outer in product(product((-1, 1, 0), repeat=length), (1, -1)):
                f = (outer,) * before + inner + (-outer,) * after
                yield {"f": f, "M": before, "N": before + length - 1}
    random = Random(0)
    for length in range(9, 30, 2):
        f = tuple(random.randint(-6, 6) for _ in range(length))
        low = random.randrange(5)
        yield {"f": (*f[:low], -1, *f[low:], 1), "M": low, "N": None}


SETTING = Setting(
    {"M": NUMBER, "N": NUMBER},
    start=start,
    fixed=("M", "N"),
    functions={"f": Function((NUMBER,), NUMBER, apply_f, reads="f")},
    tones={"i": "amber", "j": "amber", "f(i) ≤ 0": "red", "0 ≤ f(j)": "blue"},
    say=say,
    result=lambda variables: str(variables.get("i", "")),
    picture=picture,
    constants=lambda inputs: {"values": None if isinstance(inputs["f"], str) else inputs["f"]},
    theory=THEORY,
)

EXHIBIT = program_exhibit(
    lambda inputs: PROGRAM.substitute(pick=inputs["pick"], statement=PICKS[inputs["pick"]]),
    SETTING,
    (
        Variant("k-plus-one", "Set i to k+1", "/search?flaw=k-plus-one", {"left": "i := k+1"}),
        Variant("i-below-j", "Go on while i < j", "/search?flaw=i-below-j", {"loop": "i < j"}),
    ),
    name="search",
    title="Binary search",
    blurb="Trap a crossing, sorted or not.",
    scene="search",
    explanation=HERE / "explanation.md",
    inputs=(
        Input(
            "f",
            "f",
            BUMPY,
            f"up to {limits.VALUES_OF_F:,} whole numbers, or an expression in x",
            read_f,
            spell_f,
        ),
        end_input("M"),
        end_input("N"),
        option("pick", "k", {"middle": "Middle", "left": "Left", "right": "Right", "any": "Any"}),
    ),
    shuffle=shuffle,
    presets=(
        Preset("Bumpy", "/search"),
        Preset("Rising", "/search?f=-9,-7,-6,-4,-3,-1,2,3,5,6,8"),
        Preset("Zeros: both guards true", "/search?f=-2,0,1,0,0,-1,0,2,3"),
        Preset("Only two points", "/search?f=-1,1"),
        Preset("False precondition", "/search?f=2,4,1,3,5"),
        Preset("Square root of 500,000", "/search?f=x^2-500000&N=1024"),
        Preset("The same, one step at a time", "/search?f=x^2-500000&N=1024&pick=left"),
        Preset("√2, among 10¹⁸ points", "/search?f=x^2-2*10^34&N=10^18"),
    ),
    comparisons=(
        Comparison(
            "Search: linear and binary",
            "/search?f=x^2-2000&N=64&pick=left&stride=iterations",
            "/search?f=x^2-2000&N=64&pick=middle&stride=iterations",
        ),
        Comparison(
            "Search: a case where linear wins",
            "/search?f=x^2-2&N=64&pick=left&stride=iterations",
            "/search?f=x^2-2&N=64&pick=middle&stride=iterations",
        ),
    ),
    variables=("i", "j", "k"),
    poster="/search?at=iterations:1",
    roles={"k": "Choose k", "guard": "Choose the guard"},
    implied={"k": {"pick": "any"}},
    derivation=DERIVATION,
    questions=QUESTIONS,
    bounds=Bounds(
        f"every f of up to {MOST_CHECKED} values from −1 to 1", small_cases, larger=larger_cases
    ),
)
