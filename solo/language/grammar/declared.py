"""Whether a clause does a thing, or only asks about it or tells of it."""

from solo.engine.reading import Action, Kind
from solo.language.act import ATTACKS, NOTICING, Act
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import main_part
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Token

# Conditions that are as good as met, or the player would have been told.
_GRANTED = frozenset({"can", "possible", "able", "okay", "clear", "quiet", "safe", "unlocked"})


def is_declared(act: Act, scene: Scene) -> bool:
    lead, sets = act.clause.lead, lexicon().sets
    if lead.mood is Mood.QUERY:
        return act.action in NOTICING and act.verb in sets["noticing"] | sets["stative"]
    if lead.mood is Mood.PAST and not lead.subject:
        return act.action is not Action.NONE
    if lead.mood is Mood.PAST and _is_a_blow_in_full(act):
        return True
    if lead.mood is Mood.PAST or _is_past_after_all(act):
        # Some players narrate in the past tense, so offer the act when the scene allows it.
        targets = act.reading.targets
        act.doubted = bool(targets) and targets[0].kind is not Kind.SELF
        act.doubted = act.doubted and "fallen" not in scene.tags(targets[0])
        return act.doubted and not any(token.word in sets["bygone"] for token in act.tokens)
    return not (lead.subject and (_is_habit(act) or _is_state(act)))


def _is_a_blow_in_full(act: Act) -> bool:
    """With its weapon and where it lands, a blow in the past tense is being narrated now."""
    bygone = any(token.word in lexicon().sets["bygone"] for token in act.tokens)
    return act.action in ATTACKS and act.names("weapon") and act.names("body") and not bygone


def _is_past_after_all(act: Act) -> bool:
    """Some verbs have no past form, and only "after he left" dates them."""
    lead, words = act.clause.lead, lexicon()
    if not lead.subject or lead.intent or act.clause.core[0].word not in words.sets["tenseless"]:
        return False
    said = [token.word for token in act.clause.core]
    when = [at for at, word in enumerate(said) if word in ("after", "before", "when")]
    return any(word in words.past for at in when for word in said[at + 1 : at + 4])


def _is_habit(act: Act) -> bool:
    """Whether the clause tells of some other time: "I always knock", "I'll ask him later"."""
    if act.action in (Action.WAIT, Action.REST) or (act.reading.topic and act.verb != "talk"):
        own = act.tokens[: act.clause.lead.at]
    else:
        own = main_part(act.tokens)
    said = [token.word for token in own]
    kept = said[-2:-1] in (["for"], ["until"])
    return bool(lexicon().habits.search(said)) and not kept


def _is_state(act: Act) -> bool:
    """Whether the clause says what is so: "I know him", "I wear armor"."""
    core, sets = act.clause.core, lexicon().sets
    if act.clause.lead.intent or core[0].word != act.verb:
        return False
    if act.verb in sets["stative"]:
        finds_out = act.verb == "see" and any(t.word in sets["wonders"] for t in core[1:2])
        tends = act.verb == "see" and [token.word for token in core[1:2]] in (["to"], ["myself"])
        return not (finds_out or tends)
    if act.verb in ("have", "get"):
        # "I also have a rope" and "I get another go?" are about the sheet.
        before = {token.word for token in act.clause.tokens[: act.clause.lead.at]}
        owns = act.verb == "have" and not before.isdisjoint(sets["owning"])
        return owns or act.clause.asked
    if act.verb not in sets["states"] or act.grounded or not act.phrases:
        return False
    thing = act.phrases[0]
    return not thing.prepositions and not thing.has(*sets["definite"])


def doubt_conditions(sentence: list[Act]) -> None:
    """In "if he moves, I shoot" and "I shoot if he moves" nothing is shot yet."""
    opening = sentence[0].clause
    hangs = opening.lead.mood is not Mood.ACT and _is_condition(opening.words)
    hedged = False
    for act in sentence:
        words = act.clause.words
        unmet = hedged or _is_condition(words[len(main_part(words)) :])
        if (hangs and act is not sentence[0]) or (act.action in ATTACKS and unmet):
            act.doubted = True
        hedged = act.action is Action.NONE and _is_condition(words)


def _is_condition(tokens: list[Token]) -> bool:
    said = [token.word for token in tokens]
    return said[:1] in (["if"], ["unless"]) and _GRANTED.isdisjoint(said)
