from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from solo.engine.dice import Dice, Pool

SPREADS = {
    "d6": d(6),
    "2d6+1": 2 @ d(6) + 1,
    "d8-d4": d(8) - d(4),
    "3d6-2d4-1": 3 @ d(6) - 2 @ d(4) - 1,
    "b[2d8]+2": d(8).highest(2) + 2,
    "w[2d6]": d(6).lowest(2),
    "d10-b[3d4]+w[3d6]": d(10) - d(4).highest(3) + d(6).lowest(3),
}


@pytest.mark.parametrize("text", SPREADS)
def test_spreads_match_icepool(text):
    die, dice = SPREADS[text], Dice.parse(text)
    assert dice.spread() == {n: Fraction(ways, die.denominator()) for n, ways in die.items()}
    assert dice.most == die.max_outcome()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("1D6 + 2", "d6+2"), (" 2 d 6 − 1 ", "2d6-1"), ("B[2D8]", "b[2d8]"), ("1+d4+2", "d4+3")],
)
def test_spellings(typed, meant):
    assert str(Dice.parse(typed)) == meant


@pytest.mark.parametrize(
    "text",
    ["", "d", "6d", "d6+", "d6 2", "d6d6", "2d6*2", "b[d8", "0d6", "d1", "60d6+41d4", "d６", "1.5"],
)
def test_what_is_not_dice_is_refused_by_name(text):
    with pytest.raises(ValueError, match=r"^'") as refusal:
        Dice.parse(text)
    assert f"'{text}'" in str(refusal.value)


def test_a_roll_shows_every_face_and_adds_up():
    faces = iter([[2, 7], [3]])
    rolled = Dice.parse("b[2d8]-d4+2").roll(lambda count, sides: next(faces))
    assert (rolled.total, rolled.faces) == (6, [2, 7, 3])
    assert str(rolled) == "b[2d8] [2][7] −d4 [3] +2"


KEEP, SIGN = st.sampled_from(["", "b", "w"]), st.sampled_from([1, -1])
POOLS = st.builds(Pool, st.integers(1, 9), st.integers(2, 100), KEEP, SIGN)


@given(st.builds(Dice, st.lists(POOLS, max_size=4).map(tuple), st.integers(-99, 99)))
def test_dice_read_back_as_they_are_written(dice):
    assert Dice.parse(str(dice)) == dice
