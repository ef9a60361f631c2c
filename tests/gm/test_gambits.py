"""Every GM move has a real effect, and only one that follows is ever made."""

from collections import Counter

import pytest

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.gm import moves, repertoire
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.gambit import GmMoveKind
from solo.gm.repertoire import Move
from solo.gm.world_gambits import WORLD_GAMBITS
from tests.support import YARD, against, dungeon, fight_on

BUSY = dungeon(
    {"enemies": [{"enemy": "orc", "count": 2}], "people": ["ann"], "exits": {"south": "yard"}},
    enemies={"orc": {"hp": 20, "damage": "d6"}},
    people={"ann": {}},
    fronts={"flood": {"portents": ["Damp.", "Wet.", "Deep."]}},
    scenes={"yard": {"enemies": [{"enemy": "orc", "state": "unaware"}], "exits": {"n": "here"}}},
)


def lurker(turn):
    return turn.place_of("yard").foes[0]


FOE_EFFECTS = {
    "damage": lambda turn, foe: turn.hero.health == 25 - (4 - 1),
    "gang_up": lambda turn, foe: turn.hero.health == 25 - (4 + 1 - 1),
    "poison": lambda turn, foe: "poisoned" in turn.hero.plights and "sick" in turn.hero.debilities,
    "grab": lambda turn, foe: turn.hero.plights == {"held": "orc"},
    "stun": lambda turn, foe: "stunned" in turn.hero.plights,
    "knock_down": lambda turn, foe: "prone" in turn.hero.plights,
    "corner": lambda turn, foe: "cornered" in turn.hero.plights,
    "disarm": lambda turn, foe: [gear.id for gear in turn.place.items] == ["warhammer"],
    "spoil": lambda turn, foe: turn.rules.ammo(turn) == 2,
    "hurl": lambda turn, foe: foe.yards == 15 and turn.hero.health < 25,
    "alarm": lambda turn, foe: turn.state.alarm and len(turn.alert_foes) == 3,
    "close_in": lambda turn, foe: foe.yards == 1,
    "fall_back": lambda turn, foe: foe.yards == 15,
    "take_cover": lambda turn, foe: foe.cover,
    "enrage": lambda turn, foe: foe.enraged,
    "tough": lambda turn, foe: foe.extra_armor == 1,
    "mend": lambda turn, foe: foe.health == 14,
    "flee": lambda turn, foe: foe.stance == "fled" and lurker(turn).stance == "alert",
    "surrender": lambda turn, foe: foe.stance == "surrendered",
    "opening": lambda turn, foe: turn.hero.forward[0].amount == 1,
    "knack": lambda turn, foe: turn.hero.forward[0].amount == 1,
    "dare": lambda turn, foe: turn.hero.health == 25 - (4 - 1),
}
WORLD_EFFECTS = {
    "overreach": lambda turn: "prone" in turn.hero.plights,
    "wild_shot": lambda turn: turn.hero.forward[0].amount == -1,
    "snag": lambda turn: turn.hero.forward[0].amount == -1,
    "rattled": lambda turn: turn.hero.forward[0].amount == -1,
    "tumble": lambda turn: turn.hero.health < 25,
    "fumble": lambda turn: turn.rules.ammo(turn) == 2,
    "offend": lambda turn: turn.acquaintance("ann").mood == "wary",
    "spotted": lambda turn: turn.foe("orc_2").stance == "alert",
    "heard": lambda turn: lurker(turn).stance == "alert",
    "coming": lambda turn: len(turn.place.foes) == 3,
    "omen": lambda turn: turn.state.clocks["flood"].ticks == 4,
    "delay": lambda turn: turn.state.minutes == 20,
}


def a_turn(player, reading=None):
    reading = reading or Reading(Action.TALK, Sense.ASK, targets=(Ref(Kind.PERSON, "ann"),))
    return player.game.table.turn(player.state, reading)


def test_every_gambit_is_covered_and_all_twelve_moves_exist():
    assert FOE_EFFECTS.keys() == FOE_GAMBITS.keys() - {"effects"}
    assert WORLD_EFFECTS.keys() == WORLD_GAMBITS.keys()
    kinds = {gambit.kind for gambit in (*FOE_GAMBITS.values(), *WORLD_GAMBITS.values())}
    assert kinds == set(GmMoveKind)
    assert len(kinds) == 12


@pytest.mark.parametrize("id", FOE_EFFECTS)
def test_what_a_creatures_move_does(start, id):
    turn = a_turn(start(BUSY, dice=[4]))
    foe = turn.foe("orc")
    foe.health, foe.yards, turn.hero.wielding = 10, 15 if id == "close_in" else 1, "warhammer"
    moves._land(turn, Move(id, FOE_GAMBITS[id], foe), "a test")
    assert FOE_EFFECTS[id](turn, foe)


@pytest.mark.parametrize("id", WORLD_EFFECTS)
def test_what_a_move_of_the_world_does(start, id):
    turn = a_turn(start(BUSY, dice=[4]))
    turn.foe("orc_2").stance = type(turn.foe("orc").stance).UNAWARE
    if id == "coming":
        lurker(turn).stance, turn.state.alarm = turn.foe("orc").stance, True
    moves._land(turn, Move(id, WORLD_GAMBITS[id]), "a test")
    assert WORLD_EFFECTS[id](turn)


def gambits_in_fights(start, scenario, attack="attack", seeds=12):
    seen, text = Counter(), ""
    for seed in range(seeds):
        player = start(scenario, seed=seed)
        for step in range(14):
            if not (player.game.world.fighting or player.reply.options):
                break
            text += fight_on(player, attack if step % 3 else "wait").text + "\n"
            seen.update(move["gambit"] for move in player.gm_moves)
    return seen, text


def test_an_empty_hand_is_never_disarmed_and_empty_pockets_never_spoiled(start):
    scenario = against("disarm", "spoil", "anything", hero={"gear": []}, tags=["person"])
    seen, _ = gambits_in_fights(start, scenario)
    assert seen.total() > 100
    assert not seen.keys() & {"disarm", "spoil", "snag", "fumble"}


def test_a_wolf_has_no_horn_no_hands_and_no_words(start):
    pack = {"enemies": [{"enemy": "wolf", "state": "unaware"}], "exits": {"north": "here"}}
    wolf = {"hp": 25, "damage": "d4", "tags": ["group"]}
    scenario = dungeon({"enemies": ["wolf"]}, enemies={"wolf": wolf}, scenes={"yard": pack})
    seen, text = gambits_in_fights(start, scenario)
    assert seen["alarm"], "it can still howl"
    assert not seen.keys() & {"disarm", "surrender", "poison", "hurl"}
    assert "horn" not in text


def test_a_creature_that_lists_its_moves_makes_only_those(start):
    seen, _ = gambits_in_fights(start, against("grab", "damage", hp=12))
    assert seen.keys() == {"grab", "damage"}


def test_a_lone_foe_never_gangs_up_or_calls_for_help_that_is_not_there(start):
    seen, _ = gambits_in_fights(start, against("anything", tags=["person"]))
    assert not seen.keys() & {"gang_up", "alarm"}


@pytest.mark.parametrize(
    ("tags", "breaks"), [(["person"], True), (["mindless"], False), (["person", "fearless"], False)]
)
def test_morale(start, tags, breaks):
    seen, _ = gambits_in_fights(start, against("anything", tags=tags, damage="d2"), seeds=20)
    assert bool(seen.keys() & {"flee", "surrender"}) == breaks


@pytest.mark.parametrize("attack", ["attack", "I hit the ogre with my hammer", "shoot the ogre"])
def test_thirty_fights_with_the_ogre_are_varied(start, attack):
    kinds = Counter()
    for seed in range(1, 31):
        player = start(YARD, scene="field", seed=seed)
        for _ in range(30):
            if player.reply.state.ending or not (
                player.reply.options or player.game.world.fighting
            ):
                break
            fight_on(player, attack)
            kinds.update(move["kind"] for move in player.gm_moves)
    assert len(kinds) >= 8
    assert max(kinds.values()) <= 0.4 * kinds.total()


def weight_of(player, id):
    turn = a_turn(player)
    entries, _ = repertoire.menu(repertoire.occasion(turn, turn.foe("brute")))
    [entry] = [entry for entry in entries if entry.id == id]
    return entry.weight * repertoire.appeal(turn, id, entry.gambit)


def test_instinct_recent_moves_and_wounds_weigh_on_the_choice(start):
    plain = start(against("anything"))
    usual = {id: weight_of(plain, id) for id in ("grab", "damage")}
    assert weight_of(start(against("anything", instinct="To capture")), "grab") > usual["grab"]
    plain.state.recent_gambits.append("grab")
    plain.hero.health = 3
    assert weight_of(plain, "grab") < usual["grab"]
    assert weight_of(plain, "damage") < usual["damage"]


def test_difficulty_changes_the_gms_choices_and_never_the_dice(start):
    hard, first_rolls = {}, set()
    for difficulty in ("story", "standard", "grim"):
        hard[difficulty] = 0
        for seed in range(30):
            player = start(against("anything"), dice=[1, 1], seed=seed, difficulty=difficulty)
            player.say("hit the brute")
            hard[difficulty] += player.gm_moves[0]["hard"]
        player = start(against("anything"), seed=5, difficulty=difficulty)
        player.say("hit the brute")
        first_rolls.add((*player.rolls[0]["dice"], player.rolls[0]["total"]))
    assert hard["story"] < hard["standard"] < hard["grim"] == 30
    assert len(first_rolls) == 1


def test_a_draw_keeps_to_the_weights(start):
    turn = a_turn(start(against("anything")))
    turn.state.recent_gambits.append("grab")
    foe = turn.foe("brute")
    entries, _ = repertoire.menu(repertoire.occasion(turn, foe))
    follow = {move.id for move in repertoire.foe_moves(turn, foe)}
    weights = {
        entry.id: entry.weight * repertoire.appeal(turn, entry.id, entry.gambit)
        for entry in entries
        if entry.id in follow
    }
    anything = lambda id, gambit, now: True  # noqa: E731
    drawn = Counter(
        repertoire.draw(turn, foe, anything, surroundings=False).id for _ in range(6000)
    )
    assert set(drawn) == set(weights)
    for id, weight in weights.items():
        assert abs(drawn[id] / 6000 - weight / sum(weights.values())) < 0.02, id


def test_a_miss_never_ends_in_a_stroke_of_luck(start):
    for seed in range(40):
        player = start(against("anything"), dice=[1, 1], seed=seed)
        player.game.world.foe("brute").health = 1
        player.say("attack")
        assert not any(
            move["gambit"] in ("flee", "surrender", "opening", "knack", "dare")
            for move in player.gm_moves
        ), seed
