"""The question that any program gets: what its next assignment does."""

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.teaching.questions.near_misses import near_misses


@asks("value", "What does this assignment give?")
def assignment(outlook: Outlook) -> Job[Draft | None]:
    coming = yield from outlook.coming()
    if not coming or any(frame.kind in ("call", "return") for frame in coming):
        return None
    played = coming[-1]
    step = played.state["$"]
    numbers = [name for name, was in step["was"].items() if type(was) is int]
    if step["happening"] != "assign" or not numbers:
        return None
    name = numbers[played.step % len(numbers)]
    before, after = step["was"][name], played.state[name]
    wrong = [(str(played.state[other]), f"That is what {other} becomes.") for other in numbers]
    wrong.append((str(before), f"That is what {name} is before the assignment."))
    wrong += near_misses(str(after))
    text = f"What is {name} after {step['text']}?"
    return Draft(text, {str(after): played.say}, wrong, played.step, code=True)
