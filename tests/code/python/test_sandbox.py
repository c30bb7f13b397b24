"""Whatever a program does, its run ends at a step, and is the same each time."""

import pytest

from tests.code.programs import UNORDERED, printed_by, run_of
from webapp.code.language import Invocation, Wanted
from webapp.code.python import machine_code
from webapp.code.python.tracing import attempt, trace
from webapp.engine import limits
from webapp.engine.errors import BadInput, Unavailable
from webapp.engine.jobs import Preparing, finish
from webapp.engine.run import Run

CACHED = "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)"


@pytest.mark.parametrize(
    ("text", "reason", "words", "line"),
    [
        ("x = 1\na = [0] * 10**9", "limit", "64 MB of memory", 2),
        ("try: a = [0] * 10**9\nexcept MemoryError: pass", "limit", "64 MB of memory", 1),
        ("while True: print('x' * 9999)", "limit", "1,000,000 characters", 1),
        ("def f(n):\n  return f(n + 1)\nf(0)", "stuck", "1,000 calls are waiting", 2),
        (CACHED, "stuck", "1,000 calls are waiting", 3),
        ("import os", "stuck", "os is not available", 1),
        ("x = 1\nopen('notes.txt')", "stuck", "no files here", 2),
        ("import random\nrandom._os.listdir('.')", "stuck", "there is none here", 2),
        ("total = 1\nprint(totl)", "stuck", "Did you mean total?", 2),
    ],
)
def test_a_run_ends_by_name_on_its_line_with_the_step_before_still_there(text, reason, words, line):
    run = run_of(text)
    last = run.last_frame()
    assert (last.end.reason, last.line) == (reason, line) and words in last.say
    assert run.frame(last.step - 1).end is None


@pytest.mark.parametrize(
    "text", ["while True: pass", "while 1:\n try:\n  while 1: pass\n except BaseException: pass"]
)
def test_no_except_catches_the_limit_on_steps(text):
    traced = trace(Invocation(text), Wanted(5_000), steps=5_000)
    [tried, again] = attempt([Invocation(text)] * 2, 5_000)
    assert len(traced.kinds) - 1 == tried.steps == again.steps == 5_000
    assert traced.ending.reason == tried.ending.reason == "limit"


def test_a_line_that_never_finishes_ends_there_whatever_is_recorded(monkeypatch):
    monkeypatch.setattr(limits, "PYTHON_FUEL", 200_000_000)
    invocation = Invocation("for i in range(2100): pass\nx = 10**10**9")
    plain, recorded = (
        trace(invocation, Wanted(9_000, steps)) for steps in ((), range(0, 2100, 50))
    )
    assert plain.kinds == recorded.kinds and plain.snapshots[-1] == recorded.snapshots[-1]
    assert "limit on a program’s work" in plain.ending.message
    assert plain.snapshots[-1].memory.scopes[0].line == 2


def test_a_program_sees_none_of_the_hosts_variables(monkeypatch):
    monkeypatch.setenv("TRUTHIFY_PASSWORD", "sesame")
    assert printed_by("import random\nprint(dict(random._os.environ))") == "{}\n"


def test_a_program_that_talks_nonsense_to_the_host_only_spoils_its_own_run():
    text = "import random\nrandom._os.sys.modules['wit_world'].tell('news', '[')\nx = 1"
    assert run_of(text).last_frame().end.reason in ("limit", "stuck")
    assert printed_by("print(1)") == "1\n"


# Looking for what makes this false makes lists, and calls a function that has clauses too.
JUDGED = """
def copied(a):
    # invariant: True
    for _ in a: b = [*a]
    return b
a = [1]
# invariant: copied(a) == []
while len(a) < 5:
    a = a + [0]
"""


@pytest.mark.parametrize("text", [UNORDERED, JUDGED], ids=["unordered", "judged"])
def test_a_frame_is_the_same_alone_as_among_all_the_others(text):
    run = run_of(text)
    together = list(run.frames())
    for frame in together[::9]:
        assert Run(run.address).frame(frame.step) == frame


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("x = 1\r\ny = “a”", "Line 2, column 5", "Curly quotes"),
        ("\ufeffif 1:\n\tx = 1\n        y = 2", "Line 3", "tabs and spaces"),
        ("x = 1\nreturn x", "Line 2", "outside function"),
        ("x = " + "1+" * 9_000 + "1", "Line 1", "nested too deeply"),
    ],
    ids=["quotes", "tabs", "return", "nesting"],
)
def test_a_syntax_error_is_bad_input_on_its_line(text, place, words):
    with pytest.raises(BadInput, match=f"{place}.*{words}"):
        run_of(text).frame()


def test_pasted_text_runs_with_any_line_ends_and_indented_as_a_whole():
    assert printed_by("\ufeff    for n in (1, 2):\r\n        print(n)\r\n") == "1\n2\n"


def test_waiting_for_anothers_compiling_shows_progress_and_ends_with_it(tmp_path, monkeypatch):
    path = tmp_path / "cpython.bin"
    monkeypatch.setattr(machine_code, "compiled_path", lambda: path)
    path.with_suffix(".started").touch()
    with machine_code.FileLock(path.with_suffix(".lock")):
        waiting = machine_code.compiling()
        assert isinstance(next(waiting), Preparing)
        path.touch()
        finish(waiting)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(machine_code, "compiled_path", lambda: tmp_path / "file" / "cpython.bin")
    with pytest.raises(Unavailable, match="cannot be set up in"):
        finish(machine_code.compiling())
