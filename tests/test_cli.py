import json
import subprocess
import sys

import pytest

from tests.servers import ROOT, TRUTHIFY, truthify


def test_list_gives_each_exhibit_with_its_inputs():
    assert "hanoi: Tower of Hanoi" in (listed := truthify("list").stdout)
    assert "disks=4  (a whole number from 1 to 64)" in listed


@pytest.mark.parametrize(
    "arguments",
    [
        ["permute", "text=äb"],
        ["https://example.edu/permute?text=%C3%A4b&utm_source=slides"],
        ["/permute?text=xyz", "text=äb"],
    ],
)
def test_run_prints_the_algorithms_output_and_nothing_else(arguments):
    done = truthify("run", *arguments)
    assert (done.returncode, done.stdout, done.stderr) == (0, "äb\nbä\n", "")


def test_trace_gives_a_row_or_a_frame_for_each_step():
    rows = truthify("trace", "hanoi", "disks=1").stdout.splitlines()
    lines = truthify("trace", "hanoi", "disks=1", "--json").stdout.splitlines()
    kinds = ["start", "call", "test", "action", "return", "end"]
    assert [row.split()[1] for row in rows[1:]] == kinds
    assert [json.loads(line)["kind"] for line in lines] == kinds


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["run", "queens", "n=3"], 0, "no solution"),
        (["run", "permute", "flaw=no-swap-back"], 1, "failed a check"),
        (["run", "hanoi", "flaw=no-base-case"], 1, "overflow"),
        (["run", "hanoi", "disks=65"], 2, "from 1 to 64"),
        (["run", "hanoi", "discs=3"], 2, "It takes disks"),
        (["run", "hanoi", "3"], 2, "NAME=VALUE"),
        (["trace", "sudoku"], 2, "Try hanoi"),
        (["trace", "hanoi", "me=player", "choices=CA"], 2, "AB or AC"),
        (["--public-url", "example.edu"], 2, "https://"),
    ],
)
def test_the_exit_status_and_one_plain_message_say_how_it_went(arguments, status, says):
    done = truthify(*arguments)
    assert done.returncode == status
    assert says in done.stderr
    assert "Traceback" not in done.stderr
    assert status != 2 or not done.stdout


@pytest.mark.parametrize("command", ["run", "trace"])
def test_an_endless_stream_ends_quietly_when_its_pipe_closes(command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*TRUTHIFY, command, "hanoi", "disks=64"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_busy_port_says_what_to_do(server, tmp_path):
    done = truthify("--no-browser", "--port", str(server.port), "--data", str(tmp_path))
    assert done.returncode == 2
    assert f"--port {server.port + 1}" in done.stderr


def test_a_pipe_that_windows_has_closed_ends_a_command_quietly():
    script = "import webapp.cli.runs as r\nwith r.stream(): raise OSError(r.errno.%s, '')"
    closed, full = (
        subprocess.run([sys.executable, "-c", script % name], cwd=ROOT, capture_output=True)
        for name in ("EINVAL", "ENOSPC")
    )
    assert (closed.returncode, closed.stderr, full.returncode) == (0, b"", 1)
