"""The words that a question has in common with each of a person's topics.

A topic earns credit for each word of the question that one of its names, its theme or its answer
accounts for. Rare words are worth more than common ones, and what is left over counts against it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log1p
from typing import NamedTuple

from solo.engine.reading import Gist, Noun, Subject
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import names
from solo.language.talk.topics import COMMON, IDLE, Called, Words, called, words_in

# The least score that raises a topic, that of a loose fit, and that of a topic plainly named.
ENOUGH, LOOSE, PLAIN = 0.6, 0.75, 1.4
# The credit for a word, by how it is accounted for. A whole name gives 1.
INFLECTED, ALIAS, COGNATE, SYNONYM, THEME, ECHO = 0.85, 0.85, 0.7, 0.6, 0.52, 0.37
# The least for a word of a longer name, if no other topic has that word.
PART = 0.45
# "Did Anton gamble?" is more about gambling than about Anton.
PERSON = 0.8
PAIR = 0.25  # for each two words that stand together in both the name and the question
IDIOM = 0.9  # what a name of small words, such as "who did it", is worth in all
TOLD, STALE = 0.85, 0.65  # for a repeat, and for one that leaves something unanswered
ELSEWHERE = 0.8  # for passing over a person who has a topic of their own
_CONTRARY = {"in": "out", "out": "in", "up": "down", "down": "up"}
_OWN = (Gist.WHO, "guilt")


class Match(NamedTuple):
    score: float
    topic: str
    left: tuple[str, ...] = ()  # the roots that the topic says nothing of
    by_name: bool = False  # it fits only by a person's name
    signs: tuple[float, ...] = (0,) * 8  # what the score was made of
    named: bool = False  # by its own name, or plainly by another
    astray: bool = False  # it passes over someone with a topic of their own, for a common word
    certain: bool = False  # the network leaves little room for doubt


class _Index(NamedTuple):
    names: dict[str, list[tuple[int, Words]]]  # by each root that could lead to them
    initials: dict[str, set[str]]
    proper: set[str]  # the roots of names written with a capital
    whole: set[str]  # the roots that are a name by themselves
    owners: Counter[str]  # how many topics have each root in a name
    phrases: dict[tuple[str, ...], str]  # each name in full, with its topic
    topics: list[Called]
    answers: list[frozenset[str]]
    spread: Counter[str]  # how many answers have each root

    def is_rare(self, word: str) -> bool:
        return self.spread[word] == 1 and not self.owners[word]


def named_in_full(asked: Words, subjects: Sequence[Subject]) -> str | None:
    """The topic that has these very words for a name."""
    return _index(tuple(subjects)).phrases.get(asked.run)


def matches(asked: Words, subjects: tuple[Subject, ...], cast: tuple[Noun, ...]) -> Iterator[Match]:
    index, people = _index(subjects), people_of(cast)
    named = {word for word in asked.worth if word in people or word in index.proper}
    worth = _worth(asked, people, named)
    heard = _heard_as(worth, index, people)
    total = sum(each if each > IDLE else each / 3 for each in worth.values()) or 1.0
    near: dict[int, dict[tuple[str, ...], Words]] = {}
    for word in heard:
        for at, name in index.names.get(word, ()):
            near.setdefault(at, {})[name.run] = name
    of_another = (bool(named) or asked.asks == "who") and {"you", "your"}.isdisjoint(worth)
    pairs = set(pairwise(asked.run))
    for at, subject in enumerate(subjects):
        known = index.topics[at]
        echoes = index.answers[at].intersection(asked.forms)
        if at not in near and not echoes and known.themes.isdisjoint(asked.themes):
            continue
        credit: dict[str, float] = {}
        own = near.get(at, {}).values()
        fits = (_credit_name(name, asked, pairs, heard, index, credit) for name in own)
        bonus = max(fits, default=0.0)
        for theme in known.themes.intersection(asked.themes):
            bonus = max(bonus, _credit_theme(theme, asked, worth, credit))
        raw = bonus + sum(worth[word] * share for word, share in credit.items())
        for word in echoes:
            raw += worth[word] * ECHO * (1 - 0.8 * credit.get(word, 0)) / index.spread[word] ** 0.5
        met = {word: min(1, 1.5 * share) for word, share in credit.items()}
        met |= {word: max(0.8, met.get(word, 0)) for word in echoes}
        covered = min(1, sum(worth[word] * share for word, share in met.items()) / total)
        # The first name is the topic's own, and the rest only lead to it.
        titled = 1.08 if not credit.keys().isdisjoint(known.title) else 1
        left = tuple([word for word in asked.forms if met.get(word, 0) < 0.5])
        strays = ELSEWHERE if not index.whole.isdisjoint(named.intersection(left)) else 1
        fresh = 1 if not subject.told else STALE if left else TOLD
        score = raw * (0.7 + 1.2 * covered) * titled * fresh * strays
        if of_another and not known.themes.isdisjoint(_OWN) and named.isdisjoint(credit):
            score /= 2  # "is the boy guilty?" is not "are you?"
        if (
            echoes
            and not left
            and "you" not in worth
            and any(worth[word] > COMMON and index.is_rare(word) for word in echoes)
        ):
            score = max(score, ENOUGH + 0.1 * fresh)  # "what jammed?", of the one answer that says
        fitted = [word for word in met if word in asked.forms]
        by_name = bool(fitted) and bonus < PAIR and named.issuperset(fitted)
        themed = not known.themes.isdisjoint(asked.themes)
        signs = (log1p(score / fresh), log1p(raw), covered, bonus, themed, titled > 1, strays < 1)
        passed = any(people[word] & index.whole for word in left if word in people)
        astray = (passed or strays < 1) and all(worth[word] <= COMMON for word in credit)
        yield Match(
            score,
            subject.id,
            left,
            by_name,
            (*signs, by_name),
            titled > 1 or score >= PLAIN,
            astray,
        )


def _worth(asked: Words, people: Mapping[str, frozenset[str]], named: set[str]) -> dict[str, float]:
    worth = {word: each * asked.stress[word] for word, each in asked.worth.items()}
    if not named.issuperset(asked.forms):
        worth |= {word: worth[word] * PERSON for word in named}
    for first, second in pairwise(asked.run):
        if first != second and second in people.get(first, ()):
            worth[second] *= 0.3  # "Nora Lisko" is about Nora, whoever else is a Lisko
    return worth


def _heard_as(
    worth: Mapping[str, float], index: _Index, people: Mapping[str, frozenset[str]]
) -> dict[str, tuple[str, float]]:
    """Each root that the question may stand for, with the word that does and how well."""
    heard = {word: (word, 1.0) for word in worth}
    for word in (word for word in worth if worth[word] > IDLE):
        aliases = () if word in index.whole else people.get(word, ())
        cognates = (each for each in index.initials.get(word[:5], ()) if _cognate(word, each))
        for others, share in ((aliases, ALIAS), (cognates, COGNATE), (_alike(word), SYNONYM)):
            for other in others:
                heard.setdefault(other, (word, share))
    return heard


def _credit_name(
    name: Words,
    asked: Words,
    pairs: set[tuple[str, str]],
    heard: Mapping[str, tuple[str, float]],
    index: _Index,
    credit: dict[str, float],
) -> float:
    """Credit the words that a name shares. Returns a bonus for those that stand together."""
    if _is_the_other_way(name, asked):
        return 0
    weight = dict(name.worth)
    if name.content:
        weight[name.head] *= 1.4  # "the old mill" is a mill
    shared = [word for word in weight if word in heard]
    whole = sum(weight[word] for word in shared) / sum(weight.values())
    if len(name.content) == 1 and name.run[2:]:
        # "Anton say anything else" is not named by "Anton".
        whole = (2 * whole + len(shared) / len(weight)) / 3
    if name.asks and asked.asks and name.asks != asked.asks:
        whole *= 0.7  # "who shot him?" is not "did you shoot him?"
    together = sum(pair in pairs for pair in pairwise(name.run))
    bonus = PAIR * min(together, 3) * whole**3
    if not name.content:
        if whole < 0.85 or (name.run[1:] and not together):
            return 0
        if name.run[1:] or len(asked.run) < 4:
            bonus += max(0, IDIOM - sum(weight.values())) * (together + 1) / len(name.run)
    elif lexicon().sets["qualities"].issuperset(w for w in shared if weight[w] >= COMMON):
        whole *= 1 if whole > 0.99 else 0.3
    for word in shared:
        said, share = heard[word]
        if said == word and name.forms.get(word) != asked.forms.get(word):
            share = INFLECTED
        singled_out = word == name.head and index.owners[word] == 1 and name.worth[word] > COMMON
        credit[said] = max(credit.get(said, 0), share * max(whole**1.5, PART * singled_out))
    return bonus


def _is_the_other_way(name: Words, asked: Words) -> bool:
    """The way in is not the way out."""
    word = name.run[-1]
    ends = word in _CONTRARY and not name.content[1:]
    return ends and asked.run[-1] == _CONTRARY[word] and word not in asked.run


def _credit_theme(
    theme: str, asked: Words, worth: Mapping[str, float], credit: dict[str, float]
) -> float:
    if theme == Gist.WHO and len(asked.run) > 3:
        return 0  # "Have you been there yourself?" is no question about who they are
    words = [word for word in asked.themes[theme] if word in worth]
    for word in words:
        credit[word] = max(credit.get(word, 0), THEME)
    if not words[1:]:
        return 0
    stress = min(asked.stress[word] for word in words)
    return stress * (PAIR + THEME * max(0, 1 - sum(asked.worth[word] for word in words)))


def _cognate(one: str, other: str) -> bool:
    """Such as "danger" and "dangerous"."""
    short, long = sorted((one, other), key=len)
    return len(short) > 4 and long.startswith(short) and len(long) - len(short) < 5


def _alike(word: str) -> frozenset[str]:
    return _synonyms().get(word, frozenset())


@lru_cache(maxsize=1)
def _synonyms() -> dict[str, frozenset[str]]:
    return {root(word): frozenset(map(root, same)) for word, same in lexicon().synonyms.items()}


@lru_cache(maxsize=16)
def people_of(cast: tuple[Noun, ...]) -> dict[str, frozenset[str]]:
    """Each word that names a person, with their other names. "The woman" may stand for none."""
    people: dict[str, frozenset[str]] = {}
    for who in cast:
        own = frozenset(root(name[-1]) for name in names(who))
        for word in own:
            people[word] = frozenset() if word in people else own
    return people


@lru_cache(maxsize=128)
def _index(subjects: tuple[Subject, ...]) -> _Index:
    answers = [_roots(f"{each.answer} {each.sequel}") for each in subjects]
    topics = [called(each.id, each.say) for each in subjects]
    index = _Index({}, {}, set(), set(), Counter(), {}, topics, answers, Counter())
    for at, subject in enumerate(subjects):
        index.spread.update(index.answers[at])
        known = topics[at].names
        titles = (words_in(name) for name in subject.say if name.istitle())
        index.proper.update(word for name in titles for word in name.forms)
        index.owners.update({word for name in known for word in name.forms})
        index.whole.update(name.run[0] for name in known if not name.run[1:])
        for name in known[1:]:
            index.phrases.setdefault(name.run, subject.id)
        for name in known:
            heaviest = max(name.worth.values(), default=0)
            for word in (word for word in name.worth if name.worth[word] >= min(heaviest, COMMON)):
                index.names.setdefault(word, []).append((at, name))
                index.initials.setdefault(word[:5], set()).add(word)
    return index


@lru_cache(maxsize=1024)
def _roots(answer: str) -> frozenset[str]:
    return frozenset(map(root, words_in(answer).content))
