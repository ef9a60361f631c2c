"""The whole-number network agrees with plain arithmetic."""

import math
import random
import struct

import pytest

from solo.language.network import UNIT, WEIGHT, Evidence, Matrix, Network, Weights

SIZE, WIDTH = 3, 5


def table(dice, rows, width, most):
    return [[dice.randint(-most, most) for _ in range(width)] for _ in range(rows)]


def packed(rows, kind="h"):
    return b"".join(struct.pack(f"<{len(row)}{kind}", *row) for row in rows)


def product(vector, rows):
    return [
        sum(x * row[at] for x, row in zip(vector, rows, strict=True)) for at in range(len(rows[0]))
    ]


def added(*vectors):
    return [sum(column) for column in zip(*vectors, strict=True)]


@pytest.mark.parametrize("seed", range(5))
def test_packed_rows_multiply_exactly(seed):
    dice = random.Random(seed)
    rows, (vector,) = table(dice, 20, 7, 32767), table(dice, 1, 20, 2000)
    matrix = Matrix(packed(rows), 7)
    assert list(matrix.unpack(matrix.times(vector))) == product(vector, rows)


@pytest.mark.parametrize("seed", range(5))
def test_the_odds_are_those_of_the_same_sums_in_floats(seed):
    dice = random.Random(seed)
    words, traits = table(dice, 2, SIZE, 20), table(dice, 1, SIZE, 20)
    readings = table(dice, 1, WIDTH, 200)
    window, output = table(dice, 4 * SIZE + 1, WIDTH, 200), table(dice, 2 * WIDTH + 1, 2, 60)
    network = Network(
        Weights(
            *(["yes", "no"], "open door", packed(words, "b"), ["noun"], packed(traits)),
            *(["firm"], packed(readings), packed(window), packed(output)),
        )
    )
    seen = Evidence(["zorch", "open", "door"], [["odd"], [], ["noun"]], 1, ["firm", "unheard of"])

    blank = [0] * SIZE
    line = [blank, blank, words[0], added(words[1], traits[0]), blank]
    responses = []
    for at in range(3):
        inputs = [x / UNIT for x in (*line[at], *line[at + 1], *line[at + 2], *words[0], UNIT)]
        responses.append([max(x / WEIGHT, 0) for x in added(product(inputs, window), readings[0])])
    yes, no = product([*map(max, zip(*responses, strict=True)), *responses[1], 1], output)
    expected = 1 / (1 + math.exp((no - yes) / WEIGHT))
    assert network.odds(seen) == pytest.approx({"yes": expected, "no": 1 - expected}, abs=0.01)
