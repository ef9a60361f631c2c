"""What the GM adds to a refusal, so that the player comes away with something."""

from solo.acts import authored, routes
from solo.acts.mentions import mention_of
from solo.acts.targets import name_for
from solo.engine.events import Cue, Event, Noted, Told
from solo.engine.names import listed, name_of
from solo.engine.reading import Action, Kind, Reading
from solo.engine.turn import Refusal
from solo.engine.world import World

FRUITLESS = ("no_effect", "unyielding", "fixed", "nowhere_to", "no_lock", "will_not_listen")
_LOOKS = ("examine", "read", "look", "search", "inspect", "study", "check")


def reworded(world: World, reading: Reading, refusal: Refusal) -> Refusal:
    """The refusal, or one that fits what the player has been told and shown."""
    rule, target = refusal.cue.rule, reading.target
    if rule == "nobody_here" and target and target.kind is not Kind.SELF:
        return Refusal("no_answer", thing=name_for(world, target))
    if rule == "nobody_here" and reading.action is Action.TALK:
        return Refusal("nobody_here", "aloud")
    if rule == "absent" and (mention := mention_of(world, reading.missing_target)):
        return Refusal("only_told", "heard" if mention.heard else "seen", sentence=mention.sentence)
    if rule == "no_effect" and reading.retold:
        return Refusal("no_effect", "retold", deed=reading.retold)
    thing = world.things.get(target.id) if target and target.kind is Kind.THING else None
    if thing and rule in FRUITLESS and thing.name.lower() not in reading.words.lower():
        # A peppermint may be part of the desk to the author, but is not to the player.
        typed = [name for name in thing.aliases if name.lower() in reading.words.lower()]
        if typed and "thing" in refusal.cue.slots:
            return Refusal(rule, *refusal.cue.tags, thing=name_of(max(typed, key=len)))
    return refusal


def in_passing(world: World, reading: Reading, refusal: Refusal) -> Event | None:
    """Beside a real act, a deed with nothing to come of it is only colour."""
    target = reading.target
    if refusal.cue.rule != "no_effect" or not reading.retold:
        return None
    if target and _has_another_use(world, name_for(world, target).text):
        return None
    return Told(cue=Cue("flourish", {"deed": reading.retold}))


def after(world: World, reading: Reading, refusal: Refusal) -> list[Event]:
    rule, target = refusal.cue.rule, reading.target
    if rule == "absent" and reading.action is Action.STUDY and world.things:
        things = [world.name(thing).the for thing in world.things.values()]
        return [Noted(text=f"You could look at {listed(things[:6], 'or')}.")]
    if rule == "person_absent" and reading.named:
        scene = routes.whereabouts(world, reading.named)
        if scene and world.visited(scene):
            who = world.name(world.scenario.people[reading.named]).the
            return [
                Noted(text=f'You could "go to {who}", at {world.scenario.scenes[scene].title}.')
            ]
    if rule not in FRUITLESS or not target:
        return []
    events: list[Event] = []
    thing = world.things.get(target.id) if target.kind is Kind.THING else None
    if thing and (text := thing.text.render(world)) and text not in world.state.shown:
        events.append(Told(text=text))
    if _has_another_use(world, name_for(world, target).text):
        events.append(
            Noted(text="There may be another way to go about it. For a nudge, type: hint")
        )
    return events


def _has_another_use(world: World, name: str) -> bool:
    """Keep a player from giving up on a thing that the author did give a use."""
    head = "".join(name.lower().split()[-1:])
    return any(
        head in " ".join(action.say).lower().split() and authored.available(world, key, action)
        for key, action in authored.in_reach(world).items()
        if not action.say[0].lower().startswith(_LOOKS)
    )
