"""The engine turns an address into frames. It is handed an exhibit, and never looks one up.

exhibit   one algorithm as taught: inputs, listing, stepper, checks, presets, flaws, explanation
address   an exhibit, its inputs, and the choices made so far
run       all the steps of one address
stepper   a generator that performs the algorithm and yields each step
world     the state that a run's steppers change
cursor    a place in a run, with the stack of steppers that is waiting there
frame     the snapshot after one step, as plain data
summary   what a whole call does, which lets a cursor skip it
counter   a number that only rises, such as `moves`; a stride is a counter to step by
check     a precondition, invariant, assertion or postcondition, tested on the real state
flaw      a deliberately wrong variant, which the checks catch
excerpt   some consecutive frames, with what the panels need to show them
"""
