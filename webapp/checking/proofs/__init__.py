"""The prover: it shows each obligation for every input that meets the precondition.

code → walks → cases → attempt → refuting, replaying → failures
                               → showing, sketches → rows

term     a formula for the solver, in which every operation has a value everywhere
symbol   a function of which the solver knows only its laws, such as gcd or one Σ
state    the variables as terms, and the facts that hold of them, on one way through the program
goal     a term that must follow from the facts of a state
case     the goals of one obligation in one state
wording  the same state in the book's notation, for showing
region   the cells of an array that a procedure may change

A proof is by induction on a run's steps: each goal may assume the annotations that come before it.
It takes no account of the limits on a run's steps, work and numbers.
"""
