"""How long a proof takes after the trials have answered, and how soon a hopeless one gives up."""

from tests.bench import Result, medians, seconds
from tests.checking.proofs.programs import PROVED, prove_alone
from tests.language.programs import address
from webapp.exhibits import read_link

HOPELESS = {
    "three cubes": "input x = 1 input y = 1 input z = 1 skip { x^3+y^3+z^3 ≠ 33 }",
    "Fermat's last theorem": """input x = 1 input y = 1 input z = 1 input n = 3
        { 0 < x ∧ 0 < y ∧ 0 < z ∧ 2 < n } skip { x^n+y^n ≠ z^n }""",
    "many fifth powers": "input x = 1 input y = 1 input z = 1 { 0 < x ∧ 0 < y ∧ 0 < z } skip "
    + " ".join(f"{{ x^5+y^5 ≠ z^5+{k}×10^9×x×y+7 }}" for k in range(20)),
    "the pigeonhole principle": """input a = [0]
        { ∀i : 0 ≤ i < #a : 0 ≤ a[i] < #a−1 } skip
        { #a = 0 ∨ (∃i, j : 0 ≤ i < j < #a : a[i] = a[j]) }""",
    "Goldbach's conjecture": """input n = 2
        define prime(p) = 1 < p ∧ (∀d : 2 ≤ d < p : p mod d ≠ 0)
        { 2 ≤ n } skip { ∃p : 2 ≤ p ≤ n : prime(p) ∧ prime(2×n−p) }""",
}


def run():
    for title, link in PROVED.items():
        program = read_link(link).address
        report = prove_alone(program)
        assert report.proved
        [taken] = medians(lambda program=program: prove_alone(program), rounds=3)
        yield Result(f"Seconds to prove {title}", taken, f"{len(report.rows)} rows", at_most=2)
    for title, text in HOPELESS.items():
        taken = seconds(lambda text=text: give_up(text))
        yield Result(f"Seconds to give up on {title}", taken, "it stays tried", at_most=5)


def give_up(text):
    report = prove_alone(address(text))
    assert not report.proved and not report.failures
