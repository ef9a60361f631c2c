"""A scope, indexed by word."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from solo.engine.reading import ASSAILANT, QUARRY, Kind, Noun, Ref, Scope
from solo.language.lexicon import Phrases, lexicon
from solo.language.tokens import Tag, Token, bases, tokenize
from solo.language.words import stem

BEINGS = (Kind.FOE, Kind.PERSON)
PORTABLE = (Kind.CARRIED, Kind.ITEM)

_KIND_CLASSES = {
    Kind.FOE: ("being", "foe"),
    Kind.PERSON: ("being",),
    Kind.CARRIED: ("object", "portable", "carried"),
    Kind.ITEM: ("object", "portable"),
    Kind.THING: ("thing",),
    Kind.EXIT: ("place", "exit"),
    Kind.PLACE: ("place",),
    Kind.SPELL: ("spell",),
}
_TAG_CLASSES = {
    "melee": ("weapon", "arm"),
    "thrown": ("weapon", "thrown"),
    "ranged": ("weapon", "launcher"),
    "firearm": ("weapon", "launcher", "firearm"),
    "armor": ("garment",),
    "healing": ("remedy",),
}
_ARMS = {"arm", "thrown", "launcher", "firearm", "missile"}


def ref(noun: Noun) -> Ref:
    return Ref(noun.kind, noun.id)


def names(noun: Noun) -> tuple[tuple[str, ...], ...]:
    return _names(noun.id, noun.name, noun.aliases)


@lru_cache(maxsize=2048)
def _names(noun_id: str, name: str, aliases: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    # An id's number is an ordinal, not part of the name.
    plain_id = noun_id.rstrip("0123456789") or noun_id
    found = (bases(text) for text in (name, *aliases, plain_id))
    return tuple(dict.fromkeys(words for words in found if words))


@lru_cache(maxsize=1024)
def classes_of(noun: Noun) -> frozenset[str]:
    """What kinds of object a scene's noun counts as in the lexicon's patterns."""
    classes = set(_KIND_CLASSES.get(noun.kind, ()))
    if noun.kind in PORTABLE:
        classes.update(name for tag in noun.tags for name in _TAG_CLASSES.get(tag, ()))
        if "thrown" in noun.tags:
            classes.discard("launcher")
    if noun.kind in (*PORTABLE, Kind.THING):
        # A weapon's tags outrank what its name suggests.
        settled = _ARMS if "weapon" in classes else set()
        for name in names(noun):
            general = lexicon().classes.get(name[-1], set())
            if noun.kind is Kind.THING and not general:
                classes |= lexicon().everyday.get(name[-1], frozenset()) & {"being"}
            classes |= general - settled - {"rules", "abstract", "body", "time", "measure"}
    return frozenset(classes)


def _ends(noun: Noun, token: Token) -> bool:
    return any(name[-1] == token.base for name in names(noun))


def bears(noun: Noun, marks: frozenset[str]) -> bool:
    """Whether a name or a tag tells of the thing, as "torchbearer" does of a torch."""
    own = [word for name in (*names(noun), *map(bases, noun.tags)) for word in name]
    return not marks.isdisjoint(noun.tags) or any(
        word.startswith(mark) if mark[3:] else word == mark for word in own for mark in marks
    )


@lru_cache(maxsize=64)
def _index(nouns: tuple[Noun, ...]) -> dict[str, list[Noun]]:
    by_word: dict[str, list[Noun]] = {}
    grammar = lexicon().tags
    for noun in nouns:
        for word in dict.fromkeys(word for name in names(noun) for word in name):
            if word != "of" and (word not in grammar or (word,) in names(noun)):
                by_word.setdefault(word, []).append(noun)
    return by_word


@lru_cache(maxsize=16)
def _proper(known: tuple[str, ...]) -> frozenset[str]:
    """The words of these names that mean a person, and nothing else to the game."""
    words = lexicon()
    last = {word for name in known for word in bases(name)[-1:]}
    rare = {word for name in known for word in bases(name) if not words.is_english(word)}
    return frozenset((last | rare) - words.classes.keys() - words.grammar - words.sets["light"])


@lru_cache(maxsize=1024)
def _at_rest(noun: Noun) -> Noun:
    return replace(noun, yards=0, health=1.0, tags=noun.tags - {"threat", ASSAILANT, QUARRY})


class Fixed(NamedTuple):
    """A scope's words, less the wounds and ranges that change every turn."""

    nouns: tuple[Noun, ...]
    vocabulary: tuple[tuple[str, str], ...]
    known: tuple[str, ...]


class Scene:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.recent = list(scope.recent)
        self.nouns = {ref(noun): noun for noun in scope.nouns}
        self.by_word = _index(scope.nouns)
        self._by_kind: dict[tuple[Kind, ...], list[Noun]] = {}
        self._classes: dict[str, frozenset[str]] = {}
        self.absent = _proper(scope.known)
        self.described = bases(scope.description)

    @property
    def empty(self) -> bool:
        return not (self.nouns or self.described or self.scope.phrases)

    def of_kind(self, *kinds: Kind) -> list[Noun]:
        if kinds not in self._by_kind:
            self._by_kind[kinds] = [noun for noun in self.scope.nouns if noun.kind in kinds]
        return self._by_kind[kinds]

    def strangers(self, *kinds: Kind) -> list[Noun]:
        """Those of these kinds, or else the people, who are not the hero's own followers."""
        return [who for who in self.of_kind(*kinds or (Kind.PERSON,)) if "follower" not in who.tags]

    @cached_property
    def standing(self) -> list[Noun]:
        """The foes who have not fallen."""
        return [foe for foe in self.of_kind(Kind.FOE) if "fallen" not in foe.tags]

    def called(self, tokens: list[Token]) -> list[Noun]:
        """What these words name, in order. The "long" of "the long box" names no long sword."""
        return [
            noun
            for token, after in zip(tokens, [*tokens[1:], None], strict=False)
            for noun in self.by_word.get(token.base, ())
            if not (after and after.tag == Tag.WORD and after.classes) or _ends(noun, token)
        ]

    def tags(self, thing: Ref | None) -> frozenset[str]:
        return self.nouns[thing].tags if thing in self.nouns else frozenset()

    def classes(self, thing: Ref | None) -> frozenset[str]:
        return classes_of(self.nouns[thing]) if thing in self.nouns else frozenset()

    def mention(self, *things: Ref | None) -> None:
        """Make things the newest that a pronoun can mean."""
        fresh = [thing for thing in things if thing]
        self.recent = fresh + [thing for thing in self.recent if thing not in fresh]

    def classify(self, token: Token) -> frozenset[str]:
        """The kinds of object a word can name. The scene knows better than the lexicon."""
        if token.word not in self._classes:
            self._classes[token.word] = self._classify(token)
        return self._classes[token.word]

    def _classify(self, token: Token) -> frozenset[str]:
        general = lexicon().classes.get(token.base, set())
        if nouns := self.by_word.get(token.base):
            # Beside a frozen lake, "ice" is no weapon, though the hero has an ice axe.
            called = [noun for noun in nouns if (token.base,) in names(noun)]
            fixed = called and all(noun.kind not in PORTABLE for noun in called)
            nouns = [n for n in nouns if n.kind not in PORTABLE or not fixed or _ends(n, token)]
            own = set().union(*map(classes_of, nouns))
            if own <= {"place", "exit"}:
                return frozenset(own | general - {"rules", "abstract"})
            usual = frozenset(general) or lexicon().everyday.get(token.base, frozenset())
            if usual and "being" not in usual and all(n.kind not in BEINGS for n in nouns):
                own.discard("being")  # a drawing of a dog is no dog
            return frozenset(own | general & {"body", "direction"})
        if token.base in self.absent:
            return frozenset({"name", "being"})
        if token.word.isdecimal():
            return frozenset({"number"})
        if token.word[0] in "d0123456789" and token.word.strip("0123456789s") == "d":
            return frozenset({"rules"})
        usual = frozenset(general) or lexicon().everyday.get(token.base, frozenset())
        return usual | {"place"} if token.base in self._destinations else usual

    @cached_property
    def _destinations(self) -> frozenset[str]:
        return frozenset(
            word for known in self.scope.places.values() for word in bases(known[0])[-1:]
        )

    def classify_it(self) -> frozenset[str]:
        """What "it" is likely to be, given what came before."""
        for thing in self.recent:
            if thing in self.nouns and thing.kind not in (Kind.EXIT, Kind.PLACE, Kind.SPELL):
                return frozenset(self.classes(thing))
        return frozenset({"being", "foe"} if self.scope.fighting else ())

    @cached_property
    def fixed(self) -> "Fixed":
        nouns = tuple(map(_at_rest, self.scope.nouns))
        return Fixed(nouns, tuple(self.scope.vocabulary.items()), self.scope.known)

    @cached_property
    def moves(self) -> Phrases[str]:
        return _table(tuple(self.scope.moves.items()))

    @cached_property
    def long_names(self) -> Phrases[None]:
        return _long_names(self.scope.nouns, tuple(self.scope.moves.values()))

    @cached_property
    def vocabulary(self) -> Phrases[str]:
        return _vocabulary(tuple(self.scope.vocabulary.items()))

    @cached_property
    def twofold(self) -> list[tuple[set[str], str]]:
        """The stems of each authored phrase that has an "and", with its action."""
        joined = [(words, key) for words, key in self.verbatim.items() if "and" in words]
        return [(set(map(stem, words)) - {"and"}, key) for words, key in reversed(joined)]

    @cached_property
    def verbatim(self) -> dict[tuple[str, ...], str]:
        """Each authored action by its phrases' words. The most local has a shared phrase."""
        phrases = reversed(self.scope.phrases.items())
        return {bases(text): key for key, texts in phrases for text in texts}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word the author uses here. None of them is a typo."""
        scope = self.scope
        tables = (scope.phrases, scope.moves, scope.skills, scope.places)
        groups = [tuple(scope.vocabulary), scope.known, *(g for t in tables for g in t.values())]
        return frozenset(self.by_word).union(self.described, *map(_words, groups))


@lru_cache(maxsize=2048)
def _words(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(bases, texts))


@lru_cache(maxsize=16)
def _long_names(nouns: tuple[Noun, ...], moves: tuple[tuple[str, ...], ...]) -> Phrases[None]:
    found = [name for noun in nouns for name in names(noun) if len(name) > 1]
    found += [bases(text) for texts in moves for text in texts]
    return Phrases((name, None) for name in found)


@lru_cache(maxsize=16)
def _vocabulary(pairs: tuple[tuple[str, str], ...]) -> Phrases[str]:
    return Phrases(([token.base for token in tokenize(new)], known) for new, known in pairs)


@lru_cache(maxsize=16)
def _table(phrases: tuple[tuple[str, tuple[str, ...]], ...]) -> Phrases[str]:
    return Phrases((bases(text), key) for key, texts in phrases for text in (*texts, key))
