"""What a person makes of words that raise none of their topics."""

import re

from solo.acts import looking, routes, trade
from solo.acts.targets import definition_of, gear_of, name_for
from solo.engine.names import listed
from solo.engine.reading import Gist, Kind, Purport, Sense
from solo.engine.text import Text
from solo.engine.turn import Turn
from solo.gm import changes
from solo.gm.description import wares

# After these the talk has run dry, so the player is offered something to ask.
_LULLS = (Gist.NOTED, Gist.YES, Gist.NEWS, Gist.ADVICE, Gist.MORE, Gist.WHY)
# The reply to a speech that asks nothing is that of the first of these that it has.
_REMARKS = {
    Purport.SUSPICION: "talk.suspicion",
    Purport.CHARGE: "talk.charge",
    Purport.OFFER: "talk.offer",
    Purport.FAVOUR: "talk.favour",
    Purport.CALMING: "talk.complies",
    Purport.WARNING: "talk.warned",
    Purport.ORDER: "talk.bidden",
    Purport.PLAN: "talk.plan",
    Purport.REPROACH: "talk.reproach",
    Purport.REPORT: "talk.report",
    Purport.INTRODUCTION: "talk.introduced",
    Purport.GRUMBLE: "talk.grumble",
    Purport.SELF: "talk.self",
}


def speak(turn: Turn, person_id: str, text: Text) -> None:
    if turn.narrated:
        name_speaker(turn, person_id, text.render(turn))
        turn.say(text)


def name_speaker(turn: Turn, person_id: str, words: str) -> None:
    """In company, say whose words follow, unless they say so themselves."""
    if not (words and turn.people[1:]):
        return
    person = turn.scenario.people[person_id]
    named = [e.cue.slots["person"] for e in turn.events[-2:] if e.cue and "person" in e.cue.slots]
    if named[-1:] == [turn.name(person)]:
        return
    narration = " ".join(re.split('["“”]', words)[::2]).lower()
    pronouns = [turn.scenario.people[id].pronoun for id in turn.people]
    singled_out = pronouns.count(person.pronoun) == 1 and f"{person.pronoun} says" in narration
    names = (person.name, *person.aliases)
    if not (singled_out or any(name.lower() in narration for name in names)):
        turn.tell("talk.speaker", "quote" if words[0] in '"“' else "deed", person=turn.name(person))


def reply(turn: Turn, person_id: str, last_topic: str) -> bool:
    """Answer as best the person can. Returns whether to suggest topics afterwards."""
    person, known = turn.scenario.people[person_id], turn.acquaintance(person_id)
    gist, name = turn.reading.gist, turn.name(person)
    stock = wares(turn)
    asked = [id for id in stock if id == turn.reading.named] or stock
    goods = [f"{turn.name(turn.scenario.items[id]).a} for {stock[id]}" for id in asked]
    money = turn.rules.money.removesuffix("s" * ([stock[id] for id in asked][-1:] == [1]))
    if gist in (Gist.THANKS, Gist.SORRY):
        # An apology mends a slight once; it does not buy friendship.
        mends = known.attitude < person.attitude.number and not turn.count(f"amends:{person_id}")
        turn.tell("thanked", "mends" if mends else gist, person=name)
        changes.regard(turn, person_id, int(mends), "amends" if mends else "")
    elif gist is Gist.WHO:
        called = "named" if person.name[:1].isupper() else "unnamed"
        turn.tell("talk.who", called, person=name)
        turn.say(person.text)
        turn.say(person.want)
        return True
    elif gist in (Gist.HOW, Gist.WANT) and person.want and "gift" not in known.memories:
        turn.tell(f"talk.{gist}", "wanting", person=name)
        turn.say(person.want)
        return True
    elif gist is Gist.WARES and goods and (gear := gear_of(turn, turn.reading.about)):
        trade.quote(turn, gear)
    elif gist is Gist.WARES and goods:
        if turn.reading.matter:
            turn.tell("talk.unstocked", person=name)
        if Purport.HAGGLE in turn.reading.purports:
            turn.tell("talk.firm", person=name)
        turn.tell("talk.wares", person=name, goods=listed(goods), money=money)
        if not goods[1:]:
            item = turn.scenario.items[next(iter(asked))]
            turn.say(item.text)
            if item.tags.written:
                turn.note(f"({', '.join(item.tags.written)})")
        turn.state.talk = person_id, "" if goods[1:] else next(iter(asked))
    elif gist is Gist.HERE and turn.scene.lore:
        turn.tell("talk.here", person=name)
        turn.say(turn.scene.lore)
    elif gist in (Gist.MORE, Gist.WHY) and last_topic:
        turn.tell(f"talk.{gist}", "again", person=name)
        return True
    elif gist in (None, Gist.DETAIL, Gist.WAY, Gist.HERE, Gist.WARES):
        return pass_it_on(turn, person_id)
    else:
        turn.tell(f"talk.{gist}", known.mood, person=name)
        return gist in (*_LULLS, Gist.WANT, Gist.HOW)
    return False


def remark(turn: Turn) -> str:
    """The line that answers this kind of remark, if there is one."""
    return next((line for each, line in _REMARKS.items() if each in turn.reading.purports), "")


def pass_it_on(turn: Turn, person_id: str) -> bool:
    """Someone with no answer can still point at the thing, the way, or who would know."""
    person, reading = turn.scenario.people[person_id], turn.reading
    name, about = turn.name(person), reading.about
    other = reading.referral
    if about and about.kind is Kind.PLACE and routes.best_route(turn, about.id):
        turn.tell("talk.way", person=name)
        looking.point_the_way(turn, about.id)
        return False
    if reading.sense is not Sense.ASK or Purport.QUESTION not in reading.purports:
        kind = remark(turn)
        turn.tell(kind or "talk.listens", turn.acquaintance(person_id).mood, person=name)
        return not (kind or turn.acquaintance(person_id).told)
    if Purport.LEAVE in reading.purports:
        turn.tell("talk.leave", person=name)
        return False
    if about and not other and (thing := definition_of(turn, about)) and thing.text:
        turn.tell("talk.points", about.kind, person=name, thing=name_for(turn, about))
        turn.say(thing.text)
        return False
    # An author's shrug is in character, but said twice running it sounds like not understanding.
    shrug = person.shrug.render(turn)
    shrug = "" if shrug in turn.state.shown[-2:] else shrug
    if reading.matter:
        turn.tell("talk.asked" if shrug else "talk.unknown", person=name, matter=reading.matter)
    elif not shrug:
        turn.tell("talk.stumped", person=name)
    else:
        name_speaker(turn, person_id, shrug)
    if shrug:
        turn.tell("shrug", words=shrug, person=name)
    scene = routes.whereabouts(turn, other) if other else None
    if other and scene and (scene == turn.state.scene or routes.best_route(turn, scene)):
        where = "here" if scene == turn.state.scene else "away"
        turn.tell("talk.ask_another", where, person=turn.name(turn.scenario.people[other]))
        return False
    return not turn.fighting
