"""The tables that dungeons are drawn from. docs/delve.md describes their format."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import Struct

T = TypeVar("T")
# A piece of a scenario, as an author would write it.
Yaml = dict[str, Any]
# "name, alias, alias (tag tag)" to a description.
Things = dict[str, str]
# "phrase, phrase" to what happens: text, or the other keys of an action.
Deeds = dict[str, str | Yaml]

DATA = Path(__file__).parent / "data"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Prop(Entry, frozen=True, kw_only=True):
    """Something in a room that can be used up."""

    name: str
    # Words of the room's description, to what takes their place afterwards.
    changes: dict[str, str] = {}


class Loot(Prop, frozen=True, kw_only=True):
    text: str
    taken: str
    say: str = ""
    # It is either coins for each of the hero's levels, or an item with these further keys.
    coins: int = 0
    item: Yaml = {}


class Hazard(Prop, frozen=True, kw_only=True):
    """One of the room's things, which hurts every foe there when it is set off."""

    say: str
    stat: Literal["str", "dex"]
    works: str
    spent: str


class Room(Entry, frozen=True, kw_only=True):
    title: str
    text: str
    things: Things
    # The way in, and what it shows from outside.
    way: str = ""
    peer: str = ""
    deeds: Deeds = {}
    loot: list[Loot] = []
    hazards: list[Hazard] = []
    tags: list[str] = []
    sound: str = ""
    smell: str = ""
    # What the denizen says of it.
    gossip: str = ""


class Chamber(Room, frozen=True, kw_only=True):
    """An ordinary room, where something may be hidden."""

    cache: str
    found: str
    # Ways of getting at the cache that its description invites.
    rifle: str = ""


class Trap(Room, frozen=True, kw_only=True):
    """A passage with a trap in it. Its first thing is what gives the trap away."""

    found: str
    past: str
    # The safe way that `found` points out, if it names one.
    skirt: Things = {}
    springs: str
    escape: Literal["drop", "back", "run"]
    escaped: str
    hurts: str
    disarm: str
    disarmed: str
    spent: str
    after: str  # the room, whether the trap was sprung or disarmed
    then: list[Yaml] = []


class Feature(Entry, frozen=True, kw_only=True):
    """A sentence that can be added to a room, and the one thing that it points at."""

    seen: str
    name: str
    text: str


class Secret(Feature, frozen=True, kw_only=True):
    say: str
    opens: str


class Bolthole(Feature, frozen=True, kw_only=True):
    say: str


class Lock(Entry, frozen=True, kw_only=True):
    key: str
    key_text: str
    shut: str
    opens: str
    forcing: tuple[str, ...] = ()  # what `shut` calls breaking it open


class Band(Entry, frozen=True, kw_only=True):
    # `<one|several>` picks by their number.
    seen: str
    state: Literal["alert", "unaware"] = "alert"
    # For those who can talk.
    retorts: list[str] = []


class Move(Entry, frozen=True, kw_only=True):
    do: str = "damage"
    warn: str
    text: str


class Character(Entry, frozen=True, kw_only=True):
    name: str
    pronoun: str
    text: str
    seen: str


class Notable(Character, frozen=True, kw_only=True):
    """A named foe, who takes figures and tags from a monster in the bestiary."""

    monster: str
    attack: str
    # Two attacks, so that it has something to say for most of a fight.
    blow: Move
    taunt: Move
    # In place of `seen`, when it has not noticed the hero.
    spied: str
    says: str
    # Ways of playing along with its first words, which put it off its guard.
    humoured: dict[str, str]
    # What it tells once it has given up.
    confession: str
    # What it answers, in turn, to anything else that is said to it.
    retorts: list[str]
    # By a subject in common.yaml, or else by "phrase, phrase".
    answers: dict[str, str]


class Keeper(Notable, frozen=True, kw_only=True):
    directions: str


class Plea(Entry, frozen=True, kw_only=True):
    """An answer to what the edge has made the final foe ask, which may end the fight."""

    say: str
    wavers: str
    rebuffs: str
    persuades: str


class Edge(Entry, frozen=True, kw_only=True):
    name: str
    text: str
    clue: Feature
    told: str
    say: str
    works: str
    # The foe's words at that, and how it fights and answers from then on.
    reply: str
    throes: Move
    retort: str
    # An edge without one wounds instead.
    plea: Plea | None = None


class Villain(Notable, frozen=True, kw_only=True):
    reason: str
    lore: str
    instinct: str
    # What the denizen says of it, of what it wants, and of what delay will bring.
    gossip: str
    motive: str
    peril: str
    # By the kind of goal, its answer when asked for what the hero came for.
    withholds: dict[str, str]
    power: Move
    last_words: str
    fallen: str
    edge: Edge
    front: str
    # What each portent brings, from common.yaml, to how it shows itself.
    portents: dict[str, str]
    doom: str


class Goal(Entry, frozen=True, kw_only=True):
    hook: str
    journal: str
    won: str


class Slay(Goal, frozen=True, kw_only=True, tag="slay", tag_field="kind"):
    pass


class Recover(Goal, frozen=True, kw_only=True, tag="recover", tag_field="kind"):
    name: str
    text: str
    gossip: str


class Rescue(Goal, frozen=True, kw_only=True, tag="rescue", tag_field="kind"):
    captive: Character
    bonds: Things
    gossip: str
    greeting: str
    story: str
    say: str
    freed: str
    # What else the captive can say, as for a denizen.
    answers: dict[str, str] = {}


class Wreck(Goal, frozen=True, kw_only=True, tag="wreck", tag_field="kind"):
    target: Feature
    gossip: str
    say: str
    wrecked: str
    remains: str


class Denizen(Character, frozen=True, kw_only=True):
    greeting: str
    shrug: str
    # How the shrug speaks of the final foe, since players will use the same words.
    boss: str
    want: str
    fed: str
    evasion: str
    # How it tells the `{ways}` to a `{room}`.
    directions: str
    # By a subject in common.yaml, or else by "phrase, phrase".
    answers: dict[str, str]
    # In place of an answer, once the hero has the key or the edge, or has beaten that foe.
    since: dict[Literal["key", "keeper", "villain", "edge"], str]
    # What follows an answer, for a player who asks why.
    more: dict[str, str]


class Theme(Entry, frozen=True, kw_only=True):
    title: str
    site: tuple[str, ...]  # what the whole place is called, by someone who wants to leave it
    intro: str
    lore: str
    sound: str
    smell: str
    # Walls, floor and the like, which every room inside has.
    fabric: Things
    shortcuts: Things
    entrance: Room
    chambers: list[Chamber]
    traps: list[Trap]
    refuge: Room
    gate: Room
    lair: Room
    bolthole: Bolthole
    vault: Room
    secret: Secret
    door: Lock
    # The chest is the vault's first thing.
    chest: Lock
    treasures: Things
    heirloom: Yaml
    bands: dict[str, Band]
    # What any of them who can talk has heard, beyond what every dungeon's rank and file know.
    hearsay: dict[str, str]
    keeper: Keeper
    denizen: Denizen
    villains: list[Villain]
    goals: list[Slay | Recover | Rescue | Wreck]


class Prowess(Entry, frozen=True, kw_only=True):
    """A class's figures at the first level and at the seventh."""

    blow: tuple[float, float]
    might: tuple[float, float]


class Common(Entry, frozen=True, kw_only=True):
    prowess: dict[str, Prowess]
    ways: list[str]
    onward: list[str]
    inward: list[str]
    outward: list[str]
    secret_ways: list[str]
    reactions: dict[str, list[str]]
    portents: dict[str, list[Yaml]]
    phrases: dict[str, list[str]]
    subjects: dict[str, list[str]]
    foe_subjects: dict[str, list[str]]
    lines: dict[str, str]


def _read(path: Path, shape: type[T]) -> T:
    return msgspec.convert(yaml.load(path.read_bytes(), _LOADER), shape)


def theme_ids() -> list[str]:
    return sorted(path.stem for path in (DATA / "themes").glob("*.yaml"))


@cache
def theme(id: str) -> Theme:
    return _read(DATA / "themes" / f"{id}.yaml", Theme)


@cache
def common() -> Common:
    return _read(DATA / "common.yaml", Common)
