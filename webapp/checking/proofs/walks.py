"""The two ways past a loop or a call: by its annotations, for a proof, or by running it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from webapp.checking.proofs import bodies
from webapp.checking.proofs import terms as t
from webapp.checking.proofs.changes import Change, Regions, changes
from webapp.checking.proofs.contexts import Context, Key, Meant
from webapp.checking.proofs.state import Fact, Goal, State, Visit
from webapp.checking.proofs.statements import Walk
from webapp.checking.proofs.terms import Array, Beyond, Value
from webapp.checking.proofs.wording import put
from webapp.checking.rows import Assumed
from webapp.language.compiling.body import Body
from webapp.language.compiling.compiler import Code
from webapp.language.reading import syntax as tree
from webapp.language.running.instructions import Enter
from webapp.language.showing.printer import show


class Annotated(Walk):
    """If its `cases` and its `keeps` all hold, no run fails. Making one may raise Beyond."""

    def __init__(self, code: Code, regions: Regions) -> None:
        super().__init__(code, regions)
        self.start = bodies.start(self)
        self.entries = {name: self._entry(body) for name, body in code.procedures.items()}
        for state in (*self.entries.values(), self.start):
            bodies.finish(self, state)

    def _entry(self, body: Body) -> State:
        """Of any call. It knows what each call is made to show, and what no run ever changes."""
        assert isinstance(body.node, tree.Procedure)
        main = self.code.main
        state = self._forget(
            self.start, changes(self.code, main, tree.Program((), main.node.body)), None
        )
        needed = self._needed(body)
        state = replace(state, now={**state.now, **{k: Meant(state.now[k].value) for k in needed}})
        kinds = (body.scope.inner[name].kind for name in body.node.parameters)
        unknowns = [self.symbols.unknown(kind) for kind in kinds]
        state = state.knowing(*(fact for _, fact in unknowns))
        state = bodies.entered(self, state, body, [value for value, _ in unknowns])
        state = state.worded(replace(self.at(body.node, ""), since=len(state.facts)))
        state = self.assume(state, body.entry.claims, "the precondition", state.context)
        if body.entry.size:
            goal = bodies.bounded(self, state, body.entry.size)
            state = state.knowing(Fact(goal.term, Assumed(goal.formula, "the size", goal.tone)))
        return state

    def _needed(self, body: Body) -> list[Key]:
        """The global variables that a procedure takes to have values, so each call must show it."""
        read = self.code.flow.needed(body.node.body)
        return [Key(n) for n in body.scope.globals if n in read and n not in body.scope.inner]

    def loop(self, state: State, node: tree.Do) -> list[State]:
        loop = bodies.loop_of(state, node)
        if not state.wording.title:
            state = state.worded(self.at(node, "Reaching the loop", state))
        self.show(state, "initially", loop.invariant)
        changed = changes(self.code, state.body, node)
        state = self._forget(state, changed, state)
        state = state.worded(replace(self.at(node, ""), since=len(state.facts)))
        state = self.assume(state, loop.invariant, "the invariant", state.context)
        if state.body is self.code.main and not state.trusted:
            state = replace(state, visits=(*state.visits, Visit(loop, state.now, state.measures)))
        if not loop.measure:
            self.require(state, "decreases", [Goal(t.FALSE, "the loop has a measure")])
        return [bodies.iterate(self, state, loop)[1]]

    def call(self, state: State, enter: Enter, context: Context) -> list[tuple[State, Value]]:
        caller, callee = bodies.calling(self, state, enter, context)
        body, call, before = callee.body, enter.node, callee.wording.values
        assert isinstance(call, tree.Apply)
        if lacking := [key for key in self._needed(body) if caller.now[key].defined != t.TRUE]:
            goals = [Goal(caller.now[key].defined, f"{key.name} has a value") for key in lacking]
            self.require(caller, "defined", goals, callee.wording)
        changed = changes(self.code, body, body.node)
        shared = [key for key in changed if not key.is_local]
        for key in shared:
            index = self.symbols.constant()
            if changed[key] < Change.WHOLE:
                inside = t.within(t.ZERO, index, caller.now[key].value.length)
                self.keep(caller, key, index, t.both(inside, self.region(callee, key, index)))
        callee = self._forget(callee, changed, callee)
        wording = caller.wording.renaming([key.name for key in shared], show(call))
        after = {**before, **{key.name: wording.values[key.name] for key in shared}}
        if result := body.leave.result:
            after[result] = put(call, caller.wording.values)
            callee = callee.knowing(callee.now[Key(result, is_local=True)].defined)
        for claim in body.postcondition:
            node = claim.compiled.node
            shown = Assumed(show(put(node, after, before)), f"{call.name}’s contract", claim.tone)
            callee = callee.knowing(Fact(self.meanings.holds(node, callee.context), shown))
        caller = replace(caller, wording=wording, trusted=(*caller.trusted, call.name))
        return [bodies.returned(caller, callee)]

    def _forget(self, state: State, changed: Mapping[Key, Change], maker: State | None) -> State:
        """Keep only what such changes cannot touch. `maker` is the call that makes them."""
        now, facts = dict(state.now), []
        for key, change in changed.items():
            was, assigned = state.now[key]
            variables = state.body.scope.inner if key.is_local else state.body.scope.globals
            new, fact = self.symbols.unknown(variables[key.name].kind)
            if change == Change.WHOLE:
                now[key] = Meant(new, t.either(assigned, self.symbols.constant(t.BOOL)))
                facts.append(fact)
                continue
            assert isinstance(new, Array)
            now[key], index = Meant(Array(new.cells, was.length), assigned), t.variable("i0")
            here, inside = t.cell(new.cells, index), t.within(t.ZERO, index, was.length)
            region = self.region(maker, key, index) if maker else t.TRUE
            if region != t.TRUE:
                same = t.equal(here, t.cell(was.cells, index))
                facts.append(t.every([index], t.implies(t.both(inside, t.negated(region)), same)))
            if change == Change.SWAPS:
                self.symbols.shuffled[new.cells] = was
                origin = self.symbols.function((index,))(index)
                among = t.both(inside, region)
                came = t.both(
                    t.substituted(among, {index: origin}), t.equal(here, t.cell(was.cells, origin))
                )
                facts.append(t.every([index], t.guided(t.implies(among, came), here)))
        return replace(state, now=now).knowing(*facts)


class Unrolled(Walk):
    """The first few iterations and calls. A state that fails one of its cases is on a real run."""

    DEPTH = 3
    MOST_STEPS = 40  # iterations and calls, in all

    def __init__(self, code: Code) -> None:
        super().__init__(code, {})
        self._depth = self._steps = 0
        self.start = bodies.start(self)
        with suppress(Beyond):
            bodies.finish(self, self.start)

    def loop(self, state: State, node: tree.Do) -> list[State]:
        loop, states, stopped = bodies.loop_of(state, node), [state], list[State]()
        self.show(state, "initially", loop.invariant)
        for _ in range(self.DEPTH):
            heads, states = states, []
            for head in heads[: max(0, self.MOST_STEPS - self._steps)]:
                self._steps += 1
                again, end = bodies.iterate(self, head, loop)
                states, stopped = states + again, [*stopped, end]
        return stopped

    def call(self, state: State, enter: Enter, context: Context) -> list[tuple[State, Value]]:
        caller, callee = bodies.calling(self, state, enter, context)
        if self._depth == self.DEPTH or self._steps >= self.MOST_STEPS:
            return []
        self._depth, self._steps = self._depth + 1, self._steps + 1
        ends = bodies.finish(self, callee)
        self._depth -= 1
        return [bodies.returned(caller, end) for end in ends]
