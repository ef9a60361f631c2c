"""Sentences that mix the hero's deeds with words for whoever is listening."""

import re

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import Phrase
from solo.language.journeys.departures import is_put_off
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import BEINGS, Scene, names
from solo.language.talk.gists import gist_of
from solo.language.talk.speech import spoken_line
from solo.language.tokens import Tag, span

_CRY = re.compile(
    r'([^"“”]*\b(?:shout|yell|cry|call out|bark|roar|speak to|whisper|murmur|tell)\b[^"“”:.!?]*:)'
    r' ([^"“”]+[.!] [^"“”]+)'
)
_NARRATING = re.compile(r"[.!] (Then|I|We) ")
_WISHES = frozenset(
    {"need", "want", "have", "look", "work", "come", "get", "keep", "hope", "bring"}
)
_CHORES = (Action.USE, Action.TAKE, Action.DROP, Action.EXERT, *ATTACKS)
_DECISIVE = (*ATTACKS, Action.CAST, Action.GIVE)
_SPEECH = 10  # words, from which a cry is the point of its line
_URGING = frozenset({"help", "please", "quick", "quickly", "hurry", "now"})


def quote_cry(line: str) -> str:
    """All that follows "I shout:" is shouted, however many sentences it has."""
    found = _CRY.fullmatch(line)
    if not found or _NARRATING.search(found[2]):
        return line
    return f'{found[1]} "{found[2]}"'


def own_deeds(parts: list[Act], scene: Scene) -> int:
    """How many of a sentence's clauses lead up to its aside: "I take the key, you never know"."""
    if len(parts) < 2 or not scene.of_kind(Kind.PERSON, Kind.FOE):
        return 0
    deeds = [at for at, act in enumerate(parts) if _is_declared(act)]
    if not deeds or any(act.clause.link is Link.OR for act in parts):
        return 0
    for act in parts[: deeds[0]]:
        # In "hand it over and I leave", or "if he talks, I leave", nothing is done yet.
        terms = act.clause.lead.mood is Mood.ACT and act.verb and not act.clause.lead.subject
        terms = terms and not is_announced(parts[deeds[0]])
        terms = terms and all(each.clause.words[0].word != "let" for each in parts)
        terms = terms and not all("being" in token.classes for token in act.clause.words)
        if terms or any(token.word in ("if", "unless") for token in act.tokens):
            return 0
    return deeds[-1] + 1


def _is_declared(act: Act) -> bool:
    lead, said = act.clause.lead, {token.word for token in act.tokens}
    if not lead.subject or lead.mood is not Mood.ACT or (act.clause.asked and "there" in said):
        return False
    if not said.isdisjoint({"you", "your"}):
        return is_announced(act)
    if act.action in (*SPEECH, *ATTACKS, Action.NONE, Action.RECALL) or not act.grounded:
        return False
    target = act.reading.target
    fetches = act.action is Action.TAKE and target is not None and target.kind is Kind.ITEM
    promises = not said.isdisjoint({"will", "am"}) or act.clause.asked
    if is_journey(act) and act.verb == "get":
        return True
    return act.verb not in _WISHES - {"look"} and (fetches or is_journey(act) or not promises)


def is_announced(act: Act) -> bool:
    """A scripted deed is done, and not only told of, by "I'm going to cut you free"."""
    opening = [token.word for token in act.clause.words[:3]]
    now = opening == ["i", "am", "going"] and not act.clause.asked
    return now and bool(act.reading.authored) and act.action in (Action.USE, Action.HEAL)


def drop_banter(acts: list[Act], scene: Scene) -> list[Act]:
    """Words flung at a foe beside a deed take no turn from it."""
    deeds = [act for act in acts if _is_telling(act)] if scene.scope.fighting else []
    if not deeds:
        return acts
    # A deed that is itself the argument leaves nothing for a plea or a threat to add.
    # A hold is not one: it is taken for the sake of the demand.
    blows = (act for act in deeds if act.sense not in (Sense.GRAPPLE, Sense.TRIP, Sense.DISARM))
    decisive = any(a.reading.authored for a in deeds) or any(a.action in _DECISIVE for a in blows)
    dodges = all(act.sense is Sense.DODGE for act in deeds)
    return [a for a in acts if not _is_banter(a, decisive) or (dodges and a.tokens[_SPEECH:])]


def _is_telling(act: Act) -> bool:
    if act.action in SPEECH or act.sense is Sense.AIM:
        return False
    if act.action in (Action.USE, Action.TAKE, Action.GIVE) and not act.reading.authored:
        return act.grounded and act.sense not in (Sense.EQUIP, Sense.STOW, Sense.GESTURE)
    idle = (Action.NONE, Action.STUDY, Action.RECALL, Action.WAIT, Action.GO, Action.DROP)
    return bool(act.reading.authored) or is_journey(act) or act.action not in idle


def _is_banter(act: Act, decisive: bool) -> bool:
    reading = act.reading
    if act.action not in SPEECH or reading.authored or reading.move:
        return False
    if any(target.kind is Kind.PERSON for target in reading.targets):
        return False
    aloud = any(token.quoted for token in act.tokens) or not act.clause.lead.subject
    if act.action is Action.TALK:
        return True
    return decisive and aloud and act.sense not in (Sense.SURRENDER, Sense.BRIBE, Sense.DISTRACT)


def is_a_heading(parts: list[Act]) -> bool:
    """Whether the sentence is only a way to go, which is said to nobody: "on to the gate"."""
    first = parts[0]
    verbless = bool(first.clause.words) and first.clause.words[0].tag == Tag.PREPOSITION
    personal = any(token.word in ("you", "your") for act in parts for token in act.tokens)
    bound = is_journey(first) and bool(first.grounded or first.reading.missing_target)
    bound = bound and not first.clause.asked
    return verbless and bound and not personal


def starts_afresh(speech: Act, more: Act, scene: Scene) -> bool:
    """Words that get something done, and a question after them, each need their answer."""
    hearers = {speech.reading.target, more.reading.target}
    if len(hearers) == 2 and all(who and who.kind is Kind.PERSON for who in hearers):
        return Sense.ACCUSE not in (speech.sense, more.sense)
    scripted = speech.reading.authored and speech.reading.authored != more.reading.authored
    if (scripted or gist_of(speech, scene) is Gist.INVITE) and more.clause.asked:
        return bool(scripted) or not speech.clause.asked
    wares = {name[-1] for ware in scene.scope.wares for name in names(ware)}
    ordered = not speech.clause.asked and any(token.base in wares for token in speech.tokens)
    priced = any(token.word in ("much", "cost", "price", "that", "it") for token in more.tokens)
    return ordered and more.clause.asked and not priced


def keep_hearer(speech: Act, more: Act, scene: Scene) -> None:
    hearer = speech.reading.target
    if hearer in scene.nouns and hearer.kind is Kind.PERSON and not more.reading.targets:
        more.opening = f"{scene.nouns[hearer].name}, "


def said_not_done(sentence: list[Clause], parts: list[Act], line: str, scene: Scene) -> Act | None:
    """Words of going that are said to the company, and take the hero nowhere."""
    company = bool(scene.strangers())
    threatens = company and any(map(_is_a_threat, parts[1:]))
    idle = company and any(map(_is_only_said, parts))
    if not (threatens or idle or (scene.of_kind(Kind.PERSON) and _bids_go_on(parts))):
        return None
    tokens = [token for clause in sentence for token in clause.tokens]
    whole = Clause(tokens, sentence[0].lead, Link.SENTENCE, sentence[-1].asked, sentence[0].line)
    act = spoken_line(whole, line, scene)
    if threatens:
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN)
    return act


def _bids_go_on(parts: list[Act]) -> bool:
    """As in "carry on, don't mind me"."""
    first = parts[0]
    vague = first.sense is Sense.GO and not (first.reading.targets or first.phrases)
    personal = any(token.word in ("me", "us") for act in parts[1:] for token in act.tokens)
    return vague and personal and not first.clause.lead.subject


def _is_a_threat(act: Act) -> bool:
    """As in "talk, or we go to the police"."""
    own = act.clause.words[:1] and act.clause.words[0].word in ("i", "we")
    return bool(own) and act.clause.link is Link.OR and is_journey(act)


def _is_only_said(act: Act) -> bool:
    """Whether a journey is put off, promised, rehearsed, or made only in the conversation."""
    lead, said = act.clause.lead, [token.word for token in act.clause.words]
    if not lead.subject and said and lexicon().is_participle(said[0]) and is_journey(act):
        # Nobody who says "Odd, leaving without her coat. What do you know?" is leaving.
        later = {token.word for token in act.clause.line if token.start >= act.tokens[-1].end}
        return later >= {"you", "?"} and all(token.word != "i" for token in act.clause.line)
    if not lead.subject or act.reading.authored:
        return False
    if act.action is Action.GO and _changes_subject(act, said):
        return True
    if act.action in SPEECH and act.reading.missing_target:
        return "will" in said and "you" in said  # "I'll tell Mara that you helped"
    if act.action is Action.GO and "tonight" in said and not act.reading.targets:
        return True
    if not is_journey(act):
        return False
    if act.verb == "leave" and act.names("being") and ("aside" in said or "of" in said):
        return True  # "let's leave Mara out of it"
    if act.verb == "see" and "will" in said and any(map(_is_a_fate, act.phrases[:1])):
        return True
    if act.verb == "bring" and "will" in said and not act.grounded:
        return True
    rehearsed = act.clause.asked and not lead.intent and said[0] in ("so", "and", "then")
    return rehearsed or (lead.intent and is_put_off(said)) or _awaits_something(act)


def _awaits_something(act: Act) -> bool:
    """As "we'll leave after their next call" does."""
    events = (p for p in act.phrases if p.after("after") and p.has("next"))
    return any(token.word == "will" for token in act.tokens) and any(events)


def _changes_subject(act: Act, said: list[str]) -> bool:
    """As in "back to the matter of the will" and "let's get back to Mara. Was she there?"."""
    if any(phrase.head.base in words_of("subjects") for phrase in act.phrases[:1]):
        return True
    later = [token.word for token in act.clause.line if token.start >= act.tokens[-1].end]
    asked_of = "?" in later and not {"he", "she"}.isdisjoint(later[:4]) and "you" not in later
    turns = act.verb == "turn" or ("back" in said and (act.verb == "come" or asked_of))
    return turns and act.names("being") and not any(t.kind in BEINGS for t in act.reading.targets)


def _is_a_fate(phrase: Phrase) -> bool:
    """The "him hang" of "I'll see him hang"."""
    return bool(phrase.tokens[1:]) and not phrase.head.classes & {"being", "place"}


def bid(speech: Act, parts: list[Act], line: str) -> bool:
    """Note the chore in "Mara, pull the pin", which is hers to do and not the hero's."""
    hearer = speech.reading.target
    if speech.action is not Action.TALK or not hearer or hearer.kind is not Kind.PERSON:
        return False
    for act in parts:
        lead, core = act.clause.lead, act.clause.core
        chore = act.action in _CHORES and act.grounded and hearer not in act.reading.targets
        plain = bool(core) and core[0].word in lexicon().verbs and not act.clause.asked
        personal = any(token.word in ("me", "us", "your") for token in core)
        if chore and plain and not (lead.subject or personal) and lead.mood is Mood.ACT:
            speech.update(bidden=span(line, core))
            return True
    return False


def still_urging(speech: Act, parts: list[Act], line: str) -> bool:
    """Whether a sentence goes on from a cry to someone: "Mara, help! Pull the pin!"."""
    cry = [token.word for token in speech.clause.words]
    urgent = len(cry) < 3 or not _URGING.isdisjoint(cry)
    if not urgent or speech.clause.asked or not bid(speech, parts, line):
        return False
    speech.tokens = speech.tokens + [token for act in parts for token in act.tokens]
    speech.update(topic=speech.reading.bidden)
    return True
