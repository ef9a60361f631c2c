"""The words of conversation and of flourishes, loaded on first use."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import yaml

from solo.engine.reading import Gist
from solo.language.lexicon import DATA, lexicon
from solo.language.words import stem


class Fit(NamedTuple):
    gist: Gist
    free: tuple[int, ...]  # the places of the words that the pattern left open


class Patterns:
    """Whole remarks by their gist. The notation is in `data/conversation.yaml`."""

    def __init__(self, table: dict[str, str]) -> None:
        self.match = lru_cache(maxsize=512)(self._match)
        self._by_first: dict[str, list[tuple[Gist, str]]] = {}
        for name, text in table.items():
            gist = Gist(name)
            for pattern in text.split(","):
                for part in pattern.split():
                    for word in part.rstrip("?").split("|"):
                        self._by_first.setdefault(word, []).append((gist, pattern))
                    if not part.endswith("?"):
                        break

    def _match(self, words: tuple[str, ...]) -> Fit | None:
        """The pattern that spells out most of the words."""
        said, best = set(words), None
        for gist, pattern in self._by_first.get(words[0], ()) if words else ():
            if any(map(said.isdisjoint, _needed(pattern))):
                continue
            free = next(_ways(pattern.split(), words, 0), None)
            if free is not None and (best is None or len(free) < len(best.free)):
                best = Fit(gist, free)
        return best


@cache
def _needed(pattern: str) -> tuple[list[str], ...]:
    """The choices that must each be met, the last and rarest first."""
    return tuple(part.split("|") for part in reversed(pattern.split()) if part[-1] not in "?*_")


def _ways(parts: list[str], words: Sequence[str], at: int) -> Iterator[tuple[int, ...]]:
    if not parts:
        if at == len(words):
            yield ()
        return
    part, rest = parts[0], parts[1:]
    if part in ("*", "_"):
        for end in range(at + (part == "_"), len(words) + 1):
            yield from ((*range(at, end), *more) for more in _ways(rest, words, end))
        return
    if at < len(words) and words[at] in part.rstrip("?").split("|"):
        yield from _ways(rest, words, at + 1)
    if part.endswith("?"):
        yield from _ways(rest, words, at)


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """A key shared by a word's plural, tenses and agent."""
    words = lexicon()
    plain = words.past.get(word) or words.singular(word)
    return plain if plain in phrasebook().unstemmed else stem(plain)


def load(name: str) -> Any:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((DATA / f"{name}.yaml").read_text("utf-8"), loader)


class Phrasebook:
    def __init__(self) -> None:
        self._talk, colour = load("conversation"), load("flourishes")
        self.queries = Patterns(self._talk["queries"])
        self.fillers = frozenset(self._talk["fillers"].split())
        self.consulting = frozenset(self._talk["consulting"].split())
        self.idle = frozenset(self._talk["idle"].split())
        self.discerning = frozenset(self._talk["discerning"].split())
        self.unstemmed = frozenset(self._talk["unstemmed"].split())
        self.gestures = frozenset(colour["gestures"].split())
        self.belongings, self.refreshments, self.ambient = (
            frozenset(map(lexicon().singular, colour[name].split()))
            for name in ("belongings", "refreshments", "ambient")
        )

    @cached_property
    def gists(self) -> Patterns:
        return Patterns(self._talk["gists"])

    @cached_property
    def mid_talk(self) -> Patterns:
        return Patterns(self._talk["mid_talk"])


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook()
