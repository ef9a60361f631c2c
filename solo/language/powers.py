"""Class moves and spells that a line describes, often across its clauses, and does not name."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.lexicon import DATA, lexicon
from solo.language.mood import Mood
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.steps import is_journey
from solo.language.tokens import Token

MOST_BETWEEN = 3


class _Way(NamedTuple):
    power: str
    groups: tuple[frozenset[str], ...]
    asked: bool
    fighting: bool


@cache
def _ways() -> tuple[_Way, ...]:
    table = parse_tree((DATA / "powers.yaml").read_bytes())
    return tuple(
        _Way(power, _groups(way.lstrip("?!")), way[0] == "?", way[0] == "!")
        for power, ways in table.items()
        for way in ways
    )


def _groups(way: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(group.split()) for group in way.split("+"))


def with_powers(acts: list[Act], scene: Scene) -> list[Act]:
    """The acts, with any run of them that describes one of the hero's powers made into it."""
    if not scene.scope.moves:
        return acts
    spells = {noun.id for noun in scene.of_kind(Kind.SPELL)}
    ways = [way for way in _ways() if way.power in spells or way.power in scene.scope.moves]
    start = next((at for at, act in enumerate(acts) if _may_describe(act, scene)), None)
    if not ways or start is None:
        return acts
    later = (at for at in range(start, len(acts)) if not _may_describe(acts[at], scene))
    run = acts[start : next(later, len(acts))]
    words = [(at, _forms(t, scene)) for at, act in enumerate(run) for t in act.tokens]
    said = set().union(*(forms for _, forms in words))
    for way in (way for way in ways if not any(map(said.isdisjoint, way.groups))):
        found = _find(way.groups, [forms for _, forms in words])
        if found and _is_meant(way, run[words[found[0]][0]], scene):
            first, last = words[found[0]][0], words[found[1]][0]
            while first and not run[first - 1].grounded and run[first - 1].action is not Action.GO:
                first -= 1
            while run[last + 1 :] and run[last + 1].action in (*SPEECH, Action.NONE):
                last += 1
            act = _merged(run[first : last + 1], way.power, way.power in spells, scene)
            return [*acts[: start + first], act, *acts[start + last + 1 :]]
    return acts


def _find(groups: Sequence[frozenset[str]], words: list[set[str]]) -> tuple[int, int] | None:
    """The first and last of a word from each group, in order and close together."""
    spans = {at: at for at, forms in enumerate(words) if forms & groups[0]}
    for group in groups[1:]:
        spans = {
            at: start
            for end, start in spans.items()
            for at in range(end + 1, min(end + 2 + MOST_BETWEEN, len(words)))
            if words[at] & group
        }
    return next(((start, end) for end, start in spans.items()), None)


def _may_describe(act: Act, scene: Scene) -> bool:
    reading = act.reading
    if reading.authored or reading.move or act.sense is Sense.NEGATION:
        return False
    if is_journey(act) and reading.targets:
        return False
    if reading.tool and reading.tool.kind is Kind.SPELL:
        # Half a name, as in "make myself unseen", does not settle it.
        said = {token.base for token in act.tokens}
        return not any(said.issuperset(name) for name in names(scene.nouns[reading.tool]))
    if act.action in (*SPEECH, Action.GIVE) and any(
        thing.kind is Kind.PERSON for thing in reading.targets
    ):
        return False
    return not (act.action in ATTACKS and "weapon" in scene.classes(reading.tool))


def _forms(token: Token, scene: Scene) -> set[str]:
    """None for what is quoted, or names someone present: a wolf at the door is no shape."""
    if token.quoted or any(noun.kind in BEINGS for noun in scene.by_word.get(token.base, ())):
        return set()
    return {token.word, token.base, *(lexicon().verb(token.word) or ())[:1]}


def _is_meant(way: _Way, act: Act, scene: Scene) -> bool:
    lead, said = act.clause.lead, {token.word for token in act.tokens if not token.quoted}
    if lead.mood in (Mood.UNREAL, Mood.NEGATED) or not said.isdisjoint({"you", "your"}):
        return False
    if way.fighting and not scene.scope.fighting:
        return False
    if act.clause.asked and not lead.intent:
        return way.asked
    company = any("follower" not in noun.tags for noun in scene.of_kind(Kind.PERSON))
    spoken = act.action in SPEECH and company and not lead.subject
    return not spoken and lead.mood is not Mood.PAST and not (way.asked and not lead.subject)


def _merged(run: list[Act], power: str, spell: bool, scene: Scene) -> Act:
    act = run[0]
    beings = [t for each in run for t in each.reading.targets if t.kind in BEINGS]
    named = (scene.by_word.get(token.base, ()) for each in run for token in each.tokens)
    beings = beings or [ref(n) for nouns in named for n in nouns[:1] if n.kind is Kind.PERSON]
    things = [t for each in run for t in each.reading.targets if t.kind is Kind.THING]
    targets = tuple(dict.fromkeys(beings or things))
    act.tokens = [token for each in run for token in each.tokens]
    if spell:
        act.reading = Reading(Action.CAST, Sense.CAST, targets=targets, tool=Ref(Kind.SPELL, power))
    else:
        act.reading = Reading(Action.USE, Sense.USE, targets=targets, move=power)
    act.other_targets, act.other_tools, act.other_acts = (), (), []
    act.guessed = act.doubted = False
    return act
