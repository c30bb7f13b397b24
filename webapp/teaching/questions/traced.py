"""The four questions on a program in Python or C, each about the line that is to run next."""

from webapp.code.seeking.ahead import Ahead
from webapp.code.seeking.run import CodeRun
from webapp.code.showing.naming import Names
from webapp.code.showing.sentences import assignments
from webapp.engine.address import Address
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.questions import Draft, Pose, QuestionKind
from webapp.engine.running.tally import Goal
from webapp.teaching.questions.general import near_misses
from webapp.teaching.questions.question import Question, finished, spell_call

TITLES = {
    "returns": "What does this call return?",
    "printed": "What is printed next?",
    "value": "What does this assignment give?",
    "guards": "Which way does the test go?",
}
SEARCHED = 60  # steps at which to look for a question
FAR = 600  # steps to the answer
LONGEST_ANSWER = 80
TRUTHS = {"True": "False", "False": "True", "true": "false", "false": "true"}


def kinds(address: Address) -> list[QuestionKind]:
    """An exhibit's own questions speak of its own program, so an edited one has only the four."""
    own = address.exhibit.questions if address.program is None else ()
    return [*own, *(QuestionKind(name, TITLES[name], pose) for name, pose in POSES.items())]


def arising(run: CodeRun, link: Link, kind: str | None) -> Job[list[Question]]:
    """The questions at the first step, from the link's on, that has any."""
    position, listing = (yield from run.seek(link.goal)), run.listing()
    yield from run.foresee(position, "step", SEARCHED + 1)
    frame = yield from run.frame_of(position, listing)
    for _ in range(SEARCHED):
        if position.ended:
            break
        yield from position.advance(position.next_rise("step"))
        ahead = Ahead(run, frame, (yield from run.frame_of(position, listing)))
        questions = []
        for each in kinds(run.address):
            name = each.name
            is_due = name == kind if kind else not (each.opening and frame.step)
            draft = (yield from each.pose(ahead)) if is_due else None
            if draft and not kind and is_on_screen(name, draft, frame):
                continue
            if draft and all(0 < len(answer) <= LONGEST_ANSWER for answer in draft.right):
                questions.append(finished(name, draft, link, frame.step))
        if any(questions):
            return [question for question in questions if question]
        frame = ahead.next
    return []


def is_on_screen(kind: str, draft: Draft, now: Frame) -> bool:
    """Whether the answer is only a variable's value, which is too easy unless it is asked for."""
    shown = {str(value) for value in now.state.values() if isinstance(value, int | str)}
    return kind in ("returns", "printed") and not shown.isdisjoint(draft.right)


def returns(ahead: Ahead) -> Job[Draft | None]:
    run, now = ahead.run, ahead.now
    if now.kind != "call" or not now.stack:
        return None
    yield from run.seek(Goal("step", now.step + FAR))
    end = run.record.index.returns[run.record.index.innermost(now.step)]
    if not now.step < end <= now.step + FAR:
        return None
    played = yield from ahead.at(Goal("step", end))
    call, result = now.stack[-1], played.stack[-1].result
    if result is None or (yield from run.record.snapshots([end]))[end].yielded:
        return None
    text = f"What does this call, {spell_call(call)}, return?"
    if result in TRUTHS:
        answers = sorted([result, TRUTHS[result]], reverse=True)
        return Draft.one_of(text, dict.fromkeys(answers, played.say), [result], end)
    given = [(str(value), f"That is its argument {name}.") for name, value in call.args.items()]
    return Draft(text, {result: played.say}, [*given[:1], *near_misses(result)], end, code=True)


def printed(ahead: Ahead) -> Job[Draft | None]:
    run, played = ahead.run, ahead.next
    count = played.counters["printed"]
    if played.output is None or "\n" in played.output:
        return None
    yield from run.seek(Goal("step", played.step + FAR))
    steps, wrong = run.record.steps_of("printed"), []
    for number, why in ((count + 1, "later"), (count - 1, "earlier"), (count + 2, "later")):
        if 0 < number <= len(steps) and steps[number - 1] <= played.step + FAR:
            line = run.record.printed_lines(number - 1, number)
            wrong += [(line, f"That is printed, but {why}.")] * (0 < len(line) <= LONGEST_ANSWER)
    wrong += near_misses(played.output)
    return Draft(TITLES["printed"], {played.output: played.say}, wrong, played.step, code=True)


def value(ahead: Ahead) -> Job[Draft | None]:
    run, now, played = ahead
    if now.kind not in ("action", "test") or played.counters["actions"] == now.counters["actions"]:
        return None
    found = yield from run.record.snapshots([now.step, played.step])
    before, after = (Names(found[each.step].memory, run.plan.language) for each in (now, played))
    plain = [each for each in assignments(before, after) if each.new.text is not None]
    # A first value is usually written out on the line.
    changed = [each for each in plain if each.old and each.old.text is not None]
    if not changed:
        return None
    name, old, new = changed[played.step % len(changed)]
    assert old and old.text is not None and new.text is not None
    wrong = [(each.new.text or "", f"That is what {each.name} becomes.") for each in plain]
    wrong += [(old.text, f"That is what {name} is before this line."), *near_misses(new.text)]
    text = f"What is {name} after line {now.line}?"
    return Draft(text, {new.text: played.say}, wrong, played.step, code=True)


def guards(ahead: Ahead) -> Job[Draft | None]:
    yield from ()
    _, now, played = ahead
    if not played.guards or now.kind in ("call", "return") or played.guards[0].line != now.line:
        return None
    test = played.guards[0]
    reasons = dict.fromkeys(("True", "False"), played.say)
    return Draft.one_of(f"Is {test.text} true now?", reasons, [str(test.holds)], played.step)


POSES: dict[str, Pose] = {
    "returns": returns,
    "printed": printed,
    "value": value,
    "guards": guards,
}
