from collections import Counter

import msgspec

from solo.engine.chance import Stream


def draws(stream, count=20):
    return [stream.below(1000) for _ in range(count)]


def test_it_is_splitmix64():
    stream = Stream(0)
    assert [stream.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_stream_depends_on_its_seed_and_its_purpose():
    first = draws(Stream.seeded(1, "dice"))
    assert first == draws(Stream.seeded(1, "dice"))
    assert first not in (draws(Stream.seeded(2, "dice")), draws(Stream.seeded(1, "gm")))


def test_a_saved_stream_carries_on_where_it_was():
    stream = Stream.seeded(1, "dice")
    draws(stream)
    assert draws(msgspec.json.decode(msgspec.json.encode(stream), type=Stream)) == draws(stream)


def test_a_die_is_fair():
    stream = Stream.seeded(1, "dice")
    faces = Counter(stream.below(6) for _ in range(12_000))
    assert sorted(faces) == list(range(6))
    # Chi-squared with five degrees of freedom, at one chance in a thousand.
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 20.5


def test_weights_and_certainties():
    stream = Stream.seeded(1, "gm")
    picks = Counter(stream.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert picks["b"] == 0
    assert 2900 < picks["a"] < 3100
    assert all(stream.chance(1) and not stream.chance(0) for _ in range(100))
