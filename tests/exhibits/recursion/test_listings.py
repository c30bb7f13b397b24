"""The listings on screen are real: run as they stand, they do what the steppers do."""

import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from tests.runs import output_of
from webapp.exhibits import EXHIBITS, open_run

QUEENS = [f"n=5&find={find}&prune={prune}" for find in ("first", "all") for prune in ("yes", "no")]
ENDING = [
    f"/{name}?{inputs}&flaw={flaw}"
    for name, variants in {"hanoi": ["disks=4"], "permute": ["text=abcd"], "queens": QUEENS}.items()
    for inputs in variants
    for flaw in ["", *(flaw.name for flaw in EXHIBITS[name].flaws)]
    if flaw != "no-base-case"
]
ARGUMENTS = {"hanoi": (4, "A", "C", "B"), "permute": ("abcd", 0), "queens": ("abcde", 0)}
C_MAINS = {
    "hanoi": "hanoi(4, 'A', 'C', 'B');",
    "permute": 'char a[] = "abcd"; permute(a, 4, 0);',
    "queens": 'char q[] = "abcde"; queens(q, 5, 0);',
}
C_PRELUDE = """
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
void move(int, char, char);
void swap(char[], int, int);
bool clash(char[], int);
"""


def run_python(run):
    """What the listing prints, and how often it runs each line, by the line's text."""
    name, lines = run.address.exhibit.name, run.listing("python").lines
    output, visits = [], Counter()
    names = {"print": output.append}
    exec(compile("\n".join(lines), "listing", "exec"), names)

    def tracer(frame, event, _):
        if frame.f_code.co_filename == "listing" and event in ("call", "line"):
            visits[lines[frame.f_lineno - 1].strip()] += 1
        return tracer

    first, *rest = ARGUMENTS[name]
    sys.settrace(tracer)
    try:
        names[name](list(first) if isinstance(first, str) else first, *rest)
    finally:
        sys.settrace(None)
    return output, visits


@pytest.mark.parametrize("link", ENDING)
def test_the_python_prints_and_counts_what_the_stepper_does(link):
    run = open_run(link)
    output, visits = run_python(run)
    assert output == output_of(run)
    counters = run.last_frame().counters
    starts = {
        "calls": f"def {run.address.exhibit.name}",
        "moves": "def move",
        "checks": "def clash",
        "comparisons": "gap =",
        "swaps": ("a[", "q["),
    }
    for counter in starts.keys() & counters.keys():
        ran = sum(count for line, count in visits.items() if line.startswith(starts[counter]))
        assert counters[counter] == ran, counter


def test_the_python_with_no_base_case_overflows_too():
    with pytest.raises(RecursionError):
        run_python(open_run("hanoi", flaw="no-base-case"))


@pytest.mark.skipif(not (shutil.which("cc") or os.getenv("CI")), reason="needs a C compiler")
@pytest.mark.parametrize("link", ENDING)
def test_the_c_prints_what_the_stepper_does(link, tmp_path):
    run = open_run(link)
    assert run.listing("c").marks.keys() == run.listing("python").marks.keys()
    main = f"int main(void) {{ {C_MAINS[run.address.exhibit.name]} }}"
    source, program = "\n".join([C_PRELUDE, *run.listing("c").lines, main]), tmp_path / "listing"
    subprocess.run(
        ["cc", "-Wall", "-Werror", "-xc", "-o", program, "-"], input=source, text=True, check=True
    )
    assert subprocess.check_output([program], text=True).splitlines() == output_of(run)
