"""Running C here, and under gcc."""

import shutil
import subprocess

import pytest

from webapp.code.c import read, trace
from webapp.code.language import Invocation, Wanted
from webapp.engine import limits

needs_gcc = pytest.mark.skipif(
    not shutil.which("gcc")
    or not subprocess.getoutput("gcc -dumpmachine").startswith("x86_64-linux-gnu"),
    reason="The interpreter has the sizes and the library of 64-bit Linux.",
)


def traced(text, stdin="", snapshots=(), **invocation):
    outline = read(text)
    assert outline.error is None, outline.error
    return trace(
        Invocation(text, stdin, **{"closed": True, **invocation}),
        Wanted(limits.CODE_STEPS, snapshots),
    )


def in_main(body):
    return f"int main(void) {{\n{body}\n}}\n"


def last_line(run):
    return int.from_bytes(run.lines[-2:], "little")


def marked_line(text):
    return next(n for n, line in enumerate(text.split("\n"), 1) if line.endswith("//!"))


def by_gcc(text, folder, stdin=""):
    (folder / "a.c").write_text(text, encoding="utf-8")
    subprocess.run(["gcc", "-w", "-fno-builtin", "a.c", "-o", "a", "-lm"], cwd=folder, check=True)
    done = subprocess.run([folder / "a"], input=stdin.encode(), capture_output=True, check=True)
    return done.stdout.decode()
