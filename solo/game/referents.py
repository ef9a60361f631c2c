"""What a turn leaves for later lines to point back at."""

import re
from collections.abc import Sequence

from solo.engine.events import Entered, Event, GmMove, Told
from solo.engine.reading import Kind, Ref
from solo.engine.state import State
from solo.engine.world import World

MOST_SHOWN = 16
MOST_MENTIONED = 6


def mention(state: State, things: Sequence[Ref]) -> None:
    state.mentioned = list(dict.fromkeys((*things, *state.mentioned)))[:MOST_MENTIONED]


def keep_found(before: State, state: State) -> None:
    """After "look under the mat", "it" is whatever was there."""
    if state.scene != before.scene or state.scene not in before.places:
        return
    for kind, old, new in (
        (Kind.ITEM, before.places[state.scene].items, state.places[state.scene].items),
        (Kind.CARRIED, before.hero.gear, state.hero.gear),
    ):
        if len(new) > len(old):
            mention(state, [Ref(kind, gear.id) for gear in new if gear not in old])


def keep_track(world: World) -> None:
    """A thing is still "it" once it has been picked up or put down."""
    carried, lying = ({gear.id for gear in pile} for pile in (world.hero.gear, world.place.items))
    for at, thing in enumerate(world.state.mentioned):
        if thing.kind is Kind.ITEM and thing.id in carried - lying:
            world.state.mentioned[at] = Ref(Kind.CARRIED, thing.id)
        elif thing.kind is Kind.CARRIED and thing.id in lying - carried:
            world.state.mentioned[at] = Ref(Kind.ITEM, thing.id)


def keep_opened(before: World, world: World) -> None:
    """Once a way is opened, it is the one to "go through"."""
    if world.state.scene == before.state.scene:
        opened = [
            word for word in world.exits if world.passable(word) and not before.passable(word)
        ]
        mention(world.state, [Ref(Kind.EXIT, word) for word in opened])


def keep_shown(state: State, events: Sequence[Event], arrived: bool = False) -> None:
    """Keep the author's prose, so that the player can look at whatever it names."""
    for before, event in zip([None, *events], events, strict=False):
        words = event.cue.words if event.cue else event.text
        if isinstance(event, Entered) and arrived:
            state.shown = []
        elif isinstance(event, Told | GmMove) and words and not isinstance(before, Entered):
            state.shown = [*(text for text in state.shown if text != words), words][-MOST_SHOWN:]


def keep_asked_about(world: World, question: str) -> None:
    """In "Is that lamp lit? I check it", the lamp is "it", whoever has answered."""
    said = question.lower()
    named = (
        id
        for id, thing in world.things.items()
        if any(
            re.search(rf"\b{re.escape(n.lower())}\b", said) for n in (thing.name, *thing.aliases)
        )
    )
    if id := next(named, None):
        mention(world.state, [Ref(Kind.THING, id)])
