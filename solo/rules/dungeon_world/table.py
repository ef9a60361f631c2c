"""Small habits of the table: asking, refusing, and listening for a word."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from solo.engine.turn import Option, Question, Refusal, Turn

Ask = Callable[[Question], str]
_SMALL_WORDS = frozenset({"a", "an", "and", "for", "in", "of", "on", "or", "the", "to", "with"})


def first_option(question: Question) -> str:
    return question.options[0].id


def choose(
    ask: Ask,
    prompt: str,
    labels: Mapping[str, str],
    optional: bool = False,
    words: Mapping[str, tuple[str, ...]] | None = None,
) -> str:
    """A choice of one is no question. `words` are other ways to say each option."""
    if not labels:
        raise refuse("There is nothing there for you to choose from.")
    if len(labels) == 1:
        return next(iter(labels))
    options = tuple(Option(id, label, (words or {}).get(id, ())) for id, label in labels.items())
    return ask(Question(prompt, options, optional=optional))


def agrees(turn: Turn, prompt: str, yes: str, no: str) -> bool:
    return choose(turn.ask, prompt, {"yes": yes, "no": no}) == "yes"


def refuse(why: str) -> Refusal:
    return Refusal("not_now", words=sentence(why))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=1024)
def title(name: str) -> str:
    first, *rest = name.replace("_", " ").split() or [""]
    return " ".join([sentence(first), *(w if w in _SMALL_WORDS else sentence(w) for w in rest)])


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", text.lower()))
    return " ".join(word.removesuffix("s") for word in words)


def mentions(text: str, phrases: Iterable[str]) -> bool:
    padded = f" {_plain(text)} "
    return any(f" {_plain(phrase)} " in padded for phrase in phrases)


def said(turn: Turn, *phrases: str) -> bool:
    return bool(turn.reading.words) and mentions(turn.reading.words, phrases)
