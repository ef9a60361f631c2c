"""No sentence is lost among its neighbours: what it would get done alone, it gets done in a line.

Sentences are first read together, since one often explains another. If that leaves out a topic
asked about or a thing dealt with, the line is cut between them and each has its own turn.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from solo.engine.reading import Action, Gist, Kind, Purport, Reading, Sense
from solo.language.act import SPEECH
from solo.language.lexicon import lexicon
from solo.language.lines.habits import stock, words_of
from solo.language.tokens import Tag, Token, tokenize

Reader = Callable[[str], tuple[Reading, list[str]]]

_MOST = 5  # each is read afresh
_PLACED = (Kind.THING, Kind.ITEM)
_WAYS = (Kind.EXIT, Kind.PLACE)


class _Sentence(NamedTuple):
    text: str
    end: int
    words: list[str]
    quoted: bool

    @property
    def asks(self) -> bool:
        """Whether it is a question in full, and not a tag or an echo."""
        opens = not lexicon().sets["asks"].isdisjoint(self.words[:4]) and self.words[0] != "you"
        least = 3 if self.words[0] in lexicon().sets["wonders"] else 4
        whole = opens and self.words[-1] == "?" and len(self.words) > least
        return whole or bool(stock("inquiring").search(self.words))

    @property
    def declares(self) -> bool:
        return self.words[0] in ("i", "we") or self.words[0] in lexicon().verbs


def cut_between(line: str, first: Reading, later: list[str], read: Reader) -> list[str]:
    """The line in two, if its first act passes over a sentence; otherwise nothing."""
    sentences = _sentences(line)
    if not 1 < len(sentences) <= _MOST or _takes_back(sentences):
        return []
    if first.action not in SPEECH and stock("forwarding").search(sentences[-1].words):
        return []
    waiting, alone, kept = " ".join(later), list[set[str]](), set[str]()
    for before, sentence in zip([None, *sentences], sentences, strict=False):
        if sentence.text.strip('."!?')[-12:] in waiting:
            alone.append(set())
            continue
        reading, rest = read(sentence.text)
        kept |= _results(reading)
        stands = _stands_alone(sentence, before, reading, bool(rest), first)
        alone.append(_results(reading) if stands else set())
        if any(result.startswith(_WAYS) for result in alone[-1]):
            break  # the rest is for another scene
    # What the sentences only mean together must not be lost to the cut.
    together = first.action in SPEECH and _results(first) - kept
    if set().union(*alone) <= _results(first) or (together and len(alone) == len(sentences)):
        return []
    telling = [at for at, results in enumerate(alone) if results]
    # Whatever lies between two such sentences leads up to the second.
    same = list(takewhile(lambda at: alone[at] == alone[telling[0]], telling))
    at = same[-1] if same[-1] < len(sentences) - 1 else telling[0] - 1
    if at < 0:
        return []
    cut = sentences[at].end
    return [_closed(line[:cut], False), _closed(line[cut:], sentences[at + 1].quoted)]


def _stands_alone(
    sentence: _Sentence, before: _Sentence | None, reading: Reading, goes_on: bool, whole: Reading
) -> bool:
    """Whether the sentence can be meant in no other way than it reads by itself."""
    if not reading.sure or reading.action is Action.NONE:
        return False
    if reading.action in SPEECH:
        if reading.authored:
            return reading.authored == whole.authored
        if whole.authored and whole.action is Action.TALK and invites(reading):
            return True
        # A plea is full of idle questions, and a "he" may be someone just named.
        opens = not (before or lexicon().sets["wonders"].isdisjoint(sentence.words[:3]))
        pleads = not opens if whole.authored else whole.action is Action.PERSUADE
        leans = (
            before and _results(whole) and not words_of("pointing_back").isdisjoint(sentence.words)
        )
        return sentence.asks and not (pleads or leans)
    if sentence.quoted or not sentence.declares or not {"you", "your"}.isdisjoint(sentence.words):
        return False
    spoken = whole.action in (*SPEECH, Action.NONE)
    # After words to someone, a bare "take the jug" may be more of them.
    runs_on = before and not (before.asks or before.quoted)
    if whole.bidden or (spoken and runs_on and sentence.words[0] not in ("i", "we")):
        return False
    if any(target.kind in _WAYS for target in reading.targets):
        # Before a question, "let's get back to Mara" may only change the subject.
        topical = whole.sense is Sense.ASK and sentence.words[2:4] == ["get", "back"]
        return spoken and not topical and (goes_on or not before or before.quoted)
    return spoken or reading.authored == whole.authored


def invites(reading: Reading) -> bool:
    """Whether it asks something of a person who has an answer ready: "come with us"."""
    bids = reading.gist is Gist.INVITE or Purport.ORDER in reading.purports
    return bids and any(reading.subjects.values()) and not reading.authored


def _results(reading: Reading) -> set[str]:
    if reading.authored:
        return {reading.authored}
    topics = (*reading.subjects.values(), *reading.earlier_subjects)
    things = (ref for ref in reading.targets if ref.kind in (*_PLACED, *_WAYS))
    dealt = [] if reading.action in SPEECH else [f"{ref.kind} {ref.id}" for ref in things]
    return {*(f"topic {id}" for id in topics if id), *dealt, *(f"buy {id}" for id in reading.order)}


def takes_back(line: str) -> bool:
    """Whether the player thinks better of something in the course of the line."""
    said = [token.word for token in tokenize(line) if token.word != ","][2:]
    return bool(lexicon().retractions.search(said) or stock("rethinking").search(said))


def _takes_back(sentences: list[_Sentence]) -> bool:
    return any(
        lexicon().retractions.search(each.words) or stock("rethinking").search(each.words)
        for each in sentences[1:]
    )


def _sentences(line: str) -> list[_Sentence]:
    found, start, run = list[_Sentence](), 0, list[Token]()
    tokens = tokenize(line) if any(stop in line[:-2] for stop in ".!?") else []
    for token in tokens:
        run.append(token)
        if token.tag == Tag.STOP or token is tokens[-1]:
            end = token.end + (line[token.end : token.end + 1] in ('"', "”"))
            words = [each.word for each in run if each.word != ","]
            if any(word.isalnum() for word in words):
                quoted = run[0].quoted
                found.append(_Sentence(_closed(line[start:end], quoted), end, words, quoted))
            start, run = end, []
    return found


def _closed(text: str, opens_inside: bool) -> str:
    """With whichever quotation mark the cut has taken from it."""
    text = text.strip()
    if sum(map(text.count, '"“”')) % 2 == 0:
        return text
    return f'"{text}' if opens_inside and text[0] not in '"“' else f'{text}"'
