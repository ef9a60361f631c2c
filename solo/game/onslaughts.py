"""A blow that is told by its look alone, as "I draw steel and meet him head on" is."""

import re

from msgspec.structs import replace

from solo import language
from solo.engine.reading import Action, Kind, Reading, Scope, Sense
from solo.engine.world import World
from solo.game.worth import is_a_blow
from solo.language.lines.habits import stock, words_of
from solo.language.lines.stretches import Voice, stretches
from solo.language.tokens import tokenize

_VAGUE = (Action.NONE, Action.TALK, Action.GO, Action.EVADE, Action.STUDY)
_WHICH = re.compile(r"\bthe (first|second|third|other|last|nearest|nearer)\b", re.IGNORECASE)
_AFTER_A_CRY = re.compile(
    r'\bI (roar|yell|scream|curse|swear|whisper|mutter|observe|howl)\b(?:(?! to )[^"“”])*?'
    r' and (?P<blow>[^"“”]+)$'
)
_VERBS = {"onslaughts": "strike", "volleys": "shoot"}


def as_a_blow(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """The attack or spell that its unquoted words show, if it was read as no more than a step."""
    leaves = any(ref.kind in (Kind.EXIT, Kind.PLACE) for ref in reading.targets)
    if not world.hostiles or reading.action not in _VAGUE or reading.move or leaves:
        return None
    if reading.bidden or (reading.sense is Sense.NEGATION and " again" not in reading.words):
        return None
    if (cry := _AFTER_A_CRY.search(reading.words)) and reading.action is Action.TALK:
        blow = language.read_first(f"I {cry['blow']}", scope)[0]
        if blow.sure and is_a_blow(world, blow):
            return replace(blow, words=reading.words)
    for part in stretches(reading.words):
        words = [token.word for token in tokenize(part.typed) if not token.quoted]
        unreal = not (words_of("unreal") | {"you", "your", "if"}).isdisjoint(words[:4])
        if unreal or part.voice in (Voice.SPEECH, Voice.QUESTION):
            continue
        if verb := _verb(words, scope):
            which = _WHICH.search(part.typed) or _WHICH.search(reading.words)
            at = " at" if verb.startswith("cast ") else ""
            blow = language.read_first(f"{verb}{at} {which[0]} one" if which else verb, scope)[0]
            foes = tuple(ref for ref in reading.targets if ref.kind is Kind.FOE)
            if blow.sure and is_a_blow(world, blow):
                return replace(blow, targets=blow.targets or foes[:1], words=reading.words)
    return None


def _verb(words: list[str], scope: Scope) -> str:
    said = " ".join(words)
    for noun in scope.nouns:
        name = noun.name.lower()
        if noun.kind is Kind.SPELL and re.search(rf"(^|\b(loose|fire|with) (an? )?){name}\b", said):
            return f"cast {name}"
    found = (k for k in _VERBS if any(stock(k).match(words, at) for at in range(len(words))))
    return _VERBS.get(next(found, ""), "")
