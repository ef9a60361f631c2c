"""Lessons for the drifts, from those of the paired lines that are not held out.

Where a line has as many deeds and questions as it has commands, each is taken for its command.
"""

import re

from solo.acts import authored
from solo.game.scope import read_line
from solo.language.lines.stretches import Voice, stretches
from tests.language.asked import NONE, Asked, scopes
from tests.language.attempted import attempt
from tests.language.paired import pairs, played, stage

_ASKING = re.compile(r"ask .+? about (.+)")
_QUESTIONS = re.compile(r"(?<=\?) |(?<=[.!]) (?=And\b)|, and (?=wh|how|is|are|do|did)")


def _steps(pair):
    """The world as each command finds it, with the command. None if one of them is unsound."""
    game, state = stage(pair.adventure, pair.scene, pair.setup)
    steps = []
    for command in pair.commands:
        steps.append((game.table.world(state), command))
        outcome = played(game, state, [command])
        if outcome.shrugs:
            return None
        state = outcome.state
    return steps


def _sound_pairs():
    for pair in pairs():
        firm = pair.commands and all(command[0] != "?" for command in pair.commands)
        if firm and not pair.held_out and (steps := _steps(pair)):
            yield pair, steps


def _action(world, command):
    key = read_line(world, command)[0].authored
    return authored.in_reach(world)[key].say[0] if key else NONE


def attempts():
    for pair, steps in _sound_pairs():
        seed, parts = pair.scene.rpartition("/")[0], stretches(pair.line)
        deeds = [part for part in parts if part.voice is Voice.DEED]
        lessons = {pair.line: steps[0]} if len(steps) == 1 else {}
        if len(deeds) == len(steps):
            lessons |= {part.text: step for part, step in zip(deeds, steps, strict=True)}
            lessons |= {
                part.text: (steps[0][0], "") for part in parts if part.voice is Voice.REMARK
            }
        elif all(_action(*step) == NONE for step in steps):
            lessons |= {part.text: steps[0] for part in parts[:1]}
        for text, (world, command) in lessons.items():
            scene = f"{seed}/{world.state.scene}".lstrip("/")
            yield from attempt(pair.adventure, scene, text, {_action(world, command)})


def questions():
    for pair, steps in _sound_pairs():
        asking = [(world, command) for world, command in steps if _ASKING.fullmatch(command)]
        spoken = (part.typed for part in stretches(pair.line) if part.voice is not Voice.DEED)
        said = " ".join(spoken) or (pair.line if len(steps) == 1 else "")
        pieces = _QUESTIONS.split(said) if asking[1:] else [said]
        if not said or len(pieces) != len(asking):
            continue
        for text, (world, command) in zip(pieces, asking, strict=True):
            name, known = _ASKING.fullmatch(command)[1], scopes(pair.adventure)
            for who in known.keys() & read_line(world, command)[0].subjects:
                topics = world.scenario.people[who].topics.items()
                if accept := {id for id, topic in topics if topic.say[:1] == (name,)}:
                    yield Asked(pair.adventure, known[who], text, accept)
