"""Guarded commands: the book's notation, read, typeset and run.

text → tokens → parser, builder → syntax tree → printer → the listing
                                              → compiler → code → interpreter → the engine's steps

store       the variables of a running program, and the work that it may still do
formula     a compiled expression, which can also explain its value
claim       a formula that should be true, with its English: one clause of an annotation
setting     what an exhibit gives its program: inputs, and functions such as `red`
code        a compiled statement
"""
