"""The Last Ferry can be won by every hero, by more than one road, and lost in every way."""

import pytest

from solo.authoring.walk import walk
from solo.engine.effects import Clue
from solo.rules.mspe import sheet
from tests.support import opened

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


INSIST = [("on my head be it", lambda player: player.state.flags.get("insisted"))]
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
THE_FILE = [*UPTOWN, *go("station"), ("read the case file", knows("amory_ticket"))]
THE_DOCTOR = [*go("surgery"), ("ask the doctor where he was last night", knows("amory_story"))]
THE_PISTOLS = [
    *go("square"),
    ("read the plaque", knows("three_guns")),
    *go("parlour"),
    ("examine the body", knows("wound")),
    ("ask Lovejoy about the Major", knows("crane_gun")),
    *go("union_hall"),
    ("examine the gavel", knows("dutch_gun")),
]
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
    *THE_DOCTOR,
    ("ask the doctor about the gun", knows("report")),
    *THE_PISTOLS,
]
HIS_STORY = ["go to the surgery", "Where were you last night?"]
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
        ([*THE_FILE, *INSIST, *accuse("Amory")], "unproven", "lose", "Why would he?"),
        ([*BY_TALK[:-1], *INSIST, ("Amory did it", over)], "unproven", "lose", "With what?"),
        ([*INSIST, *accuse("Nora")], "wrong_name", "lose", "her kitchen"),
        ([*INSIST, ("Dutch did it", over)], "wrong_name", "lose", "five men"),
        ([*INSIST, *accuse("Mrs Crane")], "wrong_name", "lose", "hat and gloves"),
        ([("wait 6 hours", over)], "sailed", "lose", "the whistle blew"),
    ],
)
def test_each_ending_is_reached(start, route, scene, result, words):
    player = follow(start(CASE), route)
    assert ending(player) == (scene, result)
    assert words in player.reply.text


def with_the_evidence(start):
    """The gun and the money in hand, and nothing else learned."""
    player = start(CASE, hero="malone")
    player.say("go to Cannery Road", "go in")
    player.script(6, 5)
    player.say("I drop the net on Sayer", "take the satchel and the engraved automatic")
    return player


def test_the_gun_and_the_log_convict_without_the_paperwork(start):
    player = with_the_evidence(start)
    follow(player, THE_DOCTOR)
    player.say("go to the wheelhouse", "read the log", "accuse Amory", "yes")
    assert not knows("certified")(player)
    assert ending(player) == ("paid_in_full", "win")


def test_a_thin_case_is_warned_of_and_can_be_made_good(start):
    player = follow(start(CASE), BY_TALK[: -len(THE_PISTOLS)])
    warning = player.say("accuse Amory").text
    assert "I need a gun" in warning
    assert "alibis" not in warning
    assert "Bloom still needs the gun's owner." in player.say("hint").text
    assert ending(follow(player, [*THE_PISTOLS, *accuse("Amory")])) == ("arrest", "win")


def test_money_handed_to_bloom_is_still_paid_out(start):
    player = with_the_evidence(start)
    player.say("go to the police station")
    assert "reads the slide" in player.say("I show Bloom the gun").text
    assert "Quill's coffin" in player.say("I hand Bloom the satchel").text
    assert not has("satchel")(player)
    follow(player, THE_DOCTOR)
    player.say("go to the wheelhouse", "read the log", "accuse Amory", "yes")
    assert ending(player) == ("paid_in_full", "win")


@pytest.mark.parametrize(
    ("scene", "person"),
    [
        ("house", "nora"),
        ("union_hall", "dutch"),
        ("company_office", "crane"),
        ("surgery", "amory"),
        ("diner", "rosa"),
        ("station", "bloom"),
        ("cells", "teo"),
        ("pawnshop", "feld"),
    ],
)
def test_the_gun_and_the_money_each_get_a_reply(start, scene, person):
    player = with_the_evidence(start)
    player.state.scene = scene
    player.say(f"show {person} the satchel", f"show {person} the engraved automatic")
    topics = player.game.world.scenario.people[person].topics
    assert "satchel" in player.game.world.acquaintance(person).told
    assert topics["engraved"].text.render(player.game.world) in player.reply.text


@pytest.mark.parametrize(
    "line",
    [
        "You wrote .38 in your report, but I found this .32 shell. Care to explain?",
        "confront him with the shell",
        "show him the shell",
    ],
)
def test_the_shell_rattles_the_doctor(start, line):
    player = start(CASE, scene="pay_office")
    player.say("look under the radiator", "go to the surgery", line)
    assert knows("amory_rattled")(player)


@pytest.mark.parametrize(
    "line", ["I challenge Moose to a fight", "Bring on Moose, I'll go a round with him."]
)
def test_a_challenge_starts_the_bout(start, line):
    player = start(CASE, scene="union_hall", hero="malone")
    player.say(line)
    assert player.game.world.fighting


@pytest.mark.parametrize(
    "place",
    ["pay office", "company office", "union hall", "wheelhouse", "cells", "surgery", "bridge"],
)
def test_a_named_place_is_one_line_away_and_so_is_home(start, place):
    player = start(CASE)
    player.say(f"go to the {place}")
    assert player.state.scene == place.replace(" ", "_")
    player.say("go to the diner")
    assert player.state.scene == "diner"


def test_the_money_is_a_goal_before_it_is_found(start):
    player = start(CASE, scene="bridge")
    player.say("go down Cannery Road")
    assert player.state.goals["money"] is False


def test_the_bout_is_fought_without_guns(start):
    player = start(CASE, scene="union_hall", hero="malone")
    player.say("fight Moose")
    assert not has("revolver_38")(player)
    follow(player, [("leave", lambda player: has("revolver_38")(player))])
    assert has("revolver_38")(player)


@pytest.mark.parametrize("id", OWN_HEROES)
def test_skills_are_legal_for_intelligence(id):
    scenario = opened(CASE).scenario
    hero = scenario.heroes[id]
    cost = sum(sheet.skill_cost(scenario, skill, level) for skill, level in hero.skills.items())
    assert cost <= hero.stats["int"]
    assert all(sheet.skills()[skill].iq <= hero.stats["int"] for skill in hero.skills)


def test_the_case_has_twenty_five_places_besides_its_endings():
    scenes = opened(CASE).scenario.scenes.values()
    assert sum(not scene.ending for scene in scenes) >= 25


@pytest.mark.parametrize(
    ("scene", "lines", "flag"),
    [
        ("wheelhouse", ["read the log", *HIS_STORY], "alibi_broken"),
        ("saloon", ["look at the photo", *HIS_STORY], "alibi_broken"),
        (
            "exchange",
            ["who made the call?", "offer her five dollars", "go to Bloom", "Who did you ring?"],
            "alibi_broken",
        ),
        (
            "parlour",
            ["read the daybook", "go to Cannery Road", "go up the steps", "read the diary"],
            "motive_shown",
        ),
    ],
)
def test_the_needed_facts_have_sources_that_bad_dice_cannot_close(start, scene, lines, flag):
    player = start(CASE, scene=scene, hero="malone")
    for line in lines:
        player.script(*[1, 2] * 5)
        player.say(line)
    assert player.state.flags.get(flag)


def test_a_loose_board_draws_a_bullet(start):
    player = start(CASE, scene="loft", hero="malone")
    player.script(1, 2)
    player.say("read the diary")
    assert player.hero.health < player.hero.max_health
    assert knows("sayer_talked")(player)


def test_the_undertaker_can_stand_in_for_the_shell(start):
    route = [
        *UPTOWN,
        *go("parlour"),
        ("examine the body", knows("wound")),
        ("read the daybook", knows("dead_men")),
        *THE_PISTOLS,
        *THE_DOCTOR,
        *ABOARD,
        ("ask Ole about his bruise", knows("deer")),
        *accuse("Amory"),
    ]
    player = follow(start(CASE), route)
    assert not knows("casing")(player)
    assert ending(player) == ("arrest", "win")


@pytest.mark.parametrize(
    ("scene", "person", "line", "topic"),
    [
        ("diner", "rosa", "Who found the body?", "teo"),
        ("cells", "teo", "who was Lisko expecting?", "visitor"),
        ("car_deck", "ole", "who was on the boat?", "passengers"),
        ("house", "nora", "when did you last see your husband?", "lately"),
        ("surgery", "amory", "Can anyone confirm that?", "witnesses"),
        ("parlour", "lovejoy", "what killed him?", "wound"),
        ("pawnshop", "feld", "I slip him a ten and ask about .32 shells", "cartridges"),
    ],
)
def test_a_plain_question_finds_its_answer(start, scene, person, line, topic):
    player = start(CASE, scene=scene)
    player.say(line)
    assert player.game.world.acquaintance(person).told == [topic]


def test_sayer_can_be_questioned_and_turned_in(start):
    player = with_the_evidence(start)
    assert "sixty a week" in player.say("How much money is there?").text
    player.say("Who do you work for?", "I march Sayer to the police station")
    assert knows("sayer_talked")(player)
    assert (player.state.scene, player.game.world.people) == ("station", ["bloom"])


def test_a_secret_that_is_out_needs_no_roll(start):
    player = start(CASE, scene="saloon")
    player.say("take the snapshot", "go to Lisko's house", "ask Nora about her hands")
    assert "take tolls" in player.reply.text
    assert not player.rolls


def test_dutch_is_won_by_catching_him_out(start):
    player = start(CASE, scene="bridge")
    player.say("examine the paint", "go to the union hall", "ask Dutch about what the watchman saw")
    player.say("ask Dutch about the quarrel")
    assert knows("dead_men")(player)


@pytest.mark.parametrize(
    ("scene", "line", "words"),
    [
        ("diner", "Where are they keeping him locked up?", "in the cells"),
        ("station", "Who examined the body?", "Doctor Amory looked"),
        ("cells", "Did you hear a car?", "no car"),
        ("company_office", "How did you spend yesterday evening?", "Trollope"),
        ("union_hall", "Why are you leaving on the ferry tonight?", "make a speech"),
        ("surgery", "Going somewhere, Doctor?", "Chile"),
        ("exchange", "How late was the boat?", "twenty-five minutes late"),
    ],
)
def test_a_side_question_is_not_taken_for_the_main_one(start, scene, line, words):
    assert words in start(CASE, scene=scene).say(line).text


def test_a_new_charge_after_an_evasion_is_answered_for_itself(start):
    player = start(CASE, scene="surgery")
    player.state.clues.append("deer")
    player.say("look at the photograph", "What was in the velvet case?")
    reply = player.say("Odd that you missed the deer. The boat stopped for it, and everyone saw.")
    assert "rest of the joke" in reply.text


TOWN = [
    *("diner", "pier", "shed", "pay_office", "company_office", "union_hall", "car_deck", "saloon"),
    *("wheelhouse", "cabin", "square", "station", "cells", "surgery", "pawnshop", "exchange"),
    *("parlour", "house", "churchyard", "bridge"),
]


@pytest.mark.parametrize("scene", TOWN)
def test_no_one_place_in_town_gives_the_gun_or_breaks_the_alibi(start, scene):
    player = start(CASE, scene=scene)
    scenario = player.game.world.scenario
    place = scenario.scenes[scene]
    effects = [effect for thing in place.things.values() for effect in thing.search]
    effects += [effect for action in place.actions for effect in (*action.do, *action.success)]
    for person in place.people:
        # Bloom hears the deduction only once the pistols have been traced elsewhere.
        topics = [t for id, t in scenario.people[person].topics.items() if id != "deduction"]
        effects += [effect for topic in topics for effect in topic.do]
    player.state.clues += {each.clue for _, each in walk(tuple(effects)) if isinstance(each, Clue)}
    player.say("wait")
    assert not player.state.flags.get("gun_traced")
    assert not player.state.flags.get("alibi_broken")


@pytest.mark.parametrize("missing", ["casing", "three_guns", "dutch_gun", "crane_gun", None])
def test_the_gun_is_found_by_ruling_out_the_other_two(start, missing):
    player = start(CASE)
    player.state.clues += {"casing", "three_guns", "dutch_gun", "crane_gun"} - {missing}
    player.say("wait")
    assert bool(player.state.flags.get("gun_traced")) == (missing is None)
    assert not knows("his_gun")(player)
    assert "Amory" not in player.reply.text


@pytest.mark.parametrize("scene", ["square", "station"])
def test_the_player_says_whose_gun_is_left(start, scene):
    player = start(CASE, scene=scene)
    player.say('"It was Amory\'s gun."')
    assert not knows("his_gun")(player)
    player = start(CASE, scene=scene)
    player.state.clues += ["casing", "three_guns", "dutch_gun", "crane_gun"]
    player.say("wait", '"It was Amory\'s gun."')
    assert knows("his_gun")(player)


def test_the_diary_points_to_one_of_the_three_pistols(start):
    player = start(CASE)
    player.state.clues += ["wound", "three_guns", "sayer_talked"]
    player.say("wait")
    assert player.state.flags["gun_traced"]


def test_the_doctor_is_not_caught_out_until_the_deer_is_put_to_him(start):
    player = start(CASE, scene="surgery")
    player.state.clues.append("deer")
    player.say("How was your crossing? Did anything hold the boat up?")
    assert knows("amory_story")(player)
    assert not knows("caught_out")(player)
    player.say("What about the deer?")
    assert knows("caught_out")(player)
    assert "saying my goodbyes" not in player.say("Where were you last night?").text


def test_the_case_can_be_made_without_a_roll(start):
    player = start(CASE)
    for step in BY_TALK:
        assert not follow(player, [step]).rolls
    assert player.state.flags["case_made"]


@pytest.mark.parametrize("scene", ["diner", "company_office", "union_hall", "surgery", "station"])
def test_the_green_ink_fits_all_three_trustees(start, scene):
    player = start(CASE, scene=scene)
    player.state.clues.append("certified")
    player.say("Who writes in green ink?")
    assert knows("green_ink")(player)


def test_the_summing_up_cites_only_what_was_found(start):
    text = follow(start(CASE), [*BY_TALK, *accuse("Amory")]).reply.text
    assert "only one in town that will fire" in text
    assert not any(words in text for words in ("green ink", "Sayer", "freight gate"))


def test_a_raid_needs_grounds_and_names_nobody(start):
    player = start(CASE, scene="station")
    player.state.clues.append("certified")
    assert "on what grounds" in player.say("ask Bloom about a raid").text
    player.state.clues.append("dead_men")
    text = player.say("wait", "ask Bloom about a raid").text
    assert text.index("That's grounds") < text.index("forty-one thousand")
    assert player.state.flags["money_safe"]
    assert not knows("his_gun")(player)


def test_the_goal_of_the_money_comes_with_a_pointer(start):
    assert "files will say" in start(CASE, scene="house").say("read the letters").text


@pytest.mark.parametrize(
    ("scene", "line", "words"),
    [
        ("diner", "Who was Anton close to?", "He only had four"),
        ("diner", "Who's got the case?", "Sergeant Bloom"),
        ("car_deck", "Was Mrs Crane aboard last night?", "Mrs Crane didn't sail"),
        ("exchange", "Can I borrow the ticket for that call?", "Copy it"),
        ("union_hall", "Can I see your gun?", "full of lead"),
        ("company_office", "Where is your husband's pistol?", "Lovejoy"),
        ("bridge", "Will you come and help?", "leave the bridge"),
    ],
)
def test_a_follow_up_has_its_own_answer(start, scene, line, words):
    assert words in start(CASE, scene=scene).say(line).text
