"""Whatever the verb, a hand in someone's pocket, or on what a foe carries, is a theft."""

from solo.engine.reading import Action, Kind, Noun, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.fights.fight_words import fight_words
from solo.language.grammar.casting import FIXED
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, phrases
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.tokens import Token

_FINGERING = (
    *(Sense.TAKE, Sense.STEAL, Sense.EQUIP, Sense.HEAVE, Sense.PULL, Sense.TOUCH),
    *(Sense.CUT, Sense.USE, Sense.PUT, Sense.UNKNOWN, Sense.CHATTER),
)
_OWN = ("my", "our")


def pilfer(act: Act, scene: Scene) -> None:
    if act.sense not in _FINGERING or act.clause.lead.mood is not Mood.ACT or act.reading.move:
        return
    if act.sense is Sense.CHATTER and not (act.clause.lead.subject and _is_a_deed(act)):
        return
    marks = [
        noun for noun in scene.of_kind(*BEINGS) if noun.tags.isdisjoint(("follower", "fallen"))
    ]
    if not marks or _uses_his_own(act):
        return
    said = [phrase for phrase in phrases(act.clause.core[1:], set()) if not phrase.has(*_OWN)]
    if theft := _from_a_foe(act, said, scene) or _from_a_pocket(act, said, marks, scene):
        act.reading = theft
        act.other_targets, act.other_tools, act.guessed = (), (), False


def _is_a_deed(act: Act) -> bool:
    """Unlike "I work for his purse", "I work two fingers into it" is no table talk."""
    return any(token.base in ("finger", "hand") for token in act.clause.core[1:4])


def _uses_his_own(act: Act) -> bool:
    """A key that is tried in a lock, or a coin slipped into a pocket, is the hero's."""
    tool = act.reading.tool
    placed = act.sense is Sense.PUT or (act.sense is Sense.USE and bool(act.reading.targets))
    placed = placed and tool is not None and tool.kind is Kind.CARRIED
    return placed or (act.sense in (Sense.USE, Sense.UNKNOWN) and act.verb in ("use", "try", "be"))


def _from_a_foe(act: Act, said: list[Phrase], scene: Scene) -> Reading | None:
    for phrase in said[:2]:
        words = {token.base for token in phrase.content if not token.owner}
        found = resolve(phrase, FIXED, scene)
        if phrase.after("with") or found.is_a(Kind.ITEM, Kind.THING, *BEINGS):
            continue
        theirs = act.sense is Sense.STEAL or any(each.owned or each.has("him") for each in said)
        if found.is_a(Kind.CARRIED) and not (theirs or act.sense is Sense.TAKE):
            continue
        for foe, gear in scene.scope.held.items():
            if item := next((each for each in gear if _is_called(each, words)), None):
                mark = (Ref(Kind.FOE, foe),)
                return Reading(Action.SNEAK, Sense.STEAL, targets=mark, named=item.id)
    return None


def _is_called(noun: Noun, words: set[str]) -> bool:
    return any(name[-1] in words and words <= set(name) for name in names(noun))


def _from_a_pocket(act: Act, said: list[Phrase], marks: list[Noun], scene: Scene) -> Reading | None:
    words, tokens = fight_words(), act.clause.core
    pockets = [t for t in tokens[1:] if t.base in words.pockets and not _is_own(t, tokens)]
    if not pockets or any(thing.kind is Kind.ITEM for thing in act.reading.targets):
        return None
    owned = any(t.owner or t.word in ("his", "her", "their") for t in tokens)
    fingers = any(t.base in ("finger", "hand") for t in tokens)
    bodies = any("fallen" in noun.tags for noun in scene.of_kind(*BEINGS))
    if act.sense is not Sense.STEAL and (bodies or not (owned or fingers)):
        return None
    if not (owned or any(p.has("that", "the") for p in said)) or (scene.scope.fighting and bodies):
        return None
    thing = resolve(Phrase(pockets[:1]), (Kind.THING,), scene)
    called = [n for token in tokens for n in scene.by_word.get(token.base, ()) if n in marks]
    last = [scene.nouns[each] for each in scene.recent if scene.nouns.get(each) in marks]
    mark = ref((called or last or marks)[0])
    return Reading(
        Action.SNEAK, Sense.STEAL, targets=thing.refs if thing.is_a(Kind.THING) else (mark,)
    )


def _is_own(pocket: Token, tokens: list[Token]) -> bool:
    at = tokens.index(pocket)
    return any(token.word in _OWN for token in tokens[max(at - 2, 0) : at])
