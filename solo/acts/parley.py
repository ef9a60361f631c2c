"""Words with foes: talking a fight down, and questioning the beaten."""

import re

from msgspec.structs import replace

from solo.acts import looking, stunts, trade
from solo.acts.attempt import answer_threat, attempt, familiarity
from solo.acts.talking import USUAL_BRIBE
from solo.acts.targets import carried_gear
from solo.engine.effects import Clue
from solo.engine.events import Modifier
from solo.engine.names import counted
from solo.engine.reading import Action, Kind, Purport, Sense
from solo.engine.state import Foe
from solo.engine.terms import Hindrance, Stance
from solo.engine.turn import Refusal, Turn
from solo.gm import changes, effects, foes
from solo.gm.nature import shaken, traits

SPEECH = 5  # words; any longer statement to a foe is an attempt to sway it
_ASKS = re.compile(r"\b(tells? (me|us)|start talking|where)\b", re.IGNORECASE)
CRIES = re.compile(r"\b(roar|growl|snarl|howl|hiss|screech)")


def address(turn: Turn, foe: Foe) -> None:
    reading, nature, name = turn.reading, traits(turn, foe), turn.name(foe)
    if not foe.standing:
        raise Refusal("past_talking", foe=name)
    if "mindless" in nature:
        _unmoved(turn, foe, "mindless")
    elif not foe.hostile:
        if not _answers(turn, foe):
            _question(turn, foe)
    elif reading.sense in (Sense.DISTRACT, Sense.INSULT):
        turn.reading = replace(reading, sense=Sense.DISTRACT)
        stunts.trick(turn)
    elif reading.sense is Sense.SHOW and not _shows_something(turn):
        turn.free = True  # empty hands only open a speech
        turn.tell("talk.empty_hands", foe=name)
    elif reading.action is Action.TALK and not _sways(turn, foe):
        foes.notice(turn)
        turn.engaged = foe
        if not (_answers(turn, foe) or _retorts(turn, foe)):
            turn.tell("foe_replies", reading.sense, *sorted(nature), foe=name)
    else:
        _talk_down(turn, foe)


def _unmoved(turn: Turn, foe: Foe, rule: str) -> bool:
    """Wasted words take no time. Returns whether the foe had a retort."""
    turn.free = True
    purports = turn.reading.purports
    terms = {Purport.ORDER, Purport.ARGUMENT} <= set(purports) and Purport.QUESTION not in purports
    gift = carried_gear(turn) if turn.reading.action is Action.GIVE else None
    if not terms and _answers(turn, foe):
        return True
    if gift and not turn.reading.topic:  # a retort would answer words that were never said
        raise Refusal("unwanted", person=turn.name(foe), item=turn.name(gift))
    if _retorts(turn, foe):
        return True
    if turn.reading.action is not Action.TALK:
        raise Refusal(rule, foe=turn.name(foe))
    turn.tell(f"refuse.{rule}", foe=turn.name(foe))  # a deed that the words lead up to goes ahead
    return False


def _retorts(turn: Turn, foe: Foe) -> bool:
    """Give the next of the answers that the author wrote for this foe, if there are any."""
    if lines := turn.enemy(foe).retorts:
        turn.say(lines[turn.count(f"retort:{foe.enemy}") % len(lines)])
    return bool(lines)


def _answers(turn: Turn, foe: Foe) -> bool:
    """Answer from the foe's topics. Only the beaten give up a secret."""
    topics, reading = turn.foe_topics(foe), turn.reading
    asked = [topics.get(id) for id in (*reading.earlier_subjects, reading.subjects.get(foe.id, ""))]
    kept = foe.stance is not Stance.SURRENDERED
    told = [topic for topic in asked if topic and topic.text and not (topic.secret and kept)]
    dumb = not traits(turn, foe).isdisjoint(("beast", "mindless")) and not turn.enemy(foe).topics
    if dumb or not told:
        return False
    if foe.person or not turn.enemy(foe).topics:  # its own lines were written for a foe to say
        turn.tell("talk.grudging", foe.stance, foe=turn.name(foe))
    for topic in told:
        turn.say(topic.text)
        # The topic's other effects were written for someone on speaking terms.
        effects.apply(turn, tuple(each for each in topic.do if isinstance(each, Clue)))
    if any(topic and topic.secret and kept for topic in asked):
        turn.tell("evade", words="", person=turn.name(foe))
    return True


def _shows_something(turn: Turn) -> bool:
    """What the hero has not got can still be a bluff."""
    return bool(carried_gear(turn) or turn.reading.missing_tool) or _offers_money(turn)


def _offers_money(turn: Turn) -> bool:
    reading = turn.reading
    handing = reading.action is Action.GIVE and not carried_gear(turn)
    return reading.sense is Sense.BRIBE or (handing and Purport.MONEY in reading.purports)


def _listening(turn: Turn, foe: Foe) -> str:
    return f"listening:{turn.state.scene}:{foe.enemy}"


def is_listening(turn: Turn, foe: Foe) -> bool:
    return _listening(turn, foe) in turn.state.tally


def _sways(turn: Turn, foe: Foe) -> bool:
    """Whether plain talk is a try at talking them round, and not a hail or a question."""
    said, purports = turn.reading.topic, turn.reading.purports
    if turn.reading.sense is Sense.ASK:
        argues = Purport.ARGUMENT in purports or Purport.CLAIM in purports
        argues = argues or (is_listening(turn, foe) and len(said.split()) >= SPEECH)
        bluffs = Purport.CLAIM in purports and not turn.reading.subjects.get(foe.id)
        return bluffs or (argues and Purport.INQUIRY not in purports)
    pressing = Purport.CLAIM in purports or is_listening(turn, foe)
    return pressing or len(said.split()) >= SPEECH


def _talk_down(turn: Turn, foe: Foe) -> None:
    sense, nature, name = turn.reading.sense, traits(turn, foe), turn.name(foe)
    if "fearless" in nature or foe.enraged or foes.impervious(turn, foe):
        if not turn.reading.topic and CRIES.search(turn.reading.words.lower()):
            raise Refusal("undaunted", foe=name)  # a roar has no words to answer
        if _unmoved(turn, foe, "will_not_listen"):
            turn.note(f"Words alone will not stop {name.the}.")
        return
    food = carried_gear(turn) if "beast" in nature else None
    if "beast" in nature and not food and Purport.FOOD in turn.reading.purports:
        food = next(iter(turn.carried_with("ration")), None)
        # One that is listening can be promised food that is elsewhere.
        if food is None and not is_listening(turn, foe):
            raise Refusal("not_carried", what="food to offer")
    if food and "ration" not in turn.item(food).tags:
        raise Refusal("unwanted", person=name, item=turn.name(food))
    paying = "beast" not in nature and _offers_money(turn)
    price = trade.number_in(turn.reading.words) or USUAL_BRIBE
    if paying and turn.hero.coins < price:
        turn.tell("only_promises", price=turn.money(price))
        paying = False
    leverage = shaken(turn, foe) or bool(food) or is_listening(turn, foe)
    leverage = leverage or (paying and price >= USUAL_BRIBE)
    modifiers = familiarity(turn, f"talk:{foe.enemy}") if not leverage else ()
    if len(turn.hostiles) > 2:
        modifiers += (Modifier("outnumbered", -1),)
    foes.notice(turn)
    answer_threat(turn, *turn.hostiles)
    if not attempt(turn, "cha", foe, modifiers=modifiers):
        return
    turn.evaded = True
    band = [other for other in turn.hostiles if other.enemy == foe.enemy and not other.enraged]
    if not leverage:
        turn.count(_listening(turn, foe))
        turn.rule("An unshaken foe only hesitates at first; a second success ends the fight.")
        turn.tell("hesitates", sense, *sorted(nature), foe=foes.group_name(turn, band))
        for other in band:
            foes.hinder(turn, other, Hindrance.DISTRACTED)
        return
    cowed = sense is Sense.THREATEN
    stance = Stance.CALM if not cowed else Stance.FLED if "beast" in nature else Stance.SURRENDERED
    turn.tell("talked_down", stance, *sorted(nature), foe=foes.group_name(turn, band))
    changes.pay(turn, price * paying)
    if food:
        changes.spend_use(turn, food)
    for other in band:
        foes.take_out(turn, other, stance)
    if stance is not Stance.FLED and _ASKS.search(turn.reading.words) and not _answers(turn, foe):
        _confesses(turn, foe)


def _confesses(turn: Turn, foe: Foe) -> bool:
    confession = turn.enemy(foe).confession
    if fresh := bool(confession) and not turn.count(f"confession:{foe.enemy}"):
        effects.apply(turn, confession)
    return fresh


def _question(turn: Turn, foe: Foe) -> None:
    name = turn.name(foe)
    if "beast" in traits(turn, foe):
        raise Refusal("cannot_speak", foe=name)
    purports = turn.reading.purports
    asks = Purport.QUESTION in purports
    if Purport.DISMISSAL in purports and not asks:
        turn.tell("talk.dismissed", foe=name)
        foes.take_out(turn, foe, Stance.FLED)
        return
    if Purport.STAY in purports and not asks:
        turn.tell("talk.complies", person=name)
        return
    if (about := turn.reading.about) and about.kind is Kind.PLACE:
        turn.tell("talk.way", person=name)
        looking.point_the_way(turn, about.id)
        return
    if _confesses(turn, foe):
        return
    remark = turn.reading.sense in (Sense.TELL, Sense.THANK)
    if remark and not asks and Purport.PROMPT not in purports:
        cowed = foe.stance is Stance.SURRENDERED
        heard = "thanked" if turn.reading.sense is Sense.THANK else "talk.listens"
        turn.tell("talk.cowed" if cowed else heard, person=name, foe=name)
        return
    for word, exit in turn.exits.items():
        beyond = [other for other in turn.place_of(exit.to).foes if other.hostile]
        if beyond and not turn.visited(exit.to) and not turn.count(f"warned:{exit.to}"):
            band = counted([turn.species(other) for other in beyond])
            if turn.reading.topic:
                turn.tell("talk.captive", foe=name)
            turn.tell("informs", foe=name, band=band, way=foes.way(turn, word))
            return
    turn.tell("knows_nothing", foe=name)
