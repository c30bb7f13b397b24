"""The costliest inputs that we know of within the limits, and too little memory to waste."""

import sys

from webapp.engine import limits
from webapp.engine.address import pack_program

MEMORY = 700_000_000  # of address space
CAP = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY})); "
CAPPED = [
    sys.executable,
    "-c",
    CAP * (sys.platform == "linux") + "from webapp.cli import main; main()",
]


def filled(piece, size, head="", tail=""):
    """As many of a piece as fit in so many bytes."""
    room = size - len((head + tail).encode())
    return head + piece * (room // len(piece.encode())) + tail


def program(text):
    return f"/program?program={pack_program(text)}"


LONG = filled("x:=x+1;", limits.PROGRAM_BYTES, "x:=0;", "skip")
WIDE = filled("□x>0→x:=x-1", limits.PROGRAM_BYTES, "x:=9 do x>0→x:=x-1", " od")
PROGRAMS = {
    "a long program": LONG,
    "a wide program": WIDE,
    "costly steps": "k := 0 do true → {(Σi : 0 ≤ i < 15000 : i) > 0} k := k+1 od",
    "a costly invariant": "k := 0 {∀i : 0 ≤ i < 15000 : i+k ≥ 0} do true → k := k+1 od",
    "many arrays": f"a := [{'7,' * 1999}7] "
    + " ".join(f"a{n} := a" for n in range(45))
    + " k := 0 do true → k := k+1 od",
    "huge numbers": "a := [10^999] k := 0 do k < 10 → a, k := a ++ a, k+1 od do true → k := k+1 od",
    "a changing array": f"a := [{'7,' * 1999}7] k := 0 do true → a[k mod 2000] := k; k := k+1 od",
    "deep calls": "proc f(n) if n < 990 → f(n+1) □ n ≥ 990 → skip fi end do true → f(0) od",
    "deep recursion": "proc f(n) if n < 990 → f(n+1) f(n+1) □ n ≥ 990 → skip fi end f(0)",
}
RUNS = {
    "64 disks": "/hanoi?disks=64",
    "runaway recursion": "/hanoi?disks=64&flaw=no-base-case",
    "20 letters": "/permute?text=abcdefghijklmnopqrst",
    "20 queens": "/queens?n=20&find=all",
    "the 91 loop": "/ninety-one?n=-10000",
    "200 pebbles": "/flag?row=" + "BWR" * 66,
    "1,025 values": "/search?pick=left&f=" + ",".join(map(str, range(-1023, 2))),
    "a long search": "/search?f=x^3-10^50&M=0&N=1000000000000000000&pick=left",
    "a wide board": "/chase?board=30x30",
    "a full bag": "/bag?counts=200,200,200",
    "600 chameleons": "/chameleons?counts=200,199,198",
} | {name: program(text) for name, text in PROGRAMS.items()}


def lesson(piece, head="# Large\n\n"):
    return filled(piece, limits.LESSON_BYTES, head)


LESSONS = {
    "paragraphs": lesson("a\n\n"),
    "slides": lesson("# a\n"),
    "one paragraph": lesson("*a* "),
    "brackets": lesson("["),
    "images": lesson("![a]("),
    "a heading": lesson("*a* ", "# "),
    "a list": lesson("- a\n"),
    "a table": lesson("|one|other|\n", "# Large\n\n|a|b|\n|-|-|\n"),
    "links": lesson("[a](/hanoi) "),
    "a note": lesson("> *a*\n", "# Large\n\n> Teacher: a\n"),
    "players": "# Large\n\n"
    + "".join(f"/hanoi?disks=9&seed={n} (200 clicks)\n\n" for n in range(limits.FIGURES_IN_LESSON)),
    "programs": "# Large\n\n"
    + "".join(f"{program(LONG.replace('0', str(n)))}\n\n" for n in range(4)),
    "questions": "# Large\n\n"
    + "".join(f"> Question: /hanoi?disks=20&step={n}\n\n" for n in range(limits.FIGURES_IN_LESSON)),
}
