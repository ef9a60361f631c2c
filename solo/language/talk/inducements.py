"""Deeds that are meant to loosen a tongue: money laid down, or something held up."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.scene import Scene
from solo.language.talk.conversation import company
from solo.language.talk.purport import wording
from solo.language.tokens import Tag, Token

_HANDLING = (Action.DROP, Action.USE, Action.EXERT, Action.TAKE, Action.NONE, *ATTACKS)


def as_inducement(act: Act, line: str, scene: Scene) -> Reading | None:
    """Before someone with a secret, "I slide a ten across the counter" is not about the counter."""
    keeper = next((who for who in company(scene) if _keeps_a_secret(who, scene)), None)
    if not keeper or scene.scope.fighting or act.clause.asked or act.reading.move:
        return None
    if act.action not in _HANDLING or act.sense in (Sense.BUY, Sense.SELL, Sense.NEGATION):
        return None
    hearer, said = (Ref(Kind.PERSON, keeper),), [token.word for token in act.tokens]
    if not wording().tendering.search(said):
        return None
    # What lies about in the scene is not the hero's to offer.
    things = [thing for thing in (*act.reading.targets, act.reading.tool) if thing]
    if any(thing.kind is Kind.ITEM for thing in things) or _puts_away(said):
        return None
    carried = next((thing for thing in things if thing.kind is Kind.CARRIED), None)
    if not carried and _names_money(act.tokens, scene):
        return Reading(Action.PERSUADE, Sense.BRIBE, targets=hearer)
    pointed = bool(wording().pointedly.search(said))
    balked = any(each.evaded and not each.told for each in scene.scope.topics[keeper])
    armed = any("weapon" in token.classes for token in act.tokens)
    if armed and carried and act.action not in ATTACKS and (pointed or balked):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=hearer, tool=carried)
    if pointed and act.action not in ATTACKS:
        if carried:
            return Reading(Action.GIVE, Sense.SHOW, targets=hearer, tool=carried)
        papers = not wording().credentials.isdisjoint(token.base for token in act.tokens)
        return Reading(Action.PERSUADE, Sense.LIE, targets=hearer) if papers else None
    return None


def _puts_away(said: list[str]) -> bool:
    return "away" in said or any(pair in (("in", "my"), ("into", "my")) for pair in pairwise(said))


def _keeps_a_secret(who: str, scene: Scene) -> bool:
    hired = "follower" in scene.tags(Ref(Kind.PERSON, who))
    return not hired and any(each.secret and not each.told for each in scene.scope.topics[who])


def _names_money(tokens: list[Token], scene: Scene) -> bool:
    """As "a ten", "two fives" and "some cash" do, and "the silver teapot" does not."""
    for at, token in enumerate(tokens):
        heads = all(t.tag != Tag.WORD or "money" in t.classes for t in tokens[at + 1 : at + 2])
        cash = "money" in token.classes or token.base in wording().notes
        if cash and heads and token.base not in scene.by_word:
            return True
    return False
