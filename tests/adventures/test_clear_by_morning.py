"""Clear by Morning has three ways in, alarms that bite, long shots, a duel, a twist and a clock."""

import pytest

from solo.authoring.playthrough import Plan, play
from solo.engine.state import Gear
from solo.rules.mspe import sheet
from tests.support import opened

MISSION = "clear-by-morning"
HEROES = ["solheim", "adair", "tavake"]
MAKE, MISS = (6, 5), (1, 2)
READ_THE_FILE = ["go to the office", "look behind the portrait", "open the safe"]
FETCH_ILKA = ["go to the instrument hut", "read the logbooks", "ask Ilka about Barometer", "yes"]
RIDE_DOWN = ["go to the top station", "board the cable car", "climb down the pylon"]


def roll(player, line, *dice):
    player.script(*dice)
    return player.say(line)


def heat(player):
    return player.state.flags.get("heat", 0)


def ending(player):
    return player.state.scene, player.state.ending


def foes_in(player, scene):
    return [foe.enemy for foe in player.game.world.place_of(scene).foes if foe.hostile]


def landed(start, hero, kit):
    player = start(MISSION, hero=hero)
    player.say(f"take {kit}", "board the plane")
    return player


def facing_lazar(start, hero="solheim", *, file=False):
    player = start(MISSION, hero=hero, scene="yard")
    player.say(*READ_THE_FILE * file, *FETCH_ILKA, "go to the gallery")
    return player


def past_lazar(start, *, file=True):
    player = facing_lazar(start, "tavake", file=file)
    if file:
        player.say("show Lazar the file")
    else:
        roll(player, "topple the cylinders", *MAKE, 6, 6, 6)
    return player


def at_the_shore(start, *, file=True):
    player = past_lazar(start, file=file)
    player.say(*RIDE_DOWN, "take the stag rifle", "go to the shore")
    return player


def chased_on_the_ice(start):
    player = past_lazar(start)
    player.say(*RIDE_DOWN, "light the tar", "yes", "go to the shore", "go to the ice")
    return player


def since_the_signal(player):
    clock = player.state.clocks["pickup"]
    return clock.portents * 15 + clock.minutes


def drop_the_marksman(player):
    player.say("aim at the marksman")
    roll(player, "shoot the marksman", *MAKE, *[6] * 5)


def test_the_plane_lifts_two_pieces_of_kit(start):
    player = start(MISSION)
    assert "Empty-handed" in player.say("board the plane").text
    player.say("take everything", "board the plane", "the papers", "the charge")
    kit = {gear.id for gear in player.hero.gear} & {
        "long_rifle",
        "papers",
        "climbing_kit",
        "charge",
    }
    assert (player.state.scene, kit) == ("shrine", {"long_rifle", "climbing_kit"})


def test_in_by_stealth(start):
    player = landed(start, "solheim", "the climbing kit")
    player.say("go to the icefall")
    roll(player, "climb the icefall", *MAKE)
    assert (player.state.scene, heat(player)) == ("boiler_room", 0)


def test_in_by_cover_story(start):
    player = landed(start, "adair", "the papers")
    player.say("go to the village", "go to the station")
    roll(player, "I hand him my papers and look bored", *MAKE)
    player.say("board the cable car")
    assert (player.state.scene, heat(player)) == ("winch_room", 0)


def test_a_cover_story_can_be_found_on_the_way(start):
    player = landed(start, "tavake", "the charge")
    player.say("go to the village", "ask Zofia about the brandy", "go to the station")
    player.say("I show him the crate", "board the cable car")
    assert (player.state.scene, heat(player)) == ("winch_room", 0)


def test_in_by_force(start):
    player = landed(start, "tavake", "the charge")
    player.say("go to the ridge")
    roll(player, "slip across", *MAKE)
    player.say("blow the gate", "go to the yard")
    assert (player.state.scene, heat(player)) == ("yard", 2)


@pytest.mark.parametrize(("cut", "expected"), [([], 1), (["cut the telephone wire"], 0)])
def test_a_poor_story_is_reported_unless_the_wire_is_cut(start, cut, expected):
    player = start(MISSION, hero="tavake", scene="valley_station")
    player.say(*cut)
    roll(player, "bluff Dusan", *MISS)
    assert heat(player) == expected


@pytest.mark.parametrize(
    ("level", "guarded", "front_door", "cable_car"),
    [
        (0, [], True, True),
        (1, ["yard"], True, True),
        (2, ["yard", "hall"], False, True),
        (3, ["yard", "hall", "shed"], False, False),
    ],
)
def test_each_alarm_changes_the_place(start, level, guarded, front_door, cable_car):
    player = start(MISSION, scene="winch_room")
    player.state.flags.update(heat=level, with_hradek=1, passed=1)
    player.say("examine the panel")
    world = player.game.world
    assert [scene for scene in ("yard", "hall", "shed") if foes_in(player, scene)] == guarded
    assert world.passable("house", "yard") is front_door
    assert world.passable("cable car") is cable_car
    assert world.passable("cable car", "valley_station") is cable_car
    assert world.passable("glacier", "shed")


def test_the_wedged_relay_keeps_the_car_running(start):
    player = start(MISSION, scene="boiler_room")
    player.say("wedge the relay")
    player.state.flags.update(heat=3, with_hradek=1)
    assert player.game.world.passable("cable car", "winch_room")


def test_a_false_alarm_can_be_called_once(start):
    player = start(MISSION, hero="adair", scene="hall")
    player.state.flags["heat"] = 1
    roll(player, "report a false alarm", *MAKE)
    assert heat(player) == 0
    player.state.flags["heat"] = 1
    assert "twice" in player.say("use the telephone").text


@pytest.mark.parametrize(("hero", "expected"), [("solheim", 0), ("tavake", 2)])
def test_only_a_silenced_shot_goes_unheard(start, hero, expected):
    player = start(MISSION, hero=hero, scene="ridge")
    roll(player, "shoot the lookout", 6, 6, *MAKE, *[6] * 4)
    assert player.state.defeated == {"lookout": 1}
    assert heat(player) == expected


@pytest.mark.parametrize(
    ("kit", "aim", "target"),
    [("the rifle", True, 20), ("the rifle", False, 30), ("the papers", True, 30)],
)
def test_the_long_shot_needs_both_scope_and_aim(start, kit, aim, target):
    player = landed(start, "solheim", kit)
    player.say("go to the ridge", *["aim at the lookout"] * aim, "shoot the lookout")
    assert player.rolls[0]["target"] == target


def test_the_marksman_closes_the_ice_until_he_is_shot(start):
    player = at_the_shore(start)
    assert not player.game.world.passable("ice")
    drop_the_marksman(player)
    assert player.game.world.passable("ice")


def test_lazar_strikes_before_a_gun_can_fire(start):
    player = facing_lazar(start, "adair")
    roll(player, "shoot Lazar", *MAKE)
    assert [each["move"] for each in player.rolls[:2]] == ["first_strike", "hand_to_hand"]
    assert player.foe("lazar").hostile


@pytest.mark.parametrize("hero", HEROES)
def test_lazar_has_the_better_of_anyone_on_even_dice(start, hero):
    player = facing_lazar(start, hero)
    roll(player, "punch Lazar", *[4] * 6)
    assert player.rolls[0]["outcome"] == "failure"


@pytest.mark.parametrize("line", ["kick him in the knee", "I stamp on his bad knee"])
def test_lazars_knee_is_his_weakness(start, line):
    player = facing_lazar(start)
    roll(player, line, *MAKE, 6, 6)
    assert player.state.defeated == {"lazar": 1}


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Who are you?", "security"),
        ("What is the capital of Peru?", "my department"),  # he has the floor, and not Ilka
        ("Captain, she has done nothing wrong", "kept safe"),
        ("I offer him fifty dollars", "amateur"),
        ("Ilka, what do we do?", "cylinders"),
        ("go to the yard", "he is the person"),
    ],
)
def test_lazar_talks_and_bars_the_way_until_the_first_blow(start, line, answer):
    player = facing_lazar(start)
    assert answer in player.say(line).text
    assert (player.state.scene, foes_in(player, "gallery")) == ("gallery", [])


@pytest.mark.parametrize("line", ["punch Lazar", "kick his knee", "topple the cylinders"])
def test_any_blow_starts_the_fight_with_lazar(start, line):
    player = facing_lazar(start, "tavake")
    roll(player, line, *MISS, 1, 1, 1)
    assert (foes_in(player, "gallery"), player.game.world.people) == (["lazar"], ["ilka"])


@pytest.mark.parametrize("first", [[], ["punch Lazar"]])
def test_the_file_turns_lazar_before_or_during_the_fight(start, first):
    player = facing_lazar(start, "tavake", file=True)
    player.script(*[3] * 6)
    player.say(*first, "I hold out the file")
    assert player.game.world.passable("yard")


def test_the_cylinders_fall_only_once(start):
    player = facing_lazar(start)
    roll(player, "topple the cylinders", *MAKE, 1, 1, 1)
    assert "already" in player.say("tell Ilka to pull the pin").text


def test_losing_to_lazar_costs_time_and_not_the_mission(start):
    player = facing_lazar(start)
    player.hero.health, before = 1, player.state.minutes
    roll(player, "punch Lazar", 1, 6, 6, 6)
    assert player.state.scene == "cell"
    player.say("knock on the pipe", "go out")
    assert player.state.minutes - before >= 20
    assert (ending(player), player.game.world.people) == (("yard", None), ["ilka"])


@pytest.mark.parametrize(
    "evidence",
    [
        ["go to the study", "examine the snapshots"],
        ["read the roster", "go to the study"],
        ["go to the study", "ask the Professor about the readings"],
    ],
)
def test_the_professor_can_be_caught_out(start, evidence):
    player = start(MISSION, scene="hall")
    player.say(*evidence, "You're lying")
    assert "cuckoo" in player.state.clues
    assert not player.game.world.people


def test_the_professor_holds_up_without_evidence(start):
    player = start(MISSION, scene="study")
    assert "Not on this side" in player.say("Will it be clear by morning?").text
    player.say("accuse Hradek")
    assert "cuckoo" not in player.state.clues


def test_the_wrong_passenger_loses(start):
    player = start(MISSION, scene="study")
    player.say("tell the Professor to come with me", "go to the hall", *RIDE_DOWN)
    player.say("go to the shore", "go to the ice", "board the plane")
    assert ending(player) == ("cuckoo", "lose")


@pytest.mark.parametrize(("file", "scene"), [(True, "clear_morning"), (False, "her_word")])
def test_the_file_decides_the_welcome(start, file, scene):
    player = at_the_shore(start, file=file)
    drop_the_marksman(player)
    player.say("go to the ice", "board the plane")
    assert ending(player) == (scene, "win")


def test_smoke_hides_the_ice_and_brings_the_colonel(start):
    player = past_lazar(start)
    player.say("go to the shed", "ride the sledge", "follow the poles", "light the tar", "yes")
    player.say("go to the shore", "go to the ice", "stay behind", "yes")
    assert ending(player) == ("rearguard", "win")


def test_the_plane_leaves_an_hour_after_the_signal(start):
    player = start(MISSION, scene="yard")
    player.say(*FETCH_ILKA, "wait 20 minutes", "press the bleeper")
    assert "You have 59 minutes" in player.say("time").text
    player.say("wait 55 minutes")
    assert player.state.ending is None
    player.say("wait 5 minutes")
    assert ending(player) == ("left_behind", "lose")


@pytest.mark.parametrize(
    ("minute", "told", "scene"),
    [
        (47, "last quarter", "boathouse"),
        (62, "opened the tank", "boathouse"),
        (76, "as long as he can", "left_behind"),
    ],
)
def test_dacey_has_a_quarter_hour_more_for_those_off_the_summit(start, minute, told, scene):
    player = past_lazar(start)
    player.say(*RIDE_DOWN)
    assert told in player.say(f"wait {minute - since_the_signal(player)} minutes").text
    assert player.state.scene == scene


def test_the_reserve_tank_is_paid_for_on_the_way_home(start):
    player = past_lazar(start)
    player.say(*RIDE_DOWN, "wait 20 minutes", "light the tar", "yes")
    assert "reserve tank" in player.say("time").text
    player.say("go to the shore", "go to the ice")
    assert "turnip field" in roll(player, "board the plane", *MAKE).text


def test_the_fastest_descent_is_no_faster_than_daceys_flight(start):
    player = past_lazar(start)
    player.say("go to the top station", "board the cable car")
    roll(player, "jump", *MAKE)
    player.say("go to the shore")
    roll(player, "run for it", *MAKE, 6, 5)
    assert player.state.scene == "ice"
    assert 30 <= since_the_signal(player) <= 35


@pytest.mark.parametrize(("dawdle", "chased"), [([], False), (["wait 5 minutes"], True)])
def test_the_half_track_is_beaten_only_by_those_who_keep_moving(start, dawdle, chased):
    player = past_lazar(start)
    player.say(*RIDE_DOWN, *dawdle, "take the stag rifle", "go to the shore")
    drop_the_marksman(player)
    assert ("headlamps" in player.say("go to the ice").text) is chased
    roll(player, "board the plane", *MISS, 3, 3, 3)
    assert (player.hero.health < player.hero.max_health) is chased
    assert ending(player) == ("clear_morning", "win")


def test_standing_about_on_the_ice_lets_the_gun_find_its_range(start):
    player = chased_on_the_ice(start)
    assert "freezing on" in player.say("wait 5 minutes").text
    assert "The gun finds the door" in roll(player, "wait 5 minutes", 6, 6).text
    assert player.hero.health < player.hero.max_health
    assert ending(player) == ("clear_morning", "win")


@pytest.mark.parametrize(
    "line",
    [
        "I boost Ilka through the door and jump in after her",
        "I shove Ilka aboard and dive in behind her",
        "I put Ilka on the plane and follow",
    ],
)
def test_following_ilka_aboard_ends_the_mission(start, line):
    player = chased_on_the_ice(start)
    roll(player, line, *MAKE)
    assert ending(player) == ("clear_morning", "win")


def test_the_garrison_is_back_from_leave_at_four(start):
    player = start(MISSION, scene="shrine")
    player.say("wait until 3:50")
    assert heat(player) == 0
    assert "given leave" in player.say("wait 10 minutes").text
    assert heat(player) == 1


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("sawmill", "Dacey, what if I'm late?", "reserve"),
        ("inn", "Who's in charge of the soldiers?", "Stroyan"),
        ("inn", "How would one come down the glacier?", "sledge"),
        ("valley_station", "Can the car stop on the way?", "brake handle"),
        ("boiler_room", "Does the snowplough run?", "on bricks"),
        ("boiler_room", "Where should I put the charge?", "save it for the lake"),
        ("hut", "How could we draw the Colonel off?", "engine is cold"),
        ("hut", "Where do I put the charge?", "charge on the ice"),
    ],
)
def test_a_natural_follow_up_is_answered(start, scene, line, answer):
    assert answer in start(MISSION, scene=scene).say(line).text


def test_ilka_does_not_offer_the_way_down_at_the_bottom(start):
    reply = at_the_shore(start).say("Ilka, what is the capital of Peru?")
    assert "Ask me about the lake" in reply.text


def test_the_charge_is_not_thrown_away_where_it_would_do_nothing(start):
    player = landed(start, "tavake", "the charge")
    player.say("go to the icefall", "put the charge on the grating")
    assert player.game.world.carried("charge")


@pytest.mark.parametrize(
    ("line", "time"),
    [
        ("I wait until eleven thirty", "23:30"),
        ("wait until 11:15 pm", "23:15"),
        ("I wait till 11.45 p.m.", "23:45"),
        ("wait a minute, then wait until a quarter to eleven", "22:45"),
        ("I lie low till midnight", "day 2, 0:00"),
        ("I wait here until two in the morning", "day 2, 2:00"),
    ],
)
def test_a_wait_lasts_until_the_hour_that_it_names(start, line, time):
    player = start(MISSION, scene="shrine")
    player.say(line)
    assert player.game.world.time == time


def test_an_hour_just_missed_is_not_tomorrows(start):
    player = start(MISSION, scene="shrine")
    assert "It is already 22:00" in player.say("wait until half past nine").text
    assert player.state.minutes == 0


def test_the_night_ends_at_seven(start):
    player = start(MISSION, scene="shrine")
    player.say("wait 8 hours")
    assert player.state.ending is None
    player.say("wait an hour")
    assert ending(player) == ("left_behind", "lose")


@pytest.mark.parametrize("hero", HEROES)
def test_the_bot_finishes_and_often_wins(hero):
    loaded = opened(MISSION)
    endings = [play(loaded, Plan(hero, seed)).ending for seed in range(30)]
    assert None not in endings
    assert 0.3 <= endings.count("win") / len(endings) <= 0.95


@pytest.mark.parametrize("id", HEROES)
def test_skills_are_legal_for_intelligence(id):
    scenario = opened(MISSION).scenario
    hero = scenario.heroes[id]
    cost = sum(sheet.skill_cost(scenario, skill, level) for skill, level in hero.skills.items())
    assert cost <= hero.stats["int"]
    assert all(sheet.skills()[skill].iq <= hero.stats["int"] for skill in hero.skills)


def test_ilka_can_patch_up_a_dying_hero_in_time_for_the_plane(start):
    player = at_the_shore(start)
    player.hero.health = 1
    reply = roll(player, "make a run for it", *MISS, 6, 6, 6, *MAKE)
    assert "tight bandage" in reply.text
    assert (ending(player), player.hero.health) == (("ice", None), 1)


def test_the_professor_cannot_be_traded_in_after_the_descent(start):
    player = start(MISSION, scene="study")
    player.say("examine the snapshots", "tell the Professor to come with me", "go to the hall")
    player.say(*RIDE_DOWN, "accuse Hradek")
    assert player.game.world.people == ["hradek"]
    assert "your doubts" in player.say("go to the shore", "go to the ice", "board the plane").text
    assert ending(player) == ("cuckoo", "lose")


def test_ilka_is_not_left_behind_by_an_oversight(start):
    player = start(MISSION, scene="hut")
    player.say("read the logbooks", "ask Ilka about Barometer", "not yet", "go out", "yes")
    assert set(player.game.world.people) == {"ilka", "captain"}
    assert player.state.flags["called"]


def test_lazar_talks_once_he_has_read_the_file(start):
    assert "marksman" in past_lazar(start).say("Captain, is the lake guarded?").text


def test_the_brake_and_the_hatch_leave_the_way_down_to_be_chosen(start):
    player = start(MISSION, scene="cable_car")
    player.say("pull the brake", "open the hatch")
    assert player.state.scene == "cable_car"
    assert "snow all the way down" in roll(player, "drop into the drift", *MAKE).text


def test_putting_ilka_aboard_leaves_time_for_a_shot(start):
    player = chased_on_the_ice(start)
    player.say("help Ilka aboard")
    assert "One headlamp goes" in roll(player, "shoot out the headlamps", *MAKE).text
    player.say("get in")
    assert (ending(player), player.rolls) == (("clear_morning", "win"), [])


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("I shoot out the headlamps and jump aboard", "One headlamp goes"),
        ("I put the charge on the ice and jump aboard", "down by the stern"),
    ],
)
def test_the_half_track_can_be_stopped_on_the_way_to_the_door(start, line, result):
    player = chased_on_the_ice(start)
    player.hero.gear.append(Gear("charge"))
    assert result in roll(player, line, *MAKE).text
    assert ending(player) == ("clear_morning", "win")


def test_resting_the_rifle_does_not_cost_the_aim(start):
    player = at_the_shore(start)
    player.say("I rest the stag rifle on the jetty, aim, and fire")
    assert player.rolls[0]["target"] == 25


@pytest.mark.parametrize("line", ["Goodbye", "Wait here, I'll be back for you"])
def test_a_farewell_does_not_fetch_ilka(start, line):
    player = start(MISSION, scene="hut")
    player.say("read the logbooks", "ask Ilka about Barometer", "not yet", line)
    assert not player.state.flags.get("with_ilka")


def test_ilka_will_wait_while_the_safe_is_done_and_the_plane_is_not_called(start):
    player = start(MISSION, scene="yard")
    player.say(*FETCH_ILKA, '"Stay here. I will come back for you."', "go to the yard")
    assert not (player.state.flags.get("called") or player.game.world.people)
    assert "on her feet" in player.say("go to the instrument hut").text
    assert "You press the bleeper" in player.say("go gallery").text


@pytest.mark.parametrize("line", ['"Stay close."', '"Stay behind me."', "wait 5 minutes"])
def test_ilka_is_not_left_behind_by_other_talk_of_staying(start, line):
    player = start(MISSION, scene="yard")
    player.say(*FETCH_ILKA, line)
    assert player.state.flags["with_ilka"]
