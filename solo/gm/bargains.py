"""The 7–9 on Defy Danger: a choice of costs, built from the way things stand."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from solo.engine.dice import D4, D6
from solo.engine.events import GmMove, cue
from solo.engine.reading import Action, Kind
from solo.engine.state import Foe
from solo.engine.tags import BRUISING
from solo.engine.terms import Plight
from solo.engine.turn import Option, Question, Turn
from solo.gm import changes, foes, fronts
from solo.gm.gambit import GmMoveKind

BODILY = (Action.EXERT, Action.EVADE, Action.DEFEND, Action.FLEE, Action.GO, Action.MELEE)
SWEETENER = 5
BACK_OFF = Option(
    "back_off", "Think better of it", ("back off", "stop", "give up", "neither", "no")
)


class Cost(Struct, frozen=True):
    option: Option
    pay: Callable[[], None]
    slots: dict[str, str] = {}


def bargain(
    turn: Turn, foe: Foe | None, *, may_back_off: bool = True, extra: Cost | None = None
) -> bool:
    """Offer the hero success at a price, and say whether it was paid."""
    costs = list(_costs(turn, foe))
    offered = [extra] if extra else []
    while costs and len(offered) < 2:
        offered.append(costs.pop(turn.state.gm.below(len(costs))))
    if len(offered) < 2:
        offered.append(_shaken(turn))
    offer = cue("bargain", turn.reading.action)
    turn.emit(GmMove(GmMoveKind.TELL_CONSEQUENCES, False, "bargain", cue=offer))
    turn.rule("A 7–9 gets you what you wanted at a cost, which the GM drew from the situation.")
    turn.surprised = True
    options = (*(cost.option for cost in offered), *[BACK_OFF] * may_back_off)
    answer = turn.ask(Question("What does it cost you?", options))
    for cost in offered:
        if cost.option.id == answer:
            turn.tell(f"cost.{answer}", **cost.slots)
            cost.pay()
            return True
    turn.tell("cost.back_off")
    return False


def _costs(turn: Turn, foe: Foe | None) -> Iterator[Cost]:
    hero, action = turn.hero, turn.reading.action
    bodily = action in BODILY
    nearby = [other for other in turn.place.foes if other.able and foes.close(other)]
    if nearby:
        striker = next((other for other in nearby if other is foe), nearby[0])
        name = turn.name(striker).the
        yield Cost(
            Option("blow", f"Take a glancing blow from {name} (d6)", ("hit", "damage", "hurt")),
            lambda: turn.rules.foes_strike(turn, [striker], D6),
            {"foe": name},
        )
    elif bodily:
        yield Cost(
            Option("scrape", "Get hurt doing it (d4)", ("damage", "scrape", "pain")),
            lambda: turn.rules.hurt_hero(turn, D4, BRUISING),
        )
    leaving = action in (Action.FLEE, Action.GO)
    if turn.fighting and bodily and not leaving and not hero.plights:
        yield Cost(
            Option("prone", "End up on the ground", ("fall", "floor", "down", "deck", "prone")),
            lambda: changes.afflict(turn, Plight.PRONE),
        )
    if turn.fighting and bodily and (weapon := turn.carried(hero.wielding)):
        name = turn.name(weapon).text
        yield Cost(
            Option("weapon", f"Lose your grip on your {name}", ("drop", "let go")),
            lambda: changes.disarm(turn, weapon),
            {"item": name},
        )
    if bodily and changes.supplies(turn):
        supply = changes.best_supply(turn)
        name = turn.name(supply).text
        yield Cost(
            Option("supply", f"Lose {'some of ' * (supply.uses > 1)}your {name}", ("spill",)),
            lambda: changes.spend_use(turn, supply),
            {"item": name},
        )
    if action is not Action.SNEAK and foes.listeners(turn):
        yield Cost(
            Option("noise", "Make a noise that will carry", ("loud", "racket", "let them hear")),
            lambda: foes.noise(turn),
        )
    if not turn.fighting and any(fronts.running(turn)):
        yield Cost(
            Option(
                "time",
                "Take your time, while matters get worse elsewhere",
                ("slow", "wait", "no hurry", "no rush", "patient"),
            ),
            lambda: _dawdle(turn),
        )
    target = turn.reading.target
    if target and target.kind is Kind.PERSON:
        name = turn.name(turn.scenario.people[target.id]).the
        yield Cost(
            Option("goodwill", f"Push until {name} resents it", ("resent", "press")),
            lambda: changes.regard(turn, target.id, -1, "pressed"),
            {"person": name},
        )
    if action is Action.PERSUADE and hero.coins >= SWEETENER:
        yield Cost(
            Option("coins", f"Part with {SWEETENER} {turn.rules.money}", ("pay", "money")),
            lambda: changes.pay(turn, SWEETENER),
        )


def _dawdle(turn: Turn) -> None:
    fronts.lose_time(turn)
    fronts.on_miss(turn)


def _shaken(turn: Turn) -> Cost:
    return Cost(
        Option("shaken", "Come out of it shaken (−1 forward)", ("rattled", "penalty")),
        lambda: changes.take_forward(turn, "shaken", -1),
    )
