"""What the teacher sees: results by student and by task."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from webapp.engine.jobs import Job
from webapp.teaching.exercises import solution
from webapp.teaching.exercises.groups import Wrong, grouped, in_words
from webapp.teaching.homework.marking import Attempt, is_open
from webapp.teaching.homework.sheets import Sheet
from webapp.teaching.lessons.blocks import Asked, Challenge, Lesson, Task
from webapp.teaching.questions import answers

Outcome = Literal["right first time", "finished", "answered", "tried", ""]

MISTAKES_SHOWN = 8


class StudentResult(Struct):
    sheet: str  # its id, by which the teacher can remove it
    name: str
    start: int  # 2 or more if this name was used before
    outcomes: list[Outcome]
    finished: int
    first_time: int
    latest: float
    written: dict[int, str]  # their answer to each open question, by its index among the tasks


class Mistake(Struct):
    text: str
    students: int
    reason: str
    link: str
    inputs: str = ""  # on which a group of answers to an exercise fails
    way: str = ""  # in which it does


class TaskResult(Struct):
    text: str
    slide: str
    right: list[str]
    link: str
    tried: int
    finished: int
    first_time: int
    mistakes: list[Mistake]  # commonest first
    open: bool = False  # whether its answers are only collected
    typeset: dict[str, str] = {}  # the HTML of those of its texts that need any


class Results(Struct):
    title: str
    students: list[StudentResult]
    tasks: list[TaskResult]


def results(lesson: Lesson, sheets: Sequence[Sheet]) -> Job[Results]:
    found = Results(lesson.title, [], [])
    starts: Counter[str] = Counter()
    tasks = lesson.tasks
    for sheet in sorted(sheets, key=lambda sheet: folded(sheet.name)):
        starts[name := folded(sheet.name)] += 1
        outcomes = [outcome(sheet.attempts[task.id], is_open(task)) for task in tasks]
        who = sheet.id, sheet.name, starts[name]
        written = {
            index: sheet.attempts[task.id][-1].answer
            for index, task in enumerate(tasks)
            if outcomes[index] == "answered"
        }
        marks = outcomes, *counts(outcomes)
        found.students.append(StudentResult(*who, *marks, sheet.latest, written))
        yield len(found.students)
    for slide in lesson.slides:
        for task in slide.tasks:
            made = [sheet.attempts[task.id] for sheet in sheets if sheet.attempts[task.id]]
            found.tasks.append(task_result(task, slide.title, made))
            yield len(found.tasks)
    return found


def task_texts(lesson: Lesson) -> dict[str, str]:
    """What to call each task, by its id."""
    return {task.id: text_of(task, slide.title) for slide in lesson.slides for task in slide.tasks}


def text_of(task: Task, slide: str) -> str:
    return (
        task.question.text
        if isinstance(task, Asked)
        else task.exercise.title or slide or "Exercise"
    )


def typeset_of(task: Task) -> dict[str, str]:
    return task.question.typeset_with() if isinstance(task, Asked) else {}


def task_result(task: Task, slide: str, made: list[list[Attempt]]) -> TaskResult:
    if isinstance(task, Asked) and is_open(task):
        asked, count = task.question, len(made)
        return TaskResult(
            asked.text, slide, [], asked.link, count, count, 0, [], True, asked.typeset
        )
    if isinstance(task, Asked):
        text, link = task.question.text, task.question.link
        right, mistakes = answers.right_in_words(task.question), wrong_answers(task, made)
    else:
        model, mistakes = solution(task.exercise), wrong_programs(task, made)
        text, link = text_of(task, slide), model.link
        right = [in_words(task.exercise, model.answers)]
    finished, first_time = counts([outcome(attempts) for attempts in made])
    typeset = task.question.typeset if isinstance(task, Asked) else {}
    counted = len(made), finished, first_time
    return TaskResult(text, slide, right, link, *counted, mistakes, typeset=typeset)


def wrong_answers(task: Asked, made: list[list[Attempt]]) -> list[Mistake]:
    wrong = Counter(attempt for attempts in made for attempt in attempts if not attempt.correct)
    question, reasons = task.question, task.question.reasons
    return [
        Mistake(answers.in_words(question, it.answer), count, reasons.get(it.answer, ""), it.link)
        for it, count in wrong.most_common(MISTAKES_SHOWN)
    ]


def wrong_programs(task: Challenge, made: list[list[Attempt]]) -> list[Mistake]:
    wrong = (
        Wrong(str(student), attempt.answer, attempt.link)
        for student, attempts in enumerate(made)
        for attempt in attempts
        if not attempt.correct
    )
    return [
        Mistake(group.text, group.students, group.reason, group.link, group.inputs, group.way)
        for group in grouped(task.exercise, wrong)[:MISTAKES_SHOWN]
    ]


def outcome(attempts: Sequence[Attempt], collected: bool = False) -> Outcome:
    if not attempts:
        return ""
    if collected:
        return "answered"
    if attempts[0].correct:
        return "right first time"
    return "finished" if any(attempt.correct for attempt in attempts) else "tried"


def counts(outcomes: list[Outcome]) -> tuple[int, int]:
    """How many are finished, and how many of those were right first time."""
    first_time = outcomes.count("right first time")
    return first_time + outcomes.count("finished") + outcomes.count("answered"), first_time


def folded(name: str) -> str:
    """So that Émile sorts among the Es, and is known again as emile."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def rows(found: Results) -> Iterator[list[object]]:
    tasks = [f"{number}. {task.text}" for number, task in enumerate(found.tasks, 1)]
    yield ["Name", "Start", "Finished", "Right first time", "Out of", "Last active (UTC)", *tasks]
    for each in found.students:
        latest = datetime.fromtimestamp(each.latest, UTC).strftime("%Y-%m-%d %H:%M")
        marks = [each.finished, each.first_time, len(tasks)]
        cells = [each.written.get(index, told) for index, told in enumerate(each.outcomes)]
        yield [each.name, each.start, *marks, latest, *cells]
