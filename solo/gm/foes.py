"""How foes notice, move, arrive and go down."""

from solo.engine.events import Slot
from solo.engine.names import Name, counted, name_of
from solo.engine.state import Foe, Gear, Place
from solo.engine.terms import (
    CLOSE,
    CORNERED,
    HELD,
    NEAR,
    NEAR_LIMIT,
    REACH,
    UNAWARE,
    Hindrance,
    Stance,
)
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.gm.nature import traits


def close(foe: Foe) -> bool:
    return foe.yards <= REACH


def unwieldy(world: World, weapon: Gear) -> bool:
    """Whether a weapon is good only at the length of a pole."""
    tags = world.item(weapon).tags
    return "reach" in tags and not tags.any("hand", "close")


def held_off(world: World, foe: Foe) -> bool:
    weapon = world.carried(world.hero.wielding)
    return (
        bool(weapon and "reach" in world.item(weapon).tags) and "reach" not in world.enemy(foe).tags
    )


def mobile(world: World, foe: Foe) -> bool:
    return "stationary" not in traits(world, foe)


def step_closer(foe: Foe) -> None:
    foe.yards = NEAR if foe.yards > NEAR_LIMIT else min(foe.yards, CLOSE)


def group_name(world: World, foes: list[Foe]) -> Name:
    """One foe by name, or several together as a plural."""
    if len(foes) == 1:
        return world.name(foes[0])
    names = [world.species(foe) for foe in foes]
    return Name(counted(names, definite=True), "", plural=True, pronoun="they")


def attack_name(world: World, foe: Foe) -> Name | None:
    """What the foe hits with, if the author said."""
    enemy = world.enemy(foe)
    if foe.disarmed:
        return None
    if enemy.attack:
        return name_of(enemy.attack)
    arms = [gear for gear in foe.gear if world.rules.arms(world.item(gear))]
    return world.name(arms[0]) if arms else None


def portrait(world: World, foe: Foe) -> tuple[tuple[str, ...], dict[str, Slot]]:
    """The tags and slots that let prose fit this foe."""
    tags = [*sorted(traits(world, foe)), "close" if close(foe) else "distant"]
    slots: dict[str, Slot] = {"foe": world.name(foe)}
    if attack := attack_name(world, foe):
        tags.append("armed")
        slots["attack"] = attack
    return tuple(tags), slots


def alert(turn: Turn, place: Place) -> list[Foe]:
    roused = [foe for foe in place.foes if foe.stance is UNAWARE]
    for foe in roused:
        foe.stance = Stance.ALERT
    if roused and place is turn.place:
        turn.surprised = True
    return roused


def notice(turn: Turn) -> None:
    """Any foes here who had not seen the hero do now."""
    for foe in turn.place.foes:
        if foe.stance is UNAWARE:
            turn.tell("notice", foe=group_name(turn, alert(turn, turn.place)))
            return


def listeners(world: World) -> list[Foe]:
    """The unaware foes that a noise here would reach."""
    about = list(world.place.foes)
    for _, scene in world.neighbours():
        about += world.foes_in(scene)
    return [foe for foe in about if foe.stance is UNAWARE]


def noise(turn: Turn, everywhere: bool = False) -> None:
    notice(turn)
    heard = [word for word, scene in turn.neighbours() if alert(turn, turn.place_of(scene))]
    if heard:
        turn.tell("noise_carries", way=way(turn, heard[0]))
    if everywhere and not turn.state.alarm:
        turn.state.alarm = True
        turn.changed("alarm", "alarm", 1, "the alarm is raised")
        for place in turn.state.places.values():
            alert(turn, place)


def way(world: World, word: str) -> str:
    """An exit as it reads after "from"."""
    named = {"up": "above", "down": "below", "in": "inside", "out": "outside"}
    if word in ("back", "on", "onward", "forward", "ahead"):
        return "behind you" if word == "back" else "up ahead"
    return named.get(word) or (word if word in named.values() else f"the {word}")


def roams(world: World, foe: Foe) -> bool:
    """Whether it would leave its post. Named foes and puzzles stay where the author put them."""
    enemy = world.enemy(foe)
    posted = enemy.tags.any("guard") or enemy.impervious_unless or not world.species(foe).article
    return foe.hostile and mobile(world, foe) and not posted and not foe.hindrances


def reinforcements(world: World, roused_only: bool = False) -> list[tuple[str, Place, Foe]]:
    if "safe" in world.scene.tags:
        return []
    return [
        (word, place, foe)
        for word, scene in world.neighbours()
        if world.foes_in(scene) and word not in world.place.barred
        for place in [world.place_of(scene)]
        for foe in place.foes
        if roams(world, foe)
        and (
            not roused_only
            or "roams" in world.enemy(foe).tags
            or (foe.stance is Stance.ALERT and (place.visited or world.state.alarm))
        )
    ]


def bring(turn: Turn, origin: Place, foe: Foe, yards: int) -> None:
    origin.foes = [other for other in origin.foes if other is not foe]
    turn.admit(turn.place, foe)
    foe.stance, foe.yards, foe.cover = Stance.ALERT, yards, False
    turn.surprised = True


def reinforce(turn: Turn, roused_only: bool = False) -> None:
    for word, place, foe in reinforcements(turn, roused_only)[:1]:
        bring(turn, place, foe, NEAR)
        turn.tell("arrives", foe=turn.species(foe), way=way(turn, word))


def hinder(turn: Turn, foe: Foe, hindrance: Hindrance, turns: int = 1) -> None:
    # One more, since the turn that causes it counts it down too.
    foe.hindrances[hindrance] = turns + 1
    turn.changed("foe", foe.id, 1, f"{turn.name(foe).text} {hindrance}")
    release(turn, foe)


def release(turn: Turn, foe: Foe) -> None:
    for plight in (HELD, CORNERED):
        if turn.hero.plights.get(plight) == foe.id:
            changes.relieve(turn, plight)


def take_out(turn: Turn, foe: Foe, stance: Stance) -> None:
    """The foe leaves the fight. What follows from that is settled when the turn ends."""
    foe.stance, foe.fell_at = stance, turn.state.minutes
    foe.hindrances.clear()
    if stance in (Stance.SUBDUED, Stance.DYING, Stance.DEAD):
        foe.health = 0
    release(turn, foe)


def impervious(world: World, foe: Foe) -> bool:
    unless = world.scenario.enemies[foe.enemy].impervious_unless
    return unless is not None and not unless.holds(world)
