"""The data files, loaded once on first use."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Manner, Sense
from solo.language.words import Form, regular_singular, roots

DATA = Path(__file__).parent / "data"
T = TypeVar("T")


class Entry(NamedTuple):
    """One way to say an act. `patterns` explains the notation."""

    action: Action
    sense: Sense
    pattern: str
    guess: bool


class Entries:
    """Entries that compete for the same words."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(dict.fromkeys(entries))

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


class Phrases(Generic[T]):
    """Fixed runs of words, each with a value. The longest match wins."""

    def __init__(self, phrases: Iterable[tuple[Sequence[str], T]]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], T]]] = {}
        # Dozens start with "i" or "to", so the second word narrows them down.
        self._by_pair: dict[tuple[str, ...], list[tuple[tuple[str, ...], T]]] = {}
        for words, value in sorted(phrases, key=lambda phrase: -len(phrase[0])):
            if words:
                self._by_first.setdefault(words[0], []).append((tuple(words), value))
                self._by_pair.setdefault(tuple(words[:2]), []).append((tuple(words), value))

    def __contains__(self, word: str) -> bool:
        """Whether some phrase starts with the word."""
        return word in self._by_first

    def matches(self, words: Sequence[str], at: int) -> list[tuple[T, int]]:
        """The value and end of each phrase that starts at `at`."""
        found: list[tuple[T, int]] = []
        if at >= len(words) or words[at] not in self._by_first:
            return found
        if at + 1 < len(words):
            for phrase, value in self._by_pair.get((words[at], words[at + 1]), ()):
                if tuple(words[at : at + len(phrase)]) == phrase:
                    found.append((value, at + len(phrase)))
        for _, value in self._by_pair.get((words[at],), ()):
            found.append((value, at + 1))
        return found

    def match(self, words: Sequence[str], at: int) -> tuple[T, int] | None:
        found = self.matches(words, at)
        return found[0] if found else None

    def search(self, words: Sequence[str]) -> list[T]:
        """The values of all the phrases found, in order."""
        if self._by_first.keys().isdisjoint(words):
            return []
        starts = [at for at, word in enumerate(words) if word in self._by_first]
        return [value for at in starts for value, _ in self.matches(words, at)]

    def ends(self, words: Sequence[str]) -> bool:
        """Whether the words finish with a phrase."""
        starts = range(len(words))
        return any(end == len(words) for at in starts for _, end in self.matches(words, at))

    def words(self) -> set[str]:
        return {w for phrases in self._by_first.values() for words, _ in phrases for w in words}


def _load(name: str) -> Any:
    return parse_tree((DATA / f"{name}.yaml").read_bytes())


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _phrases(table: dict[str, str]) -> Phrases[str]:
    return Phrases((item.split(), key) for key, text in table.items() for item in _items(text))


def _sets(table: dict[str, str]) -> dict[str, frozenset[str]]:
    return {key: frozenset(text.split()) for key, text in table.items()}


def _pairs(text: str) -> dict[str, str]:
    return dict(item.split(" ", 1) for item in _items(text))


def _entries(table: dict[str, dict[str, str]]) -> Iterator[Entry]:
    for action_name, senses in table.items():
        for sense_name, text in senses.items():
            action, sense = Action(action_name), Sense(sense_name)
            for item in _items(text):
                yield Entry(action, sense, item.removeprefix("~"), item.startswith("~"))


def _orders(pattern: str) -> list[str]:
    """A particle may come before its object too: "pick the man off", "pick off the man"."""
    thing, _, particles = pattern.partition(" ")
    movable = [word for word in particles.split("|") if word in ("up", "out", "off")]
    if thing.startswith("[") and movable and " " not in particles:
        return [pattern, f"{'|'.join(movable)} {thing}"]
    return [pattern]


class Lexicon:
    def __init__(self) -> None:
        self.verb = lru_cache(maxsize=4096)(self._verb)
        self.singular = lru_cache(maxsize=4096)(self._singular)
        self.is_english = lru_cache(maxsize=4096)(self._is_english)

        forms = _load("forms")
        self.contractions = _pairs(forms["contractions"])
        self.past = _pairs(forms["past"])
        self.plurals = _pairs(forms["plurals"])
        self.sound_alikes = _pairs(forms["sound_alikes"])
        self.directions = _pairs(forms["directions"])
        self.ordinals = {word: int(n) for word, n in _pairs(forms["ordinals"]).items()}
        self.numbers = {word: int(n) for word, n in _pairs(forms["numbers"]).items()}

        grammar = _load("grammar")
        self.tags = {word: tag for tag, text in grammar["tags"].items() for word in text.split()}
        self.sets = _sets(grammar["sets"])
        self.leads = _phrases(grammar["leads"])
        self.purposive = _phrases({"": grammar["purposive"]})
        self.habits = _phrases({"": grammar["habits"]})
        self.postmodifiers = _phrases({"": grammar["postmodifiers"]})
        self.retractions = _phrases({"": grammar["retractions"]})
        self.resolves = _phrases({"": grammar["resolves"]})
        self.charges = _phrases(grammar["charges"])
        self.retorts = _phrases(grammar["retorts"])
        self.demands = _phrases({"": grammar["demands"]})
        self.haggles = _phrases({"": grammar["haggles"]})
        self.terms = _phrases({"": grammar["terms"]})
        self.threats = _phrases({"": grammar["threats"]})
        self.stealth = _phrases({"": grammar["stealth"]})
        self.pretences = _phrases({"": grammar["pretences"]})
        self.raisers = _phrases({"": grammar["raisers"]})
        self.selectors = {
            w: key for key, text in grammar["selectors"].items() for w in text.split()
        }

        self.classes: dict[str, set[str]] = {}
        for name, text in _load("nouns").items():
            for word in text.split():
                self.classes.setdefault(self.singular(word), set()).update(name.split())

        by_verb: dict[str, list[Entry]] = {}
        for path in sorted((DATA / "verbs").glob("*.yaml")):
            for entry in _entries(_load(f"verbs/{path.stem}")):
                heads, _, rest = entry.pattern.partition(" ")
                after_verb = [entry._replace(pattern=order) for order in _orders(rest)]
                for verb in self._heads(heads):
                    by_verb.setdefault(verb, []).extend(after_verb)
        self.verbs = {verb: Entries(entries) for verb, entries in by_verb.items()}
        verbless = _load("verbless")
        self.questions = Entries(_entries(verbless["questions"]))
        self.clues = Entries(_entries(_load("clues")))
        self.fragments = Entries(_entries(verbless["fragments"]))

        names = _load("names")
        self.spells = Phrases((item.split(), item) for item in _items(names["spells"]))
        self.compounds = _phrases({"": names["compounds"]})
        self.moves = _phrases({move: spec["say"] for move, spec in names["moves"].items()})
        self.move_acts = {
            move: (Action(spec["action"]), Sense(spec["sense"]))
            for move, spec in names["moves"].items()
        }

        cues = _load("cues")
        self.stat_names = _phrases(cues["stat_names"])
        self.stat_cues = _phrases(cues["stats"])
        self.manners = Phrases(
            (item.split(), Manner(key))
            for key, text in cues["manner"].items()
            for item in _items(text)
        )
        self.answers = _phrases(cues["answers"])

        meanings = _load("meanings")
        self.synonyms: dict[str, set[str]] = {}
        for group in _items(meanings["synonyms"]):
            words = [self.singular(word) for word in group.split()]
            for word in words:
                self.synonyms.setdefault(word, set()).update(words)
        self.near_senses = {
            (Sense(one), Sense(other))
            for group in _items(meanings["near"])
            for one, other in permutations(group.split(), 2)
        }
        self.opposites = [frozenset(pair.split()) for pair in _items(meanings["opposites"])]
        self.relations = {
            w: key for key, text in meanings["relations"].items() for w in text.split()
        }

    def _heads(self, heads: str) -> list[str]:
        """The verbs of a pattern, where `@name` stands for a set of them."""
        return sorted(self.sets[heads[1:]]) if heads[0] == "@" else heads.split("|")

    def _singular(self, word: str) -> str:
        return self.plurals.get(word) or regular_singular(word)

    def _verb(self, word: str) -> tuple[str, Form] | None:
        """The verb that a word is a form of."""
        if word in self.verbs and word not in self.past:
            return word, Form.PLAIN
        if word in self.past and word not in self.sets["also_plain"]:
            return self.past[word], Form.PAST
        # The lexicon spells "cauterise" and "analyse" with a z.
        forms = (*roots(word), *roots(re.sub(r"(?<=\w{3}[iy])s(?=e$|ed$|ing$)", "z", word)))
        return next((root for root in forms if root[0] in self.verbs), None)

    def is_participle(self, word: str) -> bool:
        """Whether it ends in "-ing" as "running" does, and "swing" and "anything" do not."""
        return word.endswith("ing") and word not in self.verbs and word not in self.tags

    def alike(self, word: str) -> set[str]:
        """The word and its synonyms."""
        return self.synonyms.get(word) or {word}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that the lexicon gives a meaning of its own."""
        tables = (
            self.leads,
            self.spells,
            self.moves,
            self.stat_names,
            self.stat_cues,
            self.manners,
        )
        return frozenset().union(
            self.verbs,
            self.classes,
            self.tags,
            self.selectors,
            self.directions,
            self.ordinals,
            self.synonyms,
            *self.sets.values(),
            *(table.words() for table in tables),
        )

    @cached_property
    def patterned(self) -> frozenset[str]:
        """Every word that some pattern spells out."""
        tables = (*self.verbs.values(), self.questions, self.clues, self.fragments)
        patterns = {entry.pattern for table in tables for entry in table}
        return frozenset(re.findall(r"(?<![@\w])\w+", " ".join(patterns)))

    @cached_property
    def everyday(self) -> dict[str, frozenset[str]]:
        """The likeliest kinds of the common nouns that the lexicon has no other use for."""
        found: dict[str, frozenset[str]] = {}
        for name, text in _load("everyday").items():
            kinds = frozenset(name.split())
            found |= dict.fromkeys(set(text.split()) - self.verbs.keys() - self.grammar, kinds)
        return found

    @cached_property
    def grammar(self) -> frozenset[str]:
        """The words that hold a sentence together."""
        closed = (self.selectors, self.directions, self.ordinals, self.past, self.leads.words())
        sets = (self.sets[name] for name in ("placeholders", "partitives", "qualities", "empty"))
        return frozenset(self.tags).union(*closed, *sets)

    @cached_property
    def _english(self) -> frozenset[str]:
        return frozenset((DATA / "english.txt").read_text("utf-8").split())

    def _is_english(self, word: str) -> bool:
        """Whether the word is spelt rightly, though it may mean nothing to the game."""
        if word in self.vocabulary or word in self.past or self.singular(word) in self.vocabulary:
            return True
        if self.verb(word) or word in self.patterned:
            return True
        return any(root in self._english for root, _ in roots(word))


@cache
def lexicon() -> Lexicon:
    return Lexicon()
