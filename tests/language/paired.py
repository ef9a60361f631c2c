"""The model-written lines in `paired/`, each beside the terse commands that mean the same.

A line of `ADVENTURE.tsv` is the scene, its setup, the line, and its commands. A command that
starts with "?" may be played or not. A scene of `delve.tsv` has its seed before it. The setup may
have "as HERO", "have ITEM", "clear" for no foes, and commands that are played first.
"""

import re
import tempfile
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solo.delve import open_delve
from solo.engine.events import Damage, Roll
from solo.engine.reading import Action, Sense
from solo.game import setup
from solo.game.game import Game
from solo.game.plays import BEGIN
from solo.game.response import Response
from solo.language.act import SPEECH
from solo.store.records import Play, Position

PAIRED = Path(__file__).with_name("paired")
LUCKY = [6, 5] * 40  # so that no failed roll cuts a line short
SHRUGS = {
    "(Left undone": "left undone",
    "did not follow": "not followed",
    "No time passes": "not followed",
    "You cannot tell yet": "no answer",
}
_OPENING = (Sense.READ, Sense.OPEN)
_FOLDER = tempfile.TemporaryDirectory()


class Pair(NamedTuple):
    adventure: str
    scene: str
    setup: tuple[str, ...]
    line: str
    commands: tuple[str, ...]

    @property
    def held_out(self):
        return zlib.crc32(self.line.encode()) % 3 == 0


def _listed(text):
    return tuple(filter(None, (each.strip() for each in text.split(";") if each.strip() != "-")))


def pairs(folder=PAIRED):
    for path in sorted(folder.glob("*.tsv")):
        for row in path.read_text("utf-8").splitlines():
            scene, before, line, commands = row.split("\t")
            yield Pair(path.stem, scene, _listed(before), line, _listed(commands))


@cache
def _game(adventure, seed, hero):
    """A game that saves nothing, and keeps the result of each play."""
    loaded = open_delve(int(seed), "fighter") if seed else setup.open_scenario(adventure)
    hero = hero or ("fighter" if seed else None)
    game = Game.new(loaded, hero=hero, seed=1, ironman=False, saves=Path(_FOLDER.name))
    game.hero, game.results, advance = hero, [], game.timeline.advance

    def keep(result):
        game.results.append(result)
        result.state.ending = None  # a won game would retire its hero
        advance(result)

    def refuse(state, refusal):
        told = refusal_of(state, refusal)
        game.refusals[told.text] = refusal.cue.rule
        return told

    game.refusals, refusal_of, game.table.refusal = {}, game.table.refusal, refuse
    game.timeline.advance, game.timeline.commit = keep, lambda: None
    return game


def _way_to(scenario, scene):
    ways = {scenario.start: [scenario.start]}
    for here in (queue := [scenario.start]):
        for way in scenario.scenes[here].exits.values():
            if way.to not in ways:
                ways[way.to] = [*ways[here], way.to]
                queue.append(way.to)
    return ways.get(scene, [scene])[:-1]


@cache
def stage(adventure, scene, before=()):
    """The game and state in which the hero has just walked to the scene."""
    seed, _, scene = scene.rpartition("/")
    hero = next((each[3:] for each in before if each.startswith("as ")), None)
    game = _game(adventure, seed, hero)
    loaded = game.table.loaded
    state = setup.new_state(loaded, game.hero, scene, seed=1, dice=LUCKY)
    world = game.table.world(state)
    previous = None
    for previous in _way_to(loaded.scenario, scene):
        world.place_of(previous).visited = True
        world.place_of(previous).foes.clear()
    if "clear" in before:
        world.place.foes.clear()
    for item in (each[5:] for each in before if each.startswith("have ")):
        world.stash(world.new_gear(item))
    state = game.table.rerun(state, Play([BEGIN])).state
    state.previous = previous
    commands = [each for each in before if not re.match(r"as |have |clear$", each)]
    return game, played(game, state, commands).state


class Outcome(NamedTuple):
    state: object
    marks: set[str]
    studied: set[str]  # a look may give a find in place of the description
    shrugs: set[str]
    text: str


class _Response(Response):
    remarked = False

    def _remark(self, lines):
        self.remarked = True
        return super()._remark(lines)


def played(game, state, lines):
    """What these lines get done, and whatever of them is refused or not understood."""
    timeline = game.timeline
    timeline.state = timeline._shown = state.copy()
    timeline.head.position, timeline.head.last_line = Position(), ""
    game.refusals.clear()
    game.guess, game.results[:], text, marks, shrugs = None, [], "", set(), set()
    for line in lines:
        if game.question and not game.question.optional:
            shrugs.add("at a menu")
        response = _Response(game)
        text += response.answer(line).text + "\n"
        marks |= {"the GM answered"} if response.remarked else set()
    shrugs |= {name for words, name in SHRUGS.items() if words in text}
    shrugs |= {rule for words, rule in game.refusals.items() if words in text}
    studied = set()
    for result in game.results:
        marks |= set(_deeds(result))
        looks = (r for r in result.play.readings if r.action is Action.STUDY or r.sense in _OPENING)
        studied |= {f"saw {ref.id}" for reading in looks for ref in reading.targets}
        shrugs |= {"asks what was meant"} if result.play.rivals else set()
    after = game.world.state
    return Outcome(after, marks | set(_changes(game, state, after, text)), studied, shrugs, text)


def _deeds(result):
    for reading in result.play.readings:
        to_a_foe = reading.action in SPEECH and result.state.places[result.state.scene].foes
        if to_a_foe and (not reading.authored or ":talk to " in reading.authored):
            yield "spoke to a foe"
        elif reading.authored:
            yield f"did {reading.authored}"
        elif reading.action in (Action.MELEE, Action.RANGED, Action.CAST, Action.HEAL):
            yield reading.action.value
    for event in result.events:
        if isinstance(event, Roll) and not event.by:
            yield "rolled"
        elif isinstance(event, Damage) and event.to != "hero":
            yield "hurt a foe"


def _changes(game, before, after, text):
    old, new = ({gear.id for gear in each.hero.gear} for each in (before, after))
    yield from (f"got {id}" for id in new - old)
    yield from (f"lost {id}" for id in old - new)
    yield from ["paid"] * (after.hero.coins < before.hero.coins)
    yield from [f"at {after.scene}"] * (after.scene != before.scene)
    old, new = ({who.id for who in each.hero.followers} for each in (before, after))
    yield from (f"joined {id}" for id in new - old)
    for id, known in after.people.items():
        was = before.people.get(id)
        fresh = {*known.told, *known.evaded} - {*(was.told if was else ())}
        yield from (f"topic {id} {topic}" for topic in fresh - {*(was.evaded if was else ())})
    world, flat = game.table.world(after), " ".join(text.split())
    for scene in {before.scene, after.scene}:
        for id, thing in world.scenario.scenes[scene].things.items():
            opening = " ".join(thing.text.render(world).split())[:40]
            yield from [f"saw {id}"] * bool(opening and opening in flat)
