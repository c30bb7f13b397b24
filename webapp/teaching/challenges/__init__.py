"""Our own exercises, which are called challenges, and the guided derivations."""

from webapp.teaching.challenges.challenge import (
    ALL_CHALLENGES,
    CHALLENGES,
    CODE_CHALLENGES,
    find_challenge,
)
from webapp.teaching.exercises import Grade, grade, posed, solution

__all__ = [
    "ALL_CHALLENGES",
    "CHALLENGES",
    "CODE_CHALLENGES",
    "Grade",
    "find_challenge",
    "grade",
    "posed",
    "solution",
]
