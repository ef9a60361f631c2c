"""Lines that buy something, and what they buy."""

import re

from solo.engine.reading import Action, Gist, Kind, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.lexicon import lexicon
from solo.language.matching import one_of
from solo.language.scene import Scene
from solo.language.talk.gists import calls, gist_of, parts_of
from solo.language.talk.inquiry import halves, is_question, sentences_of
from solo.language.talk.parlance import parlance
from solo.language.talk.remarks import says
from solo.language.tokens import Tag, Token, span, tokenize

_PADDING = frozenset({"and", "then", "so", "just", "please", "fine", "yes", "right", "well", "oh"})
_MEASURES = frozenset({"bottle", "pint", "box", "pair", "pack", "one", "please", "couple"})
_ARTICLES = ("the", "a", "that", "this", "some")
_MUSING = frozenset({"to", "about", "not", "is", "was", "who", "think", "maybe", "might"})
_HANDLING = ("pick", "lift", "handle", "heft", "hold", "weigh")
_INSPECTING = ("look", "see", "try", "test", "examine", "inspect")
_WISHES = ("need", "want", "like")
_ORDERING = ("order", "redeem", "choose")
_CLINCHED = re.compile(r"\b(please|for me|it is|will do( nicely| fine)?)( [,.!]| and|$)")
_COMMA = Token(",", 0, 0, ",", Tag.COMMA)


def as_purchase(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a shop, "I'll take the vest" and "two torches, please" are offers to pay."""
    scope, reading = scene.scope, act.reading
    if not scope.wares or not act.tokens or any(t.kind is Kind.ITEM for t in reading.targets):
        return None
    if _only_looks(act) and act.grounded:
        # What the scene has by that name is no ware, as an eel spear is no eel pie.
        stocked = act.sense is Sense.TAKE and _order(act.tokens, scene)
        return Reading(Action.STUDY, Sense.EXAMINE, targets=reading.targets) if stocked else None
    if _only_looks(act) and (seen := _order(act.tokens, scene)):
        name = next(ware.name for ware in scope.wares if ware.id in seen)
        return Reading(Action.TALK, Sense.ASK, topic=f"how much is the {name}")
    if act.sense is Sense.BUY and act.clause.asked and not act.clause.lead.subject:
        return Reading(Action.TALK, Sense.ASK, topic=span(line, act.tokens))  # "got any rope?"
    if act.action is Action.TALK and says(act, "sell") and says(act, "my") and not act.clause.asked:
        said = [token.word for token in act.tokens]
        if item := one_of(" ".join(said[said.index("my") :]), scene.of_kind(Kind.CARRIED)):
            return Reading(Action.GIVE, Sense.SELL, tool=Ref(Kind.CARRIED, item))
    if both := _with_a_question(act, line, scene):
        return both
    wanted = _asked_for(act, line, scene)
    order = _order(wanted, scene)
    if not order and any(ware.id == scope.subject for ware in scope.wares):
        pointed = act.phrases and not any(phrase.tangible for phrase in act.phrases)
        takes = act.sense in (Sense.TAKE, Sense.BUY, Sense.CONSUME) and pointed
        measured = wanted and all(_only_measures(token) for token in wanted)
        if takes or measured or gist_of(act, scene) is Gist.YES:
            order = {scope.subject: _how_many([*wanted, *wanted[-1:]])}
    return Reading(Action.TAKE, Sense.BUY, named=next(iter(order)), order=order) if order else None


def _only_looks(act: Act) -> bool:
    """To pick a thing up, or to ask to see it, costs nothing."""
    if says(act, "buy", "pay", "purchase", "my", "will", "out"):
        return False
    handles = act.verb in _HANDLING or (act.verb == "take" and says(act, "down"))
    return handles or any(token.word in _INSPECTING for token in act.clause.core)


def _with_a_question(act: Act, line: str, scene: Scene) -> Reading | None:
    """In "I'll have the rope, and who is the mayor?" the goods come first, then the answer."""
    first, last = act.tokens[0].start, act.tokens[-1].end
    said = [token for token in tokenize(line) if first <= token.start <= last]
    order: dict[str, int] = {}
    rest = []
    for piece in (half for sentence in sentences_of(said) for half in halves(sentence)):
        question = piece[-1].word == "?" or is_question(piece)
        if goods := _order(_goods(piece, False, question, scene), scene):
            order |= goods
        elif question:
            rest.append(span(line, piece))
    if not (order and rest):
        return None
    return Reading(Action.TALK, Sense.ASK, topic="? ".join(rest) + "?", order=order)


def _asked_for(act: Act, line: str, scene: Scene) -> list[Token]:
    """The words that name goods, if the act is an order for some."""
    if act.verb == "buy" and act.sense is Sense.GIVE and not act.reading.tool:
        return act.tokens
    if act.verb in _ORDERING and act.clause.lead.subject and not says(act, "to", "him", "her"):
        return act.tokens
    if act.sense is Sense.BUY or says(act, "my"):
        return act.tokens if act.sense is Sense.BUY and not act.reading.move else []
    having = act.clause.lead.intent and any(token.word == "have" for token in act.clause.core[:1])
    if act.sense is Sense.TAKE or having or (act.sense is Sense.SELL and says(act, "me")):
        return act.tokens
    if act.action not in (Action.NONE, Action.STUDY, Action.TALK) and act.verb not in _WISHES:
        return []
    if act.action is Action.STUDY and says(act, act.verb):
        return []
    said = tokenize(act.reading.topic) if act.verb in lexicon().sets["says"] else act.tokens
    added = line.lower().startswith("and ")
    if act.action is Action.TALK and act.verb == "ask" and says(act, "for"):
        inquires = says(act, "price", "about", "who", "whether", "if", "what", "when")
        return [] if inquires else tokenize(act.reading.topic)
    for sentence in reversed(sentences_of(said)):
        asked = sentence[-1].word == "?" or (sentence[-1] is said[-1] and act.sense is Sense.ASK)
        if goods := _goods(sentence, added, asked or act.clause.asked, scene):
            return goods
    return []


def _goods(sentence: list[Token], added: bool, asked: bool, scene: Scene) -> list[Token]:
    words = [
        token
        for part in parts_of(sentence)
        if not (all(calls(t, scene) or t.word in _PADDING for t in part) or part[0].word == "if")
        for token in (*part, _COMMA)
    ]
    while words and words[0].word in _PADDING:
        words, added = words[1:], added or words[0].word in ("and", "just")
    said = [token.word for token in words]
    if not said or not _MUSING.isdisjoint(" ".join(said).replace(" it is", "").split()):
        return []
    if opening := parlance().purchases.match(said, 0):
        return words[opening[1] :]
    if not asked and _CLINCHED.search(" ".join(token.word for token in sentence)):
        return words
    counted = said[0] in ("a", "an", "some", "another") or _count(words[0])
    return (
        words
        if not asked and (added or (counted and len(words) - words.count(_COMMA) < 14))
        else []
    )


def _only_measures(token: Token) -> bool:
    words = lexicon()
    return (
        token is _COMMA
        or token.word in _MEASURES
        or token.word in words.tags
        or bool(_count(token))
    )


def _count(token: Token) -> int | None:
    if token.word == "couple":
        return 2
    digits = token.word.isascii() and token.word.isdecimal() and len(token.word) < 3
    return int(token.word) if digits else lexicon().numbers.get(token.word)


def _order(tokens: list[Token], scene: Scene) -> dict[str, int]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.word in ("and", "plus") or token.tag == Tag.COMMA:
            pieces.append([])
        else:
            pieces[-1].append(token)
    order = {}
    for piece in pieces:
        if ware := one_of(" ".join(token.word for token in piece), scene.scope.wares):
            order[ware] = _how_many(piece)
    return order


def _how_many(piece: list[Token]) -> int:
    for at, token in enumerate(piece[:-1]):
        number = _count(token)
        # Neither a price nor "the .38" is a count.
        priced = "money" in piece[at + 1].classes or (
            at and piece[at - 1].word in _ARTICLES and token.word != "couple"
        )
        if number and not priced:
            return number
    return 1
