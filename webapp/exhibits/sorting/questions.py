"""What to predict of a search or a sort: where the array or the markers will be, and the cost."""

from collections.abc import Sequence
from math import ceil, log2

from webapp.code.seeking.ahead import Ahead
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.questions import Draft, QuestionKind, asks
from webapp.engine.running.tally import END, Goal, line_counter

LONGEST = 16  # elements in an answer
COUNTED = 64  # elements of an array whose whole run is asked about


def written(values: Sequence[int]) -> str:
    return " ".join(map(str, values))


def next_test(ahead: Ahead) -> Job[Frame | None]:
    """If the outermost loop is about to go round, the frame at which it has done so."""
    run, now, following = ahead
    loop = min(run.record.outline.loops, key=lambda each: each.line)
    if run.address.flaw or now.line != loop.line or not loop.line < following.line <= loop.last:
        return None
    position = yield from run.seek(Goal("step", now.step))
    yield from position.advance(Goal(line_counter(str(loop.line)), 1))
    return (yield from run.frame_of(position, run.listing()))


def after_a_pass(reason: str) -> QuestionKind:
    """`reason` says what one pass of this sort does."""

    def pose(ahead: Ahead) -> Job[Draft | None]:
        if len(ahead.run.address.inputs["a"]) > LONGEST or not (
            then := (yield from next_test(ahead))
        ):
            return None
        a, i = ahead.now.state["a"], ahead.now.state["i"]
        least = a.index(min(a[i:]), i)
        selected = list(a)
        selected[i], selected[least] = a[least], a[i]
        moved = [*a[:i], a[least], *a[i:least], *a[least + 1 :]]
        wrong = [
            (selected, "That is what a pass of selection sort does."),
            (sorted(a[: i + 1]) + a[i + 1 :], "That is what a pass of insertion sort does."),
            (moved, "That slides elements along to make room for the least."),
            (a, "That is the array before the pass."),
            (sorted(a), "That takes more than one pass."),
        ]
        right = {written(then.state["a"]): reason}
        options = [(written(values), why) for values, why in wrong]
        text = f"What is a after this pass, with i = {i}?"
        return Draft(text, right, options, then.step, code=True)

    return QuestionKind("pass", "What does this pass do?", pose)


def after_a_call(function: str, reason: str) -> QuestionKind:
    """`function` takes `lo` and `hi`, and `reason` says what it does to that slice."""

    def pose(ahead: Ahead) -> Job[Draft | None]:
        run, now, _ = ahead
        if run.address.flaw or now.kind != "call" or now.stack[-1].name != function:
            return None
        a, lo, hi = (now.state[name] for name in ("a", "lo", "hi"))
        if len(a) > LONGEST or hi - lo < 3:
            return None
        position = yield from run.seek(Goal("step", now.step))
        yield from position.step_out()
        then, part, mid = (
            (yield from run.frame_of(position, run.listing())),
            a[lo:hi],
            (lo + hi) // 2,
        )
        around_first = sorted(part, key=lambda x: (x > part[0]) - (x < part[0]))
        wrong = [
            (a[:lo] + sorted(part) + a[hi:], "This call does not sort its slice."),
            (
                a[:lo] + sorted(a[lo:mid]) + sorted(a[mid:hi]) + a[hi:],
                "That sorts each half alone.",
            ),
            (sorted(a), "That puts more in order than this call does."),
            (a[:lo] + around_first + a[hi:], "That splits the slice around its first element."),
            (a, "That is the array before the call."),
        ]
        right = {written(then.state["a"]): reason}
        options = [(written(values), why) for values, why in wrong]
        text = f"What is a when {function}(a, {lo}, {hi}) returns?"
        return Draft(text, right, options, then.step, code=True)

    return QuestionKind("slice", "What does this call do to its slice?", pose)


@asks("half", "Which half is kept?")
def half(ahead: Ahead) -> Job[Draft | None]:
    if not (then := (yield from next_test(ahead))):
        return None
    given, lo, hi = ahead.run.address.inputs, ahead.now.state["lo"], ahead.now.state["hi"]
    mid = (lo + hi) // 2
    below = "is below" if given["a"][mid] < given["key"] else "is not below"
    fact = f"mid is {mid}, and a[{mid}] = {given['a'][mid]} {below} the key."
    reasons = {
        f"lo = {lo}, hi = {mid - 1}": f"{fact} Nothing is known of a[{mid - 1}] yet.",
        f"lo = {lo}, hi = {mid}": fact,
        f"lo = {mid}, hi = {hi}": f"{fact} Either way, a[{mid}] is no longer in doubt.",
        f"lo = {mid + 1}, hi = {hi}": fact,
    }
    right = ["lo = {lo}, hi = {hi}".format(**then.state)]
    text = "Where are lo and hi after this iteration?"
    return Draft.one_of(text, reasons, right, then.step, code=True)


@asks("comparisons", "How many comparisons?", opening=True)
def comparisons(ahead: Ahead) -> Job[Draft | None]:
    n = len(ahead.run.address.inputs["a"])
    if ahead.run.address.flaw or not 3 <= n <= COUNTED:
        return None
    last = yield from ahead.at(END)
    made = last.counters["comparisons"]
    wrong = [
        (n * (n - 1) // 2, "That would compare every pair once."),
        (n - 1, "That would compare each element with one neighbour."),
        (n * n, "That is n², and no pair is compared twice."),
        (ceil(log2(n)), "That is only the number of halvings."),
    ]
    text = f"How many comparisons of elements does the whole run make, with n = {n}?"
    right = {f"{made:,}": f"The counter ends at {made:,}."}
    return Draft(text, right, [(f"{count:,}", why) for count, why in wrong], last.step)
