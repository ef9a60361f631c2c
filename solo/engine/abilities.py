"""Moves, spells and classes as data. The bundled ones and an author's own share these shapes."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct, field

from solo.engine import ids
from solo.engine.conditions import Condition
from solo.engine.dice import Dice
from solo.engine.effects import Brief, Effects
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Hindrance

Level = Annotated[int, ids.Between(0, 10)]
Small = Annotated[int, ids.Between(-20, 20)]
Few = Annotated[int, ids.Between(0, 100)]


class Figure(StrEnum):
    """What a modifier changes."""

    ROLL = "roll"
    STAT = "stat"  # another stat may be rolled
    DAMAGE = "damage"
    DAMAGE_DIE = "damage_die"
    PIERCING = "piercing"
    HARM = "harm"  # damage from any source, which ignores armor
    ARMOR = "armor"
    HEALING = "healing"
    HOLD = "hold"
    LOAD = "load"
    CHOICES = "choices"
    BOON = "boon"  # the size of a boon that a move grants


class Aim(StrEnum):
    """Whom a move or spell is used on."""

    NONE = "none"
    FOE = "foe"
    FOES = "foes"
    ANYONE = "anyone"  # a foe or a person
    ALLY = "ally"  # the hero or a follower
    CORPSE = "corpse"


class Span(StrEnum):
    """What ends a lasting move or spell, if the hero does not."""

    BATTLE = "battle"
    SCENE = "scene"
    ATTACK = "attack"
    WOUND = "wound"
    CASTING = "casting"
    REST = "rest"
    DISMISSED = "dismissed"


class Fate(StrEnum):
    UNAWARE = "unaware"
    HELPLESS = "helpless"
    CALM = "calm"
    SURRENDERED = "surrendered"
    FLED = "fled"
    DEAD = "dead"


class Mod(Struct, frozen=True):
    to: Figure
    by: Small = 0
    dice: Dice | None = None
    stat: ids.StatId | None = None
    # The moves or spells that it applies to; all of them if there are none.
    on: tuple[str, ...] = ()
    during: tuple[str, ...] = field(name="while", default=())


class Pick(Brief, frozen=True):
    """One option of a choice."""

    text: str
    say: tuple[str, ...] = ()
    do: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = field(name="else", default=())  # if it is passed over
    tags: Tags = NO_TAGS
    gear: tuple[ids.ItemId, ...] = ()
    coins: ids.Count = 0


class Step(Brief, frozen=True):
    """Part of what a move or spell does. Its keys are carried out in this order."""

    text: tuple[str, ...] = ()
    during: tuple[str, ...] = field(name="while", default=())
    only: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    strike: Dice | None = None  # the hero's own damage, plus this
    damage: Dice | None = None
    tags: Tags = NO_TAGS
    hinder: Hindrance | None = None
    turns: Few = 1
    mark: str = ""
    armor: Small = 0
    fate: Fate | None = None
    regard: Small = 0
    heal: Dice | None = None
    cure: tuple[str, ...] = ()
    hurt: Dice | None = None
    forward: Small = 0
    boon: Mod | None = None
    hold: Dice | None = None
    reveal: tuple[str, ...] = ()
    summon: ids.PersonId | None = None
    special: str = ""
    choose: Few = 0
    options: dict[str, Pick] = {}
    then: Effects = ()
    deed: str = ""
    evade: bool = False
    trouble: bool = False


Steps = tuple[Step, ...]


class Ability(Struct, frozen=True):
    """A move or a spell."""

    name: str = ""
    text: str = ""
    level: Level = 1
    requires: ids.MoveId | None = None
    replaces: ids.MoveId | None = None
    # What is settled on learning it.
    choose: Few = 0
    options: dict[str, Pick] = {}
    among: str = ""
    casts: ids.ClassId | None = None
    # What it does just by being known or, for a spell, by being ongoing.
    mods: tuple[Mod, ...] = ()
    rule: str = ""
    rank: Few = 1
    # What sets it off: the player's words, or a move or event.
    say: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    least: Few = 0
    target: Aim = Aim.NONE
    only: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    when: Condition | None = field(name="if", default=None)
    once: bool = False  # in each scene
    spend: str = ""  # the move whose hold it costs
    minutes: ids.Count = 0
    roll: ids.StatId | None = None
    do: Steps = ()
    success: Steps = ()
    partial: Steps = ()
    failure: Steps = ()
    lasts: Span | None = None
    upkeep: Few = 0  # the penalty to casting while it lasts


class Alignment(Struct, frozen=True):
    text: str
    deed: str


class GearChoice(Struct, frozen=True):
    options: dict[str, Pick]
    choose: Few = 1


class PlayerClass(Struct, frozen=True):
    hp: ids.Positive
    damage: Dice
    name: str = ""
    text: str = ""
    load: Few = 9
    stats: tuple[ids.StatId, ...] = ()  # best first
    races: dict[str, ids.MoveId] = {}
    alignments: dict[str, Alignment] = {}
    bonds: tuple[str, ...] = ()
    gear: tuple[ids.ItemId, ...] = ()
    coins: ids.Count = 0
    choices: dict[str, GearChoice] = {}
    moves: tuple[ids.MoveId, ...] = ()
    advanced: tuple[ids.MoveId, ...] = ()
    casting: ids.StatId | None = None
    spellbook: bool = False
    spells: tuple[ids.SpellId, ...] = ()


class Cost(StrEnum):
    """What keeps a hireling with the hero."""

    NONE = "none"
    MONEY = "money"
    VICTORY = "victory"
    KNOWLEDGE = "knowledge"
    GLORY = "glory"
    DEBAUCHERY = "debauchery"
    GOOD = "good"


class Hire(Struct, frozen=True):
    """What a person is like as a follower."""

    skills: dict[str, Level] = {}
    loyalty: Small = 1
    cost: Cost = Cost.NONE
    fee: ids.Count = 0
    hp: ids.Positive = 6
    armor: Few = 0
    damage: Dice | None = None
    when: Condition | None = field(name="if", default=None)
    joins: Condition | None = None  # they come along unasked once this holds


class Journey(Brief, frozen=True):
    rations: Annotated[int, ids.Between(1, 100)]
    dangers: tuple[ids.EnemyId, ...] = ()
