"""Challenges and derivations: programs with holes, whose answers the checker grades."""

from webapp.teaching.challenges.challenge import CHALLENGES, Challenge, find_challenge, posed
from webapp.teaching.challenges.grading import Grade, grade, solution

__all__ = ["CHALLENGES", "Challenge", "Grade", "find_challenge", "grade", "posed", "solution"]
