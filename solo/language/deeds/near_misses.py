"""The author's actions that a line may have been after, though it reached none of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Action, Kind, Scope, Sense
from solo.language.act import Act
from solo.language.deeds.jobs import jobs_in, jobs_of, kindred
from solo.language.deeds.likeness import UPKEEP
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.reader import parse
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Tag, Token, tokenize

# An act of these kinds is meant to get something done, whatever its verb.
_EFFORTS = frozenset(
    {Sense.USE, Sense.UNKNOWN, Sense.OPEN, Sense.UNLOCK, Sense.PULL, Sense.TURN, Sense.HEAVE}
    | {Sense.FORCE, Sense.CUT, Sense.TIE, Sense.CLIMB, Sense.DISABLE, Sense.DISGUISE}
    | {Sense.JUMP, Sense.SWIM, Sense.SUBDUE, Sense.BAR, Sense.PICK_LOCK}
)
_ELSEWHERE = (Kind.EXIT, Kind.PLACE, Kind.SPELL)
_PARTICLES = frozenset({"out", "off", "up", "down", "back", "across", "over", "open", "aside"})
# To break or jam a thing is no way to work it, though it may be a way to open it or to stop it.
_HARMS = frozenset({"break", "cut", "block"})
_UNDOINGS = _HARMS | {"remove", "open", "sabotage", "stop", "free", "deflate"}
_NOT_DEEDS = frozenset({"i", "ask", "tell", "talk", "promise", "what", "who", "can", "you"})
_LOOKS = frozenset({"examine", "read", "look", "search", "inspect", "study", "check"})


class _Wording(NamedTuple):
    verb: str
    jobs: frozenset[str]
    nouns: tuple[str, ...]  # the last word of each object
    words: frozenset[str]


def near_misses(line: str, keys: Iterable[str], scope: Scope, strictly: bool) -> list[str]:
    """Those of these actions that have most in common with the line, if any has enough."""
    scene, tokens = Scene(scope), tokenize(line)
    wordings = [(key, w) for key in keys for w in map(_wording, scope.phrases[key]) if w]
    named = _stems(tokens, scene) if wordings else set()
    wordings = [(key, w) for key, w in wordings if named.issuperset(w.nouns)]
    act = parse(line, scene)[0] if wordings else None
    if act is None or not _is_a_deed(act):
        return []
    said, jobs = {token.word for token in tokens}, jobs_of(act) | _jobs_anywhere(tokens, scene)
    handled = set() if strictly else _stems(_worked_on(act), scene)
    harmful = not jobs_in(act.verb, frozenset()).isdisjoint(_HARMS)
    caused = {root(word) for word in said if lexicon().is_participle(word)}  # "set it swinging"
    scores: dict[str, float] = {}
    for key, wording in wordings:
        alike = bool(jobs & wording.jobs) or root(wording.verb) in caused
        alike = alike and bool(wording.nouns or not act.phrases)
        same_way = bool(said & wording.words & _PARTICLES)
        worked = not handled.isdisjoint(wording.nouns) and (same_way or _is_an_effort(act))
        worked = worked and not (harmful and wording.jobs.isdisjoint(_UNDOINGS))
        if (alike or worked or wording.nouns[1:]) and not _is_contrary(said, wording):
            score = 2 * alike + len(wording.nouns) + worked + same_way / 2
            scores[key] = max(score, scores.get(key, 0))
    return [key for key, score in scores.items() if score == max(scores.values())]


@lru_cache(maxsize=1024)
def _wording(phrase: str) -> _Wording | None:
    """A phrase as a bag of words, if it is a deed and no look or speech."""
    tokens = tokenize(phrase)
    if not tokens or tokens[0].word in _NOT_DEEDS | _LOOKS | lexicon().sets["says"]:
        return None
    verb, *rest = tokens
    words = frozenset(token.word for token in (verb, *rest))
    runs = zip(rest, [*rest[1:], None], strict=False)
    last = [one for one, other in runs if _is_content(one) and not (other and _is_content(other))]
    nouns = tuple(root(token.base) for token in last)
    # With no object, a particle is all that tells "give up" from "give".
    if not nouns and rest:
        return None
    return _Wording(verb.word, jobs_in(verb.word, words), nouns, words)


def _is_content(token: Token) -> bool:
    return token.tag == Tag.WORD and token.word not in _PARTICLES


def _stems(tokens: list[Token], scene: Scene) -> set[str]:
    """These words, and every other name of what they name or point at."""
    said = {token.base for token in tokens}
    nouns = [noun for noun in scene.called(tokens) if noun.kind not in _ELSEWHERE]
    if "it" in said:
        nouns += [noun for noun in scene.of_kind(Kind.THING) if ref(noun) in scene.recent[:1]]
    said.update(name[-1] for noun in nouns for name in names(noun))
    return set().union(*map(kindred, said))


def _is_a_deed(act: Act) -> bool:
    clause = act.clause
    if clause.lead.mood is not Mood.ACT or clause.asked or not clause.core:
        return False
    verb = clause.core[0]
    if verb.tag != Tag.WORD or verb.quoted:
        return False
    musing = verb.word in lexicon().sets["stative"] | lexicon().sets["speech"]
    return act.action not in (Action.NONE, Action.TALK) or (clause.lead.subject and not musing)


def _worked_on(act: Act) -> list[Token]:
    """The verb's own object, or what a tool is put to: "I run a knife under the seal"."""
    if not act.phrases or not jobs_of(act).isdisjoint(UPKEEP):
        return []
    first = act.phrases[0]
    if first.is_a("weapon", "tool") and act.sense is not Sense.GESTURE:
        return [phrase.head for phrase in act.phrases[:2]]
    return [first.head] if _PARTICLES.issuperset(first.prepositions) else []


def _is_an_effort(act: Act) -> bool:
    if act.sense is Sense.TAKE:
        return bool(act.phrases[1:]) or "gather" not in jobs_of(act)
    if act.sense in (Sense.GESTURE, Sense.DROP):
        return act.entry is None or "open" in jobs_of(act)
    return act.sense in _EFFORTS


def _jobs_anywhere(tokens: list[Token], scene: Scene) -> set[str]:
    """The deed may be named after the verb, as in "bring the car to a halt"."""
    said = frozenset(token.word for token in tokens)
    words = (t for t in tokens if t.tag == Tag.WORD and t.base not in scene.by_word)
    return set().union(*(jobs_in(token.word, said) for token in words))


def _is_contrary(said: set[str], wording: _Wording) -> bool:
    pairs = (pair for pair in lexicon().opposites if pair & said and pair & wording.words)
    return any(not pair & said & wording.words for pair in pairs)
