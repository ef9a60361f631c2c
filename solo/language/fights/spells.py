"""Which spell a caster means, when the line describes it or only says "again"."""

from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Gist, Kind, Reading, Ref, Sense
from solo.language.act import ATTACKS, NOTICING, SPEECH, Act
from solo.language.grammar.casting import FOES
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.lexicon import DATA, Phrases
from solo.language.phrasebook import root
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.talk.remarks import says

_MISSILE = Ref(Kind.SPELL, "magic_missile")
_BLASTS = ("blast", "zap", "fry", "nuke", "scorch", "incinerate")
_INVOCATIONS = ("call", "invoke", "pray", "ask", "bestow", "summon", "conjure", "beseech")
_CASTS = ("cast", "perform", "begin", "start", "do", "chant", "recite", "conduct", "use", "try")


class _Cues(NamedTuple):
    workings: frozenset[str]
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
    return _Cues(frozenset(table["workings"].split()), described, outright)


def as_spell(act: Act, line: str, scene: Scene) -> Reading | None:
    """A caster's "blast him again" is the last spell, and "a prayer to heal me" is a cure."""
    reading, spells = act.reading, scene.of_kind(Kind.SPELL)
    if spells and _asks_for_the_list(act):
        return Reading(Action.CAST, Sense.CAST, gist=Gist.HELP)
    if not spells or reading.move or act.clause.lead.mood is not Mood.ACT:
        return None
    if _shoots_magic(act, scene):
        return _cast(act, None, scene)
    if (reading.tool and reading.tool.kind is not Kind.SPELL) or _talks_to_someone(act):
        return None
    if act.action in NOTICING and any(thing.kind is Kind.SPELL for thing in reading.targets):
        return None  # a spell may be looked up without being cast
    outright, described = _described(act, scene)
    if reading.tool:
        # "Darts of light" are not the spell Light.
        return _cast(act, outright[0], scene) if outright and act.verb != "cast" else None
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
    return _cast(act, spell, scene) if spell or blasts else None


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
    return vague and (repeats or says(act, "finger", "fingers", "wand"))


def _talks_to_someone(act: Act) -> bool:
    heard = any(thing.kind in BEINGS for thing in act.reading.targets)
    return act.action in SPEECH and (heard or any(token.quoted for token in act.tokens))


def _described(act: Act, scene: Scene) -> tuple[list[Ref], list[Ref]]:
    """The known spells that the words mean outright, and those that they mean if magic."""
    cues, known = _cues(), {noun.id for noun in scene.of_kind(Kind.SPELL)}
    words = [token.base for token in act.tokens if not token.quoted]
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
    targets = targets or next((found.refs for found in aimed if found.is_a(*BEINGS)), ())
    return Reading(Action.CAST, Sense.CAST, targets=targets, tool=spell, manner=act.reading.manner)


def as_anothers_rite(act: Act, line: str, scene: Scene) -> Reading | None:
    """To help with "the ritual" is to offer, and casts nothing."""
    theirs = any(p.is_a("magic") and p.has("the", "her", "his", "their") for p in act.phrases)
    if act.action is not Action.CAST or act.reading.tool or act.verb in _CASTS or not theirs:
        return None
    if not any("follower" not in noun.tags for noun in scene.of_kind(*BEINGS)):
        return None
    return Reading(Action.TALK, Sense.ASK, topic=line.strip(" ?."))
