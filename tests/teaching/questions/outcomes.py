"""For each kind of question, what a run did, read off its frames with none of the asking code.

Each takes the frame at which the question was asked, and an iterator over all the later ones.
"""

import re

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
def printed(now, later):
    return next(frame.output for frame in later if frame.output is not None)


@outcome("returns")
def returns(now, later):
    return return_of(now, later).stack[-1].result


@outcome("measure")
def measure(now, later):
    return f"{rise('iterations', now, later).measure.value:,}"


@outcome("hanoi move")
def disk_move(now, later):
    before, after = now.state["pegs"], rise("moves", now, later).state["pegs"]
    source = next(peg for peg in before if len(after[peg]) < len(before[peg]))
    dest = next(peg for peg in before if len(after[peg]) > len(before[peg]))
    return f"Disk {after[dest][-1]}: {source} → {dest}"


@outcome("hanoi call")
def next_call(now, later):
    return "hanoi({k}, {source}, {dest}, {spare})".format(
        **rise("calls", now, later).stack[-1].args
    )


@outcome("hanoi cost")
def cost(now, later):
    k = now.stack[-1].args["k"]
    if k > 5:  # Too many to count one by one.
        return f"{2**k - 1:,}"
    return str(return_of(now, later).counters["moves"] - now.counters["moves"])


@outcome("permute swap")
def swap(now, later):
    return "".join(rise("swaps", now, later).state["letters"])


@outcome("permute restored")
def restored(now, later):
    call = now if now.kind == "call" else next(later)
    return "".join(return_of(call, later).state["letters"])


@outcome("queens safe")
def safe(now, later):
    test = rise("checks", now, later)
    return re.compile("Yes.*" if "no clash" in test.say else "No.*")


@outcome("queens backtrack")
def backtrack(now, later):
    column, row = next(found.groups() for f in later if (found := re.match(TRY, f.say)))
    return f"Row {row}, column {column}"


TRY = r"Try column (\w) in row (\d+)"
