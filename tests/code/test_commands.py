"""A file stands in place of an exhibit, and the editor's route reads one."""

import json
import re
import subprocess

import pytest
import requests
from click.testing import CliRunner

from tests.rooms import Lecture
from tests.servers import ROOT, TRUTHIFY
from webapp.cli import main

DOUBLE = "import sys\nfor line in sys.stdin:\n    print(2 * int(line), end=' ')\n"


@pytest.fixture
def truthify(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "double.py").write_text(DOUBLE, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "in.txt").write_text("1\n2")
    return lambda line: CliRunner().invoke(main, line.split())


@pytest.mark.parametrize("target", ["double.py", "program --program double.py"])
def test_run_writes_exactly_what_the_program_prints(truthify, target):
    done = truthify(f"run {target} --stdin in.txt")
    assert (done.exit_code, done.stdout) == (0, "2 4 ")


def test_trace_check_and_export_take_a_file(truthify, tmp_path):
    frames = truthify("trace double.py stdin=4 --json").stdout.splitlines()
    assert json.loads(frames[-1])["end"]["reason"] == "waiting"
    report = json.loads(truthify("check double.py stdin=x --json").stdout)
    assert (report["verdict"], report["proved"], report["failures"][0]["line"]) == (
        "fails",
        False,
        3,
    )
    assert truthify("export double.py --stdin in.txt -o out.html").exit_code == 0
    assert (tmp_path / "out.html").stat().st_size


def test_a_crash_exits_with_1_and_a_syntax_error_or_no_file_with_2(truthify, tmp_path):
    (tmp_path / "bad.py").write_text("x = (")
    lines = ("run double.py stdin=x", "run bad.py", "run none.c")
    assert [truthify(line).exit_code for line in lines] == [1, 2, 2]


def test_open_serves_the_program(tmp_path):
    (tmp_path / "one.py").write_text("answer = 6 * 7")
    flags = ["--no-browser", "--port", "0", "--data", str(tmp_path)]
    command = [*TRUTHIFY, "open", str(tmp_path / "one.py"), "step=end", *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            told = server.stdout.readline() + server.stdout.readline()
            page = requests.get(re.search(r"http\S+python\S+", told)[0], timeout=60)
        finally:
            server.terminate()
    assert "answer becomes 42" in page.text


def test_the_editor_is_told_the_first_error_or_else_what_could_be_called(site):
    def edit(text):
        return site.post("/api/program", json={"link": "/python", "text": text}).json()

    assert edit("x = 1\nif x\n  pass")["problem"]["at"]["line"] == 2
    read = edit("def first(a):\n  return a[0]")
    assert [function["example"] for function in read["functions"]] == ["first([3, 1, 4, 1, 5])"]
    assert edit("# call: f()\ndef f(): pass")["functions"] == []


@pytest.mark.parametrize("language", ["python", "c"])
def test_a_class_and_a_lesson_show_a_program(server, language):
    with Lecture(server, f"/{language}?step=5") as lecture:
        teacher, student = lecture.teacher(), lecture.student()
        assert student.after(teacher.do("next"))["frame"]["state"]["$"]["blocks"]
    text = f"# Mine\n\n/{language}?step=5\n"
    lesson = server.post("/api/lessons/preview", data=text.encode()).json()
    assert "player" in json.dumps(lesson["lesson"]).lower() and lesson["problems"] == []
