"""Carries states through statements, and notes what each of them needs in order to run."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.changes import INDEX, Regions, Site
from webapp.checking.proofs.contexts import Context, Key
from webapp.checking.proofs.meaning import Meanings
from webapp.checking.proofs.state import Case, Fact, Goal, State, Visit, merged
from webapp.checking.proofs.symbols import Symbols
from webapp.checking.proofs.terms import Array, Beyond, Term, Value
from webapp.checking.proofs.wording import Wording, lit
from webapp.checking.rows import Assumed, Obligation
from webapp.engine import limits
from webapp.language.compiling.claim import Claim
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.effects import swapped
from webapp.language.reading import syntax as tree
from webapp.language.running.instructions import Enter
from webapp.language.showing.printer import CLAUSE, clipped, show, show_command, show_simple

MOST_WAYS = 9  # that are followed apart from each other


class Walk(ABC):
    """A loop and a call can be passed by their annotations, or by running them a few times."""

    start: State  # of the main program

    def __init__(self, code: Code, regions: Regions) -> None:
        self.code, self.regions, self.symbols = code, regions, Symbols()
        hidden = {n: self.symbols.unknown(kind) for n, kind in code.setting.theory.hidden.items()}
        given = {n: self.symbols.unknown(kind) for n, kind in code.setting.given.items()}
        self.inputs = {name: value for name, (value, _) in (given | hidden).items()}
        self.of_inputs = t.both(*(fact for _, fact in (given | hidden).values()))
        self.meanings = Meanings(code, self.symbols, {n: self.inputs[n] for n in hidden})
        self.cases: list[Case] = []
        self.keeps: list[tuple[Site, State, Term]] = []  # that a change lies within its region
        self._goals = 0
        moves = (move for body in code.bodies for move in body.moves)
        self._claims = {id(claim.compiled.node): claim for move in moves for claim in move.claims}

    @abstractmethod
    def loop(self, state: State, node: tree.Do) -> list[State]:
        """The states in which it stops."""

    @abstractmethod
    def call(self, state: State, enter: Enter, context: Context) -> list[tuple[State, Value]]:
        """The states in which it returns, each with the result if there is one."""

    def block(self, states: list[State], block: tree.Block) -> list[State]:
        for node in block:
            if len(states) > MOST_WAYS and not isinstance(node, tree.Assert):
                states = [merged(states, self.symbols, self.at(node, "After the commands above"))]
            states = [after for state in states for after in self._statement(state, node)]
        return states

    def _statement(self, state: State, node: tree.Statement) -> list[State]:
        if isinstance(node, tree.Assert):
            claims = [self._claims[id(clause.formula)] for clause in node.clauses]
            said = node.label or " ∧ ".join(claim.formula for claim in claims)
            here = state.worded(self.at(node, f"{{ {clipped(said)} }}", state))
            goals = self.show(here, "sufficient" if state.has_stopped else "assertion", claims)
            facts = (Fact(g.term, Assumed(g.formula, "an assertion", g.tone), g) for g in goals)
            return [state.knowing(*facts)]
        state = replace(state, has_stopped=False)
        if isinstance(node, tree.Do):
            return self.loop(state, node)
        if isinstance(node, tree.If):
            state, guards = self.guards(state, node)
            some = " ∨ ".join(show(command.guard, CLAUSE - 1) for command in node.commands)
            formula = " ∨ ".join(self.text(state, command.guard) for command in node.commands)
            goal = Goal(t.either(*guards), formula)
            self.require(
                state, "defined", [goal], self.at(node, f"Some guard is true: {some}", state)
            )
            return self.commands(state, node, guards)
        if not state.wording.title:
            state = state.worded(self.at(node, show_simple(node), state))
        return [self._simple(*each, node) for each in self._calls(state, node)]

    def guards(self, state: State, node: tree.If | tree.Do) -> tuple[State, list[Term]]:
        """The interpreter works out every guard, so each must have a value."""
        guards = [self.meanings.of(command.guard, state.context) for command in node.commands]
        goals = [
            Goal(guard.defined, f"{self.text(state, command.guard)} has a value")
            for guard, command in zip(guards, node.commands, strict=True)
            if guard.defined != t.TRUE
        ]
        self.require(state, "defined", goals, self.at(node, "Each guard has a value", state))
        return state.knowing(*(guard.defined for guard in guards)), [each.value for each in guards]

    def commands(self, state: State, node: tree.If | tree.Do, guards: list[Term]) -> list[State]:
        ends = []
        for command, guard in zip(node.commands, guards, strict=True):
            shown = Assumed(self.text(state, command.guard), "the guard", "ink")
            taken = state.knowing(Fact(guard, shown, guard=command.guard))
            ends += self.block(
                [taken.worded(self.at(command, show_command(command), state))], command.body
            )
        return ends

    def _calls(self, state: State, node: tree.Statement) -> list[tuple[State, dict[int, Value]]]:
        """A statement makes its calls first, and only then looks at anything else."""
        inside = {id(part) for part in tree.walk(node)}
        ways: list[tuple[State, dict[int, Value]]] = [(state, {})]
        for enter in state.body.calls:
            if id(enter.node) in inside:
                ways = [
                    (after, {**results, id(enter.node): result})
                    for way, results in ways
                    for after, result in self.call(
                        way, enter, replace(way.context, results=results)
                    )
                ]
        return ways

    def _simple(self, state: State, results: dict[int, Value], node: tree.Statement) -> State:
        context, text = replace(state.context, results=results), show_simple(node)
        match node:
            case tree.Assign():
                return self._assign(state, node, context)
            case tree.Invoke(tree.Apply("swap") as call):
                name, indices = swapped(call, self.code.setting.array)
                (i, j), defined = self.meanings.all(indices, context)
                key = context.key(name)
                array = state.now[key].value
                cells = [(key, i, t.cell(array.cells, j)), (key, j, t.cell(array.cells, i))]
                state = self.runs(state, node, text, t.both(defined, *_inside(state, cells)))
                return self._store(state, cells).worded(state.wording.renaming([name], text))
            case tree.Choose(name, condition):
                among, value = (
                    self.meanings.range([name], condition, context),
                    self.symbols.constant(),
                )
                state = self.runs(state, node, text, t.both(among.defined, among.inhabited))
                state = state.setting({context.key(name): value}, self.symbols)
                state = replace(
                    state,
                    chosen=(*state.chosen, value),
                    wording=state.wording.renaming([name], "the choice"),
                )
                shown = Assumed(self.text(state, condition), "the choice", "ink")
                return state.knowing(
                    Fact(t.substituted(among.extent, {among.dummies[0]: value}), shown)
                )
            case tree.Print(items):
                printed = [item for item in items if not isinstance(item, str)]
                return self.runs(state, node, text, self.meanings.all(printed, context)[1])
            case tree.Skip() | tree.Invoke():
                return state
        raise Beyond

    def _assign(self, state: State, node: tree.Assign, context: Context) -> State:
        values, defined = self.meanings.all(node.values, context)
        plain, written, cells = {}, {}, []
        for target, value, source in zip(node.targets, values, node.values, strict=True):
            if isinstance(target, tree.Name):
                plain[context.key(target.name)], written[target.name] = value, source
            else:
                index, known = self.meanings.of(target.arguments[0], context)
                cells.append((context.key(target.name), index, value))
                defined = t.both(defined, known)
        agreed = (
            t.implies(t.equal(i, j), t.equal(x, y))
            for (a, i, x), (b, j, y) in combinations(cells, 2)
            if a == b
        )
        text = show_simple(node)
        state = self.runs(state, node, text, t.both(defined, *_inside(state, cells), *agreed))
        arrays = dict.fromkeys(key.name for key, _, _ in cells)
        wording = state.wording.assigning(written, text).renaming(arrays, text)
        return self._store(state, cells).setting(plain, self.symbols).worded(wording)

    def _store(self, state: State, cells: Iterable[tuple[Key, Term, Term]]) -> State:
        for key, index, value in cells:
            self.keep(state, key, index, t.TRUE)
            array: Array = state.now[key].value
            state = state.setting({key: t.stored(array, index, value)}, self.symbols)
        return state

    def region(self, state: State, key: Key, index: Term) -> Term:
        """Whether the present call may change this cell."""
        condition = None if key.is_local else self.regions.get((state.body.entry.text, key.name))
        if condition is None:
            return t.TRUE
        inside: Term = self.meanings.of(condition, Context(state.old, {}, {INDEX: index})).value
        return inside

    def keep(self, state: State, key: Key, index: Term, changes: Term) -> None:
        if (allowed := self.region(state, key, index)) != t.TRUE:
            self.keeps.append(
                ((state.body.entry.text, key.name), state, t.implies(changes, allowed))
            )

    def runs(self, state: State, node: tree.Node, text: str, defined: Term) -> State:
        """A run that is stuck goes no further, so what follows may assume that it was not."""
        if defined != t.TRUE:
            goal = Goal(defined, f"every value in {text} exists")
            self.require(state, "defined", [goal], self.at(node, text, state))
        return state.knowing(defined)

    def show(
        self,
        state: State,
        obligation: Obligation,
        claims: Iterable[Claim],
        head: Visit | None = None,
    ) -> list[Goal]:
        goals = []
        for claim in claims:
            node = claim.compiled.node
            holds = self.meanings.holds(node, state.context)
            goals.append(Goal(holds, self.text(state, node), claim.tone, node, claim.at))
        self.require(state, obligation, goals, head=head)
        return goals

    def assume(self, state: State, claims: Iterable[Claim], source: str, context: Context) -> State:
        for claim in claims:
            shown = Assumed(self.text(state, claim.compiled.node), source, claim.tone)
            state = state.knowing(Fact(self.meanings.holds(claim.compiled.node, context), shown))
        return state

    def require(
        self,
        state: State,
        obligation: Obligation,
        goals: Sequence[Goal],
        wording: Wording | None = None,
        head: Visit | None = None,
    ) -> None:
        self._goals += len(goals)
        if self._goals > limits.PROOF_GOALS:
            raise Beyond
        if goals:
            self.cases.append(Case(obligation, state, goals, wording or state.wording, head))

    def text(self, state: State, node: tree.Expression) -> str:
        return lit(node, state.wording.values, self.code.setting.functions)

    def at(self, node: tree.Node, title: str, state: State | None = None) -> Wording:
        """A state's wording under a new title, or else one that starts afresh."""
        line = self.code.main.context.page.line(node)
        if state is None:
            return Wording(title, line, node.at)
        return replace(state.wording, title=title, line=line, place=node.at)


def _inside(state: State, cells: Iterable[tuple[Key, Term, Term]]) -> Iterable[Term]:
    for key, index, _ in cells:
        array, assigned = state.now[key]
        yield t.both(assigned, t.within(t.ZERO, index, array.length))
