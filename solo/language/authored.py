"""Reaching an author's `say` phrase by what it means."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import SPEECH, Act
from solo.language.lexicon import lexicon
from solo.language.mood import Mood
from solo.language.nouns import resolve
from solo.language.phrases import Phrase
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import PUNCTUATION, Tag, Token, bases
from solo.language.words import stem

_ANY = tuple(Kind)
# Senses too broad to say that two verbs mean the same.
_BROAD = (Sense.GESTURE, Sense.USE, Sense.TOUCH, Sense.UNKNOWN, Sense.CHATTER)
_MOTION = (Action.GO, Action.EVADE, Action.SNEAK, Action.FLEE)
_ATHLETIC = (Sense.CLIMB, Sense.JUMP, Sense.SWIM)
# Acts that lose nothing when the player adds where they do them.
_PLACELESS = (
    *_BROAD,
    *_ATHLETIC,
    Sense.LISTEN,
    Sense.SMELL,
    Sense.SHOUT,
    Sense.HIDE,
    Sense.DIG,
    Sense.KNOCK,
    Sense.REST,
    Sense.SLEEP,
    Sense.WAIT,
)


class _Said(NamedTuple):
    """Everything that an act mentions."""

    refs: set[Ref]
    stems: set[str]
    particles: set[str]


def verbatim(tokens: list[Token], scene: Scene) -> str | None:
    """The authored action whose phrase is exactly these words."""
    articles = lexicon().sets["articles"]
    said = tuple(t.base for t in tokens if t.tag not in PUNCTUATION and t.word not in articles)
    return scene.verbatim.get(said) if said else None


def reach(act: Act, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """The closest authored action. `parse` reads a phrase as if the player had typed it."""
    if act.sense is Sense.NEGATION or not scene.scope.phrases:
        return None
    if act.clause.lead.mood is Mood.ACT and (key := verbatim(act.clause.core, scene)):
        return key
    if act.sense is Sense.CHATTER and (act.clause.lead.mood is not Mood.ACT or not act.verb):
        return None
    if key := _does_both(act, scene):
        return key
    # An act on something in particular must share a word with a phrase, which spares parsing most.
    loose = act.sense in _PLACELESS or not any(phrase.tangible for phrase in act.phrases)
    said = None if loose else _mentions(act, scene)
    best, best_score = None, 0.0
    for key, texts in scene.scope.phrases.items():
        for text in texts:
            if said and not loose and said.stems.isdisjoint(_stems(text)) and bases(text)[1:]:
                continue
            wanted = parse(text)
            if _likeness(act, wanted, same_way=True):
                said = said or _mentions(act, scene)
                if (score := _fit(act, said, wanted, scene)) > best_score:
                    best, best_score = key, score
    return best


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, bases(text)))


def _does_both(act: Act, scene: Scene) -> str | None:
    """A phrase of two verbs is reached by all its words: "I kneel down and pray"."""
    for words, key in scene.twofold if act.clause.lead.mood is Mood.ACT else ():
        if words <= {stem(token.base) for token in act.tokens}:
            return key
    return None


def _mentions(act: Act, scene: Scene) -> _Said:
    reading = act.reading
    refs = {*reading.targets, *([reading.tool] if reading.tool else ())}
    things = [phrase for phrase in act.phrases if phrase.content and not phrase.idiom]
    cast = (reading.targets, reading.tool, reading.missing_target, reading.missing_tool)
    for phrase in things if len(things) > sum(map(bool, cast)) and not act.other_targets else ():
        refs.update(resolve(phrase, _ANY, scene).refs[:1])
    refs.update(act.other_targets)
    said = {token.base for token in act.clause.core}
    said.update(bases(reading.missing_target), bases(reading.missing_tool))
    for thing in refs:
        known = names(scene.nouns[thing]) if thing in scene.nouns else (bases(thing.id),)
        said.update(word for name in known for word in name)
    stems = set().union(*map(_kindred, said))
    return _Said(refs, stems, _particles(act))


def _particles(act: Act) -> set[str]:
    return {act.verb} | {token.word for token in act.clause.core if not token.quoted}


@lru_cache(maxsize=4096)
def _kindred(word: str) -> frozenset[str]:
    return frozenset(map(stem, lexicon().alike(word)))


def _fit(act: Act, said: _Said, wanted: Act, scene: Scene) -> float:
    """How closely the act matches the author's phrase: 0 when it is a different act."""
    words = lexicon()
    theirs = _particles(wanted)
    for pair in words.opposites:
        if pair & theirs and pair & said.particles and not pair & theirs & said.particles:
            return 0
    relations = [
        {words.relations.get(word) for word in each} - {None} for each in (theirs, said.particles)
    ]
    shared = bool(relations[0] & relations[1])
    placed = relations[0] & {"under", "behind"}
    astray = (placed and act.sense is not Sense.SEARCH) or relations[1] & {"under", "behind"}
    if relations[0] and astray and not shared and act.action not in SPEECH:
        return 0
    likeness = _likeness(act, wanted, shared)
    things = _things(act, said, wanted, scene) if likeness else 0
    return likeness + things + shared if things else 0


def _likeness(act: Act, wanted: Act, same_way: bool) -> float:
    mine, theirs = act.reading, wanted.reading
    kinship = _kinship(act.verb, mine.action, mine.sense, wanted.verb, theirs.action, theirs.sense)
    if kinship is None or _is_another_act(act, wanted):
        return 0
    if kinship:
        return kinship
    words = lexicon()
    for general, other in ((act, wanted), (wanted, act)):
        is_general = general.sense is Sense.USE and general.verb in words.sets["general_verbs"]
        if is_general and other.phrases:
            applied = any(each.reading.tool or each.reading.missing_tool for each in (act, wanted))
            worked = other.action in (Action.USE, Action.NONE) and other.sense is not Sense.GESTURE
            if worked or (applied and other.action not in (Action.TAKE, Action.STUDY)):
                return 1
    moving = all(each.action in _MOTION or each.sense in _ATHLETIC for each in (act, wanted))
    if moving and same_way:
        return 1.5
    # A password needs no verb.
    spoken = wanted.verb in words.sets["says"] and act.sense is Sense.UNKNOWN
    return (
        1
        if spoken and bases(wanted.reading.topic) == tuple(t.base for t in act.clause.words)
        else 0
    )


@lru_cache(maxsize=8192)
def _kinship(
    verb: str, action: Action, sense: Sense, its_verb: str, its_action: Action, its_sense: Sense
) -> float | None:
    """How alike two acts are by their verbs: 0 if only their objects can tell, None if unlike."""
    same_verb = bool(verb) and stem(verb) in _kindred(its_verb)
    exact = 0.5 * (verb == its_verb)
    if sense is its_sense and (same_verb or sense not in _BROAD):
        return 3 + same_verb + exact
    if same_verb and (sense in _BROAD or its_sense in _BROAD or action is its_action):
        return 2.5 + exact
    if (sense, its_sense) in lexicon().near_senses:
        return 2
    general = not lexicon().sets["general_verbs"].isdisjoint((verb, its_verb))
    moving = action in _MOTION or sense in _ATHLETIC
    return 0 if general or moving or sense is Sense.UNKNOWN else None


def _is_another_act(act: Act, wanted: Act) -> bool:
    """Near senses that still differ: asking is not telling, nor is a blow an arrest."""
    if wanted.sense is Sense.SUBDUE and wanted.verb in lexicon().sets["arrests"]:
        return act.verb not in lexicon().sets["arrests"]
    told = {act.sense, wanted.sense} == {Sense.ASK, Sense.TELL}
    return told and bool(wanted.reading.topic) and wanted.verb not in lexicon().sets["says"]


def _things(act: Act, said: _Said, wanted: Act, scene: Scene) -> float:
    """How well the act covers the phrase's objects: 0 when one that matters is missing."""
    mine, theirs = act.reading, wanted.reading
    score = 1.0
    topic = [word for word in bases(theirs.topic) if word not in lexicon().tags]
    if wanted.sense is Sense.ACCUSE and (suspect := _suspect(wanted, scene)):
        return score + 1 if suspect & _suspect(act, scene) else 0
    if wanted.action in SPEECH:
        if (
            mine.topic
            and not topic
            and (wanted.action is Action.TALK or act.action is Action.TALK)
            and wanted.sense is not Sense.SHOUT
        ):
            return 0
        heard = [stem(word) in said.stems for word in topic]
        quoted = wanted.verb in lexicon().sets["says"]
        if heard and not (all(heard) if quoted else heard[-1] or sum(heard) * 2 > len(heard)):
            return 0
        if theirs.targets or theirs.missing_target:
            named = set(theirs.targets) & set(mine.targets) or any(
                stem(word) in said.stems for word in bases(theirs.missing_target)[-1:]
            )
            alone = len(scene.of_kind(*BEINGS)) == 1 and wanted.sense is not Sense.ACCUSE
            alone = alone and bool(act.verb)
            if not named and (mine.targets or mine.missing_target or not (topic or alone)):
                return 0
            score += bool(named)
        return score + sum(heard)
    needed = [
        phrase for phrase in wanted.phrases if phrase.content and not _is_filler(phrase, wanted)
    ]
    if not needed:
        if theirs.targets or theirs.missing_target:
            same = (theirs.targets, theirs.missing_target) == (mine.targets, mine.missing_target)
            return score + 1 if same else 0
        elsewhere = mine.targets or mine.missing_target
        return 0 if elsewhere and wanted.sense not in _PLACELESS else score
    covered = [_covered(phrase, said, scene) for phrase in needed]
    for phrase, cover in zip(needed, covered, strict=True):
        implied = phrase.after("with", "using") and not (mine.tool or mine.missing_tool)
        sought = phrase.after("for") and not mine.topic
        place = phrase is not needed[0] and phrase.after("from", "off")
        if not cover and not ((implied or sought or place) and any(covered)):
            return 0
    # "pull the rope beside the lever" mentions the lever and does nothing to it.
    definite = mine.target and mine.target.kind is not Kind.SCENERY and not act.other_targets
    if definite and theirs.target and mine.target not in _refs(wanted, scene):
        return 0
    return score + sum(covered) - 0.25 * covered.count(0)


def _suspect(act: Act, scene: Scene) -> set[str]:
    """The last words of the names of whoever is accused."""
    if act.reading.target in scene.nouns and not act.reading.missing_target:
        return {name[-1] for name in names(scene.nouns[act.reading.targets[0]])}
    people = [token.base for token in act.clause.core if "being" in token.classes]
    return set(bases(act.reading.missing_target)[-1:] or people[:1])


def _is_filler(phrase: Phrase, wanted: Act) -> bool:
    idiom = (phrase.idiom and phrase.is_a("abstract")) or (
        phrase.idiom and phrase.head.base not in lexicon().classes
    )
    return (idiom and wanted.sense not in _BROAD) or phrase.is_a("here")


def _refs(wanted: Act, scene: Scene) -> set[Ref]:
    found = [resolve(phrase, _ANY, scene) for phrase in wanted.phrases]
    refs = {thing for each in found for thing in (*each.refs, *each.rivals)}
    alike = {scene.nouns[thing].name for thing in refs if thing in scene.nouns}
    twins = {thing for thing, noun in scene.nouns.items() if noun.name in alike}
    return refs | twins | set(wanted.reading.targets)


def _covered(phrase: Phrase, said: _Said, scene: Scene) -> float:
    own = {stem(token.base) for token in phrase.content}
    qualities = {stem(word) for word in lexicon().sets["qualities"]}
    if own & qualities and said.stems & qualities and not own & qualities & said.stems:
        return 0
    head = phrase.head
    if head.tag == Tag.WORD and stem(head.base) in said.stems:
        return 1 + len(own & said.stems) / len(own)
    return 1 if set(resolve(phrase, _ANY, scene).refs) & said.refs else 0
