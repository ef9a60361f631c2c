"""The figures on the sheet that gear, moves and followers all have a say in."""

from solo.engine.abilities import Figure
from solo.engine.dice import Dice
from solo.engine.world import World
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import gear, known, mods
from solo.rules.dungeon_world.character.situations import Moment
from solo.rules.dungeon_world.party import followers

ARMOR, DAMAGE_DIE = Figure.ARMOR, Figure.DAMAGE_DIE


def armor(world: World) -> int:
    flanked = world.hero.followers and followers.animal(world)
    beside = followers.animal_figure(world, "armor") if flanked else 0
    return gear.armor(world) + mods.number(world, ARMOR) + beside


def clumsiness(world: World) -> int:
    clumsy, items = 0, world.scenario.items
    for each in world.hero.gear:
        clumsy += "clumsy" in items[each.id].tags.words and not each.stowed
    return clumsy if clumsy and not known.rank(world, "armored") else 0


def load(world: World) -> int:
    borne = sum(world.item(each).tags["load"] for each in world.hero.gear)
    strength = sheet.modifier(world.hero.stats["str"])
    return known.class_of(world).load + strength + borne + mods.number(world, Figure.LOAD)


def damage_die(world: World, now: Moment = mods.ANY_TIME) -> Dice:
    die = known.class_of(world).damage
    for _, mod in mods.applying(world, DAMAGE_DIE, now):
        if mod.dice and mod.dice.most > die.most:
            die = mod.dice
    return die
