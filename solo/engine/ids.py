"""Types for the ids and numbers in definitions. The loader checks each against its marker."""

from typing import Annotated, NamedTuple


class Names(NamedTuple):
    """Marks a string as the id of something of this kind."""

    kind: str


class Between(NamedTuple):
    least: int
    most: int


SceneId = Annotated[str, Names("scene")]
ItemId = Annotated[str, Names("item")]
EnemyId = Annotated[str, Names("enemy")]
PersonId = Annotated[str, Names("person")]
FlagId = Annotated[str, Names("flag")]
ClueId = Annotated[str, Names("clue")]
GoalId = Annotated[str, Names("goal")]
FrontId = Annotated[str, Names("front")]
TableId = Annotated[str, Names("table")]
MoveId = Annotated[str, Names("move")]
SpellId = Annotated[str, Names("spell")]

# The ruleset says which of these exist.
StatId = Annotated[str, Names("stat")]
SkillId = Annotated[str, Names("skill")]
ClassId = Annotated[str, Names("class")]
DebilityId = Annotated[str, Names("debility")]
FigureId = Annotated[str, Names("figure")]

Count = Annotated[int, Between(0, 1_000_000)]
Positive = Annotated[int, Between(1, 1_000_000)]
