"""No text crashes the parser, and every reading keeps the contract."""

from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Scope
from solo.language import MAX_LINE, best_match, choose, read, read_first
from solo.language.lexicon import lexicon
from solo.language.ranking import principal
from tests.language.scenes import FIGHT, HOUSE, after, noun

RICH = replace(
    after(HOUSE, "lamp", "mara"),
    nouns=tuple({(each.kind, each.id): each for each in (*FIGHT.nouns, *HOUSE.nouns)}.values()),
    moves=FIGHT.moves,
    fighting=True,
)
OPTIONS = {"safe": ("Stay safe", "back off"), "press": ("Press the attack",), "": ()}

words = lexicon()
WORDS = st.one_of(
    st.sampled_from(sorted(words.verbs)),
    st.sampled_from(sorted(words.sets["light"] | words.sets["speech"])),
    st.sampled_from(sorted(words.tags)),
    st.sampled_from(sorted(words.leads.words() | set(words.selectors))),
    st.sampled_from([each.name for each in RICH.nouns]),
    st.sampled_from([",", ".", "?", '"', "'", "and", "then", "to", "of", "I", "2", "²", "٣", "'s"]),
)
SENTENCES = st.lists(WORDS, max_size=12).map(" ".join)
LINES = st.one_of(st.text(max_size=MAX_LINE), SENTENCES, SENTENCES)
QUICK = settings(max_examples=300, deadline=None, database=None)


@seed(1)
@QUICK
@given(LINES, st.sampled_from([RICH, HOUSE, Scope()]))
def test_any_line_gives_sound_readings(line, scope):
    readings = read(line, scope)
    assert principal(readings) in readings
    first, later = read_first(line, scope)
    assert first.sense is readings[0].sense
    # Words after a journey are kept for the next scene, though they may mean nothing in this one.
    assert later or len(readings) == 1
    present = {(each.kind, each.id) for each in scope.nouns}
    for reading in readings:
        assert reading.sure or reading.rivals or reading.action is Action.NONE
        assert len(reading.rivals) <= 4
        assert reading.authored in (None, *scope.phrases)
        for thing in filter(None, (*reading.targets, reading.tool)):
            assert thing.kind in (Kind.SCENERY, Kind.SELF) or (thing.kind, thing.id) in present


@seed(2)
@QUICK
@given(LINES)
def test_any_line_answers_with_an_option_or_none(line):
    assert choose(line, OPTIONS) in (None, *OPTIONS)
    assert best_match(line, OPTIONS) in (None, *OPTIONS)


@seed(3)
@settings(QUICK, max_examples=150)
@given(LINES, LINES)
def test_any_text_from_an_author_is_only_text(text, line):
    scope = Scope(
        nouns=(noun(Kind.FOE, "foe", text), noun(Kind.EXIT, text)),
        description=text,
        phrases={"act": (text,)},
        moves={"move": (text,)},
        skills={"skill": (text,)},
        vocabulary={text: line},
    )
    assert read(line, scope)
    assert read(text, scope)
