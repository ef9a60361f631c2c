"""Targets and tools."""

import pytest

from solo.engine.reading import Action, Kind, Ref, Scope
from tests.language.scenes import FIGHT, HOUSE, after, changed, noun, one, told


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("attack", "attack"),
        ("hit the goblin that is wounded", "strike goblin_3"),
        ("attack the goblin on the left", "attack goblin"),
        ("goblin", "examine goblin_2 (unsure)"),
        ("hit the orc", "strike orc"),
        ("hit the warrior", "strike orc"),
        ("I smash a goblin", "strike goblin_2"),
        ("stab goblin 1", "strike goblin"),
        ("stab goblin 3 with sword", "strike goblin_3 +sword"),
        ("I punch the second goblin", "punch goblin_2"),
        ("kill the last goblin", "attack goblin_3"),
        ("kill the fifth goblin", "attack ?fifth goblin"),
        ("shoot the wounded goblin", "shoot goblin_3"),
        ("shoot the wounded one", "shoot goblin_3"),
        ("shoot the farthest", "shoot dragon"),
        ("I wallop the closest goblin with my hammer", "strike goblin_2 +hammer"),
        ("attack the closest", "attack goblin_2"),
        ("attack the goblins", "attack goblin goblin_2 goblin_3"),
        ("attack all", "attack goblin goblin_2 goblin_3 orc dragon"),
        ("hit the orc and the dragon", "strike orc dragon"),
        ("attack the enemy", "attack goblin_2"),
        ("attack the goblin archer", "attack goblin_2"),
        ("hit him", "strike orc"),
        ("I kick his legs out from under him", "trip orc"),
        ("I slash at the orc's throat", "strike orc"),
        ("I strike its soft underbelly", "strike dragon"),
        ("attack the troll", "attack ?troll"),
        ("hit the orc with my axe", "strike orc +?axe"),
        ("hit the orc with all my might", "strike orc"),
        ("I bring my sword down on the orc", "strike orc +sword"),
        ("I swing my hammer at the orc", "strike orc +hammer"),
        ("I run the orc through", "strike orc"),
        ("sword to the face", "strike +sword"),
        ("use my bow on the orc", "shoot orc +bow"),
        ("use sword on orc", "strike orc +sword"),
        ("attack with the pistol", "shoot +pistol"),
        ("attack the orc with my dagger", "throw orc +dagger"),
        ("attack the orc with my fists", "punch orc"),
        ("hit him with my pistol", "strike orc +pistol"),
        ("I go at him with my sword", "strike orc +sword"),
        ("I loose an arrow at the orc", "shoot orc"),
        ("fire at the orc", "shoot orc"),
        ("I hurl my dagger at the orc", "throw orc +dagger"),
        ("I throw a rock at the orc", "throw orc +rock"),
        ("kick the brazier onto the goblins", "topple goblin goblin_2 goblin_3 +brazier"),
        ("kick over the brazier", "topple brazier"),
        ("knock the brazier over", "topple brazier"),
        ("shove the orc into the pit", "shove orc +pit"),
        ("throw sand in his face", "blind orc +sand"),
        ("disarm the orc", "disarm orc"),
        ("knock the sword out of his hand", "disarm orc"),
        ("knock the orc out", "subdue orc"),
        ("grab the orc", "grapple orc"),
        ("hit the brazier", "force brazier"),
        ("protect the widow", "guard mara"),
        ("I stand between Mara and the goblins", "guard mara"),
        ("give Mara my healing potion", "give mara +potion"),
        ("I talk my way out of it", "convince"),
        ("I flee the way I came", "flee"),
        ("hit the ork", "strike orc"),
        ("cast magic missile at the orc", "cast orc +magic_missile"),
        ("magic missile the orc", "cast orc +magic_missile"),
        ("cast light", "cast +light"),
        ("cast cure light wounds on myself", "cast self +cure_light_wounds"),
        ("cast fireball", "cast +?fireball"),
        ("bandage my arm", "heal self"),
        ("use the bandages on Mara", "heal mara +bandages"),
        ("drink the potion", "consume potion"),
        ("I take a healing potion", "consume potion"),
        ("I take my potion and throw it at the orc", "throw orc +potion"),
        ("toss Mara the potion", "give mara +potion"),
        ("clear the jam", "unjam"),
        ("reload my gun", "reload pistol"),
        ("flee east", "flee east"),
        ("run away", "flee"),
        ("I charge the orc", "strike orc"),
        ("I walk up to the orc", "approach orc"),
    ],
)
def test_in_a_fight(line, meant):
    assert told(line, FIGHT) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("take the brass key", "take brass_key"),
        ("pick up the iron one", "take iron_key"),
        ("take the gold key", "take ?gold key"),
        ("take both keys", "take iron_key brass_key"),
        ("take the lantern", "take lamp"),
        ("take the lamp and the iron key", "take lamp iron_key"),
        ("take lamp, brass key and iron key", "take lamp brass_key iron_key"),
        ("take the lamp from the desk", "take lamp"),
        ("get all", "take iron_key brass_key lamp"),
        ("take everything except the lamp", "take iron_key brass_key"),
        ("drop sword and bow", "drop sword bow"),
        ("put the ring on the desk", "put desk +ring"),
        ("put down the ring", "drop ring"),
        ("put on the ring", "equip ring"),
        ("give the ring to the widow", "give mara +ring"),
        ("give the butler my ring", "give butler +ring"),
        ("give butler ring", "give butler +ring"),
        ("show her the ring", "show mara +ring"),
        ("open the door", "open east"),
        ("x lamp", "examine lamp"),
        ("lamp", "examine lamp"),
        ("put ring in well", "put well +ring"),
        ("drop the ring down the well", "put well +ring"),
        ("examine me", "examine self"),
        ("look", "look"),
        ("l", "look"),
        ("I have a look around", "look"),
        ("look at the room", "look"),
        ("search the room", "search"),
        ("search the desk for a letter", "search desk 'a letter'"),
        ("what is in the desk?", "examine desk"),
        ("examine the chalk outline", "examine chalk outline"),
        ("examine the piano", "examine ?piano"),
        ("light the lamp", "burn lamp"),
        ("what do I know about the widow?", "recall mara 'the widow'"),
    ],
)
def test_indoors(line, meant):
    assert told(line, HOUSE) == meant


def test_drop_all_lists_everything_carried():
    carried = [each.id for each in HOUSE.nouns if each.kind is Kind.CARRIED]
    assert [target.id for target in one("drop all", HOUSE).targets] == carried


def test_words_only_in_the_description_are_scenery():
    assert one("touch the faded tapestry", HOUSE).target == Ref(Kind.SCENERY, "faded tapestry")


def test_identical_foes_go_by_last_mention_then_threat_then_range():
    threatened = changed(FIGHT, "goblin_3", tags=frozenset({"threat"}))
    assert told("hit the goblin", FIGHT) == "strike goblin_2"
    assert told("hit the goblin", threatened) == "strike goblin_3"
    assert told("hit the goblin", after(threatened, "goblin")) == "strike goblin"


def test_the_fallen_keep_their_place_and_are_passed_over():
    scope = after(changed(FIGHT, "goblin_2", tags=frozenset({"fallen"})), "goblin_2")
    assert told("hit the goblin", scope) == "strike goblin"
    assert told("hit it again", scope) == "strike orc"
    assert told("hit the third goblin", scope) == "strike goblin_3"
    assert told("search the dead goblin", scope) == "search goblin_2"
    assert told("loot the body", scope) == "loot goblin_2"


def test_pronouns_follow_what_came_before():
    assert told("hit it", after(FIGHT, "hammer", "dragon")) == "strike dragon"
    assert told("hit the other goblin", after(FIGHT, "goblin_2")) == "strike goblin"
    assert told("take it", after(HOUSE, "lamp")) == "take lamp"
    assert told("get it", after(HOUSE, "lamp")) == "take lamp"
    assert told("oh, I get it now", after(HOUSE, "lamp")) == "chatter"
    assert told("I'll put it in my bag", after(HOUSE, "lamp")) == "take lamp"
    assert told("talk to him", after(HOUSE, "mara")) == "greet butler"


def test_both_and_the_other_one():
    pair = Scope((noun(Kind.FOE, "goblin"), noun(Kind.FOE, "knight", "The Black Knight")))
    assert told("I swing at both of them", pair) == "strike goblin knight"
    assert told("hit the other one", after(pair, "goblin")) == "strike knight"
    assert told("hit the other one", after(pair, "knight")) == "strike goblin"


def test_an_attack_never_picks_a_friend_unasked():
    assert told("attack", after(HOUSE, "mara")) == "attack"
    assert one("hit her", after(FIGHT, "mara")).target.kind is Kind.FOE
    assert one("attack it", after(FIGHT, "mara")).target.kind is Kind.FOE


def test_two_different_keys_are_a_question():
    reading = one("take key", HOUSE)
    assert not reading.sure
    assert [rival.target.id for rival in reading.rivals] == ["iron_key", "brass_key"]
    assert all(rival.sure and rival.action is Action.TAKE for rival in reading.rivals)


def test_the_act_settles_which_key_is_meant():
    scope = Scope((noun(Kind.ITEM, "iron", "iron key"), noun(Kind.CARRIED, "brass", "brass key")))
    assert told("take key", scope) == "take iron"
    assert told("drop key", scope) == "drop brass"


def test_the_scene_decides_what_a_verb_means():
    man = Scope((noun(Kind.FOE, "pike", "Pike"),))
    weapon = Scope((noun(Kind.ITEM, "pike", tags=["melee"]),))
    assert told("grab pike", man) == "grapple pike"
    assert told("grab pike", weapon) == "take pike"


def test_a_person_is_not_the_place_named_after_them():
    scope = Scope((noun(Kind.EXIT, "north", aliases=["Guard Hall"]),))
    assert told("attack the guard", scope) == "attack ?guard"
    assert told("go to the guard hall", scope) == "go north"


def test_a_potion_on_the_floor_is_picked_up():
    assert told("take a potion", Scope((noun(Kind.ITEM, "potion"),))) == "take potion"
