"""A line typed at a menu: which options it picks, how clearly, and what it goes on to do."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from solo.engine.reading import Action, Reading, Sense
from solo.engine.turn import Option, Question
from solo.language.lexicon import lexicon
from solo.language.matching import Table, counts, mended
from solo.language.menus.leanings import Leaning, by_meaning, totals, weigh
from solo.language.menus.wording import (
    HINT,
    PHRASE,
    SLIGHT,
    WORD,
    Menu,
    menu_of,
    phrases,
    root,
    roots,
    signed,
    singles,
)
from solo.language.reader import read
from solo.language.tokens import MAX_LINE, Token, bases, check_length, tokenize

_MOST_JOINTS = 4  # each is weighed afresh
_LEAD = 0.2  # by how much the likeliest option must beat the next
_GUESSED = 0.05  # the least that is worth asking about
# Nobody would describe a cost or a blow in these terms, so they are deeds of their own.
_ERRANDS = (Action.GO, Action.STUDY, Action.TAKE, Action.CAST, Action.HEAL, Action.REST)
_NO_THINGS = frozenset({"abstract", "being", "body", "notion"})
_HANDLING = (Sense.OPEN, Sense.CLOSE, Sense.UNLOCK, Sense.CONSUME, Sense.ASK, Sense.GREET)

_DECLARING = re.compile(r"(I )?(tell (them|everyone|the crowd)|announce|declare)\b", re.IGNORECASE)


class Fit(IntEnum):
    """How well a line bears out its pick."""

    FAINT = auto()  # it needs confirming
    FAIR = auto()  # it does if the choice is for good
    CLEAR = auto()


class Answer(NamedTuple):
    pick: str | None = None
    fit: Fit = Fit.FAINT
    # Every option named, in order, for a menu that allows more than one.
    several: tuple[str, ...] = ()
    # What the line goes on to do or ask.
    rest: str = ""


def choose(line: str, options: Table) -> str | None:
    """Which option a line picks, given id to label and aliases. None if it is no answer."""
    listed = tuple(Option(id, "".join(texts[:1]), texts[1:]) for id, texts in options.items())
    return hear(line, Question("", listed, optional=True)).pick


def agreement(line: str) -> bool | None:
    """Whether a line is a yes or a no, if it is no more than that."""
    answer = hear(line, Question("", (Option("yes", "Yes"), Option("no", "No")), optional=True))
    return answer.pick == "yes" if answer.pick and not answer.rest else None


def putting_off(question: Question) -> str | None:
    """The "Not yet" or "Nothing more" of a menu, which a player who moves on has chosen."""
    menu = menu_of(question.options)
    return menu.put_off or menu.closing


def declining(question: Question) -> str | None:
    return menu_of(question.options).sides.get("no")


def hear_ahead(text: str, question: Question) -> str | None:
    """The option that words typed before the menu was shown have named outright."""
    said = [root(token) for token in tokenize(text)]
    if not {"not", "never", "?", "if"}.isdisjoint(said):
        return None
    if _DECLARING.match(text) and (answer := hear(text, question)).fit is Fit.CLEAR:
        return None if answer.several else answer.pick
    named = [
        option.id
        for option in question.options
        for label in [roots(option.label)]
        if label[1:] and any(tuple(said[at : at + len(label)]) == label for at in range(len(said)))
    ]
    return named[0] if len(named) == 1 else None


def hear(line: str, question: Question) -> Answer:
    check_length(line)
    line, menu = signed(line)[:MAX_LINE], menu_of(question.options)
    texts = {option.id: (option.label, *option.words) for option in question.options}
    tokens = mended(line, texts, lexicon().answers.words() | set(lexicon().ordinals))
    if not (menu.ids and (leanings := weigh(tokens, menu))):
        return Answer()
    hearing = _Hearing(line, tokens, question, menu)
    return hearing.with_more(leanings) or hearing.answer(leanings)


class _Hearing:
    def __init__(self, line: str, tokens: list[Token], question: Question, menu: Menu) -> None:
        self.line, self.tokens, self.question, self.menu = line, tokens, question, menu

    def answer(self, leanings: list[Leaning]) -> Answer:
        said = [token for each in leanings for token in each.tokens]
        if _is_everything(said):
            return Answer(several=tuple(self.menu.ids))
        if (named := self._outright(said)) is not None:
            return Answer(named or None, Fit.CLEAR)
        answer, several = self._likeliest(leanings), self._several(leanings)
        return answer._replace(several=several) if several else answer

    def with_more(self, leanings: list[Leaning]) -> Answer | None:
        """The answer and what follows it, in "No, not yet. How long have we got?"."""
        for at, (last, first) in enumerate(pairwise(leanings[: _MOST_JOINTS + 1]), 1):
            head, tail = leanings[:at], leanings[at:]
            joint = [t for t in self.tokens if last.tokens[-1].end <= t.start < self._start(first)]
            picked = self.answer(head)
            if not picked.pick or any(each.asked for each in head) or self._several(leanings):
                continue
            if phrases("fillers").ends([root(token) for token in head[0].tokens]) and at == 1:
                continue
            if self.question.optional and picked.pick == self.menu.sides.get("no"):
                return None  # the whole line is played instead
            rest = self.line[self._start(first) :].strip()
            if self._goes_on(head, [token.word for token in joint], tail, rest):
                if head[1:] and last.stray and not last.cues and joint[0].word == ",":
                    rest = self.line[self._start(last) :].strip()  # "No. Mara, who was it?"
                own = head[-1].tokens[0].word == "i" and joint[-1].word in ("and", "then")
                subject = "I " * (own and first.tokens[0].word in lexicon().verbs)
                return picked._replace(rest='"' * (rest.count('"') % 2) + subject + rest)
        return None

    def _goes_on(
        self, head: list[Leaning], joint: list[str], tail: list[Leaning], rest: str
    ) -> bool:
        """Whether the words after an answer are a new turn, and not its colour or its reason."""
        if "then" in joint or head[0].tokens[0].word.isdecimal():
            return True
        if tail[0].asked:
            return not self.menu.asks
        words = {token.word for token in tail[0].tokens}
        closed = self.menu.closing and self.answer(head).pick == self.menu.closing
        if self._leader(tail[:1]) and not (closed or self._is_other_deed(tail[:1])):
            return False
        declared = not words.isdisjoint({"i", "we", "let"}) or ("." in joint and len(words) > 2)
        parted = "and" in joint or (declared and ("." in joint or self.menu.polar))
        if not parted or not words.isdisjoint({"you", "me"}):
            return False
        deeds = [each for each in read(rest) if each.sure]
        if not ((self.question.authored or closed) and declared):
            return any(_is_an_errand(deed) and _has_an_object(deed) for deed in deeds)
        return any(
            deed.action is not Action.NONE and deed.sense is not Sense.GESTURE
            for deed in deeds
            if deed.action is not Action.TALK or deed.missing_target
        )

    def _outright(self, said: list[Token]) -> str | None:
        """The option named by its number or its whole text; empty for a number out of range."""
        ids, words = self.menu.ids, tuple(map(root, said))
        for option in self.menu.options:
            if words in map(roots, (option.id, option.label)):
                return option.id
        if (place := _place(said)) is not None:
            return ids[place - (place > 0)] if 0 < abs(place) <= len(ids) else ""
        aliased = [option.id for option in self.menu.options if words in map(roots, option.words)]
        return aliased[0] if len(aliased) == 1 else None

    def _several(self, leanings: list[Leaning]) -> tuple[str, ...]:
        """The options of "1 and 3" or "quick and quiet": two or more, or else none."""
        said = [token for each in leanings for token in each.tokens]
        if all(token.word.isdecimal() for token in said):
            picks = [self._outright([token]) for token in said]
        else:
            picks = [self._outright(each.tokens) or self._leader([each]) for each in leanings]
        # A reason may follow the choices.
        spare = zip(picks[::-1], leanings[::-1], strict=False)
        reasons = takewhile(lambda each: not (each[0] or each[1].cues or self.menu.asks), spare)
        picks = picks[: max(len(picks) - len(list(reasons)), 2)]
        chosen = tuple(dict.fromkeys(filter(None, picks)))
        return chosen if len(chosen) == len(picks) > 1 and not self.menu.polar else ()

    def _leader(self, leanings: Sequence[Leaning]) -> str | None:
        scores = totals(leanings, self.menu)
        best = max(scores, key=scores.__getitem__)
        return best if scores[best] >= HINT and _lead(scores, best) >= _LEAD else None

    def _likeliest(self, leanings: list[Leaning]) -> Answer:
        scores, stray = totals(leanings, self.menu), sum(len(each.stray) for each in leanings)
        asked = any(each.asked for each in leanings) and not self.menu.asks
        if (self.question.optional and (stray > 2 or asked)) or self._is_other_deed(leanings):
            return Answer()
        if best := self._leader(leanings):
            ahead = _lead(scores, best) >= WORD - SLIGHT * (not stray)
            if scores[best] >= min(WORD + stray * HINT, PHRASE) and ahead:
                return Answer(best, Fit.CLEAR)
            fair = scores[best] >= WORD or not self.question.authored
            return Answer(best, Fit.FAIR if fair else Fit.FAINT)
        declined = self.menu.sides.get("no")
        if min(scores.values()) <= -HINT:
            return Answer(self._what_is_left(scores, -HINT), Fit.FAIR)
        if declined and not stray and not asked and any(each.refuses for each in leanings):
            return Answer(declined, Fit.FAIR)
        return Answer() if self.question.optional or asked else self._guess(leanings, scores)

    def _guess(self, leanings: list[Leaning], scores: dict[str, float]) -> Answer:
        near = by_meaning(leanings, self.menu)
        scores = {id: near[id] + score / 2 * (abs(score) > SLIGHT) for id, score in scores.items()}
        best = max(scores, key=scores.__getitem__)
        if scores[best] < _GUESSED or _lead(scores, best) < _GUESSED:
            return Answer(self._what_is_left(scores, -_GUESSED))
        fair = _lead(near, best) >= _LEAD and not self.question.authored
        return Answer(best, Fit.FAIR if fair else Fit.FAINT)

    def _what_is_left(self, scores: dict[str, float], refused: float) -> str | None:
        left = [id for id in scores if scores[id] > refused]
        if len(left) == len(scores):
            return None
        # To turn one cost down is to take the other, and not to give up.
        left = [id for id in left if id != self.menu.sides.get("no")] or left
        return left[0] if len(left) == 1 else None

    def _is_other_deed(self, leanings: Sequence[Leaning]) -> bool:
        """Whether the line declares an act of its own, and only brushes against an option."""
        telling = [token for each in leanings for token in each.telling]
        stray = [token for each in leanings for token in each.stray]
        if not stray or self.menu.asks:
            return False
        if telling and {root(token) for token in telling} <= self.menu.names:
            return True
        weights = (abs(cue.weight) for each in leanings for cue in each.cues)
        if sum(weights) >= PHRASE and not self.question.optional:
            return False
        clause = next((each for each in leanings if each.stray and each.telling), None)
        if telling and not (clause or self.question.optional):
            return False
        clause = clause or next(each for each in leanings if each.stray)
        return self._does_more(clause, self._leader(leanings))

    def _does_more(self, clause: Leaning, leader: str | None) -> bool:
        """Whether the clause's verb or its object is foreign to the option that it leans to."""
        deed = read(self.line[self._start(clause) : clause.tokens[-1].end])[0]
        verb = next((t for t in clause.tokens if lexicon().verb(t.word) and counts(t.word)), None)
        if deed.action is Action.NONE or not (deed.sure and verb):
            return False
        label = next((o.label[:MAX_LINE] for o in self.menu.options if o.id == leader), "")
        head = bases(deed.missing_target or deed.missing_tool)[-1:]
        thing = next((token for token in clause.stray if (token.base,) == head), None)
        if self.question.optional and (thing or deed.sense is Sense.DROP):
            return deed.sense is not Sense.DROP or read(label)[0].sense is not Sense.DROP
        if verb in clause.telling:
            # "Press the button" is no way to say "press the attack".
            kinds = lexicon().classes.get(thing.base if thing else "", frozenset[str]())
            return root(verb) in roots(label) and bool(kinds - _NO_THINGS)
        if deed.action is Action.MELEE:
            return verb in clause.stray and _aims_at_a_being(deed)
        if deed.action is Action.GO or verb not in clause.stray:
            return deed.action is Action.GO and (thing is not None or not clause.telling)
        errand = _is_an_errand(deed) and _has_an_object(deed)
        return errand and read(label)[0].sense is not deed.sense

    def _start(self, leaning: Leaning) -> int:
        """Where the clause starts, with its article."""
        at = self.tokens.index(leaning.tokens[0])
        before = self.tokens[at - 1]
        return self.tokens[at - bool(at and before.word in lexicon().sets["articles"])].start


def _lead(scores: dict[str, float], best: str) -> float:
    return scores[best] - max((scores[id] for id in scores if id != best), default=0)


def _is_an_errand(deed: Reading) -> bool:
    return deed.action in _ERRANDS or deed.sense in _HANDLING


def _aims_at_a_being(deed: Reading) -> bool:
    head = bases(deed.missing_target)[-1:]
    return any("being" in lexicon().classes.get(word, ("being",)) for word in head)


def _has_an_object(deed: Reading) -> bool:
    return bool(deed.missing_target or deed.missing_tool or deed.topic or deed.targets)


def _is_everything(said: list[Token]) -> bool:
    idle = lexicon().sets["choosing"] | lexicon().sets["empty"] | {"i", "we", "us", "why"}
    words = [root(token) for token in said if token.word not in idle or token.word == "of"]
    found = phrases("everything").match(words, 0)
    return found is not None and set(words[found[1] :]) <= singles("idle")


def _place(said: list[Token]) -> int | None:
    """The number in "2", "option two" or "I'll take the second one"."""
    known = lexicon()
    idle = known.sets["choosing"] | (known.sets["empty"] - {"not", "is", "do"})
    rest = [t.word for t in said if t.word not in idle and root(t) not in singles("pointing")]
    if rest[1:] == ["one"]:
        rest.pop()
    if len(rest) != 1:
        return None
    if rest[0].isdecimal():
        return int(rest[0][:6])
    return known.ordinals.get(rest[0]) or known.numbers.get(rest[0])
