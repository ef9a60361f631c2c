"""An author's own moves, classes and spells, by the example in the manual."""

import re

import pytest

from solo.game import setup
from solo.rules.dungeon_world.powers.specials import SPECIALS
from solo.scenario.problems import ScenarioError
from tests.support import ROOT, dungeon

EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/custom-moves.md").read_text("utf-8"), re.S)[
    1
]


def test_the_example_plays_to_its_end(start):
    player = start(EXAMPLE)
    assert (player.hero.max_health, player.hero.prepared) == (21, ["brine", "cure_light_wounds"])
    player.say("hire Dob")
    player.script(4, 4, 4, 4)
    player.say("take the road", "scout")
    assert player.reply.state.foes == {"skeleton": 7}
    player.script(6, 6, 1)
    assert player.say("scatter salt at the skeleton").state.foes == {"skeleton": 4}
    player.script(6, 6)
    player.say("cast brine", "approach the skeleton")
    player.script(6, 6, 1, 2)
    assert player.say("hit it", "safe").state.foes == {"skeleton": 0}
    assert player.say("go onward").state.ending == "win"
    assert "lived up to your alignment" in player.reply.text


def test_a_saved_game_keeps_its_own_class(start):
    player = start(EXAMPLE, name="salt")
    player.say("hire Dob")
    player.game.close()
    with type(player.game).resume("salt") as game:
        assert "Dob (8/8 HP, warrior 2" in game.send("sheet").text


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("while: outnumbered", "while: outnumberd", "did you mean 'outnumbered'"),
        ("{to: damage, dice: d4}", "{to: damge, dice: d4}", "did you mean 'damage'"),
        ("{to: damage, dice: d4}", "{to: damage}", "needs 'by'"),
        ("[cast_salt, hedge_magic]", "[cast_slat, hedge_magic]", "unknown move 'cast_slat'"),
        ("[brine, cure_light_wounds]", "[brine, cure_light]", "unknown spell 'cure_light'"),
        ("{hinder: stunned}", "{reveal: trapz}", "did you mean 'traps'"),
        ("{hinder: stunned}", "{special: explode}", "unknown special 'explode'"),
        ("deed: unnatural", "deed: natural", "did you mean 'unnatural'"),
        ("{warrior: 2}", "{warior: 2}", "did you mean 'warrior'"),
        ("alignment: lawful", "alignment: evil", "unknown alignment 'evil'"),
        ("casts: salter}", "level: 1}", "does nothing"),
        ("dangers: [skeleton]", "dangers: [skelton]", "did you mean 'skeleton'"),
        ("rare: [antitoxin]", "rare: [lute]", "needs a 'price'"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, right, wrong, message):
    path = tmp_path / "salt.yaml"
    path.write_text(EXAMPLE.replace(right, wrong), encoding="utf-8")
    with pytest.raises(ScenarioError) as error:
        setup.open_scenario(str(path))
    line = EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1
    assert re.search(rf"salt.yaml:{line}:\d+: error: .*{re.escape(message)}", str(error.value))


def test_a_caster_of_any_class_can_prepare(start):
    player = start(EXAMPLE)
    player.hero.prepared.clear()
    assert "prepared: Brine" in player.say("prepare spells").text


def test_moves_that_set_each_other_off_come_to_rest(start):
    ring = {
        id: {
            "say": [f"shout {id}"],
            "after": ["ping", "pong", "pang"],
            "do": {"then": {"coins": 1}},
        }
        for id in ("ping", "pong", "pang")
    }
    player = start(dungeon(hero={"moves": list(ring)}, moves=ring))
    assert player.say("shout ping").state.coins == 4


@pytest.mark.parametrize("special", SPECIALS)
def test_any_special_can_be_borrowed_without_its_usual_setting(start, special):
    trick = {"say": ["do the trick"], "do": ["You try it.", {"special": special}]}
    player = start(dungeon(hero={"moves": ["trick"]}, moves={"trick": trick}))
    assert player.say("do the trick").text
    assert player.state.copy() == player.state
