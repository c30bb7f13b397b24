"""Homework: a copy of a lesson, fixed when it is handed out, and what students make of it.

A *task* is a question or a challenge. Each student has a *sheet*, opened by the key in their
personal link, which holds their *attempts*. A task is *finished* once an attempt is right, and
*right first time* if that attempt was the first.
"""
