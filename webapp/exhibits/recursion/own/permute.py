"""The letters, which follow a program's array, and the arrangements that it prints."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import islice, permutations
from math import factorial
from typing import Any

import regex

from webapp.code.language import Snapshot
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.engine.words import counted, listed
from webapp.exhibits.recursion.own.watching import (
    BETWEEN_PAUSES,
    Activation,
    Picture,
    Watched,
    array_in,
    exchanged,
)
from webapp.exhibits.recursion.permute import steps

LONGEST = 20
SEARCHED = 50_000  # orders, for some that are missing
NEW = Check("new", "assertion", "line ∉ earlier lines", "Each printed order is a new one.", "amber")
COMPLETE = Check("complete", "postcondition", "all n! printed", "At the end, none is missing.")

Order = tuple[str, ...]


def letters_of(value: object) -> Order | None:
    if isinstance(value, str):
        return tuple(regex.findall(r"\X", value))
    if isinstance(value, list) and all(type(item) in (str, int) for item in value):
        return tuple(map(str, value))
    return None


def read_orders(line: str, text: Order) -> list[Order]:
    """The arrangements on a line, whatever separates their letters, and after any label."""
    longest_first = "|".join(map(re.escape, sorted(set(text), key=len, reverse=True)))
    for part in (line, re.sub(r"^.*:|^\W*\d+[.)]", "", line)):
        found, rest = re.findall(longest_first, part), re.sub(longest_first, "", part)
        if found and len(found) % len(text) == 0 and not re.search(r"[\w:]", rest):
            return [tuple(found[i : i + len(text)]) for i in range(0, len(found), len(text))]
    return []


class Letters(Picture):
    def __init__(self, run: Watched, text: Order) -> None:
        super().__init__(run)
        self.text, self.level = text, run.level()
        self.array: str | None = None
        self.printed: list[int] = []  # the step of each arrangement
        self.orders: dict[int, Order] = {}
        self.repeats: dict[int, int] = {}
        self.missing: list[str] = []

    def watch(self) -> Job[None]:
        self._find_array()
        text, firsts = self.text, dict[Order, int]()
        of_calls = [steps.RESTORED] * bool(self.array) + [steps.COUNT] * bool(self.level)
        self.checks = [NEW, *of_calls, COMPLETE]
        if twice := next((letter for letter in text if text.count(letter) > 1), None):
            self.remarks[0] = (
                f"“{twice}” is there more than once. Each order is still due only once."
            )
        for step, line in self.run.lines():
            for order in read_orders(line, text):
                self._print(step, order, firsts)
                if len(self.printed) % BETWEEN_PAUSES == 0:
                    yield 0
        for count, call in enumerate(self.run.calls):
            self._judge_call(call)
            if count % BETWEEN_PAUSES == 0:
                yield 0
        if (last := self.run.finish) is not None:
            self.judge(last, COMPLETE, self._lacking(firsts))

    def state(self, frame: Frame, snapshot: Snapshot | None) -> dict[str, Any]:
        stack, size = self.run.stack(frame.step), len(self.text)
        letters = self._letters(frame.step, stack, snapshot)
        places = {letter: [i for i in range(size) if self.text[i] == letter] for letter in letters}
        # In the middle of a swap a letter is there twice, and its copy is a piece of its own.
        origins = [(places[letter] or [size + i]).pop(0) for i, letter in enumerate(letters)]
        found = letters_of(stack[-1].before[self.array]) if stack and self.array else None
        fixed = size if frame.step in self.orders else self._fixed(stack[-1]) if stack else 0
        return {
            "letters": letters,
            "origins": origins,
            "fixed": fixed,
            "swapped": exchanged(found, letters) if found and frame.kind != "return" else None,
            "repeats": self.repeats.get(frame.step),
            "missing": self.missing if frame.end else [],
            "$calls": [
                {"name": call.name, "args": {"curr": self._fixed(call)}, "locals": {}}
                for call in stack[: size + 1]
            ],
        }

    def _find_array(self) -> None:
        """The one that holds the text, or else the first that could. Then it is the text."""
        given = self.run.calls[0].before if self.run.calls else {}
        arrays = {
            name: letters
            for name in [*self.run.parameters, *given]
            if (letters := letters_of(given[name])) and len(letters) <= LONGEST and all(letters)
        }
        holding = [name for name in arrays if sorted(arrays[name]) == sorted(self.text)]
        possible = [name for name in arrays if name in self.run.parameters]
        if name := next(iter(holding + possible), None):
            if not holding:
                self.remarks[0] = f"This program has letters of its own: {''.join(arrays[name])}."
            self.text, self.array = arrays[name], name if isinstance(given[name], list) else None

    def _fixed(self, call: Activation) -> int:
        level = call.before[self.level] if self.level else call.depth
        return max(0, min(len(self.text), level if type(level) is int else call.depth))

    def _letters(self, step: int, stack: Sequence[Activation], snapshot: Snapshot | None) -> Order:
        candidates: list[Order | None] = [self.orders.get(step)]
        if stack and self.array:
            now = array_in(snapshot, stack[-1], self.array)
            candidates += [letters_of(now), letters_of(stack[-1].before[self.array])]
        if stack:  # With no shared array, a call may be given a beginning and the rest.
            parts = (letters_of(stack[-1].before[name]) or () for name in self.run.parameters)
            candidates.append(tuple(letter for part in parts for letter in part))
        elif self.array and (top := self.run.calls[0]).after and step > top.step:
            candidates.append(letters_of(top.after[self.array]))
        return next(
            (each for each in candidates if each and len(each) == len(self.text)), self.text
        )

    def _print(self, step: int, order: Order, firsts: dict[Order, int]) -> None:
        self.printed.append(step)
        self.orders[step], witness = order, None
        if sorted(order) != sorted(self.text):
            witness = f"{''.join(order)} is not an order of {''.join(self.text)}."
        elif (first := firsts.setdefault(order, len(self.printed))) != len(self.printed):
            self.repeats[step], witness = first, f"{''.join(order)} has been printed before."
        self.judge(step, NEW, witness)

    def _judge_call(self, call: Activation) -> None:
        if call.end is None or call.after is None:
            return
        if self.array:
            found, left = (
                "".join(letters_of(v[self.array]) or "?") for v in (call.before, call.after)
            )
            witness = None if found == left else f"It found {found}, but leaves {left}."
            self.judge(call.end, steps.RESTORED, witness)
        start, end = (bisect_right(self.printed, step) for step in (call.step, call.end))
        # A function that returns its orders, to be printed later, has promised no lines.
        if self.level and end and len(set(self.text)) == len(self.text):
            due = factorial(len(self.text) - self._fixed(call))
            witness = f"It printed {counted(end - start, 'line')}, not {due:,}."
            self.judge(call.end, steps.COUNT, None if end - start == due else witness)

    def _lacking(self, printed: dict[Order, int]) -> str | None:
        due = factorial(len(self.text))
        for times in Counter(self.text).values():
            due //= factorial(times)
        if not (lacking := due - len(printed)):
            return None
        orders = dict.fromkeys(islice(permutations(self.text), SEARCHED))
        absent = ("".join(order) for order in orders if order not in printed)
        self.missing = list(islice(absent, steps.MOST_NAMED))
        more = lacking - len(self.missing)
        named = listed([*self.missing, *([f"{more:,} more"] if more else [])], "and")
        return f"{named} {'is' if lacking == 1 else 'are'} missing."
