"""Questions on what comes next. Like a frame, a question is a pure function of its link."""

from webapp.teaching.questions.asking import arising, ask, question_kinds
from webapp.teaching.questions.question import Option, Question

__all__ = ["Option", "Question", "arising", "ask", "question_kinds"]
