"""What a speech comes to in the light of the last answer, or when no topic fits it."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.engine.reading import Gist, Kind, Noun, Purport, Ref, Sense, Subject
from solo.language.act import Act
from solo.language.journeys.places import place_named
from solo.language.lexicon import lexicon
from solo.language.matching import best_match
from solo.language.phrasebook import root
from solo.language.scene import Scene, names, ref
from solo.language.talk.bearing import closed_openings
from solo.language.talk.choice import best_topic
from solo.language.talk.dealings import is_business
from solo.language.talk.gists import overhear
from solo.language.talk.inquiry import inquiry, is_question
from solo.language.talk.leverage import doubts
from solo.language.talk.matter import matter_of
from solo.language.talk.pertinence import asks_nothing
from solo.language.talk.relevance import LOOSE, PLAIN, Match, named_in_full
from solo.language.talk.topics import RARE, Words, mentioned, on_theme, words_in, words_of
from solo.language.tokens import Token, bases, tokenize

THEMED = (Gist.WHO, Gist.HOW, Gist.WANT, Gist.NEWS, Gist.ADVICE, Gist.WARES, Gist.HERE)
# With no topic on their theme, these draw whatever the person would bring up first.
_OPEN = (Gist.NEWS, Gist.ADVICE)
_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her"), "she"),
    **dict.fromkeys(("it", "that", "there", "they", "them", "their"), ""),
}
_STOCKING = frozenset({"have", "got", "sell", "stock"})
_WAYFINDING = frozenset({"way", "far", "find", "reach", "ther", "near"})  # as roots
_WONDERING = frozenset({"think", "hear", "heard", "wonder", "suspect", "bet", "curious", "about"})
_VISIBLE = (Kind.PERSON, Kind.THING, Kind.ITEM, Kind.CARRIED)


def pronoun_in(tokens: Sequence[Token]) -> str | None:
    """Which of "he" and "she" the words have, or "" for a thing."""
    said = [token.word for token in tokens]
    if said[1:2] == ["there"] and said[0] in ("is", "are", "was", "were"):
        said = said[2:]  # the "there" of "is there a road?" points at nothing
    found = [_PRONOUNS[word] for word in said if word in _PRONOUNS]
    return next(filter(None, found), "") if found else None


def follow_up(act: Act, who: str, found: Match | None, scene: Scene) -> None:
    scope, speech = scene.scope, inquiry(act.reading.topic, who, scene)
    subjects, gist, rest = scope.topics[who], act.reading.gist, speech.heard.rest
    last = next((s for s in subjects if s.id == scope.subject and who == scope.listener), None)
    answer = next((each for each in subjects if found and each.id == found.topic), None)
    asked, pronoun = words_of(rest), pronoun_in(rest)
    meant = _antecedent(pronoun, who, last, scene) if pronoun else None
    if gist is Gist.WAY:
        act.update(about=_destination(asked, meant, last if pronoun == "" else None, scene))
    idle = asks_nothing(act.reading, scene)
    # An appeal is no less one for having a stock answer.
    raised = _is_plain(found, answer) and not (
        gist is Gist.ADVICE and Purport.ORDER in act.reading.purports
    )
    if is_business(act, who, speech, answer if raised else None, scene):
        return
    if idle and gist not in (Gist.MORE, Gist.WHY, Gist.WAY, *THEMED):
        return
    if (
        last
        and last.told
        and gist is None
        and act.sense is Sense.ASK
        and _takes_up(asked, last, found)
    ):
        act.update(subjects={who: ""}, gist=Gist.DETAIL)
        return
    if found and answer and _stands(act, found, answer, last, meant, asked, subjects, scene):
        return
    topic = None
    if gist in THEMED:
        topic = on_theme(gist, subjects) or _volunteered(subjects if gist in _OPEN else ())
    elif gist is Gist.MORE:
        topic = _volunteered(mentioned(last.answer, subjects) if last else subjects)
        topic = None if last and (last.more or not last.told) else topic
    elif gist is None and doubts(speech.tokens):
        gist = Gist.WHY
    elif meant and gist is None and not found:
        topic = _on(meant, subjects, scene)
    if not (gist or topic or is_question(speech.tokens)) and Gist.THANKS in speech.heard.gists:
        gist = Gist.THANKS
    if gist is Gist.WAY and pronoun is not None and not act.reading.about:
        gist = None
    if last and topic in (last.id, None) and gist is None and _goes_on(act, asked, rest, last):
        topic, gist = None, Gist.DETAIL if asked.content else Gist.MORE
    act.update(subjects={who: topic or ""}, gist=gist)
    if not topic and gist in (None, Gist.DETAIL, Gist.WAY):
        _look_elsewhere(act, who, asked, found, scene)


def _goes_on(act: Act, asked: Words, rest: list[Token], last: Subject) -> bool:
    """Whether it asks for the rest of the last answer. A "she" or an "it" is not enough."""
    points = pronoun_in(rest) is not None
    if asked.content:
        told = words_in(f"{last.answer} {last.sequel}").run
        measures = asked.run[0] == "how" and not asked.content[1:]
        curt = act.sense is Sense.ASK and act.verb == "say" and not asked.run[1:]
        return (points or curt) and (measures or not asked.forms.keys().isdisjoint(told))
    curt = act.sense is Sense.ASK and len(asked.run) < 5
    return points or (curt and all(token.word != "you" for token in rest))


def _is_plain(found: Match | None, answer: Subject | None) -> bool:
    return bool(found and answer and (answer.secret or found.score >= PLAIN))


def _takes_up(asked: Words, last: Subject, found: Match | None) -> bool:
    """Whether it asks about words of the last answer, which no other topic plainly covers."""
    said = set(words_in(f"{last.answer} {last.sequel}").run)
    other = found and found.topic != last.id and found.score >= PLAIN
    return bool(asked.forms) and said.issuperset(asked.forms) and not (other or asked.stated)


def _stands(
    act: Act,
    found: Match,
    answer: Subject,
    last: Subject | None,
    meant: Noun | None,
    asked: Words,
    subjects: Sequence[Subject],
    scene: Scene,
) -> bool:
    """Whether the topic that fits the words is also the answer to give."""
    gist = act.reading.gist
    tokens, heard = overhear(act.reading.topic, scene)
    if found.certain and not answer.told and (asked.content or pronoun_in(tokens) is None):
        return True
    if heard.guessed and gist in THEMED and found.score >= LOOSE and not answer.told:
        return True  # the author's words count for more than a guess
    if found.by_name and found.left and act.sense is Sense.TELL:
        # News of Mara is no request for her story, though a thought about her is.
        return is_question(tokens) or any(token.word in _WONDERING for token in tokens[:4])
    pronoun, direct = pronoun_in(tokens), any(token.word in ("you", "your") for token in tokens)
    own = scene.nouns[Ref(Kind.PERSON, next(iter(act.reading.subjects)))].pronoun
    if pronoun and pronoun != own and not direct and not asked.content[1:]:
        if answer.id == on_theme(Gist.WHO, subjects):
            return False
        if meant and answer.id in (on_theme("alibi", subjects), on_theme("guilt", subjects)):
            return False  # the speaker's own is not his
        if meant and not asked.content and answer.id != _on(meant, subjects, scene):
            return found.score >= 2 * PLAIN and gist is not Gist.WAY
    if meant and answer.id == on_theme(Gist.WHO, subjects):
        return False  # "Did he have family?" is not about the speaker's own
    if gist in THEMED and found.score < (PLAIN if asked.content or found.left else LOOSE):
        return not on_theme(gist, subjects) and bool(asked.content or gist in _OPEN)
    if gist is Gist.WHO and meant is None and not asked.content and found.score < 2 * PLAIN:
        return not on_theme(gist, subjects)
    if meant and not (asked.content or gist or asked.run[3:]) and _on(meant, subjects, scene):
        return False  # "who's he?" is about him, whatever topic has a "who" in its name
    if gist in (Gist.MORE, Gist.WHY) and last and not asked.content:
        return found.score >= 2 * PLAIN
    beside = found.left and (found.by_name or set(found.left) >= asked.forms.keys())
    if act.reading.about and beside:
        return False  # the way was asked, and this is not about the place
    if not answer.told:
        return True
    new = found.left[1:] or any(asked.worth.get(word) == RARE for word in found.left)
    return not (act.reading.about or new)


def _on(person: Noun, subjects: Sequence[Subject], scene: Scene) -> str | None:
    found = best_topic(words_in(person.name), subjects, scene.scope.cast)
    return found.topic if found and found.score >= LOOSE else None


def _look_elsewhere(act: Act, who: str, asked: Words, found: Match | None, scene: Scene) -> None:
    """What the question is about when it is no topic of theirs, and who else could answer it."""
    if act.sense is not Sense.ASK and not is_question(
        inquiry(act.reading.topic, who, scene).tokens
    ):
        return
    act.update(sense=Sense.ASK if act.sense is Sense.TELL else act.sense)
    unknown = found.left if found else [root(word) for word in asked.content]
    act.update(matter=_matter(act, who, unknown, scene))
    scope, words = scene.scope, inquiry(act.reading.topic, who, scene).words
    # Nobody may know nothing of the very thing that they offer to talk about.
    fresh = [each for each in scope.topics[who] if not each.told]
    if act.reading.matter and (topic := named_in_full(words_in(act.reading.matter), fresh)):
        # But their account of Mara does not say whether she keeps hens.
        beyond = asked.content[len(words_in(act.reading.matter).content) :] and _is_pointed(asked)
        act.update(subjects={who: "" if beyond else topic}, matter="", gist=None)
        return
    if not found and (topic := _of_whom(asked, who, fresh, scene)):
        act.update(subjects={who: topic}, matter="", gist=None)
        return
    if scope.wares and not found and _asks_for_goods(act):
        act.update(gist=Gist.WARES)
        return
    met = [each.id for each in scope.cast if each.id in scope.topics]
    others = (each for each in met if each != who and len(asked.run) < 30)
    fits = {
        each: fit for each in others if (fit := best_topic(words, scope.topics[each], scope.cast))
    }
    knowing = [each for each, fit in fits.items() if fit.score >= PLAIN and not fit.left[1:]]
    if knowing and "your" not in asked.run and not found:
        act.update(referral=max(knowing, key=lambda each: fits[each].score))
    if found or act.reading.about:
        return
    here = {ref(noun): (noun.name, *noun.aliases) for noun in scene.of_kind(*_VISIBLE)}
    heads = {name[-1] for noun in scene.of_kind(*_VISIBLE) for name in names(noun)}
    said = " ".join(word for word in asked.content if word in heads)
    keys = {f"{thing.kind} {thing.id}": thing for thing in here}
    if said and (key := best_match(said, {key: here[thing] for key, thing in keys.items()})):
        act.update(about=keys[key])
    elif _asks_where(asked) and (
        place := place_named(list(words_in(act.reading.matter).content), scene)
    ):
        act.update(about=Ref(Kind.PLACE, place))
    if act.reading.about == Ref(Kind.PERSON, who):
        introduce = act.sense is Sense.ASK and len(asked.content) < 3
        act.update(about=None)
        if introduce:
            own = on_theme(Gist.WHO, scene.scope.topics[who])
            act.update(gist=Gist.WHO, subjects={who: own or ""}, matter="")


def _is_pointed(asked: Words) -> bool:
    """Whether it wants one fact, or a yes or a no, and not a general account."""
    return asked.asks in ("where", "when", "how", "whether") or asked.run[:1] in closed_openings()


def _of_whom(asked: Words, who: str, fresh: Sequence[Subject], scene: Scene) -> str | None:
    """What they have yet to tell of the person that a question starts with may well answer it."""
    others = (each for each in scene.scope.cast if each.id != who)
    meant = [each for each in others if not _names(each).isdisjoint(asked.content[:1])]
    if len(meant) != 1 or "you" in asked.run or _is_pointed(asked):
        return None
    called = {meant[0].name.lower(), *map(str.lower, meant[0].aliases)}
    titles = ((each.id, each.say[0].lower()) for each in fresh if each.say and not each.secret)
    return next((id for id, title in titles if title.removeprefix("the ") in called), None)


def _asks_where(asked: Words) -> bool:
    """Directions answer "is there an inn?" and "the inn", but not "did you hear a car?"."""
    return asked.asks == "where" or not _WAYFINDING.isdisjoint(asked.run) or not asked.run[2:]


def _asks_for_goods(act: Act) -> bool:
    head = "".join(words_in(act.reading.matter).content[-1:])
    kinds = {*lexicon().classes.get(head, ()), *lexicon().everyday.get(head, ())}
    return "object" in kinds and any(token.word in _STOCKING for token in act.tokens)


def _matter(act: Act, who: str, unknown: Sequence[str], scene: Scene) -> str:
    return matter_of(act.reading.topic, unknown, scene.nouns[Ref(Kind.PERSON, who)].pronoun)


def _volunteered(subjects: Sequence[Subject]) -> str | None:
    return next((each.id for each in subjects if not (each.told or each.secret)), None)


def spoken_of(act: Act, scene: Scene) -> str | None:
    """Whom "him" or "her" means, if the last topic was a person."""
    scope = scene.scope
    if act.reading.missing_target and act.sense is Sense.ACCUSE:
        return None  # in "Mara killed him", he is the victim
    last = [each for each in scope.topics.get(scope.listener, ()) if each.id == scope.subject]
    pronoun = pronoun_in(act.tokens) or ""
    named = [replace(each, answer="") for each in last]
    meant = _antecedent(pronoun, scope.listener, named[0], scene) if named else None
    return meant.id if meant else None


def _antecedent(pronoun: str, speaker: str, last: Subject | None, scene: Scene) -> Noun | None:
    """Whom "he" or "she" means: the last topic if that is a person, or else one it named."""
    cast = [who for who in scene.scope.cast if who.pronoun == pronoun and who.id != speaker]
    known = {word: who for who in reversed(cast) for word in _names(who)}
    for text in (*last.say[:1], last.id, last.answer) if last else ():
        if meant := next((known[word] for word in bases(text) if word in known), None):
            return meant
    return None


def ask_the_way(act: Act, scene: Scene) -> None:
    """Even a captive, who has no topics, can give directions."""
    asked = words_of(overhear(act.reading.topic, scene)[1].rest)
    act.update(about=_destination(asked, None, None, scene))


def _destination(
    asked: Words, meant: Noun | None, last: Subject | None, scene: Scene
) -> Ref | None:
    sought = [word for word in asked.content if "time" not in lexicon().classes.get(word, ())]
    if not sought and (meant or (last and last.say)):
        sought = list(words_in(meant.name if meant else last.say[0] if last else "").content)
    place = place_named(sought, scene)
    if place and _is_only_theirs(sought, scene.scope.places[place]):
        return None
    return Ref(Kind.PLACE, place) if place else None


def _is_only_theirs(sought: list[str], called: tuple[str, ...]) -> bool:
    """To ask where the mayor is, is not to ask the way to the Mayor's Office."""
    words = [token for name in called for token in tokenize(name) if token.base in sought]
    return bool(words) and all(token.owner for token in words)


def _names(noun: Noun) -> set[str]:
    return {name[-1] for name in names(noun)} | set(bases(noun.name))
