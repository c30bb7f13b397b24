"""What the benchmarks share."""

from dataclasses import dataclass
from math import inf
from statistics import median
from time import perf_counter


@dataclass
class Result:
    title: str
    value: float
    detail: str  # the measurements behind the value
    at_most: float = inf
    at_least: float = -inf

    @property
    def met(self):
        return self.at_least <= self.value <= self.at_most

    def __str__(self):
        target = f"≤ {self.at_most:g}" if self.at_most < inf else f"≥ {self.at_least:g}"
        verdict = "met   " if self.met else "MISSED"
        return f"{verdict} {self.title}: {self.value:.3g} (target {target}; {self.detail})"


def seconds(action):
    began = perf_counter()
    action()
    return perf_counter() - began


def medians(*actions, rounds=5):
    """The median time of each action. They take turns, so that noise falls on all alike."""
    times = [[seconds(action) for action in actions] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def ratio(title, ours, baseline, **target):
    """Of two times, in seconds."""
    return Result(
        title, ours / baseline, f"{ours * 1e3:.4g} ms to {baseline * 1e3:.4g} ms", **target
    )
