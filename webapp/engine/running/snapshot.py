"""Making the frame for the step at which a cursor stands."""

from itertools import pairwise

from webapp.engine.frames import Choice, Count, Ending, Frame, StackEntry, portable
from webapp.engine.inputs import as_options
from webapp.engine.listing import Listing
from webapp.engine.running.cursor import Cursor
from webapp.engine.steps import Call, Choose, End, Return
from webapp.engine.words import counted, phrases, plain, retoned, toned
from webapp.engine.world import Activation, Moment


def moment(cursor: Cursor) -> Moment:
    record = cursor.record
    calls = [running for running in cursor.stack if running.call]
    facts = record.facts
    if isinstance(record, Return) and cursor.returned:
        calls.append(cursor.returned)
        facts = facts or cursor.returned.args
    return Moment(record, facts, calls, cursor.count)


def snapshot(cursor: Cursor, listing: Listing, brief: bool = False) -> Frame:
    """A `brief` frame has no stack and no checks."""
    world, now = cursor.world, moment(cursor)
    record, kind = now.record, now.kind
    line = listing.marks[record.routine.mark if isinstance(record, Call) else kind.mark]
    checks = [] if brief else world.verdicts(now)
    sentence = kind.say(world, *now.facts)
    failed = [check for check in checks if check.holds is False]
    if failed and (complaint := world.complaint(failed)):
        sentence += " " + toned("berry", complaint)
    if isinstance(record, End) and (failures := cursor.count("failures")):
        sentence = after_failures(sentence, failures, record.reason == "done" and not record.broken)
    say = plain(sentence)
    return Frame(
        step=Count(cursor.count()),
        kind=kind.kind,
        line=line,
        say=say,
        phrases=phrases(sentence),
        state=portable(world.state(now)),
        stack=[] if brief else stack(cursor, now, listing, line),
        checks=checks,
        measure=world.measure(now),
        guards=world.guards(now),
        counters={name: Count(cursor.count(name)) for name in cursor.address.exhibit.counter_names},
        output=kind.prints(world, *now.facts) if kind.prints else None,
        choice=choice(cursor),
        end=Ending(record.reason, say) if isinstance(record, End) else None,
    )


def after_failures(sentence: str, failures: int, looks_fine: bool) -> str:
    """The last sentence of a run that failed checks. Teal is the colour of success, so it goes."""
    sentence = retoned(sentence, "teal", "ink")
    if not looks_fine:
        return sentence
    reminder = f"A check failed at {counted(failures, 'step')} on the way."
    return f"{sentence} {toned('berry', reminder)}"


def stack(cursor: Cursor, now: Moment, listing: Listing, line: int) -> list[StackEntry]:
    def entry(running: Activation, line: int) -> StackEntry:
        call = running.call
        assert call
        args, locals_ = cursor.world.scope(call, running.stepper)
        step = Count(cursor.weights.read(running.start, "step"))
        promise = plain(call.routine.promise(cursor.world, *call.facts))
        return StackEntry(call.routine.name, portable(args), portable(locals_), line, step, promise)

    if not now.calls:
        return []
    entries = []
    for caller, callee in pairwise(now.calls):
        assert callee.call
        callee.caller = callee.caller or entry(caller, listing.marks[callee.call.kind.mark])
        entries.append(callee.caller)
    top = entry(now.calls[-1], line)
    if isinstance(now.record, Return) and now.record.value is not None:
        top.result = str(now.record.value)
    return [*entries, top]


def choice(cursor: Cursor) -> Choice | None:
    record, point = cursor.record, cursor.asked
    waiting = cursor.reason == "waiting"
    if not (point and point.who in cursor.address.me and (waiting or isinstance(record, Choose))):
        return None
    taken = None if waiting else cursor.reply
    if isinstance(point.options, range):
        return Choice(point.who, taken, range=portable([point.options[0], point.options[-1]]))
    return Choice(point.who, taken, options=as_options(point.options))
