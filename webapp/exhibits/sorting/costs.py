"""The curves beside which comparisons are plotted."""

from math import log2

from webapp.engine.exhibit import Curve

LOGARITHM = Curve("log₂ n", lambda n: log2(max(n, 1)))
LINEAR = Curve("n", float)
N_LOG_N = Curve("n log₂ n", lambda n: n * log2(max(n, 1)))
HALF_SQUARE = Curve("n²/2", lambda n: n * n / 2)
