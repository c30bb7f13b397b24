"""All that the solver is told of gcd, powers, sums and products.

Each law is an assumption, so each is written in the notation, where a test can run it. All hold
for all whole numbers x and y.
"""

# Of gcd(x, y).
GCD = (
    "0 ≤ gcd(x, y) = gcd(y, x)",
    "y = 0 ∨ y = x ⇒ gcd(x, y) = |x|",
    "x = 0 ⇒ gcd(x, y) = |y|",
    "x ≠ 0 ⇒ 0 < gcd(x, y) ≤ |x|",
    "y ≠ 0 ⇒ 0 < gcd(x, y) ≤ |y|",
    "gcd(x, y) = gcd(x−y, y) = gcd(x, y−x)",
)
# These are not linear, and slow the solver, so they come only with a ÷ or a mod.
GCD_BY_DIVISION = (
    "y ≠ 0 ⇒ gcd(x, y) = gcd(y, x mod y) = gcd(x mod y, y)",
    "x ≠ 0 ⇒ gcd(x, y) = gcd(x, y mod x)",
    "even(x) ∧ even(y) ⇒ gcd(x, y) = 2×gcd(x÷2, y÷2)",
    "even(x) ∧ odd(y) ⇒ gcd(x, y) = gcd(x÷2, y)",
    "odd(x) ∧ even(y) ⇒ gcd(x, y) = gcd(x, y÷2)",
)

# Of x^y.
POWER = (
    "y = 0 ⇒ x^y = 1",
    "0 < y ⇒ x^y = x×x^(y−1)",
    "0 ≤ y ∧ 0 < x ⇒ 0 < x^y",
    "0 ≤ y ∧ x = 1 ⇒ x^y = 1",
    "0 ≤ y ∧ 1 < x ⇒ y < x^y",
)
POWER_BY_DIVISION = (
    "0 ≤ y ∧ even(y) ⇒ x^y = (x×x)^(y÷2)",
    "0 ≤ y ∧ odd(y) ⇒ x^y = x×(x×x)^(y÷2)",
    "0 ≤ y ∧ even(y) ⇒ x^y = x^(y÷2)×x^(y÷2)",
)

# The sum of t(i) from x up to y is upto(y)−upto(x), so a range splits anywhere with no law.
SUM = (
    "upto(x) = upto(x−1)+t(x−1)",
    "upto(x+1) = upto(x)+t(x)",
)
# A law of two sums brings in no third, so it can safely be stated for all x and y at once.
TWO_SUMS = ("y = x+1 ⇒ upto(y) = upto(x)+t(x)",)
# Where each t(i) is 0 or 1.
TWO_COUNTS = ("x ≤ y ⇒ 0 ≤ upto(y)−upto(x) ≤ y−x",)

# Of the product of t(i) from x up to y.
PRODUCT = (
    "y ≤ x ⇒ product(x, y) = 1",
    "x < y ⇒ product(x, y) = product(x, y−1)×t(y−1)",
    "x < y ⇒ product(x, y) = t(x)×product(x+1, y)",
)
