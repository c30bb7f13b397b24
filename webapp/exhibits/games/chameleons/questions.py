"""The questions of `chameleons`."""

from dataclasses import replace

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import END
from webapp.exhibits.games.counts import KINDS
from webapp.exhibits.games.meetings import pair
from webapp.exhibits.games.questions import next_counts

NEVER = "They never have one colour"


@asks("remainder", "What happens to the remainder?")
def remainder(outlook: Outlook) -> Job[Draft | None]:
    futures = yield from outlook.rises("iterations")
    if not futures:
        return None
    first, second = pair(outlook.now.counters["iterations"] % len(KINDS))
    before, after = (
        frame.state["counts"][first] - frame.state["counts"][second]
        for frame in (outlook.now, futures[0])
    )
    why = "Both fall by 1, or one falls by 1 as the other gains 2: the gap changes by 0 or 3."
    reasons = dict.fromkeys("012", why)
    reasons["That depends on who meets"] = "The gap does, but its remainder does not."
    gap = f"{KINDS[first]} − {KINDS[second]}"
    text = f"Now {gap} = {before}. After a meeting, what is ({gap}) mod 3?".replace("-", "−")
    return Draft.one_of(text, reasons, [str(after % 3)], futures[0].step)


@asks("colour", "Which colour do they end up?", opening=True)
def colour(outlook: Outlook) -> Job[Draft | None]:
    address, now = outlook.run.address, outlook.now.state["counts"]
    if address.me or address.flaw or max(now) == sum(now):
        return None
    last = yield from outlook.at(END)
    left = last.state["counts"]
    reasons, right = {}, NEVER
    for kind, name in enumerate(KINDS):
        x, y = pair(kind)
        both = f"{KINDS[x].capitalize()} and {KINDS[y]}"
        if (now[x] - now[y]) % 3:
            why = f"{both} differ modulo 3, and always will, so they cannot both reach 0."
        elif left[kind] == sum(left):
            why, right = f"{both} agree modulo 3, so they can vanish together.", f"All {name}"
        else:
            why = "That could be done too, but the program takes the way with the fewest meetings."
        reasons[f"All {name}"] = why
    reasons[NEVER] = (
        "No two counts agree modulo 3, as two counts of 0 would."
        if right == NEVER
        else "Two of the counts agree modulo 3, and that is enough."
    )
    draft = Draft.one_of("How does this program leave the chameleons?", reasons, [right], last.step)
    # The first sentence names the two colours that can vanish, if there are two.
    return replace(draft, given_away=outlook.now.kind == "start" and right != NEVER)


QUESTIONS = (next_counts(1, "Both change, so the third gains 2."), remainder, colour)
