"""What a speech is for: to order, promise, offer or ask. The words are in `data/purports.yaml`."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from solo.engine.reading import Action, Purport, Sense
from solo.language.act import SPEECH, Act
from solo.language.lexicon import Phrases, lexicon
from solo.language.phrasebook import load, phrasebook
from solo.language.scene import Scene
from solo.language.talk.gists import calls, overhear, parts_of
from solo.language.talk.inquiry import is_question, sentences_of
from solo.language.talk.parlance import parlance
from solo.language.tokens import Token
from solo.language.words import Form

ARGUMENT = 10  # words
_REQUESTS = Phrases(([modal, "you"], True) for modal in ("would", "will", "could", "can"))


class Wording:
    def __init__(self) -> None:
        table = load("purports")
        self.opening, self.anywhere = _by_purport(table["opening"]), _by_purport(table["anywhere"])
        self.tendering, self.pointedly = (
            Phrases((words, True) for words in _spelled_out(table[name]))
            for name in ("tendering", "pointedly")
        )
        self.telling, self.hedges, self.notes, self.credentials = (
            frozenset(table[name].split()) for name in ("telling", "hedges", "notes", "credentials")
        )


def _spelled_out(text: str) -> Iterator[tuple[str, ...]]:
    for pattern in text.split(","):
        yield from product(*(choice.split("|") for choice in pattern.split()))


def _by_purport(table: dict[str, str]) -> Phrases[Purport]:
    return Phrases((words, Purport(name)) for name in table for words in _spelled_out(table[name]))


@cache
def wording() -> Wording:
    return Wording()


def note_purports(act: Act, scene: Scene) -> None:
    if scene.empty or act.action not in (*SPEECH, Action.GIVE):
        return
    said = [token.word for token in act.tokens]
    speech = overhear(act.reading.topic, scene)[0]
    found = [*act.reading.purports, *_of_the_speech(speech, scene)]
    found += [each for each in wording().anywhere.search(said) if each is not Purport.PROMPT]
    found += wording().anywhere.search([token.word for token in speech])
    if parlance().claims.search(said):
        found.append(Purport.CLAIM)
    if any(word.isdecimal() for word in said):
        found.append(Purport.MONEY)
    if Purport.VOW in found and act.sense is Sense.TELL and Purport.ORDER not in found:
        found.append(Purport.PLAN)
    if act.verb == "let" and said[-1] == "go":
        found.append(Purport.DISMISSAL)
    if act.sense is Sense.ASK and act.verb == "ask" and Purport.ORDER in found:
        found.append(Purport.FAVOUR)
    elif act.sense is Sense.ASK and {Purport.OFFER, Purport.FAVOUR}.isdisjoint(found):
        found.append(Purport.QUESTION)
    act.update(purports=tuple(dict.fromkeys(found)))


def _of_the_speech(speech: list[Token], scene: Scene) -> Iterator[Purport]:
    sentences = sentences_of(speech)
    for sentence in sentences:
        found = [each for said in clauses_of(sentence, scene) for each in purports_of(said)]
        if is_question(sentence) and {Purport.OFFER, Purport.FAVOUR}.isdisjoint(found):
            yield Purport.QUESTION
        # Only a question that comes last keeps a speech from being an argument.
        yield from (p for p in found if p is not Purport.INQUIRY or sentence is sentences[-1])
    if sentences[1:] and sum(map(len, parts_of(speech))) >= ARGUMENT:
        yield Purport.ARGUMENT


def clauses_of(speech: list[Token], scene: Scene) -> Iterator[list[str]]:
    """The words between commas, less the hearer's name and any "well" or "please"."""
    for part in parts_of(speech):
        at = 0
        while part[at:] and _is_padding(part, at, scene):
            at += 1
        if said := [token.word for token in part[at:]]:
            yield said


def _is_padding(part: list[Token], at: int, scene: Scene) -> bool:
    word = part[at].word
    if word in ("look", "listen", "my"):
        return all(calls(token, scene) for token in part[at + 1 :])
    return word in phrasebook().fillers or calls(part[at], scene)


def purports_of(said: list[str]) -> Iterator[Purport]:
    opening = wording().opening.match(said, 0)
    if opening and not _only_opens(opening[0], said[opening[1] :]):
        yield opening[0]
        if opening[0] is Purport.STAY:
            yield Purport.CALMING
    if said[0] == "to" and said[1:]:
        yield from purports_of(said[1:])
    elif _REQUESTS.match(said, 0):
        if said[-2:] in (["for", "me"], ["for", "us"]) and said[2] not in wording().telling:
            yield Purport.FAVOUR
    elif said[:2] in (["do", "not"], ["not", "to"]) and "you" not in said[2:3]:
        yield Purport.WARNING
    elif verb_bidden(said) and (not opening or opening[0] in (Purport.CALMING, Purport.STAY)):
        yield Purport.ORDER


def _only_opens(purport: Purport, rest: list[str]) -> bool:
    """Neither "what was that noise?" nor "take it to him" is the stock remark it starts with."""
    whole = purport in (Purport.AGAIN, Purport.HANDING)
    return whole and not phrasebook().fillers.issuperset(rest)


def verb_bidden(said: list[str]) -> str:
    """The verb of a command to do something, as against one to say something."""
    words, first = lexicon(), said[0]
    verb = words.verb(first)
    if not verb or verb[1] is not Form.PLAIN or not said[1:] or first in words.sets["asks"]:
        return ""
    going = first == "go" and said[1] not in ("on", "ahead", "over", "through")
    # The "guard" of "guard dogs are loose" bids nobody.
    stated = not {"is", "are", "was", "were"}.isdisjoint(said[1:3])
    stated = stated or not (said[1] in words.tags or first not in words.classes)
    return "" if stated or (first in wording().telling and not going) else first
