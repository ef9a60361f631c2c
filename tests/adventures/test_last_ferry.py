"""The Last Ferry can be won by every hero, by more than one road, and lost in every way."""

import pytest

from solo.game import setup
from solo.rules.mspe import sheet

CASE = "last-ferry"
OWN_HEROES = ["tarrant", "malone", "sato"]
HEROES = [*OWN_HEROES, "private_eye", "spy", "mercenary"]
SEEDS = range(1, 11)
TRIES = 10
MOST_ROUNDS = 60


def at(scene):
    return lambda player: player.state.scene == scene


def knows(clue):
    return lambda player: clue in player.state.clues


def has(item):
    return lambda player: any(gear.id == item for gear in player.hero.gear)


def beaten(enemy):
    return lambda player: enemy in player.state.defeated


def over(player):
    return player.state.ending is not None


def go(*scenes):
    return [(f"go to the {scene.replace('_', ' ')}", at(scene)) for scene in scenes]


def accuse(name):
    return [(f"accuse {name}", over)]


TO_THE_STREET = [("go to Front Street", at("front_street"))]
ABOARD = [*TO_THE_STREET, *go("pier"), ("board the ferry", at("car_deck"))]
UPTOWN = [*TO_THE_STREET, ("take the streetcar", at("square"))]
THE_BOAT = [
    *TO_THE_STREET,
    *go("pier", "pay_office"),
    ("look under the radiator", knows("casing")),
    *go("pier"),
    ("board the ferry", at("car_deck")),
    *go("wheelhouse"),
    ("read the log", knows("deer")),
    ("go down", at("car_deck")),
    *go("cabin"),
    ("pick the lock", knows("certified")),
]
THE_BOUT = [
    *TO_THE_STREET,
    *go("union_hall"),
    ("fight Moose", beaten("moose")),
    ("ask Dutch about his cuffs", knows("dutch_clear")),
]
THE_FILE = [*UPTOWN, *go("station"), ("read the case file", knows("amory_story"))]
THE_REGISTER = [*go("square", "pawnshop"), ("bribe Feld", knows("his_gun"))]
THE_BOATHOUSE = [
    *TO_THE_STREET,
    *go("bridge"),
    ("go down Cannery Road", at("cannery")),
    ("pull the fuse", lambda player: player.state.flags.get("lights_out")),
    *go("boathouse"),
    ("get the drop on Sayer", beaten("sayer")),
    ("take the satchel", has("satchel")),
    ("take the engraved automatic", has("savage")),
]
CAREFUL = [*THE_BOAT, *THE_BOUT, *THE_FILE, *THE_BOATHOUSE, *accuse("Amory")]
# A second source for every needed fact, and not one roll.
BY_TALK = [
    *ABOARD,
    ("ask the deckhand about last night", knows("deer")),
    *TO_THE_STREET,
    *go("company_office"),
    ("ask Mrs Crane about the files", lambda player: player.state.flags.get("files_open")),
    *go("file_room"),
    ("read the pension files", knows("certified")),
    *UPTOWN,
    *go("house"),
    ("ask Nora about the letters", knows("dead_men")),
    *go("square", "surgery"),
    ("ask the doctor where he was last night", knows("amory_story")),
    ("ask the doctor about the gun", knows("report")),
    *THE_REGISTER,
]
THE_RAID = [
    *go("square", "station"),
    ("ask the sergeant about a raid", lambda player: player.state.flags.get("raided")),
]


def pressing_line(player):
    """What must be dealt with before the route can go on, if anything."""
    conditions = player.reply.state.conditions
    if player.reply.options:
        return player.reply.options[0]
    if "prone" in conditions:
        return "stand up"
    if "held" in conditions or "cornered" in conditions:
        return "break free"
    if not player.game.world.fighting:
        return None
    return "clear the jam" if any(gear.jammed for gear in player.hero.gear) else "attack"


def follow(player, route):
    for line, done in route:
        for attempt in range(TRIES):
            if over(player) or done(player):
                break
            # A knock-out leaves the foe standing, and the opening line already spent.
            player.say("attack" if attempt and player.game.world.hostiles else line)
            for _ in range(MOST_ROUNDS):
                if over(player) or not (answer := pressing_line(player)):
                    break
                player.say(answer)
    return player


def ending(player):
    return player.state.scene, player.state.ending


@pytest.mark.parametrize("hero", HEROES)
def test_every_hero_can_win_the_hard_way(start, hero):
    games = (follow(start(CASE, hero=hero, seed=seed), CAREFUL) for seed in SEEDS)
    assert any(ending(player) == ("paid_in_full", "win") for player in games)


@pytest.mark.parametrize(
    ("route", "scene", "result", "words"),
    [
        ([*BY_TALK, *THE_RAID, *accuse("the doctor")], "paid_in_full", "win", "to the living"),
        ([*BY_TALK, *accuse("Amory")], "arrest", "win", "ashtray"),
        ([*BY_TALK, ("the doctor did it", over)], "arrest", "win", "ashtray"),
        ([*THE_FILE, *accuse("Amory")], "unproven", "lose", "Why would he?"),
        ([*BY_TALK[:-1], ("Amory did it", over)], "unproven", "lose", "With what?"),
        (accuse("Nora"), "wrong_name", "lose", "her kitchen"),
        ([("Dutch did it", over)], "wrong_name", "lose", "five men"),
        (accuse("Mrs Crane"), "wrong_name", "lose", "hat and gloves"),
        ([("wait 5 hours", over)], "sailed", "lose", "the whistle blew"),
    ],
)
def test_each_ending_is_reached(start, route, scene, result, words):
    player = follow(start(CASE), route)
    assert ending(player) == (scene, result)
    assert words in player.reply.text


def test_the_bout_is_fought_without_guns(start):
    player = start(CASE, scene="union_hall", hero="malone")
    player.say("fight Moose")
    assert not has("revolver_38")(player)
    follow(player, [("leave", lambda player: has("revolver_38")(player))])
    assert has("revolver_38")(player)


@pytest.mark.parametrize("id", OWN_HEROES)
def test_skills_are_legal_for_intelligence(id):
    scenario = setup.open_scenario(CASE).scenario
    hero = scenario.heroes[id]
    cost = sum(sheet.skill_cost(scenario, skill, level) for skill, level in hero.skills.items())
    assert cost <= hero.stats["int"]
    assert all(sheet.skills()[skill].iq <= hero.stats["int"] for skill in hero.skills)
