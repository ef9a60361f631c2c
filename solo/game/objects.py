"""Seeing that each thing that a line names is answered for."""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored
from solo.acts.dispatch import MONEY
from solo.acts.targets import name_for
from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.engine.world import World
from solo.game.offers import spoken_of

_FIXTURES = (Kind.THING, Kind.SCENERY)
# Acts that are done to one thing at a time.
_ONE_BY_ONE = {
    **{s: s.value for s in (Sense.OPEN, Sense.CLOSE, Sense.PULL, Sense.PUSH, Sense.TOUCH)},
    **{s: s.value for s in (Sense.SEARCH, Sense.TAKE, Sense.EQUIP, Sense.STOW, Sense.CONSUME)},
}
_LEADING_UP = (Sense.USE, Sense.HEAVE, Sense.FORCE, Sense.PULL, Sense.TURN, Sense.TIE, Sense.BAR)
_POINTS_BACK = re.compile(r"\b(it|them)\b", re.IGNORECASE)
_CONTENTS = re.compile(r"\b(what|whatever|anything|everything|contents)\b", re.IGNORECASE)
_ONE_OF_MANY = re.compile(r"\b(an?|some|one of the) (?!.*\b(my|me)\b)[\w '-]+", re.IGNORECASE)
_LISTED = re.compile(
    r"(?:,|\band) (?:an? \w+ of |some of )?(?:the|my|this|that|his|her|\w+['’]s) (\w+(?: \w+)?)"
)
_WIELDED = re.compile(r"\b(?:bury|sink|drive|plunge|swing|bring) (?:the|my) ((?:[\w'’]+ ?){1,2})")
_A_ROUND = re.compile(r"\ban? \w+ (round|bullet|slug|shot) (in|into|through)\b")
_KEEPS = re.compile(r"\b(my|me|us|along)\b", re.IGNORECASE)


def left_over(world: World, reading: Reading) -> list[str]:
    """A further step for each listed thing that this act will not deal with."""
    if reading.sense in (Sense.GIVE, Sense.SHOW) and reading.tool:
        return _also_handed(world, reading)
    if reading.sense is Sense.BUY and reading.named and reading.named in world.scene.sells:
        return _after_buying(world, reading, world.scenario.items[reading.named].name)
    old, new = reading.tool, reading.target
    if reading.sense is Sense.TAKE and old and new and " for " in reading.words:
        return [f"drop my {name_for(world, old).text}"] * (new.kind is Kind.ITEM)
    verb = _ONE_BY_ONE.get(reading.sense)
    if reading.authored and (reading.sense is Sense.READ or reading.action is Action.STUDY):
        verb = verb or ("read" if reading.sense is Sense.READ else "examine")
    if not (verb and reading.targets) or reading.move:
        return []
    listed = re.search(r"\b(and|or)\b|[,&]", reading.words)
    names = [name_for(world, ref).the for ref in _passed_over(world, reading) if listed]
    # With no article, what looked like a second object may be a second verb.
    missing = rf"\b(the|an?|my|his|her|some) {re.escape(reading.missing_target)}"
    if reading.missing_target and listed and re.search(missing, reading.words):
        names.append(f"the {reading.missing_target}")
    return [f"{verb} {name}" for name in dict.fromkeys(names)]


def _after_buying(world: World, reading: Reading, ware: str) -> list[str]:
    """An author's action may leave the ware unbought, and a treat has to be handed over."""
    if reading.authored:
        covered = " ".join(authored.in_reach(world)[reading.authored].say).lower()
        return [] if ware.lower().rpartition(" ")[2] in covered else [f"buy the {ware}"]
    names = (world.scenario.people[id].name for id in world.people)
    said = reading.words.lower()
    treated = [
        name
        for name in names
        if re.search(rf"\b(buy|for) {re.escape(name.lower())}(?![\w'])", said)
    ]
    return [f"give my {ware} to {name}" for name in treated[:1]]


def _also_handed(world: World, reading: Reading) -> list[str]:
    """A gift is of one thing, so "give her the ring and the key" is two."""
    whom = f" to {name_for(world, reading.target).the}" if reading.target else ""
    listed = " ".join(_LISTED.findall(reading.words))
    ids = [id for id in spoken_of(world, listed) if reading.tool and id != reading.tool.id]
    names = (world.scenario.items[id].name for id in dict.fromkeys(ids))
    verb = "hold out" if "hold out" in reading.words else reading.sense
    return [f"{verb} my {name}{whom}" for name in names]


def _passed_over(world: World, reading: Reading) -> list[Ref]:
    targets = [ref for ref in reading.targets if ref.kind in (*_FIXTURES, Kind.ITEM, Kind.CARRIED)]
    if reading.authored:
        covered = " ".join(authored.in_reach(world)[reading.authored].say).lower()
        others = [ref for ref in targets if name_for(world, ref).text.lower() not in covered]
        return others[len(others) == len(targets) :]
    if reading.sense is Sense.TAKE and any(ref.kind is Kind.ITEM for ref in targets):
        return [ref for ref in targets if ref.kind in _FIXTURES]
    return [ref for ref in targets if ref != reading.target]


def scripted_apart(
    world: World, reading: Reading, scope: Scope
) -> tuple[Reading, list[str]] | None:
    """Of several things looked at together, one that the author has a look for gets that look."""
    if reading.sense is not Sense.EXAMINE or reading.authored or not reading.targets[1:]:
        return None
    looks = {ref: f"examine {name_for(world, ref).the}" for ref in reading.targets[1:]}
    own = [ref for ref, look in looks.items() if language.read_first(look, scope)[0].authored]
    others = tuple(ref for ref in reading.targets if ref not in own)
    return (replace(reading, targets=others), [looks[ref] for ref in own]) if own else None


def with_its_weapon(world: World, reading: Reading) -> Reading:
    """A blow is struck with the one weapon that it names, wherever in the sentence that comes."""
    if reading.action is not Action.MELEE or reading.tool or reading.authored:
        return reading
    held = " ".join(_WIELDED.findall(reading.words))
    arms = {id for id in spoken_of(world, held) if world.rules.arms(world.scenario.items[id])}
    return replace(reading, tool=Ref(Kind.CARRIED, arms.pop())) if len(arms) == 1 else reading


def with_its_spell(reading: Reading, scope: Scope) -> Reading:
    """A spell named in full is not mistaken for one whose name is a word of it."""
    if reading.tool is None or reading.tool.kind is not Kind.SPELL:
        return reading
    said, word = reading.words.lower(), reading.tool.id.replace("_", " ")
    spells = (noun for noun in scope.nouns if noun.kind is Kind.SPELL)
    fuller = (s for s in spells if word in s.name.lower() and s.name.lower() in said)
    meant = max(fuller, key=lambda spell: len(spell.name), default=None)
    return replace(reading, tool=Ref(Kind.SPELL, meant.id)) if meant else reading


def as_a_shot(world: World, reading: Reading, scope: Scope) -> Reading:
    """Whoever puts a rifle round into something still has the rifle."""
    mark, arm = reading.target, reading.tool
    if reading.sense is not Sense.PUT or not (mark and arm and _A_ROUND.search(reading.words)):
        return reading
    shot = f"shoot {name_for(world, mark).the} with my {name_for(world, arm).text}"
    return replace(language.read_first(shot, scope)[0], words=reading.words)


def at_their_feet(world: World, reading: Reading, scope: Scope) -> Reading:
    """What is thrown at the feet of someone peaceful is shown, and is no attack."""
    whom, what = reading.target, reading.tool
    if reading.sense is not Sense.THROW or not (whom and what) or whom.kind is not Kind.PERSON:
        return reading
    if not re.search(r"\bfeet\b", reading.words):
        return reading
    shown = f"show my {name_for(world, what).text} to {name_for(world, whom).the}"
    return replace(language.read_first(shown, scope)[0], words=reading.words)


def key_first(world: World, reading: Reading, scope: Scope) -> tuple[Reading, list[str]] | None:
    """A key that is still lying here is picked up before it is used."""
    key, lock = reading.tool, reading.target
    if not (key and lock and key.kind is Kind.ITEM) or reading.authored:
        return None
    needs = (way.when.mentions() for way in world.exits.values() if way.when)
    if reading.action is not Action.USE or not any(("item", key.id) in each for each in needs):
        return None
    taking, _ = language.read_first(f"take {name_for(world, key).the}", scope)
    return taking, [f"unlock {name_for(world, lock).the}"]


def in_hand(world: World, reading: Reading, later: list[str], scope: Scope) -> Reading:
    """Scenery that is picked up to be used at once is not being carried off."""
    target = reading.target
    if reading.sense is not Sense.TAKE or reading.authored or not (target and later):
        return reading
    if target.kind not in _FIXTURES or reading.targets[1:]:
        return reading
    if one := _ONE_OF_MANY.search(reading.words):
        return replace(reading, retold=f"take {one[0]}")
    kept = _KEEPS.search(later[0].partition(" it ")[2])
    used = bool(_POINTS_BACK.search(later[0])) and not kept
    if not used:
        following, _ = language.read_first(later[0], scope)
        used = following.action is not Action.TAKE and target in (
            *following.targets,
            following.tool,
        )
    return replace(reading, retold="take hold") if used else reading


def on_the_way(world: World, reading: Reading, later: list[str], scope: Scope) -> Reading:
    """In "drag a plank over and lay it across", the first half needs no ruling of its own."""
    target = reading.target
    if reading.authored or not (target and later and reading.retold) or world.hostiles:
        return reading
    if target.kind is not Kind.THING or reading.sense not in _LEADING_UP:
        return reading
    if reading.sense is Sense.FORCE and not reading.retold.startswith(("tear", "rip")):
        return reading
    following, _ = language.read_first(later[0], replace(scope, recent=(target, *scope.recent)))
    same = target in (*following.targets, following.tool)
    if following.authored:
        said = " ".join(authored.in_reach(world)[following.authored].say).lower()
        same = same or name_for(world, target).text.lower() in said
    if not (same and (following.authored or following.action is Action.TAKE)):
        return reading
    return replace(reading, action=Action.TAKE, sense=Sense.TAKE, retold="take hold")


def just_found(world: World, reading: Reading) -> Reading:
    """Straight after a find, "take what is in it" means what the hero now has."""
    told = reading.target if reading.sense is Sense.TAKE and not reading.authored else None
    if told and told.kind is Kind.SCENERY and MONEY.fullmatch(told.id) and world.hero.coins:
        return replace(reading, targets=(), missing_target=told.id)
    if reading.sense is not Sense.TAKE or world.place.items or not _CONTENTS.search(reading.words):
        return reading
    key, found = reading.authored, [r for r in world.state.mentioned[:2] if r.kind is Kind.CARRIED]
    if not found or (key and authored.on_offer(world, key)):
        return reading
    return Reading(Action.TAKE, Sense.TAKE, targets=tuple(found), words=reading.words)
