"""Where a clause ends because a journey, or a deed beside one, begins."""

from itertools import dropwhile

from solo.engine.reading import Kind, Sense
from solo.language.grammar.mood import Lead, Mood
from solo.language.grammar.patterns import ranked
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Tag, Token

LISTED = {"portable", "weapon", "garment", "being", "goods", "document", "money", "food", "light"}
_LEGS = {
    "on",
    "to",
    "into",
    "onto",
    "through",
    "up",
    "down",
    "out",
    "across",
    "along",
    "back",
    "in",
    "over",
    "off",
}
_STANDING_STILL = (
    "look",
    "listen",
    "peer",
    "peek",
    "search",
    "knock",
    "bang",
    "reach",
    "shoot",
    "wait",
)
SEEKING = ("looking", "searching", "hunting")
_HASTE = ("straight", "right", "quickly", "directly", "so", "finally", "thence")
_NAMING = ("the", "whoever", "whatever", "wherever", "where")
_PATHS = ("across", "along", "through", "up", "down")
TRAVELS = (Sense.GO, Sense.BACK, Sense.CLIMB, Sense.CREEP, Sense.FLEE, Sense.APPROACH)
_MOVES = (*TRAVELS, Sense.WITHDRAW, Sense.JUMP, Sense.SWIM)


class Legs:
    def __init__(self, tokens: list[Token], words: list[str], scene: Scene) -> None:
        self.tokens = tokens
        self.words = words
        self.scene = scene
        self.sets = lexicon().sets

    def goes_on(self, verb: str, first: int, at: int) -> bool:
        """Whether a journey has another leg: "down the stairs and through the door"."""
        after = list(dropwhile(lambda token: token.word in _HASTE, self.tokens[at + 1 : at + 7]))
        if (
            self.words[at] not in ("and", ",")
            or not after
            or not (after[0].word in _LEGS or after[0].word in self.sets["compass"])
            or self.scene.empty
        ):
            return False
        # What lies beyond the next scene has no name here yet.
        named = self.words[at] == "and" and any(t.word in _NAMING for t in after[1:4])
        named = named or (self.words[at] == "and" and after[0].word not in _LEGS)
        if not (named or any(token.classes & {"place", "exit", "portal"} for token in after)):
            return False
        frames = ranked(lexicon().verbs[verb], self.tokens[first + 1 : at]) if verb else []
        moves = bool(frames) and frames[0].entry.sense in _MOVES
        moves = moves or self.words[first + 1] == "past" or self.is_bound(first)
        onward = [token.word for token in after[:2]]
        starts = ("on", "off") if verb in _STANDING_STILL else ("on", "off", "out", "back")
        moves = moves or (onward[0] in starts and onward[-1] in ("to", "into", *_PATHS))
        grabs = bool(frames) and frames[0].entry.sense is Sense.TAKE and self.words[at] == "and"
        moves = moves or (grabs and onward[0] not in ("in", "on", "to", "over"))
        # "I go north, to the dam" and "down, into the dark" say one thing twice.
        leg = self.words[at] == "and" or (after[0].word in _PATHS and self.tokens[at - 1].classes)
        return bool(leg) and (moves or self.tokens[first].tag == Tag.PREPOSITION)

    def is_an_errand(self, lead: Lead, verb: str, first: int, at: int) -> bool:
        """Whether a journey's purpose follows, whatever its verb: "I pop in to ask her"."""
        if self.scene.empty or lead.mood is not Mood.ACT:
            return False
        way = self.tokens[first + 1 : at]
        if not way or verb in self.sets["speech"]:
            return False
        leads_there = self.words[first] in _LEGS or way[0].word in (*_LEGS, "for")
        if self.words[first] in _LEGS and way[0].word == "to" and "place" in way[-1].classes:
            return True  # "off to the inn to ask her"
        if "exit" in way[-1].classes and (leads_there or verb in ("climb", "cross", "enter")):
            return verb not in _STANDING_STILL
        if way[0].word not in _LEGS:
            return False
        frames = ranked(lexicon().verbs[verb], way) if verb else []
        return self.is_bound(first) or (bool(frames) and frames[0].entry.sense in TRAVELS)

    def seeks_on_arrival(self, verb: str, first: int, at: int) -> bool:
        way = self.tokens[first + 1 : at]
        if self.words[at + 1 : at + 2] != ["for"] or not verb or self.scene.empty:
            return False
        frames = ranked(lexicon().verbs[verb], way) if way and "place" in way[-1].classes else []
        return bool(frames) and frames[0].entry.sense in TRAVELS

    def goes_in_at(self, at: int) -> bool:
        """The "duck" of "and duck in at the window" is no bird."""
        return self.words[at + 1 : at + 3] == ["in", "at"] and not self.scene.empty

    def leads_off(self, word: Token, after: Token) -> bool:
        """No duck is listed in "and duck into the attic", unless one here could be taken."""
        named = self.scene.by_word.get(word.base, ())
        if after.word == "under":
            return not named
        fixed = all(noun.kind in (Kind.THING, Kind.SCENERY) for noun in named)
        return fixed and after.word in ("into", "through", "past", "out")

    def is_a_last_word(self, comma: int, at: int) -> bool:
        """The heading of "slowly, one step at a time, south"."""
        ends = all(token.tag == Tag.STOP for token in self.tokens[at + 1 : at + 2])
        if not (ends and self.words[comma] == "," and self.words[at] in self.sets["compass"]):
            return False
        return not self.scene.empty and not (self.words[0] in lexicon().verbs or "i" in self.words)

    def has_a_particle(self, at: int) -> bool:
        after = self.tokens[at + 1 : at + 3]
        phrasal = bool(after[1:]) and after[0].word in ("off", "up", "out", "down", "open")
        return phrasal and after[1].tag == Tag.DETERMINER and not self.scene.empty

    def is_bound(self, at: int) -> bool:
        """Whether a word that names nothing here heads for a way out."""
        word, after = self.tokens[at], self.tokens[at + 1 : at + 6]
        if word.base in self.scene.by_word or word.owner or word.classes & LISTED or not after:
            return False
        onward = after[0].word in _LEGS and after[0].word not in ("in", "to")
        onward = onward and (after[0].word != "on" or any(t.word in _LEGS for t in after[1:2]))
        return bool(onward or after[0].word == "into") and any("exit" in t.classes for t in after)
