"""Work done while the player reads."""

from threading import Event

from solo import language
from solo.game.scope import scope_of
from solo.language.reader import phrase_reader
from solo.language.scene import Scene
from solo.terminal.warming import Warming, loading

LINES = ("Widow Hobday, who took him?", "I grab the lantern", "out to the yard", "look at the coop")


def test_finishing_waits_for_the_job_in_hand_and_drops_the_rest():
    started, done = Event(), []

    def slow():
        started.set()
        warming._enough.wait()
        done.append("first")

    warming = Warming([slow, lambda: done.append("second")])
    warming.begin()
    started.wait()
    warming.finish()
    assert done == ["first"]


def test_every_loading_job_runs_clean():
    assert len([job() for job in loading()]) > len(list(language.first_preparations()))


def test_a_prepared_scene_has_no_phrase_left_to_parse(start):
    player = start("drowned-bell")
    for job in player.game.preparations():
        job()
    scope = scope_of(player.game.world)
    parse = phrase_reader(Scene(scope).fixed)
    misses = parse.cache_info().misses
    assert [parse(text) for texts in scope.phrases.values() for text in texts]
    assert parse.cache_info().misses == misses


def test_preparing_changes_no_reply(start):
    def replies(prepared):
        phrase_reader.cache_clear()
        player = start("first-light")
        for line in LINES:
            for job in player.game.preparations() if prepared else ():
                job()
            yield player.say(line).to_json()

    assert list(replies(True)) == list(replies(False))


def test_no_job_is_begun_for_a_line_that_comes_within_the_pause():
    done = []
    warming = Warming([lambda: done.append(1)], pause=600)
    warming.begin()
    warming.finish()
    assert not done
