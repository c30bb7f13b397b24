"""A mistake in the text is blamed on its own line, which is marked //!."""

from random import Random

import pytest

from tests.code.c.running import in_main, marked_line, traced
from webapp.code.c import read, trace
from webapp.code.language import Invocation, Wanted
from webapp.exhibits.code import C, example

DOUBLING = "#define A0 x x\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))
MISTAKES = [
    (in_main("int x = 1 //!\n\nint y;"), "A ; is missing"),
    (in_main('puts("a") //!\nputs("b");'), "A ; is missing"),
    ("struct P { int x; } //!\n\nint main(void) {}", "A ; is missing"),
    (in_main('if (1 > 0 //!\n{ puts("a"); }'), "A ) is missing"),
    ("int main(void) {\n  if (1) { //!\n    return 1;\n}\n", "never closed"),
    (in_main('puts("a); //!'), "not closed"),
    (in_main("puts(“it’s”); //!"), "PDF"),
    (in_main("/* on //!"), "never closed"),
    (in_main("if (1);\nreturn 1;\nelse return 2; //!"), "no if just before it"),
    (in_main("string s; //!"), "“string” is not a type"),
    (in_main("int total;\nTotal = 1; //!"), "Did you mean total?"),
    (in_main('char c = "a"; //!'), "single quotes"),
    (in_main("int x, *p = x; //!"), "Is an & missing?"),
    (in_main("const int x = 1;\nx = 2; //!"), "const"),
    (in_main('char s[9];\ns = "a"; //!'), "strcpy"),
    (in_main("struct P { int x; } *p;\np.x = 1; //!"), "write p->x"),
    (in_main("int a[2] = {1, 2, 3}; //!"), "more values"),
    (in_main("abs(1, 2); //!"), "takes 1 argument"),
    ("int f(int);\n" + in_main("f(1); //!"), "its body is nowhere"),
    (in_main("int x = 1;\nif x > 0 {} //!"), "goes in brackets"),
    (in_main("for (int i = 0, i < 3, i++); //!"), "semicolons"),
    (in_main("if (1 and 2); //!"), "&&"),
    (in_main("int 2x; //!"), "starts with a letter"),
    (in_main("int double = 3; //!"), "own words"),
    (in_main('printf("%d" 3); //!'), "comma is missing"),
    (in_main("int f(void) { return 1; } //!"), "inside another"),
    ("int f(void) { return 1; }\n// call: } int g() { //!", "one expression"),
    ("using namespace std; //!", "C++"),
    ("#define //!\n", "incomplete"),
    # What is not supported.
    ('#include "mine.h" //!\n', "mine.h is not supported"),
    (in_main('fopen("a", "r"); //!'), "fopen is not supported"),
    ("struct F { int on : 1; }; //!", "Bit-fields are not supported"),
    ("struct __attribute__((packed)) P { int x; }; //!", "__attribute__ is not supported"),
    ("#pragma pack(1) //!\n", "not supported"),
    # Limits.
    (DOUBLING + "A40 //!", "limit of 400,000"),
    ("#define D(x) x x\n" + "D(" * 40 + "1" + ")" * 40 + " //!", "limit of 400,000"),
    (in_main("return " + "(" * 200 + "1" + ")" * 200 + "; //!"), "nested too deeply"),
    (in_main("return " + "1 + " * 2_000 + "1; //!"), "nested too deeply"),
    (in_main("return " + "- " * 6_000 + "1; //!"), "nested too deeply"),
    ("#if 1 << 99999999999 //!\n#endif\n", "not a constant"),
]


@pytest.mark.parametrize(("text", "words"), MISTAKES, ids=[words for _, words in MISTAKES])
def test_a_mistake_is_named_on_its_line(text, words):
    error = read(text).error
    assert words in error.message
    assert error.line == marked_line(text)


def test_an_include_reads_no_file(tmp_path):
    (header := tmp_path / "mine.h").write_text("int main(void) { return 0; }")
    assert "not supported" in read(f'#include "{header}"\n').error.message


def test_headers_are_supplied_unless_the_program_has_those_names_itself():
    assert traced(in_main("bool b = true; size_t n = 2; return b + n;")).ending.status == 3
    assert (
        traced("typedef enum { true, false } bool;\n" + in_main("return false;")).ending.status == 1
    )


def test_no_text_of_the_program_becomes_python():
    text = in_main('int left = 1, log = 2, k = 3, None = 4;\nputs("\\"); __import__(\'os\') #");')
    assert traced(text).output == "\"); __import__('os') #\n"


def test_a_damaged_program_is_refused_or_run_and_never_crashes_us():
    random = Random(13)
    texts = [example(name) for name in C]
    words = " ".join(texts).split()
    for _ in range(60):
        pieces = random.choice(texts).split(" ")
        pieces[random.randrange(len(pieces))] = random.choice(["", random.choice(words)])
        text = " ".join(pieces)
        if error := read(text).error:
            assert 1 <= error.line <= text.count("\n") + 1
        else:
            run = trace(Invocation(text, "3 1 2 3", closed=True), Wanted(60, range(0, 60, 7)))
            assert len(run.lines) == 2 * len(run.kinds)
