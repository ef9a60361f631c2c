"""Guided creation: numbered choices, each with a sensible first option."""

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet, Scenario
from solo.engine.ruleset import Ruleset
from solo.engine.state import Hero, State
from solo.engine.turn import Option, Question
from solo.engine.world import World
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import gear, known, learning
from solo.rules.dungeon_world.powers import spellbook
from solo.rules.dungeon_world.table import Ask, choose, first_option, title

SCORES = (16, 15, 13, 12, 9, 8)
THE_REST = Option("rest", "Choose the rest for me", ("default", "quick", "skip"))
STAT_NAMES = dict(
    zip(
        sheet.STATS,
        ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"),
        strict=True,
    )
)


class _Guide:
    """Asks, until the player hands the rest over."""

    def __init__(self, ask: Ask) -> None:
        self._ask: Ask | None = ask

    def __call__(self, question: Question) -> str:
        if self._ask:
            answer = self._ask(replace(question, options=(*question.options, THE_REST)))
            if answer != THE_REST.id:
                return answer
            self._ask = None
        return first_option(question)


def rolled_scores(stream: Stream) -> list[int]:
    return sorted((sum(stream.below(6) + 1 for _ in range(3)) for _ in sheet.STATS), reverse=True)


def stats_by_need(order: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys([*order, *sheet.STATS]))


def create(scenario: Scenario, rules: Ruleset, ask: Ask, stream: Stream) -> HeroSheet:
    ask = _Guide(ask)
    hero = Hero("", "", "", {}, 1, 1)
    # The choices are made on a hero who is not in any game yet.
    world = World(scenario, rules, State(scenario.start, hero, stream, stream, stream, stream))
    classes = {id: scenario.classes[id] for id in learning.class_ids(world)}
    labels = {id: f"{title(each.name)}: {each.text}".rstrip(": ") for id, each in classes.items()}
    hero.calling = choose(ask, "What is your class?", labels)
    own = known.class_of(world)
    races = {race: f"{title(race)}: {scenario.moves[id].text}" for race, id in own.races.items()}
    hero.race = choose(ask, "What is your race?", races) if races else None
    hero.stats = _stats(ask, stats_by_need(own.stats), stream)
    creeds = {id: f"{title(id)}: {each.text}" for id, each in own.alignments.items()}
    alignment = choose(ask, "What is your alignment?", creeds) if creeds else None
    made = HeroSheet(calling=hero.calling, race=hero.race, stats=hero.stats, alignment=alignment)
    given = learning.start(world, made, ask)
    spells = hero.spells
    if spellbook.caster(world):
        spells = list(dict.fromkeys([*spellbook.choose_spells(world, ask), *spells]))
    items, coins = _gear(world, ask)
    picks = {id: tuple(chosen) for id, chosen in hero.picks.items() if id in hero.moves}
    return replace(
        made,
        name=title(own.name),
        text=own.text,
        gear=(*given, *items),
        coins=coins,
        picks=picks,
        spells=tuple(spells),
        followers=_follower(world, ask),
    )


def _stats(ask: Ask, order: list[str], stream: Stream) -> dict[str, int]:
    usual = ", ".join(f"{stat.upper()} {n}" for stat, n in zip(order, SCORES, strict=True))
    ways = {"usual": usual, "assign": "Place those scores yourself", "roll": "Roll 3d6 for each"}
    way = choose(ask, "What are your stats?", ways)
    scores = rolled_scores(stream) if way == "roll" else SCORES
    stats: dict[str, int] = {}
    for score in scores:
        left = {stat: STAT_NAMES[stat] for stat in order if stat not in stats}
        stats[choose(first_option if way == "usual" else ask, f"Which gets {score}?", left)] = score
    return {stat: stats[stat] for stat in sheet.STATS}


def _gear(world: World, ask: Ask) -> tuple[list[str], int]:
    own = known.class_of(world)
    items, coins = list(own.gear), own.coins
    stock = world.hero.calling not in world.scenario.classes
    for what, choice in own.choices.items():
        left = {id: pick.text for id, pick in choice.options.items()}
        for _ in range(min(choice.choose, len(left))):
            pick = choice.options[id := choose(ask, f"Choose your {what}.", left)]
            del left[id]
            items += [gear.stock_id(world, item) if stock else item for item in pick.gear]
            coins += pick.coins
    return items, coins


def _follower(world: World, ask: Ask) -> tuple[str, ...]:
    """The frailest classes start with a hireling, unless the player would sooner be alone."""
    labels = {"alone": "Nobody", "stock_hob": "Hob, a man-at-arms who will want paying"}
    if known.class_of(world).hp < 6:
        labels = dict(reversed(labels.items()))
    id = choose(ask, "Who travels with you?", labels)
    return () if id == "alone" else (id if "hob" in world.scenario.people else "hob",)
