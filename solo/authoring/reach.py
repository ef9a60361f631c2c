"""What can possibly come about in a scenario, and why the rest cannot.

The analysis is hopeful: nothing gained is ever lost, and a counter can be stepped any number of
times. So what it calls unreachable certainly is, but it can miss a trap of ordering.
"""

from collections import defaultdict, deque
from collections.abc import Collection

from solo.authoring.causes import BOUNDLESS, Cause, Goal, causes, facts_in
from solo.engine.conditions import Fact, Operation, Term
from solo.engine.definitions import Scenario
from solo.engine.names import listed

Span = tuple[float, float]
_ASKS = {"has": "item", "visited": "scene", "in": "scene", "defeated": "defeated"}
_ASKS |= {"knows": "clue", "met": "person"}
_ANYTHING = (-BOUNDLESS, BOUNDLESS)


class Reach:
    def __init__(self, scenario: Scenario, given: Collection[Goal] = ()) -> None:
        self.scenario = scenario
        self.causes = list(causes(scenario))
        self.reached: set[Goal] = set(given)
        self.spans: dict[str, Span] = {id: (value, value) for id, value in scenario.flags.items()}
        self.givers: dict[Goal, list[Cause]] = defaultdict(list)
        waiting: dict[Goal, list[Cause]] = defaultdict(list)
        for cause in self.causes:
            self.givers[cause.gives].append(cause)
            for goal in (*cause.needs, *self._asked(cause)):
                waiting[goal].append(cause)
        # Each cause is looked at again only when something that it waits on has changed.
        queue = deque(self.causes)
        while queue:
            cause = queue.popleft()
            if self._anchored(cause) and not self._failing(cause) and self._record(cause):
                queue += waiting[cause.gives]

    def why_not(self, goal: Goal) -> tuple[str, bool]:
        """The cause in words, and whether it is a lock rather than a gap in the map."""
        lock, seen, frontier = None, {goal}, deque([goal])
        while frontier and not lock:
            last = frontier.popleft()
            for cause in self.givers[last]:
                lock = lock or (cause if self._anchored(cause) else None)
                fresh = [
                    need for need in cause.needs if need not in self.reached and need not in seen
                ]
                seen.update(fresh)
                frontier += fresh
        if not lock or not self._failing(lock):
            return f"nothing that can be reached leads to {describe(last)}", False
        test = self._failing(lock)[0]
        lacking = [goal for goal in self._asked(lock) if goal not in self.reached]
        causes = [self._where(goal) for goal in dict.fromkeys(lacking)][:3]
        reason = f"{whereabouts(lock)} needs '{test}', which can never hold"
        return f"{reason}: {'; '.join(causes)}" if causes else reason, any(
            map(self.givers.get, lacking)
        )

    def _where(self, goal: Goal) -> str:
        places = list(dict.fromkeys(map(whereabouts, self.givers[goal])))[:3]
        if not places:
            return f"nothing {'sets' if goal[0] == 'flag' else 'provides'} {describe(goal)}"
        return f"{describe(goal)} comes only from {listed(places)}, out of reach until then"

    def _asked(self, cause: Cause) -> list[Goal]:
        return [self._goal(fact) for test in cause.tests for fact in facts_in(test.term)]

    def _goal(self, fact: Fact) -> Goal:
        if fact.query:
            return _ASKS.get(fact.query, ""), fact.name
        return "front" if fact.name in self.scenario.fronts else "flag", fact.name

    def _anchored(self, cause: Cause) -> bool:
        return self.reached.issuperset(cause.needs)

    def _failing(self, cause: Cause) -> list[str]:
        return [test.source for test in cause.tests if self._span(test.term) == (0, 0)]

    def _record(self, cause: Cause) -> bool:
        """Say whether the cause makes anything newly possible."""
        kind, id = cause.gives
        fresh = cause.gives not in self.reached
        self.reached.add(cause.gives)
        if kind == "flag" and id in self.spans:
            low, high = before = self.spans[id]
            self.spans[id] = min(low, cause.value), max(high, cause.value)
            return self.spans[id] != before
        return fresh

    def _span(self, term: Term) -> Span:
        """The least and the most that a term could come to."""
        if isinstance(term, int):
            return term, term
        if isinstance(term, Operation):
            return _operate(term.operator, [self._span(operand) for operand in term.operands])
        kind, id = goal = self._goal(term)
        if kind == "flag":
            return self.spans.get(id) or {"true": (1, 1), "false": (0, 0)}.get(id, _ANYTHING)
        # A stock creature's defeat, like a hero's class or a person's mood, is always possible.
        if not kind or (kind == "defeated" and id not in self.scenario.enemies):
            return _ANYTHING
        return 0, BOUNDLESS if goal in self.reached else 0


def _operate(operator: str, spans: list[Span]) -> Span:
    truths = [(not low <= 0 <= high, (low, high) != (0, 0)) for low, high in spans]
    if operator == "not":
        return not truths[0][1], not truths[0][0]
    if operator in ("and", "or"):
        join = all if operator == "and" else any
        return join(must for must, _ in truths), join(may for _, may in truths)
    if operator in (">", ">="):
        spans = spans[::-1]
    (low, high), (other_low, other_high) = spans
    if operator in ("<", ">"):
        return high < other_low, low < other_high
    if operator in ("<=", ">="):
        return high <= other_low, low <= other_high
    must, may = low == high == other_low == other_high, low <= other_high and other_low <= high
    return (not may, not must) if operator == "!=" else (must, may)


def describe(goal: Goal) -> str:
    kind, id = goal
    return (
        f"the defeat of '{id}'"
        if kind == "defeated"
        else "it"
        if kind == "win"
        else f"the {kind} '{id}'"
    )


def whereabouts(cause: Cause) -> str:
    section, id, part, name = (*cause.path, "", "", "", "")[:4]
    kinds = {"scenes": "scene", "items": "item", "enemies": "enemy", "people": "person"}
    if section not in kinds:
        return f"'{section}'"
    owner = f"the {kinds[section]} '{id}'"
    inner = {"exits": f"the exit '{name}' of ", "actions": "an action of "}
    return inner.get(part, "") + owner
