"""Deeds tucked into a clause of time, set out in the order that they happen.

"I go out after winding the clock" is read as "I wind the clock, then I go out".
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.lines.habits import by_kind, stock, words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene
from solo.language.tokens import PUNCTUATION, Tag, Token, tokenize
from solo.language.words import Form

_KINDS = (
    *("sooner", "later", "meanwhile", "instead", "correcting", "adding"),
    *("stopping", "pausing", "passing", "arriving", "setting"),
)
_SUBJECTS = ("i", "we")
_PLANNING = frozenset({"let", "want", "like", "need", "should", "must", "better"})
# Told of after the event, these are what the last line did.
_PAST_DOING = (*ATTACKS, Action.EXERT, Action.CAST, Action.EVADE, Action.WAIT, Action.REST)


class _Sentence(NamedTuple):
    main: list[Token]
    aside: list[Token]  # without the words that bring it in
    rest: list[Token]
    fronted: bool


def in_order(line: str, scene: Scene, read: Callable[[str], Act]) -> str:
    """The line, with each such sentence recast. `read` gives the first act of a text."""
    if scene.empty or scene.scope.fighting:
        return line
    pieces, done = list[str](), 0
    for tokens in _sentences(tokenize(line)):
        if recast := _Recaster(line, scene, read).sentence(tokens):
            pieces += [line[done : tokens[0].start], recast]
            done = tokens[-1].end
    return "".join([*pieces, line[done:]])


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    """Those that neither ask nor quote."""
    start = 0
    for end in [*(at for at, t in enumerate(tokens) if t.tag == Tag.STOP), len(tokens)]:
        whole = tokens[start : end + 1]
        if end > start and not any(token.quoted or token.word == "?" for token in whole):
            yield tokens[start:end]
        start = end + 1


def _split(tokens: list[Token], at: int, after: int) -> _Sentence:
    main = _bare(tokens[:at])
    ends = (",", "then") if main else (",", *_SUBJECTS)
    end = next((n for n in range(after + 1, len(tokens)) if tokens[n].word in ends), len(tokens))
    aside, rest = _bare(tokens[after:end]), _bare(tokens[end:])
    return _Sentence(main, aside, rest, False) if main else _Sentence(rest, aside, [], True)


def _bare(tokens: list[Token]) -> list[Token]:
    joints = (",", "and", "but", "then", "so", "now", "just", "only")
    kept = [at for at, token in enumerate(tokens) if token.word not in joints]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


class _Recaster:
    def __init__(self, line: str, scene: Scene, read: Callable[[str], Act]) -> None:
        self.line, self.scene, self.read = line, scene, read

    def sentence(self, tokens: list[Token]) -> str:
        words = [token.word for token in tokens]
        found = ((at, by_kind(_KINDS).match(words, at)) for at in range(len(words)))
        markers = [(at, each) for at, each in found if each and not (at and each[0] == "setting")]
        # Each try reads the words afresh, so a long line gets only a few.
        for at, (kind, after) in markers[:2]:
            parts = _split(tokens, at, after)
            if parts.main and parts.aside and (steps := self._steps(kind, parts)):
                return ", then ".join(filter(None, [*steps, self._text(parts.rest)]))
        return ""

    def _steps(self, kind: str, parts: _Sentence) -> list[str]:
        main = self._text(parts.main)
        if kind == "instead":
            return [main] if parts.fronted else []
        if kind == "setting":
            return self._elsewhere(parts)
        if kind == "adding":
            return self._added(parts)
        if kind == "correcting":
            return self._corrected(parts)
        if kind == "meanwhile":
            return self._meanwhile(parts)
        if any(token.word in ("you", "your") for token in (*parts.main, *parts.aside)):
            return []
        if kind == "arriving":
            return self._on_arrival(parts)
        if kind == "passing":
            return self._passing(parts)
        if kind in ("stopping", "pausing"):
            return self._stop(parts, "I go to " if kind == "stopping" else "I ")
        deed = self._declared(parts.aside)
        if not deed or (not parts.fronted and self._is_talk(main)):
            return []
        act = self.read(deed)
        if kind == "later" and parts.aside[-1].word in words_of("anywhere"):
            return [main]  # "before going anywhere"
        if kind == "later":
            return [main, deed] if self._follows(parts, act) else []
        just_done = act.reading.target in self.scene.recent[:1] and act.sense is not Sense.TAKE
        past = act.action in _PAST_DOING or is_journey(act) or just_done
        return [deed, main] if _is_real(act) and not past else []

    def _follows(self, parts: _Sentence, act: Act) -> bool:
        """Whether what comes after "before" is being done, and is not just next on the list."""
        said = {token.word for token in (*parts.main[:4], *parts.aside)}
        if parts.fronted or not said.isdisjoint(_PLANNING):
            return False
        if parts.aside[0].word not in _SUBJECTS:
            return act.action is not Action.NONE
        return _is_real(act) and "it" not in said

    def _meanwhile(self, parts: _Sentence) -> list[str]:
        main, deed = self._text(parts.main), self._declared(parts.aside)
        if not deed or "as" in (token.word for token in parts.main[-3:]):
            return []
        own = deed.replace(" your ", " the ")
        act = self.read(own)
        if parts.fronted:
            leaves = act.action is Action.GO and is_journey(act) and not act.reading.missing_target
            return [main, own] if leaves and _is_real(self.read(main)) else []
        if not (_is_real(act) or act.sense is Sense.ASK) or act.verb in lexicon().sets["stative"]:
            return []
        said = [token.word for token in parts.main if token.tag not in PUNCTUATION]
        if (stall := stock("stalling").match(said, 0)) and not said[stall[1] + 1 :]:
            return [own]
        if said[0] not in _SUBJECTS and parts.aside[0].word in _SUBJECTS:
            return [f"{main}. {own}"]
        if self._is_talk(main) and is_journey(act):
            return []
        # Whatever is done on the move is done here, before the scene changes.
        first = self.read(main)
        return [own, main] if is_journey(first) and not is_journey(act) else [main, own]

    def _added(self, parts: _Sentence) -> list[str]:
        main, more = self._text(parts.main), self._text(parts.aside)
        listed = not parts.fronted and parts.aside[0].word in ("the", "my", "his", "her")
        return [f"{main} and {more}"] if listed and not self._is_talk(main) else []

    def _corrected(self, parts: _Sentence) -> list[str]:
        """The same act with the object of "I take the rope, no wait, the lamp"."""
        main, first = self._text(parts.main), parts.aside[0].word
        if parts.fronted or not (first == "the" or first in lexicon().sets["compass"]):
            return []
        act = self.read(main)
        things = [t for each in act.phrases[:1] for t in each.tokens if t.tag != Tag.PREPOSITION]
        if is_journey(act):
            opening = "I go to " if first == "the" else "I go "
        else:
            opening = main[: things[0].start] if things else ""
        meant = opening + self._text(parts.aside)
        return [meant] if opening and _is_real(self.read(meant)) else []

    def _elsewhere(self, parts: _Sentence) -> list[str]:
        """The journey that "back at the inn, I order a drink" takes for granted."""
        journey = "I go to " + self._text(parts.aside)
        if parts.main[0].word not in _SUBJECTS:
            return []
        act, main = self.read(journey), self.read(self._text(parts.main))
        way = act.reading.target
        # "At the gate I pull the bell" may be all in this scene.
        if (
            not (way and is_journey(act))
            or way.id == self.scene.scope.here
            or main.reading.authored
        ):
            return []
        here = any(thing.kind in (Kind.THING, Kind.ITEM) for thing in main.reading.targets)
        told = main.clause.lead.mood is not Mood.ACT or main.action is Action.NONE
        return [] if here or told or is_journey(main) else [journey, self._text(parts.main)]

    def _on_arrival(self, parts: _Sentence) -> list[str]:
        """The deed of "to the inn, where I ask for a bed", which "where I left it" is not."""
        main, said = (
            self._text(parts.main),
            [token.word for token in parts.aside if token.word != "will"],
        )
        verb = lexicon().verb(said[1]) if said[1:] and said[0] in _SUBJECTS else None
        idle = lexicon().sets["stative"] | lexicon().sets["tenseless"] | {"be", "have"}
        if parts.fronted or not verb or verb[1] is not Form.PLAIN or verb[0] in idle:
            return []
        journey = self.read(main)
        return [main, self._text(parts.aside)] if is_journey(journey) and journey.grounded else []

    def _passing(self, parts: _Sentence) -> list[str]:
        """The journey of "I grab the lamp on my way out", which is made last."""
        main, journey = self._text(parts.main), "I go " + self._text(parts.aside)
        onward = parts.aside[0].word in ("to", "out", "up", "down", *lexicon().sets["compass"])
        if not onward or self._is_talk(main) or not _is_real(self.read(main)):
            return []
        return [main, journey] if is_journey(self.read(journey)) else []

    def _stop(self, parts: _Sentence, opening: str) -> list[str]:
        """A halt on a journey, which comes before its end."""
        words, main = [token.word for token in parts.aside], self._text(parts.main)
        found = ((at, stock("en_route").match(words, at)) for at in range(len(words)))
        start, end = next(((at, way[1]) for at, way in found if way), (0, 0))
        halt = (self._text(parts.aside[:start]), self._text(parts.aside[end:]))
        stop = opening + " ".join(filter(None, halt))
        journey, act = self.read(main), self.read(stop)
        # From the halt, "north" would be some other way.
        steered = any(token.word in lexicon().sets["compass"] for token in parts.main)
        if not (is_journey(journey) and _is_real(act)) or (steered and is_journey(act)):
            return []
        same = set(act.reading.targets) & set(journey.reading.targets)
        return [] if same or (opening != "I " and not is_journey(act)) else [stop, main]

    def _declared(self, tokens: list[Token]) -> str:
        """As a sentence of its own: "I wind it" for "winding it" and for "I have wound it"."""
        subject = tokens[0].word in _SUBJECTS
        core = tokens[subject:]
        if core[1:] and core[0].word in ("have", "am", "are"):
            form = lexicon().verb(core[1].word)
            core = core[1:] if form and form[1] is not Form.PLAIN else core
        if core[1:] and core[0].word in ("a", "one") and not subject:
            brief = any(token.word in words_of("errands") for token in core[1:4])
            return f"I have a {self._text(core[1:])}" * brief
        verb = lexicon().verb(core[0].word) if core else None
        if not verb or not (subject or verb[1] in (Form.ING, Form.PAST)):
            return ""
        return f"I {verb[0]} {self._text(core[1:])}".strip()

    def _is_talk(self, text: str) -> bool:
        """Whether the words after it may be part of what is said."""
        act = self.read(text)
        return act.action is Action.NONE or (act.action in SPEECH and bool(act.reading.topic))

    def _text(self, tokens: list[Token]) -> str:
        return self.line[tokens[0].start : tokens[-1].end] if tokens else ""


def _is_real(act: Act) -> bool:
    return act.action is not Action.NONE and (act.grounded or bool(act.reading.authored))
