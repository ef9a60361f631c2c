"""A save whose scenario file has been changed, moved or removed."""

from pathlib import Path

import pytest

from solo.store.storage import SaveError
from tests.saves.games import ASK, MILL, SACK, bytes_in, reopened


def rewrite(player, *changes):
    text = MILL
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path(player.game.save.header.source.origin).write_text(text)


def test_a_changed_file_is_mentioned_and_ignored(mill):
    assert "changed" not in reopened(mill).reply.text
    rewrite(mill, ("Sacks:", "Bags:"))
    assert "--update" in reopened(mill).reply.text
    assert "Sacks: 1" in mill.say(SACK).text


def test_a_save_plays_and_replays_with_its_file_gone(mill, solo):
    mill.say(SACK)
    Path(mill.game.save.header.source.origin).unlink()
    assert "Sacks: 2" in reopened(mill).say(SACK).text
    assert "Sacks: 1" in solo("replay", "mill").out
    with pytest.raises(SaveError, match="--scenario"):
        reopened(mill, update=True)


def test_update_adopts_by_id_with_defaults_for_new_flags(mill, solo):
    mill.say(SACK, "up")
    rewrite(
        mill,
        ("{sacks: 0}", "{mice: 7, sacks: 0}"),
        ("Pigeons mutter.", "'{mice} mice, {sacks} sack.'"),
        ("scenes:\n", "scenes:\n  cellar: {text: Damp.}\n"),
    )
    assert "7 mice, 1 sack." in reopened(mill, update=True).reply.text
    assert "changed" not in reopened(mill).reply.text
    assert "Pigeons mutter." in solo("replay", "mill").out
    assert mill.say("undo").state.scene == "mill"


def test_update_refuses_and_names_all_that_is_missing(mill, saves):
    mill.say("take lamp", "up")
    rewrite(mill, ("loft", "attic"), ("lamp", "torch"))
    before = bytes_in(saves / "mill")
    with pytest.raises(SaveError, match="no scene 'loft', item 'lamp'"):
        reopened(mill, update=True)
    assert bytes_in(saves / "mill") == before


def test_update_knows_the_rulebooks_own_items(mill):
    rewrite(mill, ("Sacks:", "Bags:"))
    assert reopened(mill, update=True).reply.state.items == ["warhammer"]


def test_undo_stops_at_what_an_update_removed(mill):
    mill.say("up", "down")
    rewrite(mill, ("loft", "attic"))
    assert "no scene 'loft'" in reopened(mill, update=True).say("undo").text
    assert mill.reply.turn == 2
    assert mill.say("rewind 2").turn == 0


def test_update_waits_for_an_open_question_and_drops_an_undone_one(mill):
    mill.say(ASK)
    rewrite(mill, ("ring the handbell", "blow the horn"))
    with pytest.raises(SaveError, match="question"):
        reopened(mill, update=True)
    reopened(mill).say("undo")
    assert reopened(mill, update=True).say("redo").options == []


def test_update_can_be_told_where_the_scenario_went(mill, tmp_path):
    (tmp_path / "moved.yaml").write_text(MILL.replace("Sacks:", "Bags:"))
    reopened(mill, update=True, scenario=str(tmp_path / "moved.yaml"))
    assert "Bags: 1" in mill.say(SACK).text
