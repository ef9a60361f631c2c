"""Short entries on every move, spell, class, tag and piece of equipment, for `rules NAME`."""

from collections.abc import Iterator

from solo.engine.abilities import Ability, PlayerClass
from solo.engine.datafile import parse_data
from solo.engine.definitions import Item, Scenario
from solo.rules.dungeon_world.sheet import DATA
from solo.rules.dungeon_world.table import title
from solo.scenario.stock import entries


def reference(scenario: Scenario) -> dict[str, str]:
    found = parse_data((DATA / "reference.yaml").read_bytes(), dict[str, str])
    for name, entry in _entries(scenario):
        # Some names serve twice: Divine Protection, True Seeing, the elf of each class.
        known = found.get(name.lower())
        found[name.lower()] = f"{known}\n{entry}" if known and entry not in known else entry
    return found


def _ids(scenario: Scenario, section: str) -> list[str]:
    return list(dict.fromkeys([*getattr(scenario, section), *entries(DATA, section)]))


def _entries(scenario: Scenario) -> Iterator[tuple[str, str]]:
    classes = [scenario.classes[id] for id in _ids(scenario, "classes")]
    for calling in classes:
        yield calling.name, _class(scenario, calling)
    for id in _ids(scenario, "moves"):
        move = scenario.moves[id]
        owners = [c.name for c in classes if id in (*c.moves, *c.advanced, *c.races.values())]
        yield move.name, _move(scenario, move, owners)
    for id in _ids(scenario, "spells"):
        spell = scenario.spells[id]
        owners = [calling.name for calling in classes if id in calling.spells]
        ongoing = ", ongoing" * bool(spell.lasts)
        kind = f"Level {spell.level} {' and '.join(owners)} spell{ongoing}".replace("  ", " ")
        yield spell.name, f"{kind}. {spell.text}"
    # An adventure's own items are for the player to discover.
    for id in entries(DATA, "items"):
        item = scenario.items[f"stock_{id}"]
        yield item.name, _item(item)


def _names(scenario: Scenario, ids: tuple[str, ...]) -> str:
    return ", ".join(title(scenario.moves[id].name) for id in ids) or "none"


def _class(scenario: Scenario, calling: PlayerClass) -> str:
    return (
        f"Class. {calling.text} HP {calling.hp} + Constitution, damage {calling.damage}, load"
        f" {calling.load} + STR. Races: {', '.join(calling.races) or 'any'}. Alignments:"
        f" {', '.join(calling.alignments) or 'any'}. Starts with {_names(scenario, calling.moves)}."
        f" Advanced moves: {_names(scenario, calling.advanced)}."
    )


def _move(scenario: Scenario, move: Ability, owners: list[str]) -> str:
    kind = f"{' and '.join(owners)} move".strip().capitalize()
    kind += f", from level {move.level}" * (move.level > 1)
    for word, other in (("replaces", move.replaces), ("requires", move.requires)):
        kind += f", {word} {title(scenario.moves[other].name)}" if other else ""
    return f"{kind}. {move.text}" + (f' Say "{move.say[0]}".' if move.say else "")


def _item(item: Item) -> str:
    notes = [*item.tags.written, *[f"heals {item.heals}"] * bool(item.heals)]
    notes += [f"{item.weight} weight", *[f"{item.price} coins"] * (item.price is not None)]
    return f"Equipment: {', '.join(notes)}. {item.text.source}".strip()
