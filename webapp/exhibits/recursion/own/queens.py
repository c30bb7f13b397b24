"""The board, which follows a program's array, and the boards that it prints."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from string import ascii_lowercase
from typing import Any

from webapp.code.language import Snapshot
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.exhibits.recursion.own.watching import (
    BETWEEN_PAUSES,
    Activation,
    Picture,
    Watched,
    array_in,
    exchanged,
)
from webapp.exhibits.recursion.queens import steps
from webapp.exhibits.recursion.queens.board import Clash

NEW = Check(
    "new", "assertion", "board ∉ earlier boards", "Each printed board is a new one.", "amber"
)
COMPLETE = Check("complete", "postcondition", "none missing", "At the end, no solution is missing.")
QUEEN, EMPTY = "Qq#*Xx1♛♕", "._-0·"

Board = tuple[int, ...]  # a column for each row, as far as the rows have queens


def spell(board: Sequence[int]) -> str:
    return "".join(ascii_lowercase[column] for column in board)


def clash_in(board: Board) -> Clash | None:
    """Unlike ours, a student's queens may share a column."""
    pairs = combinations(range(len(board)), 2)
    return next(((r, s) for r, s in pairs if abs(board[r] - board[s]) in (0, s - r)), None)


def complaint(board: Board) -> str | None:
    if (clash := clash_in(board)) is None:
        return None
    line = "a column" if board[clash[0]] == board[clash[1]] else "a diagonal"
    return f"But rows {clash[0]} and {clash[1]} share {line}."


def queen_in(row: Sequence[object]) -> int | None:
    """In one row of a grid."""
    marked = [i for i, cell in enumerate(row) if cell is True or str(cell) in tuple(QUEEN)]
    return marked[0] if len(marked) == 1 else None


def read_boards(lines: Iterator[tuple[int, str]], n: int) -> Iterator[tuple[int, Board]]:
    """A board is a line of letters, numbers or pairs of them, or else n lines of a grid."""
    rows: list[int] = []
    for step, line in lines:
        line = re.sub(r"^.*:", "", line[:1_000])
        cells = re.sub(r"[\s,|\[\]()'\"]", "", line)
        is_row = len(cells) % n == 0 and set(cells) <= {*QUEEN, *EMPTY}
        queens = [queen_in(cells[i : i + n]) for i in range(0, len(cells), n)] if is_row else []
        if queens and None not in queens:
            rows += [column for column in queens if column is not None]
        elif columns := _columns(line, cells, n):
            rows = columns
        while len(rows) >= n:
            yield step, tuple(rows[:n])
            del rows[:n]


def _columns(line: str, cells: str, n: int) -> list[int] | None:
    if len(cells) == n and set(cells.lower()) <= set(ascii_lowercase[:n]):
        return [ascii_lowercase.index(letter) for letter in cells.lower()]
    if not re.fullmatch("[0-9]+", cells):
        return None
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", line)]
    if len(numbers) == 1 and len(cells) == n:
        numbers = list(map(int, cells))
    elif len(numbers) == 2 * n:
        numbers = [column for _, column in sorted(zip(numbers[::2], numbers[1::2], strict=True))]
    first = int(n in numbers)  # Columns may be counted from 1.
    fits = len(numbers) == n and all(0 <= number - first < n for number in numbers)
    return [number - first for number in numbers] if fits else None


def board_of(array: object, n: int) -> Board:
    """The rows of a program's array, up to the first that has no queen."""
    items = list(array)[:n] if isinstance(array, list | str) else []
    columns: list[int] = []
    for item in items:
        if isinstance(item, list) or (isinstance(item, str) and len(item) > 1):
            item = queen_in(item[:n])
        elif isinstance(item, str):
            item = ascii_lowercase.find(item.lower()) if item else None
        elif type(item) is int and n in items:
            item -= 1
        if type(item) is not int or not 0 <= item < n:
            break
        columns.append(item)
    return tuple(columns)


def solutions(n: int, board: Board = ()) -> Iterator[Board | None]:
    """In order, with None for each board that is only begun, so that a long search can pause."""
    yield board if len(board) == n else None
    for column in range(n) if len(board) < n else ():
        if all(abs(column - c) not in (0, len(board) - r) for r, c in enumerate(board)):
            yield from solutions(n, (*board, column))


class Boards(Picture):
    def __init__(self, run: Watched, n: int, find_all: bool) -> None:
        super().__init__(run)
        self.n, self.find_all, self.level = n, find_all, run.level()
        self.from_one = not self.level and bool(run.level(1))  # It leaves index 0 unused.
        self.array: str | None = None
        self.swaps = False  # whether the array is an arrangement of all the columns, as ours is
        self.printed: dict[int, Board] = {}
        self.rises["boards"] = []
        self.solved: int | None = None  # the step of the only solution that is wanted

    def watch(self) -> Job[None]:
        self._find_array()
        returned = sorted((call for call in self.run.calls if call.end), key=lambda c: c.end or 0)
        asked = [call.end or 0 for call in returned if call is returned[0] or self._change(call)]
        results = yield from self.run.results(asked)
        # Only a function that answers true or false is surely a search for the first solution.
        just_one = not self.find_all and next(iter(results.values()), "") in ("true", "false")
        of_calls = [steps.UNCHANGED] * bool(self.array)
        self.checks = [steps.SAFE, NEW, *[steps.JUST_ONE] * just_one, *of_calls, COMPLETE]
        seen: set[Board] = set()
        for step, board in read_boards(self.run.lines(), self.n):
            self.judge(step, steps.SAFE, complaint(board))
            self.judge(step, NEW, f"{spell(board)} has been printed before." * (board in seen))
            if just_one:
                self.judge(step, steps.JUST_ONE, "But one had been found already." * bool(seen))
                self.solved = self.solved or step
            self.printed[step] = board
            self.rises["boards"].append(step)
            seen.add(board)
            yield 0
        for count, call in enumerate(returned if self.array else ()):
            assert call.end
            if results.get(call.end) not in ("true", "1"):
                self.judge(call.end, steps.UNCHANGED, self._change(call))
            if count % BETWEEN_PAUSES == 0:
                yield 0
        if (last := self.run.finish) is not None:
            self.judge(last, COMPLETE, (yield from self._lacking(seen, just_one)))

    def state(self, frame: Frame, snapshot: Snapshot | None) -> dict[str, Any]:
        stack, n = self.run.stack(frame.step), self.n
        board = found = self.printed.get(frame.step, ())
        fixed = len(board)
        if stack and self.array and not board:
            call = stack[-1]
            found = self._board(call.before[self.array])
            now = array_in(snapshot, call, self.array)
            board = found if now is None else self._board(now)
            row = self._row(call)
            in_helper = bool(frame.stack) and frame.stack[-1].step != call.step
            is_trying = in_helper or board[row : row + 1] != found[row : row + 1]
            fixed = min(len(board), row + is_trying)
        if self.solved and self.solved <= frame.step and len(self.printed) == 1:
            board, fixed = self.printed[self.solved], n
        waiting = [column for column in range(n) if column not in board]
        result = "True" if frame.stack and str(frame.stack[-1].result).lower() == "true" else None
        is_own = bool(stack) and stack[-1].end == frame.step
        return {
            "queens": spell([*board, *waiting][:n]),
            "fixed": fixed,
            "swapped": exchanged(found, board) if self.swaps and not is_own else None,
            "tested": False,
            "clash": clash_in(board[:fixed]),
            "$printed": spell(self.printed.get(frame.step, ())),
            "$calls": [
                {"args": {"row": self._row(call)}, "result": result if is_own else None}
                for call in stack[-1:]
            ],
        }

    def _find_array(self) -> None:
        """The one that first has the first queen, and then two, as the recursion goes down."""
        calls, n = self.run.calls[: 4 * self.n], self.n
        names = [*self.run.parameters, *calls[0].before] if calls else []
        for name in names:
            if not isinstance(calls[0].before[name], list):
                continue
            boards = [(self._board(call.before.get(name)), self._row(call)) for call in calls]
            if all(len(board) >= min(row, n) for board, row in boards):
                self.array, self.swaps = name, len(set(boards[0][0])) == n
                if all(len(set(board[:row])) == min(row, n) for board, row in boards):
                    return

    def _board(self, array: object) -> Board:
        if self.from_one and isinstance(array, list):
            array = [
                x[1:] if isinstance(x, list) else x - 1 if type(x) is int else x for x in array[1:]
            ]
        return board_of(array, self.n)

    def _row(self, call: Activation) -> int:
        level = call.before[self.level] if self.level else call.depth
        return max(0, min(self.n, level if type(level) is int else call.depth))

    def _change(self, call: Activation) -> str | None:
        """A row of plain columns that is written over at each try need keep only the rows above."""
        if not (self.array and call.after):
            return None
        before, after = call.before[self.array], call.after[self.array]
        if before == after:
            return None
        found, left = self._board(before), self._board(after)
        is_flat = (
            isinstance(after, list)
            and len(after) == len(before or ())
            and not any(isinstance(item, list) for item in after)
        )
        if is_flat and not self.swaps and found[: self._row(call)] == left[: self._row(call)]:
            return None
        return f"It found {spell(found) or 'no queens'}, but leaves {spell(left) or 'none'}."

    def _lacking(self, seen: set[Board], just_one: bool) -> Job[str | None]:
        """Unless all are asked for, a program that stops at one solution has done enough."""
        if not self.find_all and (just_one or len(seen) == 1) and seen:
            return None
        if not seen and self.n not in (2, 3):
            forms = "as n letters, n numbers, or n rows of a grid"
            return f"There is a solution for {self.n} queens, and none was printed, {forms}."
        for count, board in enumerate(solutions(self.n)):
            if board and board not in seen:
                return f"The solution {spell(board)} is missing."
            if count % BETWEEN_PAUSES == 0:
                yield 0
        return None
