"""Noun phrases: the objects of a verb, each with the prepositions before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solo.language.lexicon import lexicon
from solo.language.tokens import BREAKS, Tag, Token

# Kinds of word that are never a thing the scene ought to have.
_INTANGIBLE = {"abstract", "rules", "time", "measure", "number", "here", "body", "direction"}
_HEADINGS = {"downtown", "uptown", "crosstown", "north", "south", "east", "west"}
_HEADINGS |= {"upriver", "downriver", "upstream", "downstream", "inland", "ashore"}
_COURTESIES = ("thanks", "cheers")
_AT_A = ["at", "a"]
_PARTS = {"pommel", "hilt", "haft", "crossguard", "butt", "flat", "point", "tip", "edge", "end"}
_PARTS |= {"handle", "barrel", "muzzle", "blade", "rim", "shaft", "beam", "back", "grip"}


@dataclass(slots=True, eq=False)
class Phrase:
    tokens: list[Token]
    prepositions: tuple[str, ...] = ()
    idiom: bool = False  # the "shot" of "take a shot"
    listed: bool = False  # joined to the one before by "and" or a comma
    head: Token = field(init=False)
    content: list[Token] = field(init=False)

    def __post_init__(self) -> None:
        self.head = head(self.tokens)
        self.content = [t for t in self.tokens if t.tag == Tag.WORD and t.word != "of"]

    @property
    def tangible(self) -> bool:
        """Whether its absence from the scene is worth telling the player."""
        if self.idiom or not self.content or self.head.word in lexicon().sets["placeholders"]:
            return False
        return not self.head.classes & _INTANGIBLE

    @property
    def owned(self) -> bool:
        """Whether it is someone else's."""
        return self.has("his", "her", "its", "their") or any(token.owner for token in self.tokens)

    def after(self, *prepositions: str) -> bool:
        return bool(self.prepositions) and any(word in prepositions for word in self.prepositions)

    def has(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)

    def is_a(self, *classes: str) -> bool:
        return not self.head.classes.isdisjoint(classes)


def head(tokens: Sequence[Token]) -> Token:
    """The word that says what the phrase is: "bag of gold", but "some of the *gold*"."""
    for at, token in enumerate(tokens):
        if token.word == "of" and 0 < at < len(tokens) - 1:
            before = tokens[at - 1]
            # The butt of my gun is as good as the gun.
            part = before.base in _PARTS and (
                tokens[at + 1].word == "my" or "carried" in tokens[-1].classes
            )
            if part or before.base in lexicon().sets["partitives"] or "number" in before.classes:
                return head(tokens[at + 1 :])
            return before
    if len(tokens) > 1 and tokens[-1].word == "of":
        return tokens[-2]
    last = tokens[-1]
    numbered = len(tokens) > 1 and last.word.isdecimal() and tokens[-2].tag == Tag.WORD
    return tokens[-2] if numbered else last


def phrase_end(tokens: Sequence[Token], start: int) -> int:
    """The end of the noun phrase at `start`, which is `start` when none begins there."""
    for at in range(start, len(tokens)):
        token, before = tokens[at], tokens[at - 1] if at > start else None
        continues = before is None or before.word == "of" or before.tag == Tag.DETERMINER
        if token.tag == Tag.PRONOUN:
            return at + 1 if continues else at
        if token.tag not in (Tag.WORD, Tag.DETERMINER) or token.quoted:
            return at
        if before and not continues:
            # "the guard | the key", "the man | holding the torch"
            participle = (
                lexicon().is_participle(token.word) and not token.classes and _is_actor(before)
            )
            # "the bus | downtown"
            heading = "vehicle" in before.classes and token.word in _HEADINGS
            # "the stairs | two at a time"
            pace = "number" in token.classes and [t.word for t in tokens[at + 1 : at + 3]] == _AT_A
            # "the bell | three rings"
            count = "number" in token.classes and not before.classes.isdisjoint(("thing", "being"))
            count = count and any(t.base != t.word for t in tokens[at + 1 : at + 2])
            if token.tag == Tag.DETERMINER or participle or heading or pace or count:
                return at
    return len(tokens)


def _is_actor(token: Token) -> bool:
    return token.word == "one" or "being" in token.classes


def phrases(tokens: Sequence[Token], idiom: set[Token]) -> list[Phrase]:
    found: list[Phrase] = []
    prepositions: list[str] = []
    listed = False
    at = 0
    while at < len(tokens):
        token = tokens[at]
        end = phrase_end(tokens, at)
        if token.word == "of" or (token in idiom and token.tag == Tag.WORD and end > at + 1):
            # The rest of "take hold of the rope" or "set fire" starts a phrase of its own.
            end = at + 1 if token.word != "of" else at
        if end > at:
            words = list(tokens[at:end])
            cut = next((n for n, t in enumerate(words) if n and t.word == "of"), 0)
            if cut and words[cut - 1] in idiom:
                words, end = words[:cut], at + cut
            listed = listed and bool(found) and not prepositions
            before = found[-1].prepositions if listed else tuple(prepositions)
            if not (listed and words[0].word in _COURTESIES):
                found.append(Phrase(words, before, head(words) in idiom, listed))
            prepositions, listed, at = [], False, end
            continue
        if token.tag == Tag.PREPOSITION or token.word == "but":
            prepositions.append(token.word)
        elif token.tag in BREAKS:
            prepositions, listed = [], True
        at += 1
    return found


def main_part(tokens: Sequence[Token]) -> list[Token]:
    """The words before any speech or subordinate clause."""
    for at, token in enumerate(tokens):
        compares = token.word == "as" and _compares(tokens[at + 1 : at + 3])
        # "the way I came"
        relative = token.word in ("i", "we") and at > 0 and tokens[at - 1].tag == Tag.WORD
        if token.quoted or relative or (token.tag == Tag.SUBORDINATOR and not compares):
            return list(tokens[:at])
    return list(tokens)


def _compares(after: Sequence[Token]) -> bool:
    """Whether "as" opens "as quietly" or "as close as", and no clause."""
    adverb = bool(after) and after[0].tag == Tag.ADVERB
    return adverb or (len(after) == 2 and after[1].word in ("as", "to"))
