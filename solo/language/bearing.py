"""The signs that a topic bears on a question: words in common, and words of like meaning."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import exp, log, log1p
from typing import NamedTuple

from solo.engine.reading import Gist, Noun, Subject
from solo.language.phrasebook import root
from solo.language.relatedness import nearest, usage
from solo.language.relevance import ALIAS, Match, matches, people_of
from solo.language.tokens import bases
from solo.language.topics import COMMON, IDLE, Words, called, words_in

SHORTLIST = 6
MOST_WORDS = 10  # of a question, the weightiest
AKIN = 0.5  # the nearness at which a word is as good as answered
_EXISTS = ("is there", "are there", "do you", "have you")
_CLOSED = ("do", "is", "are", "have", "can")
_SHARPNESS = 7  # how strongly a word favours the topic that is nearest to it


class Text(NamedTuple):
    roots: frozenset[str]
    signatures: tuple[int, ...]


class Profile(NamedTuple):
    names: Text
    answer: Text
    each_name: list[tuple[Words, list[tuple[str, int | None, float]]]]
    name_words: frozenset[str]  # the small ones too
    answer_words: frozenset[str]
    name_pairs: frozenset[tuple[str, str]]
    answer_pairs: frozenset[tuple[str, str]]
    own: bool  # it is about the speaker
    personal: bool  # it is about someone else


class Sought(NamedTuple):
    """A word of the question, and how near each topic comes to it."""

    root: str
    signature: int | None
    weight: float
    in_names: list[float]
    in_answers: list[float]
    name_shares: list[float]
    answer_shares: list[float]


class Bearing(NamedTuple):
    match: Match
    signs: list[float]


class Repertory:
    """All that one person can be asked about."""

    def __init__(self, subjects: tuple[Subject, ...], cast: tuple[Noun, ...]) -> None:
        titles = (name for each in subjects for name in each.say if name.istitle())
        self.subjects, self.proper = subjects, _proper(cast).union(*map(bases, titles))
        self.people = people_of(cast)
        self.profiles = [
            _profile(each.id, each.say, f"{each.answer} {each.sequel}", self.proper)
            for each in subjects
        ]
        self.spread = Counter(w for each in self.profiles for w in each.name_words)
        self.spread.update(w for each in self.profiles for w in each.answer_words - each.name_words)
        self.sought = lru_cache(maxsize=256)(self._sought)

    def _sought(self, word: str, form: str) -> Sought:
        known = None if form in self.proper else usage(form)
        signature = known.signature if known else None
        names = [_nearest(word, signature, each.names) for each in self.profiles]
        if others := self.people.get(word):  # "the policeman" is Sergeant Bloom
            known_as = (each.personal and others & each.names.roots for each in self.profiles)
            names = [
                max(near, ALIAS * bool(same)) for near, same in zip(names, known_as, strict=True)
            ]
        answers = [_nearest(word, signature, each.answer) for each in self.profiles]
        weight = 0.4 + known.rarity if known else 1
        return Sought(word, signature, weight, names, answers, _shares(names), _shares(answers))

    def telling(self, word: str) -> float:
        """How few of the topics have a word, from 0 to 1."""
        return 1 - log(self.spread[word] or 1) / log(len(self.subjects) + 2)


@lru_cache(maxsize=64)
def _repertory(subjects: tuple[Subject, ...], cast: tuple[Noun, ...]) -> Repertory:
    return Repertory(subjects, cast)


def bearings(asked: Words, subjects: Sequence[Subject], cast: Sequence[Noun]) -> list[Bearing]:
    """The few topics with the best claim, and the signs for each."""
    known = _repertory(tuple(subjects), tuple(cast))
    literal = {each.topic: each for each in matches(asked, known.subjects, tuple(cast))}
    found = [literal.get(each.id) or Match(0, each.id, tuple(asked.forms)) for each in subjects]
    sought = [known.sought(word, form) for word, form in asked.forms.items()]
    sought = [
        each._replace(weight=each.weight * asked.worth[each.root] * asked.stress[each.root])
        for each in sought
    ]
    sought = sorted(sought, key=lambda each: -each.weight)[:MOST_WORDS]
    claims = [match.signs[0] for match in found]
    for each in sought:
        for at, (name, answer) in enumerate(zip(each.name_shares, each.answer_shares, strict=True)):
            claims[at] += each.weight * (name + answer / 2)
    best = sorted(range(len(found)), key=lambda at: -claims[at])[:SHORTLIST]
    return [_bearing(asked, sought, found[at], at, known) for at in best]


def _bearing(
    asked: Words, sought: list[Sought], match: Match, at: int, known: Repertory
) -> Bearing:
    topic, total = known.profiles[at], sum(each.weight for each in sought) + 0.05
    weights = [each.weight for each in sought]
    names = [each.in_names[at] for each in sought]
    answers = [each.in_answers[at] for each in sought]
    either = list(map(max, names, answers))

    def weighed(values: Iterable[float]) -> list[float]:
        return [weight * value for weight, value in zip(weights, values, strict=True)] or [0]

    unmet = weighed(max(0, 1 - near / AKIN) for near in either)
    name_shares = weighed(each.name_shares[at] for each in sought)
    answer_shares = weighed(each.answer_shares[at] for each in sought)
    signs = [
        *match.signs,
        *(sum(weighed(each)) / total for each in (names, answers, either)),
        *(sum(weighed(min(1, near / AKIN) for near in each)) / total for each in (names, answers)),
        *(max(weighed(each)) for each in (names, answers)),
        *(max(unmet), log1p(sum(unmet)), sum(unmet) / total),
        *(sum(name_shares), max(name_shares), sum(name_shares) / total),
        *(sum(answer_shares), sum(answer_shares) / total),
        *_focus_signs(asked, sought, either, at, known),
        *_name_signs(asked, sought, topic),
        *_wording_signs(asked, topic, known),
        *_kind_signs(asked, topic, known.subjects[at], known),
        log1p(total),
    ]
    met = {each.root for each, near in zip(sought, either, strict=True) if near >= AKIN}
    return Bearing(match._replace(left=tuple(w for w in match.left if w not in met)), signs)


def _focus_signs(
    asked: Words, sought: list[Sought], either: list[float], at: int, known: Repertory
) -> list[float]:
    """Whether the topic has what is asked after, or only the who and where around it."""
    plain = [
        (each, min(1, near / AKIN))
        for each, near in zip(sought, either, strict=True)
        if asked.forms[each.root] not in known.proper
    ]
    total = sum(each.weight for each, _ in plain) + 0.05
    head = next((met for each, met in plain if each.root == asked.head), 1)
    exists = asked.run[:2] in _openings(_EXISTS)
    return [
        sum(each.weight * met for each, met in plain) / total,
        sum(each.weight * each.name_shares[at] for each, _ in plain),
        sum(each.weight * (1 - met) for each, met in plain if max(each.in_names) == 1),
        max(
            (each.weight * (1 - met) for each, met in plain if max(each.in_names) < AKIN), default=0
        ),
        head,
        exists * (1 - head),
    ]


def _name_signs(asked: Words, sought: list[Sought], topic: Profile) -> list[float]:
    """How much of the nearest name the question has, and how much of the question that is."""
    said = Text(frozenset(asked.run), tuple(s.signature for s in sought if s.signature is not None))
    pairs, covers, masses, wholes = set(pairwise(asked.run)), [0.0], [0.0], [0.0]
    for name, words in topic.each_name:
        mass = sum(weight * _nearest(word, signature, said) for word, signature, weight in words)
        cover = mass / sum(weight for _, _, weight in words)
        covers.append(cover)
        masses.append(mass * cover)
        if name.run[1:] and pairs.issuperset(pairwise(name.run)):
            wholes.append(len(name.run) / len(asked.run))
    mean = sum(covers) / len(covers)
    second = sorted(covers)[-2:][0]
    return [max(covers), second, max(covers[:3]), mean, max(masses), max(wholes)]


def _wording_signs(asked: Words, topic: Profile, known: Repertory) -> list[float]:
    """Small words and their order count too: "who did it?" has no others."""
    pairs = set(pairwise(asked.run))
    small = {w: known.telling(w) * worth for w, worth in asked.worth.items() if worth < COMMON}
    return [
        sum(each for word, each in small.items() if word in topic.name_words),
        sum(each for word, each in small.items() if word in topic.answer_words),
        log1p(len(pairs & topic.name_pairs)),
        log1p(len(pairs & topic.answer_pairs)),
    ]


def _kind_signs(asked: Words, topic: Profile, subject: Subject, known: Repertory) -> list[float]:
    you = not {"you", "your", "yourself"}.isdisjoint(asked.run)
    named = [word for word, form in asked.forms.items() if form in known.proper]
    return [
        asked.stated,
        asked.stated and asked.run[:1] in (("i",), ("my",)),
        bool(asked.asks) and any(name.asks == asked.asks for name, _ in topic.each_name),
        asked.asks in ("why", "how"),
        asked.asks == "who",
        asked.run[:1] in _openings(_CLOSED),
        topic.own and you,
        topic.own and not you,
        topic.personal and topic.names.roots.isdisjoint(named),
        topic.personal and not topic.names.roots.isdisjoint(named),
        not topic.answer.roots.isdisjoint(named),
        not subject.answer,
    ]


@cache
def _openings(texts: tuple[str, ...]) -> set[tuple[str, ...]]:
    return {words_in(text).run for text in texts}


def _nearest(word: str, signature: int | None, text: Text) -> float:
    if word in text.roots:
        return 1
    return 0 if signature is None else nearest(signature, text.signatures)


def _shares(nearness: list[float]) -> list[float]:
    """A word near to every topic, or to none, says little about which is meant."""
    pulls = [exp(_SHARPNESS * min(near, 0.8)) - 1 for near in nearness]
    total = sum(pulls) + exp(_SHARPNESS * AKIN)
    return [pull / total for pull in pulls]


@lru_cache(maxsize=16)
def _proper(cast: tuple[Noun, ...]) -> frozenset[str]:
    """Mrs Crane has nothing to do with birds."""
    return frozenset(bases(who.name)[-1] for who in cast if who.name[:1].isupper()) | {
        bases(alias)[-1] for who in cast for alias in who.aliases if alias[:1].isupper()
    }


@lru_cache(maxsize=2048)
def _profile(id: str, say: tuple[str, ...], answer: str, proper: frozenset[str]) -> Profile:
    def signature(form: str | None) -> int | None:
        known = usage(form) if form and form not in proper else None
        return known.signature if known else None

    def text(forms: Iterable[str]) -> Text:
        distinct = set(forms)
        signatures = (each for each in map(signature, distinct) if each is not None)
        return Text(frozenset(map(root, distinct)), tuple(signatures))

    names, _, themes = called(id, say)
    told = words_in(answer)
    each_name = [
        (
            name,
            [(w, signature(name.forms.get(w)), max(each, IDLE)) for w, each in name.worth.items()],
        )
        for name in names
    ]
    return Profile(
        text(form for name in names for form in name.content),
        text(told.content),
        each_name,
        frozenset(word for name in names for word in name.run),
        frozenset(told.run),
        frozenset(pair for name in names for pair in pairwise(name.run)),
        frozenset(pairwise(told.run)),
        Gist.WHO in themes,
        any(name.content[-1:] and name.content[-1] in proper for name in names[1:2]),
    )
