"""Lines whose plain meaning a likelier-looking reading could hide."""

import pytest

from solo.game.scope import scope_of
from solo.language import read
from solo.language.lines.tending import as_first_aid
from solo.language.scene import Scene

MILL = """
title: Mill
rules: dungeon_world
start: yard
flags: {open: false, gone: false}
heroes:
  ada: {name: Ada, class: fighter, gear: [mace, ice_axe, shears, deed, dungeon_rations, key]}
items:
  ice_axe: {name: ice axe, tags: [close]}
  key: {name: brass key}
  deed: {name: title deed, text: "Signed and sealed."}
  shears:
    actions:
      - {say: [use the shears], if: in loft, else: Keep them for the loft., do: [Snip.]}
  mug: {name: mug}
  charge: {name: demolition charge}
  pie: {price: 1}
clues:
  poison: The miller was poisoned with yew berries.
people:
  polly:
    name: Polly
    pronoun: she
    topics:
      hands: {say: [the hands, who else lives here], text: '"Two lads."'}
      miller: {say: [the miller], text: '"A hard man."', do: [clue: poison]}
      accounts: {say: [the accounts], text: '"Burnt."'}
      night: {say: [what you heard, the night], text: '"A splash."', secret: true}
    actions:
      - {say: [persuade Polly to leave], do: [She packs., {set: gone}]}
      - {say: [bandage Polly's hand, wrap her hand], do: [You bind it up.]}
enemies:
  dog: {name: dog, tags: [beast], hp: 6, damage: d4}
  bailiff:
    name: bailiff
    tags: [person]
    hp: 9
    damage: d4
    topics:
      writ: {say: [the writ], text: '"Signed by the judge."'}
      debt: {say: [the debt], text: '"Forty crowns."'}
scenes:
  yard:
    title: The Yard
    text: A yard, with a frozen pond.
    people: [polly]
    items: [mug, charge]
    sells: [pie]
    things: {ice: {aliases: [pond], text: Thick enough.}, grave: {aliases: [Tom], text: Fresh.}}
    exits: {ice: pond, north: hall, kennel: kennel, shed: shed}
  pond: {title: The Pond, text: Ice., exits: {yard: yard}}
  hall:
    title: The Hall
    text: A hall.
    things: {ledger: {text: Nothing but noughts.}}
    search: [You find a button.]
    exits:
      south: yard
      east: {to: office, aliases: [office], if: has key}
      up: loft
      west: toll
  office: {title: The Office, text: Dust., things: {coffer: {text: Empty.}}, exits: {west: hall}}
  loft:
    title: The Loft
    text: The jury waits.
    first:
      - ask:
          question: What is your verdict?
          options:
            blame: {say: [Blame Polly], do: [They take her away.]}
            quiet: {say: [Say nothing], do: [They go home.]}
    exits: {down: hall}
  toll:
    title: The Toll Room
    text: A bar across the way.
    enemies: [bailiff]
    first:
      - ask:
          question: Pay?
          options:
            pay: {say: [Pay the toll], do: [He bows.]}
            refuse: {say: [Refuse], do: [He scowls.]}
    actions:
      - {say: [talk to the bailiff, let me pass], do: ['"Good day."']}
    exits: {east: hall}
  kennel: {title: The Kennel, text: Straw., enemies: [dog], exits: {yard: yard}}
  shed:
    title: The Shed
    text: A boiler, and a pit.
    enemies: [bailiff]
    things: {valve: {tags: [hot]}, pit: {tags: [deep]}}
    exits: {yard: yard}
"""


@pytest.fixture
def mill(start):
    return lambda scene="yard": start(MILL, scene=scene)


def test_a_name_that_ends_like_an_adverb_is_still_a_destination(mill):
    player = mill()
    player.say("hello", "north", "east", "go back to Polly")
    assert player.state.scene == "yard"


def test_someone_taken_out_onto_the_ice_is_not_attacked(mill):
    player = mill()
    player.say("I take Polly out onto the ice")
    assert player.state.scene == "pond"


def test_a_nod_to_someone_gives_them_nothing(mill):
    player = mill()
    player.say("I take the mug with a nod to Tom")
    assert player.reply.reading["action"] == "take"
    assert "mug" in player.reply.state.items


def test_what_is_held_while_walking_is_not_used(mill):
    player = mill()
    assert "Keep them" not in player.say("Shears in hand, I go north").text
    assert player.state.scene == "hall"


def test_an_aim_stated_first_does_not_stop_the_journey(mill):
    player = mill()
    player.say("I need the Hall. Go north")
    assert player.state.scene == "hall"


def test_the_rest_of_a_line_can_answer_the_question_that_it_raises(mill):
    reply = mill("hall").say("I go up and blame Polly for everything")
    assert "They take her away." in reply.text
    assert not reply.options


@pytest.mark.parametrize("line", ["I go up and look around", "I go up. I will not blame Polly"])
def test_otherwise_the_question_is_still_put(mill, line):
    assert mill("hall").say(line).options == ["blame", "quiet"]


def test_going_to_read_something_elsewhere_goes_there_and_reads_it(mill):
    player = mill("hall")
    assert "Nothing but noughts." in player.say("south", "I go read the ledger").text
    assert player.state.scene == "hall"


def test_a_question_about_leaving_does_not_leave(mill):
    player = mill()
    player.say("Is there anything you need before we leave?")
    assert not player.state.flags.get("gone")


def test_a_deed_announced_to_its_patient_is_done(mill):
    assert "You bind it up." in mill().say("Hold still, I'm going to wrap your hand").text


def test_fear_for_a_third_person_is_no_threat(mill):
    player = mill()
    player.script(6, 6)
    player.say("Please. He'll hang unless you tell me what you heard.")
    assert player.state.people["polly"].memories == ["won_over"]


def test_the_person_left_out_of_a_question_is_not_its_topic(mill):
    assert "Two lads." in mill().say("Who else lives here besides the miller?").text


def test_a_wish_to_see_what_is_not_here_is_put_to_whoever_is(mill):
    assert "Burnt." in mill().say("I'd like to see the accounts").text


def test_an_apology_is_no_question(mill):
    player = mill()
    player.say("hello", "Sorry, Polly, didn't mean to scare you")
    assert "You ask" not in player.reply.text


def test_an_offer_that_mentions_an_opening_is_no_blow(mill):
    player = mill("shed")
    player.say("I offer him the deed as my opening bid")
    assert player.reply.reading["action"] == "give"


@pytest.mark.parametrize(
    "line", ["I spin the valve and blast him with steam", "I sidestep so he runs into the pit"]
)
def test_scenery_turned_on_a_foe_hurts_it(mill, line):
    player = mill("shed")
    player.script(6, 6, 3)
    player.say(line)
    assert player.foe("bailiff").health == 6


def test_running_back_in_is_no_flight(mill):
    player = mill()
    player.say("shed")
    assert player.say("Run back in and finish him").reading["action"] == "melee"


def test_a_foe_answers_both_of_two_questions(mill):
    text = mill("shed").say("Bailiff, who signed the writ? And how much is the debt?").text
    assert "Signed by the judge." in text
    assert "Forty crowns." in text


def test_a_stray_question_gets_what_the_journal_says(mill):
    player = mill()
    player.say("ask about the miller", "north")
    assert "yew berries" in player.say("Remind me, how was the miller poisoned?").text


def test_asking_the_gm_the_way_gets_it(mill):
    player = mill()
    player.say("north", "east")
    assert "west, then south" in player.say("And how do I get to the grave?").text


def test_asking_for_anything_of_a_kind_lists_the_pack(mill):
    assert "ice axe" in mill("hall").say("Do I have anything made of iron on me?").text


def test_a_trinket_is_said_to_have_no_powers(mill):
    assert "no powers" in mill("hall").say("What does the title deed do?").text


def test_grabbing_a_companion_to_run_is_no_attack(mill):
    player = mill()
    player.say("Grab Polly and run out onto the ice")
    assert player.state.scene == "pond"


def test_a_grip_on_ones_own_weapon_is_no_grapple(mill):
    player = mill("shed")
    player.script(6, 6)
    assert player.say("I grip it in both hands and hack at him").options == ["safe", "press"]


def test_a_stock_cry_inside_a_speech_is_no_blow(mill):
    reply = mill("shed").say('"The court cheated you. Stand aside, and I will make them pay"')
    assert reply.reading["action"] in ("talk", "persuade")


@pytest.mark.parametrize(
    "line",
    [
        "The hall it is. I go north",
        "I look for the office. Go north",
        "We follow the scent into the hall",
    ],
)
def test_a_journey_goes_ahead_without_remark_on_its_reason(mill, line):
    assert mill().say(line).text.startswith("The Hall")


def test_going_back_the_same_way_does_not_stop_short(mill):
    player = mill()
    player.say("north", "east", "I creep back the way I came, to the yard")
    assert player.state.scene == "yard"


def test_news_told_before_leaving_is_acknowledged(mill):
    player = mill()
    text = player.say("hello", "Tell Polly the cart is mended, then go north").text
    assert "Polly" in text.partition("The Hall")[0]


def test_two_questions_to_the_gm_both_get_answers(mill):
    text = mill("hall").say("What am I carrying, and where can I go?").text
    assert "ice axe" in text
    assert "Exits" in text


def test_a_gap_under_a_locked_door_is_ruled_out(mill):
    player = mill("hall")
    player.say("drop the key")
    assert "Nothing gets under" in player.say("I squeeze under the door to the office").text


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("Polly, hold still while I bandage you up", "Polly, hold still. I bandage Polly up"),
        ("I sit and have Polly bandage me", "I sit and bandage me"),
        ("Wait while I thank you", "Wait while I thank you"),
    ],
)
def test_first_aid_put_as_talk_is_the_heros_own_deed(mill, line, plain):
    assert as_first_aid(line, Scene(scope_of(mill().game.world))) == plain


def test_the_room_is_this_one_whatever_the_next_is_called(mill):
    player = mill("hall")
    assert "You find a button." in player.say("search the room").text
    assert player.state.scene == "hall"


def test_a_thing_that_is_here_outweighs_an_idiom_of_its_name(mill):
    assert {"charge", "mug"} <= set(mill().say("I take the charge and the mug").state.items)


@pytest.mark.parametrize("line", ["I'll find it", "I'll bring it if I can", "I'll bring it back"])
def test_a_promise_to_fetch_something_is_only_said(mill, line):
    assert mill().say("ask about the grave", line).reading["action"] == "talk"


def test_the_errand_of_a_verbless_journey_is_done(mill):
    player = mill()
    player.hero.coins = 5
    assert "pie" in player.say("north", "Back to the yard to buy a pie.").state.items


def test_a_blow_refuses_an_authors_offer_and_is_struck(mill):
    player = mill("hall")
    player.say("west")
    assert "He scowls." in player.say("No chance. I attack him").text
    assert player.rolls[0]["move"] == "hack_and_slash"


def test_a_plea_to_a_foe_is_rolled_and_not_met_with_small_talk(mill):
    player = mill("hall")
    assert "Good day" not in player.say("west", "refuse", "I persuade him to let me pass").text
    assert player.rolls


def test_a_thing_brandished_makes_a_threat_of_a_question(mill):
    reply = mill("shed").say('I brandish the shears at the bailiff. "Who wants a haircut?"')
    assert reply.reading["action"] == "persuade"


@pytest.mark.parametrize("line", ["lead her to the hall", "I fetch Polly and we go north"])
def test_leading_someone_somewhere_goes_there(mill, line):
    player = mill()
    assert player.say("hello", line).text.startswith("The Hall")


def test_the_miss_that_earns_a_level_says_so(mill):
    player = mill("shed")
    player.hero.xp = 7
    player.script(1, 1)
    assert '"level up"' in player.say("attack").text


def test_the_second_of_two_bare_commands_is_no_order_to_a_bystander(start):
    player = start(MILL.replace("search: [You find a button.]", "people: [polly]"), scene="hall")
    player.say("hello", "unlock the office and open the coffer")
    assert player.state.scene == "office"


@pytest.mark.parametrize("line", ["go back and fetch Polly", "keep going to the yard"])
def test_a_journey_is_carried_to_its_end(mill, line):
    player = mill()
    player.say("hello", "north", "east", line)
    assert player.state.scene == "yard"


def test_having_something_is_not_taking_it(mill):
    player = mill()
    assert not player.say("I've got the key. I go north").options
    assert player.state.scene == "hall"


def test_what_an_oath_is_sworn_on_does_not_hide_it(mill):
    player = mill()
    plain = player.say("I swear that no harm will come to you").text
    player.say("undo")
    assert player.say("I swear on my ice axe that no harm will come to you").text == plain


def test_lying_low_for_a_time_passes_it(mill):
    player = mill("hall")
    before = player.state.minutes
    player.say("We lie low for forty minutes")
    assert 40 <= player.state.minutes - before < 45


def test_a_foe_named_only_as_a_landmark_is_not_the_target(mill):
    scope = scope_of(mill("shed").game.world)
    assert read("I shoot the valve next to him", scope)[0].target.id == "valve"
