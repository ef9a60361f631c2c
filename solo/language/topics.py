"""Which of a person's topics a question is about."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solo.engine.reading import Gist, Noun, Subject
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook, root
from solo.language.scene import names
from solo.language.tokens import PUNCTUATION, Token, tokenize

# The least score that raises a topic, that of a shared theme, and that of a topic plainly named.
ENOUGH, THEME, PLAIN = 0.55, 1.0, 1.4
# An author writes "where she was" or "where were you", and a player may ask either way.
_PERSONS = dict.fromkeys(("he", "she", "him"), "you") | dict.fromkeys(("his", "her"), "your")


class Words(NamedTuple):
    """A question or a topic's name, ready to be compared."""

    run: tuple[str, ...]  # every word's root, in order
    content: tuple[str, ...]  # the singulars of those that say what it is about
    themes: dict[str, bool]
    themed: bool  # it is one phrase of a theme, and nothing else


class Match(NamedTuple):
    score: float
    topic: str


def words_of(tokens: Sequence[Token]) -> Words:
    book, words = phrasebook(), lexicon()
    said = [token for token in tokens if token.tag not in PUNCTUATION]
    # After an article even "mine" and "will" are nouns.
    nouns = [token for before, token in pairwise(said) if before.word in words.sets["articles"]]
    content = tuple(
        token.base
        for token in said
        if (
            token.word not in words.tags
            and token.word not in words.sets["empty"]
            and book.idle.isdisjoint((token.word, token.base, (words.verb(token.word) or ("",))[0]))
        )
        or (token in nouns and token.word in ("mine", "will", "sound", "well", "can"))
    )
    roots = [root(token.word) for token in said]
    themed = any(end == len(roots) for _, end in book.themes.matches(roots, 0))
    said = [token for token in said if token.word not in ("the", "a", "an")]
    return Words(
        tuple(root(_PERSONS.get(t.word, t.word)) for t in said), content, _themes(roots), themed
    )


def _themes(roots: list[str]) -> dict[str, bool]:
    """Each theme, and whether it ends the words. The longest phrase at a place is what counts."""
    found: dict[str, bool] = {}
    at = 0
    while at < len(roots):
        hits = phrasebook().themes.matches(roots, at)
        at = hits[0][1] if hits else at + 1
        found |= {theme: at == len(roots) for theme, end in hits if end == at}
    return found


def _is_on(theme: str, name: Words) -> bool:
    """A name such as "the pay office" is not about pay, nor "go yourself" about who they are."""
    return name.themes.get(theme, False) and (theme != Gist.WHO or name.themed)


@lru_cache(maxsize=4096)
def words_in(text: str) -> Words:
    return words_of(tokenize(text))


class _Called(NamedTuple):
    names: list[Words]
    roots: set[str]
    initials: set[str]  # the first letters of each root
    themes: set[str]


@lru_cache(maxsize=1024)
def _called(id: str, say: tuple[str, ...]) -> _Called:
    known = [words_in(name) for name in (id.replace("_", " "), *say)]
    roots = {root(word) for name in known for word in name.content}
    themes = {theme for name in known for theme in name.themes if _is_on(theme, name)}
    return _Called(known, roots, {each[:5] for each in roots}, themes)


def best_topic(asked: Words, subjects: Sequence[Subject], cast: Sequence[Noun]) -> Match | None:
    """`cast` lets any of a person's names stand for the one that the author used."""
    asked = _without_surnames(asked, cast)
    named = any(
        root(word) in _called(s.id, s.say).roots for s in subjects for word in asked.content
    )
    also = set() if named else _other_names(asked, cast)
    answers = [_answer_roots(subject.answer) for subject in subjects]
    # A word of the answer is evidence only if few other answers have it.
    telling = {r for r in map(root, asked.content) if sum(r in each for each in answers) <= 2}
    # "Have you been there yourself?" is no question about who they are.
    themes = [theme for theme in asked.themes if theme != Gist.WHO or not asked.content]
    alike = (word for said in asked.content for word in lexicon().alike(said))
    hints = {root(word)[:5] for word in (*alike, *also)}
    # "Has Abel any family?" wants more than what has been said of Abel already.
    fresh = 1.7 if asked.content[1:] else 0.6
    best, best_rank = None, 0.0
    for subject, answer in zip(subjects, answers, strict=True):
        known, own, initials, on = _called(subject.id, subject.say)
        # Most names begin no word as the question does, and need no closer look.
        near = known if initials & hints else [name for name in known if not name.content]
        score = max((_name_fit(asked, also, name) for name in near), default=0.0)
        if on.intersection(themes):
            score = max(score + 0.2, THEME)
        echoed = len(telling & answer - own)
        if score:
            score += 0.2 * echoed + 0.2 * len(own.intersection(map(root, asked.content)))
        elif echoed * 2 >= len(asked.content) > 0:
            score = 0.5 + 0.15 * echoed
        if score < PLAIN and len(asked.content) > 4:
            continue  # one loose word in a long question is chance
        # Between two that fit, something new is better than a repeat.
        rank = score + (0 if subject.told else fresh if score >= THEME else 0.1)
        if score >= ENOUGH and rank > best_rank:
            best, best_rank = Match(score, subject.id), rank
    return best


def on_theme(theme: str, subjects: Sequence[Subject]) -> str | None:
    """The first topic with a name of this theme, a fresh one if there is any."""
    for subject in sorted(subjects, key=lambda each: each.told):
        if theme in _called(subject.id, subject.say).themes:
            return subject.id
    return None


def mentioned(text: str, subjects: Sequence[Subject]) -> list[Subject]:
    """The topics that an answer speaks of, in the order that it does."""
    run, found = words_in(text).run, []
    for subject in subjects:
        known = [name for name in map(words_in, subject.say) if name.content]
        places = [at for name in known if (at := _find(name.run, run)) is not None]
        if places:
            found.append((min(places), subject))
    return [subject for _, subject in sorted(found, key=lambda pair: pair[0])]


@lru_cache(maxsize=1024)
def _answer_roots(answer: str) -> frozenset[str]:
    return frozenset(map(root, words_in(answer).content))


def _without_surnames(asked: Words, cast: Sequence[Noun]) -> Words:
    """Nora Lisko is Nora, whoever else is a Lisko."""
    for who in cast:
        full = names(who)[0]
        if len(full) == 2 and full[:1] in names(who) and _find(full, asked.content) is not None:
            return asked._replace(content=tuple(w for w in asked.content if w != full[1]))
    return asked


def _other_names(asked: Words, cast: Sequence[Noun]) -> set[str]:
    meant = [who for who in cast if any(name[-1] in asked.content for name in names(who))]
    # "The woman" may be any of several, and then stands for none.
    return {name[-1] for name in names(meant[0])} if len(meant) == 1 else set()


def _find(part: tuple[str, ...], whole: tuple[str, ...]) -> int | None:
    return next((at for at in range(len(whole)) if whole[at : at + len(part)] == part), None)


def _name_fit(asked: Words, also: set[str], name: Words) -> float:
    in_full = bool(name.run) and _find(name.run, asked.run) is not None
    if name.content == ("name",) and "your" not in asked.run and asked.content[1:]:
        return 0
    if not name.content:
        # A lone "see" or "more" names a topic only when nothing else is asked.
        rest = iter(asked.run)
        in_full = in_full or (len(name.run) > 2 and all(word in rest for word in name.run))
        alone = not asked.content and len(asked.run) < 6
        return in_full * (PLAIN if name.run[1:] or asked.run == name.run else ENOUGH * alone)
    likeness = [
        max((_likeness(said, word) for said in asked.content), default=0)
        or 0.7 * (word in also and not name.content[1:])
        for word in name.content
    ]
    total = sum(likeness)
    if not total:
        return 0
    # A name's last word says what it is: "the old mill" is not found by "old" in "the old man".
    everything = all(any(_likeness(said, word) for word in name.content) for said in asked.content)
    if not (likeness[-1] or sum(map(bool, likeness)) * 2 > len(likeness)):
        shared = [word for word, like in zip(name.content, likeness, strict=True) if like]
        if lexicon().sets["qualities"].issuperset(shared):
            return 0
        return total * (1 if everything else 0.4)
    last = 0.25 * any(_likeness(asked.content[-1], word) for word in name.content)
    return total + total / len(likeness) + last + 0.3 * (in_full and len(name.run) > 1)


@lru_cache(maxsize=16384)
def _likeness(said: str, word: str) -> float:
    if said == word:
        return 1
    if root(said) == root(word):
        return 0.9
    short, long = sorted((root(said), root(word)), key=len)
    if len(short) > 4 and long.startswith(short) and len(long) - len(short) < 5:
        return 0.7  # "danger" and "dangerous"
    return 0.6 if word in lexicon().alike(said) else 0
