"""Running and checking a text, and making up programs."""

from hypothesis import strategies as st

from tests.runs import output_of
from webapp import checking
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.exhibits import EXHIBITS


def address(text, exhibit="program", **inputs):
    pairs = [(name, str(value)) for name, value in inputs.items()]
    return Link.read(EXHIBITS[exhibit], pairs, text).address


def run(text, exhibit="program", **inputs):
    return Run(address(text, exhibit, **inputs))


def check(text, exhibit="program", **inputs):
    return finish(checking.check(address(text, exhibit, **inputs)))


def printed(text, **inputs):
    return output_of(run(text, **inputs))


def forms(*templates, **parts):
    """Any of the templates, with each `<part>` drawn afresh."""

    @st.composite
    def filled(draw):
        first, *rest = draw(st.sampled_from(templates)).split("<")
        pieces = (piece.split(">", 1) for piece in rest)
        return first + "".join(draw(parts[name]) + after for name, after in pieces)

    return filled()


NUMBERS = st.recursive(
    st.sampled_from(["0", "1", "2", "x", "y", "n", "#a", "old(n)"]),
    lambda n: forms(
        "(<n>+<n>)", "(<n>−<n>)", "<n>×<n>", "(<n>÷<n>)", "(<n> mod 3)", "(−<n>)", "(<n>)^2",
        "a[<n>]", "a.(<n>)", "max(<n>, <n>)", "abs(<n>)", "(Σi : 0 ≤ i ≤ <n> : i+<n>)",
        "(if x = y then <n> else <n>)", "d(<n>)", n=n,
    ),
    max_leaves=3,
)  # fmt: skip
TRUTHS = st.recursive(
    forms("true", "<n> ≤ <n>", "<n> = <n>", "<n> ≠ <n>", "0 ≤ <n> ≤ <n>", "odd(<n>)", n=NUMBERS),
    lambda b: forms(
        "<b> ∧ <b>", "(<b> ∨ <b>)", "(<b> ⇒ <b>)", "(<b> ≡ <b>)", "¬(<b>)",
        "(∀i : 0 ≤ i ≤ <n> : <b>)", "(∃i : 0 ≤ i ≤ 2 ∧ <b> : a[i] = <n>)", b=b, n=NUMBERS,
    ),
    max_leaves=2,
)  # fmt: skip


def statements(*more):
    return st.recursive(
        forms(
            "skip", "x := <n>", "x, y := <n>, <n>", "y := y+1", "a[<n>] := <n>", "swap(0, <n>)",
            "choose y such that 0 ≤ y ≤ x mod 3", '{ <b> "Said." }', 'print "x is", <n>', *more,
            n=NUMBERS, b=TRUTHS,
        ),
        lambda s: forms(
            "<s> ; <s>", "if <b> → <s> □ <b> → <s> fi", "if true → <s> □ true → <s> fi",
            "{ Invariant: <b> Measure: 3−x } do 0 ≤ x ≤ 2 → <s> ; x := x+1 od",
            "{ Invariant: <b> Measure: <n> } do y ≤ 2 → y := y+1 □ x ≤ 1 → x := x+1 ; <s> od",
            s=s, b=TRUTHS, n=NUMBERS,
        ),
        max_leaves=4,
    )  # fmt: skip


PROGRAMS = forms(
    """input n = 1 in 0..2
    input a = [1, 0] in 0..1 of length 0..2
    define d(k) = if k ≤ 0 then 0 else 1+d(k÷2)
    proc p(k) returns x { Size: k } x, y := k, 0 ; <own> ;
      if k ≥ 1 → x := p(k−1)+1 □ k ≤ 0 → skip fi { <b> } end
    x, y := 0, n ; <main> { <b> }""",
    own=statements(),
    main=statements("x := p(n)", "p(1)"),
    b=TRUTHS,
)
