"""Three wrong ways to write `queens`."""

from webapp.engine.steps import Call, Return, Step, Stepper
from webapp.exhibits.recursion.queens import steps
from webapp.exhibits.recursion.queens.board import Board, Clash
from webapp.exhibits.recursion.queens.stepper import Queens, routine
from webapp.exhibits.recursion.queens.steps import DESCEND, PASS, PRUNE, ROW, SWAP, SWAP_BACK


def no_swap_back(world: Queens, row: int) -> Stepper[Return]:
    q = world.board
    yield Step(ROW, (row,))
    if row == world.n - 1:
        return (yield from last_row(world, row))
    for i in range(row, world.n):
        q[row], q[i] = q[i], q[row]  # Nothing undoes this.
        yield Step(SWAP, (row, i))
        if world.prune:
            yield (test := world.test(row, PASS, PRUNE))
        if not world.prune or test.kind is PASS:
            found = yield Call(DESCEND, world.search, (row + 1,))
            if found:
                return Return(steps.PASSED_UP, True)
    return Return(steps.EXHAUSTED, world.not_found)


def result_ignored(world: Queens, row: int) -> Stepper[Return]:
    q = world.board
    yield Step(ROW, (row,))
    if row == world.n - 1:
        return (yield from last_row(world, row))
    for i in range(row, world.n):
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP, (row, i))
        if world.prune:
            yield (test := world.test(row, PASS, PRUNE))
        if not world.prune or test.kind is PASS:
            yield Call(DESCEND, world.search, (row + 1,))  # It may have found a solution.
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP_BACK, (row, i))
    return Return(steps.EXHAUSTED, world.not_found)


def last_row(world: Queens, row: int) -> Stepper[Return]:
    """The base case, which both of those get right."""
    yield (test := world.test(row, steps.ACCEPT, steps.REJECT))
    if test.kind is steps.ACCEPT:
        yield world.print()
        if not world.find_all:
            return Return(steps.SOLVED, True)
    return Return(steps.LEAF, world.not_found)


class NoSwapBack(Queens):
    search = routine(no_swap_back)
    flawed = True


class ResultIgnored(Queens):
    search = routine(result_ignored)
    flawed = True
    heeds_result = False


class OneDiagonal(Queens):
    """The right search, with a test that misses the diagonals that run down to the left."""

    flawed = True

    def __init__(self, n: int, find_all: bool, prune: bool, played: bool) -> None:
        super().__init__(n, find_all, prune, played)
        self.find_clash = self.clash_to_the_right

    def clash_to_the_right(self, board: Board, last: int) -> Clash | None:
        for upper in range(last):
            # A search that prunes has already passed the rows above the last.
            for lower in (last,) if self.prune else range(upper + 1, last + 1):
                if board[lower] - board[upper] == lower - upper:
                    return upper, lower
        return None


FLAWED: dict[str, type[Queens]] = {
    "one-diagonal": OneDiagonal,
    "no-swap-back": NoSwapBack,
    "result-ignored": ResultIgnored,
}
