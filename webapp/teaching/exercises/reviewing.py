"""Checking an exercise for its author: is the model right, and is there anything to get wrong?"""

from msgspec import Struct

from webapp.code import languages
from webapp.code.annotations import read_annotations
from webapp.code.plan import CodePlan
from webapp.code.seeking.run import CodeRun
from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job, finish
from webapp.engine.running.caches import cached
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.engine.words import counted
from webapp.language.reading.syntax import ProgramError
from webapp.teaching.exercises.comparing import has_effect
from webapp.teaching.exercises.exercise import Exercise, solution
from webapp.teaching.exercises.grading import grade_here
from webapp.teaching.exercises.model import expected, on_case
from webapp.teaching.exercises.traced import hides_invariant, words_for
from webapp.workers import WorkerLost, in_worker

NOTHING_RUN = "Nothing is run. Say what to call, in a comment such as call: largest(a)."
NOTHING_TO_JUDGE = (
    "Any answer would pass, since the model has no check, and nothing of it is compared. "
    "Add an ensures: comment or an assert, or a call: comment whose value is compared."
)
ONE_INPUT = (
    "Answers are tried on one input only. Declare some, as in: input a = [3, 1] in 0..2 of "
    "length 1..4, and use them in a call: or stdin: comment."
)
WEAK_INVARIANT = (
    "In Python and C, any invariant that is true on every run passes, however little it says. "
    "In the notation it must also give the postcondition."
)


class Review(Struct):
    sound: bool  # whether the exercise can be graded
    message: str
    line: int = 0  # in the model, where it fails
    link: str = ""  # to the step at which it does
    warnings: list[str] = []


def review(exercise: Exercise) -> Job[Review]:
    subject = exercise.skeleton.text
    if exercise.language != "guarded":
        yield from in_worker(languages.prepare, exercise.language, subject=subject)
    work = in_worker(reviewed, exercise, subject=subject, seconds=limits.GRADING_SECONDS)
    try:
        return (yield from work)
    except WorkerLost as lost:
        if not lost.overran:
            raise
        most = f"{limits.GRADING_SECONDS} seconds"
        return Review(False, f"Checking the model takes over {most}. Narrow its inputs’ ranges.")


@cached(limits.SMALL_CACHE_BYTES, lambda _, exercise: 20 * len(exercise.model))
def reviewed(exercise: Exercise) -> Review:
    try:
        address = exercise.address(exercise.model)
        if isinstance(address.exhibit.plan(address), CodePlan) == (exercise.language == "guarded"):
            return Review(False, f"/{exercise.exhibit} cannot run a program in this language.")
        found = of_guarded(exercise) if exercise.language == "guarded" else of_traced(exercise)
    except ProgramError as error:
        return Review(False, f"The model cannot be read. {error.problem}", error.at.line)
    except BadInput as error:
        return Review(False, f"The model cannot be graded. {error.message}")
    if found.sound and passes(exercise, {}):
        found.warnings.append("The gaps’ first texts already pass, so there is nothing to mend.")
    return found


def passes(exercise: Exercise, answers: dict[str, str]) -> bool:
    try:
        return finish(grade_here(exercise, answers)).passed
    except BadInput:
        return False


def of_guarded(exercise: Exercise) -> Review:
    graded = finish(grade_here(exercise, solution(exercise).answers))
    if not graded.passed:
        place = graded.failure and graded.failure.place
        message = f"The model fails. {graded.message}"
        return Review(False, message, place.line if place else 0, graded.step_link)
    how = "is proved for every input" if graded.proved else "passes its trials, but is not proved"
    vacuous = [
        f"“true” passes in gap {hole.name}, since nothing else in the program depends on it."
        for hole in exercise.skeleton.holes
        if hole.kind == "expression" and passes(exercise, {**graded.answers, hole.name: "true"})
    ]
    return Review(True, f"The model {how}.", warnings=vacuous)


def of_traced(exercise: Exercise) -> Review:
    language, address = exercise.language, exercise.address(exercise.model)
    outline = languages.checked(languages.read(language, exercise.model))
    notes, model = read_annotations(exercise.model, language), expected(exercise)
    if outline.idle and not notes.call:
        return Review(False, NOTHING_RUN)
    if model.over_budget:
        most = f"{limits.EXERCISE_STEPS:,} steps"
        return Review(False, f"The model’s small inputs take over {most}. Narrow their ranges.")
    if model.failed is not None:
        run = CodeRun(on_case(address, model.failed))
        frame = finish(run.frame_of(finish(run.seek(FIRST_FAILURE)), run.listing()))
        inputs = words_for(run.address, model.failed)
        message = f"The model fails{f' with {inputs}' if inputs else ''}. {frame.say}"
        if frame.end and frame.end.reason == "waiting":
            message += " Give it some, in a stdin: or try: comment."
        return Review(False, message, frame.line, run.address.link_to(step=frame.step))
    if not model.trials:
        return Review(False, "No input meets the model’s requires: comment.")
    is_compared = exercise.compare and any(has_effect(each.outcome) for each in model.trials)
    if not (is_compared or notes.clauses or outline.asserts or address.exhibit.own):
        return Review(False, NOTHING_TO_JUDGE)
    # An answer is read with more care than a program is, so the model is tried as one too.
    if not (graded := finish(grade_here(exercise, solution(exercise).answers))).passed:
        return Review(False, f"The model does not pass as an answer. {graded.message}")
    warnings = [warning.message for warning in outline.warnings]
    warnings += [ONE_INPUT] * (len(model.trials) == 1) + [WEAK_INVARIANT] * hides_invariant(
        exercise
    )
    if model.left_out:
        first = words_for(on_case(address, model.left_out[0]), model.left_out[0])
        warnings.append(
            f"The model fails on {counted(len(model.left_out), 'input')} beyond its ranges, such "
            f"as {first}. No answer is tried on those. To rule them out, add a requires: comment."
        )
    return Review(
        True, f"The model passes on {counted(len(model.trials), 'input')}.", 0, "", warnings
    )
