"""The solver and the interpreter agree about a formula, on inputs that the precondition fixes."""

import pytest

from tests.checking.proofs.programs import code_of
from tests.language.programs import address, printed
from webapp.checking.proofs.attempt import Attempt
from webapp.engine.jobs import finish

START = """input x = 0 input y = 0 input a = [3, −1, 0]
    define d(k) = if k = 0 then 0 else 1+d(k−1)
    define last(b) = b[#b−1]"""
FORMULAS = [
    "x÷y", "x mod y", "x÷2", "x^y", "gcd(x, y)", "odd(x)", "a[y]", "d(y)", "last(a++[x])",
    "(Σi : y ≤ i < 3 : a[i]×x)", "(Πi : 1 ≤ i ≤ y : i+x)", "(⇑i : 0 ≤ i < 3 ∧ a[i] ≤ x : a[i])",
    "(Σi, j : 0 ≤ i < j ≤ y ∧ odd(j+x) : 1)", "(y = 0 ∨ 0 ≤ x÷y)", "(0 ≤ y ≤ a[y])",
    "(∀i : 0 ≤ i < 9 : x ≤ a[i])", "(∃i : y ≤ i < 9 : a[i] ≤ x)",
]  # fmt: skip


def is_proved(precondition, postcondition):
    attempt = Attempt(code_of(address(f"{START} {{ {precondition} }} skip {{ {postcondition} }}")))
    finish(attempt.solve(failing=["assertion"]))
    return not attempt.open_cases


@pytest.mark.parametrize("formula", FORMULAS)
def test_nothing_is_proved_against_the_value_that_a_formula_has_or_lacks(formula):
    for x, y in ((-7, 2), (7, -2), (1, 0)):
        fixed = f"x = {x} ∧ y = {y} ∧ a = [3, −1, 0]"
        if value := "".join(printed(f"{START} print {formula}", x=x, y=y)).strip():
            assert not is_proved(f"{fixed} ∧ {formula} = {value}", "false")
        else:
            assert not is_proved(fixed, f"{formula} = {formula}")
