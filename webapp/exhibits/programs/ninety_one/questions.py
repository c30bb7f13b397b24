"""The questions of `ninety-one`."""

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import END
from webapp.engine.words import counted
from webapp.language.running.store import spell

STOPS = "The loop stops here"


@asks("hops", "How many hops will it take?", opening=True)
def hops(outlook: Outlook) -> Job[Draft | None]:
    n = outlook.now.state["n"]
    if n == 91 or outlook.run.address.flaw == "add-ten":
        return None
    last = yield from outlook.at(END)
    made = last.counters["iterations"] - outlook.now.counters["iterations"]
    up = (91 - n + 10 * made) // 21
    why = f"{counted(up, 'hop')} up by 11 and {made - up:,} down by 10 take {spell(n)} to 91."
    wrong = [
        ("It never stops", "It can hop away from 91, but each hop up and back down gains 1."),
        (counted(abs(n - 91) // 11 + 1, "hop"), "That would do if n went straight to 91."),
        (
            counted(abs(n - 91), "hop"),
            "That is its distance from 91, but a hop is not a step of 1.",
        ),
        (counted(up or made + 1, "hop"), "Count each hop once, whether it is up or down."),
    ]
    text = f"How many hops does the loop make from n = {spell(n)}?"
    return Draft(text, {counted(made, "hop"): why}, wrong, last.step)


@asks("hop", "Where does n hop next?")
def hop(outlook: Outlook) -> Job[Draft | None]:
    now, coming = outlook.now, (yield from outlook.coming())
    if not coming or coming[0].kind != "test":
        return None
    n, played = now.state["n"], coming[-1]
    up = 10 if outlook.run.address.flaw == "add-ten" else 11
    reasons = {
        spell(n - 10): "It hops down only from above 100, however near that would bring it to 91.",
        spell(n + up): "It hops up only from 100 or less, and not from 91.",
        STOPS: "It stops only at 91, where neither guard is true.",
    }
    right = STOPS if played.end else spell(played.state["n"])
    reasons[right] = coming[0].say if played.end else played.say
    return Draft.one_of(f"n is {spell(n)}. What is it next?", reasons, [right], played.step)


QUESTIONS = (hops, hop)
