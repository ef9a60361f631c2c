"""Questions and the names of topics, as words that can be weighed against each other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Gist, Subject
from solo.language.lexicon import Phrases, lexicon
from solo.language.phrasebook import phrasebook, root
from solo.language.talk.parlance import parlance
from solo.language.tokens import PUNCTUATION, Token, tokenize

# What a word is worth as a sign of the topic.
SMALL, IDLE, COMMON, RARE = 0.1, 0.3, 0.55, 1.0
# An author writes "where she was" or "where were you", and a player may ask either way.
_PERSONS = dict.fromkeys(("he", "she"), "you") | dict.fromkeys(("his", "her"), "your")
_POINTED = frozenset({"who", "what", "where", "when", "why", "how", "you", "your", "not"})
_QUALIFIERS = frozenset({"of", "on", "in", "at", "for", "with", "from", "under", "about"})
_OPEN_QUESTIONS = ("who", "where", "when", "why", "how")
_ARTICLES = ("the", "a", "an")


class Words(NamedTuple):
    """A question or a topic's name, ready to be compared."""

    run: tuple[str, ...]  # every word's root, in order
    content: tuple[str, ...]  # the singulars of those that say what it is about
    themes: dict[str, tuple[str, ...]]  # with the roots that bring each up
    worth: dict[str, float]
    stress: dict[str, float]  # less than 1 for a root that only sets the question up
    forms: dict[str, str]  # the singular that each root of the content came from
    head: str  # the root that says what the whole is: "light" in "the light on the mere"
    asks: str  # "who", "where" and so on, or "whether" for a yes or no
    stated: bool = False  # it tells something, and asks nothing


class Called(NamedTuple):
    names: list[Words]
    title: frozenset[str]  # the roots of the id and the first name
    themes: set[str]


def words_of(tokens: Sequence[Token], stress: Mapping[Token, float] | None = None) -> Words:
    run: list[str] = []
    content: list[str] = []
    worth: dict[str, float] = {}
    stresses: dict[str, float] = {}
    forms: dict[str, str] = {}
    before = head = ""
    qualified = False
    for token in tokens:
        if token.tag not in PUNCTUATION and token.word not in _ARTICLES:
            word, weight = _weigh(token.word, before in lexicon().sets["articles"])
            run.append(word)
            if weight >= COMMON:
                content.append(token.base)
                forms[word] = token.base
                head = head if qualified else word
            qualified |= bool(head) and token.word in _QUALIFIERS
            worth[word] = max(weight, worth.get(word, 0))
            stresses[word] = max(stress[token] if stress else 1, stresses.get(word, 0))
        before = token.word
    return Words(
        tuple(run), tuple(content), _themes(run), worth, stresses, forms, head, _asks(tokens)
    )


def _asks(tokens: Sequence[Token]) -> str:
    said = [token.word for token in tokens]
    if word := next((word for word in said if word in _OPEN_QUESTIONS), None):
        return word
    return "whether" if said and said[0] in ("did", "are", "whether") and "what" not in said else ""


@lru_cache(maxsize=8192)
def _weigh(word: str, after_article: bool) -> tuple[str, float]:
    book, words = phrasebook(), lexicon()
    word = _PERSONS.get(word, word)
    forms = (word, words.singular(word), (words.verb(word) or ("",))[0])
    if after_article and word in ("mine", "will", "sound", "well", "can"):
        weight = RARE
    elif word in words.tags or word in words.sets["empty"]:
        weight = IDLE if word in _POINTED else SMALL
    elif not book.idle.isdisjoint(forms):
        weight = IDLE
    else:
        weight = RARE if parlance().common.isdisjoint(forms) else COMMON
    return root(word), weight


def _themes(roots: list[str]) -> dict[str, tuple[str, ...]]:
    """The longest phrase at a place is what counts."""
    found: dict[str, tuple[str, ...]] = {}
    at = 0
    while at < len(roots):
        hits = _theme_phrases().matches(roots, at)
        start, at = at, hits[0][1] if hits else at + 1
        found |= {theme: tuple(roots[start:at]) for theme, end in hits if end == at}
    return found


@lru_cache(maxsize=1)
def _theme_phrases() -> Phrases[str]:
    return Phrases(
        ([_weigh(word, False)[0] for word in phrase.split() if word not in _ARTICLES], theme)
        for theme, text in parlance().themes.items()
        for phrase in text.split(",")
    )


def _is_on(theme: str, name: Words) -> bool:
    """A name such as "the pay office" is not about pay, nor "go yourself" about who they are."""
    phrase = name.themes[theme]
    if theme == Gist.WHO:
        return name.run == phrase
    return sum(name.worth[word] for word in phrase) > 0.6 * sum(name.worth.values())


@lru_cache(maxsize=4096)
def words_in(text: str) -> Words:
    return words_of(tokenize(text))


@lru_cache(maxsize=1024)
def called(id: str, say: tuple[str, ...]) -> Called:
    # Beside names of its own, an id such as "left" or "empty" is only the author's label.
    label = say[1:] and (lexicon().verb(id) or id in lexicon().sets["qualities"] or "_" in id)
    first = say[0] if label else id.replace("_", " ")
    known = [name for text in (first, *say) if (name := words_in(text)).run]
    title = frozenset(root(word) for name in known[:2] for word in name.content)
    themes = {theme for name in known for theme in name.themes if _is_on(theme, name)}
    return Called(known, title, themes)


def on_theme(theme: str, subjects: Sequence[Subject]) -> str | None:
    """The topic that is most plainly of this theme, a fresh one if there is any."""

    def rank(subject: Subject) -> tuple[bool, bool]:
        titles = called(subject.id, subject.say).names[:2]
        return not any(theme in name.themes for name in titles), subject.told

    fitting = [each for each in subjects if theme in called(each.id, each.say).themes]
    if theme == Gist.WANT:  # not every topic that lists "trouble" is the job on offer
        fitting = [each for each in fitting if not rank(each)[0]]
    return min(fitting, key=rank).id if fitting else None


def mentioned(text: str, subjects: Sequence[Subject]) -> list[Subject]:
    """The topics that an answer speaks of, in the order that it does."""
    run, found = words_in(text).run, []
    for subject in subjects:
        known = [name for name in map(words_in, subject.say) if name.content]
        places = [at for name in known if (at := _find(name.run, run)) is not None]
        if places:
            found.append((min(places), subject))
    return [subject for _, subject in sorted(found, key=lambda pair: pair[0])]


def _find(part: tuple[str, ...], whole: tuple[str, ...]) -> int | None:
    return next((at for at in range(len(whole)) if whole[at : at + len(part)] == part), None)
