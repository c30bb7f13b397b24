"""The heavy work that a server sends to its workers.

Each function takes names and links, since an exhibit cannot be pickled, and returns a job.
"""

from collections.abc import Mapping

from webapp import checking
from webapp.checking.report import Report
from webapp.engine.jobs import Job
from webapp.exhibits import find_exhibit, read_link
from webapp.teaching.challenges import Grade, find_challenge, grade
from webapp.teaching.challenges.deriving import grade_so_far


def check_link(link: str) -> Job[Report]:
    return checking.check(read_link(link).address)


def grade_challenge(name: str, answers: Mapping[str, str]) -> Job[Grade]:
    return grade(find_challenge(name), answers)


def grade_derivation(exhibit: str, answers: Mapping[str, str]) -> Job[Grade]:
    return grade_so_far(find_exhibit(exhibit), answers)
