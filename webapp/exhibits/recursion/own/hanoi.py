"""The pegs, moved by the lines that a program prints."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from webapp.code.language import Snapshot
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.steps import SMALLER, Check
from webapp.engine.words import counted
from webapp.exhibits.recursion.hanoi import steps
from webapp.exhibits.recursion.hanoi.pegs import PEGS, Position, misplaced, shifted, third, tower
from webapp.exhibits.recursion.own.watching import BETWEEN_PAUSES, Activation, Picture, Watched

MOST_DISKS = 64
USUAL_NAMES = ("A B C", "a b c", "X Y Z", "left middle right", "1 2 3", "0 1 2")
SIZE = re.compile(r"^[nkh]$|dis[ck]|num|count|height|size", re.I)
SOURCE = re.compile(r"from|frm|src|source|start|orig|begin|^s$", re.I)
DEST = re.compile(r"^to(?![pw])|_to$|dest|dst|target|end|goal|^d$", re.I)
DISK = re.compile(r"\b(?:dis[ck]|ring|plate)\s*(?:no\.?|number|#)?\s*:?\s*(\d{1,9})\b", re.I)
# A count of the moves, an article and a heading's "3 disks" name no peg.
NUMBERED = re.compile(r"^\W*(?:step|move)?\s*#?\d+\s*[:.)]|^A (?=dis[ck])|\ba (?=dis[ck])", re.I)
HEADING = re.compile(r"\d\s+(?:dis[ck]s|rings|moves|steps)\b", re.I)
TOP = Check(
    "disk",
    "assertion",
    "top(source) = the disk named",
    "A move finds a disk on its peg, and if it names one, that is the one.",
    "red",
)


class Move(NamedTuple):
    source: str
    dest: str
    disk: int | None  # if the line says which


def read_move(line: str, names: Sequence[str]) -> Move | None:
    """The move that a line tells of, however it is worded, if it names two of the pegs."""
    if HEADING.search(line):
        return None
    disk, rest = DISK.search(line), DISK.sub(" ", NUMBERED.sub(" ", line))
    if len(rest.strip()) == 2:
        rest = " ".join(rest.strip())
    by_name = {name.lower() if len(name) > 1 else name: name for name in names}
    pattern = "|".join(f"(?i:{re.escape(n)})" if len(n) > 1 else re.escape(n) for n in by_name)
    found = list(re.finditer(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", rest))
    if len(found) == 3 and names[0].isdecimal():  # The first is then a disk.
        del found[0]
    if len(found) != 2:
        return None
    first, second = (by_name.get(each[0]) or by_name[each[0].lower()] for each in found)
    between = rest[found[0].end() : found[1].start()]
    backwards = re.search(r"<[-=]|←|\bfrom\b", between) and not re.search(r"\bto\b|>", between)
    return Move(
        *((second, first) if backwards else (first, second)), int(disk[1]) if disk else None
    )


def spelled(value: object) -> str:
    return "".join(map(str, value)) if isinstance(value, list) else str(value)


class Pegs(Picture):
    def __init__(self, run: Watched, disks: int) -> None:
        super().__init__(run)
        self.disks = disks
        self.size: str | None = None  # These three are parameters of the recursion.
        self.roles: tuple[str, str] | None = None
        self.pegs: list[str] = []
        self.letters: dict[str, str] = {}  # for the program's name of each peg, the picture's
        self.positions: list[Position] = []  # at the start, and after each move
        self.moves: list[dict[str, Any]] = []
        self.rises["moves"] = self.rises["actions"] = []

    def watch(self) -> Job[None]:
        self._find_parameters()
        moves = []
        for count, found in enumerate(self._moves()):
            moves.append(found)
            if count % BETWEEN_PAUSES == 0:
                yield 0
        source, dest = self._find_pegs(moves[0] if moves else None)
        solved = replace(steps.SOLVED, formula=f"all disks on {dest}")
        solved = replace(solved, words=f"At the end, the whole tower stands on {dest}.")
        of_calls = [SMALLER] * bool(self.size) + [steps.CONTRACT] * bool(self.roles)
        self.checks = [steps.ORDER, TOP, *of_calls, solved]
        self.positions = [dict.fromkeys(PEGS, ()) | {source: tower(self.disks)}]
        self.judge(0, steps.ORDER, None)
        from_zero = bool(moves) and moves[0][1].disk == 0
        for count, (step, move) in enumerate(moves):
            self._move(
                step, move if move.disk is None else move._replace(disk=move.disk + from_zero)
            )
            if count % BETWEEN_PAUSES == 0:
                yield 0
        for count, call in enumerate(self.run.calls):
            self._judge_call(call)
            if count % BETWEEN_PAUSES == 0:
                yield 0
        if (last := self.run.finish) is not None:
            hint = "" if moves else " A printed line is a move if it names two pegs, as in A -> C."
            is_solved = self.positions[-1][dest] == tower(self.disks)
            self.judge(last, solved, None if is_solved else f"The tower is not on {dest}.{hint}")

    def state(self, frame: Frame, snapshot: Snapshot | None) -> dict[str, Any]:
        made = bisect_right(self.rises["moves"], frame.step)
        is_move = made and self.rises["moves"][made - 1] == frame.step
        stack = self.run.stack(frame.step)[-1:]
        jobs = [{"name": call.name, "args": job} for call in stack if (job := self._job(call))]
        return {
            "pegs": self.positions[made],
            "moved": self.moves[made - 1] if is_move else None,
            "$calls": jobs,
        }

    def _find_parameters(self) -> None:
        """If the first call has a size of its own, the tower has that size."""
        given = self.run.calls[0].before if self.run.calls else {}
        numbers = [name for name in self.run.parameters if type(given[name]) is int]
        self.size = next((name for name in numbers if SIZE.search(name)), next(iter(numbers), None))
        if self.size and 1 <= given[self.size] <= MOST_DISKS and given[self.size] != self.disks:
            chosen = counted(given[self.size], "disk")
            self.remarks[0] = f"This program sets its own size, so the tower has {chosen}."
            self.disks = given[self.size]
        others = [name for name in self.run.parameters if name != self.size]
        names = {spelled(given[name]) for name in others if given[name] is not None}
        if len(others) == len(names) == 3 and all(0 < len(name) < 20 for name in names):
            self.pegs = others

    def _moves(self) -> Iterator[tuple[int, Move]]:
        """The first line that is a move settles what the pegs are called."""
        namings = [names.split() for names in USUAL_NAMES]
        if self.pegs:
            namings.insert(0, [spelled(self.run.calls[0].before[name]) for name in self.pegs])
        self.letters = dict(zip(namings[0], PEGS, strict=True))
        for step, line in self.run.lines():
            for names in namings:
                if move := read_move(line[:200], names):
                    namings, self.letters = [names], dict(zip(names, PEGS, strict=True))
                    yield step, move
                    break

    def _find_pegs(self, first: tuple[int, Move] | None) -> tuple[str, str]:
        """Where the tower starts and should end. Parameters' names tell, or else the first move."""
        if not (self.pegs and self.size):
            return "A", "C"
        given = {name: spelled(self.run.calls[0].before[name]) for name in self.pegs}
        if set(given.values()) != set(self.letters):
            return "A", "C"
        sources, dests = ([p for p in self.pegs if role.search(p)] for role in (SOURCE, DEST))
        if not (len(sources) == len(dests) == 1) and first and (stack := self.run.stack(first[0])):
            now = stack[-1].before
            sources, dests = ([p for p in self.pegs if spelled(now[p]) == n] for n in first[1][:2])
        if not (len(sources) == len(dests) == 1) or sources == dests:
            order = sorted(self.letters)
            self.letters = dict(zip(order, PEGS, strict=True))
            return "A", "C"
        self.roles = sources[0], dests[0]
        source, dest = (given[name] for name in self.roles)
        order = sorted(self.letters)
        if any(len(name) > 1 for name in order):
            order = [source, *(name for name in order if name not in (source, dest)), dest]
        self.letters = dict(zip(order, PEGS, strict=True))
        return self.letters[source], self.letters[dest]

    def _job(self, call: Activation) -> dict[str, Any] | None:
        if not (self.roles and self.size) or type(k := call.before[self.size]) is not int:
            return None
        source, dest = (self.letters.get(spelled(call.before[name])) for name in self.roles)
        if not (source and dest) or source == dest:
            return None
        return {
            "k": min(k, MOST_DISKS),
            "source": source,
            "dest": dest,
            "spare": third(source, dest),
        }

    def _move(self, step: int, move: Move) -> None:
        source, dest, pegs = self.letters[move.source], self.letters[move.dest], self.positions[-1]
        top = pegs[source][-1] if pegs[source] else None
        self.positions.append(pegs if source == dest else shifted(pegs, 1, source, dest))
        self.moves.append({"disk": top, "source": source, "dest": dest})
        self.rises["moves"].append(step)
        route, wrong = steps.route(source, dest), None
        self.remarks[step] = f"Move disk {top} {route}."
        if top is None or move.disk not in (None, top):
            named = "a disk" if move.disk is None else f"disk {move.disk}"
            took = "nothing moves" if top is None else f"disk {top} moves"
            self.remarks[step] = f"The program says {named} {route}, but {took}."
            wrong = f"Peg {source} is empty." if top is None else f"That is not disk {move.disk}."
        self.judge(step, TOP, wrong)
        pair = misplaced(self.positions[-1])
        self.judge(
            step,
            steps.ORDER,
            "Disk {} lies on the smaller disk {}.".format(*pair) if pair else None,
        )

    def _judge_call(self, call: Activation) -> None:
        """A call with no disks to move is a base case as good as one with a single disk."""
        if self.size and type(k := call.before[self.size]) is int:
            outer = call.caller.before[self.size] if call.caller else None
            shrinks = k >= 0 and (type(outer) is not int or k < outer)
            doubt = f"This call’s size is {k}: the recursion may never end."
            self.judge(call.step, SMALLER, None if shrinks else doubt)
        if (job := self._job(call)) and call.end is not None and job["k"] > 0:
            made = (bisect_right(self.rises["moves"], step) for step in (call.step, call.end))
            before, after = (self.positions[count] for count in made)
            k, source, dest = job["k"], job["source"], job["dest"]
            kept = before[source][-k:] == tower(k) and after == shifted(before, k, source, dest)
            # A function that returns its moves, to be printed later, has made no such promise.
            if self.rises["moves"][:1] <= [call.end] and self.rises["moves"]:
                self.judge(
                    call.end, steps.CONTRACT, None if kept else "It has not kept its promise."
                )
