"""Scopes for the parser's tests."""

from msgspec.structs import replace

from solo.engine.reading import Kind, Noun, Ref, Scope
from solo.language import read


def noun(kind, id, name=None, aliases=(), tags=(), **more):
    return Noun(kind, id, name or id, tuple(aliases), frozenset(tags), **more)


GEAR = (
    noun(Kind.CARRIED, "hammer", "warhammer", ["hammer"], ["melee", "wielded"]),
    noun(Kind.CARRIED, "sword", "slender sword", tags=["melee"]),
    noun(Kind.CARRIED, "dagger", "throwing dagger", tags=["thrown"]),
    noun(Kind.CARRIED, "bow", tags=["ranged"]),
    noun(Kind.CARRIED, "arrows", "bundle of arrows"),
    noun(Kind.CARRIED, "pistol", aliases=["gun"], tags=["ranged", "firearm"]),
    noun(Kind.CARRIED, "potion", "healing potion", tags=["healing"]),
    noun(Kind.CARRIED, "bandages", tags=["healing"]),
    noun(Kind.SPELL, "magic_missile", "Magic Missile"),
    noun(Kind.SPELL, "light", "Light"),
    noun(Kind.SPELL, "cure_light_wounds", "Cure Light Wounds"),
)

FIGHT = Scope(
    nouns=(
        noun(Kind.FOE, "goblin", yards=5),
        noun(Kind.FOE, "goblin_2", "goblin", yards=2),
        noun(Kind.FOE, "goblin_3", "goblin", yards=20, health=0.3),
        noun(Kind.FOE, "orc", "orc warrior", yards=3, pronoun="he"),
        noun(Kind.FOE, "dragon", aliases=["underbelly", "belly"], yards=30),
        noun(Kind.PERSON, "mara", "Mara", ["widow"], pronoun="she"),
        noun(Kind.THING, "brazier"),
        noun(Kind.THING, "pit"),
        noun(Kind.EXIT, "east", aliases=["The Bridge"]),
        noun(Kind.EXIT, "back", aliases=["The Yard"]),
        *GEAR,
    ),
    description="Goblins close in under a sooty ceiling.",
    phrases={"crawl": ("crawl under the dragon",)},
    moves={"bend_bars": ("bend bars lift gates",), "turn_undead": ("turn undead",)},
    fighting=True,
)

HOUSE = Scope(
    nouns=(
        noun(Kind.PERSON, "mara", "Mara Voss", ["widow"], pronoun="she"),
        noun(Kind.PERSON, "butler", pronoun="he"),
        noun(Kind.ITEM, "iron_key", "iron key"),
        noun(Kind.ITEM, "brass_key", "brass key"),
        noun(Kind.ITEM, "lamp", "oil lamp"),
        noun(Kind.THING, "lever"),
        noun(Kind.THING, "desk", "writing desk"),
        noun(Kind.THING, "well"),
        noun(Kind.EXIT, "north", aliases=["The Gatehouse"]),
        noun(Kind.EXIT, "east", aliases=["The Vault", "door"]),
        noun(Kind.EXIT, "up", aliases=["The Attic", "ladder"]),
        noun(Kind.EXIT, "hall", aliases=["The Great Hall"]),
        noun(Kind.PLACE, "cellar", "The Cellar"),
        noun(Kind.CARRIED, "ring", "signet ring"),
        *GEAR,
    ),
    description="A chalk outline, a faded tapestry, and a carpet that could hide anything.",
    phrases={
        "lever": ("pull the lever",),
        "casing": ("search for the bullet casing", "search the carpet"),
        "door": ("unlock the door with the iron key",),
        "password": ("say mellon",),
        "rumour": ("ask about the will",),
        "accuse": ("accuse the butler",),
        "magic": ("xyzzy", "frotz the lamp"),
        "prayer": ("kneel and pray",),
        "peek": ("look behind the tapestry",),
    },
    skills={"observation": ("search", "notice"), "lockpicking": ("pick the lock", "lockpick")},
    vocabulary={"yoink": "take", "glim": "lamp", "give the slip to": "sneak past"},
)


def after(scope, *ids):
    """The scope once earlier lines have referred to these nouns, newest first."""
    kinds = {each.id: each.kind for each in scope.nouns}
    return replace(scope, recent=tuple(Ref(kinds[id], id) for id in ids))


def changed(scope, id, **fields):
    nouns = tuple(replace(each, **fields) if each.id == id else each for each in scope.nouns)
    return replace(scope, nouns=nouns)


def brief(reading):
    """A reading in a few words: `sense targets +tool "topic"`, with ? before what is missing."""
    parts = [reading.sense.value, *(target.id for target in reading.targets)]
    parts += [f"?{reading.missing_target}"] * bool(reading.missing_target)
    parts += [f"+{reading.tool.id}"] if reading.tool else []
    parts += [f"+?{reading.missing_tool}"] * bool(reading.missing_tool)
    parts += [f"'{reading.topic}'"] * bool(reading.topic)
    parts += ["(unsure)"] * (not reading.sure)
    return " ".join(parts)


def told(line, scope):
    return "; ".join(map(brief, read(line, scope)))


def one(line, scope):
    (reading,) = read(line, scope)
    return reading
