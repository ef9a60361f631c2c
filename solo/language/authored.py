"""Reaching an author's `say` phrase by what it means."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Action, Gist, Kind, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.flourishes import only_sits
from solo.language.gists import gist_of, hear
from solo.language.lexicon import lexicon
from solo.language.mood import Mood
from solo.language.nouns import resolve
from solo.language.phrasebook import root
from solo.language.phrases import Phrase
from solo.language.scene import BEINGS, Scene, names
from solo.language.tokens import PUNCTUATION, Tag, Token, bases, tokenize
from solo.language.topics import words_in
from solo.language.words import stem

_ANY = tuple(Kind)
_INTERCHANGEABLE = (
    Gist.INVITE,
    Gist.YES,
    Gist.NO,
    Gist.FAREWELL,
    Gist.THANKS,
    Gist.SORRY,
    Gist.COMFORT,
)
_ANSWERS = {
    Gist.YES: ("accept", "agree"),
    Gist.NO: ("refuse", "decline"),
    Gist.COMFORT: ("reassure", "comfort", "console"),
}
_UNDOING = (Sense.CLOSE, Sense.DOUSE, Sense.STOW)
_QUESTIONING = (Sense.ASK, Sense.GREET)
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
    if act.verb == "say" and not act.clause.asked and (key := _promised(act, scene)):
        return key
    if (gist := gist_of(act, scene)) and (key := _same_gist(gist, scene, parse)):
        return key
    comforts = gist and Gist.COMFORT in hear(tokenize(act.reading.topic), scene).gists
    if comforts and (key := _same_gist(Gist.COMFORT, scene, parse)):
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
            if _only_resembles(act, wanted, scene):
                continue
            if _likeness(act, wanted, same_way=True):
                said = said or _mentions(act, scene)
                if (score := _fit(act, said, wanted, scene)) > best_score:
                    best, best_score = key, score
    return best


def by_handhold(
    act: Act, hold: list[Token], scene: Scene, parse: Callable[[str], Act]
) -> str | None:
    """The phrase that "grab a willow branch and swing over" reaches: "swing from the willow"."""
    said = set().union(*(_kindred(token.base) for token in hold))
    for key, texts in scene.scope.phrases.items() if act.action is not Action.NONE else ():
        for wanted in map(parse, texts):
            things = {root(phrase.head.base) for phrase in wanted.phrases if phrase.content}
            if things and things <= said and root(act.verb) in _kindred(wanted.verb):
                return key
    return None


def _promised(act: Act, scene: Scene) -> str | None:
    """Saying "I'll go a round with him" is as good as doing it."""
    said = bases(act.reading.topic)
    starts = [at + 1 for at, word in enumerate(said) if word == "will" and said[at - 1] == "i"]
    return next(filter(None, (scene.verbatim.get(said[at:]) for at in starts)), None)


def _same_gist(gist: Gist, scene: Scene, parse: Callable[[str], Act]) -> str | None:
    """Any way of agreeing reaches "I accept", and any farewell reaches "goodbye"."""
    verbs = _ANSWERS.get(gist, ())
    for key, texts in scene.scope.phrases.items() if gist in _INTERCHANGEABLE else ():
        for wanted in map(parse, texts):
            if wanted.verb in verbs or gist_of(wanted, scene) is gist:
                return key
    return None


def _only_resembles(act: Act, wanted: Act, scene: Scene) -> bool:
    """Acts that have much in common with a phrase, and that no player would take for it."""
    mine, theirs = act.reading, wanted.reading
    if only_sits(act) != only_sits(wanted) and act.action is wanted.action:
        return True
    if act.action is Action.GO and (act.sense is Sense.BACK or _is_a_way(mine.target)):
        # Plainly taking an exit is not a phrase about going somewhere else.
        there = scene.nouns.get(mine.target) if mine.target else None
        said = {token.base for token in act.tokens}
        said.update(name[-1] for name in (names(there) if there else ()))
        last = wanted.clause.words[-1:]
        if wanted.sense in _ATHLETIC and not act.phrases:
            return True
        return not (last and last[0].base in said)
    if act.action in ATTACKS and mine.target and mine.target.kind is Kind.FOE:
        # A jab at a foe is not "hit him with a chair".
        props = [
            p for p in wanted.phrases if p.content and not p.is_a("being", "body") and not p.idiom
        ]
        said = set().union(*(_kindred(token.base) for token in act.tokens))
        armed = mine.tool and mine.tool == theirs.tool
        if props and not armed and all(root(p.head.base) not in said for p in props):
            return not any(mine.tool in resolve(p, _ANY, scene).refs for p in props)
    paying = wanted.sense is Sense.BRIBE or wanted.names("money")
    if (
        paying
        and act.action is Action.GIVE
        and not any(t.classes & {"money", "number"} for t in act.tokens)
    ):
        return act.verb not in ("pay", "tip")
    walks = act.action is Action.GO and root(act.verb) not in _kindred(wanted.verb)
    if walks and wanted.action not in _MOTION and wanted.sense not in (*_ATHLETIC, Sense.USE):
        return True
    if [t.word for t in wanted.clause.words[:1]] == ["help"] and all(
        t.word != "help" for t in act.tokens
    ):
        return act.action is Action.GO
    if _wonders(act) and wanted.sense not in _QUESTIONING and wanted.action is not Action.STUDY:
        return not wanted.clause.asked
    if _wonders(wanted) and wanted.action is Action.STUDY and not act.clause.asked:
        return not theirs.target or theirs.target != mine.target
    if act.sense in _UNDOING and wanted.sense is not act.sense and act.verb != wanted.verb:
        return True
    if wanted.action is Action.TALK and _is_other_talk(act, wanted):
        return True
    if any(token.word == "aloud" for token in wanted.tokens) and act.action is Action.STUDY:
        return True
    if act.reading.move and not theirs.move and act.verb != wanted.verb:
        return True
    # "You're lying" reassures nobody, and a blade at the throat is no challenge.
    unlike = act.action in SPEECH and act.sense is not wanted.sense and not theirs.topic
    if unlike and (act.sense is Sense.THREATEN or not (mine.topic or mine.targets)):
        return True
    return not theirs.targets and _is_a_figure(wanted) and not _echoes(act, wanted)


def _is_other_talk(act: Act, wanted: Act) -> bool:
    """A plain question asks for nothing to be done, and not all talk is "complain"."""
    theirs, first = wanted.reading, "".join(token.word for token in act.clause.words[:1])
    request = wanted.verb == "ask" and any(t.word in ("to", "for") for t in wanted.clause.core[:4])
    if request and first in lexicon().sets["wonders"]:
        return True
    bare = not (theirs.topic or theirs.targets or theirs.missing_target)
    return bare and wanted.sense is Sense.TELL and root(act.verb) not in _kindred(wanted.verb)


def _wonders(act: Act) -> bool:
    """Whether it is a question, and no request to act such as "can I pull it?"."""
    asks = act.clause.lead.mood is Mood.REMARK and act.action is Action.STUDY
    return asks or (act.clause.asked and act.action in (Action.TALK, Action.STUDY))


def _is_a_figure(wanted: Act) -> bool:
    """Whether its words mean more than its act: "I'll find him", "abandon the mission"."""
    if wanted.action in (Action.GO, Action.FLEE, Action.EVADE, *SPEECH):
        return len(wanted.clause.core) > 1 and not wanted.reading.topic
    return bool(wanted.phrases) and not any(phrase.content for phrase in wanted.phrases)


def _echoes(act: Act, wanted: Act) -> bool:
    said = set().union(*(_kindred(token.base) for token in act.tokens), _kindred(act.verb))
    relations = lexicon().relations
    ways = {relations.get(token.word) for token in act.tokens} - {None}
    after = [t for t in wanted.clause.core[1:] if t.tag in (Tag.WORD, Tag.PREPOSITION, Tag.ADVERB)]
    if not after or wanted.action not in (Action.GO, Action.FLEE, Action.EVADE, *SPEECH):
        return root(wanted.verb) in said
    return root(after[-1].base) in said or relations.get(after[-1].word) in ways


def _is_a_way(target: Ref | None) -> bool:
    return target is not None and target.kind in (Kind.EXIT, Kind.PLACE)


def _says_the_same(act: Act, said: _Said, wanted: Act) -> float:
    """How much of a phrase's speech the act has: 0 unless it has all that matters."""
    theirs, mine = words_in(wanted.reading.topic), words_in(act.reading.topic)
    if ("not" in theirs.run) != ("not" in mine.run) and wanted.verb in lexicon().sets["says"]:
        return 0
    if not theirs.content:
        return set(theirs.run) <= set(mine.run) and len(mine.run) <= len(theirs.run) + 2
    stems = said.stems.union(mine.run)
    heard = [root(word) in stems for word in theirs.content]
    if wanted.verb in lexicon().sets["says"]:
        # A password needs every word, where a line of talk may lose one in three.
        exact = wanted.clause.core[0].word == wanted.verb
        enough = all(heard) or (not exact and sum(heard) * 3 >= len(heard) * 2)
        # One word in common does not make "how much money?" of "I want more money".
        shared = len(set(theirs.run) & set(mine.run))
        enough = enough and (exact or sum(heard) > 1 or shared * 3 >= len(set(theirs.run)) * 2)
    else:
        enough = heard[-1] or sum(heard) * 2 > len(heard)
    return sum(heard) * enough


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(root, bases(text)))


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
    return frozenset(map(root, lexicon().alike(word)))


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
    # "Put my shoulder into it" is nearer to "shoulder the door" than to "jimmy the door".
    spelt = 0.25 * (wanted.verb in said.particles)
    return likeness + things + shared + spelt if things else 0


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
    same_verb = bool(verb) and root(verb) in _kindred(its_verb)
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
    if wanted.sense is Sense.ACCUSE and (suspect := _suspect(wanted, scene)):
        return score + 1 if suspect & _suspect(act, scene) else 0
    if wanted.action in SPEECH:
        # What cannot talk has no topics, so any question comes to the same.
        dumb = theirs.target and theirs.target.kind not in BEINGS and theirs.target == mine.target
        chatting = Action.TALK in (wanted.action, act.action) and wanted.sense is not Sense.SHOUT
        if mine.topic and not theirs.topic and chatting and not dumb:
            return 0
        heard = _says_the_same(act, said, wanted) if theirs.topic else 0
        if theirs.topic and not heard:
            return 0
        if theirs.targets or theirs.missing_target:
            named = set(theirs.targets) & set(mine.targets) or any(
                root(word) in said.stems for word in bases(theirs.missing_target)[-1:]
            )
            alone = len(scene.of_kind(*BEINGS)) == 1 and wanted.sense is not Sense.ACCUSE
            alone = alone and bool(act.verb and theirs.target and theirs.target.kind in BEINGS)
            if not named and (mine.targets or mine.missing_target or not (heard or alone)):
                return 0
            score += bool(named)
        return score + heard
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
    own = {root(token.base) for token in phrase.content}
    qualities = {root(word) for word in lexicon().sets["qualities"]}
    if own & qualities and said.stems & qualities and not own & qualities & said.stems:
        return 0
    head = phrase.head
    if head.tag == Tag.WORD and root(head.base) in said.stems:
        return 1 + len(own & said.stems) / len(own)
    return 1 if set(resolve(phrase, _ANY, scene).refs) & said.refs else 0
