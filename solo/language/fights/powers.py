"""Class moves and spells that a line describes, often across its clauses, and does not name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile, zip_longest
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Kind, Manner, Reading, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.fights.shapes import (
    SHAPES,
    SHIFT,
    as_a_cry,
    is_a_simile,
    lead_on,
    shape_named_last,
)
from solo.language.fights.spells import as_the_missile_named, is_another_deed, is_called
from solo.language.fights.war_cries import foes_in
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.mood import Mood
from solo.language.lexicon import DATA, lexicon
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.tokens import BREAKS, Tag, Token, bases

MOST_BETWEEN = 3
_MARKS = "?!~^"
_UNDEAD = "unliving"  # not "undead", or to turn toward a ghoul would be to turn it
_TURNING, _LAW = "turn_undead", "i_am_the_law"
_ESCAPES = ("take_wing", "slip_away")
_ORACLES = ("words_of_stone", "contact_spirits", "speak_with_dead", "guidance")


class _Way(NamedTuple):
    power: str
    groups: tuple[frozenset[str], ...]
    asked: bool
    fighting: bool
    last_resort: bool
    prevails: bool


@cache
def _ways() -> tuple[_Way, ...]:
    table = parse_tree((DATA / "powers.yaml").read_bytes())
    return tuple(
        _Way(power, _groups(way.lstrip(_MARKS)), *(way[0] == mark for mark in _MARKS))
        for power, ways in table.items()
        for way in ways
    )


@cache
def _beasts() -> frozenset[str]:
    return frozenset().union(*(way.groups[-1] for way in _ways() if way.power in SHAPES))


def _groups(way: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(group.split()) for group in way.split("+"))


def with_powers(acts: list[Act], tokens: list[Token], line: str, scene: Scene) -> list[Act]:
    """The acts, with any run of them that describes one of the hero's powers made into it."""
    if not scene.scope.moves:
        return acts
    if SHIFT in scene.scope.moves and shape_named_last(acts[0], line, _beasts()):
        return acts[:1]
    spells = {noun.id for noun in scene.of_kind(Kind.SPELL)}
    ways = [way for way in _ways() if way.power in spells or way.power in scene.scope.moves]
    said = {_UNDEAD}.union(*(_forms(token) for token in tokens)) if ways else set()
    ways = [way for way in ways if not any(map(said.isdisjoint, way.groups))]
    ways = [way for way in ways if not _is_a_badge(way, scene)]
    for act in acts:
        if act.reading.authored and (is_another_deed(act, scene) or _outweighs(ways, act, scene)):
            act.update(authored=None)
        as_a_cry(act, scene)
        _as_a_turning(act, scene)
        as_the_missile_named(act, tokens, scene)
    # An author's phrase may take in a raised symbol or a song, but never a change of body.
    openers = [w for w in ways if w.power in (*SHAPES, *_ESCAPES) or not acts[0].reading.authored]
    found = ways and (
        _described(_apart(acts, tokens), openers, scene) or _described(acts, ways, scene)
    )
    found = found or acts
    found = [act for act, after in zip_longest(found, found[1:]) if not _is_said_again(act, after)]
    first = found[0]
    if first.reading.move in SHAPES:
        lead_on(found, tokens, line, _beasts())
    elif found[1:] and _is_part_of_the_spell(found[1], first):
        first.update(targets=first.reading.targets or found[1].reading.targets)
        first.tokens = first.tokens + found.pop(1).tokens
    elif first.reading.move == _LAW:
        while found[1:] and not found[1].clause.lead.subject and not found[1].reading.move:
            first.tokens = first.tokens + found.pop(1).tokens  # the order itself
    elif first.reading.move == "apply_poison" and "weapon" in scene.classes(first.reading.tool):
        # The "it" that is thrown next is the blade.
        first.update(targets=(first.reading.tool,), tool=first.reading.target)
    return found


def _is_a_badge(way: _Way, scene: Scene) -> bool:
    """A holy symbol held up among the living only shows what the hero is."""
    if way.power != _TURNING or "symbol" not in way.groups[-1]:
        return False
    people = scene.of_kind(Kind.PERSON, Kind.FOE)
    return bool(people) and not any("undead" in who.tags for who in people)


def _as_a_turning(act: Act, scene: Scene) -> None:
    """A cleric who turns "her" means the move, unlike one who turns her over or turns to her."""
    core = act.clause.core
    if act.verb != "turn" or _TURNING not in scene.scope.moves:
        return
    words = list(takewhile(lambda token: token.word not in ("with", "away", "back"), core))
    plain = all(token.tag != Tag.PREPOSITION for token in words)
    foes = foes_in(words, scene) if plain and act.clause.lead.mood is Mood.ACT else ()
    if any("undead" in scene.tags(foe) for foe in foes):
        _merged([act], _TURNING, False, scene)


def _outweighs(ways: list[_Way], act: Act, scene: Scene) -> bool:
    """A prayer for healing is a cure, though the author has something for any prayer here."""
    words = [_forms(token) for token in act.tokens]
    phrases = scene.scope.phrases.get(act.reading.authored or "", ())
    return any(
        way.prevails
        and _find(way.groups, words)
        and not any(_find(way.groups, [{word} for word in bases(text)]) for text in phrases)
        for way in ways
    )


def _is_part_of_the_spell(after: Act, cast: Act) -> bool:
    """What nameless magic is "to" do is no second act, and nor is what a stone is asked."""
    spell, named = cast.reading.tool, after.reading.targets
    if cast.action is not Action.CAST or cast.reading.move:
        return False
    if spell is None:
        return after.clause.link is Link.PURPOSE
    ours = all(thing.kind not in BEINGS or thing in cast.reading.targets for thing in named)
    return spell.id in _ORACLES and after.sense is Sense.ASK and ours


def _is_said_again(act: Act, after: Act | None) -> bool:
    """A spell that is described and then named is cast once, and wings need not be taken twice."""
    if after is None:
        return False
    if act.reading.move in _ESCAPES:
        return is_journey(after) and after.grounded
    both = act.action is after.action is Action.CAST and act.reading.tool == after.reading.tool
    if both and after.clause.link is not Link.THEN and not after.reading.targets:
        after.update(targets=act.reading.targets)
    return both and act.reading.targets in ((), after.reading.targets) and not after.reading.move


def _apart(acts: list[Act], tokens: list[Token]) -> list[Act]:
    """With what leads up to the first as an act of its own: "Bear form! I swipe at him"."""
    blow = acts[0]
    if blow.reading.move or not blow.clause.tokens:
        return []
    before = [t for t in tokens if t.start < blow.clause.tokens[0].start and t.tag not in BREAKS]
    if not before:
        return []
    opening = Act.of(Clause(before, blow.clause.lead, Link.SENTENCE), Action.NONE, Sense.UNKNOWN)
    rest = [token for token in blow.tokens if token.start > before[-1].start]
    return [opening, replace(blow, tokens=rest), *acts[1:]]


def _described(acts: list[Act], ways: list[_Way], scene: Scene) -> list[Act]:
    start = next((at for at, act in enumerate(acts) if _may_describe(act, scene)), None)
    if start is None:
        return []
    later = (at for at in range(start, len(acts)) if not _may_describe(acts[at], scene))
    run = acts[start : next(later, len(acts))]
    words = [
        (at, _heard_as(token, before, scene))
        for at, act in enumerate(run)
        for before, token in zip([None, *act.tokens], act.tokens, strict=False)
    ]
    for way in ways:
        found = _find(way.groups, [forms for _, forms in words])
        if found and _is_meant(way, run[words[found[0]][0]], scene):
            first, last = words[found[0]][0], words[found[1]][0]
            while first and not run[first - 1].grounded and run[first - 1].action is not Action.GO:
                first -= 1
            while run[last + 1 :] and run[last + 1].action in _trailing(way):
                last += 1
            spell = Ref(Kind.SPELL, way.power) in scene.nouns
            act = _merged(run[first : last + 1], way.power, spell, scene)
            return [*acts[: start + first], act, *acts[start + last + 1 :]]
    return []


def _trailing(way: _Way) -> tuple[Action, ...]:
    """Words go with a song or a prayer, but what is said in a shape is its own act."""
    return (Action.NONE,) if way.power in SHAPES else (*SPEECH, Action.NONE)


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
    named = reading.move and reading.move != "divine_guidance"  # any prayer is taken for that
    if reading.authored or named or act.sense is Sense.NEGATION:
        return False
    if is_journey(act) and reading.targets:
        return False
    if reading.tool and reading.tool.kind is Kind.SPELL:
        # Half a name, as in "make myself unseen", does not settle it.
        said = {token.base for token in act.tokens}
        return not any(said.issuperset(name) for name in names(scene.nouns[reading.tool]))
    addressed = any(thing.kind is Kind.PERSON for thing in reading.targets)
    if act.action in (*SPEECH, Action.GIVE) and addressed:
        return act.verb in ("ask", "beg") and "my god" in " ".join(t.word for t in act.tokens[:5])
    return not (act.action in ATTACKS and "weapon" in scene.classes(reading.tool))


def _forms(token: Token) -> set[str]:
    verb = lexicon().verb(token.word) or ()
    return {f"'{token.word}"} if token.quoted else {token.word, token.base, *verb[:1]}


def _heard_as(token: Token, before: Token | None, scene: Scene) -> set[str]:
    """The wolf at the door is no shape, though "a wolf" is. A ghoul is one of the undead."""
    present = [noun for noun in scene.by_word.get(token.base, ()) if noun.kind in BEINGS]
    if not present or (before and before.word in ("a", "an")):
        return _forms(token)
    return {_UNDEAD} if "undead" in present[0].tags else set()


def _is_meant(way: _Way, act: Act, scene: Scene) -> bool:
    lead, said = act.clause.lead, {token.word for token in act.tokens if not token.quoted}
    another = not (way.fighting or said.isdisjoint({"you", "your"}))
    if lead.mood in (Mood.UNREAL, Mood.NEGATED) or another:
        return False
    idle = act.action is Action.NONE or (act.verb in way.groups[0] and not act.grounded)
    if way.last_resort and (not idle or said & {"is", "was"} or said.isdisjoint(way.groups[0])):
        return False
    if (way.fighting and not scene.scope.fighting) or (way.power == SHIFT and is_a_simile(act)):
        return False
    if act.clause.asked and not lead.intent:
        return way.asked
    company = bool(scene.strangers())
    spoken = act.action in SPEECH and company and not lead.subject
    return not spoken and lead.mood is not Mood.PAST and not (way.asked and not lead.subject)


def _merged(run: list[Act], power: str, spell: bool, scene: Scene) -> Act:
    act = run[0]
    dodges = Action.EVADE in (*act.folded, *(each.action for each in run[:-1]))
    beings = [t for each in run for t in each.reading.targets if t.kind in BEINGS]
    own = power.split("_")  # the "light" of the spell is not the lantern
    said = [token.base for each in run for token in each.tokens if token.base not in own]
    named = [noun for word in said for noun in scene.by_word.get(word, ())[:1]]
    beings = beings or [ref(noun) for noun in named if noun.kind is Kind.PERSON]
    things = [t for each in run for t in each.reading.targets if t.kind is Kind.THING]
    for kind in (Kind.THING, Kind.ITEM, Kind.CARRIED) if spell and power != "magic_missile" else ():
        things = (
            things
            or [ref(noun) for noun in named if noun.kind is kind and is_called(noun, said)][:1]
        )
    targets = tuple(dict.fromkeys(beings or things))
    act.tokens = [token for each in run for token in each.tokens]
    if spell:
        act.reading = Reading(Action.CAST, Sense.CAST, targets=targets, tool=Ref(Kind.SPELL, power))
    else:
        act.reading = Reading(Action.USE, Sense.USE, targets=targets, move=power)
    act.update(manner=(Manner.EVASIVE,) * dodges)
    act.other_targets, act.other_tools, act.other_acts = (), (), []
    act.guessed = act.doubted = False
    return act
