"""How the hero's rolls fell, against their exact chances."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from statistics import NormalDist

from msgspec import Struct

from solo.engine.dice import MOST_DICE, TWO_D6, Dice, Pool, Spread
from solo.engine.events import Roll
from solo.engine.terms import Outcome
from solo.game.chronicle import Chronicle, events_in
from solo.rules.dungeon_world.rolls import outcome_of
from solo.rules.mspe.saving_rolls import chance

Odds = dict[Outcome, Fraction]
POINTS = {Outcome.SUCCESS: 2, Outcome.PARTIAL: 1, Outcome.FAILURE: 0}
MOST_NEEDED = 300  # the chance of reaching this is below one in 10**20
# Past this many rolls the exact ranking is slow, and the normal curve is as good.
MOST_RANKED_EXACTLY = 600


class Weighed(Struct, frozen=True):
    turn: int
    roll: Roll
    odds: Odds

    @property
    def likelihood(self) -> Fraction:
        return self.odds[self.roll.outcome]


class Luck(Struct, frozen=True):
    rolls: list[Weighed]
    unweighed: int  # rolls whose dice the record does not settle

    def got(self, outcome: Outcome) -> int:
        return sum(each.roll.outcome is outcome for each in self.rolls)

    def expected(self, outcome: Outcome) -> float:
        return sum(float(each.odds[outcome]) for each in self.rolls)

    def least_likely(self, outcome: Outcome) -> Weighed | None:
        found = (each for each in self.rolls if each.roll.outcome is outcome)
        return min(found, key=lambda each: each.likelihood, default=None)

    def rank(self) -> float:
        """The share of players making the same rolls who would score less, with half the ties."""
        score = sum(POINTS[each.roll.outcome] for each in self.rolls)
        spreads = [{POINTS[o]: float(p) for o, p in each.odds.items()} for each in self.rolls]
        if len(spreads) > MOST_RANKED_EXACTLY:
            means = [sum(points * p for points, p in each.items()) for each in spreads]
            squares = sum(points**2 * p for each in spreads for points, p in each.items())
            variance = squares - sum(mean**2 for mean in means)
            return NormalDist(sum(means), variance**0.5).cdf(score) if variance > 0 else 0.5
        totals = [1.0]
        for spread in spreads:
            padded = [0.0, 0.0, *totals, 0.0, 0.0]
            totals = [
                padded[n + 2] * spread[0] + padded[n + 1] * spread[1] + padded[n] * spread[2]
                for n in range(len(totals) + 2)
            ]
        return sum(totals[:score]) + totals[score] / 2


def luck_in(chronicle: Chronicle) -> Luck:
    # An opposed roll records its faces but not their dice. The rulebook's are all six-sided.
    texts = chronicle.header.source.files.values()
    only_d6 = not any(re.search(r"(?<![A-Za-z_])[dD] ?(?!6\b)[0-9]", text) for text in texts)
    rolls, unweighed = [], 0
    for moment in chronicle.moments:
        for exchange in moment.exchanges:
            for roll in events_in(exchange.reply, Roll):
                if roll.by is not None:
                    continue
                if (only_d6 or roll.against is None) and (odds := odds_of(roll)):
                    rolls.append(Weighed(moment.turn, roll, odds))
                else:
                    unweighed += 1
    return Luck(rolls, unweighed)


def odds_of(roll: Roll) -> Odds | None:
    """Each outcome's chance before the dice fell, taking an opposed roll's dice as six-sided."""
    bonus = sum(modifier.amount for modifier in roll.modifiers)
    if roll.against is not None:
        theirs = re.findall(r"\[[0-9]+\]", roll.against)
        added = re.search(r" ([+−][0-9]{1,9})$", roll.against)
        if max(len(roll.dice), len(theirs)) > MOST_DICE:
            return None
        their_bonus = int(added[1].replace("−", "-")) if added else 0
        return _opposed(len(roll.dice), bonus, len(theirs), their_bonus)
    if roll.target is not None:
        made = chance(min(roll.target - bonus, MOST_NEEDED))
        return _tallied([(Outcome.SUCCESS, made), (Outcome.FAILURE, 1 - made)])
    return _move(bonus) if len(roll.dice) == 2 else None


@cache
def _move(bonus: int) -> Odds:
    return _tallied([(outcome_of(total + bonus), p) for total, p in TWO_D6.spread().items()])


@cache
def _opposed(count: int, bonus: int, their_count: int, their_bonus: int) -> Odds:
    by_sign = {1: Outcome.SUCCESS, 0: Outcome.PARTIAL, -1: Outcome.FAILURE}
    ours, theirs = _totals(count, bonus).items(), _totals(their_count, their_bonus).items()
    return _tallied([(by_sign[(a > b) - (a < b)], p * q) for a, p in ours for b, q in theirs])


def _totals(count: int, bonus: int) -> Spread:
    totals: Spread = {}
    for total, p in Dice((Pool(count, 6),), bonus).spread().items():
        totals[max(total, 0)] = totals.get(max(total, 0), Fraction(0)) + p
    return totals


def _tallied(chances: Sequence[tuple[Outcome, Fraction]]) -> Odds:
    odds = dict.fromkeys(POINTS, Fraction(0))
    for outcome, p in chances:
        odds[outcome] += p
    return odds
