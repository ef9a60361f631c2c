"""A person's answer on a topic: told, evaded, added to or gone over again."""

import re

from solo.acts import small_talk
from solo.engine.definitions import Topic
from solo.engine.reading import Kind, Ref
from solo.engine.terms import Attitude
from solo.engine.turn import Turn
from solo.gm import effects

LEVERAGE = "It would take persuasion, pressure or a favour to get more."
_LIGHT = {
    "what",
    "that",
    "this",
    "with",
    "have",
    "were",
    "your",
    "they",
    "there",
    "about",
    "know",
    "does",
    "reall",
}
_WHETHER = re.compile(r"(is|are|was|were|did|does|has)\b", re.IGNORECASE)
_MEASURE = re.compile(r"\bhow (many|big|far|deep|old)\b", re.IGNORECASE)


def turn_to(turn: Turn, person_id: str, topic_id: str) -> None:
    """Make this the person whom "you", "him" and an unaddressed question mean."""
    state, person = turn.state, Ref(Kind.PERSON, person_id)
    state.talk = person_id, topic_id
    if person not in state.mentioned[:1]:
        state.mentioned = [person, *(ref for ref in state.mentioned if ref != person)]


def _is_willing(turn: Turn, person_id: str) -> bool:
    known = turn.acquaintance(person_id)
    return known.confiding or known.mood is Attitude.FRIENDLY


def withhold(turn: Turn, person_id: str, topic_id: str) -> None:
    """Make this the secret that money or persuasion will buy."""
    known = turn.acquaintance(person_id)
    known.evaded = [*(id for id in known.evaded if id != topic_id), topic_id]
    turn_to(turn, person_id, topic_id)


def discuss(turn: Turn, person_id: str, topic_id: str) -> None:
    person, known = turn.scenario.people[person_id], turn.acquaintance(person_id)
    topic, name = person.topics[topic_id], turn.name(person)
    turn_to(turn, person_id, topic_id)
    willing = _is_willing(turn, person_id) or topic_id in known.told
    if known.mood is Attitude.HOSTILE and not willing:
        turn.tell("stonewall", person=name)
    elif topic.secret and not willing:
        withhold(turn, person_id, topic_id)
        small_talk.name_speaker(turn, person_id, topic.evasion.render(turn))
        turn.tell("evade", words=topic.evasion.render(turn), person=name)
        turn.note(LEVERAGE)
    else:
        if topic_id in known.told and _wants_more(turn, topic) and adds(turn, person_id, topic):
            return
        if topic_id in known.told and topic.text:
            turn.tell("repeats", person=name)
            turn.say(topic.text)
        else:
            small_talk.speak(turn, person_id, topic.text)
            if topic_id not in turn.reading.earlier_subjects and _only_the_sequel_has(turn, topic):
                turn.say(topic.more)
        if topic_id not in known.told:
            known.told.append(topic_id)
            effects.apply(turn, topic.do)
        elif not topic.text:
            turn.tell("said_already", person=name)


def repeat(turn: Turn, person_id: str, topic_id: str) -> None:
    person = turn.scenario.people[person_id]
    turn.free = True
    turn_to(turn, person_id, topic_id)
    turn.tell("repeats", person=turn.name(person))
    turn.say(person.topics[topic_id].text)


def press(turn: Turn, person_id: str, topic_id: str) -> None:
    """Ask again after an evasion."""
    if _is_willing(turn, person_id):
        discuss(turn, person_id, topic_id)
        return
    turn.free = True
    turn.tell("talk.pressed", person=turn.name(turn.scenario.people[person_id]))
    turn.note(LEVERAGE)


def follow_up(turn: Turn, person_id: str, topic_id: str) -> bool:
    """Answer a new question on a topic already told. Returns whether to suggest others."""
    person, matter = turn.scenario.people[person_id], turn.reading.matter
    topic = person.topics[topic_id]
    asked = _content(turn.reading.topic)
    said, more = _content(topic.text.render(turn)), _content(topic.more.render(turn))
    if asked and asked <= said - more and _WHETHER.match(turn.reading.topic):
        repeat(turn, person_id, topic_id)  # they have just said so
        return False
    if asked & (said | more) and not (matter or _has_more(turn, topic)):
        turn.tell("talk.more", "again", person=turn.name(person))
        return True
    return not adds(turn, person_id, topic) and small_talk.pass_it_on(turn, person_id)


def adds(turn: Turn, person_id: str, topic: Topic) -> bool:
    """Say what more there is to a topic, unless that has just been said."""
    if fresh := _has_more(turn, topic):
        small_talk.speak(turn, person_id, topic.more)
    return fresh


def _has_more(turn: Turn, topic: Topic) -> bool:
    return bool(topic.more) and topic.more.render(turn) not in turn.state.shown


def _content(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", text.lower())} - _LIGHT


def _only_the_sequel_has(turn: Turn, topic: Topic) -> bool:
    """Whether the question asks for something that the first answer leaves out."""
    asked, more, text = (
        _content(each)
        for each in (
            turn.reading.topic,
            topic.more.render(turn),
            " ".join((topic.text.render(turn), *topic.say)),
        )
    )
    return bool((asked & more) - text) or bool(more and _MEASURE.search(turn.reading.topic))


def _wants_more(turn: Turn, topic: Topic) -> bool:
    """Whether a question on a topic already told is for the rest of it, or for the same again."""
    asked = set(re.findall(r"\w{4,}", turn.reading.topic.lower()))
    text, more = (
        len(asked.intersection(re.findall(r"\w+", each.render(turn).lower())))
        for each in (topic.text, topic.more)
    )
    pointed = re.search(r"\b(where|when|how)\b", turn.reading.topic, re.IGNORECASE)
    return more > text or not pointed
