"""Finding the question that arises at a link, or at the first step after it that has one."""

from webapp.code.seeking.run import CodeRun
from webapp.engine.address import Address
from webapp.engine.inputs import read_word
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.outlook import Outlook, one_step
from webapp.engine.questions import QuestionKind
from webapp.engine.run import Run
from webapp.teaching.questions import choice, traced
from webapp.teaching.questions.general import general_kinds
from webapp.teaching.questions.question import Question, finished

SEARCHED = 60  # steps at which to look for a question
EFFORT = 5_000  # steps run ahead of those


def question_kinds(address: Address) -> dict[str, str]:
    """The names that `ask` takes for a run, with their titles."""
    if address.exhibit.run_class:
        return {kind.name: kind.title for kind in traced.kinds(address)}
    vote = {choice.NAME: choice.TITLE} if address.me else {}
    return vote | {kind.name: kind.title for kind in predictions(address)}


def predictions(address: Address) -> list[QuestionKind]:
    """An exhibit's own questions speak of its own program, so an edited one has only the rest."""
    own = address.exhibit.questions if address.program is None else ()
    named = {kind.name for kind in own}
    return [*own, *(kind for kind in general_kinds(address.exhibit) if kind.name not in named)]


def ask(run: Run, link: Link, kind: str | None = None, fair: bool = True) -> Job[Question | None]:
    """The next question, or the next of one `kind`. None if the run has nothing more to ask."""
    questions = yield from arising(run, link, kind, most=1, fair=fair)
    return questions[0] if questions else None


def arising(
    run: Run, link: Link, kind: str | None = None, most: int | None = None, fair: bool = True
) -> Job[list[Question]]:
    """The questions at the first step, from the link's on, that has any. The best is first.

    A question is `fair` if the frame at its step does not have the answer.
    """
    kind = kind and read_word("ask", kind, question_kinds(run.address))
    if isinstance(run, CodeRun):
        return (yield from traced.arising(run, link, kind))
    kinds = [each for each in predictions(run.address) if not kind or each.name == kind]
    cursor = yield from run.cursor_at(link.goal)
    effort = 0
    for _ in range(SEARCHED):
        outlook = Outlook(run, cursor, link.lang)
        if (not kind or kind == choice.NAME) and (vote := (yield from choice.vote(outlook, link))):
            return [vote]
        due = [each for each in kinds if kind or not (each.opening and cursor.count())]
        questions = yield from posed(due, outlook, link, most, fair)
        effort += outlook.effort
        if questions or cursor.ended or effort > EFFORT:
            return questions
        yield from one_step(cursor)
    return []


def posed(
    kinds: list[QuestionKind], outlook: Outlook, link: Link, most: int | None, fair: bool
) -> Job[list[Question]]:
    major: list[Question] = []
    minor: list[Question] = []
    for kind in kinds:
        draft = yield from kind.pose(outlook)
        if draft is None or (fair and draft.given_away):
            continue
        if question := finished(kind.name, draft, link, outlook.now.step):
            (minor if draft.minor else major).append(question)
        if len(major) == most:
            break
    return major + minor
