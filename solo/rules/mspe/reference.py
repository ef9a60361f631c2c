"""Short entries for looking up a rule, skill, item, tag or stock opponent."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from solo.engine.datafile import parse_data
from solo.engine.definitions import Enemy, Item, Scenario
from solo.engine.dice import signed
from solo.engine.names import listed
from solo.rules.mspe import sheet
from solo.scenario import stock

# Occasions whose ids do not read as English.
OCCASIONS = {
    "aimed": "aimed shots",
    "burst": "bursts",
    "explosive": "thrown explosives",
    "on_the_run": "shots on the run",
    "unseen": "anything done under a foe's nose",
    "go": "getting past foes",
    "pick_lock": "picking a lock",
    "cover": "taking cover",
}
WHOLE_FIELDS = {"foe": "any opponent", "witness": "any person", "beast": "any animal"}


class _Rule(Struct):
    text: str
    also: tuple[str, ...] = ()


class _Book(Struct):
    rules: dict[str, _Rule]
    tags: dict[str, str]


def entries(scenario: Scenario) -> dict[str, str]:
    """A name that means two things, such as "rifle", gets both entries."""
    found: dict[str, list[str]] = {}
    for names, text in _entries(scenario):
        for name in dict.fromkeys(name.lower() for name in names):
            found.setdefault(name, []).append(text)
    return {name: "\n".join(texts) for name, texts in found.items()}


def _entries(scenario: Scenario) -> Iterator[tuple[tuple[str, ...], str]]:
    book = parse_data((sheet.DATA / "rules.yaml").read_bytes(), _Book)
    figures = {name: sheet.figure(scenario, name) for name in sheet.figures()}
    for name, rule in book.rules.items():
        yield (name, *rule.also), f"{name.capitalize()}. {rule.text.format_map(figures)}"
    for name, text in book.tags.items():
        yield (name,), f"{name.capitalize()} (tag). {text.format_map(figures)}"
    items: dict[str, Item] = stock_of("items")
    for id, skill in sheet.skills().items():
        name, least = sheet.label(id), f"Intelligence {skill.iq}, cost {skill.cost}"
        yield (name,), f"{name.capitalize()} (skill; {least}). {skill.text} {skill_uses(id, items)}"
    for id, item in items.items():
        yield (sheet.label(id), item.name), f"{item.name.capitalize()}: {item_figures(item)}."
    for id, enemy in stock_of("enemies").items():
        gear = f" Carries: {listed([items[each].name for each in enemy.gear])}." * bool(enemy.gear)
        text = f"{enemy.name.capitalize()}. {enemy.text.source} {enemy_figures(enemy)}{gear}"
        yield (sheet.label(id), enemy.name), text


def stock_of(section: str) -> dict[str, Any]:
    return {id: stock.entry(sheet.DATA, section, id) for id in stock.entries(sheet.DATA, section)}


def skill_uses(id: str, items: dict[str, Item]) -> str:
    skill = sheet.skills()[id]

    def occasions(ids: frozenset[str]) -> str:
        return ", ".join(OCCASIONS.get(each, each) for each in sorted(ids))

    cues = listed([f'"{cue}"' for cue in skill.cues], "or")
    when = [f"you say {cues}"] * bool(cues)
    when += ["the subject is in its field"] * bool(skill.field)
    uses = {
        "Weapons": ", ".join(item.name for item in items.values() if item.skill == id),
        "Adds to": occasions(skill.serves),
        f"Adds, when {' or '.join(when)}, to": occasions(skill.helps),
        "Field": ", ".join(WHOLE_FIELDS.get(word, word) for word in skill.field),
        "Protects": "its level comes off hand-to-hand damage" * skill.protects,
    }
    return " ".join(f"{heading}: {text}." for heading, text in uses.items() if text)


def item_figures(item: Item) -> str:
    parts = [
        f"{item.damage} damage" * bool(item.damage),
        f"{sheet.label(item.skill or '')} skill" * bool(item.skill),
        f"{item.shots} shots" * bool(item.shots),
        f"heals {item.heals}" * bool(item.heals),
        *(f"cures {plight}" for plight in item.cures),
        *item.tags.written,
        f"{item.price} dollars" * bool(item.price),
    ]
    return ", ".join(filter(None, parts))


def enemy_figures(enemy: Enemy) -> str:
    stats = dict.fromkeys(sheet.ATTRIBUTES, sheet.AVERAGE) | {"con": enemy.hp or sheet.AVERAGE}
    parts = [
        attribute_line(stats | enemy.stats),
        f"combat adds {signed(sheet.combat_adds(enemy.stats))}",
        ", ".join(f"{sheet.label(id)} {level}" for id, level in enemy.skills.items()),
        f"{enemy.attack or 'attack'} {enemy.damage}" * bool(enemy.damage),
        ", ".join(enemy.tags.written),
    ]
    return "; ".join(filter(None, parts)) + "."


def attribute_line(stats: dict[str, int]) -> str:
    return ", ".join(f"{id.upper()} {stats[id]}" for id in sheet.ATTRIBUTES)
