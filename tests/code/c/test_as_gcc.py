"""Our own programs, and seeded random expressions and formats, print what gcc's build prints."""

from pathlib import Path
from random import Random

import pytest

from tests.code.c.running import by_gcc, in_main, needs_gcc, traced
from webapp.code.c import trace
from webapp.code.language import Invocation, Wanted

pytestmark = needs_gcc

STDIN = "12,0x1f 17 ff\n0.1 -2.5e-3 0.1 skip 9000000000\n xabcdef rest of it\na longer line\nend"
INTEGERS = ["char", "short", "int", "long", "long long"]
TYPES = [*INTEGERS, *(f"unsigned {t}" for t in INTEGERS), "_Bool", "float", "double", "long double"]
VALUES = ["0", "1", "2", "3", "-1", "-7", "31", "100", "255", "65537", "2147483647", "-4000000000"]
LITERALS = [*VALUES, "5u", "0xFFFFFFFF", "9ul", "'a'", "0.1", "2.5f", "1e3L"]
OPERATORS = [*"+-*/%&|^<>", "<<", ">>", "<=", "==", "!=", "&&", "||"]


@pytest.mark.parametrize("name", ["language", "library"])
def test_a_program_prints_what_gcc_makes_it_print(name, tmp_path):
    text = (Path(__file__).parent / "programs" / f"{name}.c").read_text(encoding="utf-8")
    run = traced(text, STDIN)
    assert (run.ending.reason, run.ending.message) == ("done", "")
    assert run.output == by_gcc(text, tmp_path, STDIN)


def expression(random, depth, whole=False):
    """Where an operator needs whole numbers, so do its operands."""
    types = TYPES[:11] if whole else TYPES
    if not depth:
        literal = random.choice(LITERALS[:-3] if whole else LITERALS)
        return f"v{random.randrange(len(types))}" if random.random() < 0.7 else f"({literal})"
    operator = random.choice(OPERATORS)
    narrow = whole or operator in ("%", "&", "|", "^", "<<", ">>")
    a, b = (expression(random, random.randrange(depth), narrow) for _ in range(2))
    return random.choice(
        [f"({a} {operator} {b})"] * 6
        + [f"({random.choice('-!~' if narrow else '-!')}{a})", f"(({random.choice(types)}){a})"]
        + [f"({expression(random, 0)} ? {a} : {b})"]
    )


def test_random_expressions_have_gccs_values_and_types_or_are_undefined(tmp_path):
    random = Random(13)
    variables = "".join(f"{t} v{n} = {random.choice(VALUES)};\n" for n, t in enumerate(TYPES))
    cases = [expression(random, 4) for _ in range(150)]
    arms = "".join(
        f'case {n}: printf("%.21Lg %zu\\n", 0.0L + {case}, sizeof {case}); break;\n'
        for n, case in enumerate(cases)
    )
    text = f"#include <stdio.h>\n{variables}" + in_main(
        f'int n; while (scanf("%d", &n) == 1) switch (n) {{\n{arms}}}'
    )
    runs = {n: trace(Invocation(text, str(n), closed=True), Wanted(100)) for n in range(len(cases))}
    defined = [n for n, run in runs.items() if run.ending.reason == "done"]
    theirs = by_gcc(text, tmp_path, " ".join(map(str, defined))).replace("-nan", "nan")
    ours = [(cases[n], runs[n].output.strip()) for n in defined]
    assert ours == list(zip((cases[n] for n in defined), theirs.splitlines(), strict=True))
    assert len(defined) > len(cases) * 0.6


def test_random_formats_print_as_gccs_do(tmp_path):
    random = Random(13)
    reals = ["0.0", "-0.0", "0.5", "2.5", "-1234.5678", "1e-5", "999999.5", "1e21", "1 / 0.0"]
    arguments = {
        **dict.fromkeys(["d", "i", "u", "o", "x", "X", "hhd", "hu"], ("0", "7", "-42", "70000")),
        **dict.fromkeys(["ld", "llx", "zu"], ("0L", "-9000000000")),
        **dict.fromkeys("feEgGa", reals),
        **dict.fromkeys(
            ["Lf", "Le", "Lg"], tuple(f"(long double){x}" for x in reals if x != "-0.0")
        ),
        "s": ('""', '"text"'),
    }
    lines = []
    for _ in range(400):
        letters = random.choice(list(arguments))
        flags = "".join(random.sample("-" if letters == "s" else "-+ #0", random.randrange(2)))
        size = random.choice(["", "1", "12"]) + random.choice(["", ".", ".0", ".2", ".11"])
        format = f"%{flags}{size}{letters}"
        lines.append(
            f'printf("%s [{format}]\\n", "{format}", {random.choice(arguments[letters])});'
        )
    text = "#include <stdio.h>\n" + in_main("\n".join(lines))
    assert traced(text).output == by_gcc(text, tmp_path)
