"""The questions that any exhibit gets, because its frames are enough to pose them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from zlib import crc32

from webapp.engine.exhibit import LOOPS, RECURSION, Exhibit
from webapp.engine.frames import Frame, Guard
from webapp.engine.inputs import whole_number
from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, QuestionKind, asks
from webapp.engine.running.tally import Goal
from webapp.engine.words import listed
from webapp.teaching.questions.question import OPTIONS, spell_call

NO_GUARD = "None of them"
OPPOSITES = {"True": "False", "False": "True", "true": "false", "false": "true"}
ANOTHER_WAY = "The run could have chosen otherwise, and then this would be so."


def general_kinds(exhibit: Exhibit) -> list[QuestionKind]:
    loops = [measure] if "iterations" in exhibit.counters else []
    branches = [guards] if loops or exhibit.editable else []
    programs = [assignment] if exhibit.editable else []
    calls = [returns] if exhibit.topic is RECURSION or "calls" in exhibit.counters else []
    # A loop prints nothing but its result.
    return [*branches, *loops, *calls, *programs, replace(printed, opening=exhibit.topic is LOOPS)]


@asks("guards", "Which guard is true?")
def guards(outlook: Outlook) -> Job[Draft | None]:
    if not (evaluated := (yield from outlook.guards())):
        return None
    test, arms = evaluated
    if any(guard.text == "true" for guard in arms):
        return None
    true = [guard.text for guard in arms if guard.holds]
    # The step that evaluates guards says which are true, in its sentence and in the listing.
    told = outlook.now.kind in ("test", "choice") and arms[0] in outlook.now.guards
    if len(arms) == 1:
        reasons = {"True": test.say, "False": test.say}
        text = f"Is the guard {arms[0].text} true now?"
        draft = Draft.one_of(text, reasons, [str(bool(true))], test.step)
        return replace(draft, minor=True, given_away=told)
    reasons = {guard.text: guard_reason(guard, true, test) for guard in arms}
    reasons[NO_GUARD] = f"{listed(true, 'and')} can be taken." if true else test.say
    right = true or [NO_GUARD]
    draft = Draft.one_of("Which guard is true now?", reasons, right, test.step, code=True)
    return replace(draft, given_away=told)


def guard_reason(guard: Guard, true: list[str], test: Frame) -> str:
    if not guard.holds:
        return "It is false here, so its command cannot be taken."
    return "It is true, and so is another: either may be taken." if true[1:] else test.say


@asks("measure", "What will the measure be?")
def measure(outlook: Outlook) -> Job[Draft | None]:
    now = outlook.now.measure
    if now is None or now.riddle or now.later or outlook.now.kind == "start":
        return None
    futures = yield from outlook.rises("iterations")
    values = [f.measure.value for f in futures if f.measure and f.measure.formula == now.formula]
    if not values or len(values) < len(futures):
        return None
    before, after = now.value, values[0]
    right = {f"{value:,}": ANOTHER_WAY for value in values}
    change = "falls to" if after < before else "does not fall: it is"
    right[f"{after:,}"] = f"{now.formula} {change} {after:,}."
    wrong = [
        (before - 1, "A measure must fall, but not always by exactly 1."),
        (before, "If it stayed the same, nothing would show that the loop ends."),
        (after - 1, "That is 1 too few: the iteration does not get that far."),
        (before + 1, "It measures the work that is left, not the work that is done."),
        (after + 1, "That is 1 too many."),
    ]
    return Draft(
        f"The measure {now.formula} is {before:,}. What is it after this iteration?",
        right,
        [(f"{value:,}", why) for value, why in wrong if value >= min(0, after)],
        futures[0].step,
        # The iteration has already lowered it, so the question would state its own answer.
        given_away=after == before and not any(c.holds is False for c in futures[0].checks),
    )


@asks("value", "What does this assignment give?")
def assignment(outlook: Outlook) -> Job[Draft | None]:
    coming = yield from outlook.coming()
    if not coming or any(frame.kind in ("call", "return") for frame in coming):
        return None
    played = coming[-1]
    step = played.state["$"]
    numbers = [name for name, was in step["was"].items() if type(was) is int]
    if step["happening"] != "assign" or not numbers:
        return None
    name = numbers[played.step % len(numbers)]
    before, after = step["was"][name], played.state[name]
    # `choose k` may give any of several values, and each of those is right.
    futures = yield from outlook.rises("actions")
    if not futures:
        return None
    right = {str(frame.state[name]): ANOTHER_WAY for frame in futures if frame.line == played.line}
    right[str(after)] = played.say
    wrong = [(str(played.state[other]), f"That is what {other} becomes.") for other in numbers]
    wrong.append((str(before), f"That is what {name} is before the assignment."))
    wrong += near_misses(str(after))
    text = f"What is {name} after {step['text']}?"
    return Draft(text, right, wrong, played.step, code=True)


@asks("returns", "What does this call return?")
def returns(outlook: Outlook) -> Job[Draft | None]:
    now = outlook.now
    futures = (yield from outlook.returns(now)) if now.stack and now.kind != "return" else []
    results = [result for frame in futures if (result := frame.stack[-1].result) is not None]
    if not results or len(results) < len(futures):
        return None
    call, result, played = now.stack[-1], results[0], futures[0]
    text = f"What does this call, {spell_call(call)}, return?"
    right = dict.fromkeys(results, ANOTHER_WAY) | {result: played.say}
    if result in OPPOSITES:
        answers = sorted([result, OPPOSITES[result]], reverse=True)
        return Draft.one_of(text, dict.fromkeys(answers, played.say) | right, right, played.step)
    wrong = []
    inner = yield from outlook.at(Goal("step", played.step - 1))
    if inner.kind == "return" and inner.stack[-1].result:
        why = "Its last inner call returns that, and this call still has work to do on it."
        wrong.append((inner.stack[-1].result, why))
    if whole_number(result) is not None:
        given = [(name, value) for name, value in call.args.items() if type(value) is int]
        wrong += [(str(value), f"That is its argument {name}.") for name, value in given[:1]]
    settled = played.counters["actions"] == now.counters["actions"]
    told = settled and result in map(str, call.locals.values())
    wrong += near_misses(result)
    return Draft(text, right, wrong, played.step, code=True, given_away=told)


@asks("printed", "What is printed next?")
def printed(outlook: Outlook) -> Job[Draft | None]:
    futures = yield from outlook.rises("printed")
    if not futures:
        return None
    line, count = futures[0].output or "", outlook.now.counters["printed"]
    right = {frame.output or "": ANOTHER_WAY for frame in futures} | {line: futures[0].say}
    wrong = []
    for by in () if futures[0].end else (2, 3):
        later = yield from outlook.rises("printed", by)
        wrong += [(frame.output or "", "That is printed, but later.") for frame in later[:1]]
    if count:
        last = yield from outlook.at(Goal("printed", count))
        wrong.append((last.output or "", "That was the last line, and the run has moved on."))
    wrong += near_misses(line)
    now = outlook.now
    settled = futures[0].counters["actions"] <= now.counters["actions"] + 1
    shown = outlook.foretold or line in map(str, now.state.values())
    told = (settled and shown) or (now.kind == "start" and mentions(now.say, line))
    return Draft("What is printed next?", right, wrong, futures[0].step, code=True, given_away=told)


def mentions(text: str, words: str) -> bool:
    """Whether the text has these words whole, and not as part of a name or a number."""
    return bool(re.search(rf"(?<![\w−-]){re.escape(words)}(?!\w)", text))


def near_misses(text: str) -> Iterator[tuple[str, str]]:
    """Wrong answers where no mistake is known: the text with its last number a little out."""
    numbers = list(re.finditer(r"(?<![\w.])-?\d{1,30}\b", text))
    if not numbers:
        return
    last = numbers[-1]
    value = int(last[0])
    # The answer may be anywhere among its neighbours, so being in the middle is no clue.
    lowest = value - crc32(text.encode()) % OPTIONS
    lowest = max(lowest, min(0, value))
    for miss in range(lowest, lowest + OPTIONS):
        why = f"{miss} is {abs(miss - value)} too {'high' if miss > value else 'low'}."
        yield f"{text[: last.start()]}{miss}{text[last.end() :]}", why
