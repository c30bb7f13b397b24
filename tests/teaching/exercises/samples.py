"""Exercises in each language, as a teacher would write them."""

LARGEST = """\
# input a = [3, 1, 4] in 0..2 of length 1..3
# call: largest(a)
# hint: Start from an element.
# moral: The first element is the largest so far.

# requires: len(a) > 0
def largest(a):
    ### BEGIN SOLUTION
    secret = a[0]
    for x in a:
        secret = max(secret, x)
    return secret
    ### END SOLUTION
"""
REVERSE = """\
// input a = [3, 1, 4] in 0..1 of length 0..3
// call: reverse(a, #a)
// start 1: i <= n
void reverse(int a[], int n) {
    for (int i = 0; ⟦i < n / 2⟧; i++) {
        /* BEGIN SOLUTION swap */
        int t = a[i];
        a[i] = a[n - 1 - i];
        a[n - 1 - i] = t;
        /* END SOLUTION */
    }
}
"""
SUM = """\
input n = 4 in 0..5
{ 0 ≤ n }
// BEGIN SOLUTION
k, s := 0, 0
{ Invariant: 0 ≤ k ≤ n ∧ 2×s = k×(k+1)
  Measure of progress: n−k }
do k ≠ n → k, s := k+1, s+k+1 od
// END SOLUTION
{ 2×s = n×(n+1) }
"""
LESSON = f"""\
# Three exercises

> Teacher: Whisper this.

```python exercise points=3
{LARGEST}```

## Reverse

```c exercise
{REVERSE}```

## Sum

```guarded exercise
{SUM}```
"""
FROM_ZERO = "m = 0\nfor x in a:\n    m = max(m, x)\nreturn m"
