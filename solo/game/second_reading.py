"""No deed is lost among its neighbours: what it would get done alone, it gets done in a line.

A line is first read whole, since one part often explains another. Its stretches are then tried
one by one, on a copy. If one does something that the whole would not, the line is cut there.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solo import language
from solo.acts import authored
from solo.acts.dispatch import take_turn
from solo.engine.reading import Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Refusal
from solo.game import referents, shrugs, strays
from solo.game.chains import is_journey
from solo.game.plays import ABOUT_THE_HERO, Table, is_for_the_gm
from solo.game.scope import read_line
from solo.game.worth import BLOW, GOING, LOOKS, PLEA, results
from solo.language.lines.stretches import Stretch, Voice, joined, stretches

MOST_TRIED = 5  # each is read afresh
_THE_GM = "a question to the GM"
_POINTS_BACK = re.compile(r"\b(it|them|one|both|some|there)\b", re.IGNORECASE)


class _Tried(NamedTuple):
    stretch: Stretch
    results: set[str]
    stands: bool  # whether it can be meant in no other way than it reads alone


def recut(table: Table, state: State, text: str, first: Reading, later: list[str]) -> list[str]:
    """The line in steps, if its reading passes over a deed; otherwise nothing."""
    parts, waiting = stretches(text), " ".join(later)
    loose = [part for part in parts if part.typed.strip('.!?"')[-14:] not in waiting]
    if not (parts[1:] and loose) or first.bidden or language.takes_back(text):
        return []
    if loose == [parts[0]] and first.words.rstrip(".,") == parts[0].typed:
        return []
    world = table.world(state)
    tried = list(_try_each(table, state, parts[: parts.index(loose[-1]) + 1][:MOST_TRIED]))
    whole = results(world, first)
    lost = [
        each for each in tried if each.stands and each.stretch in loose and each.results - whole
    ]
    if is_journey(first) or parts[-1].voice is Voice.QUESTION:  # another way is only spoken of
        lost = [each for each in lost if not any(r.startswith(GOING) for r in each.results)]
    if world.hostiles and (whole or first.move or first.tool):  # there is time for one deed
        lost = [e for e in lost if BLOW in e.results and not (first.move or first.tool)]
    # What the stretches only mean together must not be lost to the cut.
    together = whole - set[str]().union(*(each.results for each in tried))
    if first.authored and not authored.matters(authored.in_reach(world)[first.authored]):
        leaves = any(r.startswith(GOING) for each in lost[:1] for r in each.results)
        together = set() if leaves and lost[0] is tried[0] else together
    if not lost or (together and not _is_beside(lost[0], tried)):
        return []
    at = tried.index(lost[0])
    before = parts[:at]
    if not (together or any(each.results and each.stands for each in tried[:at])):
        before = tuple(part for part in before if part.voice in (Voice.SPEECH, Voice.QUESTION))
    steps = (joined(before), parts[at].text, joined(parts[at + 1 :]))
    return [step for step in steps if step]


def _is_beside(lost: _Tried, tried: list[_Tried]) -> bool:
    """Whether the whole has its result from other deeds than this one."""
    others = (each for each in tried if each is not lost and each.stretch.voice is Voice.DEED)
    return _THE_GM in lost.results or any(not each.results for each in others)


def _try_each(table: Table, state: State, parts: Sequence[Stretch]) -> Iterator[_Tried]:
    told = True  # whether the state knows what "it" would mean
    for part in parts:
        own = part.voice is not Voice.SPEECH and ABOUT_THE_HERO.search(part.text)
        if own and is_for_the_gm(part.text):
            yield _Tried(part, {_THE_GM}, stands=True)
            continue
        world = table.world(state)
        reading = read_line(world, part.text)[0]
        declared = part.voice is Voice.DEED or (
            part.voice is Voice.MEANWHILE and reading.sense in LOOKS
        )
        if declared and not results(world, reading):
            reading = shrugs.as_meant(world, reading, [], [])
        found = results(world, reading) if reading.sure else set()
        stands = declared and (told or not _POINTS_BACK.search(part.text)) and PLEA not in found
        far = strays.is_in_doubt(reading) and any(r.kind is Kind.PLACE for r in reading.targets)
        stands = stands and not (far or strays.stops_at_a_door(part.text))
        told = stands and bool(found)
        turn = table.turn(state, reading)
        try:
            if stands and (found or reading.sense in (Sense.OPEN, Sense.UNLOCK)):
                take_turn(turn)
                referents.keep_opened(world, turn)
                # "I lie flat and cut the wire" must not be taken to crawl off instead.
                carried = turn.state.scene != state.scene and not is_journey(reading)
                stands, state = not (carried and part is not parts[-1]), turn.state
        except Refusal:
            found = set()
        except Asked:
            yield _Tried(part, found, stands)
            return
        yield _Tried(part, found, stands)
