"""Looking up a move, spell, monster, skill or tag by name."""

from collections.abc import Sequence

from solo.engine.definitions import Enemy, Scenario
from solo.engine.errors import SoloError, did_you_mean
from solo.engine.ruleset import Ruleset
from solo.game import setup
from solo.rules import RULESETS
from solo.scenario.source import Source
from solo.scenario.stock import entries, entry


def look_up(name: str, books: Sequence[tuple[Ruleset, Scenario]] = ()) -> list[tuple[str, str]]:
    """Each matching entry, under its heading. With no `books`, both games are searched."""
    wanted, found, known = _key(name), [], []
    for rules, scenario in books or [_bare(id) for id in RULESETS]:
        texts = {_key(title): (title, text) for title, text in rules.reference(scenario).items()}
        # Only stock creatures, since an adventure's own are its secrets.
        monsters = {_key(id): id for id in entries(rules.stock, "enemies")}
        known += [*texts, *monsters]
        for key in dict.fromkeys((wanted, wanted.removesuffix("s"))):
            matches = [texts[key]] if key in texts else []
            if key in monsters and not (rules.rounds and matches):
                enemy = entry(rules.stock, "enemies", monsters[key])
                matches.append((enemy.name, _creature(enemy)))
            found += [
                (f"{title[:1].upper()}{title[1:]} ({rules.title})", text) for title, text in matches
            ]
    if found:
        return found
    if partial := sorted({key for key in known if wanted and wanted in key})[:12]:
        raise SoloError(f"the rules have no entry '{name}', but they have: {', '.join(partial)}")
    raise SoloError(f"the rules have no entry '{name}'{did_you_mean(wanted, known)}")


def _key(name: str) -> str:
    words = name.lower().replace("&", " and ").replace("'", "").replace("’", "").replace("ä", "a")
    return " ".join("".join(char if char.isalnum() else " " for char in words).split())


def _bare(rules: str) -> tuple[Ruleset, Scenario]:
    text = f"{{title: Rules, rules: {rules}, start: here, scenes: {{here: {{title: Here}}}}}}"
    loaded = setup.open_source(Source("rules", "", {"rules.yaml": text}))
    return loaded.rules, loaded.scenario


def _creature(enemy: Enemy) -> str:
    attack = (
        f"{enemy.attack or 'attack'} for {enemy.damage} damage" if enemy.damage else "no attack"
    )
    moves = [move.warn.source or move.text.source for move in enemy.moves]
    parts = [
        f"{enemy.hp} HP, {enemy.armor} armor, {attack}.",
        f"Tags: {', '.join(enemy.tags.written)}." * bool(enemy.tags.written),
        f"Instinct: {enemy.instinct}." * bool(enemy.instinct),
        enemy.text.source,
        *(f"\nWatch for: {move}" for move in moves if move),
    ]
    return " ".join(filter(None, parts)).replace(" \n", "\n")
