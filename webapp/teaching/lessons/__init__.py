"""Lessons: Markdown files whose headings make slides. docs/lessons.md describes the format.

A lesson's *source* is its text. A slide holds *blocks*: prose, a player, a comparison, or a *form*,
which is a quotation that opens with a keyword (a question, a challenge or a teacher's note).
A *problem* is what is wrong with one line.
"""
