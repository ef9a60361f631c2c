"""Piped replay, the Markdown and HTML exports, and the luck that they report."""

import json
import re
from fractions import Fraction
from html.parser import HTMLParser
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from solo.engine.events import Modifier, Roll
from solo.engine.terms import Outcome
from solo.game import luck
from solo.game.chronicle import Chronicle
from solo.store.save import Save
from solo.terminal.export.markdown import escaped
from solo.terminal.export.story import story_of
from tests.saves.games import ASK, BELT, HEAVE, MILL, SACK
from tests.support import CASES

NASTY = '<script>alert(1)</script> "><img src=x> [a](javascript:b) **c** &amp;'
RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
SUCCESS, PARTIAL, FAILURE = Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def exported(solo, tmp_path):
    def exported(player, suffix):
        path = tmp_path / f"story{suffix}"
        assert solo("replay", player.game.save.name, "--export", path).status == 0
        return path.read_text(encoding="utf-8")

    return exported


def story(player):
    return story_of(Chronicle.of(Save(player.game.save.folder)))


def test_json_replay_is_the_turns_as_first_printed(mill, solo):
    kept = [mill.reply, mill.say(HEAVE)]
    mill.say("look", BELT, "undo", "xyzzy")
    kept += [mill.say(ASK), mill.say("2"), mill.say("up")]
    assert solo("replay", "mill", "--json").out.splitlines() == [each.to_json() for each in kept]


def test_a_piped_replay_is_a_transcript(mill, solo):
    mill.say(SACK, ASK, "2")
    assert re.search(f"> {SACK}\nSacks: 1.*> 2\nA din", solo("replay", "mill").out, re.DOTALL)


def test_chapters_follow_the_scenes(mill, exported):
    mill.say(SACK, ASK, "2", "up", "look", "down", "out")
    text = exported(mill, ".md")
    chapters = ["The Mill Floor", "The Loft", "The Mill Floor, again", "The Road"]
    assert re.findall(r"^## \d\. (.*)", text, re.MULTILINE) == chapters
    assert "The Mill Floor → The Loft → The Mill Floor → The Road" in text
    assert "> A whole peal" in text
    assert "Exits" not in text


def test_the_page_has_dice_a_chart_and_a_route_and_needs_nothing_else(mill, exported, tmp_path):
    mill.script(6, 5, 3)
    mill.say(HEAVE, BELT, "up")
    html = exported(mill, ".html")
    page = Page(html)
    links = [value for name, value in page.attributes if name in ("href", "src")]
    ids = {f"#{value}" for name, value in page.attributes if name == "id"}
    assert {"#face-6", "#face-5", "#chapter-2"} <= set(links) <= ids
    assert "lowest on turn 2, in The Mill Floor, at 22 of 25" in page.text
    assert not re.search(r"url\(|@import|https?:", html)
    assert str(tmp_path) not in html + exported(mill, ".md")


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_what_players_and_authors_typed_stays_text(start, exported, suffix):
    scenario = MILL
    for words in ("The Mill Floor", "The Mill", "Jarl", "Flour hangs in the air."):
        scenario = scenario.replace(f": {words}\n", f": {json.dumps(NASTY)}\n")
    player = start(f"{scenario}author: {json.dumps(NASTY)}\nblurb: {json.dumps(NASTY)}\n")
    assert player.say(ASK, f"whole peal {NASTY}").turn == 1
    text = exported(player, suffix)
    page = Page(text if suffix == ".html" else RENDERER.render(text))
    assert not page.tags & {"script", "img"}
    assert not any("javascript" in value for name, value in page.attributes if name == "href")
    assert f"whole peal {NASTY}" in page.text
    assert page.text.count(NASTY) >= 6


@given(st.lists(st.sampled_from([*"\\`*_[]()<>#&!|~-+=.:;1a \n", "&lt;", "1.", "](", "]:", "---"])))
def test_escaped_markdown_renders_as_the_same_text(pieces):
    text = "".join(pieces)
    page = Page(RENDERER.render(escaped(text)))
    assert page.tags <= {"p"}
    assert page.text.split() == text.split()


@pytest.mark.parametrize(("name", "why"), [("a.pdf", ".md or .html"), ("no/a.md", "cannot write")])
def test_an_export_that_cannot_be_made_says_why(mill, solo, tmp_path, name, why):
    done = solo("replay", "mill", "--export", tmp_path / name)
    assert (done.status, why in done.err) == (1, True)


def test_a_game_with_no_turns_exports(mill, exported):
    assert "Unfinished after 0 turns" in exported(mill, ".html")


def roll(bonus, dice=(3, 4), outcome=SUCCESS, **more):
    return Roll("move", "Move", list(dice), [Modifier("x", bonus)], 0, outcome, **more)


@pytest.mark.parametrize("bonus", range(-3, 6))
def test_a_moves_odds_match_an_independent_count(bonus):
    total = 2 @ icepool.d6 + bonus
    odds = luck.odds_of(roll(bonus))
    assert (odds[SUCCESS], odds[FAILURE]) == (
        total.probability(">=", 10),
        total.probability("<", 7),
    )


def test_a_saving_rolls_odds_match_the_table():
    rows = [line.split("\t") for line in (CASES / "mspe-odds.tsv").read_text().splitlines()]
    table = {int(row[0]): Fraction(row[1]) for row in rows if row[0].isdigit()}
    assert len(table) > 20
    for need, chance in table.items():
        assert luck.odds_of(roll(12, target=need + 12))[SUCCESS] == pytest.approx(chance, abs=1e-4)


def test_an_opposed_rolls_odds_match_an_independent_count():
    margin = (3 @ icepool.d6 + 1) - (2 @ icepool.d6 - 4).clip(0)
    odds = luck.odds_of(roll(1, dice=(1, 2, 3), target=4, against="[6][2] −4"))
    assert (odds[SUCCESS], odds[PARTIAL]) == (margin.probability(">", 0), margin.probability(0))


def test_luck_counts_the_rolls_in_force(mill):
    mill.script(6, 6, 1, 1, 1, 1)
    mill.say(HEAVE, HEAVE, HEAVE, "undo")
    found = story(mill).luck
    assert [found.got(outcome) for outcome in (SUCCESS, PARTIAL, FAILURE)] == [1, 0, 1]
    assert found.expected(SUCCESS) == pytest.approx(sum(w.odds[SUCCESS] for w in found.rolls))
    assert found.rolls[0].odds[SUCCESS] == Fraction(15, 36)


def test_hand_to_hand_is_weighed_from_a_real_game(start):
    scenes = {"here": {"enemies": ["thug"]}}
    thug = {"stats": {"str": 10, "dex": 10, "con": 90, "luck": 10}}
    case = {"title": "T", "rules": "mspe", "start": "here", "enemies": {"thug": thug}}
    for damage, weighed in (("2d6", True), ("d8", False)):
        thug["damage"] = damage
        player = start(case | {"scenes": scenes})
        player.say("punch the thug")
        found = story(player).luck
        assert any(each.roll.move == "hand_to_hand" for each in found.rolls) is weighed
        assert bool(found.unweighed) is not weighed


def test_the_rank_is_the_share_of_games_that_score_less(monkeypatch):
    rolls = [roll(0), roll(2, outcome=FAILURE), roll(-1, outcome=PARTIAL), roll(1)]
    weighed = [luck.Weighed(1, each, luck.odds_of(each)) for each in rolls]
    share = Fraction(0)
    for outcomes in product(luck.POINTS, repeat=4):
        chance, score = Fraction(1), sum(luck.POINTS[outcome] for outcome in outcomes)
        for each, outcome in zip(weighed, outcomes, strict=True):
            chance *= each.odds[outcome]
        share += chance * (1 if score < 5 else Fraction(1, 2) if score == 5 else 0)
    assert luck.Luck(weighed, 0).rank() == pytest.approx(share)
    exact = luck.Luck(weighed * 5, 0).rank()
    monkeypatch.setattr(luck, "MOST_RANKED_EXACTLY", 0)
    assert luck.Luck(weighed * 5, 0).rank() == pytest.approx(exact, abs=0.01)
