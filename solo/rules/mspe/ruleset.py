"""MSPE as a Ruleset."""

from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec.structs import replace

from solo.acts import fighting, stunts
from solo.acts.targets import chosen_foes, refs
from solo.engine.chance import Stream
from solo.engine.definitions import Enemy, HeroSheet, Scenario
from solo.engine.dice import signed
from solo.engine.reading import Action, Kind, Manner, Sense
from solo.engine.ruleset import Flaw, Ruleset
from solo.engine.state import Foe, Gear, Hero
from solo.engine.terms import CLOSE
from solo.engine.turn import Question, Turn
from solo.engine.world import World
from solo.rules.mspe import (
    combat,
    creation,
    fighter,
    growth,
    guns,
    harm,
    healing,
    marksmen,
    reference,
    saving_rolls,
    sheet,
    shots,
    tradecraft,
)
from solo.rules.mspe.fighter import Fighter

OWN_ACTS = {
    Sense.AIM: guns.aim,
    Sense.RELOAD: guns.reload,
    Sense.UNJAM: guns.unjam,
    Sense.DISGUISE: tradecraft.disguise,
}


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
    rest = staticmethod(healing.rest)
    time_passes = staticmethod(healing.time_passes)
    overcome = staticmethod(growth.overcome)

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
            if name not in sheet.figures():
                continue  # reported where it is named
            least, most = sheet.figures()[name].range
            if not least <= value <= most:
                yield ("house_rules", name), f"'{name}' must be from {least} to {most:,}"

    def skill_cues(self) -> Mapping[str, tuple[str, ...]]:
        return {id: s.cues for id, s in sheet.skills().items() if s.cues or s.field}

    def named_moves(self, world: World) -> Mapping[str, tuple[str, ...]]:
        moves = {"level_up": ("level up", "gain a level", "go up a level")}
        if world.hostiles and guns.hero_gun(world):
            return moves | {"burst": ("spray", "hose", "rake")}
        return moves

    def offers(self, world: World) -> Iterator[str]:
        gun = guns.hero_gun(world)
        if gun and not guns.loaded(world, gun) and guns.spares(world, world.hero.gear):
            yield "reload"
        if not world.hero.cover and any(marksmen.has_aimed(world, f) for f in world.alert_foes):
            yield "take cover"
        nearest = min(world.hostiles, key=lambda foe: foe.yards, default=None)
        if nearest and marksmen.long_range(world, nearest) and gun and guns.usable(world, gun):
            if not guns.aimed_at(world, nearest):
                yield f"aim at {world.name(nearest).the}"
            return
        if gun and "automatic" in world.item(gun).tags and guns.usable(world, gun):
            for foe in world.alert_foes[:1]:
                yield f"fire a burst at {world.name(foe).the}"
        if growth.level_due(world) and not world.hostiles and not world.state.threat:
            yield "level up"

    def reference(self, scenario: Scenario) -> dict[str, str]:
        return reference.entries(scenario)

    def create_hero(
        self, scenario: Scenario, ask: Callable[[Question], str], stream: Stream
    ) -> HeroSheet:
        return creation.Interview(scenario, ask, stream).hero()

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
        return guns.foe_gun(world, foe) is not None

    def stride(self, world: World, yards: int, closing: bool) -> int:
        speed = world.hero.stats["speed"]
        return max(CLOSE, yards - speed) if closing else yards + speed

    def ready(self, world: World, weapon: Gear, foe: Foe) -> bool:
        return shots.why_not_shoot(world, weapon, foe) is None

    def perform(self, turn: Turn) -> bool:
        reading = turn.reading
        if reading.move == "burst":
            manner = (*reading.manner, Manner.BURST)
            turn.reading = replace(reading, action=Action.RANGED, sense=Sense.SHOOT, manner=manner)
            guns.choose_gun(turn)
            fighting.attack(turn)
        elif reading.sense is Sense.DISARM and reading.action is Action.RANGED:
            stunts.require_armed(turn, chosen_foes(turn)[0])
            guns.choose_gun(turn)
            fighting.attack(turn)
        elif reading.move == "level_up":
            growth.level_up(turn)
        elif reading.sense in OWN_ACTS:
            OWN_ACTS[reading.sense](turn)
        elif reading.action is Action.HEAL and healing.takes_a_roll(turn):
            healing.first_aid(turn)
        elif reading.sense is Sense.SHOOT or guns.takes_a_long_shot(turn):
            guns.choose_gun(turn)
            careful = Manner.CAREFUL in reading.manner or guns.AIMING.search(reading.words)
            if careful and not refs(reading, Kind.THING, Kind.SCENERY):
                guns.aim_at_leisure(turn)
            return False
        else:
            return tradecraft.know_how(turn)
        return True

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
        return gun.uses if (gun := guns.hero_gun(world)) else 0

    def vitals(self, world: World) -> list[str]:
        hero, gun = world.hero, guns.hero_gun(world)
        armor = Fighter.hero(world).armor(hand_to_hand=False)
        return [
            f"CON {hero.health}/{hero.max_health}",
            *[f"Armor {armor}"] * bool(armor),
            *([f"Shots {gun.uses}" + " (jammed)" * gun.jammed] if gun else []),
            *["Level due"] * growth.level_due(world),
            world.time,
        ]

    def sheet(self, world: World) -> list[tuple[str, str]]:
        hero = world.hero
        hurt = hero.max_health - hero.health
        injuries = f" ({hero.bruises} from bruises, {hurt - hero.bruises} from wounds)"
        adds = sheet.combat_adds(hero.stats), sheet.missile_adds(hero.stats)
        skills = [
            f"{sheet.label(id)} {level}"
            + f" ({hero.practice.get(id)}/{growth.practice_needed(world, id)})"
            * bool(hero.practice.get(id))
            for id, level in hero.skills.items()
        ]
        needed = growth.next_level_at(world)
        return [
            (hero.name, f"level {hero.level} {sheet.label(hero.calling)}".strip()),
            ("Attributes", reference.attribute_line(hero.stats)),
            ("Constitution", f"{hero.health} of {hero.max_health}" + injuries * bool(hurt)),
            ("Adds", f"combat {signed(adds[0])}, missile {signed(adds[1])}"),
            ("Skills", ", ".join(skills)),
            (
                "Adventure points",
                f"{hero.xp:,}" + (f" (next level at {needed:,})" if needed else ""),
            ),
        ]
