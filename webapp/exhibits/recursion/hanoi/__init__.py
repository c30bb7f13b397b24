"""The exhibit `hanoi`."""

from pathlib import Path

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.exhibit import RECURSION, Bounds, Exhibit, Flaw, Level, Plan, Preset, Recurrence
from webapp.engine.inputs import integer
from webapp.engine.listing import listings
from webapp.engine.running.tally import Goal
from webapp.exhibits.recursion.family import OPENS, PANELS
from webapp.exhibits.recursion.hanoi.flaws import FLAWED
from webapp.exhibits.recursion.hanoi.questions import QUESTIONS
from webapp.exhibits.recursion.hanoi.stepper import HANOI, Hanoi

HERE = Path(__file__).parent


def plan(address: Address) -> Plan:
    disks, played = address.inputs["disks"], bool(address.me)
    flaw = None if played else address.flaw
    sound = not (flaw or played)
    return Plan(
        lambda: Hanoi(disks, FLAWED[flaw] if flaw else HANOI, played),
        listings(HERE, flaw, {"source": "red", "dest": "blue", "spare": "amber"}),
        limit=None if sound else limits.STEPS,
        slice=500,
        marks=big_moves(disks) if sound else {},
        recurrence=lambda: recurrence(disks),
    )


def big_moves(disks: int) -> dict[Goal, str]:
    """When the two largest disks move."""
    quarters = {1: disks - 1, 2: disks, 3: disks - 1}
    return {
        Goal("moves", quarter * 2**disks // 4): f"disk {disk} moves"
        for quarter, disk in quarters.items()
        if disk > 1
    }


def recurrence(disks: int) -> Recurrence:
    return Recurrence(
        "T(k) = 2·T(k−1) + 1",
        "2ᵏ − 1 moves: one more disk doubles the work.",
        "disks",
        "moves",
        [
            Level(f"{2 ** (disks - k):,}", f"T({k}) = 2·T({k - 1}) + 1" if k > 1 else "T(1) = 1")
            for k in range(disks, 0, -1)
        ],
        {size: {"disks": str(size)} for size in range(1, max(disks, 6) + 1)},
        disks,
    )


EXHIBIT = Exhibit(
    name="hanoi",
    title="Tower of Hanoi",
    topic=RECURSION,
    blurb="Move a tower by moving a smaller one.",
    scene="hanoi",
    explanation=HERE / "explanation.md",
    inputs=(integer("disks", "Disks", 1, 64, 4),),
    plan=plan,
    bounds=Bounds("1 to 8 disks", lambda: ({"disks": n} for n in range(1, 9))),
    shuffle=lambda random: {"disks": str(random.randint(2, 9))},
    presets=(
        Preset("One disk", "/hanoi?disks=1"),
        Preset("Three", "/hanoi?disks=3"),
        Preset("Four", "/hanoi?disks=4"),
        Preset("Eight", "/hanoi?disks=8"),
        Preset("Sixty-four", "/hanoi?disks=64"),
    ),
    flaws=(
        Flaw("pegs-mixed-up", "Mix up the second call’s pegs", "/hanoi?disks=3&flaw=pegs-mixed-up"),
        Flaw("big-disk-first", "Move the big disk first", "/hanoi?disks=3&flaw=big-disk-first"),
        Flaw(
            "no-base-case",
            "Leave out the base case",
            "/hanoi?disks=3&flaw=no-base-case&stride=step",
        ),
    ),
    variables=("pegs",),
    poster="/hanoi?disks=4&at=moves:6",
    counters={"moves": "Moves", "calls": "Calls"},
    strides={"step": "Line", "actions": "Move", "calls": "Call"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"player": "Play by hand"},
    questions=QUESTIONS,
)
