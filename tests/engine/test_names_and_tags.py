import pytest

from solo.engine.names import counted, listed, name_of, plural_of
from solo.engine.tags import Tags

ARTICLES = """a goblin; an ogre; a unicorn; an uninvited guest; an hourglass; a one-eyed cat;
an onion; an 18th key; some arrows; some chainmail; some lamp oil; a coil of rope; a breastplate;
a dinner plate; a swine; a bundle of arrows; some boots of speed; a boss; a lens; an omen;
some lizardmen"""


@pytest.mark.parametrize("phrase", [phrase.strip() for phrase in ARTICLES.split(";")])
def test_the_indefinite_article(phrase):
    assert name_of(phrase.partition(" ")[2]).a == phrase


def test_proper_names_and_the_authors_own_article():
    assert (name_of("Mara").the, name_of("Mara").a) == ("Mara", "Mara")
    assert name_of("The Black Knight").the == "The Black Knight"
    assert name_of("the ferryman").a == "the ferryman"
    assert name_of("Colt", "a").the == "the Colt"
    assert name_of("fate", "none").the == "fate"


@pytest.mark.parametrize(
    ("text", "pronoun"),
    [("watchman", "he"), ("old woman", "she"), ("human", "they"), ("man in black", "he")],
)
def test_a_persons_pronoun(text, pronoun):
    assert name_of(text, person=True).pronoun == pronoun
    assert name_of(text, pronoun="it", person=True).pronoun == "it"


PLURALS = """rat rats; wolf wolves; thief thieves; chief chiefs; knife knives; harpy harpies;
monkey monkeys; witch witches; gunman gunmen; shaman shamans; talisman talismans; mouse mice;
child children; undead undead; man-at-arms men-at-arms"""


@pytest.mark.parametrize(("one", "several"), [pair.split() for pair in PLURALS.split(";")])
def test_plurals(one, several):
    assert plural_of(one) == several
    assert plural_of(f"grey {one} in chains") == f"grey {several} in chains"


def test_counting_and_listing():
    goblin, ogre, arrows = map(name_of, ("goblin", "ogre", "arrows"))
    assert counted([goblin, ogre, goblin]) == "two goblins and an ogre"
    assert counted([goblin, ogre, goblin], definite=True) == "the goblins and the ogre"
    assert counted([goblin] * 11 + [arrows] * 2) == "11 goblins and some arrows (2)"
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]


def test_tags_as_authors_write_them():
    tags = Tags.of(["Close,  2 Piercing,", "ignore_armour", "Two-Handed", "uses 3", "3ammo"])
    assert tags.words == {"close", "piercing", "ignores armor", "two handed", "uses", "ammo"}
    assert (tags["piercing"], tags["uses"], tags["ammo"], tags["weight"]) == (2, 3, 3, 0)
    assert tags.any("far", "close")
    assert not tags.any("far")


def test_armor_that_stacks_is_kept_apart():
    assert Tags.of(["2 armour", "+1 armor"]).numbers == {"armor": 2, "+armor": 1}
    assert Tags.of(["−1 armor"]).numbers == {"+armor": -1}
