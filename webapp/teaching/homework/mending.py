"""Putting a mended lesson in place of an assignment's, and grading every attempt again."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import structs
from sqlalchemy import Connection, select, update

from webapp.engine.errors import BadInput
from webapp.storage.schema import assignments, attempts, sheets
from webapp.teaching.homework import handouts, queue, terms
from webapp.teaching.lessons.blocks import Asked, Lesson, Task


def renamed(before: Sequence[Task], after: Sequence[Task]) -> dict[str, Task]:
    """Each old task's successor. A task's id changes with its text, so it is known by its place."""
    old, new = ({task.id: task for task in tasks} for tasks in (before, after))
    found = {id: task for id, task in new.items() if id in old}
    changes = SequenceMatcher(None, list(old), list(new), autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in changes:
        gone = [task for task in before[start:end] if task.id not in new]
        come = [task for task in after[new_start:new_end] if task.id not in old]
        if gone and come and list(map(type, gone)) != list(map(type, come)):
            advice = "Mend tasks first, and add or remove others in a second step."
            raise BadInput("lesson", f"Which task does line {come[0].line} replace? {advice}")
        for was, task in zip(gone, come, strict=False):
            require_same_order(was, task)
            found[was.id] = task
    return found


def require_same_order(before: Task, after: Task) -> None:
    """An answer is stored as its option's letter."""
    if isinstance(before, Asked) and isinstance(after, Asked):
        letters = {option.text: option.id for option in before.question.options}
        if any(letters.get(each.text, each.id) != each.id for each in after.question.options):
            message = f"Keep the options on line {after.line} in the order that students saw."
            raise BadInput("lesson", message)


def mend(connection: Connection, id: str, lesson: Lesson, source: str) -> int:
    """Returns how many tasks are gone. Attempts at those are kept, but earn nothing."""
    holding = update(assignments).filter_by(homework=id)
    connection.execute(holding.values(version=assignments.c.version + 1))
    before = handouts.find(connection, id).tasks
    successors = renamed(before, lesson.tasks)
    handouts.replace_lesson(connection, id, lesson)
    own = attempts.c.sheet.in_(select(sheets.c.id).filter_by(homework=id))
    for old, task in successors.items():
        again = update(attempts).where(own, attempts.c.task == old)
        connection.execute(again.values(task=task.id, **queue.WAITING))
    if assignment := terms.find(connection, id):
        worth = assignment.terms.points
        points = {task.id: worth[old] for old, task in successors.items() if old in worth}
        terms.change(
            connection, id, structs.replace(assignment.terms, points=points), source=source
        )
    return len(before) - len(successors)
