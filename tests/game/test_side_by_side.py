"""Lines of several parts, where one part must not spoil, repeat or swallow another."""

import pytest

from solo.engine.names import plural_of
from solo.game.scope import read_line

FARM = """
title: Farm
rules: dungeon_world
start: yard
heroes:
  ada:
    name: Ada
    class: fighter
    coins: 9
    gear: [spear, shield, fine_bow, arrows, poultices, bandages, chest_key]
items:
  chest_key: {name: chest key}
  purse: {text: Three buttons.}
  satchel: {text: A map of the moon.}
  lamp: {}
  pie: {name: eel pie, price: 1}
people:
  meg:
    name: Meg
    pronoun: she
    topics:
      way_in: {say: [the way in, get in], text: '"By the coal hole."'}
      way_out: {say: [the way out, how do I get out], text: '"Over the roof."'}
      bran: {say: [Bran], text: '"In bed by nine, that one."'}
      gossip: {say: [gossip, news], text: '"The vicar has a new hat."'}
      offer:
        say: [work]
        do:
          - ask:
              question: Take the job?
              options:
                take: {say: ["Yes", gladly], do: ['"Good."']}
                later: {say: [Not yet], do: ['"Later, then."']}
  bran:
    name: Bran
    pronoun: he
    topics:
      cart: {say: [the cart, who took the cart], text: '"The tinker had it."'}
  nan:
    name: Nan
    pronoun: she
    topics:
      gossip: {say: [gossip, news], text: '"I never listen."'}
enemies:
  boar: {tags: [beast], hp: 20, damage: d4}
  guard: {tags: [person], hp: 20, damage: d4}
scenes:
  yard:
    title: The Yard
    text: A yard.
    people: [meg, nan]
    items: [purse, satchel, lamp]
    sells: [pie]
    actions: [{say: [buy a round, buy everyone a drink], do: [Cheers all round.]}]
    exits: {barn: barn, dairy: dairy, sty: sty, loft: loft, gate: gate}
  barn: {title: The Barn, text: Hay., people: [bran], exits: {yard: yard}}
  dairy: {title: The Dairy, text: Churns., search: [You find a cheese.], items: [lamp],
          things: {churn: {text: Sour.}}, exits: {yard: yard}}
  sty:
    title: The Sty
    text: A trough hangs from a rope.
    enemies: [{enemy: boar, range: close}]
    things: {trough: {aliases: [rope], tags: [heavy]}}
    exits: {yard: yard}
  loft:
    title: The Loft
    text: A hatch.
    actions:
      - {say: [lower the rope], do: [You slide down., goto: dairy]}
      - {say: [drag the bale], do: [Too heavy.]}
    exits: {yard: yard, ladder: {to: roof, minutes: 1}}
  roof:
    title: The Windy Roof
    text: Slates.
    things: {vane: {text: A tin cock.}}
    actions: [{say: [pull the fuse], do: [The lights go out.]}]
    exits: {loft: loft}
  gate:
    title: The Gate
    text: A gate.
    enemies: [{enemy: guard, range: close}]
    exits: {yard: yard}
"""


@pytest.fixture
def farm(start):
    return lambda scene="yard": start(FARM, scene=scene)


def reading(player, line):
    return read_line(player.game.world, line)[0]


def test_the_reason_for_a_journey_is_not_played(farm):
    player = farm()
    reply = player.say("Time to test his alibi. I walk to the barn")
    assert player.state.scene == "barn"
    assert "nothing like that" not in reply.text


def test_what_the_hero_needs_to_know_is_asked_on_arrival(farm):
    line = "I want to find out who took the cart. I go to the barn and ask Bran."
    assert "tinker" in farm().say(line).text


@pytest.mark.parametrize("courtesy", ["offer her my sympathies", "give her my condolences"])
def test_a_courtesy_is_not_looked_for_in_the_pack(farm, courtesy):
    text = farm().say(f"I {courtesy} and ask Meg about the way in").text
    assert "coal hole" in text
    assert "You have no" not in text


def test_gossip_is_picked_up_by_asking(farm):
    assert reading(farm(), "I gather some gossip").action == "talk"


def test_a_missing_thing_beside_another_act_is_still_owned_up_to(farm):
    assert "shovel" in farm().say("I take the lamp, then take the shovel").text


def test_words_after_an_answer_that_add_nothing_get_no_reply(farm):
    reply = farm().say("ask Meg about work", "Gladly. Hand it over.")
    assert reply.text.strip() == '"Good."'


def test_a_deed_after_a_clause_of_time_is_done(farm):
    reply = farm().say("I take the purse, and when nobody is about I take the lamp")
    assert {"purse", "lamp"} <= set(reply.state.items)


def test_going_anywhere_is_no_journey(farm):
    assert not farm().say("I take the lamp before going anywhere").options


def test_after_an_order_to_keep_still_the_deed_is_the_heros(farm):
    player = farm()
    player.say("I tell Meg to stay put, pick up the lamp and walk to the barn")
    assert (player.state.scene, "lamp" in player.reply.state.items) == ("barn", True)


def test_a_second_order_is_not_the_heros_deed(farm):
    player = farm()
    player.say("I tell Meg to stay here and watch the lamp")
    assert player.reply.reading["action"] == "talk"


def test_it_is_the_last_of_a_list(farm):
    text = farm().say("I take the purse and the satchel, and look inside it").text
    assert "moon" in text


def test_following_is_part_of_the_scripted_way_down(farm):
    player = farm("loft")
    player.say("I lower the rope, then follow")
    assert player.state.scene == "dairy"


@pytest.mark.parametrize("line", ["search the dairy", "I go and search the dairy"])
def test_a_room_is_entered_and_then_searched(farm, line):
    assert "cheese" in farm().say(line).text


def test_a_key_is_not_what_it_opens(farm):
    assert not reading(farm(), "I open the chest").targets


def test_the_way_in_is_not_the_way_out(farm):
    assert "coal hole" in farm().say("Meg, how do I get in?").text


def test_a_question_about_someone_draws_what_is_known_of_them(farm):
    assert "by nine" in farm().say("Meg, does Bran ever visit the races?").text


def test_the_same_question_can_be_put_to_another(farm):
    assert "never listen" in farm().say("Meg, any gossip?", "Nan, same question").text


@pytest.mark.parametrize(
    "line", ["Thanks. What have I got in my bag, and how much money?", "What do I have so far?"]
)
def test_questions_to_the_gm_are_not_put_to_the_company(farm, line):
    reply = farm().say("hello Meg", line)
    assert not reply.events
    assert "Meg says" not in reply.text


def test_the_verb_names_the_remedy(farm):
    player = farm()
    player.hero.health -= 8
    assert "bandages" in player.say("I bandage myself").text


def test_waiting_for_someone_says_that_nobody_came(farm):
    assert "nobody" in farm("dairy").say("I wait for him to come out").text


@pytest.mark.parametrize(
    "line",
    ["I thrust my spear out to keep it off", "I crouch behind my shield and meet its charge"],
)
def test_a_weapon_held_as_a_bar_is_a_defence(farm, line):
    assert reading(farm("sty"), line).action == "defend"


def test_a_lure_is_no_flight(farm):
    meant = reading(farm("sty"), "I run so it follows me under the trough, then cut the rope")
    assert (meant.sense, meant.tool.id) == ("topple", "trough")


def test_what_is_shouted_about_leaving_is_no_flight(farm):
    line = "I shout that the farmer is selling up with all the rest of the herd and leaving it"
    assert reading(farm("sty"), line).action in ("talk", "persuade")


@pytest.mark.parametrize("line", ["break out", "break free", "I shove my way clear"])
def test_each_suggested_way_out_of_a_corner_is_understood(farm, line):
    player = farm("sty")
    player.hero.plights["cornered"] = "boar"
    assert reading(player, line).sense == "struggle"


def test_again_with_an_aim_repeats_the_same_blow(farm):
    player = farm("sty")
    player.script(4, 3, 1, 1, 4, 3, 1, 1)
    player.say("I punch the boar", "Again, right in the eye!")
    assert player.reply.reading["item"] is None


def test_any_verb_goes_back_the_way_the_hero_came(farm):
    player = farm()
    player.say("dairy", "I slip back out the way I came")
    assert player.state.scene == "yard"


@pytest.mark.parametrize("line", ["over the gate", "fair enough. across the gate"])
def test_an_exit_needs_no_verb(farm, line):
    player = farm()
    player.say(line)
    assert player.state.scene == "gate"


def test_a_deed_after_creeping_somewhere_is_done(farm):
    assert "lights go out" in farm("loft").say("I sneak up the ladder and pull the fuse").text


def test_the_dark_does_not_make_hiding_of_a_journey(farm):
    player = farm()
    player.say("I slip into the dairy in the dark")
    assert player.state.scene == "dairy"


def test_what_one_goes_to_see_is_looked_at(farm):
    assert "tin cock" in farm("loft").say("I climb the ladder to see the vane").text


def test_a_plan_that_is_ruled_out_goes_no_further(farm):
    player = farm("loft")
    player.say("Could I drag the bale and climb the ladder?")
    assert player.state.scene == "loft"


def test_there_is_the_place_that_the_gm_has_just_named(farm):
    player = farm("loft")
    player.say("ladder", "loft", "yard", "dairy", "how do I get to the windy roof?", "ok, go there")
    assert player.state.scene == "roof"


def test_things_named_as_a_choice_are_taken(farm):
    reply = farm().say("The lamp and the purse, then. Quick look at the satchel.")
    assert {"lamp", "purse"} <= set(reply.state.items)
    assert "moon" in reply.text


def test_a_remedy_named_as_a_choice_is_used(farm):
    player = farm()
    player.hero.health -= 8
    assert player.say("Ouch. Bandages, then.").state.health > player.hero.max_health - 8


def test_a_name_after_a_filler_still_picks_the_hearer(farm):
    assert "never listen" in farm().say("hello Meg", "Alright Nan, any gossip?").text


def test_nobody_is_handed_everything(farm):
    player = farm()
    carried = list(player.reply.state.items)
    assert player.say("I give Meg everything").state.items == carried


def test_another_one_is_another_of_the_same(farm):
    player = farm("sty")
    player.script(6, 6, 1, 6, 6, 1)
    player.say("I shoot the boar", "Another one, same spot!")
    assert player.rolls[0]["move"] == "volley"


def test_a_foe_on_its_feet_is_pinned_before_it_is_tied(farm):
    assert reading(farm("gate"), "I tie the guard up").sense == "grapple"


def test_the_gm_knows_of_ways_short_of_killing(farm):
    assert "knock out" in farm("gate").say("Can I win without killing him?").text


def test_a_question_of_lore_is_not_put_to_the_beast(farm):
    player = farm("sty")
    player.say("What do I know about boars? Can they gore you?")
    assert player.rolls[0]["move"] == "spout_lore"


def test_wares_are_bought_though_an_author_has_another_thing_to_buy(farm):
    assert farm().say("buy two eel pies").state.items.count("pie") == 2


def test_a_question_before_an_answer_is_no_answer(farm):
    reply = farm().say("ask Meg about work", "First, would you take me gladly?")
    assert "Good." not in reply.text


def test_a_question_put_by_name_is_no_attempt(farm):
    player = farm()
    player.say("Meg, is there a way to sneak into the barn?")
    assert player.state.scene == "yard"


def test_a_promise_to_find_something_is_no_search(farm):
    player = farm("dairy")
    reply = player.say("I'll find the tinker's cart if I can. Off to the yard.")
    assert (player.state.scene, "cheese" in reply.text) == ("yard", False)


def test_it_is_taken_if_it_can_be(farm):
    assert "lamp" in farm("dairy").say("examine the churn", "I take it").state.items


def test_an_errand_needs_no_verb_of_going(farm):
    assert "tinker" in farm().say("Off to the barn to ask Bran who took the cart").text


def test_a_room_checked_for_something_is_searched(farm):
    assert "cheese" in farm().say("Check the dairy for food").text


def test_the_hero_does_not_wrestle_with_herself(farm):
    player = farm()
    player.say("I wring myself out and walk to the barn")
    assert player.state.scene == "barn"


def test_the_way_is_told_after_a_wish(farm):
    line = "I want to get the prize money back. How do I get to the barn?"
    assert "nothing like that" not in farm("dairy").say(line).text


def test_to_pull_out_what_is_there_is_no_flight(farm):
    assert reading(farm("dairy"), "I pull out whatever is stuck").action == "take"


def test_a_leap_for_the_throat_is_a_blow(farm):
    assert reading(farm("gate"), "I leap for his throat").action == "melee"


def test_a_prop_is_charged_to_bring_it_down(farm):
    assert reading(farm("sty"), "I ram the trough to bring it down on the boar").sense == "topple"


def test_a_latin_plural():
    assert plural_of("larva") == "larvae"


@pytest.mark.parametrize("phrase", ["look closely", "look up"])
def test_an_authors_kind_of_look_leaves_a_plain_look_alone(start, phrase):
    player = start(FARM.replace("pull the fuse", phrase), scene="roof")
    for line in ("look", "l", "I look around", "look again"):
        assert "Slates" in player.say(line).text
    assert "lights go out" in player.say(f"I {phrase}").text
