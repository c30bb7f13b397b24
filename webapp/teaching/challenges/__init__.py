"""Our own twelve exercises, which are called challenges, and the guided derivations."""

from webapp.teaching.challenges.challenge import CHALLENGES, find_challenge
from webapp.teaching.exercises import Grade, grade, posed, solution

__all__ = ["CHALLENGES", "Grade", "find_challenge", "grade", "posed", "solution"]
