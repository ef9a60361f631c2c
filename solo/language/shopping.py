"""Lines that buy something, and what they buy."""

from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.language.act import Act
from solo.language.gists import gist_of
from solo.language.lexicon import lexicon
from solo.language.matching import one_of
from solo.language.remarks import says
from solo.language.scene import Scene
from solo.language.tokens import Tag, Token, span

_ASKING = ("give me", "sell me", "get me", "i would like", "i want", "i need", "and", "also")


def as_purchase(act: Act, line: str, scene: Scene) -> Reading | None:
    """In a shop, "I'll take the vest" and "two torches, please" are offers to pay."""
    scope, reading = scene.scope, act.reading
    if not scope.wares or not act.tokens or any(t.kind is Kind.ITEM for t in reading.targets):
        return None
    if act.sense is Sense.BUY and act.clause.asked and not act.clause.lead.subject:
        return Reading(Action.TALK, Sense.ASK, topic=span(line, act.tokens))  # "got any rope?"
    pointed = act.phrases and not any(phrase.tangible for phrase in act.phrases)
    takes = act.sense in (Sense.TAKE, Sense.BUY, Sense.CONSUME) and pointed
    offered = any(ware.id == scope.subject for ware in scope.wares)
    if offered and (takes or gist_of(act, scene) is Gist.YES):
        return Reading(Action.TAKE, Sense.BUY, named=scope.subject)
    order = _order(act.tokens, scene) if _asks_for(act, line) else {}
    return Reading(Action.TAKE, Sense.BUY, named=next(iter(order)), order=order) if order else None


def _asks_for(act: Act, line: str) -> bool:
    if act.sense is Sense.BUY or says(act, "my"):
        return act.sense is Sense.BUY and not act.reading.move
    if act.sense is Sense.TAKE or any(token.word == "have" for token in act.clause.core[:1]):
        return act.sense is Sense.TAKE or act.clause.lead.intent
    if act.action not in (Action.NONE, Action.STUDY, Action.TALK) or act.clause.asked:
        return False
    first, said = act.tokens[0], " ".join(token.word for token in act.tokens)
    counted = first.word in ("a", "an", "some") or "number" in first.classes
    added = line.lower().startswith("and ") or said.startswith(tuple(f"{w} " for w in _ASKING))
    wordy = says(act, "to", "about", "not") or (act.action is Action.STUDY and says(act, act.verb))
    return not wordy and (added or (counted and len(act.tokens) < 9))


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
        digits = token.word.isascii() and token.word.isdecimal() and len(token.word) < 3
        number = int(token.word) if digits else lexicon().numbers.get(token.word)
        # Neither a price nor "the .38" is a count.
        priced = "money" in piece[at + 1].classes or (at and piece[at - 1].tag == Tag.DETERMINER)
        if number and not priced:
            return number
    return 1
