"""Students' own Python and C: what the two languages share, and then a package for each.

annotation  a comment that declares an input, says what to call, or is a clause
clause      an annotation that should be true; a judgement is how it stands at one step
invocation  a program with its input, which is all that one run depends on
pass        one execution of an invocation, in a worker
trace       what a pass gives: every step's kind and line, the output, and any snapshots
snapshot    the memory, stack and judgements at one step
index       what is worked out from a trace, so that a counter's value or a call is found at once
record      all that a run knows so far: its trace, its index and some snapshots
"""
