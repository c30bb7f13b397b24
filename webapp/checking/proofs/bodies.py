"""How a body begins and ends, and what is due at a loop's head and at a call."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.changes import called
from webapp.checking.proofs.contexts import Context, Frame, Key, Meant
from webapp.checking.proofs.state import Fact, Goal, State, Visit
from webapp.checking.proofs.statements import Walk
from webapp.checking.proofs.terms import Term, Value
from webapp.checking.proofs.wording import Wording, put
from webapp.checking.rows import Assumed
from webapp.language.compiling.annotations import contract
from webapp.language.compiling.body import Body
from webapp.language.reading import syntax as tree
from webapp.language.running.instructions import Enter
from webapp.language.running.machine import Loop, Progress
from webapp.language.showing.printer import show


def start(walk: Walk) -> State:
    """Of the main program, on any input that meets the precondition."""
    main, setting = walk.code.main, walk.code.setting
    now = _unassigned(walk, main, is_local=False)
    now |= {Key(name): Meant(walk.inputs[name]) for name in setting.given}
    state = State(main, now, now, Wording("", main.entry.line, main.node.at))
    state = state.knowing(walk.of_inputs, walk.meanings.own(setting.theory.facts, state.context))
    context = replace(state.context, assuming=True)
    return walk.assume(state, main.entry.claims, "the precondition", context)


def entered(walk: Walk, caller: State, body: Body, arguments: Sequence[Value]) -> State:
    assert isinstance(body.node, tree.Procedure)
    now = {key: meant for key, meant in caller.now.items() if not key.is_local}
    now |= _unassigned(walk, body, is_local=True)
    pairs = zip(body.node.parameters, arguments, strict=True)
    now |= {Key(name, is_local=True): Meant(value) for name, value in pairs}
    state = replace(caller, body=body, now=now, old=now, measures=())
    return replace(state, size=reading(walk, state, body.entry.size)[0])


def _unassigned(walk: Walk, body: Body, is_local: bool) -> dict[Key, Meant]:
    variables = body.scope.inner if is_local else body.scope.globals
    return {
        Key(name, is_local): Meant(walk.symbols.unknown(variable.kind)[0], t.FALSE)
        for name, variable in variables.items()
    }


def finish(walk: Walk, state: State) -> list[State]:
    """Run a body from its start, and show what is due at its end."""
    body, statements = state.body, contract(state.body.node.body)[1]
    ends = []
    for end in walk.block([state], statements):
        if result := body.leave.result:
            assigned = end.now[Key(result, is_local=True)].defined
            if assigned != t.TRUE:
                walk.require(end, "defined", [Goal(assigned, f"{result} has been given a value")])
            end = end.knowing(assigned)
        printed = (each for each in statements if isinstance(each, tree.Print))
        if body.concluding and called(walk.code, *printed):
            # The last step checks the invariant again, and a call may have spoiled it.
            walk.show(end, "initially", body.concluding.invariant)
        walk.show(end, "sufficient" if body.loops else "assertion", body.postcondition)
        ends.append(end)
    return ends


def reading(walk: Walk, state: State, progress: Progress | None) -> tuple[list[Term], Term]:
    """The parts of a measure or a size, and whether they all have values."""
    return walk.meanings.all(
        tree.components(progress.formula.node) if progress else (), state.context
    )


def bounded(walk: Walk, state: State, progress: Progress) -> Goal:
    parts, defined = reading(walk, state, progress)
    nodes = tree.components(progress.formula.node)
    formula = " ∧ ".join(f"0 ≤ {walk.text(state, node)}" for node in nodes)
    return Goal(t.both(defined, *(t.at_most(t.ZERO, part) for part in parts)), formula, "violet")


def falls(walk: Walk, state: State, progress: Progress, before: Sequence[Term], was: str) -> Goal:
    """It assumes that the measure has a value, which `bounded` must show."""
    parts, defined = reading(walk, state, progress)
    less = t.FALSE
    for now, then in reversed(list(zip(parts, before, strict=False))):
        less = t.either(t.below(now, then), t.both(t.equal(now, then), less))
    node = progress.formula.node
    return Goal(t.implies(defined, less), f"{walk.text(state, node)} < {was}", "violet", node)


def loop_of(state: State, node: tree.Do) -> Loop:
    return next(loop for loop in state.body.loops if loop.node is node)


def iterate(walk: Walk, state: State, loop: Loop) -> tuple[list[State], State]:
    """From a loop's head: the states that come back to it, and the one that leaves."""
    if loop.measure:
        goal = bounded(walk, state, loop.measure)
        title = f"The measure {loop.measure.formula.text} is never below 0"
        walk.require(state, "bounded", [goal], walk.at(loop.node, title, state))
    measure = reading(walk, state, loop.measure)[0]
    state, guards = walk.guards(state, loop.node)
    inside = replace(state, measures=(*state.measures, measure))
    ends = walk.commands(inside, loop.node, guards)
    head = Visit(loop, state.now, state.measures)
    for end in ends:
        walk.show(
            end,
            "preserved",
            loop.invariant,
            head if end.wording.since == state.wording.since else None,
        )
        if loop.measure:
            goal = falls(walk, end, loop.measure, measure, loop.measure.formula.text)
            walk.require(end, "decreases", [goal])
    stop = Fact(t.negated(t.either(*guards)), Assumed(loop.stop, "the loop has stopped", "ink"))
    stopped = state.knowing(stop).worded(walk.at(loop.node, f"When {loop.stop}", state))
    again = [replace(end, measures=state.measures) for end in ends]
    return again, replace(stopped, has_stopped=True)


def calling(walk: Walk, caller: State, enter: Enter, context: Context) -> tuple[State, State]:
    """Show what is due as a call begins. Gives the caller's state then, and the callee's."""
    call, body = enter.node, walk.code.procedures[enter.procedure.node.name]
    assert isinstance(call, tree.Apply)
    arguments, defined = walk.meanings.all(call.arguments, context)
    here = replace(caller.wording, title=f"The call {show(call)}", line=enter.line, place=call.at)
    if defined != t.TRUE:
        walk.require(caller, "defined", [Goal(defined, "each argument has a value")], here)
    caller = caller.knowing(defined)
    values = {n: v for n, v in here.values.items() if n not in caller.body.scope.inner}
    pairs = zip(enter.procedure.node.parameters, call.arguments, strict=True)
    values |= {name: put(argument, here.values) for name, argument in pairs}
    callee = entered(walk, caller, body, arguments).worded(replace(here, values=values))
    walk.show(callee, "assertion", body.entry.claims)
    size, own = body.entry.size, caller.body.entry.size
    if size:
        walk.require(callee, "bounded", [bounded(walk, callee, size)])
    if enter.recursive or caller.body.entry.text in called(walk.code, body.node):
        goal = Goal(t.FALSE, "both have sizes, with as many parts")
        if size and own and len(caller.size) == len(callee.size):
            goal = falls(walk, callee, size, caller.size, own.formula.text)
        walk.require(callee, "decreases", [goal])
    return caller, callee


def returned(caller: State, callee: State) -> tuple[State, Value]:
    """The caller, with the global variables and the facts that a call has left it."""
    now: Frame = {**caller.now, **{k: meant for k, meant in callee.now.items() if not k.is_local}}
    name = callee.body.leave.result
    result = callee.now[Key(name, is_local=True)].value if name else t.ZERO
    return replace(caller, now=now, facts=callee.facts, chosen=callee.chosen), result
