import json
import random

import pytest

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.game import plays, scope
from solo.game.chronicle import Chronicle
from solo.game.game import Game
from solo.store.save import Save
from solo.store.storage import SaveError
from tests.saves.games import (
    ASK,
    ASKING,
    BELT,
    DIE,
    HEAVE,
    MILL,
    SACK,
    bytes_in,
    reopened,
    resumed,
    whole_state,
)  # fmt: skip
from tests.support import PRECINCT, YARD, fight_on


def typed(player):
    return [each.input for each in Chronicle.of(Save(player.game.save.folder)).exchanges()][1:]


def test_undo_gives_the_same_dice_and_the_same_words(mill):
    first = [mill.say(HEAVE) for _ in range(5)]
    mill.say(*["undo"] * 5)
    assert [reopened(mill).say(HEAVE) for _ in range(5)] == first


@pytest.mark.parametrize(("scenario", "scene"), [(YARD, "bridge"), (PRECINCT, None)])
def test_undo_and_redo_visit_every_state_exactly(start, small_files, scenario, scene):
    player = start(scenario, scene=scene, difficulty="story")
    states = {0: whole_state(player)}
    for _ in range(14):
        fight_on(player, "attack" if player.game.world.hostiles else "wait")
        if not player.reply.options:
            states[player.reply.turn] = whole_state(player)
    last = max(states)
    assert last >= 3
    player.say(*["undo"] * bool(player.reply.options))
    for turn in reversed(range(last)):
        assert reopened(player).say("undo").turn == turn
        assert whole_state(player) == states[turn]
    assert "nothing to undo" in player.say("undo").text
    for turn in range(1, last + 1):
        reopened(player).say("redo")
        assert whole_state(player) == states[turn]
    player.game.close()


def test_a_random_walk_through_time_agrees_with_a_list_of_states(mill, small_files):
    dice, line, at, marks = random.Random(6), [whole_state(mill)], 0, {}
    for step in range(150):
        move = dice.choice(["play"] * 4 + ["undo", "redo", "rewind", "mark", "restore", "reopen"])
        if move == "play":
            mill.say(dice.choice([SACK, HEAVE]))
            line, at = [*line[: at + 1], whole_state(mill)], at + 1
        elif move in ("undo", "rewind"):
            count = 1 if move == "undo" else dice.randint(1, 5)
            mill.say("undo" if move == "undo" else f"rewind {count}")
            at = max(at - count, 0)
        elif move == "redo":
            count = dice.randint(1, 3)
            mill.say(f"redo {count}")
            at = min(at + count, len(line) - 1)
        elif move == "mark":
            mill.say(f"checkpoint m{step}")
            marks[f"m{step}"] = line[: at + 1]
        elif move == "restore" and marks:
            name = dice.choice(list(marks))
            mill.say(f"restore {name}")
            at = len(marks[name]) - 1
            line = line if mill.game.save.head.redo else marks[name]
        elif move == "reopen":
            reopened(mill)
        assert whole_state(mill) == line[at], (step, move)


def test_death_can_be_undone_after_a_restart(mill):
    assert mill.say(SACK, DIE).state.ending == "lose"
    assert "over" in reopened(mill).say(SACK).text
    assert mill.say("undo").state.ending is None
    assert mill.say("redo").state.ending == "lose"
    assert "Sacks: 2" in mill.say("undo", SACK).text


def test_a_new_turn_ends_redo_but_a_look_does_not(mill):
    assert mill.say(SACK, SACK, "undo", "look", "oracle is it raining", "redo").turn == 2
    assert "nothing to redo" in mill.say("undo", HEAVE, "redo").text
    assert typed(mill) == [SACK, HEAVE]


def test_the_oracle_carries_on_where_it_was_after_undo_and_redo(mill):
    mill.say("oracle", SACK, "oracle")
    before = whole_state(mill)
    mill.say("undo", "redo")
    assert whole_state(mill) == before


def test_a_question_survives_resuming_undo_redo_and_a_checkpoint(mill):
    options = mill.say(SACK, ASK).options
    assert reopened(mill).reply.options == options == ["one", "peal"]
    assert mill.say("checkpoint bell", "undo").options == []
    assert mill.reply.turn == 1
    assert mill.say("redo").options == options
    mill.say("peal")
    assert mill.state.flags["sacks"] == 101
    assert reopened(mill).say("restore bell").options == options
    mill.say("1")
    assert mill.state.flags["sacks"] == 11


def test_again_does_not_answer_a_question(mill):
    assert mill.say(ASK, "again").options == ["one", "peal"]


def test_a_line_of_several_acts_is_undone_whole(mill):
    assert mill.say("take the lamp then go up").turn == 2
    assert mill.say("undo").turn == 0
    assert "lamp" not in mill.reply.state.items


def test_a_question_at_the_end_of_a_chain_keeps_the_acts_before_it(mill):
    assert "lamp" in mill.say(f"take the lamp then {ASK}").state.items
    assert "lamp" in reopened(mill).reply.state.items
    assert mill.say("one").turn == 2
    assert "lamp" in mill.say("undo").state.items
    assert "lamp" not in mill.say("undo").state.items


@pytest.fixture
def doubtful(monkeypatch):
    """The word 'hmm' reads as either way out, whatever the parser would make of it."""
    read = scope.read_line
    ways = tuple(Reading(Action.GO, Sense.GO, targets=(Ref(Kind.EXIT, w),)) for w in ("up", "out"))

    def read_line(world, line):
        if line == "hmm":
            return Reading(Action.GO, Sense.GO, sure=False, rivals=ways), []
        first, _, rest = line.partition(" / ")
        return read(world, first)[0], [rest] * bool(rest)

    monkeypatch.setattr(scope, "read_line", read_line)


def test_a_clarifying_question_is_answered_after_a_restart(mill, doubtful):
    assert len(mill.say(f"{SACK} / hmm").options) == 2
    assert (reopened(mill).say("1").state.scene, mill.reply.turn) == ("loft", 2)


def test_a_new_line_drops_a_clarifying_question_and_keeps_what_came_before(mill, doubtful):
    assert "Sacks: 2" in mill.say(f"{SACK} / hmm", SACK).text
    assert [reopened(mill).say("undo").turn for _ in range(2)] == [1, 0]


def test_a_question_in_the_introduction(start):
    player = start(ASKING, name="asking")
    assert reopened(player).reply.options == ["day", "night"]
    assert "miller looks" in player.reply.text
    assert "Flour" not in player.reply.text + player.say("look").text
    assert "nothing to undo" in player.say("undo").text
    assert player.say("night", SACK).state.coins == 2
    assert reopened(player).say("undo", "undo").options == ["day", "night"]
    assert player.say("redo").state.coins == 2
    assert player.say("undo", "day", SACK, "rewind 9").state.coins == 1
    player.game.close()
    with Game.resume("asking", at=0) as branch:
        assert (branch.question, branch.world.hero.coins) == (None, 1)


def test_own_dice_are_asked_for_again_after_a_restart_and_kept_by_redo(start):
    player = start(MILL, own_dice=True)
    player.say(HEAVE)
    assert "2d6" in reopened(player).reply.text
    assert "1 to 6" in player.say("7 1").text
    player.say("6 5")
    assert player.rolls[0]["dice"] == [6, 5]
    assert "[6][5]" in player.say("undo", "redo").text
    player.game.close()


def test_resuming_replaying_and_time_travel_play_no_act(mill, monkeypatch):
    mill.say(HEAVE, f"take the lamp then {ASK}")
    monkeypatch.setattr(plays.Table, "_act", lambda *_: pytest.fail("a rule was run"))
    assert reopened(mill).reply.options == ["one", "peal"]
    assert mill.say("undo", "undo", "redo 2").options == ["one", "peal"]
    assert typed(mill) == [HEAVE]
    Game.resume("mill", at=1).close()


def test_leaving_a_line_of_play_marks_it(mill):
    mill.say(SACK, "checkpoint One Sack", "undo", HEAVE, HEAVE)
    left = whole_state(mill)
    assert mill.say("restore one sack").turn == 1
    mill.say("restore left behind")
    assert whole_state(mill) == left
    assert "one sack: turn 1" in mill.say("checkpoints").text
    assert "did you mean 'one sack'" in mill.say("rewind to one sock").text


def test_rewind_by_turns_or_to_a_turn(mill):
    assert mill.say("checkpoint 2", *[SACK] * 6, "rewind 2").turn == 4
    assert mill.say("rewind to turn 3").turn == 3
    assert mill.say("rewind 0").turn == 3
    assert mill.say("rewind 999").turn == 0


@pytest.mark.parametrize("line", ["undo the knot", "rewind the tape", "restore the old painting"])
def test_story_lines_are_not_taken_for_time_travel(mill, line):
    assert mill.say(SACK, "checkpoint a", SACK, line).turn >= 2
    assert "checkpoint" not in mill.reply.text


@pytest.mark.parametrize("line", ["undo", "redo", "rewind 1", "checkpoint a", "restore a"])
def test_ironman_forbids_time_travel(start, line):
    player = start(MILL, ironman=True)
    player.say(SACK, ASK)
    assert "ironman" in reopened(player).say(line).text
    assert (player.reply.turn, player.reply.options) == (1, ["one", "peal"])
    player.game.close()


def test_ironman_forbids_branching(solo, tmp_path):
    (tmp_path / "mill.yaml").write_text(MILL)
    solo("play", tmp_path / "mill.yaml", "--ironman", "--name", "iron", lines=[SACK])
    done = solo("resume", "iron", "--at", 0)
    assert done.status == 1
    assert "ironman" in done.err


def test_a_branch_has_the_same_dice_and_leaves_the_original_alone(mill, small_files, saves):
    mill.say(SACK, "note one", "checkpoint early", BELT, "undo", HEAVE, SACK, SACK)
    fifth = mill.say(HEAVE)
    mill.say("checkpoint late")
    before = bytes_in(saves / "mill")
    branch = resumed("mill", at=4, branch_name="other")
    assert branch.say(HEAVE) == fifth
    assert (branch.game.notes, list(branch.game.save.head.checkpoints)) == (["one"], ["early"])
    assert branch.say("undo", "undo", "restore early").turn == 1
    assert bytes_in(saves / "mill") == before
    branch.game.close()


def test_a_branch_inside_a_chain_starts_before_it(mill):
    mill.say(SACK, "take the lamp then go up")
    with Game.resume("mill", at=2) as branch:
        assert branch.opening.turn == 1
        assert "longer line" in branch.opening.text


def test_a_branch_past_the_end_is_refused(mill, solo):
    mill.say(SACK)
    with pytest.raises(SaveError, match="no turn 2; it runs from 0 to 1"):
        Game.resume("mill", at=2)
    assert [save["name"] for save in json.loads(solo("saves", "--json").out)] == ["mill"]
