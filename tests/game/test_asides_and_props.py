"""Props, courtesies and afterthoughts beside a deed neither replace it nor draw a stray reply."""

import pytest

from solo import language
from tests.support import against, dungeon

TOPICS = {
    "mayor": {"say": ["the mayor"], "text": "Out fishing."},
    "visitors": {"say": ["visitors", "strangers"], "text": "None since the mayor left."},
    "ring": {"say": ["the ring", "the locket"], "text": "That was my aunt's."},
}
ITEMS = {"ring": {}, "locket": {}, "blanket": {}, "hairpin": {}}


def with_ann(start, **scene):
    hero = {"gear": ["warhammer", "shield", *ITEMS], "coins": 5}
    things = {"plaque": {"text": "FOUNDED IN RAIN."}, "goat": {}}
    here = {"people": ["ann"], "things": things} | scene
    ann = {"name": "Ann", "pronoun": "she", "topics": TOPICS}
    return start(dungeon(here, hero, people={"ann": ann}, items=ITEMS))


@pytest.mark.parametrize(
    ("line", "told", "untold"),
    [
        ("What is carved on the plaque?", "FOUNDED IN RAIN", "Ann"),
        ("Is there anything we should know about the mayor first?", "Out fishing", "None since"),
        ("I throw my blanket over Ann", "You throw your blanket over Ann", "attack"),
        ("I thank the goat and go south", "Yard", "no answer"),
        ("I give Ann twopence", "small change", "You have no"),
        ("Rain means mud. I go south.", "Yard", "You have no"),
        ("I show her my sums. Ann, where is the mayor?", "Out fishing", "You have no"),
        ("I show Ann the ring and the locket", "my aunt's", "again"),
        ("I take Ann's hand and look at the plaque", "FOUNDED", "nod"),
        ("I read the plaque, it might matter, and then go south", "Yard", "undone"),
    ],
)
def test_the_deed_is_answered_and_nothing_else(start, line, told, untold):
    text = with_ann(start).say(line).text
    assert told in text
    assert untold not in text


def test_the_no_that_turns_a_question_down_is_said_to_nobody(start):
    reply = with_ann(start).say("I punch Ann", "No! I read the plaque.")
    assert reply.text == "FOUNDED IN RAIN."


def test_a_deed_to_one_person_does_not_reach_a_phrase_about_another(start):
    hug = {"say": ["hug Bet", "pat Bet", "hold her hand"], "do": "Bet beams."}
    people = {"bet": {"name": "Bet", "pronoun": "she"}, "tom": {"name": "Tom", "pronoun": "he"}}
    player = start(dungeon({"people": list(people), "actions": [hug]}, people=people))
    assert "beams" not in player.say("I hold Tom's hand").text


def test_what_is_let_go_after_an_authors_action_is_not_the_heros_own(start):
    cage = {"things": {"cage": {}}, "actions": [{"say": ["say abracadabra"], "do": "It opens."}]}
    player = with_ann(start, **cage, people=[])
    player.say("look at my ring", "I say abracadabra and then let it go")
    assert player.game.world.carried("ring")


def test_a_locked_door_is_picked_by_whatever_works_it_open(start):
    vault = {
        "to": "yard",
        "if": "has warhammer and visited yard",
        "aliases": ["door"],
        "pick": {"stat": "dex"},
    }
    player = with_ann(start, people=[], exits={"south": vault})
    player.script(6, 6)
    player.say("I work the door open with my hairpin", "south")
    assert player.state.scene == "yard"


@pytest.mark.parametrize("closing", ["", "That's all. ", "No more questions. "])
def test_spare_questions_do_not_hold_up_the_next_line(start, closing):
    player = with_ann(start)
    player.script(6, 6)
    player.say("discern realities", "1")
    reply = player.say(f"{closing}I ask Ann about the mayor.")
    assert "Out fishing" in reply.text
    assert not reply.options


def test_it_is_the_foe_that_is_smashed_and_not_the_shield(start):
    player = start(against(hero={"gear": ["warhammer", "shield"]}))
    player.say("I crouch behind my shield, wait, and smash it")
    assert player.rolls[0]["title"] == "Hack and Slash"


def test_a_blow_that_drives_a_foe_into_a_hazard_is_a_shove(start):
    player = start(against(scene={"things": {"pit": {"tags": ["deep"]}}}))
    player.script(6, 6)
    assert "pit" in player.say("I hit him with my hammer and drive him back into the pit").text


def test_a_dodge_does_not_cost_the_scripted_deed_that_follows(start):
    scene = {"things": {"lamp": {}}, "actions": [{"say": ["snuff the lamp"], "do": "Darkness."}]}
    assert "Darkness." in start(against(scene=scene)).say("I duck and snuff the lamp").text


def test_asking_about_a_plan_that_cannot_work_costs_no_turn(start):
    scene = {"things": {"hay": {}}, "actions": [{"say": ["burn the hay"], "do": "It is wet."}]}
    reply = start(against(scene=scene)).say("Could I burn the hay?")
    assert (reply.text, reply.turn) == ("It is wet.", 0)


def test_food_flung_for_a_beast_is_offered_to_it(start):
    player = start(against(tags=["beast"], hero={"gear": ["dungeon_rations"]}))
    player.script(6, 6)
    player.say('"Nice brute." I fling my rations into the corner for the brute to chase.')
    assert not player.game.world.hostiles


def test_a_claim_is_a_bluff_though_it_ends_in_a_question(start):
    player = start(against(tags=["intelligent"]))
    player.say('"I\'m with the builders. Which way is the roof?"')
    assert player.rolls


def test_an_old_answer_is_not_repeated_beside_a_new_one(start):
    player = with_ann(start)
    reply = player.say(
        "ask Ann about the mayor", "Have you had any strangers, and where is the mayor?"
    )
    assert "None since" in reply.text
    assert "Out fishing" not in reply.text


def test_a_speech_to_two_people_is_answered_by_each(start):
    people = {
        "ann": {"name": "Ann", "topics": TOPICS},
        "tom": {"name": "Tom", "topics": {"rain": "Wet."}},
    }
    player = start(dungeon({"people": list(people)}, people=people))
    text = player.say('"Tom, what about the rain? Ann, where is the mayor?"').text
    assert text.index("Wet.") < text.index("Out fishing")


def test_a_question_about_a_ware_does_not_buy_it(start):
    player = with_ann(start, sells=["dagger"])
    player.say("I ask who has been in for a dagger lately")
    assert player.hero.coins == 5


def test_a_plan_for_later_does_not_come_before_the_deed(start):
    scenario = dungeon({"things": {"bell": {"text": "Cracked."}}}, people={"ann": {"name": "Ann"}})
    scenario["scenes"]["yard"]["people"] = ["ann"]
    player = start(scenario)
    reply = player.say("south", "north", "Then we'll talk to Ann. We examine the bell.")
    assert (reply.text, player.state.scene) == ("Cracked.", "here")


@pytest.mark.parametrize(
    "line",
    [
        '"Wait there, Ann." What am I carrying?',
        '"Wait there, Ann." What am I carrying, and what can I do as a fighter?',
    ],
)
def test_a_question_after_a_quoted_speech_is_for_the_gm(start, line):
    assert "You are carrying" in with_ann(start).say(line).text


def test_the_that_of_a_check_points_at_nothing(start):
    player = with_ann(start, things={"plaque": {"text": "Brass."}, "rope": {"text": "Frayed."}})
    assert "Frayed." in player.say("I read the plaque and check that the rope is sound").text


def test_a_dressing_put_on_heals(start):
    player = start(dungeon(hero={"gear": ["bandages"]}))
    player.hero.health -= 5
    hurt = player.hero.health
    player.say("I put on a dressing, then go south")
    assert player.hero.health > hurt


@pytest.mark.parametrize("line", ["I stab under the brim", "I thrust past the buckler's edge"])
def test_the_path_of_a_blow_need_not_be_in_the_scene(start, line):
    player = start(against())
    player.say(line)
    assert player.rolls[0]["title"] == "Hack and Slash"


def test_a_paladins_command_may_be_quoted(start):
    player = start(against(tags=["intelligent"], hero={"class": "paladin"}))
    player.say('"I command you to kneel!"')
    assert player.rolls[0]["title"] == "I Am the Law"


@pytest.mark.parametrize(
    "line", ["I have another go at picking the lock", "I have the door open with my picks"]
)
def test_roundabout_ways_to_pick_a_lock(start, line):
    vault = {"to": "yard", "if": "visited yard", "aliases": ["door"], "pick": {"stat": "dex"}}
    player = with_ann(start, people=[], exits={"south": vault})
    player.script(6, 6)
    player.say(line, "south")
    assert player.state.scene == "yard"


def test_what_is_put_round_the_neck_is_kept(start):
    player = with_ann(start, people=[])
    assert "put on" in player.say("I put the locket round my neck").text
    assert player.game.world.carried("locket")


def test_and_all_is_not_everything_in_the_room(start):
    assert with_ann(start).say("I read the plaque, small print and all.").text == "FOUNDED IN RAIN."


def test_a_find_that_is_pocketed_does_not_stop_the_journey(start):
    things = {"sack": {"search": ["A coin.", {"coins": 1}]}}
    player = with_ann(start, things=things, people=[])
    player.say("I search the sack, then go south")
    assert (player.hero.coins, player.state.scene) == (6, "yard")


def test_a_way_named_twice_is_taken_once(start):
    scenario = dungeon({"exits": {"down": {"to": "cellar", "aliases": ["chute"]}}})
    scenario["scenes"]["cellar"] = {"exits": {"up": {"to": "here", "aliases": ["chute"]}}}
    player = start(scenario)
    player.say("down", "up", "Cellar first. I take the chute.")
    assert player.state.scene == "cellar"


def test_an_errand_after_a_speech_is_the_heros(start):
    text = with_ann(start).say("I tell her we are staying, and go read the plaque.").text
    assert "FOUNDED" in text


def test_a_smile_before_a_question_is_not_a_plea(start):
    player = with_ann(start)
    assert "Out fishing" in player.say("I give her my best smile and ask about the mayor").text
    assert not player.rolls


def test_raised_hands_before_a_plea_are_no_surrender(start):
    player = start(against(tags=["intelligent"]))
    player.script(6, 6)
    player.say('I hold up my hands and shout, "Stop! We are on the same side in this."')
    assert "distracted" in player.reply.text


def test_no_and_another_option_corrects_a_guess(start):
    options = {"ale": {"say": ["Ale"], "do": ["Foam."]}, "tea": {"say": ["Tea"], "do": ["Steam."]}}
    order = {"say": ["order"], "do": [{"ask": {"question": "Which?", "options": options}}]}
    player = with_ann(start, actions=[order])
    player.say("order")
    player.game.guess = language.Answer("ale")
    assert player.say("No, the second one.").text == "Steam."


def test_words_to_a_foe_are_not_taken_for_a_deed_that_cannot_be_done(start):
    free = {"say": ["let the boy go"], "if": "clear", "else": "Not now.", "do": "Free."}
    player = start(against(tags=["intelligent"], scene={"actions": [free]}))
    assert "Not now." not in player.say('"It is over, and you know it. Let the boy go."').text


def test_the_weapon_that_is_lowered_is_the_one_in_hand(start):
    player = start(dungeon(hero={"gear": ["short_sword", "long_sword"]}))
    assert "long sword" in player.say("draw long sword", "I lower my sword").text
    assert not player.reply.options


def test_a_secret_that_was_withheld_is_told_for_a_wanted_gift(start):
    will = {"say": ["the will"], "secret": True, "text": "I forged it."}
    ann = {"name": "Ann", "topics": {"will": will}, "wants": {"ring": ["Lovely."]}}
    scenario = dungeon({"people": ["ann"]}, {"gear": ["ring"]}, people={"ann": ann}, items=ITEMS)
    assert "I forged it." in start(scenario).say("ask Ann about the will", "give Ann the ring").text


def test_a_shield_that_is_set_is_not_put_down(start):
    player = start(against(hero={"gear": ["warhammer", "shield"]}))
    player.say("I set my shield and hit him")
    assert player.game.world.carried("shield")


def test_a_deed_that_must_wait_does_not_cost_the_blow(start):
    look = {"say": ["take the stool"], "if": "clear", "else": "Not now.", "do": "A coin."}
    player = start(against(scene={"things": {"stool": {}}, "actions": [look]}))
    assert "Not now." not in player.say("I take the stool, then stab him").text
    assert player.rolls[0]["title"] == "Hack and Slash"


def test_a_prayer_is_part_of_the_laying_on_of_hands(start):
    player = start(
        dungeon({"people": ["ann"]}, {"class": "paladin"}, people={"ann": {"name": "Ann"}})
    )
    player.hero.health -= 5
    player.script(1, 1)
    assert "undone" not in player.say("I lay hands on myself and pray for the wound to close").text


def test_where_to_find_someone_raises_no_other_topic(start):
    topics = TOPICS | {"inn": {"say": ["the inn", "where would I find it"], "text": "Up the hill."}}
    player = start(dungeon({"people": ["ann"]}, people={"ann": {"name": "Ann", "topics": topics}}))
    text = player.say("Who is the mayor, and where would I find him?").text
    assert "Out fishing" in text
    assert "Up the hill" not in text


def test_it_after_a_whole_clause_is_not_the_thing_last_looked_at(start):
    topics = {"plaque": "Put up by my aunt."}
    here = {"people": ["ann"], "things": {"plaque": {}}}
    player = start(dungeon(here, people={"ann": {"name": "Ann", "topics": topics}}))
    reply = player.say("examine plaque", '"I hear the old mill has burned down, who owned it?"')
    assert "my aunt" not in reply.text
