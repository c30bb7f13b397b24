"""The questions of `search`."""

from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.words import counted
from webapp.exhibits.programs.search.function import value_at
from webapp.language.running.store import spell


def interval(i: int, j: int) -> str:
    return f"i = {spell(i)}, j = {spell(j)}"


def ends(frame: Frame) -> tuple[int, int]:
    return int(frame.state["i"]), int(frame.state["j"])


@asks("iterations", "How many iterations will it take?", opening=True)
def iterations(outlook: Outlook) -> Job[Draft | None]:
    now, address = outlook.now, outlook.run.address
    if now.counters["iterations"] or address.inputs["pick"] != "middle" or address.me:
        return None
    futures = [] if address.flaw else (yield from outlook.futures(lambda cursor: cursor.ended))
    width = int(now.state["N"]) - int(now.state["M"])
    if width < 3 or not futures or any(f.end and f.end.reason != "done" for f in futures):
        return None
    made = [frame.counters["iterations"] for frame in futures]
    why = f"Each iteration halves the width, from {width:,} down to 1."
    wrong = [
        (counted(width - 1, "iteration"), "That is for a search that tries the points one by one."),
        (counted(width // 2, "iteration"), "It halves the interval every time, and not just once."),
        (counted(max(made) + 2, "iteration"), "It stops as soon as i and j are neighbours."),
    ]
    if width.bit_count() == 1:
        wrong.insert(
            0, ("That depends on f", "f picks the half, but the halves are the same size.")
        )
    right = {counted(count, "iteration"): why for count in made}
    text = f"The interval is {width:,} wide. How many iterations will the search make?"
    return Draft(text, right, wrong, futures[0].step)


@asks("half", "Which part is kept?")
def half(outlook: Outlook) -> Job[Draft | None]:
    now, address = outlook.now, outlook.run.address
    just_picked = now.kind == "action" and "k" in now.state["$"]["was"]
    futures = (yield from outlook.rises("iterations")) if just_picked else []
    if not futures or address.flaw:
        return None
    (i, j), k = ends(now), int(now.state["k"])
    height, _ = value_at(address.inputs["f"], k)
    found = f"f({spell(k)}) = {spell(height)}"
    why = (
        futures[0].say if height else f"{found}, so both guards are true, and either part will do."
    )
    past = "k must stay an end: nothing is known of f at the point next to it."
    wrong = [
        (interval(k, j), f"{found} is above 0, so f(i) ≤ 0 would be false."),
        (interval(i, k), f"{found} is below 0, so 0 ≤ f(j) would be false."),
        (interval(k + 1, j), past),
        (interval(i, k - 1), past),
    ]
    right = {interval(*ends(frame)): why for frame in futures}
    text = f"{found}. Which part does the search keep?"
    return Draft(text, right, wrong, futures[0].step, code=True)


QUESTIONS = (iterations, half)
