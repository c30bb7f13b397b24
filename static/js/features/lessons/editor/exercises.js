// The exercises that the Insert menu offers to start from.

/** @type {(language: string, text: string) => string} */
const exercise = (language, text) => `~~~${language} exercise\n${text}\n~~~`.replaceAll("~", "`");

export const EXERCISES = {
  "Exercise in Python": exercise(
    "python",
    `# input a = [3, 1, 4] in 0..2 of length 0..3
# call: total(a)
# hint: Keep the sum of the elements so far.
def total(a):
    # BEGIN SOLUTION
    s = 0
    for x in a:
        s += x
    return s
    # END SOLUTION`,
  ),
  "Exercise in C": exercise(
    "c",
    `// input a = [3, 1, 4] in 0..2 of length 0..3
// call: total(a, #a)
// start 1: i <= n
int total(int a[], int n) {
    int s = 0;
    for (int i = 0; ⟦i < n⟧; i++)
        s += a[i];
    return s;
}`,
  ),
  "Exercise in the notation": exercise(
    "guarded",
    `input n = 4 in 0..5
{ 0 ≤ n }
k, s := 0, 0
{ Invariant: ⟦k ≤ n ∧ s = k×k⟧
  Measure of progress: n−k }
do k ≠ n → k, s := k+1, s+2×k+1
od
{ s = n×n }`,
  ),
};
