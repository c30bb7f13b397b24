"""A run stops on the line at fault, which is marked //!, and says what went wrong there."""

import pytest

from tests.code.c.running import in_main, last_line, marked_line, traced
from webapp.engine import limits

HEAP = "int *p = malloc(3 * sizeof(int));\n"
FAULTS = [
    ("int a[3] = {0};\nfor (int i = 0; i <= 3; i++)\n  a[i] = 1; //!", "writes to a[3], one past"),
    ("int a[3] = {0}, i = -1;\nreturn a[i]; //!", "reads a[-1], before the start"),
    (HEAP + "int *q = p + 1;\nq[2] = 0; //!", "the 3 cells are q[-1] to q[1]"),
    ("int g[2][3] = {0};\nreturn g[0][3]; //!", "g[0][3] is one past the end"),
    ("int n = 2, g[n][n];\ng[n][0] = 1; //!", "g[2] is one past the end"),
    ("struct { int a[2], b; } s = {0};\ns.a[2] = 1; //!", "s.a[2] is one past the end"),
    ('struct { char n[4]; int b; } s;\nstrcpy(s.n, "four"); //!', "needs 5 chars"),
    ('char s[9] = "a";\nsprintf(s, "%s!", s); //!', "writes over a string that it is printing"),
    ('char s[9] = "ab";\nmemcpy(s + 1, s, 2); //!', "places that overlap"),
    ('char s[3];\nscanf("%s", s); //!', "has room for 3"),
    ('int g[2][3];\nscanf("%d", &g[0][3]); //!', "g[0][3] is one past the end"),
    ("int g[2][3];\nint *p = &g[0][4]; //!", "g[0][4] is past the end"),
    ('char w[2][2] = {"ab", "c"};\nputs(w[0]); //!', "no '\\0' ends the string"),
    ("char s[3];\nfgets(s, 9, stdin); //!", "fgets(s, 9, stdin) needs 5 chars"),
    ('char s[2] = "ab";\nputs(s); //!', "no '\\0' ends the string"),
    ("size_t i = 0; int a[2] = {0};\nreturn a[i - 1]; //!", "a[18446744073709551615]"),
    ("int sum;\nsum += 1; //!", "sum is read before it has been given a value"),
    ("int x = x + 1; //!", "x is read before"),
    ("for (int i = 0; i < 2; i++) {\nint x;\nif (!i) x = 1;\nx++; //!\n}", "x is read before"),
    (HEAP + "return p[1]; //!", "p[1] is read before"),
    ("struct P { int x, y; } a, b;\na.x = 1; b = a;\nreturn b.y; //!", "b.y is read before"),
    ("int *p;\n*p = 1; //!", "p is read before"),
    ("struct N { int a, b; } *n = NULL;\nn->b = 1; //!", "n->b follows n, which is NULL"),
    ("char *s = NULL;\nputs(s); //!", "puts(s) is given NULL"),
    ("void (*f)(void) = NULL;\nf(); //!", "calls NULL"),
    (HEAP + "free(p);\n*p = 1; //!", "from malloc on line 2, which was freed on line 3"),
    (HEAP + "p[0] = 1; int *q = realloc(p, 99);\nreturn p[0]; //!", "was freed"),
    ("int *p;\n{ int x = 1; p = &x; }\nreturn *p; //!", "x, from line 3, which no longer exists"),
    (HEAP + "free(p);\nfree(p); //!", "second time: line 3"),
    (HEAP + "free(p + 1); //!", "not given the start of its block"),
    ("int x;\nfree(&x); //!", "the variable x. Only memory from malloc"),
    ("int x = INT_MAX;\nx++; //!", "2147483647 + 1 is 2147483648, and the largest int"),
    ("long x = LONG_MIN;\nx = -x; //!", "overflows"),
    ("int x = INT_MIN;\nx /= -1; //!", "overflows"),
    ("int x = 1;\nx <<= 32; //!", "shifts by 32 places"),
    ("double d = 1e10;\nint x = d; //!", "does not fit"),
    ("int z = 0;\nreturn 1 +\n  7 % z; //!", "7 % z divides by zero"),
    ('char *s = "hi";\ns[0] = 0; //!', "writes to a string literal"),
    ('printf("%d", 2.5); //!', "needs an int, but it is given a double. That is printed with %f"),
    ('printf("%d %d", 2); //!', "no argument left"),
    ('printf("100%"); //!', "written %%"),
    ('double d;\nscanf("%f", &d); //!', "That is read with %lf"),
    ('int n = 0;\nscanf("%d", n); //!', "Is an & missing?"),
    ('int n;\nscanf("%d", n); //!', "Is an & missing?"),
    ("int i = 0;\ni = i++; //!", "does not say which comes first"),
    ("int a[1], b[1];\nreturn a < b; //!", "different block"),
    ("int n = -1;\nint a[n]; //!", "negative length"),
    ("int n = 1;\nassert(n > 1); //!", "The assertion n > 1 is false"),
]
WHOLE = [
    (
        "int f(int n) {\nif (n) return 1;\n} //!\n" + in_main("return f(0);"),
        "without returning an int",
    ),
    ("int *f(void) { int x = 1; return &x; }\n" + in_main("return *f(); //!"), "no longer exists"),
]


@pytest.mark.parametrize(("text", "words"), [(in_main(b), w) for b, w in FAULTS] + WHOLE)
def test_undefined_behaviour_stops_the_run_on_its_line(text, words):
    run = traced(text, "long")
    assert (run.ending.reason, last_line(run)) == ("stuck", marked_line(text))
    assert words in run.ending.message


@pytest.mark.parametrize(
    "text",
    [
        in_main("unsigned u = 0; u--; char c = 127; c++; return 1.0 / 0 < 0;"),
        in_main("int a[2] = {0}, *end = &a[2]; return end[-1];"),
        in_main("int i = 0, j; j = i++ && i++; i = (i++, 0); return i + j;"),
        in_main('char w[2][2] = {"ab", "c"}; printf("%.2s", w[0]); return &w[0][2] != w[1];'),
        in_main('char w[2][4] = {"", "ab"}; sprintf(w[0], "%s", w[1]); return w[0][2];'),
        "int f(void) {}\n" + in_main("f();"),
        "int *kept;\n" + in_main("kept = malloc(4);"),
    ],
)
def test_what_is_defined_is_let_pass(text):
    ending = traced(text).ending
    assert (ending.reason, ending.message, ending.status) == ("done", "", 0)


def test_a_leak_is_named_and_drawn_at_the_end():
    run = traced(in_main(HEAP + "p = malloc(8);\nfree(p);"))
    assert run.ending.message == "1 block (12 bytes) from malloc on line 2 was never freed."
    assert [(block.type, block.leaked) for block in run.snapshots[-1].memory.blocks] == [
        ("int[3]", True)
    ]


@pytest.mark.parametrize(
    ("text", "limit", "lowered"),
    [
        (in_main("for (;;);"), "CODE_STEPS", 5_000),
        (in_main("again: goto again;"), "CODE_STEPS", 5_000),
        ("int main(void) { return main(); }", "CALL_DEPTH", None),
        (in_main("malloc(-1);"), "C_MEMORY_BYTES", None),
        (in_main("calloc(1L << 40, 1L << 40);"), "C_MEMORY_BYTES", None),
        ("int a[1000000000];\n" + in_main(""), "C_MEMORY_BYTES", None),
        (in_main("for (;;) malloc(0);"), "C_BLOCKS", 500),
        (in_main("void *a[900];\nfor (int i = 0;; i++) a[i] = a;"), "C_POINTERS", 500),
        (in_main('for (;;) printf("%9999d", 1);'), "OUTPUT_CHARACTERS", None),
        (in_main('printf("%2000000000d", 1);'), "OUTPUT_CHARACTERS", None),
        (in_main("char a[99999];\nfor (;;) memset(a, 0, sizeof a);"), "C_WORK", 100_000),
    ],
)
def test_a_run_that_wants_too_much_ends_at_a_named_limit(text, limit, lowered, monkeypatch):
    if lowered:
        monkeypatch.setattr(limits, limit, lowered)
    run = traced(text, snapshots=[0])
    assert run.ending.reason == "limit"
    assert f"{getattr(limits, limit):,}" in run.ending.message
    assert [each.step for each in run.snapshots] == [0, len(run.kinds) - 1]


def test_a_program_waits_for_input_unless_that_has_ended():
    text = in_main('int a = 0, b = 0;\nscanf("%d", &a);\nscanf("%d", &b); //!\nreturn a + b;')
    waiting = traced(text, "4\n", closed=False)
    assert (waiting.ending.reason, last_line(waiting)) == ("waiting", marked_line(text))
    assert traced(text, "4\n5\n", closed=False).ending.status == 9
    assert traced(text, "4\n").ending.status == 4
