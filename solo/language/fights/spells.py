"""Which spell a caster means, when the line describes it or only says "again"."""

from collections.abc import Container
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Gist, Kind, Noun, Reading, Ref, Sense
from solo.language.act import ATTACKS, NOTICING, SPEECH, Act
from solo.language.grammar.casting import FOES
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.lexicon import DATA, Phrases, lexicon
from solo.language.lines.flourishes import retell
from solo.language.phrasebook import root
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.talk.remarks import says
from solo.language.tokens import Token, bases

_MISSILE = Ref(Kind.SPELL, "magic_missile")
_BLASTS = ("blast", "zap", "fry", "nuke", "scorch", "incinerate")
_INVOCATIONS = ("call", "invoke", "pray", "ask", "bestow", "summon", "conjure", "beseech")
_ALL_OUT = (Sense.ATTACK, Sense.THROW, Sense.GIVE)
_ANY_ONE = ("one", "one more", "another", "something", "anything")
_CASTS = ("cast", "perform", "begin", "start", "do", "chant", "recite", "conduct", "use", "try")


class _Cues(NamedTuple):
    workings: frozenset[str]
    plain: frozenset[str]
    described: Phrases[str]
    outright: Phrases[str]


@cache
def _cues() -> _Cues:
    table = parse_tree((DATA / "spells.yaml").read_bytes())
    described, outright = (
        Phrases(
            ([root(word) for word in cue.split()], spell)
            for spell, text in table[name].items()
            for cue in text.split(",")
        )
        for name in ("described", "outright")
    )
    workings, plain = (frozenset(table[name].split()) for name in ("workings", "plain"))
    return _Cues(workings, plain, described, outright)


def as_spell(act: Act, line: str, scene: Scene) -> Reading | None:
    """A caster's "blast him again" is the last spell, and "a prayer to heal me" is a cure."""
    spells = scene.of_kind(Kind.SPELL)
    if spells and _asks_for_the_list(act):
        return Reading(Action.CAST, Sense.CAST, gist=Gist.HELP)
    _miss_nothing(act, line)
    reading = act.reading
    if not spells or reading.move or act.clause.lead.mood is not Mood.ACT:
        return None
    if _shoots_magic(act, scene):
        described = _described(act, scene)[1]
        if described or not _cues().described.search([*map(root, _words(act))]):
            return _cast(act, next(iter(described), None), scene)
        return _in_vain(line)
    if act.action is Action.WAIT and act.verb == "freeze" and reading.targets:
        act.update(action=Action.CAST, sense=Sense.CAST)
    if (reading.tool and reading.tool.kind is not Kind.SPELL) or _talks_to_someone(act):
        return None
    if act.action in NOTICING and any(thing.kind is Kind.SPELL for thing in reading.targets):
        return None  # a spell may be looked up without being cast
    outright, described = _described(act, scene)
    if reading.tool and not _is_any_magic(act, reading.tool, scene):
        # "Darts of light" are not the spell Light.
        if outright and act.verb != "cast":
            return _cast(act, outright[0], scene)
        return None if reading.targets or act.action is not Action.CAST else _aimed(act, scene)
    blasts = act.verb in _BLASTS and act.action in ATTACKS and not reading.missing_tool
    if not (
        blasts or outright or described or act.verb in _INVOCATIONS or act.action is Action.CAST
    ):
        return None
    said = {root(token.base) for token in act.clause.core}
    named = [ref(s) for s in spells if any(said.issuperset(map(root, n)) for n in names(s))]
    last = [thing for thing in scene.recent if thing.kind is Kind.SPELL]
    again = act.verb in _BLASTS or (
        act.action is Action.CAST and says(act, "again", "another", "same")
    )
    guesses = last + described if says(act, "again") else described + last * again
    spell = next(iter(outright + named + (guesses if again else described)), None)
    if spell or blasts:
        return _cast(act, spell, scene)
    if act.action is Action.CAST and _names_an_effect(act):
        return _in_vain(line)
    return _cast(act, None, scene) if reading.tool else None


def _miss_nothing(act: Act, line: str) -> None:
    """What is prayed to or for need not be here, and "one more" names no spell."""
    if act.verb == "pray" and act.reading.missing_target:
        act.update(missing_target="", retold=retell(act, line))
    if act.action is Action.CAST and act.reading.missing_tool.lower() in _ANY_ONE:
        act.update(missing_tool="")


def _in_vain(line: str) -> Reading:
    """A casting with no spell, whose topic is an effect that none of the hero's spells has."""
    return Reading(Action.CAST, Sense.CAST, topic=line.strip())


def _is_any_magic(act: Act, spell: Ref, scene: Scene) -> bool:
    """The "magic" of "a bit of magic" is half the name of several spells, and means none."""
    said = {token.base for token in act.tokens}
    half = said & {word for name in names(scene.nouns[spell]) for word in name} == {"magic"}
    return half and (spell == _MISSILE or bool(act.other_tools))


def _names_an_effect(act: Act) -> bool:
    """Whether the magic is to do something in particular, so that no other spell will serve."""
    cues = _cues()
    if act.verb == "cast" and act.reading.missing_tool:
        return False  # it is refused by its name
    own = {token.start for token in act.tokens}
    after_to = (b for a, b in pairwise(act.clause.line) if a.word == "to" and b.start in own)
    purposes = (lexicon().verb(token.word) for token in after_to)
    verbs = {act.verb, *(verb[0] for verb in purposes if verb)} - {""}
    return not verbs <= cues.plain or bool(cues.described.search([*map(root, _words(act))]))


def _words(act: Act) -> list[str]:
    return [token.base for token in act.tokens if not token.quoted]


def _aimed(act: Act, scene: Scene) -> Reading | None:
    """At the thing in "send my servant to fetch the cap", or "a missile at the lamp"."""
    own = {word for spell in scene.of_kind(Kind.SPELL) for word in names(spell)[0]}
    words = [word for word in _words(act) if word not in own]
    if act.reading.tool == _MISSILE:
        words = words[words.index("at") :][:4] if "at" in words else []
    nouns = (n for word in words for n in scene.by_word.get(word, ())[:1] if is_called(n, words))
    thing = next((noun for noun in nouns if noun.kind in (Kind.THING, Kind.ITEM)), None)
    return replace(act.reading, targets=(ref(thing),), missing_target="") if thing else None


def is_called(noun: Noun, words: Container[str]) -> bool:
    """The "dark" of "it is dark" is not the dark doorway."""
    return any(name[-1] in words for name in names(noun))


def as_the_missile_named(act: Act, line: list[Token], scene: Scene) -> None:
    """The blow of "I give him all I have, magic missile!" is the spell."""
    vague = act.sense in _ALL_OUT and not (act.names("weapon") or act.reading.move)
    if vague and _MISSILE in scene.nouns and not act.reading.authored:
        words = [token.base for token in line]
        if ("magic", "missile") in pairwise(words) and "then" not in words:
            act.reading = _cast(act, _MISSILE, scene)


def is_another_deed(act: Act, scene: Scene) -> bool:
    """Whether a spell has reached an author's action that has no magic in it."""
    spell = act.reading.tool
    if not (spell and spell.kind is Kind.SPELL and act.action is Action.CAST) or spell == _MISSILE:
        return False  # a missile does whatever a shot would
    phrases = scene.scope.phrases.get(act.reading.authored or "", ())
    magic = {"cast", "bless", "sanctify", "charm", "invisible", *_cues().workings}
    return all(magic.isdisjoint(bases(phrase)) for phrase in phrases)


def _asks_for_the_list(act: Act) -> bool:
    asked = act.clause.asked and says(act, "what", "which") and says(act, "i", "my")
    return asked and (says(act, "spells") or (says(act, "can") and says(act, "cast")))


def _shoots_magic(act: Act, scene: Scene) -> bool:
    """A caster with nothing to shoot, who "lets fly", does it with a spell."""
    if act.action not in ATTACKS or (act.reading.tool and act.reading.tool.kind is Kind.SPELL):
        return False
    if act.reading.missing_tool.lower() in ("spell", "magic", "my magic"):
        return True
    if _does_as_before(act, scene):
        return True
    bows = any("ranged" in noun.tags for noun in scene.of_kind(Kind.CARRIED))
    arrows = bows or act.names("launcher", "missile", "firearm")
    return act.sense is Sense.SHOOT and not arrows and _MISSILE in scene.nouns


def _does_as_before(act: Act, scene: Scene) -> bool:
    """After a missile, or with a finger pointed, "let her have it" is no blow with a staff."""
    if act.reading.tool or act.reading.missing_tool or _MISSILE not in scene.nouns:
        return False
    repeats = says(act, "another", "again", "more") and _MISSILE in scene.recent[:3]
    vague = act.sense is Sense.ATTACK or act.verb in ("hit", "give")
    return vague and (repeats or says(act, "finger", "fingers", "wand", "spell"))


def _talks_to_someone(act: Act) -> bool:
    heard = any(thing.kind in BEINGS for thing in act.reading.targets)
    return act.action in SPEECH and (heard or any(token.quoted for token in act.tokens))


def _described(act: Act, scene: Scene) -> tuple[list[Ref], list[Ref]]:
    """The known spells that the words mean outright, and those that they mean if magic."""
    cues, known = _cues(), {noun.id for noun in scene.of_kind(Kind.SPELL)}
    words = _words(act)
    said = [root(word) for word in words]
    if act.action in (Action.RECALL, Action.GO, Action.TAKE, Action.GIVE, *SPEECH):
        magic = act.verb in ("say", "mutter", "whisper", "ask") and says(act, "prayer", "god")
    else:
        magic = act.action is Action.CAST or act.verb in _BLASTS or bool(cues.workings & {*words})
    # Something called for by name is never taken for another spell.
    other = act.verb == "cast" and bool(act.reading.missing_tool)
    other = other or (act.action is Action.STUDY and act.names("object"))  # "the magic sword"
    outright = cues.outright.search(said) if not act.clause.asked or act.clause.lead.intent else []
    described = cues.described.search(said) if magic and not other else []
    return (
        [Ref(Kind.SPELL, id) for id in outright if id in known],
        [Ref(Kind.SPELL, id) for id in described if id in known],
    )


def _cast(act: Act, spell: Ref | None, scene: Scene) -> Reading:
    targets = tuple(thing for thing in act.reading.targets if thing.kind is not Kind.SPELL)
    aimed = (resolve(phrase, FOES, scene) for phrase in act.phrases if phrase.after("at", "on"))
    targets = targets or next(
        (found.refs for found in aimed if found.is_a(*BEINGS, Kind.THING)), ()
    )
    return Reading(Action.CAST, Sense.CAST, targets=targets, tool=spell, manner=act.reading.manner)


def as_anothers_rite(act: Act, line: str, scene: Scene) -> Reading | None:
    """To help with "the ritual" is to offer, and casts nothing."""
    theirs = any(p.is_a("magic") and p.has("the", "her", "his", "their") for p in act.phrases)
    if act.action is not Action.CAST or act.reading.tool or act.verb in _CASTS or not theirs:
        return None
    if not scene.strangers(*BEINGS):
        return None
    return Reading(Action.TALK, Sense.ASK, topic=line.strip(" ?."))
