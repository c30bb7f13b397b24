"""The steps, the picture, the call comment and the clauses of a program in C."""

import pytest

from tests.code.c.running import in_main, traced
from webapp.code.c import attempt, read, trace
from webapp.code.language import Invocation, Wanted
from webapp.code.memory import CELLS_SHOWN, Marker
from webapp.exhibits.code import example

NOTES = """void permute(char a[], size_t len, size_t curr) {
  if (curr == len - 1) {
    cs1010_println_string(a);
    return;
  }
  for (size_t i = curr; i < len; i += 1) {
    swap(a, curr, i);
    permute(a, len, curr + 1);
    swap(a, i, curr);
  }
}
void swap(char a[], size_t i, size_t j) { char c = a[i]; a[i] = a[j]; a[j] = c; }
"""


def at_fault(body):
    """The picture as the body ends."""
    return traced(in_main(body + "\nabort();")).snapshots[-1].memory


def test_a_step_is_a_line_a_call_or_a_return():
    run = traced("int f(void) {\n  return 1;\n}\n" + in_main("for (int i = 0; i < 1; i++)\n  f();"))
    assert run.kinds == b"scllclrlre"
    assert list(run.lines[::2]) == [4, 4, 5, 6, 1, 2, 2, 5, 7, 7]


def test_a_step_is_the_same_in_whichever_window_it_is_recorded():
    invocation = Invocation(example("linked.c"))
    whole = trace(invocation, Wanted(1_000, range(1_000))).snapshots
    assert [trace(invocation, Wanted(s, [s])).snapshots[0] for s in range(len(whole))] == whole


def test_functions_run_as_pasted_with_a_call():
    assert read(NOTES).idle
    assert read(NOTES).functions[-1].example == 'permute("abcd", 4, 0)'
    assert traced(NOTES + '// call: permute("ab", 2, 0)').output == "ab\nba\n"


@pytest.mark.parametrize(
    ("function", "call", "result"),
    [
        ("long f(long a[], int n) { return a[n - 1]; }", "f(a, #a)", "9"),
        ("double f(double *a) { return a[1]; }", "f([1, 2.5])", "2.5"),
        ("int f(int n, int g[n][n]) { return g[1][0]; }", "f(2, [[1, 2], [3, 4]])", "3"),
        ("char *f(char *w[]) { return w[1]; }", 'f(["a", "b]"])', '"b]"'),
        ("char *f(char *s, int n) { s[n - 1] = 0; return s; }", "f(s, #s)", '"ab"'),
    ],
)
def test_a_call_makes_arrays_of_the_parameters_types(function, call, result):
    run = traced(f"{function}\n// call: {call}", inputs={"a": (4, 9), "s": "abc"})
    assert run.ending.result == result


def test_an_input_that_does_not_fit_is_not_cut_down():
    run = traced("int f(char c) { return c; }\n// call: f(n)", inputs={"n": 300})
    assert "300, which does not fit in a char" in run.ending.message


def test_cs1010s_library_reads_and_prints():
    body = """long n = cs1010_read_long(); double *d = cs1010_read_double_array(n);
    char *w = cs1010_read_word(); cs1010_println_double(d[1]); cs1010_print_string(w);
    cs1010_println_bool(n > 1); free(d); free(w);"""
    run = traced(in_main(body), "2\n1 2.5 word")
    assert (run.output, run.ending.message) == ("2.5000\nwordtrue\n", "")


def test_pointers_name_their_variable_cell_or_row():
    memory = at_fault(
        "int x = 1, g[2][3] = {0}, *p = &x, *q = &g[1][2], (*r)[3] = g + 1, *none = 0;"
    )
    x, g, p, q, r, none = memory.scopes[-1].cells
    grid = next(block for block in memory.blocks if block.id == g.target)
    assert (p.target, none.text) == (x.id, "NULL")
    assert (q.target, q.offset) == (grid.cells[1].target, 2)
    assert (r.target, r.offset) == (grid.id, 1)


def test_a_long_array_keeps_the_cells_around_its_markers():
    memory = at_fault("long *a = malloc(8000); int i = 700; a[i] = 5;")
    [block] = memory.blocks
    assert (block.type, block.length, memory.markers) == (
        "long[1000]",
        1000,
        [Marker("i", block.id, 700)],
    )
    assert len(block.cells) <= CELLS_SHOWN
    assert [(cell.index, cell.text) for cell in block.cells if cell.text] == [(700, "5")]


SUM = """#define N 3
typedef struct { int n; int *a; } List;
// requires: list->n <= N
// ensures: result == (Sum i : 0 <= i < list->n : list->a[i]) && list->n == old(list->n)
int sum(List *list) {
  int s = 0, *a = list->a + 1;
  // invariant: s == list->a[0] * (k > -1 && 1 == 1 || false) "Not a formula."
  // invariant: forall i : 0 <= i < k : a[i] != 'a'
  // measure: list->n - k
  for (int k = 0; k < list->n - 1; k++)
    s += a[k];
  return s + list->a[0];
}
int main(void) { sum(&(List){3, (int[]){1, 2, 3}}); }
"""


def test_clauses_see_members_macros_and_old_values():
    assert [warning.line for warning in read(SUM).warnings] == [7]
    assert traced(SUM).failures == []
    for right, wrong, line in [
        ("s += a[k]", "s = a[k]", 4),
        ("2, 3}", "97, 3}", 8),
        ("N 3", "N 2", 3),
    ]:
        text = SUM.replace(right, wrong)
        [first, *_] = traced(text).failures
        judgements = traced(text, snapshots=[first]).snapshots[0].judgements
        assert [each.line for each in judgements if each.holds is False] == [line]


def test_a_clause_divides_as_c_does():
    text = """// ensures: result == 100 * (a / b) + a % b
    int f(int a, int b) { return 100 * (a / b) + a % b; }
    int main(void) { for (int a = -7; a <= 7; a++) for (int b = -3; b <= 3; b += 2) f(a, b); }"""
    assert (read(text).warnings, traced(text).failures) == ([], [])


def test_a_pointer_in_an_array_equals_the_same_pointer_in_a_variable():
    text = """// ensures: result == rows[0] && result != rows[1]
    int *first(int **rows) { return rows[0]; }
    int main(void) { int x, *rows[] = {&x, 0}; first(rows); }"""
    assert (read(text).warnings, traced(text).failures) == ([], [])


def test_a_band_starts_where_its_pointer_does():
    regions = [
        j.region
        for s in traced(SUM, snapshots=range(99)).snapshots
        for j in s.judgements
        if j.line == 8
    ]
    assert (regions[-1]["from"], regions[-1]["to"]) == (1, 3)


def test_an_input_that_breaks_the_outermost_requires_is_not_admitted():
    invocations = [Invocation(example("largest.c"), inputs={"a": a}) for a in [(), (2, 5)]]
    empty, sound = attempt(invocations, 100)
    assert (empty.admitted, empty.ending) == (False, None)
    assert (sound.admitted, sound.ending.result) == (True, "5")
