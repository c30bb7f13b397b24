"""All that the prover assumes, held against the interpreter."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checking.proofs.programs import code_of
from tests.language.programs import NUMBERS, TRUTHS, address, forms
from webapp.checking.proofs import bodies, laws
from webapp.checking.proofs import terms as t
from webapp.checking.proofs.solver import Solver
from webapp.checking.proofs.walks import Annotated
from webapp.exhibits import EXHIBITS, read_link
from webapp.language.compiling.claim import formula
from webapp.language.running.machine import Machine
from webapp.language.running.store import OverLimit, Store, Undefined

TOTALS = """
define upto(n) = (Σi : 0 ≤ i < n : t(i))−(Σi : n ≤ i < 0 : t(i))
define product(m, n) = Πi : m ≤ i < n : t(i)
"""
LAWS = [(name, law) for name, group in vars(laws).items() if name.isupper() for law in group]


@pytest.mark.parametrize(("group", "law"), LAWS)
def test_every_law_holds_in_the_interpreter(group, law):
    term = "if odd(i×s÷3) then 1 else 0" if group == "TWO_COUNTS" else "(i×i+s×i) mod 7−2"
    text = f"input x = 0 input y = 0 input s = 0 define t(i) = {term} {TOTALS} {{ {law} }} skip"
    claims, random = code_of(address(text)).main.entry.claims, Random(0)
    pairs = [(x, y) for x in range(-6, 7) for y in range(-6, 7)]
    pairs += [(random.randint(-99, 99), random.randint(-99, 99)) for _ in range(30)]
    for x, y in pairs:
        store = Store({"x": x, "y": y, "s": random.randint(-9, 9)})
        assert all(claim.compiled.value(store) for claim in claims), (x, y)


def starts(exhibit):
    """The variables that real runs begin with, and the theory's hidden ones as they would be."""
    own = read_link(exhibit.name).address
    setting, random = code_of(own).setting, Random(0)
    for _ in range(20):
        typed = exhibit.shuffle(random)
        inputs = {f.name: f.read(typed.get(f.name, f.default)) for f in exhibit.inputs}
        variables = setting.start(inputs)
        values = variables.get("f", ())
        yield setting, variables | {"values": values, "first": 0, "last": len(values) - 1}


@pytest.mark.parametrize("name", ["pebbles", "flag", "search", "ninety-one"])
def test_an_exhibits_theory_says_what_its_functions_do(name):
    for setting, variables in starts(EXHIBITS[name]):
        theory = setting.theory
        assert formula(theory.facts).value(Store(variables))
        assert theory.meanings.keys() == setting.functions.keys()
        for function, (value, domain) in theory.meanings.items():
            for x in [*range(-2, 18), *range(-300, 300, 7), 10**20]:
                store = Store(variables | {"x": x})
                try:
                    real = setting.functions[function].apply(store, x)
                except Undefined:
                    assert not formula(domain).value(store)
                else:
                    assert formula(domain).value(store) and formula(value).value(store) == real


MORE = forms(
    "<n> mod <n> = <n>", "<n>÷(0−<n>) ≤ <n>", "gcd(<n>, <n>) = <n>", "<n>^(<n>) ≤ <n>",
    "(⇑i : <n> ≤ i ≤ 2 : a[i]) = <n>", "(⇓i, j : 0 ≤ i ≤ j ≤ <n> ∧ i ≠ 1 : i−j) = <n>",
    "(Πi : <n> ≥ i ≥ 1 : i+<n>) = <n>", "(Σi, j : 0 ≤ i ≤ j ≤ 2 ∧ <b> : j) = <n>",
    "a ++ [<n>] = [1, 0, 2]", "(∀i : 0 ≤ i ≤ 5 : a[i] = 1) ∨ <b>", "¬(∃i : 0 ≤ i ≤ 9 : a[i] = <n>)",
    "∀i : 1 ≤ i ≤ <m> : a[i−1] ≤ a[i]", "∀i : <m> ≤ i ≤ #a−2 : a[i+1] ≤ a[i]",
    n=NUMBERS, b=TRUTHS, m=st.sampled_from(["0", "1", "#a−1"]),
)  # fmt: skip


@settings(max_examples=50)
@given(
    TRUTHS | MORE,
    st.lists(st.integers(-3, 3), min_size=3, max_size=3),
    st.lists(st.integers(-1, 2), max_size=3),
)
def test_nothing_is_proved_of_a_formula_that_the_interpreter_denies(text, numbers, array):
    variables = {**dict(zip("xyn", numbers, strict=True)), "a": tuple(array)}
    code = code_of(
        address(
            "input x = 0 input y = 0 input n = 0 input a = [0]\n"
            f"define d(k) = if k ≤ 0 then 0 else 1+d(k÷2)\nskip print {text}"
        )
    )
    node, walk = code.program.body[-1].items[0], Annotated(code, {})
    state = bodies.start(walk)
    facts = [t.equal(walk.inputs[name], t.number(variables[name])) for name in "xyn"]
    cells, length = walk.inputs["a"]
    facts += [t.equal(length, t.number(len(array)))]
    facts += [t.equal(t.cell(cells, t.number(i)), t.number(v)) for i, v in enumerate(array)]
    value, enough = walk.meanings.of(node, state.context)
    assumed, sure = walk.meanings.of(node, replace(state.context, assuming=True))
    machine = Machine(variables)
    try:
        code.main.entry.to.move.to.run(machine)
    except Undefined:
        false = enough
    except OverLimit:
        return
    else:
        truth = t.TRUE if machine.detail == "true" else t.FALSE
        false = t.negated(t.both(sure, t.equal(value, truth), t.equal(assumed, truth)))
    assert not Solver(200_000).shows(walk.symbols, facts, false)
