"""MSPE as a Ruleset."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import Enemy, HeroSheet, Scenario
from solo.engine.dice import signed
from solo.engine.reading import Action, Kind, Sense
from solo.engine.ruleset import Flaw, Ruleset
from solo.engine.state import Foe, Gear, Hero
from solo.engine.terms import CLOSE
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.mspe import combat, creation, fighter, harm, saving_rolls, sheet, shots
from solo.rules.mspe.fighter import Fighter


class Mspe(Ruleset):
    id = "mspe"
    title = "Mercenaries, Spies & Private Eyes"
    genre = "modern"
    money = "dollars"
    rounds = True
    stock = sheet.DATA

    arms = staticmethod(fighter.arms)
    attack = staticmethod(combat.attack)
    test = staticmethod(saving_rolls.saving_roll)
    foes_strike = staticmethod(harm.foes_strike)
    hurt_hero = staticmethod(harm.hurt_hero)
    hurt_foes = staticmethod(harm.hurt_foes)
    rest = staticmethod(harm.rest)
    time_passes = staticmethod(harm.time_passes)

    def words(self, kind: str) -> Collection[str]:
        known = {
            "stat": sheet.ATTRIBUTES,
            "skill": sheet.skills(),
            "class": sheet.PROFESSIONS,
            "figure": sheet.figures(),
        }
        return known.get(kind, ())

    def flaws(self, scenario: Scenario) -> Iterator[Flaw]:
        for id, enemy in scenario.enemies.items():
            if "con" not in enemy.stats and enemy.hp is None:
                yield ("enemies", id), f"the enemy '{id}' needs 'stats' that include con"
        for name, value in scenario.house_rules.items():
            least = 1 if name.endswith(("_dice", "_factor")) else -5 * name.startswith("target_")
            most = 20 if name.endswith(("_dice", "_factor", "_step", "_level")) else 10_000
            if not least <= value <= most:
                yield ("house_rules", name), f"'{name}' must be from {least} to {most:,}"

    def skill_cues(self) -> Mapping[str, tuple[str, ...]]:
        return {id: skill.cues for id, skill in sheet.skills().items() if skill.cues}

    def roll_hero(self, scenario: Scenario, model: HeroSheet, stream: Stream) -> HeroSheet:
        stats = creation.roll_attributes(stream)
        skills = creation.buy_skills(scenario, stats["int"], list(model.skills))
        return replace(model, stats=stats, skills=skills)

    def new_hero(self, id: str, hero: HeroSheet) -> Hero:
        stats, calling = dict(hero.stats), hero.calling or ""
        return Hero(
            id, hero.name, calling, stats, stats["con"], stats["con"], skills=dict(hero.skills)
        )

    def full_health(self, enemy: Enemy) -> int:
        return enemy.stats.get("con") or enemy.hp or 1

    def can_shoot(self, world: World, foe: Foe) -> bool:
        return Fighter.of(world, foe).best("firearm") is not None

    def stride(self, world: World, yards: int, closing: bool) -> int:
        speed = world.hero.stats["speed"]
        return max(CLOSE, yards - speed) if closing else yards + speed

    def ready(self, world: World, weapon: Gear, foe: Foe) -> bool:
        return shots.why_not_shoot(world, weapon, foe) is None

    def perform(self, turn: Turn) -> bool:
        reading = turn.reading
        if reading.sense is Sense.UNJAM:
            shots.unjam(turn)
        elif reading.sense is Sense.RELOAD:
            shots.reload(turn)
        elif reading.action is Action.HEAL and self._needs_first_aid(turn):
            harm.first_aid(turn)
        else:
            return False
        return True

    @staticmethod
    def _needs_first_aid(turn: Turn) -> bool:
        kinds = [ref.kind for ref in turn.reading.targets]
        kit = any(turn.item(gear).heals for gear in turn.hero.gear)
        return Kind.FOE in kinds or not (kit or Kind.PERSON in kinds)

    def overcome(self, turn: Turn, foe: Foe) -> None:
        stats = turn.enemy(foe).stats
        points = sum(stats.get(name, sheet.AVERAGE) for name in ("str", "int", "con"))
        changes.gain_xp(turn, points, "AP")

    def debility(self, name: str) -> str:
        return name

    def edge(self, world: World) -> int:
        return sheet.figure(world.scenario, "edge")

    def distance(self, yards: int) -> str:
        return f"{yards} yard{'s' * (yards != 1)}"

    def poisoned(self, turn: Turn) -> None:
        """Lost Constitution is all that poison does here."""

    def end_round(self, turn: Turn) -> None:
        if turn.fighting:
            combat.fight_round(turn)

    def ammo(self, world: World) -> int:
        return gun.uses if (gun := shots.hero_gun(world)) else 0

    def vitals(self, world: World) -> list[str]:
        hero, gun = world.hero, shots.hero_gun(world)
        armor = Fighter.hero(world).armor(hand_to_hand=False)
        return [
            f"CON {hero.health}/{hero.max_health}",
            *[f"Armor {armor}"] * bool(armor),
            *([f"Shots {gun.uses}" + " (jammed)" * gun.jammed] if gun else []),
            world.time,
        ]

    def sheet(self, world: World) -> list[tuple[str, str]]:
        hero = world.hero
        hurt = hero.max_health - hero.health
        injuries = f" ({hero.bruises} from bruises, {hurt - hero.bruises} from wounds)"
        adds = sheet.combat_adds(hero.stats), sheet.missile_adds(hero.stats)
        return [
            (hero.name, f"level {hero.level} {sheet.label(hero.calling)}".strip()),
            ("Attributes", ", ".join(f"{id.upper()} {hero.stats[id]}" for id in sheet.ATTRIBUTES)),
            ("Constitution", f"{hero.health} of {hero.max_health}" + injuries * bool(hurt)),
            ("Adds", f"combat {signed(adds[0])}, missile {signed(adds[1])}"),
            ("Skills", ", ".join(f"{sheet.label(id)} {n}" for id, n in hero.skills.items())),
            ("Adventure points", str(hero.xp)),
        ]
