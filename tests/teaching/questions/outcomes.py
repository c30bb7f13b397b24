"""For each kind of question, what a run did, read off its frames with none of the asking code.

Each takes the frame at which it was asked, an iterator over the later ones, and the question.
"""

import re

from webapp.exhibits import EXHIBITS, read_link

COLOURS = ("red", "blue", "white")
TRY = r"Try column (\w) in row (\d+)"
TRACED = [name for name, exhibit in EXHIBITS.items() if exhibit.run_class]
OUTCOMES = {}


def outcome(*names):
    def register(read):
        OUTCOMES.update(dict.fromkeys(names, read))
        return read

    return register


def outcome_of(exhibit, kind):
    return OUTCOMES.get(f"{exhibit} {kind}") or OUTCOMES[kind]


def rise(counter, now, later):
    return next(frame for frame in later if frame.counters[counter] > now.counters[counter])


def return_of(call, later):
    return next(f for f in later if f.kind == "return" and f.stack[-1].step == call.stack[-1].step)


@outcome("printed")
def printed(now, later, question):
    return next(frame.output for frame in later if frame.output is not None)


@outcome("returns")
def returns(now, later, question):
    return return_of(now, later).stack[-1].result


@outcome("measure")
def measure(now, later, question):
    return f"{rise('iterations', now, later).measure.value:,}"


@outcome("hanoi move")
def disk_move(now, later, question):
    before, after = now.state["pegs"], rise("moves", now, later).state["pegs"]
    source = next(peg for peg in before if len(after[peg]) < len(before[peg]))
    dest = next(peg for peg in before if len(after[peg]) > len(before[peg]))
    return f"Disk {after[dest][-1]}: {source} → {dest}"


@outcome("hanoi call")
def next_call(now, later, question):
    return "hanoi({k}, {source}, {dest}, {spare})".format(
        **rise("calls", now, later).stack[-1].args
    )


@outcome("hanoi cost")
def cost(now, later, question):
    k = now.stack[-1].args["k"]
    if k > 5:  # Too many to count one by one.
        return f"{2**k - 1:,}"
    return str(return_of(now, later).counters["moves"] - now.counters["moves"])


@outcome("permute swap")
def swap(now, later, question):
    return "".join(rise("swaps", now, later).state["letters"])


@outcome("permute restored")
def restored(now, later, question):
    call = now if now.kind == "call" else next(later)
    return "".join(return_of(call, later).state["letters"])


@outcome("queens safe")
def safe(now, later, question):
    test = rise("checks", now, later)
    return re.compile("Yes.*" if "no clash" in test.say else "No.*")


@outcome("queens backtrack")
def backtrack(now, later, question):
    column, row = next(found.groups() for f in later if (found := re.match(TRY, f.say)))
    return f"Row {row}, column {column}"


def last(later):
    return next(frame for frame in later if frame.end)


def way(before, after):
    step = after[0] - before[0], after[1] - before[1]
    return {(-1, 0): "Left", (1, 0): "Right", (0, 1): "Up", (0, -1): "Down"}[step]


@outcome("guards")
def guards(now, later, question):
    """The guard whose command the run goes on to, or the truth of a guard that stands alone."""
    tested = next(frame for frame in later if frame.step == read_link(question.played).goal.value)
    if question.text.startswith("Is the guard"):
        return str(tested.guards[-1].holds)
    if not any(guard.holds for guard in tested.guards[1 - len(question.options) :]):
        return "None of them"
    onward = next(later)
    line = onward.stack[-2].line if onward.kind == "call" else onward.line
    return [guard.text for guard in tested.guards if guard.line <= line][-1]


@outcome(*(f"{name} guards" for name in TRACED))
def truth(now, later, question):
    return str(next(later).guards[0].holds)


@outcome(*(f"{name} value" for name in TRACED))
def assigned(now, later, question):
    """A variable's new value, or else that of one of the cells that changed."""
    memory, name = next(later).state["$"], question.text.split()[2]
    variables = {cell.name: cell for scope in memory.scopes for cell in scope.cells}
    if name in variables:
        return variables[name].text
    texts = [cell.text for block in memory.blocks for cell in block.cells if cell.changed]
    return re.compile("|".join(map(re.escape, filter(None, texts))))


@outcome("lookup half")
def kept_half(now, later, question):
    return "lo = {lo}, hi = {hi}".format(**rise("iterations", now, later).state)


@outcome("pass")
def after_pass(now, later, question):
    then = next(frame for frame in later if frame.state["i"] > now.state["i"])
    return " ".join(map(str, then.state["a"]))


@outcome("slice")
def after_call(now, later, question):
    return " ".join(map(str, return_of(now, later).state["a"]))


@outcome("comparisons")
def comparisons(now, later, question):
    return f"{last(later).counters['comparisons']:,}"


@outcome("chase lasts")
def lasts(now, later, question):
    end = last(later)
    moves = end.counters["moves"] - now.counters["moves"]
    return "For ever" if end.end.reason == "limit" else f"{moves} move{'s' * (moves > 1)}"


@outcome("chase reply")
def reply(now, later, question):
    return way(now.state["hunter"], rise("actions", now, later).state["hunter"])


@outcome("chase escape")
def escape(now, later, question):
    return way(now.state["prey"], rise("actions", now, later).state["prey"])


@outcome("farm caught")
def caught(now, later, question):
    return "Both are caught" if last(later).end.reason == "done" else "Neither is ever caught"


@outcome("farm parity")
def parity(now, later, question):
    state = rise("iterations", now, later).state
    hunter, bird = re.findall("farmer|wife|rooster|hen", question.text)
    return "Odd" if sum([*state[hunter], *state[bird]]) % 2 else "Even"


@outcome("bag counts", "chameleons counts")
def counts(now, later, question):
    return "{} red, {} blue, {} white".format(*rise("iterations", now, later).state["counts"])


@outcome("bag survivor")
def survivor(now, later, question):
    names = {(1, 0, 0): "One red", (0, 1, 0): "One blue", (0, 0, 1): "One white"}
    return names.get(tuple(last(later).state["counts"]), "More than one object")


@outcome("chameleons remainder")
def remainder(now, later, question):
    counts = dict(zip(COLOURS, rise("iterations", now, later).state["counts"], strict=True))
    first, second = re.findall("|".join(COLOURS), question.text)[:2]
    return str((counts[first] - counts[second]) % 3)


@outcome("chameleons colour")
def colour(now, later, question):
    left = dict(zip(COLOURS, last(later).state["counts"], strict=True))
    present = [name for name, count in left.items() if count]
    return "They never have one colour" if present[1:] else f"All {present[0]}"


@outcome("value")
def value(now, later, question):
    return str(rise("actions", now, later).state[question.text.split()[2]])


@outcome("pebbles markers", "flag markers")
def markers(now, later, question):
    state = rise("iterations", now, later).state
    return ", ".join(f"{name} = {state[name]}" for name in "rwb" if name in state)


@outcome("ninety-one hop")
def hop(now, later, question):
    after = next(frame for frame in later if frame.kind in ("action", "end"))
    return "The loop stops here" if after.end else str(after.state["n"]).replace("-", "−")


@outcome("ninety-one hops")
def hops(now, later, question):
    made = last(later).counters["iterations"] - now.counters["iterations"]
    return f"{made:,} hop{'s' * (made > 1)}"


@outcome("search iterations")
def iterations(now, later, question):
    made = last(later).counters["iterations"]
    return f"{made} iteration{'s' * (made > 1)}"


@outcome("search half")
def half(now, later, question):
    return "i = {i}, j = {j}".format(**rise("iterations", now, later).state)
