"""A scenario as its author wrote it. Nothing here changes during play."""

from typing import Annotated

from msgspec import Struct, field

from solo.engine import ids
from solo.engine.abilities import Ability, Hire, Journey, PlayerClass
from solo.engine.conditions import Condition
from solo.engine.dice import Dice
from solo.engine.effects import Brief, Effects, Placement
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Attitude, Deed, Ending, Plight, Pronoun
from solo.engine.text import NO_TEXT, Text

Score = Annotated[int, ids.Between(1, 100)]
SkillLevel = Annotated[int, ids.Between(0, 30)]


class Test(Brief, frozen=True):
    """Defy Danger, or a saving roll."""

    stat: ids.StatId
    skills: tuple[ids.SkillId, ...] = ()
    level: Annotated[int, ids.Between(1, 20)] = 1
    bonus: Annotated[int, ids.Between(-20, 20)] = 0


class AuthoredAction(Struct, frozen=True):
    say: tuple[str, ...]
    when: Condition | None = field(name="if", default=None)
    otherwise: Text = field(name="else", default=NO_TEXT)
    do: Effects = ()
    test: Test | None = None
    success: Effects = ()
    partial: Effects | None = None
    failure: Effects | None = None
    once: bool | None = None
    again: Text = NO_TEXT
    obvious: bool = False


class Named(Struct, frozen=True, kw_only=True):
    """Anything a player can refer to. The loader fills in a missing name from the id."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    article: str | None = None
    pronoun: Pronoun | None = None
    text: Text = NO_TEXT
    lore: Text = NO_TEXT
    tags: Tags = NO_TAGS


class Item(Named, frozen=True, kw_only=True):
    weight: ids.Count = 0
    price: ids.Count | None = None
    damage: Dice | None = None
    skill: ids.SkillId | None = None
    shots: ids.Count = 0
    heals: Dice | None = None
    cures: tuple[Plight, ...] = ()
    use: Effects = ()
    taken: Effects = ()
    actions: tuple[AuthoredAction, ...] = ()

    @property
    def uses(self) -> int:
        """What a fresh one holds: uses, ammo or shots."""
        return self.shots or self.tags["ammo"] or self.tags["uses"]


class Thing(Named, frozen=True, kw_only=True):
    when: Condition | None = field(name="if", default=None)
    search: Effects = ()


class AuthoredMove(Brief, frozen=True):
    do: Deed = Deed.EFFECTS
    text: Text = NO_TEXT
    warn: Text = NO_TEXT
    damage: Dice | None = None
    then: Effects = ()
    when: Condition | None = field(name="if", default=None)
    weight: Annotated[int, ids.Between(1, 100)] = 1
    once: bool = False


class Topic(Brief, frozen=True):
    text: Text = NO_TEXT
    say: tuple[str, ...] = ()
    when: Condition | None = field(name="if", default=None)
    do: Effects = ()
    secret: bool = False
    evasion: Text = NO_TEXT
    more: Text = NO_TEXT  # the answer to "why?" or "tell me more"


class Enemy(Named, frozen=True, kw_only=True):
    hp: ids.Positive | None = None
    armor: ids.Count = 0
    damage: Dice | None = None
    attack: str = ""
    stats: dict[ids.StatId, Score] = {}
    skills: dict[ids.SkillId, SkillLevel] = {}
    gear: tuple[ids.ItemId, ...] = ()
    instinct: str = ""
    moves: tuple[AuthoredMove, ...] = ()
    impervious_unless: Condition | None = None
    impervious: Text = NO_TEXT
    retorts: tuple[Text, ...] = ()  # its answers, in turn, to words that do not sway it
    topics: dict[str, Topic] = {}
    confession: Effects = ()
    defeated: Effects = ()

    @property
    def improvises(self) -> bool:
        return not self.moves or any(move.do is Deed.ANYTHING for move in self.moves)


class Person(Named, frozen=True, kw_only=True):
    attitude: Attitude = Attitude.NEUTRAL
    greeting: Text = NO_TEXT
    shrug: Text = NO_TEXT
    want: Text = NO_TEXT
    wants: dict[ids.ItemId, Effects] = {}
    price: ids.Count | None = None
    topics: dict[str, Topic] = {}
    resolve: Annotated[int, ids.Between(1, 20)] = 1
    stats: dict[ids.StatId, Score] = {}
    skills: dict[ids.SkillId, SkillLevel] = {}
    enemy: ids.EnemyId | None = None
    attacked: Effects = ()
    actions: tuple[AuthoredAction, ...] = ()
    hire: Hire | None = None


class HeroSheet(Struct, frozen=True):
    name: str = ""
    text: str = ""
    calling: ids.ClassId | None = field(name="class", default=None)
    race: str | None = None
    stats: dict[ids.StatId, Score] = {}
    skills: dict[ids.SkillId, SkillLevel] = {}
    gear: tuple[ids.ItemId, ...] | None = None
    coins: ids.Count = 0
    level: Annotated[int, ids.Between(1, 10)] = 1
    alignment: str | None = None
    # Moves beyond the class's starting ones, and what was chosen for any move that asks.
    moves: tuple[ids.MoveId, ...] = ()
    picks: dict[ids.MoveId, tuple[str, ...]] = {}
    spells: tuple[ids.SpellId, ...] = ()
    followers: tuple[ids.PersonId, ...] = ()


class Exit(Brief, frozen=True):
    to: ids.SceneId
    aliases: tuple[str, ...] = ()
    text: Text = NO_TEXT  # what it looks like from this side
    when: Condition | None = field(name="if", default=None)
    otherwise: Text = field(name="else", default=NO_TEXT)
    hidden: bool = False
    force: Test | None = None
    pick: Test | None = None
    do: Effects = ()
    minutes: ids.Count = 2
    journey: Journey | None = None


class Hint(Brief, frozen=True):
    text: Text
    when: Condition | None = field(name="if", default=None)


class Scene(Struct, frozen=True):
    title: str = ""
    text: Text = NO_TEXT
    sound: Text = NO_TEXT
    smell: Text = NO_TEXT
    lore: Text = NO_TEXT
    tags: Tags = NO_TAGS
    exits: dict[str, Exit] = {}
    items: tuple[ids.ItemId, ...] = ()
    things: dict[str, Thing] = {}
    enemies: tuple[Placement, ...] = ()
    people: tuple[ids.PersonId, ...] = ()
    actions: tuple[AuthoredAction, ...] = ()
    moves: tuple[AuthoredMove, ...] = ()
    first: Effects = ()
    enter: Effects = ()
    search: Effects = ()
    cleared: Effects = ()
    hints: tuple[Hint, ...] = ()
    sells: tuple[ids.ItemId, ...] = ()
    ending: Ending | None = None
    # For Supply, Recruit, Carouse and Take Watch.
    rare: tuple[ids.ItemId, ...] = ()
    hirelings: tuple[ids.PersonId, ...] = ()
    rumors: tuple[Effects, ...] = ()
    prowlers: tuple[ids.EnemyId, ...] = ()
    # For "go to the mill" from afar: its other names, and when the hero knows the way unvisited.
    aliases: tuple[str, ...] = ()
    known: Condition | None = None


class Trigger(Struct, frozen=True):
    when: Condition = field(name="if")
    do: Effects


class Front(Struct, frozen=True):
    portents: tuple[Effects, ...]
    doom: Effects = ()
    name: str = ""
    deadline: Text = NO_TEXT
    pace: ids.Positive = 4
    miss: ids.Count = 1
    rest: ids.Count = 2
    every: ids.Count = 120
    when: Condition | None = field(name="if", default=None)
    moves: tuple[AuthoredMove, ...] = ()


class Mystery(Struct, frozen=True):
    """A case that an accusation solves or botches."""

    culprit: ids.PersonId
    suspects: tuple[ids.PersonId, ...]
    proof: Condition
    solved: Effects
    unproven: Effects
    wrong: Effects
    # What comes of accusing a particular innocent, in place of `wrong`.
    innocent: dict[ids.PersonId, Effects] = {}
    when: Condition | None = field(name="if", default=None)
    otherwise: Text = field(name="else", default=NO_TEXT)


class Scenario(Struct, frozen=True):
    title: str
    rules: str
    start: ids.SceneId
    scenes: dict[str, Scene]
    author: str = ""
    blurb: str = ""
    intro: Effects = ()
    starts_at: str = "8:00"
    flags: dict[str, bool | int] = {}
    heroes: dict[str, HeroSheet] = {}
    items: dict[str, Item] = {}
    enemies: dict[str, Enemy] = {}
    people: dict[str, Person] = {}
    actions: tuple[AuthoredAction, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    fronts: dict[str, Front] = {}
    mystery: Mystery | None = None
    clues: dict[str, Text] = {}
    goals: dict[str, Text] = {}
    hints: tuple[Hint, ...] = ()
    hearsay: dict[str, Topic] = {}  # for a foe with no topics, once it has stopped fighting
    tables: dict[str, tuple[Effects, ...]] = {}
    vocabulary: dict[str, str] = {}
    prose: dict[str, tuple[str, ...]] = {}
    replace_prose: dict[str, tuple[str, ...]] = {}
    house_rules: dict[ids.FigureId, int] = {}
    classes: dict[str, PlayerClass] = {}
    moves: dict[str, Ability] = {}
    spells: dict[str, Ability] = {}
