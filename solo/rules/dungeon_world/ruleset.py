"""Dungeon World as a Ruleset."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import Enemy, HeroSheet, Scenario
from solo.engine.dice import signed
from solo.engine.reading import Sense
from solo.engine.ruleset import Flaw, Ruleset
from solo.engine.state import Foe, Gear, Hero
from solo.engine.terms import CLOSE, FAR, NEAR, NEAR_LIMIT, REACH, range_word
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world import attacks, camp, damage, rolls, sheet


class DungeonWorld(Ruleset):
    id = "dungeon_world"
    title = "Dungeon World"
    genre = "fantasy"
    money = "coins"
    rounds = False
    stock = sheet.DATA

    arms = staticmethod(attacks.arms)
    attack = staticmethod(attacks.attack)
    test = staticmethod(rolls.defy_danger)
    foes_strike = staticmethod(damage.foes_strike)
    hurt_hero = staticmethod(damage.hurt_hero)
    hurt_foes = staticmethod(damage.hurt_foes)
    rest = staticmethod(camp.make_camp)
    distance = staticmethod(range_word)

    def words(self, kind: str) -> Collection[str]:
        known = {"stat": sheet.STATS, "class": sheet.classes(), "debility": sheet.DEBILITIES}
        return known.get(kind, ())

    def flaws(self, scenario: Scenario) -> Iterator[Flaw]:
        for id, enemy in scenario.enemies.items():
            if enemy.hp is None:
                yield ("enemies", id), f"the enemy '{id}' needs 'hp'"
        for id, hero in scenario.heroes.items():
            if hero.calling is None:
                yield ("heroes", id), f"the hero '{id}' needs a 'class', such as fighter"

    def skill_cues(self) -> Mapping[str, tuple[str, ...]]:
        return {}

    def roll_hero(self, scenario: Scenario, model: HeroSheet, stream: Stream) -> HeroSheet:
        """3d6 six times, the best going where the model is best."""
        scores = sorted(sum(stream.below(6) + 1 for _ in range(3)) for _ in sheet.STATS)
        order = sorted(sheet.STATS, key=model.stats.__getitem__)
        return replace(model, stats=dict(zip(order, scores, strict=True)))

    def new_hero(self, id: str, hero: HeroSheet) -> Hero:
        calling = hero.calling or id
        health = sheet.classes()[calling].hp + hero.stats["con"]
        return Hero(id, hero.name, calling, dict(hero.stats), health, health, hero.race)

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

    def perform(self, turn: Turn) -> bool:
        if turn.reading.sense is Sense.RELOAD:
            attacks.reload(turn)
            return True
        return False

    def overcome(self, turn: Turn, foe: Foe) -> None:
        """Experience comes from misses here, not from victories."""

    def debility(self, name: str) -> str:
        return f"{name.capitalize()}: −1 {sheet.DEBILITIES[name].upper()}"

    def edge(self, world: World) -> int:
        return 1

    def poisoned(self, turn: Turn) -> None:
        changes.debilitate(turn, "sick")

    def end_round(self, turn: Turn) -> None:
        """Foes act only through the GM's moves."""

    def time_passes(self, turn: Turn, minutes: int) -> None:
        """Only rest and remedies heal."""

    def ammo(self, world: World) -> int:
        return sum(gear.uses for gear in sheet.quivers(world))

    def vitals(self, world: World) -> list[str]:
        hero = world.hero
        return [
            f"HP {hero.health}/{hero.max_health}",
            f"Armor {sheet.armor(world)}",
            *[f"Ammo {self.ammo(world)}"] * bool(world.carried_with("ammo", "near", "far")),
            f"XP {hero.xp}/{sheet.next_level(hero)}",
            *(debility.capitalize() for debility in hero.debilities),
        ]

    def sheet(self, world: World) -> list[tuple[str, str]]:
        hero = world.hero
        calling = f"{hero.race} {hero.calling}" if hero.race else hero.calling
        stats = [
            f"{stat.upper()} {hero.stats[stat]} ({signed(sheet.modifier(hero.stats[stat]))})"
            for stat in sheet.STATS
        ]
        return [
            (hero.name, f"level {hero.level} {calling}"),
            ("Stats", ", ".join(stats)),
            ("HP", f"{hero.health} of {hero.max_health}"),
            ("Armor", str(sheet.armor(world))),
            ("Damage", str(sheet.damage_die(hero.calling))),
            ("XP", f"{hero.xp} of {sheet.next_level(hero)}"),
            ("Debilities", ", ".join(map(self.debility, hero.debilities))),
        ]
