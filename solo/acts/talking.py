"""People: greetings, topics, secrets, gifts, and what they remember of the hero."""

import re

from msgspec.structs import replace

from solo.acts import answering, looking, routes, small_talk, trade
from solo.acts.attempt import attempt, familiarity
from solo.acts.targets import carried_gear, require_tool, strangers
from solo.engine.definitions import Person, Topic
from solo.engine.effects import Placement
from solo.engine.events import Modifier
from solo.engine.names import listed
from solo.engine.reading import Action, Gist, Kind, Purport, Sense
from solo.engine.state import Foe, Gear
from solo.engine.terms import Attitude
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import changes, effects, foes
from solo.gm.description import wares

USUAL_BRIBE = 10
MOST_SUGGESTED = 5
ASKS_A_VOW = re.compile(r"(?<!\bI )\b(promise|swear|your word)\b", re.IGNORECASE)
APPEAL = 10  # words
FOLLOW_UPS = (Gist.MORE, Gist.WHY, Gist.DETAIL)
# To a stranger these come to no more than a hello.
OPENERS = (None, Gist.NOTED, Gist.PRAISE, Gist.COMFORT, Gist.SORRY, Gist.THANKS, Gist.WANT)


def open_topics(world: World, person_id: str) -> dict[str, Topic]:
    topics = world.scenario.people[person_id].topics
    return {id: topic for id, topic in topics.items() if world.allows(topic.when)}


def plain_topics(world: World, person_id: str) -> dict[str, str]:
    """What it gives nothing away to suggest asking about, with its wording."""
    known = world.acquaintance(person_id)
    return {
        id: topic.say[0] if topic.say else id.replace("_", " ")
        for id, topic in open_topics(world, person_id).items()
        if not topic.secret or (topic.say and (id in known.told or id in known.evaded))
    }


def floor(world: World) -> tuple[str, str]:
    """Who spoke last and on which topic, or nothing if the talk is over."""
    talk = world.state.talk
    if not talk and (last := world.state.mentioned[:1]) and last[0].kind is Kind.PERSON:
        talk = last[0].id, ""  # an author's action was the talk
    return talk if talk and talk[0] in world.people and not world.fighting else ("", "")


def talk(turn: Turn, person_id: str) -> None:
    person, known = turn.scenario.people[person_id], turn.acquaintance(person_id)
    reading, (speaker, last) = turn.reading, floor(turn)
    topic, gist = reading.subjects.get(person_id), reading.gist
    last = last if speaker == person_id and last in person.topics else ""
    if not reading.subjects and person_id not in strangers(turn):
        if reading.missing_target:
            raise Refusal("absent", what=reading.missing_target)
        if reading.topic:
            turn.free = True
            turn.tell("talk.aloud")
            return
    answering.turn_to(turn, person_id, last)
    agrees = gist is Gist.YES or Purport.HANDING in reading.purports
    if reading.order:
        trade.buy(turn)
    if reading.sense is Sense.INSULT:
        turn.tell("insulted", person=turn.name(person))
        changes.regard(turn, person_id, -1, "insulted")
    elif not known.confiding and (
        _presses_for(turn, person_id, topic) or (known.mood is Attitude.HOSTILE and _reasons(turn))
    ):
        turn.reading = replace(reading, action=Action.PERSUADE, sense=Sense.CONVINCE)
        persuade(turn, person_id)
    elif last in known.told and person.topics[last].text and Purport.AGAIN in reading.purports:
        answering.repeat(turn, person_id, last)
    elif Purport.PRICING in reading.purports and (secret := _for_sale(turn, person_id, topic)):
        _name_a_price(turn, person_id, secret)
    elif agrees and _has_named_a_price(turn, person_id, last):
        turn.reading = replace(reading, action=Action.PERSUADE, sense=Sense.BRIBE)
        persuade(turn, person_id)
    elif topic:
        if _answer_earlier(turn, person_id):
            answering.discuss(turn, person_id, topic)
        if reading.matter and person_id in turn.people and topic in known.told:
            turn.tell("talk.unanswered", person=turn.name(person), matter=reading.matter)
        if gist is Gist.WAY and reading.about and routes.best_route(turn, reading.about.id):
            looking.point_the_way(turn, reading.about.id)
    elif gist in FOLLOW_UPS and last and last not in known.told and not reading.matter:
        answering.press(turn, person_id, last)
    elif gist is Gist.DETAIL and last in known.told and not (reading.about or reading.referral):
        turn.free = True
        if answering.follow_up(turn, person_id, last):
            _suggest(turn, person_id)
    elif (
        gist in (Gist.MORE, Gist.WHY)
        and last
        and answering.adds(turn, person_id, person.topics[last])
    ):
        turn.free = True
    elif known.confiding and _asks_at_large(turn) and _kept(turn, person_id):
        _confide(turn, person_id)
    elif gist is Gist.HELLO or not (gist or (reading.topic and reading.sense is not Sense.GREET)):
        _greet(turn, person_id, person)
    else:
        turn.free = known.met or (gist is None and reading.sense is Sense.TELL)
        # A greeting before the answer to a real question would read like a second speaker.
        opens = not known.met and person.greeting and gist is not Gist.FAREWELL
        opens = opens and not (gist is None and small_talk.remark(turn))
        if opens and gist in OPENERS and (gist or reading.sense is not Sense.ASK):
            small_talk.speak(turn, person_id, person.greeting)
            _suggest(turn, person_id)
        elif small_talk.reply(turn, person_id, last):
            _suggest(turn, person_id)
        if gist is Gist.FAREWELL:
            turn.state.talk = None
    if Purport.SUSPICION in reading.purports and turn.scenario.mystery:
        turn.note('That is only a suspicion. To make it a charge, say "accuse" and the name.')
    known.met = True
    turn.free &= not reading.order


def _kept(turn: Turn, person_id: str) -> list[str]:
    told = turn.acquaintance(person_id).told
    topics = open_topics(turn, person_id)
    return [id for id, topic in topics.items() if topic.secret and id not in told]


def _presses_for(turn: Turn, person_id: str, topic: str | None) -> bool:
    """A reason to give up a secret, with a "just tell me", is more than a question."""
    urged = {Purport.ARGUMENT, Purport.PROMPT} <= set(turn.reading.purports)
    unwilling = turn.acquaintance(person_id).mood is not Attitude.FRIENDLY
    return urged and unwilling and topic in _kept(turn, person_id) and "?" not in turn.reading.words


def _for_sale(turn: Turn, person_id: str, topic_id: str | None) -> str | None:
    """The secret that "how much?" asks after, when the topic raised is that or an old one."""
    kept, known = _kept(turn, person_id), turn.acquaintance(person_id)
    if topic_id in kept:
        return topic_id
    priced = turn.scenario.people[person_id].price and not turn.reading.named
    old = topic_id in known.told and floor(turn)[1] == topic_id and turn.reading.about is None
    return next(iter([*known.evaded[::-1], *kept]), None) if priced and old and kept else None


def _has_named_a_price(turn: Turn, person_id: str, topic_id: str) -> bool:
    person = turn.scenario.people[person_id]
    if topic_id not in _kept(turn, person_id) or not person.price:
        return False
    named = trade.number_in(person.topics[topic_id].evasion.render(turn)) == person.price
    return named or f"quoted:{person_id}" in turn.state.tally


def _name_a_price(turn: Turn, person_id: str, topic_id: str) -> None:
    """Someone with no price can only evade the question, or answer it."""
    person, known = turn.scenario.people[person_id], turn.acquaintance(person_id)
    if not person.price or known.confiding or known.mood in (Attitude.FRIENDLY, Attitude.HOSTILE):
        answering.discuss(turn, person_id, topic_id)
        return
    answering.withhold(turn, person_id, topic_id)
    turn.count(f"quoted:{person_id}")
    turn.tell("talk.price", person=turn.name(person), price=turn.money(person.price))


def _reasons(turn: Turn) -> bool:
    """Whether it is an appeal, and not a bare question or an apology."""
    reading = turn.reading
    stated = reading.sense is Sense.TELL or Purport.ARGUMENT in reading.purports
    wordy = stated and len(reading.topic.split()) >= APPEAL and reading.gist is None
    return bool(wordy) or reading.gist is Gist.COMFORT


def _asks_at_large(turn: Turn) -> bool:
    """Whether it is "so, what did you find?", and not a question about anything else."""
    reading = turn.reading
    vague = reading.gist is None and reading.sense is Sense.ASK and bool(reading.topic)
    return (vague or reading.gist in (Gist.MORE, Gist.NEWS)) and not (
        reading.matter or reading.about
    )


def _greet(turn: Turn, person_id: str, person: Person) -> None:
    known, name = turn.acquaintance(person_id), turn.name(person)
    if known.memories:
        turn.tell("remembers", known.memories[-1], person=name)
    else:
        words = (
            "" if known.met and "{" not in person.greeting.source else person.greeting.render(turn)
        )
        small_talk.name_speaker(turn, person_id, words)
        turn.tell("greet", known.mood, words=words, person=name)
    if "gift" not in known.memories and not known.confiding:
        turn.say(person.want)
    _suggest(turn, person_id)


def _suggest(turn: Turn, person_id: str) -> None:
    """Offer a few fresh topics, starting with any that the last words touched on."""
    if not turn.narrated:
        return
    told, last = turn.acquaintance(person_id).told, " ".join(turn.state.shown[-1:]).lower()
    fresh = [words for id, words in plain_topics(turn, person_id).items() if id not in told]
    fresh.sort(key=lambda words: words.lower().removeprefix("the ") not in last)
    if fresh:
        others = ", among other things" * (len(fresh) > MOST_SUGGESTED)
        turn.note(f"You could ask about {listed(fresh[:MOST_SUGGESTED], 'or')}{others}.")


def _answer_earlier(turn: Turn, person_id: str) -> bool:
    """Answer a speech's other questions. False if one of the answers sends them off."""
    willing = turn.acquaintance(person_id).mood is not Attitude.HOSTILE
    for topic in turn.reading.earlier_subjects * willing:
        if topic in turn.scenario.people[person_id].topics:
            answering.discuss(turn, person_id, topic)
            if person_id not in turn.people:
                return False
    return True


def persuade(turn: Turn, person_id: str) -> None:
    person, known = turn.scenario.people[person_id], turn.acquaintance(person_id)
    sense, name = turn.reading.sense, turn.name(person)
    if sense is Sense.ACCUSE:
        turn.tell("accused", person=name)
        changes.regard(turn, person_id, -1, "accused")
        return
    shopping = floor(turn)[1] in wares(turn) or (wares(turn) and not known.evaded)
    if Purport.HAGGLE in turn.reading.purports and shopping:
        turn.free = True
        turn.tell("talk.firm", person=name)
        return
    if not _answer_earlier(turn, person_id):
        return
    if _has_a_plain_question(turn, person_id):
        answering.discuss(turn, person_id, turn.reading.subjects[person_id])
        balked = not set(known.evaded).isdisjoint(_kept(turn, person_id))
        if known.confiding or not balked or person_id not in turn.people:
            return
    # A friend would have told it for the asking.
    gladly = known.mood is Attitude.FRIENDLY and sense is Sense.CONVINCE and _kept(turn, person_id)
    if known.confiding or gladly:
        _confide(turn, person_id)
        return
    price = USUAL_BRIBE if person.price is None else person.price
    offered = trade.number_in(turn.reading.words) if sense is Sense.BRIBE else None
    if offered and offered < price and person.price is not None:
        raise Refusal("holds_out", person=name, price=turn.money(price))
    price = offered or price
    if sense is Sense.BRIBE and turn.hero.coins < price:
        turn.tell("only_promises", price=turn.money(price))
        sense = Sense.CONVINCE
    known.met = True
    modifiers = familiarity(turn, f"{sense}:{person_id}")
    if known.attitude and sense is not Sense.THREATEN:
        modifiers += (Modifier(known.mood, max(-1, known.attitude)),)
    if sense is Sense.BRIBE and price >= USUAL_BRIBE:
        modifiers += (Modifier("bribe", 1),)
    # An author's price is a promise: paying it needs no roll.
    bought = sense is Sense.BRIBE and person.price is not None
    if (
        bought
        or _keeps_their_terms(turn, person_id)
        or attempt(turn, "cha", level=person.resolve, modifiers=modifiers)
    ):
        turn.tell("persuaded", sense, person=name)
        known.confiding = True
        changes.pay(turn, price * (sense is Sense.BRIBE))
        memory = {Sense.THREATEN: "threatened", Sense.BRIBE: "bribed"}.get(sense, "won_over")
        changes.regard(turn, person_id, -1 if sense is Sense.THREATEN else 0, memory)
        _confide(turn, person_id)


def _has_a_plain_question(turn: Turn, person_id: str) -> bool:
    """Whether an appeal goes with a question that they would answer without it."""
    reading, known = turn.reading, turn.acquaintance(person_id)
    topic = turn.scenario.people[person_id].topics.get(reading.subjects.get(person_id, ""))
    gentle = reading.sense in (Sense.CONVINCE, Sense.CALM) and known.mood is not Attitude.HOSTILE
    plain = topic and not topic.secret and reading.subjects[person_id] not in known.told
    # Straight after an evasion, "tell me what you heard" is the same request again.
    pressing = floor(turn)[1] in known.evaded and "?" not in reading.words
    return bool(gentle and plain and not pressing) and Purport.QUESTION in reading.purports


def _keeps_their_terms(turn: Turn, person_id: str) -> bool:
    """Someone who has asked for a promise is content with one."""
    topics, evaded = turn.scenario.people[person_id].topics, turn.acquaintance(person_id).evaded
    asked = (topics[id].evasion.render(turn) for id in evaded if id in _kept(turn, person_id))
    sincere = turn.reading.sense in (Sense.CONVINCE, Sense.CALM)
    return sincere and Purport.VOW in turn.reading.purports and any(map(ASKS_A_VOW.search, asked))


def _confide(turn: Turn, person_id: str) -> None:
    """Give up the secret that was asked for, or else the first one being kept."""
    known, topics = turn.acquaintance(person_id), open_topics(turn, person_id)
    kept = _kept(turn, person_id)
    asked = turn.reading.subjects.get(person_id)
    pending = known.evaded[::-1]
    if turn.reading.sense is Sense.BRIBE:
        pending.sort(key=lambda id: not _has_named_a_price(turn, person_id, id))
    wanted = [asked if asked in kept else None, *pending, *kept, asked]
    if fresh := [id for id in wanted if id and id in topics and id not in known.told]:
        answering.discuss(turn, person_id, fresh[0])
    else:
        turn.tell("nothing_hidden", person=turn.name(turn.scenario.people[person_id]))
        _suggest(turn, person_id)


def give(turn: Turn, person_id: str) -> None:
    person, gear = turn.scenario.people[person_id], carried_gear(turn)
    name, known = turn.name(person), turn.acquaintance(person_id)
    if gear is None:
        require_tool(turn)
        raise Refusal("needs_an_object")
    topic = turn.reading.subjects.get(person_id)
    shown = turn.reading.sense is Sense.SHOW
    if gear.id in person.wants and (not shown or (not topic and _hands_over(turn, person, gear))):
        known.met = True
        turn.tell("gift", person=name, item=turn.name(gear))
        stacked = gear.uses > 1 and "ration" in turn.item(gear).tags
        (changes.spend_use if stacked else changes.lose)(turn, gear)
        changes.regard(turn, person_id, 3, "gift")
        effects.apply(turn, person.wants[gear.id])
        owed = set(known.evaded) & set(_kept(turn, person_id)) and known.mood is Attitude.FRIENDLY
        if owed and person_id in turn.people:
            _confide(turn, person_id)  # the gift was the price of it
    elif topic:
        known.met = True
        answering.discuss(turn, person_id, topic)
    elif gear.id in person.wants:
        raise Refusal("covets", person=name, item=turn.name(gear))
    else:
        raise Refusal("unwanted", turn.reading.sense, person=name, item=turn.name(gear))


def _hands_over(turn: Turn, person: Person, gear: Gear) -> bool:
    options = (Option("yes", "Yes", ("give", "hand over")), Option("no", "No", ("keep",)))
    question = f"Do you let {turn.name(person).the} have {turn.name(gear).the}?"
    return turn.ask(Question(question, options, optional=True)) == "yes"


def assault(turn: Turn, person_id: str) -> Foe | None:
    """Turn on a person. One that the author made a fighter becomes a foe."""
    person = turn.scenario.people[person_id]
    if not person.enemy and turn.acquaintance(person_id).mood is not Attitude.HOSTILE:
        options = (Option("yes", "Yes", ("attack", "do it")), Option("no", "No", ("stop",)))
        question = f"Do you really mean to attack {turn.name(person).the}?"
        if turn.ask(Question(question, options, optional=True)) == "no":
            raise Refusal("thinks_better")
    changes.regard(turn, person_id, -3, "attacked")
    turn.acquaintance(person_id).confiding = False
    if not person.enemy:
        turn.rule("No roll: this person does not fight, and the story still needs them.")
        turn.tell("assault", person=turn.name(person))
        foes.noise(turn)
    if not turn.count(f"attacked:{person_id}"):
        effects.apply(turn, person.attacked)
    if not person.enemy or person_id not in turn.people:
        return None
    turn.state.whereabouts[person_id] = None
    for foe in turn.muster(turn.place, Placement(person.enemy)):
        foe.person = person_id
        return foe
    return None
