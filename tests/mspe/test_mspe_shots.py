import pytest

from tests.mspe.cases import JAM, MAKE, MISS, at, case, modifiers, play

PISTOL = {"gear": ["revolver_38"]}
SMG = {"gear": ["submachine_gun"]}
POST = {"tags": ["stationary"]}


def level(roll):
    return (roll["target"] - 15) // 5


@pytest.mark.parametrize(
    ("placed", "tags", "line", "wanted"),
    [
        (at(50), [], "shoot the mook", 1),
        (at(51), [], "shoot the mook", 2),
        (at(100), [], "shoot the mook", 2),
        (at(101), [], "shoot the mook", 3),
        (at(40, moving=True), [], "shoot the mook", 1),
        (at(40), [], "shoot the mook on the run", 2),
        (at(40), ["dodging"], "shoot the mook", 2),
        (at(40, state="unaware"), ["dodging"], "shoot the mook", 1),
        (at(40, cover=True), [], "shoot the mook", 2),
        (at(40, cover=True), ["small"], "shoot the mook", 2),
        (at(40), ["tiny"], "shoot the mook", 3),
        (at(60), ["huge"], "shoot the mook", 1),
        (at(40), ["huge"], "shoot the mook", 1),
        (at(120), ["tiny", "dodging"], "shoot the mook on the run", 7),
    ],
)
def test_shot_levels(start, placed, tags, line, wanted):
    player = start(case(placed, mook={"tags": tags}, **PISTOL))
    assert level(play(player, line, *MISS).rolls[0]) == wanted


def test_house_rules_move_the_range_bands(start):
    rules = {"level_1_yards": 10, "target_moving": 2}
    player = start(case(at(30, moving=True), house_rules=rules, **PISTOL))
    assert level(play(player, "shoot the mook", *MISS).rolls[0]) == 4


@pytest.mark.parametrize(
    ("gun", "luck", "dice", "lost"),
    [
        ("revolver_38", 10, 3, 5),
        ("revolver_38", 15, 3, 8),
        ("revolver_38", 7, 3, 3),
        ("magnum", 10, 4, 10),
    ],
)
def test_damage_takes_missile_adds_armor_and_piercing(start, gun, luck, dice, lost):
    player = start(case(at(40), stats={"luck": luck}, gear=[gun], mook={"gear": ["light_vest"]}))
    assert play(player, "shoot the mook", *MAKE, *[3] * dice).foe("mook").health == 30 - lost


def test_a_jam_takes_a_round_in_which_foes_fire(start):
    player = start(case(at(20), gear=["revolver_38", "throwing_knife"], mook=PISTOL))
    play(player, "shoot the mook", *JAM, *MISS)
    player.foe("mook").yards = 10
    assert "jammed" in play(player, "shoot the mook").reply.text
    assert [roll["by"] for roll in play(player, "clear the jam", *MISS).rolls] == ["the mook"]
    assert not player.hero.gear[0].jammed


def test_a_gunsmith_may_clear_a_jam_without_losing_the_round(start):
    player = start(case(at(20), skills={"gunsmithing": 1}, mook=PISTOL, **PISTOL))
    player.hero.gear[0].jammed = True
    assert len(play(player, "clear the jam", *MAKE).rolls) == 1
    player.hero.gear[0].jammed = True
    assert len(play(player, "clear the jam", *MISS, *MISS).rolls) == 2


def test_a_jam_can_be_cleared_from_cover(start):
    player = start(case(at(20), scene={"things": {"wall": {"tags": ["cover"]}}}, **PISTOL))
    player.hero.gear[0].jammed = True
    player.say("I get behind the wall and work the bolt to clear the jam")
    assert (player.hero.cover, player.hero.gear[0].jammed) == ("wall", False)


def test_a_round_spent_aiming_is_an_aim(start):
    player = start(case(at(20), mook=PISTOL, **PISTOL))
    assert "forward" in player.say("I spend this round aiming at him").text


def test_a_foe_loses_a_round_to_a_jam(start):
    player = play(start(case(at(20), mook=PISTOL)), "wait", *JAM)
    assert not play(player, "wait").rolls
    assert play(player, "wait", *MISS).rolls


def test_reloading_spends_ammunition_until_there_is_none(start):
    player = start(case(gear=["revolver_38", "spare_ammunition"]))
    for _ in range(2):
        player.hero.gear[0].uses = 0
        assert player.say("reload").state.ammo == 6
    player.hero.gear[0].uses = 0
    assert "nothing left" in player.say("reload").text


@pytest.mark.parametrize(("spare", "yards", "rounds"), [([], 20, 0), (["spare_ammunition"], 30, 6)])
def test_a_foe_with_an_empty_gun_reloads_or_closes(start, spare, yards, rounds):
    player = start(case(at(30), mook={"gear": ["revolver_38", *spare]}))
    player.foe("mook").gear[0].uses = 0
    foe = play(player, "wait").foe("mook")
    assert (foe.yards, foe.gear[0].uses) == (yards, rounds)


def test_aiming_adds_to_one_shot_and_its_damage(start):
    player = play(start(case(at(40), mook=POST, **PISTOL)), "aim at the mook")
    play(player, "shoot the mook", 2, 4, 1, 1, 1)
    assert (modifiers(player.rolls[0])["aim"], player.foe("mook").health) == (4, 24)
    assert "aim" not in modifiers(play(player, "shoot the mook", *MISS).rolls[0])


def test_an_aim_is_lost_to_a_wound_and_never_helps_a_dodge(start):
    player = start(case(at(40), mook=PISTOL, **PISTOL))
    assert not play(player, "aim at the mook", *MAKE, 1, 1, 1).hero.forward
    play(player, "aim at the mook", *MISS)
    assert "aim" not in modifiers(play(player, "dodge", *MAKE, *MISS).rolls[0])


def test_a_scope_shortens_only_an_aimed_shot(start):
    player = start(case(at(140), mook=POST, gear=["sniper_rifle"]))
    assert level(play(player, "shoot the mook", *MISS).rolls[0]) == 3
    play(player, "aim at the mook")
    assert level(play(player, "shoot the mook", *MISS).rolls[0]) == 1


def test_cover_and_dodging_make_the_hero_harder_to_hit(start):
    player = start(case(at(30), mook=PISTOL, scene={"things": {"car": {"tags": ["cover"]}}}))
    assert level(play(player, "take cover behind the car", *MAKE, *MISS).rolls[1]) == 3
    assert level(play(player, "wait", *MISS).rolls[0]) == 2
    player.foe("mook").yards = 2
    assert level(play(player, "wait", *MISS).rolls[0]) == 1


def test_a_burst_hits_once_more_for_each_margin_up_to_its_rounds(start):
    player = start(case(at(40), stats={"dex": 18}, mook=POST, **SMG))
    assert len(play(player, "fire a burst at the mook", 2, 4, *[1] * 8).events("damage")) == 2
    play(player, "fire a burst at the mook", 6, 6, *MAKE, *[1] * 12)
    assert (player.foe("mook").health, player.reply.state.ammo) == (10, 24)


@pytest.mark.parametrize("line", ["spray the mooks", "fire a burst at the mooks"])
def test_a_burst_sweeps_three_targets_with_the_automatic(start, line):
    player = start(case(at(40, count=4), gear=["rifle", "submachine_gun"]))
    play(player, line, *MISS * 3)
    assert [modifiers(roll)["sweep"] for roll in player.rolls] == [-2] * 3
    assert player.reply.state.ammo == 21


def test_a_burst_ends_on_a_jam_or_an_empty_gun(start):
    player = start(case(at(60, count=3), **SMG))
    assert len(play(player, "spray the mooks", *JAM).rolls) == 1
    player.hero.gear[0].jammed, player.hero.gear[0].uses = False, 4
    assert len(play(player, "spray the mooks", *MISS * 2).rolls) == 2
    assert player.reply.state.ammo == 0


def test_a_revolver_fires_no_burst(start):
    player = play(start(case(at(40, count=2), **PISTOL)), "fire a burst at the mooks", *MISS)
    assert player.reply.state.ammo == 5


@pytest.mark.parametrize(("tags", "left"), [([], 29), (["trigger happy"], 27)])
def test_only_a_trigger_happy_foe_fires_bursts(start, tags, left):
    player = play(start(case(at(40), mook=SMG | {"tags": tags})), "wait", *MISS)
    assert player.foe("mook").gear[0].uses == left


@pytest.mark.parametrize(("yards", "bonus", "lost"), [(20, 2, 10), (21, None, 5)])
def test_shot_spreads(start, yards, bonus, lost):
    player = start(case(at(yards), mook=POST, gear=["shotgun"]))
    play(player, "shoot the mook", *MAKE, *[2] * 5)
    assert (modifiers(player.rolls[0]).get("spread"), player.foe("mook").health) == (
        bonus,
        30 - lost,
    )


def test_a_grenade_hurts_everyone_near_its_target_and_is_gone(start):
    player = start(case(at(10), at(14), at(15), mook=POST, gear=["grenade"]))
    play(player, "throw the grenade at the first mook", *MAKE, *[2] * 5)
    assert player.reply.state.foes == {"mook": 20, "mook_2": 20, "mook_3": 30}
    assert not player.hero.gear + player.game.world.place.items


@pytest.mark.parametrize(("yards", "why"), [(4, "blast"), (16, "too far")])
def test_a_throw_needs_the_right_range(start, yards, why):
    player = play(start(case(at(yards), gear=["grenade"])), "throw the grenade at the mook")
    assert why in player.reply.text


def test_a_thrown_knife_lands_in_the_scene(start):
    player = start(case(at(10), mook=POST, gear=["throwing_knife"]))
    assert play(player, "throw the knife at the mook", *MAKE, 3, 3).foe("mook").health == 24
    assert [gear.id for gear in player.game.world.place.items] == ["throwing_knife"]


@pytest.mark.parametrize(
    ("gun", "dice", "stance"), [("silenced_pistol", 2, "unaware"), ("revolver_38", 3, "alert")]
)
def test_only_a_silenced_kill_goes_unnoticed(start, gun, dice, stance):
    player = start(case(at(20, count=2, state="unaware"), mook={"stats": {"con": 5}}, gear=[gun]))
    assert play(player, "shoot the first mook", *MAKE, *[6] * dice).foe("mook_2").stance == stance


MARKSMAN = {"gear": ["sniper_rifle"], "tags": ["stationary"]}


def test_a_foe_with_a_scope_aims_before_each_long_shot(start):
    player = start(case(at(140), mook=MARKSMAN))
    for _ in range(2):
        assert not play(player, "wait").rolls
        shot = play(player, "wait", *MISS).rolls[0]
        assert (level(shot), modifiers(shot)["aim"]) == (1, 4)


def test_a_foe_with_a_scope_does_not_aim_at_short_range(start):
    player = start(case(at(50), mook=MARKSMAN))
    assert "aim" not in modifiers(play(player, "wait", *MISS).rolls[0])


def test_a_wound_spoils_a_foes_aim(start):
    player = start(case(at(60), stats={"dex": 18}, mook=MARKSMAN, **PISTOL))
    play(player, "wait")
    assert len(play(player, "shoot the mook", *MAKE, 1, 1, 1).rolls) == 1


@pytest.mark.parametrize("line", ["shoot the mook", "aim at the mook"])
@pytest.mark.parametrize(
    ("foe", "gun"),
    [
        (at(140), "sniper_rifle"),
        (at(10, state="unaware"), "silenced_pistol"),
        (at(10), "assault_rifle"),
    ],
)
def test_an_unnamed_gun_suits_the_shot(start, line, foe, gun):
    player = start(case(foe, mook=POST, gear=["assault_rifle", "sniper_rifle", "silenced_pistol"]))
    player.say(line)
    assert player.hero.wielding == gun


@pytest.mark.parametrize(
    ("rule", "gun", "raised"),
    [(1, "automatic_45", True), (1, "silenced_pistol", False), (0, "automatic_45", False)],
)
def test_gunfire_raises_the_alarm_by_house_rule(start, rule, gun, raised):
    player = start(case(at(40), mook=POST, gear=[gun], house_rules={"gunfire_alarm": rule}))
    assert play(player, "shoot the mook", *MISS).state.alarm is raised


@pytest.mark.parametrize(("yards", "wanted"), [(10, 3), (60, 4)])
def test_a_gun_in_the_hand_is_a_tiny_target(start, yards, wanted):
    player = start(case(at(yards), stats={"dex": 30}, mook=PISTOL | POST, **PISTOL))
    player.script(*MAKE)
    player.say("I shoot the gun out of his hand")
    (foe,) = player.state.places["here"].foes
    assert (level(player.rolls[0]), foe.disarmed, foe.health) == (wanted, True, 30)
