"""Guarded commands: the book's notation, read, compiled, run and shown.

reading    text → tokens → syntax tree. Other courses' spellings are rewritten as tokens first.
compiling  syntax tree → instructions
running    instructions → steps
showing    the listing, and each step's sentence and picture

store        the variables of a running program, and the work that it may still do
formula      a compiled expression, which can also explain its value
claim        a formula that should be true, with its English: one clause of an annotation
setting      what an exhibit gives its program: variables, and functions such as `red`
instruction  a compiled statement, or the guards of an `if` or a `do`
move         one way from an instruction to the next, with the checks on the way: one step
machine      a store, and the instruction that comes next
head         where a loop is about to test its guards; its invariant and measure are due there
"""
