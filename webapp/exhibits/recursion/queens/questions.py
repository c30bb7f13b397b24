"""The questions of `queens`."""

from collections.abc import Iterator

from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import Goal
from webapp.exhibits.recursion.queens.steps import SWAP

SAFE = "Yes: nothing attacks it"
DIAGONALS = {-1: "No: attacked from up and left", 1: "No: attacked from up and right"}
COLUMN = "No: attacked along its column"


@asks("safe", "Is this queen safe?")
def safe(outlook: Outlook) -> Job[Draft | None]:
    coming = yield from outlook.coming()
    if not (coming and coming[-1].state["tested"] and coming[-1].state["fixed"] > 1):
        return None
    test, address = coming[-1], outlook.run.address
    queens, row = test.state["queens"], test.state["fixed"] - 1
    if address.flaw == "one-diagonal" or address.inputs["prune"] == "no":
        return (yield from passes(outlook, test))
    reasons = {SAFE: f"No queen above row {row} is on either of its diagonals."}
    right = []
    for way, answer in DIAGONALS.items():
        reasons[answer] = "No placed queen is on that diagonal. Only the rows above count."
        for upper in range(row):
            if ord(queens[upper]) - ord(queens[row]) == way * (row - upper):
                right.append(answer)
                reasons[answer] = reasons[SAFE] = (
                    f"The queen in row {upper}, column {queens[upper]}, "
                    f"is {row - upper} up and {row - upper} across: the same diagonal."
                )
    reasons[COLUMN] = "Queens only ever swap columns, so no two can share one."
    text = f"Is the queen in row {row}, column {queens[row]}, safe?"
    return Draft.one_of(text, reasons, right or [SAFE], test.step)


def passes(outlook: Outlook, test: Frame) -> Job[Draft | None]:
    """For a test that looks at every queen, or that can miss a clash."""
    if outlook.now.state["clash"] and outlook.run.address.inputs["prune"] == "no":
        return None  # The sentence on screen has pointed it out.
    record = (yield from outlook.run.cursor_at(Goal("step", test.step))).record
    _, clash = record.facts
    reasons = {"Yes": test.say, "No": test.say}
    return Draft.one_of(
        "Does this board pass the test?", reasons, ["No" if clash else "Yes"], test.step
    )


@asks("backtrack", "Which queen is tried next?")
def backtrack(outlook: Outlook) -> Job[Draft | None]:
    if outlook.run.address.me:
        return None
    futures = yield from outlook.futures(lambda cursor: cursor.record.kind is SWAP)
    if not futures:
        return None
    now, played = outlook.now, futures[0]
    row = played.state["fixed"] - 1
    # After a swap back, the row that has just been tried is no longer among the fixed ones.
    latest = now.state["swapped"][0] if now.state["swapped"] else now.state["fixed"] - 1
    if row > latest:
        why = f"The search goes on to row {row}, and starts with the column that waits there."
    elif row == latest:
        why = f"Row {row} still has a column to try, and the string has this one next."
    else:
        why = f"The rows below row {row} have nothing left to try, so the search backs up to it."
    right = {square(row, played.state["queens"][row]): why}
    wrong = wrong_squares(now.state["queens"], latest, played)
    return Draft("Which square does the search try next?", right, wrong, played.step)


def square(row: int, column: str) -> str:
    return f"Row {row}, column {column}"


def wrong_squares(queens: str, latest: int, played: Frame) -> Iterator[tuple[str, str]]:
    row, after = played.state["fixed"] - 1, played.state["queens"]
    if row <= latest < len(queens) - 1:
        yield square(latest + 1, queens[latest + 1]), "The search goes no deeper from this queen."
    if row > latest >= 0:
        yield (
            square(latest, queens[row]),
            f"Row {latest} keeps its queen until the rows below fail.",
        )
    if row < latest:
        yield square(latest, queens[row]), f"Row {latest} has tried every column that is free."
    for column in sorted(after[row + 1 :])[:1]:
        yield square(row, column), "Each free column has one turn, in the order of the string."
    if row > 0:
        yield square(row, min(after[:row])), "A queen above has that column, so it is never tried."
        yield square(0, after[row]), "The search does not start again. It keeps the rows above."
    else:
        yield square(len(queens) - 1, after[0]), "The rows are filled from row 0 down."


QUESTIONS = (safe, backtrack)
