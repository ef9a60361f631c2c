"""Indexing a scene before its first line, so that the line need not wait for it."""

from collections.abc import Callable, Iterator
from functools import partial

from solo.engine.reading import Scope
from solo.language.deeds import hunch
from solo.language.drift import drifts
from solo.language.grammar.patterns import ranked
from solo.language.lexicon import lexicon
from solo.language.opinion import network
from solo.language.reader import phrase_reader
from solo.language.relatedness import usage
from solo.language.scene import Scene
from solo.language.talk import choice, inkling
from solo.language.talk.choice import best_topic
from solo.language.talk.topics import words_in


def preparations(scope: Scope) -> Iterator[Callable[[], object]]:
    """Short jobs, the most useful first. They only fill caches, so any can be left undone."""
    scene = Scene(scope)
    for noun in scope.nouns:
        if subjects := scope.topics.get(noun.id):
            yield partial(best_topic, words_in("any news"), subjects, scope.cast)
    for texts in scope.phrases.values():
        yield from (partial(phrase_reader(scene.fixed), text) for text in texts)
    yield partial(hunch.index, scope)
    for subjects in scope.topics.values():
        yield partial(best_topic, words_in("any news"), subjects, scope.cast)


def first_preparations() -> Iterator[Callable[[], object]]:
    """Those that hold for every scene."""
    yield network
    yield inkling.network
    yield from (partial(drifts, path) for path in (choice.VECTORS, hunch.VECTORS))
    yield partial(usage, "word")
    yield from (partial(ranked, entries, ()) for entries in lexicon().verbs.values())
