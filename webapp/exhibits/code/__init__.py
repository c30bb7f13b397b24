"""The exhibits `python` and `c`: whatever the viewer writes, starting from an example."""

from collections.abc import Mapping
from pathlib import Path

from webapp.code.exhibit import code_exhibit
from webapp.engine.address import pack_program
from webapp.engine.exhibit import Exhibit, Preset

HERE = Path(__file__).parent
PYTHON = {
    "largest.py": "The largest, with its invariant",
    "aliases.py": "Two names for one list",
    "linked.py": "Reversing a linked list",
    "tree.py": "A search tree",
    "paths.py": "Paths through a grid",
    "words.py": "Counting words",
    "palindrome.py": "A palindrome",
    "fibonacci.py": "Fibonacci",
    "guess.py": "Reading input",
    "search.py": "A binary search with a bug",
}
C = {
    "largest.c": "The largest, with its invariant",
    "swap.c": "Copies and pointers",
    "linked.c": "Reversing a linked list",
    "tree.c": "A search tree",
    "paths.c": "Paths through a grid",
    "reverse.c": "Reversing a string",
    "guess.c": "Reading input",
    "rain.c": "One past the end",
    "factorial.c": "An overflow",
    "leak.c": "A leak",
}


def example(name: str) -> str:
    return (HERE / "examples" / f"{name}.txt").read_text(encoding="utf-8")


def own_programs(
    language: str, title: str, blurb: str, titles: Mapping[str, str], poster: str
) -> Exhibit:
    """The first example is the one that a bare link opens. `poster` is the query of a link."""
    first, *others = titles
    links = {name: f"/{language}?program={pack_program(example(name))}" for name in others}
    return code_exhibit(
        language,
        example(first),
        name=language,
        title=title,
        blurb=blurb,
        explanation=HERE / f"{language}.md",
        presets=tuple(Preset(titles[name], links.get(name, f"/{language}")) for name in titles),
        poster=f"/{language}?{poster}",
        stored_poster=HERE / f"{language}-poster.json",
        blank=True,
    )


EXHIBITS = (
    own_programs(
        "python", "Python", "Paste your own, and watch its memory.", PYTHON, "at=iterations:3"
    ),
    own_programs(
        "c",
        "C",
        "Paste your own, and see where a pointer goes wrong.",
        C,
        f"program={pack_program(example('linked.c'))}&at=iterations:3",
    ),
)
