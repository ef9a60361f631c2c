"""A scenario's source to a sound Scenario, or to every reason why it is not one."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from solo.engine.conditions import BUILT_IN, KEYWORDS
from solo.engine.definitions import Exit, Scenario, Scene
from solo.engine.errors import did_you_mean
from solo.engine.ruleset import Flaw, Ruleset
from solo.engine.world import MOST_FOES
from solo.scenario.decode import RULESET_KINDS, Decoder, Mention
from solo.scenario.nodes import Mapping, Node, Scalar, Sequence, duplicate, keyword, parse
from solo.scenario.problems import Problem, ScenarioError, refusal
from solo.scenario.source import Source
from solo.scenario.stock import SHAPES, entries, stocked, with_name

SECTIONS = {
    "scene": "scenes",
    "item": "items",
    "enemy": "enemies",
    "person": "people",
    "hero": "heroes",
    "flag": "flags",
    "clue": "clues",
    "goal": "goals",
    "front": "fronts",
    "table": "tables",
    "class": "classes",
    "move": "moves",
    "spell": "spells",
}
COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down"} | {
    first[0] + second[0]: first + second
    for first in ("north", "south")
    for second in ("east", "west")
}
# Suggestions compare against every id, so a file with thousands of faults gets only the first.
MOST_SUGGESTIONS = 200
# A journey at its quickest; at the usual pace, a third longer, a ration is a day.
MINUTES_A_RATION = 18 * 60

Inspector = Callable[[Scenario], Iterator[Flaw]]


def build(
    source: Source, rulesets: Collection[str], ruleset: Callable[[str], Ruleset], *more: Inspector
) -> Scenario:
    """Raises ScenarioError with every problem found. `more` adds the upper layers' checks."""
    problems: list[Problem] = []
    root = _combine(source, problems)
    decoder = Decoder(problems)
    scenario: Scenario | None = decoder.decode(root, Scenario) or _with_stand_ins(root)
    verdicts = []
    for rules in map(ruleset, _rules_meant(root, rulesets, problems)):
        found = _unknown_ids(decoder.mentions, root, rules)
        finished = scenario and _finish(scenario, rules)
        if scenario and finished:
            whole, flaws = stocked(finished, rules.stock), list(_twin_exits(scenario))
            flaws += [flaw for inspect in (_flaws, rules.flaws, *more) for flaw in inspect(whole)]
            found += [Problem(locate(root, path).at, why) for path, why in flaws]
        verdicts.append(found)
    # Where the rules are in doubt, only what is wrong under all of them is surely wrong.
    agreed = set.intersection(*({problem.position for problem in found} for found in verdicts))
    problems += [problem for problem in verdicts[0] if problem.position in agreed]
    if problems or not finished:
        raise ScenarioError(problems)
    return finished


def _rules_meant(root: Mapping, rulesets: Collection[str], problems: list[Problem]) -> list[str]:
    named = root.get("rules")
    if not isinstance(named, Scalar) or named.empty or not named.text.strip():
        return list(rulesets)  # the decoder has said why
    if (id := keyword(named.text)) in rulesets:
        return [id]
    advice = did_you_mean(id, rulesets)
    problems.append(Problem(named.at, f"unknown rules '{id}'{advice}"))
    return [each for each in rulesets if f"mean '{each}'" in advice] or list(rulesets)


def _with_stand_ins(root: Mapping) -> Scenario | None:
    """A faulty title or `rules` has been reported, and need not hide the faults in the rest."""
    keys = ("title", "rules")
    pairs = [pair for pair in root.pairs if keyword(pair[0].text) not in keys]
    pairs += [(Scalar(root.at, key), Scalar(root.at, key)) for key in keys]
    scenario: Scenario | None = Decoder([]).decode(Mapping(root.at, pairs), Scenario)
    return scenario


def locate(root: Node, path: tuple[str, ...]) -> Node:
    """The node that a path of keys and list positions leads to, or the last one on the way."""
    node = root
    for key in path:
        if isinstance(node, Sequence) and key.isdigit() and int(key) < len(node.items):
            node = node.items[int(key)]
        elif isinstance(node, Mapping) and (value := node.get(key)):
            node = value
    return node


def _combine(source: Source, problems: list[Problem]) -> Mapping:
    """A folder's files are read as one: their sections are joined."""
    roots, fatal = [], []
    for name, text in source.files.items():
        try:
            roots.append(parse(text, str(Path(source.folder, name)), problems))
        except ScenarioError as error:
            fatal += error.problems
    if fatal:
        raise ScenarioError(fatal + problems)
    tables = [root for root in roots if not (isinstance(root, Scalar) and root.empty)]
    sections: dict[str, tuple[Scalar, Node]] = {}
    for root in tables or roots:
        if not isinstance(root, Mapping):
            raise refusal(root.at, "a scenario is a table with title, rules, start and scenes")
        for key, value in root.pairs:
            first_key, first = sections.setdefault(keyword(key.text), (key, value))
            if first is value:
                continue
            if isinstance(first, Sequence) and isinstance(value, Sequence):
                first.items += value.items
            elif isinstance(first, Mapping) and isinstance(value, Mapping):
                taken = {id.text: id for id, _ in first.pairs}
                problems += [
                    duplicate(id, taken[id.text]) for id, _ in value.pairs if id.text in taken
                ]
                first.pairs += value.pairs
            else:
                problems.append(duplicate(key, first_key))
    return Mapping(tables[0].at, list(sections.values()))


def _unknown_ids(mentions: list[Mention], root: Mapping, rules: Ruleset) -> list[Problem]:
    # Ids come from the nodes, so that one faulty definition does not fault its every use.
    known: dict[str, Collection[str]] = {}
    for kind, section in SECTIONS.items():
        table = root.get(section)
        keys = [key for key, _ in table.pairs] if isinstance(table, Mapping) else []
        known[kind] = {Decoder([]).decode(key, str) or "" for key in keys}
    known["class"] = {*known["class"], *rules.words("class")}
    known["value"] = {*known["flag"], *known["front"], *BUILT_IN}
    problems: list[Problem] = []
    widened = set()
    for kind, id, at in mentions:
        if kind in RULESET_KINDS and kind not in known:
            known[kind] = rules.words(kind)
        if id not in known[kind] and SECTIONS.get(kind) in SHAPES and kind not in widened:
            widened.add(kind)
            known[kind] = {*known[kind], *entries(rules.stock, SECTIONS[kind])}
        # With no scenes at all, that is the one thing to say.
        if id not in known[kind] and (known[kind] or kind != "scene"):
            advice = did_you_mean(id, known[kind]) if len(problems) < MOST_SUGGESTIONS else ""
            kind = "flag" if kind == "value" else kind
            if kind in SECTIONS and kind != "class" and "did you mean" not in advice:
                advice = f"; define it under '{SECTIONS[kind]}'"
            if kind == "flag" and id in known["item"]:
                advice = f"; for the item, write 'has {id}'"
            problems.append(Problem(at, f"unknown {kind} '{id}'{advice}"))
    return problems


def _finish(scenario: Scenario, rules: Ruleset) -> Scenario:
    """Fill in what the author may leave out."""
    named = {
        section: {id: with_name(value, id) for id, value in getattr(scenario, section).items()}
        for section in SHAPES
    }
    return replace(
        scenario,
        rules=rules.id,
        scenes={id: _finish_scene(id, scene) for id, scene in scenario.scenes.items()},
        **named,
    )


def _finish_scene(id: str, scene: Scene) -> Scene:
    return replace(
        scene,
        title=scene.title or id.replace("_", " ").title(),
        exits={
            COMPASS.get(w.lower(), w.lower()): _finish_exit(to) for w, to in scene.exits.items()
        },
        things={name: with_name(thing, name) for name, thing in scene.things.items()},
    )


def _twin_exits(scenario: Scenario) -> Iterator[Flaw]:
    for id, scene in scenario.scenes.items():
        for word in scene.exits:
            if (full := COMPASS.get(word.lower())) and full in map(str.lower, scene.exits):
                yield ("scenes", id, "exits", word), f"'{word}' and '{full}' are the same exit"


def _finish_exit(exit: Exit) -> Exit:
    if exit.journey and exit.minutes <= 5:
        return replace(exit, minutes=exit.journey.rations * MINUTES_A_RATION)
    return exit


def _flaws(scenario: Scenario) -> Iterator[Flaw]:
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", scenario.starts_at):
        yield ("starts_at",), f"'{scenario.starts_at}' is not a time of day such as 21:30"
    for flag in scenario.flags:
        if flag.lower() in KEYWORDS:
            yield ("flags", flag), f"'{flag}' has a meaning in conditions; rename the flag"
        elif flag in scenario.fronts:
            yield ("flags", flag), f"'{flag}' is both a flag and a front; rename one"
    if (mystery := scenario.mystery) and mystery.culprit not in mystery.suspects:
        yield ("mystery", "culprit"), f"the culprit '{mystery.culprit}' must be among the suspects"
    for id, scene in scenario.scenes.items():
        if (foes := sum(placed.count for placed in scene.enemies)) > MOST_FOES:
            yield ("scenes", id, "enemies"), f"a scene holds at most {MOST_FOES} foes, not {foes:,}"
    for id, table in scenario.tables.items():
        if not table:
            yield ("tables", id), f"the table '{id}' needs at least one entry"
