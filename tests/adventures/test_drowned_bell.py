"""Playthroughs of The Drowned Bell. They follow routes, so that they outlast changes to the GM."""

from itertools import cycle

import pytest

from solo.engine.state import Gear

SEEDS = range(1, 11)
MOST_LINES = 400
WAYS_OUT = {"held": "break free", "prone": "stand up", "stunned": "shake it off"}

# A step is a line (or several, to try in turn) and the condition that shows it has worked.
VILLAGE = [
    ("ask the reeve about the job", "knows pin"),
    ("go to the cooperage", "in cooperage"),
    ("read the chalk writing", "knows signals"),
    ("go east", "in green"),
    ("go north", "in dam"),
]
GATEHOUSE = [
    ("enter the gatehouse", "in gatehouse"),
    ("search the locker", "has bandages"),
    ("go down the stairs", "in wheel_hall"),
    ("take the key", "has key"),
    ("go east", "in counting_room"),
    ("open the strongbox", "has ledger"),
    ("go down", "in sluices"),
    ("go west", "in gallery"),
]
CULVERT = [
    ("go down the steps", "in spillway"),
    (("pick the padlock", "go north"), "in culvert"),
    ("search the body", "knows unrung"),
    ("go north", "in gallery"),
]
ROOFS = [
    ("go north", "in water_gate"),
    ("cross the planks", "in roofs"),
    ("go east", "in attic"),
    ("search the crate", "has brandy"),
    ("go west", "in roofs"),
    ("go north", "in stair"),
]
STREET = [
    ("go east", "in sluices"),
    ("pull the lever", "flag drained"),
    ("go west", "in gallery"),
    ("go north", "in water_gate"),
    ("go down", "in street"),
    ("go west", "in cottage"),
    ("go east", "in roofs"),
    ("go north", "in stair"),
]
MOOR = [
    ("go south", "in lane"),
    ("go south", "in lych_gate"),
    ("talk to Yan", "met yan"),
    ("follow the corpse road", "in coffin_stone"),
    ("go west", "in bothy"),
    ("ask Marl about Nessa", "knows sprat"),
    ("go down", "in adit"),
    ("go north", "in crossing"),
    ("knock three times", "flag ladder_down"),
    ("go up", "in winding_house"),
    ("go south", "in market_roof"),
    ("go southwest", "in roofs"),
    ("go north", "in stair"),
]
TALK = [
    ("go north", "in chamber"),
    ("listen to the hose", "knows diver"),
    ("tell the sexton that I have come to help", "flag trusted"),
]
STEALTH = [("go north", "in chamber"), ("sneak over to the windlass", "flag trusted")]
FORCE = [
    ("go up", "in belfry"),
    ("ring the bell", "flag rung"),
    ("go down", "in stair"),
    ("go north", "in chamber"),
    ("attack the sexton", "defeated sexton"),
]
RESCUE = [("wind the windlass", "flag rescued"), ("go ashore", "in landing")]
CAREFUL = VILLAGE + GATEHOUSE + ROOFS + TALK + RESCUE
ANSWERS = ("accuse", "pull")
# What to type at a foe in place of "attack". None leaves it to the route.
BOLD = {"sexton": None}
GENTLE = BOLD | {"mourner": None, "mastiff": "feed the dog", "dean": "feed the eel"}


def holds(player, condition):
    kind, id = condition.split()
    return bool(player.game.world.fact("" if kind == "flag" else kind, id))


def urgent_line(player, weapon, answers, tactics):
    """What a careful player would see to before going on, if anything."""
    reply, world = player.reply, player.game.world
    state = reply.state
    if reply.options:
        wanted = [id for id in answers if id in reply.options]
        return str(reply.options.index(wanted[0]) + 1) if wanted else "1"
    for condition, line in WAYS_OUT.items():
        if condition in state.conditions:
            return line
    remedies = [world.item(gear) for gear in world.hero.gear if world.item(gear).heals]
    usable = [item for item in remedies if not (world.fighting and "slow" in item.tags)]
    if usable and state.health * 2 <= state.max_health:
        return f"use the {usable[0].name}"
    if weapon not in state.items and any(gear.id == weapon for gear in world.place.items):
        return f"pick up the {world.scenario.items[weapon].name}"
    return tactics.get(world.hostiles[0].enemy, "attack") if world.hostiles else None


def follow(player, route, answers=ANSWERS, tactics=BOLD):
    """Play the route, retrying each step until it has worked or the game is over."""
    steps = [(cycle([lines] if isinstance(lines, str) else lines), done) for lines, done in route]
    weapon = player.reply.state.items[0]
    for _ in range(MOST_LINES):
        while steps and holds(player, steps[0][1]):
            steps.pop(0)
        if player.reply.state.ending or not (steps or player.reply.options):
            break
        player.say(urgent_line(player, weapon, answers, tactics) or next(steps[0][0]))
    return player


def play_to(start, scene, route, hero="fighter", **habits):
    """The first seeded game in which the route reaches this scene."""
    stops = []
    for seed in SEEDS:
        player = follow(start("drowned-bell", hero=hero, seed=seed), route, **habits)
        if player.reply.state.scene == scene:
            return player
        stops.append((player.reply.state.scene, player.reply.text))
    pytest.fail(f"No seed reached {scene}: {stops}")


@pytest.mark.parametrize("hero", ["fighter", "thief", "ranger"])
def test_each_hero_can_save_nessa_and_expose_the_reeve(start, hero):
    player = play_to(start, "truth", CAREFUL, hero)
    assert player.reply.state.ending == "win"
    assert player.state.goals == {"silence": True, "rescue": True, "justice": True}


@pytest.mark.parametrize("hero", ["paladin", "cleric", "bard", "druid", "wizard"])
def test_every_other_class_can_win(start, hero):
    route = VILLAGE + CULVERT + ROOFS + TALK + RESCUE
    # A druid carries no food to buy the beasts off with.
    tactics = BOLD | {"mourner": None} if hero == "druid" else GENTLE
    assert play_to(start, "coast", route, hero, tactics=tactics).reply.state.ending == "win"


def test_the_sexton_yields_to_force_once_the_bell_is_rung(start):
    player = play_to(start, "truth", VILLAGE + GATEHOUSE + ROOFS + FORCE + RESCUE)
    assert "who was working the bellows" in player.reply.text


def test_a_rescue_without_proof_ends_on_the_road(start):
    player = play_to(start, "coast", VILLAGE + CULVERT + STREET + STEALTH + RESCUE, "thief")
    assert player.reply.state.ending == "win"
    assert "who drowned the barley" in player.reply.text


def test_doing_the_job_as_asked_loses(start):
    job = [("go north", "in chamber"), ("knock out the pin", "in paid")]
    player = play_to(start, "paid", VILLAGE + CULVERT + ROOFS + job, answers=["sink"])
    assert player.reply.state.ending == "lose"
    assert "mallet" in player.reply.text


def test_selling_nessa_out_loses(start):
    player = play_to(start, "paid", CAREFUL, answers=["sell"])
    assert player.reply.state.ending == "lose"
    assert player.reply.state.coins >= 300


def test_the_air_runs_out_for_a_hero_who_dawdles(start):
    player = play_to(start, "too_late", [("wait for four hours", "in too_late")])
    assert player.reply.state.ending == "lose"


def test_opening_the_sluices_stops_the_clock(start):
    player = start("drowned-bell", scene="sluices")
    player.say("pull the lever", "yes", *["wait for four hours"] * 20)
    assert holds(player, "flag drained")
    assert not holds(player, "flag tolling")


def test_blows_pass_through_the_sexton_before_the_bell_is_rung(start):
    player = start("drowned-bell", scene="chamber")
    player.script(6, 6, 6, 6)
    player.say("attack the sexton")
    assert "as through a pond" in player.reply.text
    assert player.reply.state.foes == {"sexton": player.game.world.scenario.enemies["sexton"].hp}


def lucky(player, line):
    player.script(*[6] * 6)
    return player.say(line)


def at_the_windlass(start, provoked=False):
    """A hero in the ringing chamber who has solved the mystery."""
    player = start("drowned-bell", scene="chamber")
    player.state.clues += ["clapper", "diver"]
    player.hero.gear.append(Gear("clapper"))
    if provoked:
        assert "sexton" in lucky(player, "attack the sexton").state.foes
    return player


@pytest.mark.parametrize("provoked", [False, True])
@pytest.mark.parametrize(
    "line",
    [
        "Abel Thole, I know you tried to ring the bell. I've come to bring your daughter up",
        "I promise the Sexton I will save Nessa",
        "parley with the Sexton",
        "I show the Sexton the clapper",
        "give the clapper to the Sexton",
        "It wasn't your fault, Abel",
        "I'm here for Nessa",
    ],
)
def test_the_solved_mystery_moves_the_sexton(start, line, provoked):
    player = at_the_windlass(start, provoked)
    assert "Talk to the Sexton" in player.say("hint").text
    reply = lucky(player, line)
    assert holds(player, "flag trusted")
    assert not reply.state.foes
    assert holds(player, "has clapper")


def test_a_fumbled_grab_at_the_windlass_provokes_the_sexton(start):
    player = start("drowned-bell", scene="chamber")
    player.script(1, 1, 1)
    assert "sexton" in player.say("wind the windlass").state.foes


def test_the_counterweight_spares_the_last_roll(start):
    player = at_the_windlass(start)
    player.say("give the clapper to the Sexton", "I hook the counterweight to the windlass chain")
    player.say("wind the windlass")
    lucky(player, "feed the eel")
    player.say("wind the windlass")
    assert holds(player, "flag rescued")
    assert not player.rolls


def test_gudgeon_can_be_hired_and_helps_to_wind(start):
    player = start("drowned-bell", scene="inn")
    player.say("hire Gudgeon")
    player.state.flags |= {"trusted": 1, "hauled": 1}
    player.state.scene = player.state.whereabouts["gudgeon"] = "chamber"
    player.say("Gudgeon and I put our backs into the windlass together")
    assert holds(player, "flag rescued")
    assert not player.rolls


@pytest.mark.parametrize(
    ("scene", "line", "outcome"),
    [
        ("green", "I haggle with the reeve", "flag haggled"),
        ("green", "I want half the money up front", "flag haggled"),
        ("green", "You've got yourself a deal", "knows pin"),
        ("inn", "I promise Dorrit that the reeve will never hear it from me", "knows seen"),
        ("cooperage", "I promise Wick nobody will know he told me", "knows unpumped"),
        ("wheel_hall", "I offer Sull his wages", "defeated sull"),
        ("wheel_hall", "I shoot the lantern down so the room goes dark", "flag lantern_out"),
        ("stair", "I help the poor woman up the stairs", "defeated mourner"),
    ],
)
def test_a_talkative_player_gets_somewhere(start, scene, line, outcome):
    player = start("drowned-bell", scene=scene, hero="ranger")
    lucky(player, line)
    assert holds(player, outcome)


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("green", "who rang the bell last?", "evensong"),
        ("green", "tell me about the bell", "Always in threes"),
        ("green", "What's the pay?", "my own pocket"),
        ("sluices", "What would happen if I pulled the lever?", "over the barley"),
    ],
)
def test_a_question_gets_its_own_answer(start, scene, line, answer):
    assert answer in start("drowned-bell", scene=scene).say(line).text


def test_a_hero_who_knows_of_nessa_is_warned_once_before_sleeping(start):
    player = start("drowned-bell", scene="attic")
    player.state.clues.append("diver")
    assert "say so again" in player.say("I go to sleep").text
    assert player.state.minutes < 60
    player.say("I go to sleep")
    assert player.state.minutes >= 8 * 60


def test_it_is_a_long_adventure_with_loops_and_several_endings(start):
    scenes = start("drowned-bell").game.world.scenario.scenes
    places = {id: scene for id, scene in scenes.items() if not scene.ending}
    ways = {frozenset((id, way.to)) for id, scene in places.items() for way in scene.exits.values()}
    assert len(places) >= 30
    assert len(scenes) - len(places) >= 3
    # A map without loops has one way fewer than it has places.
    assert len(ways) - (len(places) - 1) >= 5


def test_the_moor_and_the_mine_lead_to_the_tower_without_the_dam(start):
    player = play_to(start, "coast", MOOR + TALK + RESCUE)
    assert not holds(player, "visited dam")


def test_the_corpse_road_is_a_perilous_journey(start):
    player = start("drowned-bell", scene="lych_gate")
    player.say("follow the corpse road", "scout")
    assert "perilous_journey" in [roll["move"] for roll in player.rolls]
    assert "moor_hound" in player.reply.state.foes
    assert player.state.minutes >= 180


def test_yan_guides_the_journey_without_a_roll(start):
    player = start("drowned-bell", scene="lych_gate")
    player.say("hire Yan", "follow the corpse road")
    assert player.reply.state.scene == "coffin_stone"
    assert not player.rolls


def test_the_shop_sells_a_rope_that_spares_the_climb(start):
    player = start("drowned-bell", scene="chandlery")
    coins = player.reply.state.coins
    assert player.say("buy a rope").state.coins == coins - 2
    player.state.scene = "stope"
    player.say("climb the stemples")
    assert holds(player, "flag climbed")
    assert not player.rolls


def test_the_sentries_can_be_ambushed(start):
    player = start("drowned-bell", scene="gatehouse")
    player.script(10)
    assert player.say("stab the first weirman").state.foes["weirman"] == 0
    assert not player.rolls


def test_sull_can_be_disarmed(start):
    player = start("drowned-bell", scene="wheel_hall")
    lucky(player, "I knock the sabre out of his hand")
    assert player.foe("sull").disarmed
    assert "sabre" in [gear.id for gear in player.game.world.place.items]


def test_the_fowlers_bow_lets_anyone_shoot_the_candle(start):
    player = start("drowned-bell", scene="market_roof", hero="cleric")
    lucky(player, "shoot the candle")
    assert not holds(player, "flag snuffed")
    player.say("take the bow and the arrows")
    lucky(player, "I loose an arrow at the flame")
    assert holds(player, "flag snuffed")


@pytest.mark.parametrize("snuffed", [False, True])
def test_the_rite_costs_nessa_air_unless_it_is_broken(start, snuffed):
    player = start("drowned-bell", scene="cupola", hero="ranger")
    player.game.world.place_of("market_roof").visited = True
    if snuffed:
        lucky(player, "pinch out the candle")
    player.say("wait for three hours")
    assert holds(player, "flag laid") != snuffed
    assert holds(player, "flag tolling") != snuffed


@pytest.mark.parametrize(
    ("scene", "line", "outcome"),
    [
        ("gatehouse", "topple the barrels on the weirmen", "defeated weirman"),
        ("gatehouse", "sneak down the stairs", "in wheel_hall"),
        ("gatehouse", "Crake sent me with your pay", "flag bluffed"),
        ("wheel_hall", "I challenge Sull", "defeated sull"),
        ("wheel_hall", "steal the key from Sull", "has key"),
        ("wheel_hall", "offer Sull a deal", "flag parleyed"),
        ("crossing", "jump for the ladder", "flag ladder_down"),
        ("crossing", "untie the cord", "flag ladder_down"),
        ("crossing", "persuade the Knocker", "flag ladder_down"),
        ("cupola", "kick over the candle", "flag snuffed"),
        ("cupola", "pinch out the candle", "flag snuffed"),
        ("cupola", "ask the doctor to stop", "flag convinced"),
    ],
)
def test_each_obstacle_yields_to_force_stealth_and_talk(start, scene, line, outcome):
    player = start("drowned-bell", scene=scene)
    lucky(player, line)
    assert holds(player, outcome)


@pytest.mark.parametrize(
    ("hero", "scene", "cue", "line", "outcome"),
    [
        ("bard", "inn", "Sing for the inn", "sing for the inn", "has brandy"),
        ("cleric", "stair", "last rites", "give her the last rites", "defeated mourner"),
        ("druid", "roofs", "ask them", "ask the cormorants what they saw", "has herring"),
        ("fighter", "wheel_hall", "challenge", "I challenge him to a duel", "flag parleyed"),
        ("paladin", "cooperage", "oath", "I swear an oath to Wick", "knows diver"),
        ("ranger", "gallery", "to heel", "I call the dog to heel", "flag tamed"),
        ("thief", "green", "pocket", "I pick his pocket", "has latchkey"),
        ("wizard", "market_roof", "ablative", "I correct her ablative", "flag snuffed"),
    ],
)
def test_every_class_is_offered_a_moment(start, hero, scene, cue, line, outcome):
    player = start("drowned-bell", scene=scene, hero=hero)
    assert cue in player.reply.text
    lucky(player, line)
    assert holds(player, outcome)
    other = start("drowned-bell", scene=scene, hero="bard" if hero == "fighter" else "fighter")
    assert cue not in other.reply.text


def test_the_tamed_mastiff_follows_the_ranger(start):
    player = start("drowned-bell", scene="gallery", hero="ranger")
    player.say("call the dog to heel", "go north")
    assert "bailiff" in player.game.world.people


def test_sull_answers_questions_once_he_is_talked_round(start):
    player = start("drowned-bell", scene="wheel_hall")
    lucky(player, "offer Sull his wages")
    assert "diving bell" in player.say("ask Sull about Nessa").text


@pytest.mark.parametrize("line", ["Good afternoon", "hello, what's your name?", "tell me more"])
@pytest.mark.parametrize("scene", ["green", "inn", "cooperage", "bothy", "crossing", "cupola"])
def test_small_talk_sets_off_no_scripted_action(start, scene, line):
    player = start("drowned-bell", scene=scene, hero="paladin")
    player.say(line)
    assert not [key for key in player.state.tally if key.startswith(("scene:", "person:"))]


def test_a_holy_symbol_shown_to_the_living_turns_nobody(start):
    player = start("drowned-bell", hero="cleric")
    text = player.say("I show my holy symbol and ask about the bell").text
    assert "Always in threes" in text
    assert "Turn Undead" not in text


@pytest.mark.parametrize(
    ("line", "lied_about_pay"),
    [
        ("I say I've brought the money", True),
        ("I tell them a woman is drowning out there", False),
        ("I tell them the truth", False),
        ("persuade the weirmen to let me pass", False),
        ("The Company sent me to inspect the dam", False),
    ],
)
def test_the_weirmen_expect_pay_only_if_it_was_promised(start, line, lied_about_pay):
    player = start("drowned-bell", scene="gatehouse")
    assert ("Crake's paying?" in lucky(player, line).text) == lied_about_pay
    assert "dab" in player.game.world.people


@pytest.mark.parametrize(
    ("scene", "line", "outcome"),
    [
        ("counting_room", "I grab the clapper and the ledger", "has clapper"),
        ("gallery", "I fill his bowl from my rations", "flag fed"),
        ("green", "go to the moor", "in lych_gate"),
        ("water_gate", "go to the old village", "in roofs"),
        ("roofs", "go to the old inn", "in attic"),
        ("roofs", "go to the sexton's house", "in cottage"),
    ],
)
def test_things_and_places_answer_to_what_people_call_them(start, scene, line, outcome):
    player = start("drowned-bell", scene=scene)
    player.say(line)
    assert holds(player, outcome)


def test_the_latchkey_opens_the_reeves_house_from_the_green(start):
    player = start("drowned-bell", hero="thief")
    player.say("pick his pocket", "I go to the reeve's house")
    assert player.state.scene == "parlour"


def test_a_question_about_nessa_is_not_a_visit(start):
    assert start("drowned-bell").say("How old is Nessa?").state.scene == "green"


@pytest.mark.parametrize(
    ("scene", "person", "items"),
    [
        ("green", "crake", ["clapper", "letter", "cushion", "pledge", "cap", "latchkey"]),
        ("inn", "dorrit", ["letter", "cushion", "pledge", "cap", "toy", "brandy"]),
        ("inn", "gudgeon", ["letter", "cushion", "pledge", "cap"]),
        ("cooperage", "wick", ["clapper", "ledger", "letter", "cushion", "toy"]),
        ("chandlery", "tench", ["clapper", "ledger", "cushion"]),
        ("bothy", "marl", ["clapper", "ledger", "pledge", "toy"]),
        ("cupola", "quince", ["clapper", "ledger", "letter", "pledge"]),
    ],
)
def test_people_react_to_the_evidence_that_they_are_shown(start, scene, person, items):
    player = start("drowned-bell", scene=scene)
    scenario = player.game.world.scenario
    for item in items:
        player.hero.gear[:] = [Gear(item)]
        player.say(f"I show the {scenario.items[item].name} to {scenario.people[person].name}")
        assert player.state.talk[0] == person, item
        assert player.state.talk[1].startswith("shown_"), item


@pytest.mark.parametrize(
    ("scene", "line", "words"),
    [
        ("belfry", "look at the bell", "I WAKE THE LIVING"),
        ("cooperage", "look at the sign", "NOTHING OF MINE LEAKS"),
        ("spillway", "look at the grating", "cheap padlock"),
    ],
)
def test_no_action_hides_what_a_look_would_show(start, scene, line, words):
    assert words in start("drowned-bell", scene=scene).say(line).text


def at_the_landing(start, proof):
    player = start("drowned-bell", scene="counting_room")
    if proof:
        player.say("open the strongbox")
    player.state.flags["rescued"] = 1
    player.state.scene = "green"
    player.say("go down")
    return player


@pytest.mark.parametrize("first", [(), ("not yet",), ("not yet", "go up", "go down")])
@pytest.mark.parametrize(
    "speech",
    [
        "I hold up the ledger.",
        '"Listen, all of you! Crake stole the clapper and let your kin drown."',
        '"This man took your money and drowned your families!"',
    ],
)
def test_a_speech_at_the_landing_is_the_accusation(start, first, speech):
    player = at_the_landing(start, proof=True)
    player.say(*first, speech)
    assert player.state.scene == "truth"


def test_a_speech_without_proof_is_warned_first(start):
    player = at_the_landing(start, proof=False)
    player.say("not yet")
    player.state.clues.append("seen")
    reply = player.say('"Crake stole the clapper!"')
    assert player.state.scene == "landing"
    assert "Garth's tankard" in reply.text


@pytest.mark.parametrize("scene", ["chamber", "stair", "belfry"])
@pytest.mark.parametrize(
    "line",
    [
        "I ring the church bell, then we row ashore.",
        "I go up and ring the bell. Then we row ashore.",
    ],
)
def test_the_rehung_bell_can_be_rung_from_anywhere_in_the_tower(start, scene, line):
    player = start("drowned-bell", scene=scene)
    if scene == "stair":
        lucky(player, "comfort the mourner")
    player.state.flags.update(rescued=1, hung=1)
    player.say(line)
    assert player.state.flags.get("rung")
    assert player.state.scene == "landing"


@pytest.mark.parametrize(
    "lines",
    [["help the mourner upstairs", "go up"], ["comfort the mourner", "I carry her upstairs"]],
)
def test_the_mourner_stays_where_she_is_carried(start, lines):
    player = start("drowned-bell", scene="stair")
    lucky(player, lines[0])
    assert "upstairs at last" in player.say(lines[1]).text
    assert "mourner" not in player.say("go down").text
