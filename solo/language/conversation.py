"""Who is being spoken to and what about, given what was said last."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.engine.reading import Action, Gist, Kind, Noun, Ref, Sense, Subject
from solo.language.act import SPEECH, Act
from solo.language.gists import hear
from solo.language.lexicon import lexicon
from solo.language.matching import best_match, mended, one_of
from solo.language.phrasebook import phrasebook
from solo.language.places import place_named
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Token, bases
from solo.language.topics import (
    ENOUGH,
    PLAIN,
    THEME,
    Match,
    Words,
    best_topic,
    mentioned,
    on_theme,
    words_in,
    words_of,
)

_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?]+\s+", re.IGNORECASE)
_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her"), "she"),
    **dict.fromkeys(("it", "that", "there", "they", "them", "their"), ""),
}
_THEMED = (Gist.WHO, Gist.HOW, Gist.WANT, Gist.NEWS, Gist.ADVICE, Gist.WARES, Gist.HERE)
# With no topic on their theme, these draw whatever the person would bring up first.
_OPEN = (Gist.NEWS, Gist.ADVICE)
_INQUIRIES = (None, Gist.WAY, Gist.MORE, Gist.WHY, *_THEMED)
_SHOPPING = frozenset({"have", "got", "sell", "buy", "price", "cost", "stock", "need"})
_VISIBLE = (Kind.PERSON, Kind.THING, Kind.ITEM, Kind.CARRIED)


def company(scene: Scene) -> list[str]:
    """Who might answer: whoever spoke last, then strangers, then the hero's own followers."""
    people = [noun for noun in scene.of_kind(Kind.PERSON) if noun.id in scene.scope.topics]
    lately = next((thing.id for thing in scene.recent if thing.kind is Kind.PERSON), None)
    people.sort(key=lambda n: (n.id != scene.scope.listener, "follower" in n.tags, n.id != lately))
    return [noun.id for noun in people]


def match_for(text: str, person: str, scene: Scene) -> Match | None:
    """The person's topic that these words are about, small talk aside."""
    *earlier, last = _SENTENCE_END.split(text)
    whole = _match(text, person, scene)
    if not (earlier and last):
        return whole
    # Of several sentences it is the last that wants an answer, unless the rest say far more.
    subjects, found = scene.scope.topics.get(person, ()), _match(last, person, scene)
    refers_back = not {"he", "she", "him"}.isdisjoint(bases(last)) and _match(
        earlier[-1], person, scene
    )
    if (
        refers_back
        and refers_back.score >= PLAIN
        and not (found and found.score > refers_back.score + 2)
    ):
        return refers_back
    if found:
        return whole if whole and whole.score > found.score + 1 else found
    gist = hear(_tokens(last, subjects), scene).gist
    return None if gist in _THEMED and on_theme(gist, subjects) else whole


def _match(text: str, person: str, scene: Scene) -> Match | None:
    subjects = scene.scope.topics.get(person, ())
    rest = hear(_tokens(text, subjects), scene).rest
    own = {
        word for noun in scene.of_kind(Kind.PERSON) if noun.id == person for word in _names(noun)
    }
    # "Rosa where were you" is not about Rosa.
    rest = rest[1:] if len(rest) > 2 and rest[0].base in own and not rest[0].owner else rest
    personal = len(rest) > 1 and rest[-2].owner and rest[-1].base in lexicon().sets["personal"]
    # Someone else's alibi is a question about that someone.
    owner = best_topic(words_of(rest[-2:-1]), subjects, scene.scope.cast) if personal else None
    whole = words_in(text).run
    quoted = [each.id for each in subjects if whole in (words_in(name).run for name in each.say)]
    if quoted and whole:
        return Match(2 * PLAIN, quoted[0])
    return owner or best_topic(words_of(rest), subjects, scene.scope.cast)


def raise_subject(act: Act, scene: Scene) -> None:
    """Fill in who answers, and which of their topics is meant."""
    reading = act.reading
    if act.action not in (*SPEECH, Action.GIVE) or not (present := company(scene)):
        return
    things = (reading.tool, *reading.targets)
    shown = [scene.nouns[t] for t in things if t in scene.nouns and t.kind in _VISIBLE[2:]]
    text = reading.topic or " ".join(noun.name for noun in shown)
    named = [thing.id for thing in reading.targets if thing.kind is Kind.PERSON]
    listeners = [who for who in named if who in present] or ([] if named else present)
    matches = {who: found for who in listeners if (found := match_for(text, who, scene))}
    least = THEME if act.sense is Sense.TELL else ENOUGH
    if reading.gist not in _INQUIRIES:
        least = 2 * PLAIN if reading.gist is Gist.FAREWELL else PLAIN
    matches = {who: found for who, found in matches.items() if found.score >= least}
    if matches:
        # Whoever has the floor keeps it, unless another knows much better.
        who = max(matches, key=lambda each: matches[each].score + 0.7 * (each == listeners[0]))
        act.update(subjects={who: matches[who].topic})
    elif not listeners or not (named or _is_for_people(listeners[0], act, scene)):
        return
    else:
        who = listeners[0]
        act.update(subjects={who: ""})
    if act.action is Action.TALK:
        _follow_up(act, who, matches.get(who), scene)


def _is_for_people(who: str, act: Act, scene: Scene) -> bool:
    if act.reading.targets or (act.action is not Action.TALK and who != scene.scope.listener):
        return False
    captives = any("fallen" not in foe.tags for foe in scene.of_kind(Kind.FOE))
    return not (captives and "follower" in scene.tags(Ref(Kind.PERSON, who)))


def _follow_up(act: Act, who: str, found: Match | None, scene: Scene) -> None:
    scope, gist = scene.scope, act.reading.gist
    subjects = scope.topics[who]
    last = next((s for s in subjects if s.id == scope.subject and who == scope.listener), None)
    rest = hear(_tokens(act.reading.topic, subjects), scene).rest
    asked = words_of(rest)
    pronoun = next((_PRONOUNS[token.word] for token in rest if token.word in _PRONOUNS), None)
    meant = _antecedent(pronoun, who, last, scene) if pronoun else None
    if gist is Gist.WAY:
        act.update(about=_destination(asked, meant, last if pronoun == "" else None, scene))
    if scope.wares and _talks_shop(act, who, rest, scene):
        return
    if gist is Gist.INVITE and "for_hire" in scene.tags(Ref(Kind.PERSON, who)):
        act.update(move="recruit", targets=(Ref(Kind.PERSON, who),))
        return
    if last and last.secret and not last.told and _pleads(act):
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE, subjects={who: last.id})
        return
    stale = not found or any(each.told for each in subjects if each.id == found.topic)
    if stale and "truth" in asked.content and any(s.secret and not s.told for s in subjects):
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE, subjects={who: ""})
        return
    answer = next((each for each in subjects if found and each.id == found.topic), None)
    # "Did he have family?" is not about the speaker's own, nor is a way asked for an old story.
    own_life = answer and meant and answer.id == on_theme(Gist.WHO, subjects)
    if own_life or (answer and answer.told and act.reading.about):
        found = None
    if found and not (last and last.more and found.topic == last.id and pronoun is not None):
        return
    topic = None
    if gist in _THEMED:
        topic = on_theme(gist, subjects) or _volunteered(subjects if gist in _OPEN else ())
    elif gist is Gist.MORE:
        topic = _volunteered(mentioned(last.answer, subjects) if last else subjects)
        topic = None if last and (last.more or not last.told) else topic
    elif meant and gist is None and not found:
        about_them = best_topic(words_in(meant.name), subjects, scope.cast)
        topic = about_them.topic if about_them and about_them.score >= PLAIN else None
    if gist is Gist.WAY and pronoun is not None and not act.reading.about:
        gist = None
    curt = act.sense is Sense.ASK and not asked.content and len(asked.run) < 4
    if last and (topic == last.id or not topic) and gist is None and (pronoun is not None or curt):
        topic, gist = None, Gist.MORE if found or (topic and not asked.content) else Gist.DETAIL
    act.update(subjects={who: topic or ""}, gist=gist)
    if not topic and gist in (None, Gist.DETAIL):
        _look_elsewhere(act, who, asked, scene)


def _talks_shop(act: Act, who: str, rest: list[Token], scene: Scene) -> bool:
    """Take a question about stock or prices as one, before any topic that mentions the goods."""
    said, pricing = [token.word for token in rest], act.reading.gist is Gist.WARES
    if pricing and "my" in said and (item := one_of(" ".join(said), scene.of_kind(Kind.CARRIED))):
        act.update(subjects={who: ""}, about=Ref(Kind.CARRIED, item))
        return True
    ware = (
        one_of(" ".join(said), scene.scope.wares)
        if pricing or _SHOPPING.intersection(said)
        else None
    )
    if not ware and (not pricing or words_of(rest).content):
        return False
    act.update(subjects={who: ""}, named=ware, gist=Gist.WARES)
    return True


def _pleads(act: Act) -> bool:
    return bool(phrasebook().pleas.search([token.word for token in act.tokens]))


def _look_elsewhere(act: Act, who: str, asked: Words, scene: Scene) -> None:
    """What the question is about when it is no topic of theirs, and who else could answer it."""
    for other in scene.scope.topics:
        found = match_for(act.reading.topic, other, scene) if other != who else None
        if found and found.score >= PLAIN:
            act.update(referral=other)
            break
    here = {ref(noun): (noun.name, *noun.aliases) for noun in scene.of_kind(*_VISIBLE)}
    heads = {name[-1] for noun in scene.of_kind(*_VISIBLE) for name in names(noun)}
    said = " ".join(word for word in asked.content if word in heads)
    keys = {f"{thing.kind} {thing.id}": thing for thing in here}
    if said and (key := best_match(said, {key: here[thing] for key, thing in keys.items()})):
        act.update(about=keys[key])
    elif place := place_named(list(asked.content), scene):
        act.update(about=Ref(Kind.PLACE, place))
    if act.reading.about == Ref(Kind.PERSON, who) and act.sense is Sense.ASK:
        act.update(gist=Gist.WHO, about=None)


def _volunteered(subjects: Sequence[Subject]) -> str | None:
    return next((each.id for each in subjects if not (each.told or each.secret)), None)


def spoken_of(act: Act, scene: Scene) -> str | None:
    """Whom "him" or "her" means, if the last topic was a person."""
    scope = scene.scope
    last = [each for each in scope.topics.get(scope.listener, ()) if each.id == scope.subject]
    pronoun = next((_PRONOUNS[t.word] for t in act.tokens if _PRONOUNS.get(t.word)), "")
    named = [replace(each, answer="") for each in last]
    meant = _antecedent(pronoun, scope.listener, named[0], scene) if named else None
    return meant.id if meant else None


def _antecedent(pronoun: str, speaker: str, last: Subject | None, scene: Scene) -> Noun | None:
    """Whom "he" or "she" means: the last topic if that is a person, or else one it named."""
    cast = [who for who in scene.scope.cast if who.pronoun == pronoun and who.id != speaker]
    for text in (*last.say[:1], last.id, last.answer) if last else ():
        for word in bases(text):
            if meant := [who for who in cast if word in _names(who)]:
                return meant[0]
    return None


def _destination(
    asked: Words, meant: Noun | None, last: Subject | None, scene: Scene
) -> Ref | None:
    sought = list(asked.content)
    if not sought and (meant or (last and last.say)):
        sought = list(words_in(meant.name if meant else last.say[0] if last else "").content)
    place = place_named(sought, scene)
    return Ref(Kind.PLACE, place) if place else None


def _names(noun: Noun) -> set[str]:
    return {name[-1] for name in names(noun)} | set(bases(noun.name))


def _tokens(text: str, subjects: Sequence[Subject]) -> list[Token]:
    return mended(text, {subject.id: subject.say for subject in subjects})
