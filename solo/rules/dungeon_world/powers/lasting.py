"""Moves and spells that last, and what ends them."""

from solo.engine.abilities import Ability, Span
from solo.engine.state import Foe
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers.shapes import SHIFTING
from solo.rules.dungeon_world.table import title


def ability_of(world: World, id: str) -> Ability | None:
    return known.find(world.scenario.moves if id in world.hero.moves else world.scenario.spells, id)


def end(turn: Turn, id: str) -> None:
    hero, ability = turn.hero, ability_of(turn, id)
    kind, _, target = hero.ongoing.pop(id).partition(":")
    if ability is None:
        return
    if id == SHIFTING:
        hero.hold.pop(id, None)
        hero.picks.pop("crafted_form", None)
        hero.picks.pop("shaped_form", None)
        turn.tell("dw.own_shape")
        return
    turn.changed("ongoing", id, -1, f"{title(ability.name)} ends")
    if not ability.options:
        hero.picks.pop(id, None)
    for follower in [each for each in hero.followers if each.spell == id]:
        followers.part(turn, follower)
    if kind == "foe" and (foe := turn.foe(target)):
        _release(foe, ability)
    elif kind == "person" and target in turn.state.people and not known.rank(turn, "puppeteer"):
        swayed = sum(step.regard for step in ability.do)
        changes.regard(turn, target, -min(swayed, 2))


def _release(foe: Foe, ability: Ability) -> None:
    for step in ability.do:
        if step.hinder:
            foe.hindrances.pop(step.hinder, None)
        if step.mark in foe.marks:
            foe.marks.remove(step.mark)
        foe.disarmed &= step.mark != "disarmed"


def expire(turn: Turn, *spans: Span) -> None:
    for id in list(turn.hero.ongoing):
        ability = ability_of(turn, id)
        if ability and ability.lasts in spans and not known.is_on_an_ally(turn, id):
            end(turn, id)


def foe_wounded(turn: Turn, foe: Foe) -> None:
    """Pain breaks a binding, and nothing outlasts its target."""
    for id, target in list(turn.hero.ongoing.items()):
        ability = ability_of(turn, id)
        if target == f"foe:{foe.id}" and ability and (ability.rule == "binding" or not foe.health):
            end(turn, id)


def leave_scene(turn: Turn) -> None:
    for id, target in list(turn.hero.ongoing.items()):
        if target.startswith("foe:"):
            # A foe's id means someone else in the next scene.
            turn.hero.ongoing[id] = ""
            end(turn, id)
    expire(turn, Span.SCENE)
    turn.hero.boons = [boon for boon in turn.hero.boons if boon.foe is None]


def spend_hold(turn: Turn, id: str) -> None:
    hold = turn.hero.hold
    hold[id] -= 1
    turn.changed("hold", id, -1, f"{hold[id]} hold left")
    if not hold[id]:
        del hold[id]
        if id in turn.hero.ongoing:
            end(turn, id)


def gain_hold(turn: Turn, id: str, amount: int) -> None:
    if amount > 0:
        turn.hero.hold[id] = amount
        turn.changed("hold", id, amount, f"hold {amount}")
