"""Lines that declare no act: remarks to the company, and questions to the GM."""

import re

from solo.engine.reading import Action, Gist, Kind, Reading, Ref, Sense
from solo.engine.terms import HOSTILE
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.casting import FIXED
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase
from solo.language.journeys.places import place_named
from solo.language.lexicon import lexicon
from solo.language.matching import one_of
from solo.language.phrasebook import phrasebook
from solo.language.scene import Scene, ref
from solo.language.talk.conversation import company
from solo.language.talk.foe_talk import a_foe_knows
from solo.language.talk.gists import hear
from solo.language.talk.inquiry import match_for
from solo.language.talk.parlance import parlance
from solo.language.talk.relevance import ENOUGH, LOOSE, PLAIN
from solo.language.talk.statements import gear_in_question, is_for_the_gm
from solo.language.talk.topics import words_of
from solo.language.tokens import Tag, span, tokenize

_FEELINGS = ("love", "hate", "hope", "feel", "wish", "doubt", "expect", "admire", "remember")
_HANDLING = (Action.GIVE, Action.USE, Action.TAKE, Action.DROP, Action.EXERT, Action.DEFEND)
_LORE = ("songs", "ballads", "legends", "legend", "tales", "stories", "lore", "scriptures")
_VISIBLE = ("object", "portal", "container", "furniture", "mechanism", "hazard", "gap", "here")
_SENSORY = frozenset({"look", "see", "hear", "smell", "seem", "wearing", "say", "lying"})


def says(act: Act, *words: str) -> bool:
    return any(token.word in words for token in act.tokens)


def _asks(act: Act) -> bool:
    first = act.clause.words[0].word if act.clause.words else ""
    return act.clause.asked or (first in lexicon().sets["asks"] and not act.verb)


def as_directions(act: Act, line: str, scene: Scene) -> Reading | None:
    """With nobody to ask, "where is the inn?" is for the GM."""
    if act.action not in (Action.NONE, Action.STUDY) or company(scene):
        return None
    heard = hear(act.tokens, scene)
    place = heard.gist is Gist.WAY and place_named(list(words_of(heard.rest).content), scene)
    return (
        Reading(Action.STUDY, Sense.EXAMINE, targets=(Ref(Kind.PLACE, place),)) if place else None
    )


def as_remark(act: Act, line: str, scene: Scene) -> Reading | None:
    """In company, a question or a line that is no act was probably said to them."""
    named = act.grounded and any(token.base in scene.by_word for token in act.tokens)
    named = named and not _wants_another(act)
    wondering = (
        act.clause.asked
        and not (named or says(act, "it", "him", "her"))
        and act.action not in (*SPEECH, Action.RECALL)
    )
    briefed = act.action is Action.RECALL and not says(act, "i", "me") and scene.scope.listener
    if is_for_the_gm(act.clause.words, scene):
        return None
    if scene.scope.fighting or not (
        wondering
        or briefed
        or _is_beyond_the_hero(act, scene)
        or act.action in (Action.NONE, Action.STUDY)
    ):
        return None
    if not (people := company(scene)) or not act.tokens:
        return None
    said, asks = span(line, act.tokens), _asks(act)
    found = [match.score for who in people if (match := match_for(said, who, scene))]
    fit = max(found, default=0)
    # A hireling is always there, and is not asked everything that the player wonders.
    aside = not scene.scope.subject and "follower" in scene.tags(Ref(Kind.PERSON, people[0]))
    if aside and (fit < PLAIN or act.action is not Action.NONE):
        return None
    if not _is_for_them(act, fit, scene):
        return None
    act.verb = "say"
    return Reading(Action.TALK, Sense.ASK if asks else Sense.TELL, topic=said)


def _wants_another(act: Act) -> bool:
    """The gun of "can I borrow a gun?" is not the one that the hero has."""
    owned = act.sense is Sense.TAKE and any(t.kind is Kind.CARRIED for t in act.reading.targets)
    return owned and any(phrase.has("a", "an", "some", "another") for phrase in act.phrases[:1])


def _is_beyond_the_hero(act: Act, scene: Scene) -> bool:
    """Whether it is a deed on nothing that is here, such as "hold the ferry!"."""
    if act.grounded or act.action not in _HANDLING or len(act.clause.words) < 3:
        return False
    if any(target.kind is Kind.SCENERY for target in act.reading.targets):
        return False
    paying = act.action is Action.GIVE and act.names("money")
    bidden = not (act.clause.lead.subject or paying) and bool(scene.scope.listener)
    meant = says(act, "will") and act.sense is Sense.BUY and not scene.scope.wares
    return meant or (bidden and act.sense is not Sense.BUY)


def _is_for_them(act: Act, fit: float, scene: Scene) -> bool:
    words, reading, lead = lexicon(), act.reading, act.clause.lead
    # In mid-talk, whoever has an answer ready is the one being asked.
    ready = fit >= (LOOSE if scene.scope.subject else PLAIN) and bool(scene.scope.listener)
    unaimed = fit >= PLAIN and not (act.grounded or act.action is Action.STUDY)
    ready = ready and act.clause.asked and (unaimed or not lead.subject)
    if ready and not says(act, *_SENSORY):
        return True
    if reading.move:
        return False
    if _is_beyond_the_hero(act, scene) and not act.clause.asked:
        return fit >= PLAIN or act.sense is Sense.BUY or act.verb == "send"
    if act.action is Action.RECALL:
        return fit >= ENOUGH or (not act.clause.lead.subject and act.clause.asked)
    if act.action is Action.STUDY:
        return _asks_them(act, fit, scene)
    if act.action is not Action.NONE:
        # Leave to do something that cannot simply be done: "can I borrow a uniform?".
        buying = act.sense is Sense.BUY and one_of(reading.missing_target, scene.scope.wares)
        lacking = reading.missing_target or reading.missing_tool or _wants_another(act)
        return not buying and bool(lacking or act.action in (*ATTACKS, Action.REST))
    if any("rules" in token.classes for token in act.tokens) and not fit:
        return False
    if act.sense is Sense.NEGATION:
        own_act = words.verb(act.clause.core[0].word) if act.clause.core else None
        handles = own_act and all(e.action is not Action.NONE for e in words.verbs[own_act[0]])
        return bool(scene.scope.listener) and (says(act, "you", "your") or not handles)
    if act.sense is Sense.UNKNOWN and lead.subject and lead.mood is Mood.ACT:
        return False
    opening = [token.word for token in act.clause.words[:2]]
    handled = any(n.kind is Kind.THING for t in act.tokens for n in scene.by_word.get(t.base, ()))
    if handled and lead.mood is Mood.ACT and opening[:1] == ["i"] and _is_a_doing(opening[-1]):
        return False  # "I make the bed"
    plain = [token for token in act.tokens if token.tag == Tag.WORD]
    english = all(words.is_english(t.word) or t.base in scene.words for t in plain)
    ordered = act.sense is Sense.UNKNOWN and act.grounded and not act.clause.asked
    statement = not (plain and words.verb(plain[0].word)) or act.sense is Sense.CHATTER
    chatty = _asks(act) or (
        len(plain) > 1
        and statement
        and (scene.scope.listener or act.sense is Sense.CHATTER or plain[2:])
    )
    ordered = ordered and bool(fit < PLAIN or not statement)
    return not ordered and bool(fit or (english and chatty))


def _is_a_doing(verb: str) -> bool:
    stative = (parlance().reports, lexicon().sets["empty"], lexicon().tags, _FEELINGS)
    return not any(verb in words for words in stative)


def _asks_them(act: Act, fit: float, scene: Scene) -> bool:
    """Tells "see anything last night?", for a witness, from "do I see a ring?", for the GM."""
    reading, lead, scope = act.reading, act.clause.lead, scene.scope
    if not _asks(act):
        sought = one_of(reading.topic, scope.cast) or (fit >= PLAIN and says(act, "looking"))
        return bool(sought and reading.topic and lead.subject) and act.verb == "look"
    named = any(word in scene.by_word for word in words_of(act.tokens).content)
    far = reading.target and reading.target.kind in (Kind.EXIT, Kind.PLACE)
    if lead.subject:
        pointed = scope.subject and not named and says(act, "it", "them", "that")
        away = reading.missing_target or (scope.listener and far)
        return lead.intent and bool(pointed or (away and fit >= ENOUGH))
    sensory = says(act, *_SENSORY)
    if sensory and says(act, "i", "we"):
        return False
    if scope.listener and not (named or sensory) and says(act, "who", "that", "nearby", "anywhere"):
        return bool(scope.subject) or says(act, "nearby", "anywhere")
    if far and scope.listener and fit and not sensory:
        return True
    if reading.target and (named or not fit):
        talking = not (sensory or says(act, "there"))
        return fit >= PLAIN and bool(far or talking) and reading.target.kind is not Kind.PERSON
    if sensory and (reading.target or not (fit or reading.missing_target)):
        return False
    chatting = scope.subject or (scope.listener and not says(act, *phrasebook().discerning))
    # The hero can see whether there is a rope, but not whether there is a reward.
    solid = act.names(*_VISIBLE) and not act.names("money")
    visible = says(act, "there") and (solid or says(act, *phrasebook().discerning))
    return bool(fit or chatting or (reading.missing_target and not visible))


def as_wondering(act: Act, line: str, scene: Scene) -> Reading | None:
    """A question to the GM about what is plain to see takes no roll, and alerts nobody."""
    reading, words = act.reading, lexicon()
    doubting = act.action is Action.NONE and says(act, "believe", "trust") and company(scene)
    if doubting and is_for_the_gm(act.clause.words, scene):
        return Reading(Action.STUDY, Sense.ASSESS, targets=(Ref(Kind.PERSON, company(scene)[0]),))
    if not _asks(act) or reading.move or any(t.quoted or "rules" in t.classes for t in act.tokens):
        return None
    if act.action in (Action.NONE, Action.TALK) and (gear := gear_in_question(act.tokens, scene)):
        return Reading(Action.STUDY, Sense.EXAMINE, targets=(ref(gear),))
    if says(act, *_LORE) and says(act, "say", "tell") and not (company(scene) or act.grounded):
        matter = re.split(r"\b(?:about|of)\b", span(line, act.tokens))[-1].strip()
        return Reading(Action.RECALL, Sense.RECALL, topic=matter)
    foes = [ref(noun) for noun in scene.standing]
    strangers = bool(scene.strangers())
    musing = act.sense is Sense.ASK and act.verb == "say" and foes and not strangers
    heard = {token.word for token in act.clause.line if token.start >= act.tokens[0].start}
    musing = musing and not reading.targets and heard.isdisjoint(("you", "your", "answer", "speak"))
    musing = musing and not all(scene.tags(foe) & {"surrendered", "calm"} for foe in foes)
    musing = musing and not parlance().visits.match([token.word for token in act.clause.words], 0)
    musing = musing and not a_foe_knows([token.word for token in act.clause.words], scene)
    plain = act.sense is Sense.ASSESS and not says(act, *phrasebook().discerning)
    idle = act.sense is Sense.CHATTER and act.clause.lead.mood is Mood.REMARK
    idle = idle and not says(act, "i", "my", *words.sets["of_the_game"])
    lacking = act.sense is Sense.EXAMINE and not reading.targets
    if not (musing or plain or idle or lacking):
        return None
    if foes and says(act, "saying", "talking", "discussing"):
        return Reading(Action.STUDY, Sense.LISTEN)
    things = [t for t in act.tokens if t.classes and t.base in words_of(act.tokens).content]
    found = [resolve(Phrase([token]), FIXED, scene).refs for token in things]
    pointed = foes if says(act, "they", "them", "he", "she", "him", "one", "many") else []
    others = tuple(thing for thing in reading.targets if thing.kind is not Kind.SELF or not pointed)
    targets = others or next(filter(None, found), ()) or tuple(pointed)
    targets = targets or tuple(ref(way) for way in scene.of_kind(Kind.EXIT) if says(act, way.id))
    if not targets and len(reading.missing_target.split()) == 1 and things:
        return None
    return Reading(Action.STUDY, Sense.EXAMINE, targets=targets, gist=Gist.DETAIL)


def as_peacemaking(act: Act, line: str, scene: Scene) -> Reading | None:
    """Said to a foe, "I don't want any trouble" is a try at calming them."""
    hostile = any(noun.tags & HOSTILE for noun in scene.of_kind(Kind.FOE))
    if not hostile or act.action not in (Action.NONE, Action.TALK) or company(scene):
        return None
    said = tokenize(act.reading.topic) if act.reading.topic else act.tokens
    calming = Gist.COMFORT in hear(said, scene).gists
    return Reading(Action.PERSUADE, Sense.CALM, targets=act.reading.targets) if calming else None
