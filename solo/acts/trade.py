"""Buying and selling where a scene has goods for sale."""

import re

from solo.acts import belongings
from solo.acts.targets import carried_gear, require_tool
from solo.engine.names import counted
from solo.engine.state import Gear
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.gm import changes
from solo.gm.description import wares

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_UNITS.split(), 1)}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_NUMBERS |= {"sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19}
_MONEY = ("dollar", "buck", "coin", "gold", "silver", "crown", "shilling")
_AFTER_A_SUM = ("", "then", "and", "for", "if", "to", "it", "across", "on")


def _require_market(turn: Turn) -> None:
    if not wares(turn) or turn.hostiles:
        raise Refusal("no_trade")


def buy(turn: Turn) -> None:
    _require_market(turn)
    prices, reading = wares(turn), turn.reading
    id = next(iter(reading.order), reading.named)
    if id not in prices:
        if reading.missing_target:
            turn.tell("not_stocked", what=reading.missing_target)
        items = {id: turn.scenario.items[id] for id in prices}
        options = [
            Option(id, f"{item.name}, for {turn.money(prices[id])}", (item.name, *item.aliases))
            for id, item in items.items()
        ]
        id = turn.ask(Question("What will you buy?", tuple(options), optional=True))
    assert id is not None
    order = {ware: count for ware, count in reading.order.items() if ware in prices} or {id: 1}
    total = sum(prices[ware] * count for ware, count in order.items())
    if turn.hero.coins < total:
        raise Refusal("cannot_afford", price=turn.money(total))
    bought = [turn.new_gear(ware) for ware, count in order.items() for _ in range(count)]
    names = [turn.name(gear) for gear in bought]
    turn.tell("buy", "several" if names[1:] else "one", item=names[0], items=counted(names))
    changes.pay(turn, total)
    for gear in bought:
        belongings.acquire(turn, gear)


def number_in(words: str) -> int | None:
    """The sum in "I slide twenty-five dollars across", or in "fine, ten"."""
    said = re.findall(r"[a-z]+|[0-9]+", words.lower().replace("a hundred", "one hundred"))
    sums: list[tuple[bool, int]] = []
    total = 0
    for word in (*said, ""):
        if word == "hundred" and total:
            total *= 100
        elif word in _NUMBERS or (word.isdigit() and len(word) < 6):
            total += _NUMBERS.get(word) or int(word)
        elif total:
            priced = word.removesuffix("s") in _MONEY
            # "The one with the horn" names no sum.
            sums += [(priced, total)] * (priced or (total > 1 and word in _AFTER_A_SUM))
            total = 0
    return max(sums, key=lambda each: each[0])[1] if sums else None


def quote(turn: Turn, gear: Gear) -> None:
    offer = offer_for(turn, gear)[0]
    price = turn.money(offer)
    turn.tell("offer" if offer else "refuse.no_offer", item=turn.name(gear), price=price)


def offer_for(turn: Turn, gear: Gear) -> tuple[int, int]:
    """The price and the uses sold. Traders pay half, and less for what is part used."""
    item = turn.item(gear)
    price = turn.rules.price(turn, item) or 0
    # From a stack of supplies, one pack goes at a time.
    sold = min(gear.uses, item.uses) if not item.shots else 0
    return price * sold // item.uses // 2 if item.uses and not item.shots else price // 2, sold


def sell(turn: Turn) -> None:
    _require_market(turn)
    gear = carried_gear(turn)
    if gear is None:
        require_tool(turn)
        raise Refusal("needs_an_object")
    offer, sold = offer_for(turn, gear)
    if not offer:
        raise Refusal("no_offer", item=turn.name(gear))
    turn.tell("sell", item=turn.name(gear))
    if sold and gear.uses > sold:
        gear.uses -= sold - 1
        changes.spend_use(turn, gear)
    else:
        changes.lose(turn, gear)
    changes.pay(turn, -offer)
