"""Exercises: right programs with parts hidden, in Python, C or the notation.

model   the program as its author wrote it
gap     a hidden part, which is a `Hole` once it has been read
start   what stands in a gap to begin with, if the task is to mend it
answer  a text for each gap
miss    how a wrong answer fails: on which input, and in what way
"""

from webapp.teaching.exercises.exercise import Exercise, Grade, Miss, posed, solution
from webapp.teaching.exercises.grading import grade, link_of
from webapp.teaching.exercises.reading import read_exercise

__all__ = ["Exercise", "Grade", "Miss", "grade", "link_of", "posed", "read_exercise", "solution"]
