"""A student's own Hanoi, permutations and queens, on our pictures and under our checks."""

import pytest

from webapp.checking import try_out
from webapp.engine.address import pack_program
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.engine.views.description import describe_run
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.exhibits import EXHIBITS, open_run, read_link
from webapp.exhibits.recursion.own.hanoi import Move, read_move
from webapp.exhibits.recursion.own.permute import read_orders
from webapp.exhibits.recursion.own.queens import read_boards

FLAWS = [flaw.link for name in ("hanoi", "permute", "queens") for flaw in EXHIBITS[name].flaws]


def edited(link, lang):
    return open_run(describe_run(open_run(link), lang)["starter"])


def own(link, lang, text):
    return open_run(f"{link}&lang={lang}&program={pack_program(text)}")


def failed(frame):
    return {check.name for check in frame.checks if check.holds is False}


def pictured(frame, exhibit):
    return frame.state[{"hanoi": "pegs", "permute": "letters", "queens": "queens"}[exhibit]]


@pytest.mark.parametrize("lang", ["python", "c"])
@pytest.mark.parametrize(
    "link",
    ["/hanoi?disks=3", "/permute?text=abcd", "/queens?n=5&find=all", "/queens?n=6", "/queens?n=3"],
)
def test_our_own_listing_passes_and_prints_what_we_do(link, lang):
    run = edited(link, lang)
    assert run.last_frame().counters["failures"] == 0
    assert "".join(run.printed()) == "".join(open_run(link).printed())
    assert all(check.holds for check in run.last_frame().checks if check.role == "postcondition")


@pytest.mark.parametrize("lang", ["python", "c"])
@pytest.mark.parametrize("link", FLAWS)
def test_a_flawed_listing_fails_first_where_our_flaw_does(link, lang):
    ours, theirs = (run.frame_at(FIRST_FAILURE) for run in (open_run(link), edited(link, lang)))
    exhibit = read_link(link).address.exhibit.name
    assert failed(theirs) == failed(ours) != set()
    assert theirs.counters["printed"] == ours.counters["printed"]
    assert pictured(theirs, exhibit) == pictured(ours, exhibit)


WHOLE_HANOI = """#include <stdio.h>
void towers(int n, int x, int y, int z) {
  if (n == 0) return;
  towers(n - 1, x, z, y);
  printf("Move disk %d from %d to %d\\n", n, x, z);
  towers(n - 1, y, x, z);
}
int main() { int n; printf("How many? "); scanf("%d", &n); puts(""); towers(n, 1, 2, 3); }
"""


def test_a_whole_program_reads_the_size_and_may_number_its_pegs():
    last = own("/hanoi?disks=5", "c", WHOLE_HANOI).last_frame()
    assert (last.counters["moves"], last.counters["failures"]) == (31, 0)
    assert list(last.state["pegs"]["C"]) == [5, 4, 3, 2, 1]


def test_a_check_finds_the_smallest_tower_that_goes_wrong():
    run = own("/hanoi?disks=5", "c", WHOLE_HANOI.replace("y, x, z", "x, y, z"))
    [failure, *_] = finish(try_out(run.address)).failures
    assert "disks=2" in failure.link


def test_a_program_with_a_size_of_its_own_says_so_and_is_tried_once():
    run = own("/hanoi?disks=5", "c", WHOLE_HANOI.replace('scanf("%d", &n)', "n = 2"))
    assert "its own size" in run.frame(0).say
    assert run.last_frame().counters["failures"] == 0
    assert run.address.exhibit.bounds is None


def test_the_language_is_part_of_the_address():
    link = f"/hanoi?disks=2&lang=c&program={pack_program(WHOLE_HANOI)}"
    assert read_link(link).address.link == link
    assert read_link(link.replace("&lang=c", "")).address.link == link
    with pytest.raises(BadInput, match="python or c"):
        read_link(link.replace("lang=c", "lang=guarded"))


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("Disk 2: Peg A -> Peg C", Move("A", "C", 2)),
        ("Move a disk from A to C.", Move("A", "C", None)),
        ("A disk goes from B to C", Move("B", "C", None)),
        ("12. move disc #3 to C from A", Move("A", "C", 3)),
        ("('A', 'C')", Move("A", "C", None)),
        ("C <- A", Move("A", "C", None)),
        ("AC", Move("A", "C", None)),
        ("Moving 3 disks from A to C", None),
        ("From A to C, using B", None),
        ("All Clear", None),
    ],
)
def test_a_line_that_names_two_pegs_is_a_move(line, move):
    assert read_move(line, "ABC") == move


@pytest.mark.parametrize("line", ["bca", "b c a", "['b', 'c', 'a']", "4: bca", "Order 4: b, c, a"])
def test_an_order_is_read_however_it_is_printed(line):
    assert read_orders(line, tuple("abc")) == [tuple("bca")]
    assert read_orders("Total: 6 orders", tuple("abc")) == []


@pytest.mark.parametrize(
    "printed",
    [
        "bdac",
        "[1, 3, 0, 2]",
        "Solution 1: 2 4 1 3",
        "(0,1) (1,3) (2,0) (3,2)",
        ".Q..\n...Q\nQ...\n..Q.",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\nFound 1 in all",
    ],
)
def test_a_board_is_read_however_it_is_printed(printed):
    boards = read_boards(enumerate(printed.split("\n")), 4)
    assert [board for _, board in boards] == [(1, 3, 0, 2)]


COLUMNS = """n = int(input())
def place(columns):
    if len(columns) == n:
        print(columns)
    for c in range(n):
        if all(c != d and abs(c - d) != len(columns) - r for r, d in enumerate(columns)):
            columns.append(c)
            place(columns)
            columns.pop()
place([])
"""


def test_the_board_follows_a_list_of_columns():
    run = own("/queens?n=4", "python", COLUMNS)
    assert run.last_frame().counters["failures"] == 0
    frames = [run.frame(step) for step in range(int(run.last_frame().step))]
    assert any((frame.state["queens"][:3], frame.state["fixed"]) == ("adb", 3) for frame in frames)


def test_the_board_follows_a_global_array_that_counts_from_one():
    text = """int c[20], n;
void place(int r) {
  for (int k = 1; k <= n; k++) {
    int i = 1;
    while (i < r && c[i] != k && abs(c[i] - k) != r - i) i++;
    if (i < r) continue;
    c[r] = k;
    if (r < n) place(r + 1);
    else printf("%d %d %d %d\\n", c[1], c[2], c[3], c[4]);
  }
}
int main(void) { scanf("%d", &n); place(1); }
"""
    run = own("/queens?n=4", "c", text)
    assert (run.last_frame().counters["boards"], run.last_frame().counters["failures"]) == (2, 0)
    assert any(
        (f.state["queens"][:3], f.state["fixed"]) == ("adb", 3) for f in run.frames(stride="calls")
    )


def test_a_missing_solution_is_named():
    run = own(
        "/queens?n=4&find=all", "python", COLUMNS.replace("range(n)", "range(n if columns else 2)")
    )
    assert failed(run.last_frame()) == {"complete"}
    assert "cadb is missing" in run.last_frame().say


def test_a_program_with_no_shared_array_is_judged_by_what_it_prints():
    text = """def orders(done, rest):
    if not rest:
        print(done)
    for i in range(len(rest)):
        orders(done + rest[i], rest[:i] + rest[i + 1:])
orders("", input())
"""
    assert own("/permute?text=abc", "python", text).last_frame().counters["failures"] == 0
    last = own(
        "/permute?text=abc", "python", text.replace("len(rest)", "len(rest[:2])")
    ).last_frame()
    assert last.state["missing"] == ["cab", "cba"]
