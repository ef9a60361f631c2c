"""Things that a scenario may do, but that its author is unlikely to have meant."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from rapidfuzz import process
from rapidfuzz.distance import OSA

from solo.authoring.reach import Reach
from solo.authoring.walk import Path, walk
from solo.engine import effects as fx
from solo.engine.conditions import Condition
from solo.engine.definitions import AuthoredAction, Exit, Scenario
from solo.engine.errors import did_you_mean
from solo.engine.ruleset import Flaw
from solo.engine.tags import Tags
from solo.engine.text import Text

RULED_TAGS = frozenset(
    """ammo armor +armor beast climbable close clumsy cover cowardly crowded damage dark fearless
    firearm flammable forceful fragile heavy loose messy mindless person piercing precise ration
    reach regenerates reload safe sharp stationary tavern thrown town venomous""".split()  # noqa: SIM905
)


def flags(scenario: Scenario) -> Iterator[Flaw]:
    read: set[str] = set()
    changed: set[str] = set()
    for _, value in walk(scenario):
        if isinstance(value, Condition | Text):
            read.update(id for kind, id in value.mentions() if kind == "value")
        elif isinstance(value, fx.Set | fx.Unset | fx.Add):
            changed.add(value.flag)
    for flag in scenario.flags:
        faults = ["never set"] * (flag not in changed) + ["never read"] * (flag not in read)
        if faults:
            yield ("flags", flag), f"the flag '{flag}' is {' and '.join(faults)}"


def unreachable(reach: Reach) -> Iterator[Flaw]:
    for id, scene in reach.scenario.scenes.items():
        if ("scene", id) not in reach.reached and scene.ending != "win":
            yield ("scenes", id), f"the scene '{id}' is unreachable from '{reach.scenario.start}'"


def dead_ends(reach: Reach) -> Iterator[Flaw]:
    """Scenes with no way out, and no action, foe or person that could provide one."""
    scenario = reach.scenario
    movers: set[Path] = {
        path[:2] if path[0] in ("scenes", "enemies", "people") else ()
        for path, value in walk(scenario)
        if isinstance(value, fx.Goto | fx.End) and path[0] not in ("fronts", "intro")
    }
    for id, scene in scenario.scenes.items():
        owners = [(), ("scenes", id), *(("people", person) for person in scene.people)]
        owners += [("enemies", placed.enemy) for placed in scene.enemies]
        leaves = any(exit.to != id for exit in scene.exits.values())
        if not (scene.ending or leaves or movers.intersection(owners)):
            yield ("scenes", id), f"the scene '{id}' is a dead end: it has no exit and no ending"


def clashes(scenario: Scenario) -> Iterator[Flaw]:
    """A phrase that two actions in one scene share, where nothing says which is meant."""
    everywhere = _phrases(("actions",), scenario.actions)
    yield from _clashing(everywhere, "")
    for id, scene in scenario.scenes.items():
        local = _phrases(("scenes", id, "actions"), scene.actions)
        for person in scene.people:
            if person in scenario.people:
                local += _phrases(("people", person, "actions"), scenario.people[person].actions)
        yield from _clashing(local, f" in the scene '{id}'")
    for id, item in scenario.items.items():
        yield from _clashing(
            _phrases(("items", id, "actions"), item.actions), f" of the item '{id}'"
        )
    for id, who in scenario.people.items():
        # Topics with conditions are often meant to stand in for one another.
        topics = {key: AuthoredAction(each.say, each.when) for key, each in who.topics.items()}
        asked: list[tuple[Path, str, AuthoredAction]] = [
            (("people", id, "topics", key, "say", str(index)), phrase, topic)
            for key, topic in topics.items()
            for index, phrase in enumerate(topic.say)
            if not topic.when
        ]
        yield from _clashing(asked, f" of '{id}'", "topic")


def _phrases(
    path: Path, actions: tuple[AuthoredAction, ...]
) -> list[tuple[Path, str, AuthoredAction]]:
    return [
        ((*path, str(number), "say", str(index)), phrase, action)
        for number, action in enumerate(actions)
        for index, phrase in enumerate(action.say)
    ]


def _clashing(
    phrases: list[tuple[Path, str, AuthoredAction]], where: str, kind: str = "action"
) -> Iterator[Flaw]:
    seen: dict[tuple[str, ...], list[AuthoredAction]] = defaultdict(list)
    for path, phrase, action in phrases:
        words = tuple(w for w in re.findall(r"\w+", phrase.lower()) if w not in ("the", "a", "an"))
        # An earlier action that is conditional, or is used up, leaves room for a later one.
        if any(
            other is not action and not other.once and other.when in (None, action.when)
            for other in seen[words]
        ):
            yield path, f"the phrase '{phrase}' clashes with an earlier {kind}{where}"
        seen[words].append(action)


def tags(scenario: Scenario) -> Iterator[Flaw]:
    """Any word may be a tag, so only a near miss of one that has a rule is suspect."""
    for path, value in walk(scenario):
        for word in sorted(value.words - RULED_TAGS) if isinstance(value, Tags) else ():
            slips = 1 if len(word) < 7 else 2
            near = process.extractOne(
                word, sorted(RULED_TAGS), scorer=OSA.distance, score_cutoff=slips
            )
            if (
                near
                and len(word) > 3
                and word[0] == near[0][0]
                and (len(word) > 4 or sorted(word) == sorted(near[0]))
            ):
                yield path, f"the tag '{word}' has no rule; did you mean '{near[0]}'?"


def loose_ends(reach: Reach) -> Iterator[Flaw]:
    scenario = reach.scenario
    if scenario.mystery and not any(cause.gives[0] == "win" for cause in reach.causes):
        yield ("mystery", "solved"), "solving the mystery wins nothing; add the effect 'end: win'"
    for id, scene in scenario.scenes.items():
        for item in scene.sells:
            if item in scenario.items and scenario.items[item].price is None:
                yield ("scenes", id, "sells"), f"'{item}' has no price, so it is not for sale"


def scores(scenario: Scenario) -> Iterator[Flaw]:
    """Both games roll a hero's scores on 3d6, and players of both talk in modifiers."""
    for id, hero in scenario.heroes.items():
        for stat, score in hero.stats.items():
            if score < 3 or max(hero.stats.values()) == 3:
                advice = "write the score itself, such as 16"
                yield (
                    ("heroes", id, "stats", stat),
                    f"'{stat}: {score}' looks like a modifier; {advice}",
                )


def races(scenario: Scenario) -> Iterator[Flaw]:
    for id, hero in scenario.heroes.items():
        with suppress(KeyError):  # an unknown class has been reported, and MSPE has none
            known = scenario.classes[hero.calling or ""].races
            if hero.race and known and hero.race.lower() not in known:
                cause = f"a {hero.calling} has no move for the race '{hero.race}'"
                yield ("heroes", id, "race"), cause + did_you_mean(hero.race, known)


def idle_keys(scenario: Scenario) -> Iterator[Flaw]:
    """Keys that do nothing without another."""
    for path, value in walk(scenario):
        if isinstance(value, AuthoredAction) and not value.test:
            for key in ("success", "partial", "failure"):
                if getattr(value, key):
                    yield (
                        (*path, key),
                        f"'{key}' never happens without a 'test'; add one, or use 'do'",
                    )
        if isinstance(value, AuthoredAction | Exit) and value.otherwise and not value.when:
            yield (*path, "else"), "'else' is never said without an 'if'"
