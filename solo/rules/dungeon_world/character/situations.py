"""The words that a move may put under `while` and `needs`, and when each holds."""

import re
from collections.abc import Callable

from msgspec import Struct

from solo.engine.definitions import Enemy
from solo.engine.memo import per_definition
from solo.engine.reading import Kind, Sense
from solo.engine.state import Foe, Gear
from solo.engine.terms import Stance
from solo.engine.turn import NO_ACT, Turn
from solo.engine.world import World
from solo.gm import foes
from solo.gm.nature import sort_of
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import shapes
from solo.rules.dungeon_world.table import mentions

SETTLEMENTS = ("village", "town", "keep", "city", "tavern")
OFFERING = 10
_OUTDOORS = re.compile(
    r"\b(forest|woods?|trees?|sky|road|river|hills?|moor|marsh|swamp|fields?|meadow|mountains?"
    r"|shore|beach|desert|grass|clearing|trail|valley|cliffs?)\b"
)
_STONE = re.compile(
    r"\b(\w*stone|rock|cave|cavern|granite|marble|slate|salt|boulder|masonry|crypt|tomb|mine"
    r"|statue|altar|pillar|column|stalactite|wall|arch|dam|tower)s?\b"
)
_UNDEAD = re.compile(
    r"skelet|zombie|ghoul|ghost|wight|wraith|vampire|lich|mummy|spect[er]|banshee|draugr|revenant"
)
_CRIME = ("thief", "bandit", "smuggler", "assassin", "guild", "trap", "lock", "poison", "crime")


class Moment(Struct, frozen=True):
    """What is being done, to whom and with what."""

    move: str = ""
    foe: Foe | None = None
    weapon: Gear | None = None
    ranged: bool = False
    stat: str = ""
    other: bool = False  # it is for a follower's sake


class Situation(Struct, frozen=True):
    holds: Callable[[World, Moment], object]
    needs: str  # completes "That needs ..."


def nature(world: World, foe: Foe) -> frozenset[str]:
    return _nature(world.enemy(foe))


@per_definition
def _nature(enemy: Enemy) -> frozenset[str]:
    found = sort_of(enemy).traits | enemy.tags.words
    if _UNDEAD.search(enemy.name.lower()):
        found |= {"undead"}
    if not found.isdisjoint(("undead", "planar", "construct")):
        found |= {"unnatural"}
    return found


def settled(world: World) -> bool:
    return world.scene.tags.any(*SETTLEMENTS)


def safe(world: World) -> bool:
    welcome = settled(world) and known.rank(world, "guest")
    return bool("safe" in world.scene.tags or welcome or known.rank(world, "shelter"))


def outdoors(world: World) -> bool:
    if world.scene.tags.any("wild", "indoors", *SETTLEMENTS):
        return "wild" in world.scene.tags
    return bool(_OUTDOORS.search(_described(world)))


def _described(world: World) -> str:
    return f"{world.scene.title} {world.scene.text.render(world)}".lower()


def _has_stone(world: World) -> bool:
    things = (thing.name for thing in world.things.values())
    return any(map(_STONE.search, (_described(world), *things)))


def _words(world: World) -> str:
    return world.reading.words if isinstance(world, Turn) else ""


def _sense(world: World) -> Sense:
    return (world.reading if isinstance(world, Turn) else NO_ACT).sense


def _weapon_has(*tags: str) -> Callable[[World, Moment], bool]:
    return lambda world, now: bool(now.weapon and gear.tags_of(world, now.weapon).any(*tags))


def _favored(world: World, now: Moment) -> bool:
    name = world.item(now.weapon).name.lower() if now.weapon else ""
    return any(kind in name for kind in known.picks(world, "favored_weapon"))


def _two_weapons(world: World, now: Moment) -> bool:
    blades = [g for g in world.carried_with("hand", "close") if g is not now.weapon]
    one_handed = not _weapon_has("two handed")(world, now)
    return bool(now.weapon and blades and one_handed and not now.ranged)


def _acquainted(world: World, now: Moment) -> bool:
    target = world.reading.target if isinstance(world, Turn) else None
    if target is None or target.kind is not Kind.PERSON:
        return False
    return f"parted:{target.id}" in world.state.tally


def _petition(world: World, now: Moment) -> object:
    if known.picked(world, "sacrifice"):
        return world.hero.coins >= OFFERING
    if known.picked(world, "victory"):
        return any(foe.beaten for foe in world.place.foes)
    if known.picked(world, "secrets"):
        return world.state.clues or "learned" in world.hero.deeds
    return world.hero.health > 4


def _sworn(world: World, now: Moment) -> bool:
    return now.foe is not None and world.hero.ongoing.get("exterminatus") == f"foe:{now.foe.id}"


def _spell_ready(world: World, now: Moment) -> bool:
    spells = (known.find(world.scenario.spells, id) for id in world.hero.prepared)
    return any(spell and spell.level for spell in spells)


def _power(world: World, now: Moment) -> bool:
    return "place of power" in world.scene.tags or f"power:{world.state.scene}" in world.state.tally


def _drinking(world: World, now: Moment) -> object:
    return "tavern" in world.scene.tags or world.carried_with("drink")


def _criminal(world: World, now: Moment) -> bool:
    return mentions(f"{_words(world)} {world.enemy(now.foe).name if now.foe else ''}", _CRIME)


S = Situation
SITUATIONS = {
    "fighting": S(lambda w, _: w.fighting, "a fight"),
    "foes": S(lambda w, _: w.hostiles, "a foe to face"),
    "calm": S(lambda w, _: not w.hostiles and not w.state.threat, "peace and quiet"),
    "safe": S(lambda w, _: safe(w) and not w.hostiles, "a safe place"),
    "town": S(lambda w, _: settled(w), "a settlement"),
    "outdoors": S(lambda w, _: outdoors(w), "open country"),
    "dark": S(lambda w, _: "dark" in w.scene.tags, "darkness"),
    "stone": S(lambda w, _: _has_stone(w), "stone to speak to"),
    "storied": S(lambda w, _: w.scene.lore, "a place with a history"),
    "forge": S(lambda w, _: "forge" in w.scene.tags, "a forge"),
    "power": S(_power, "a place of power"),
    "outnumbered": S(lambda w, _: len(w.alert_foes) > 1 + len(followers.able(w)), "long odds"),
    "unpressed": S(
        lambda w, _: not any(foe.able and foes.close(foe) for foe in w.place.foes),
        "some distance from your foes",
    ),
    "close": S(lambda _, now: not now.foe or foes.close(now.foe), "a target within your reach"),
    "named": S(lambda w, now: now.foe and not w.species(now.foe).article, "your foe's true name"),
    "monster": S(lambda _, now: now.foe, "a creature"),
    "studied": S(lambda _, now: now.foe and "studied" in now.foe.marks, "a foe you have studied"),
    "sworn": S(_sworn, "the foe you swore to defeat"),
    "forsworn": S(lambda w, now: not _sworn(w, now), "a foe you have not sworn to defeat"),
    "ranged": S(lambda _, now: now.ranged and now.weapon, "a ranged weapon"),
    "armed": S(lambda _, now: now.weapon, "a weapon"),
    "light_weapon": S(_weapon_has("precise", "hand"), "a precise or hand weapon"),
    "favored_weapon": S(_favored, "your favored weapon"),
    "two_weapons": S(_two_weapons, "a weapon in each hand"),
    "signature": S(lambda w, _: w.carried_with("signature"), "your signature weapon"),
    "unarmored": S(lambda w, _: not gear.armor(w), "you to wear no armor"),
    "nimble": S(lambda _, now: now.stat == "dex", "quickness"),
    "threatening": S(lambda w, _: _sense(w) is Sense.THREATEN, "a threat"),
    "drinking": S(_drinking, "a drink to share"),
    "criminal": S(_criminal, "a criminal matter"),
    "acquainted": S(_acquainted, "someone you have met before"),
    "wealthy": S(lambda w, _: w.hero.coins >= 50 or w.carried_with("treasure"), "50 coins"),
    "offering": S(lambda w, _: w.hero.coins >= OFFERING, f"an offering of {OFFERING} coins"),
    "petition": S(_petition, "what your precept asks: blood, a secret, an offering or a victory"),
    "slain": S(lambda w, _: any(f.stance is Stance.DEAD for f in w.place.foes), "a fallen foe"),
    "spell_ready": S(_spell_ready, "a prepared spell"),
    "fierce": S(lambda w, _: shapes.has(w, "fierce"), "a dangerous shape"),
    "grounded": S(lambda w, _: not shapes.has(w, "winged"), "your feet on the ground"),
    "followed": S(lambda w, _: followers.able(w), "a follower"),
    "bereaved": S(lambda w, _: any(f.dead for f in w.hero.followers), "a follower who has died"),
    "other": S(lambda _, now: now.other, "someone else"),
}  # fmt: skip


def holds(world: World, word: str, now: Moment) -> bool:
    """Any other word is a move or spell that is ongoing, or an option that was chosen."""
    if situation := SITUATIONS.get(word):
        return bool(situation.holds(world, now))
    return word in world.hero.ongoing or known.picked(world, word)


def lacking(world: World, words: tuple[str, ...], now: Moment) -> str | None:
    """What the first unmet need is, in words."""
    for word in words:
        if not holds(world, word, now):
            return SITUATIONS[word].needs if word in SITUATIONS else word.replace("_", " ")
    return None
