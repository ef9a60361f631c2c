"""What the GM adds to a refusal, so that the player comes away with something."""

import re

from solo.acts import routes
from solo.acts.dispatch import MONEY
from solo.acts.mentions import mention_of
from solo.acts.targets import name_for
from solo.engine.events import Event, Noted
from solo.engine.names import listed, name_of
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.turn import Refusal
from solo.engine.world import World

_ALOUD = re.compile(r"""["“]|\b(you|your|ask|call|shout|say|hello|any(one|body))\b""", re.I)


def reworded(world: World, reading: Reading, refusal: Refusal) -> Refusal:
    """The refusal, or one that fits what the player has been told and shown."""
    rule, target = refusal.cue.rule, reading.target
    if rule == "nobody_here" and target and target.kind is not Kind.SELF:
        if reading.action is Action.GIVE and reading.tool:
            whom, what = name_for(world, target), name_for(world, reading.tool)
            return Refusal("unwanted", reading.sense, person=whom, item=what)
        return Refusal("no_answer", thing=name_for(world, target))
    if rule == "nobody_here" and reading.action is Action.TALK:
        spoken = reading.sense is not Sense.ASK or _ALOUD.search(reading.words)
        return Refusal("nobody_here", "aloud" if spoken else "wondering")
    if rule == "absent" and reading.named and reading.action in (Action.TALK, Action.PERSUADE):
        # In the player's own words, which give away no name.
        return Refusal("person_absent", person=name_of(reading.missing_target))
    pockets = reading.action is Action.TAKE and MONEY.fullmatch(reading.missing_target.lower())
    if rule == "absent" and pockets and world.hero.coins:
        return Refusal("pocketed", purse=world.money(world.hero.coins))
    if rule == "absent" and (mention := mention_of(world, reading.missing_target)):
        return Refusal("only_told", "heard" if mention.heard else "seen", sentence=mention.sentence)
    any_one = re.search(rf"\b(an?|some) {re.escape(reading.missing_target)}", reading.words)
    if rule == "absent" and reading.action is Action.TAKE and any_one:
        return Refusal("none_to_hand", what=any_one[0])
    return refusal


def after(world: World, reading: Reading, refusal: Refusal) -> list[Event]:
    rule = refusal.cue.rule
    things = listed([world.name(thing).the for thing in world.things.values()][:6], "or")
    if rule == "absent" and reading.action is Action.STUDY and things:
        return [Noted(text=f"You could look at {things}.")]
    if rule == "needs_an_object" and reading.action in (Action.USE, Action.EXERT) and things:
        return [Noted(text=f"It could be {things}.")]
    if rule == "way_shut" and re.search(r"\b(under|gap|keyhole|crack)\b", reading.words):
        return [Noted(text="Nothing gets under it or round it, however small.")]
    known = world.state.people.get(reading.named or "")
    if rule == "person_absent" and reading.named and known and known.met:
        scene = routes.whereabouts(world, reading.named)
        if scene and world.visited(scene) and routes.best_route(world, scene):
            who = world.name(world.scenario.people[reading.named]).the
            return [
                Noted(text=f'You could "go to {who}", at {world.scenario.scenes[scene].title}.')
            ]
    return []
