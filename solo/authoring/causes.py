"""A scenario as causes and consequences: what must be so for each thing to come about."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from solo.authoring.walk import Path, children
from solo.engine import definitions as df
from solo.engine import effects as fx
from solo.engine.conditions import Condition, Fact, Operation, Term

# A kind and an id. The kinds are scene, item, enemy, defeated, person, clue, table, front, flag
# and win.
Goal = tuple[str, str]
BOUNDLESS = float("inf")


class Cause(Struct, frozen=True):
    """`gives` can come about once all of `needs` have, and all of `tests` can hold."""

    path: Path
    needs: tuple[Goal, ...] = ()
    tests: tuple[Condition, ...] = ()
    gives: Goal = ("", "")
    value: float = 1  # for a flag

    def under(self, *keys: str, need: Goal | None = None, test: Condition | None = None) -> "Cause":
        needs = (*self.needs, need) if need else self.needs
        return Cause((*self.path, *keys), needs, (*self.tests, test) if test else self.tests)

    def giving(self, kind: str, id: str, value: float = 1) -> "Cause":
        return replace(self, gives=(kind, id), value=value)


def negation(condition: Condition) -> Condition:
    return Condition(f"not ({condition.source})", Operation("not", (condition.term,)))


def facts_in(term: Term) -> Iterator[Fact]:
    if isinstance(term, Fact):
        yield term
    elif isinstance(term, Operation):
        for operand in term.operands:
            yield from facts_in(operand)


def causes(scenario: df.Scenario) -> Iterator[Cause]:
    """Every roll is taken to be winnable and every foe beatable."""
    always = Cause(())
    yield always.under("start").giving("scene", scenario.start)
    owners = {"scenes": "scene", "items": "item", "enemies": "enemy", "people": "person"}
    for section, part in children(scenario):
        if kind := (owners | {"tables": "table"}).get(section):
            for id, value in part.items():
                yield from _within(value, always.under(section, id, need=(kind, id)))
        else:
            yield from _within(part, always.under(section))


def _within(value: Any, cause: Cause) -> Iterator[Cause]:
    if isinstance(value, str | int):
        return
    if isinstance(value, fx.If):
        yield from _within(value.then, cause.under("then", test=value.when))
        yield from _within(value.otherwise, cause.under("else", test=negation(value.when)))
        return
    when = getattr(value, "when", None)
    if isinstance(value, df.Enemy):
        when = value.impervious_unless
    opened = isinstance(value, df.Exit) and (value.force or value.pick)
    inner = cause.under(test=when) if isinstance(when, Condition) and not opened else cause
    yield from _gifts(value, inner)
    for key, part in children(value):
        proof = value.proof if isinstance(value, df.Mystery) and key == "solved" else None
        outer = cause if isinstance(value, df.Enemy) and key == "moves" else inner
        gift = ("item", key) if cause.path[-1:] == ("wants",) else None
        yield from _within(part, outer.under(key, need=gift, test=proof))


def _gifts(value: Any, cause: Cause) -> Iterator[Cause]:
    own_id = cause.path[-1] if cause.path else ""
    match value:
        case df.Scene():
            goods = (*value.items, *value.sells, *value.rare)
            yield from (cause.under("items").giving("item", id) for id in goods)
            yield from (cause.giving("person", id) for id in (*value.people, *value.hirelings))
            yield from (cause.giving("enemy", id) for id in value.prowlers)
            if value.ending == "win":
                yield cause.under("ending").giving("win", "/".join(cause.path))
        case df.Exit(to) | fx.Goto(to):
            yield cause.giving("scene", to)
        case df.Enemy():
            yield cause.giving("defeated", own_id)
            yield from (cause.under("gear").giving("item", id) for id in value.gear)
        case df.Person() if value.enemy:
            yield cause.giving("enemy", value.enemy)
        case df.HeroSheet():
            yield from (cause.giving("item", id) for id in value.gear or ())
            yield from (cause.giving("person", id) for id in value.followers)
        case df.Front():
            yield cause.giving("front", own_id)
        case fx.Placement(enemy):
            yield cause.giving("enemy", enemy)
        case fx.Spawn():
            there = ("scene", value.scene) if value.scene else None
            yield cause.under(need=there).giving("enemy", value.enemy)
        case fx.Calm(enemy) | fx.Wound(enemy):
            yield cause.under(need=("enemy", enemy)).giving("defeated", enemy)
        case fx.Send(person, str(scene)):
            yield cause.under(need=("scene", scene)).giving("person", person)
        case fx.Give(item) | fx.Place(item):
            yield cause.giving("item", item)
        case fx.Set(flag, to):
            yield cause.giving("flag", flag, to)
        case fx.Unset(flag):
            yield cause.giving("flag", flag, 0)
        case fx.Add(flag, by):
            yield cause.giving("flag", flag, BOUNDLESS if by > 0 else -BOUNDLESS)
        case fx.Clue(clue):
            yield cause.giving("clue", clue)
        case fx.Draw(table):
            yield cause.giving("table", table)
        case fx.End(ending) if ending == "win":
            yield cause.giving("win", "/".join(cause.path))
