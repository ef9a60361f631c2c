"""The signs that a topic bears on a question: words in common, words alike, and their drift."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import exp, log, log1p
from operator import mul
from typing import NamedTuple

from solo.engine.reading import Noun, Subject
from solo.language.drift import KEENNESS, Drifts, Topic, shares, terms_of
from solo.language.phrasebook import root
from solo.language.relatedness import nearest, usage
from solo.language.talk.relevance import ALIAS, Match, matches, people_of
from solo.language.talk.topics import COMMON, IDLE, Words, called, words_in
from solo.language.tokens import bases

SHORTLIST = 5
MOST_WORDS = 10  # of a question, the weightiest
AKIN = 0.5  # the nearness at which a word is as good as answered
_CLOSED = ("do", "is", "are", "have", "can")
_SHARPNESS = 7  # how strongly a word favours the topic that is nearest to it


class Name(NamedTuple):
    roots: tuple[str, ...]
    weights: tuple[float, ...]
    weight: float
    pairs: frozenset[tuple[str, str]]
    length: int


class Profile(NamedTuple):
    """A topic, ready to be compared."""

    names: list[Name]
    signatures: dict[str, int]  # by the roots of its names
    name_words: frozenset[str]  # the small ones too
    answer_words: frozenset[str]
    asks: frozenset[str]  # the "who" or "why" of its names
    personal: bool  # it is about someone else


class Sought(NamedTuple):
    """A word of the question, and how near each topic's names come to it."""

    root: str
    signature: int | None
    weight: float
    nearness: list[float]
    shares: list[float]


class Bearing(NamedTuple):
    match: Match
    signs: list[float]


class Repertory:
    """All that one person can be asked about."""

    def __init__(self, subjects: tuple[Subject, ...], cast: tuple[Noun, ...]) -> None:
        self.proper = _proper(cast, tuple(each.say for each in subjects))
        self.people = people_of(cast)
        self.topics = tuple(map(topic_of, subjects))
        self.profiles = [_profile(*topic, self.proper) for topic in self.topics]
        self.spread = Counter(w for p in self.profiles for w in p.name_words | p.answer_words)
        self.sought = lru_cache(maxsize=256)(self._sought)

    def _sought(self, word: str, form: str) -> Sought:
        known = None if form in self.proper else usage(form)
        signature = known.signature if known else None
        others = self.people.get(word, frozenset())  # "the policeman" is Sergeant Bloom
        nearness = [
            1
            if word in each.name_words
            else ALIAS
            if each.personal and not others.isdisjoint(each.name_words)
            else nearest(signature, each.signatures.values())
            for each in self.profiles
        ]
        weight = 0.4 + known.rarity if known else 1
        return Sought(word, signature, weight, nearness, _shares(nearness))

    def telling(self, word: str) -> float:
        """How few of the topics have a word, from 0 to 1."""
        return 1 - log(self.spread[word] or 1) / log(len(self.profiles) + 2)


def topic_of(subject: Subject) -> Topic:
    return subject.id, subject.say, f"{subject.answer} {subject.sequel}"


@lru_cache(maxsize=64)
def _repertory(subjects: tuple[Subject, ...], cast: tuple[Noun, ...]) -> Repertory:
    return Repertory(subjects, cast)


def bearings(
    asked: Words, subjects: Sequence[Subject], cast: Sequence[Noun], drifts: Drifts
) -> list[Bearing]:
    """The few topics with the best claim, and the signs for each."""
    if not subjects:
        return []
    subjects, cast = tuple(subjects), tuple(cast)
    known = _repertory(subjects, cast)
    literal = {each.topic: each for each in matches(asked, subjects, cast)}
    sought = [known.sought(word, form) for word, form in asked.forms.items()]
    sought = [
        each._replace(weight=each.weight * asked.worth[each.root] * asked.stress[each.root])
        for each in sought
    ]
    sought = sorted(sought, key=lambda each: -each.weight)[:MOST_WORDS]
    alike = drifts.likeness(terms_of(asked), known.topics)
    likest, chances = max(alike), shares(alike)
    claims = [
        KEENNESS / 2 * likeness + (literal[each.id].signs[0] if each.id in literal else 0)
        for each, likeness in zip(subjects, alike, strict=True)
    ]
    for each in sought:
        claims = [was + each.weight * share for was, share in zip(claims, each.shares, strict=True)]
    found = []
    for at in sorted(range(len(claims)), key=claims.__getitem__, reverse=True)[:SHORTLIST]:
        id = subjects[at].id
        match = literal.get(id) or Match(0, id, tuple(asked.forms))
        match, signs = _bearing(asked, sought, match, at, known)
        found.append(Bearing(match, [*signs, alike[at], likest - alike[at], chances[at]]))
    return found


def _bearing(
    asked: Words, sought: list[Sought], match: Match, at: int, known: Repertory
) -> Bearing:
    topic, total = known.profiles[at], sum([each.weight for each in sought]) + 0.05
    met = {
        each.root: 1 if each.root in topic.answer_words else min(1, each.nearness[at] / AKIN)
        for each in sought
    }
    pulls = [each.weight * each.shares[at] for each in sought]
    # Whether the topic has what is asked after, or only the who and where around it.
    plain = [each for each in sought if asked.forms[each.root] not in known.proper]
    unmet = [each.weight * (1 - met[each.root]) for each in plain]
    small = [(w, known.telling(w) * worth) for w, worth in asked.worth.items() if worth < COMMON]
    signs = [
        *match.signs,
        *(sum(pulls), max(pulls, default=0), sum(pulls) / total, log1p(total)),
        sum(unmet) / (sum([each.weight for each in plain]) + 0.05),
        max(unmet, default=0),
        sum([each.weight * each.shares[at] for each in plain]),
        *_name_signs(asked, sought, topic),
        # Small words count too: "who did it?" has no others.
        sum([worth for word, worth in small if word in topic.name_words]),
        sum([worth for word, worth in small if word in topic.answer_words]),
        asked.stated,
        asked.asks in topic.asks,
        asked.asks in ("why", "how"),
        asked.asks == "who",
        asked.run[:1] in closed_openings(),
    ]
    return Bearing(match._replace(left=tuple([w for w in match.left if met.get(w, 0) < 1])), signs)


def _name_signs(asked: Words, sought: list[Sought], topic: Profile) -> list[float]:
    """How much of the nearest name the question has, and how much of the question that is."""
    said = [each.signature for each in sought if each.signature is not None]
    near = dict.fromkeys(topic.name_words, 0.0)
    near |= {word: nearest(signature, said) for word, signature in topic.signatures.items()}
    near |= dict.fromkeys(asked.run, 1)
    pairs = set(pairwise(asked.run))
    masses = [sum(map(mul, map(near.__getitem__, n.roots), n.weights)) for n in topic.names]
    covers = [0, *(mass / name.weight for mass, name in zip(masses, topic.names, strict=True))]
    whole = max([name.length for name in topic.names if name.pairs and name.pairs <= pairs] or [0])
    second, best = sorted([0, *covers])[-2:]
    fullest = max(map(mul, masses, covers[1:]), default=0)
    return [
        best,
        second,
        max(covers[:3]),
        sum(covers) / len(covers),
        fullest,
        whole / len(asked.run),
    ]


@cache
def closed_openings() -> set[tuple[str, ...]]:
    return {words_in(text).run for text in _CLOSED}


def _shares(nearness: list[float]) -> list[float]:
    """A word near to every topic, or to none, says little about which is meant."""
    pulls = list(map(_pull, nearness))
    total = sum(pulls) + exp(_SHARPNESS * AKIN)
    return [pull / total for pull in pulls]


@cache
def _pull(nearness: float) -> float:
    return exp(_SHARPNESS * min(nearness, 0.8)) - 1


@lru_cache(maxsize=64)
def _proper(cast: tuple[Noun, ...], says: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    """Mrs Crane has nothing to do with birds."""
    called = (name for who in cast for name in (who.name, *who.aliases) if name[:1].isupper())
    titles = (name for say in says for name in say if name.istitle())
    return frozenset(bases(name)[-1] for name in called).union(*map(bases, titles))


@lru_cache(maxsize=2048)
def _profile(id: str, say: tuple[str, ...], answer: str, proper: frozenset[str]) -> Profile:
    names = called(id, say).names
    forms = {form for name in names for form in name.content} - proper
    return Profile(
        [_name(name) for name in names],
        {root(form): known.signature for form in sorted(forms) if (known := usage(form))},
        frozenset(word for name in names for word in name.run),
        frozenset(words_in(answer).run),
        frozenset(name.asks for name in names if name.asks),
        any(name.content[-1:] and name.content[-1] in proper for name in names[1:2]),
    )


def _name(name: Words) -> Name:
    weights = tuple(max(each, IDLE) for each in name.worth.values())
    pairs = frozenset(pairwise(name.run))
    return Name(tuple(name.worth), weights, sum(weights), pairs, len(name.run))
