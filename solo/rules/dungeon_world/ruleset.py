"""Dungeon World as a Ruleset."""

from collections.abc import Callable, Collection, Mapping

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import Enemy, HeroSheet, Scenario
from solo.engine.ruleset import Ruleset
from solo.engine.state import Foe, Gear, Hero
from solo.engine.terms import CLOSE, FAR, NEAR, NEAR_LIMIT, REACH, Plight, range_word
from solo.engine.turn import Question, Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world import checks, offers, rounds, routing, sheet
from solo.rules.dungeon_world.basic import defiance
from solo.rules.dungeon_world.character import advancement, display, gear, known, learning
from solo.rules.dungeon_world.combat import attacks, battle, damage, wounds
from solo.rules.dungeon_world.downtime import camp, market
from solo.scenario.stock import entries


class DungeonWorld(Ruleset):
    id = "dungeon_world"
    title = "Dungeon World"
    genre = "fantasy"
    money = "coins"
    stock = sheet.DATA

    flaws = staticmethod(checks.flaws)
    named_moves = staticmethod(routing.named_moves)
    nouns = staticmethod(routing.nouns)
    perform = staticmethod(routing.perform)
    offers = staticmethod(offers.offers)
    arrive = staticmethod(rounds.arrive)
    end_round = staticmethod(rounds.end_round)
    arms = staticmethod(attacks.arms)
    attack = staticmethod(attacks.attack)
    test = staticmethod(defiance.test)
    foes_strike = staticmethod(wounds.foes_strike)
    hurt_hero = staticmethod(wounds.hurt_hero)
    hurt_foes = staticmethod(damage.hurt_foes)
    overcome = staticmethod(battle.overcome)
    rest = staticmethod(camp.rest)
    depart = staticmethod(rounds.depart)
    price = staticmethod(market.price)
    vitals = staticmethod(display.vitals)
    distance = staticmethod(range_word)
    rounds = False

    def words(self, kind: str) -> Collection[str]:
        if kind == "class":
            return entries(self.stock, "classes")
        return {"stat": sheet.STATS, "debility": tuple(sheet.DEBILITIES)}.get(kind, ())

    def skill_cues(self) -> Mapping[str, tuple[str, ...]]:
        return {}

    def create_hero(
        self, scenario: Scenario, ask: Callable[[Question], str], stream: Stream
    ) -> HeroSheet:
        from solo.rules.dungeon_world.character.creation import create

        return create(scenario, self, ask, stream)

    def reference(self, scenario: Scenario) -> dict[str, str]:
        from solo.rules.dungeon_world.reference import reference

        return reference(scenario)

    def roll_hero(self, scenario: Scenario, model: HeroSheet, stream: Stream) -> HeroSheet:
        """3d6 six times, the best going where the model is best."""
        scores = sorted(sum(stream.below(6) + 1 for _ in range(3)) for _ in sheet.STATS)
        order = sorted(sheet.STATS, key=model.stats.__getitem__)
        return replace(model, stats=dict(zip(order, scores, strict=True)))

    def new_hero(self, id: str, hero: HeroSheet) -> Hero:
        """The class may be the author's own, so `outfit` adds its HP."""
        con, race = hero.stats["con"], hero.race and hero.race.lower()
        return Hero(id, hero.name, hero.calling or id, dict(hero.stats), con, con, race)

    def outfit(self, world: World, sheet: HeroSheet) -> None:
        learning.start(world, sheet)

    def conclude(self, turn: Turn) -> None:
        advancement.end_of_session(turn)

    def full_health(self, enemy: Enemy) -> int:
        return enemy.hp or 1

    def can_shoot(self, world: World, foe: Foe) -> bool:
        tags = world.enemy(foe).tags
        return not foe.disarmed and ("far" in tags or ("near" in tags and foe.yards <= NEAR_LIMIT))

    def stride(self, world: World, yards: int, closing: bool) -> int:
        if closing:
            return NEAR if yards > NEAR_LIMIT else CLOSE
        return NEAR if yards <= REACH else max(yards, FAR)

    def ready(self, world: World, weapon: Gear, foe: Foe) -> bool:
        return attacks.why_not_shoot(world, weapon, foe) is None

    def debility(self, name: str) -> str:
        return f"{name.capitalize()}: −1 {sheet.DEBILITIES[name].upper()}"

    def edge(self, world: World) -> int:
        return 1

    def poisoned(self, turn: Turn) -> None:
        if known.picked(turn, "unpoisonable"):
            changes.relieve(turn, Plight.POISONED)
        else:
            changes.debilitate(turn, "sick")

    def time_passes(self, turn: Turn, minutes: int) -> None:
        """Only rest and remedies heal."""

    def ammo(self, world: World) -> int:
        return sum(quiver.uses for quiver in gear.quivers(world))

    def sheet(self, world: World) -> list[tuple[str, str]]:
        return display.rows(world)
