"""Every stock monster is complete, and has the rulebook's figures."""

import pytest

from solo.engine import effects as fx
from solo.engine.dice import Dice
from solo.engine.tags import Tags
from solo.engine.terms import Deed
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.gambit import Pace
from solo.gm.nature import traits
from solo.scenario.stock import entries
from tests.bestiary.book import FIGURES, loaded, meeting, menagerie, monster, plain, turn_of
from tests.support import run_solo, scenario_file

NATURES = {"person", "beast", "mindless", "creature"}
every_monster = pytest.mark.parametrize("id", FIGURES)


def test_the_stock_is_the_books_154_monsters():
    assert len(FIGURES) == 154
    assert set(entries(loaded().rules.stock, "enemies")) == set(FIGURES)


def test_the_stock_passes_the_checks_on_an_authors_own_enemies(tmp_path):
    # Stock is trusted when it is only named, so paste it in to have its ids and dice checked.
    path = scenario_file(menagerie(), tmp_path)
    stock = "\n".join(entries(loaded().rules.stock, "enemies").values())
    pasted = "".join(f"  {line}\n" for line in stock.splitlines())
    path.write_text(f"{path.read_text('utf-8')}enemies:\n{pasted}", "utf-8")
    result = run_solo("check", path)
    assert result.returncode == 0 and ": error:" not in result.stdout, result.stdout


@every_monster
def test_figures_are_the_books(id):
    enemy, row = monster(id), FIGURES[id]
    assert plain(row["name"]) in (enemy.name, *enemy.aliases)
    if row["hp"]:
        assert (enemy.hp, enemy.armor) == (int(row["hp"]), int(row["armor"]))
        assert enemy.damage == Dice.parse(row["damage"])
    tags = Tags.of(filter(None, row["tags"].split(", ")))
    assert tags.words <= enemy.tags.words
    assert tags.numbers == enemy.tags.numbers
    assert ("ignores armor" in tags) == ("ignores armor" in enemy.tags)


@every_monster
def test_an_entry_is_complete(id):
    enemy = monster(id)
    assert enemy.hp and enemy.damage and enemy.attack and enemy.text.source and enemy.lore.source
    assert enemy.name.islower() and enemy.instinct.startswith("to ")
    attack, *own, last = enemy.moves
    assert (attack.do, attack.damage, last.do) == (Deed.DAMAGE, None, Deed.ANYTHING)
    assert len(own) == int(FIGURES[id]["moves"])
    for move in (attack, *own):
        assert enemy.name in move.text.source.lower() + move.warn.source.lower()
        # A soft move happens at once, so it has no use for a warning.
        assert bool(move.warn.source) == (FOE_GAMBITS[move.do].pace is not Pace.SOFT)
        assert move.once or not any(isinstance(effect, fx.Spawn) for effect in move.then)


@every_monster
def test_the_gm_takes_a_monster_for_what_its_tag_says(id):
    turn = turn_of(meeting(id))
    (nature,) = NATURES & monster(id).tags.words
    assert NATURES & traits(turn, turn.foe(id)) == {nature}
