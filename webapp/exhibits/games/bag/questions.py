"""The questions of `bag`."""

from dataclasses import replace

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import END
from webapp.exhibits.games.counts import KINDS
from webapp.exhibits.games.questions import next_counts

SEVERAL = "More than one object"


@asks("survivor", "What is left at the end?", opening=True)
def survivor(outlook: Outlook) -> Job[Draft | None]:
    address, now = outlook.run.address, outlook.now.state["counts"]
    if address.me or address.flaw or max(now) == sum(now):
        return None
    last = yield from outlook.at(END)
    left = last.state["counts"]
    reasons = {}
    for kind, name in enumerate(KINDS):
        alike = [KINDS[k] for k, n in enumerate(now) if k != kind and n % 2 == now[kind] % 2]
        reasons[f"One {name}"] = (
            f"Every move flips all three parities, so {name} and {alike[0]} stay alike. "
            "They cannot end as 1 and 0."
            if alike
            else f"Every move flips all three parities, so {name} stays the odd one out."
        )
    if sum(left) == 1:
        right = f"One {KINDS[left.index(1)]}"
        reasons[SEVERAL] = "Adding to the smallest kind keeps two kinds in the bag to the end."
    else:
        right = SEVERAL
        reasons[SEVERAL] = "The three parities are alike and stay so, unlike those of 1, 0 and 0."
    draft = Draft.one_of("What is left in the bag at the end?", reasons, [right], last.step)
    # The sentence of an exchange names the odd one out.
    return replace(draft, given_away=outlook.now.kind == "action")


QUESTIONS = (survivor, next_counts(2, "Two come out, but only one goes in."))
