"""Whatever a line shows curiosity about is described, however the rest of the line was read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from solo.acts import authored
from solo.acts.dispatch import take_turn
from solo.acts.handling import is_new
from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.engine.turn import Asked, Refusal, Turn
from solo.engine.world import World
from solo.game.glances import described
from solo.game.plays import Result
from solo.game.scope import read_line
from solo.language import aboutness
from solo.language.lines.habits import stock, words_of
from solo.language.lines.stretches import Voice, stretches
from solo.language.tokens import tokenize

MOST_ADDED = 2
_SIZING = re.compile(r"\b(size|sizing|weigh|eye) (\w+ ){0,3}?up\b", re.IGNORECASE)
_TRYING = (Sense.READ, Sense.EQUIP, Sense.THROW)
_LISTING = frozenset({"and", "or", "at", "is", "are", "whether", "especially"})
_POINTING = frozenset({"it", "them", "closer", "peek"})


class Sight(NamedTuple):
    id: str
    leads: bool  # whether the line starts with it


def in_steps(world: World, line: str, result: Result) -> list[str]:
    """The line with a look before or after it, if it did not get to see what it was curious of."""
    done = result.play.readings
    answered = any(topic for each in done for topic in each.subjects.values())
    sights = _wanted(
        world, line, asking=not answered, pointing=any(map(_is_unaimed, done)) or not done
    )
    unseen = [each for each in sights if not _is_shown(world, each.id, result)]
    looks = list(_looks_at(world, unseen))
    first = [command for sight, command in looks if sight.leads]
    last = [command for sight, command in looks if not sight.leads]
    if not (result.play.question or result.queries) and all(map(_is_unaimed, done)):
        return first + last
    if result.halted or result.state.scene != world.state.scene:
        last = []
    return [*first, line, *last] if first or last else []


def _is_unaimed(reading: Reading) -> bool:
    aimed = any(ref.kind not in (Kind.SCENERY, Kind.PLACE) for ref in reading.targets)
    asks = reading.sense is Sense.ASK and not any(reading.subjects.values())
    glances = asks or reading.sense in (Sense.LOOK, Sense.EXAMINE, Sense.READ)
    return glances and not (aimed or reading.authored or reading.move)


def _is_shown(world: World, id: str, result: Result) -> bool:
    looks = (r for r in result.play.readings if r.action is Action.STUDY or r.sense in _TRYING)
    if any(Ref(Kind.THING, id) == each.target for each in looks):
        return True
    text = world.things[id].text.render(world)
    return any(text in passage for passage in result.state.shown) or any(
        text in event.text for event in result.events
    )


def _wanted(world: World, line: str, asking: bool, pointing: bool) -> list[Sight]:
    """The things not yet described that the line looks at, or asks the GM about."""
    things = described(world)
    new = {id for id in things if is_new(world, world.things[id])}
    found: dict[str, Sight] = {}
    last: list[str] = []
    for at, part in enumerate(stretches(line) if new else ()):
        words = [token.word for token in tokenize(part.typed)]
        cue = (0 if asking else None) if part.voice is Voice.QUESTION else _cue_in(words)
        named = list(aboutness.all_called_in(" ".join(words[cue or 0 :]), things))
        ids = [id for n, (id, before) in enumerate(named) if not n or before in _LISTING]
        if cue is not None and part.voice is not Voice.SPEECH and "you" not in words:
            pointed = last if pointing and not _POINTING.isdisjoint(words[cue:]) else []
            found |= {id: found.get(id, Sight(id, not at)) for id in ids or pointed if id in new}
        last = ids[:1] or last
    return list(found.values())


def _cue_in(words: list[str]) -> int | None:
    """Where the looking starts, unless it is only what the hero will not do."""
    cue = next((at for at in range(len(words)) if stock("eyeing").match(words, at)), None)
    denied = cue and not words_of("unreal").isdisjoint(words[max(cue - 3, 0) : cue])
    return None if denied and "help" not in words else cue


def _looks_at(world: World, sights: list[Sight]) -> Iterator[tuple[Sight, str]]:
    """The commands that would show them, where that risks nothing."""
    for sight in sights[:MOST_ADDED]:
        command = f"examine {world.name(world.things[sight.id]).the}"
        reading, later = read_line(world, command)
        action = authored.in_reach(world).get(reading.authored or "")
        if later or not reading.sure or (action and authored.matters(action)):
            continue
        turn = Turn(world.scenario, world.rules, world.state.copy(), reading, ())
        with suppress(Asked, Refusal):
            take_turn(turn)
            if turn.state.scene == world.state.scene and (turn.free or not world.hostiles):
                yield sight, command


def sized_up(world: World, reading: Reading) -> Reading:
    """To size up a locker is to look at it, and needs no roll."""
    target = reading.target
    plain = reading.action is Action.STUDY and not (reading.authored or reading.move)
    if not (plain and reading.sense is Sense.ASSESS and target and target.kind is Kind.THING):
        return reading
    sized = _SIZING.search(reading.words) and not world.hostiles
    return replace(reading, sense=Sense.EXAMINE) if sized else reading
