"""Speech that wants something of its hearer: an order, a threat, terms or an offer."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Reading, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene
from solo.language.talk.leverage import offers_money
from solo.language.talk.parlance import parlance
from solo.language.talk.speech import spoken_line
from solo.language.talk.statements import (
    has_company,
    has_foes,
)
from solo.language.tokens import Token, span

_VOWS = (("i", "will"), ("we", "will"), ("you", "will"))
_WANTING = frozenset({"want", "need", "like", "expect"})
_YIELDING = (" i give up ", " i surrender ", " i yield ", " you win ")


def make_demand(act: Act, scene: Scene) -> None:
    """Whatever the verb, naming terms is a bargain, and telling a foe to give up is a threat."""
    dismissive = act.action in SPEECH and len(act.tokens) < 7 and act.verb != "say"
    if dismissive and parlance().dismissals.match([token.word for token in act.tokens], 0):
        act.reading, act.verb = Reading(Action.NONE, Sense.CHATTER), ""  # "Enough talk" is no talk
    if act.sense not in (Sense.TELL, Sense.SHOUT):
        return
    target, said = act.reading.target, [token.word for token in act.tokens]
    at_foe = scene.of_kind(Kind.FOE) and not (target and target.kind is Kind.PERSON)
    if at_foe and any(words in f" {' '.join(said)} " for words in _YIELDING):
        act.update(action=Action.PERSUADE, sense=Sense.SURRENDER)
    elif at_foe and offers_money(act.tokens):
        act.update(action=Action.PERSUADE, sense=Sense.BRIBE)
    elif lexicon().pretences.search([token.word for token in act.tokens if not token.quoted]):
        act.update(action=Action.PERSUADE, sense=Sense.LIE)
    elif said[:2] == ["come", "with"] and not at_foe:
        return  # whatever the danger, it is not the hero
    elif lexicon().threats.search(said[act.clause.lead.at :]):
        pleads = not at_foe and _fears_for_another(said[act.clause.lead.at :])
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE if pleads else Sense.THREATEN)
    elif ((at_foe or said[5:]) and lexicon().terms.search(said[act.clause.lead.at :])) or (
        act.verb == "promise" and ("if" in said or (at_foe and "will" in said))
    ):
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE)
    elif at_foe and lexicon().demands.search(said):
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN)
    elif has_company(scene) and _haggles(act.tokens[act.clause.lead.at :]):
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE)
    elif not at_foe and _is_abuse(said):
        act.update(sense=Sense.INSULT)


def _fears_for_another(said: list[str]) -> bool:
    """In "he'll hang unless you talk", the harm is neither the hero's doing nor the hearer's."""
    said = " ".join(said).replace("is going to", "will").split()
    doomed = {who for who, verb in pairwise(said) if verb in ("will", "hangs", "dies")}
    others = bool(doomed) and doomed.isdisjoint({"i", "we", "you", "it", "this", "that"})
    return others and "your" not in said and said.count("you") <= said.count("unless") + 1


def _is_abuse(said: list[str]) -> bool:
    """Whether "you're a fool" is all that it has to say."""
    at = next((at for at, word in enumerate(said) if word in parlance().insults), 0)
    return said[:1] == ["you"] and 0 < at < 5 and len(said) < 9 and "not" not in said[:at]


def is_an_order(whole: Clause, line: str, talking: bool, scene: Scene) -> bool:
    """Whether it is shouted at a foe: "Freeze!", "drop your weapons"."""
    said = [token.word for token in whole.words]
    if not has_foes(scene):
        return False
    shouted = line[whole.words[-1].end :].startswith("!") if said else False
    if parlance().orders.match(said, int(said[:1] in (["just"], ["now"], ["so"]))):
        return True
    if whole.lead.subject:
        return False
    return (talking or shouted or "your" in said) and lexicon().demands.match(said, 0) is not None


def is_an_ultimatum(sentence: list[Clause], scene: Scene) -> bool:
    """An order and what comes of it: "give me the key and I'll go", "yield or you'll die"."""
    said = [token.word for token in sentence[0].words]
    if said[:1] in (["i"], ["we"]) or not (scene.empty or scene.of_kind(*BEINGS)):
        return False
    later = [token.word for clause in sentence[1:] for token in clause.words[:2]]
    if said[:1] in (["one"], ["another"]) and later[:2] in (["i", "will"], ["you", "are"]):
        return True
    begs = said[:3] == ["let", "me", "go"] or (said[1:2] == ["me"] and said[0] != "let")
    for clause in sentence[1:] if sentence[0].lead.mood is Mood.ACT else ():
        opening = [token.word for token in clause.words[:2]]
        vows = opening == ["i", "will"] and begs
        vows = vows or (opening[:1] == ["i"] and clause.link is Link.OR)
        # After a mere comma, "you'll be fine" is comfort and no condition.
        before = [t.word for t in clause.line if t.end <= clause.tokens[0].start][-1:]
        if vows or (opening == ["you", "will"] and (before != [","] or has_foes(scene))):
            return True
    return begs and any(pair in _VOWS for pair in pairwise(said))


def holds_out_money(whole: Clause, scene: Scene) -> bool:
    """Whether it is "here's ten dollars", or "fine, ten" to someone who wants paying."""
    if whole.lead.subject or (whole.asked and not scene.scope.listener):
        return False
    haggling = any(each.evaded for each in scene.scope.topics.get(scene.scope.listener, ()))
    return (has_company(scene) or has_foes(scene)) and offers_money(whole.tokens, haggling)


def retort_in(clause: Clause, line: str, scene: Scene) -> Act | None:
    """What would be table talk with nobody to hear it: "you're lying", "what about the key?"."""
    words = clause.words
    said = [token.word for token in words]
    about = lexicon().raisers.match(said, 0)
    if about and said[about[1] :] and (said[0] == "i" or not clause.lead.subject):
        topic = words[about[1] :]
        if lexicon().verb(topic[0].word) and not topic[0].classes:
            return None
        act = Act.of(clause, Action.TALK, Sense.ASK, topic=span(line, topic))
        act.verb = "ask"
        return act
    if _haggles(words):
        act = spoken_line(clause, line, scene)
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE)
        return act
    said = [t.word for t in words if "being" not in t.classes or t.base not in scene.by_word]
    while said and said[0] in lexicon().sets["asides"] and said[1:] != ["deal"]:
        said = said[1:]
    found = lexicon().retorts.match(said, 0)
    if not found or found[1] < len(said):
        return None
    act = spoken_line(clause, line, scene)
    if found[0] == Sense.CONVINCE:
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE, topic="")
    return act


def _haggles(words: list[Token]) -> bool:
    """Whether it asks for better terms: "make it fifty", "I want half in advance"."""
    said = ["#" if "number" in token.classes else token.word for token in words]
    asks = said[:1] not in (["i"], ["we"]) or not _WANTING.isdisjoint(said[1:3])
    return asks and bool(lexicon().haggles.search(said))
