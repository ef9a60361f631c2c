"""Our figures against the rulebook's, and our odds against icepool."""

from fractions import Fraction

import pytest
from icepool import Die, d4, d6

from solo.acts.dispatch import take_turn
from solo.engine.turn import Forecast
from solo.game.scope import read_line
from tests.dungeon_world.sitting import Sitting, table

SCENARIO = table().loaded.scenario
# Base HP, damage, load, races, alignments, and advanced moves for levels 2–5 and 6–10.
CLASSES = {
    "bard": (6, "d6", 9, "elf human", "chaotic good neutral", 10, 10),
    "cleric": (8, "d6", 10, "dwarf human", "evil good lawful", 11, 10),
    "druid": (6, "d6", 6, "elf halfling human", "chaotic good neutral", 10, 9),
    "fighter": (10, "d10", 12, "dwarf elf halfling human", "evil good neutral", 10, 9),
    "paladin": (10, "d10", 12, "human", "good lawful", 10, 10),
    "ranger": (8, "d8", 11, "elf human", "chaotic good neutral", 11, 9),
    "thief": (6, "d8", 9, "halfling human", "chaotic evil neutral", 9, 9),
    "wizard": (4, "d4", 7, "elf human", "evil good neutral", 10, 10),
}
WITHHELD = {"wizard": 1}  # Protective Counter
SPELLS = {
    "wizard": {
        0: "light, unseen servant, prestidigitation",
        1: "contact spirits, detect magic, telepathy, charm person, invisibility, magic missile,"
        " alarm",
        3: "dispel magic, visions through time, fireball, mimic, mirror image, sleep",
        5: "cage, contact other plane, polymorph, summon monster",
        7: "dominate, true seeing, shadow walk, contingency, cloudkill",
        9: "antipathy, alert, soul gem, shelter, perfect summons",
    },
    "cleric": {
        0: "light, sanctify, guidance",
        1: "bless, cure light wounds, detect alignment, cause fear, magic weapon, sanctuary,"
        " speak with dead",
        3: "animate dead, cure moderate wounds, darkness, resurrection, hold person",
        5: "revelation, cure critical wounds, divination, contagion, words of the unspeaking,"
        " true seeing, trap soul",
        7: "word of recall, heal, harm, sever, mark of death, control weather",
        9: "storm of vengeance, repair, divine presence, consume unlife, plague",
    },
}
# Ids, then price, weight and tags.
EQUIPMENT = {
    "ragged_bow": (15, 2, "near"),
    "fine_bow": (60, 2, "near, far"),
    "hunters_bow": (100, 1, "near, far"),
    "crossbow": (35, 3, "near, +1 damage, reload"),
    "arrows": (1, 1, "3 ammo"),
    "elven_arrows": (20, 1, "4 ammo"),
    "club shillelagh": (1, 2, "close"),
    "staff": (1, 1, "close, two-handed"),
    "dagger shiv knife": (2, 1, "hand"),
    "throwing_dagger": (1, 0, "thrown, near"),
    "short_sword axe warhammer mace": (8, 1, "close"),
    "spear": (5, 1, "reach, thrown, near"),
    "long_sword battle_axe flail": (15, 2, "close, +1 damage"),
    "halberd": (9, 2, "reach, +1 damage, two-handed"),
    "rapier": (25, 1, "close, precise"),
    "dueling_rapier": (50, 2, "close, 1 piercing, precise"),
    "leather_armor chainmail": (10, 1, "1 armor, worn"),
    "scale_mail": (50, 3, "2 armor, worn, clumsy"),
    "plate": (350, 4, "3 armor, worn, clumsy"),
    "shield": (15, 2, "+1 armor"),
    "adventuring_gear": (20, 1, "5 uses"),
    "bandages": (5, 0, "3 uses, slow"),
    "poultices": (10, 1, "2 uses, slow"),
    "healing_potion": (50, 0, "1 use"),
    "keg_of_stout": (10, 4, "keg"),
    "bag_of_books": (10, 2, "5 uses"),
    "antitoxin": (10, 0, "1 use"),
    "dungeon_rations": (3, 1, "ration, 5 uses"),
    "personal_feast": (10, 1, "ration, 1 use"),
    "dwarven_hardtack": (3, 1, "requires dwarf, ration, 7 uses"),
    "elven_bread": (10, 1, "ration, 7 uses"),
    "pipeleaf": (5, 0, "6 uses"),
    "oil_of_tagit": (15, 0, "dangerous, applied"),
    "bloodweed": (12, 0, "dangerous, touch"),
    "goldenroot": (20, 0, "dangerous, applied"),
    "serpents_tears": (10, 0, "dangerous, touch"),
    "horse": (75, 0, "10 load"),
    "warhorse": (400, 0, "12 load"),
    "cart_and_donkey": (50, 0, "20 load"),
    "wagon": (150, 0, "40 load"),
}


@pytest.mark.parametrize("id", CLASSES)
def test_a_class(id):
    own = SCENARIO.classes[id]
    levels = [SCENARIO.moves[move].level for move in own.advanced]
    assert CLASSES[id] == (
        own.hp,
        str(own.damage),
        own.load,
        " ".join(sorted(own.races)),
        " ".join(sorted(own.alignments)),
        levels.count(2),
        levels.count(6) + WITHHELD.get(id, 0),
    )


@pytest.mark.parametrize("id", SPELLS)
def test_a_spell_list(id):
    ours = [SCENARIO.spells[spell] for spell in SCENARIO.classes[id].spells]
    book = {name: level for level, names in SPELLS[id].items() for name in names.split(", ")}
    assert {spell.name: spell.level for spell in ours} == book


@pytest.mark.parametrize("ids", EQUIPMENT)
def test_equipment(ids):
    price, weight, tags = EQUIPMENT[ids]
    for id in ids.split():
        item = SCENARIO.items[id]
        assert (item.price, item.weight) == (price, weight)
        assert set(tags.split(", ")) <= set(item.tags.written)


@pytest.mark.parametrize(
    ("calling", "scene", "line", "bonus"),
    [
        ("fighter", "duel", "stand my ground", 1),
        ("fighter", "duel", "spout lore", 0),
        ("fighter", "shrine", "force the gate", 2),
        ("fighter", "duel", "Hob, attack", 1),
        ("fighter", "duel", "help Hob", 1),
        ("thief", "ambush", "backstab the brute", 1),
        ("wizard", "duel", "cast magic missile", 0),
        ("bard", "inn", "threaten Mara", 0),
    ],
)
def test_the_odds_of_a_move(calling, scene, line, bonus):
    game = Sitting(calling, scene, followers=("hob",))
    turn = table().turn(game.state, read_line(game.world, line)[0])
    turn.forecasting = True
    with pytest.raises(Forecast) as forecast:
        take_turn(turn)
    total = 2 @ d6 + bonus
    success, failure = total.probability(">=", 10), total.probability("<=", 6)
    expected = {"success": success, "partial": 1 - success - failure, "failure": failure}
    assert forecast.value.odds == {name: Fraction(chance) for name, chance in expected.items()}


def test_magic_missile_deals_two_d4_less_armor():
    dealt = [
        60 - Sitting("wizard", "duel").play(f"cast magic missile #6,6,{a},{b}").foe().health
        for a in range(1, 5)
        for b in range(1, 5)
    ]
    assert Die(dealt).equals((2 @ d4 - 2).clip(0, None))
