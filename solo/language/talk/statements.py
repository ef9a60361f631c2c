"""Unquoted statements, which are said aloud when someone is there to hear them."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Noun, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, PORTABLE, Scene
from solo.language.talk.inquiry import sentences_of
from solo.language.talk.parlance import parlance
from solo.language.tokens import Token, tokenize
from solo.language.words import Form

_AIMS = (["i", "am", "trying"], ["i", "am", "hoping"], ["i", "need", "to"], ["i", "have", "to"])
_WHEN_I = frozenset((word, "i") for word in ("after", "until", "till", "while", "when", "before"))
_FETCHING = ("give", "hand", "pass", "take", "get", "sell", "heal", "let")
_OF_THE_FOE = frozenset({"he", "she", "it", "they", "him", "them", "his", "its", "their"})


def has_foes(scene: Scene) -> bool:
    return bool(scene.standing)


def has_company(scene: Scene) -> bool:
    return bool(scene.of_kind(Kind.PERSON)) and not scene.scope.fighting


def later_words(sentence: list[Clause]) -> list[Token]:
    end = sentence[-1].tokens[-1].end
    return [token for token in sentence[-1].line if token.start >= end and not token.quoted]


def has_aim(clause: Clause) -> bool:
    return [token.word for token in clause.words[:3]] in _AIMS


def leads_into_speech(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """In "Go home. Nobody pays you to die", the first sentence is said to them as well."""
    if not (has_company(scene) or has_foes(scene)):
        return False
    if any(clause.lead.subject and not has_aim(clause) for clause in sentence):
        return False
    if any(act.reading.authored or act.action in (*SPEECH, *ATTACKS, Action.CAST) for act in acts):
        return False
    things = [thing for act in acts for thing in (*act.reading.targets, act.reading.tool) if thing]
    handles = any(thing.kind in (Kind.EXIT, Kind.PLACE, *PORTABLE) for thing in things)
    if handles and not has_aim(sentence[0]):
        return False
    later = {token.word for token in later_words(sentence)}
    asks = "?" in later and later.isdisjoint(("i", "my")) and not things and scene.scope.listener
    return bool(asks) or not later.isdisjoint(("you", "your"))


def is_stated(sentence: list[Clause], acts: list[Act], line: str, scene: Scene) -> bool:
    """Whether it says what is so, to someone: "that's no pickle barrel"."""
    first = sentence[0]
    said = [token.word for clause in sentence for token in clause.words]
    if first.lead.mood is not Mood.REMARK or first.lead.subject or first.asked or len(said) < 4:
        return False
    if said[0] in lexicon().sets["asks"] or any(a.reading.move or a.action in SPEECH for a in acts):
        return False
    if any("rules" in token.classes for token in first.tokens):
        return False
    own = [clause for clause in sentence if clause.lead.subject and clause.lead.mood is Mood.ACT]
    if not all(map(has_aim, own)) or declares_a_deed(later_words(sentence)):
        return False
    if has_company(scene):
        return not any(act.grounded and act.clause.lead.mood is Mood.ACT for act in acts)
    # A try at talking a foe down has its price, so a remark about them must not be taken for one.
    shouted = line[sentence[-1].words[-1].end :].startswith("!")
    return has_foes(scene) and _OF_THE_FOE.isdisjoint(said) and bool(own or (shouted and said[7:]))


def carries_on(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """Whether it carries on a talk: "I met your brother", "so he lied", "look at me"."""
    first, scope = sentence[0], scene.scope
    if not (scope.listener and has_company(scene)) or first.asked:
        return False
    if any(act.reading.move or act.reading.authored or act.action in SPEECH for act in acts):
        return False
    said = [token.word for clause in sentence for token in clause.words]
    if any("rules" in token.classes for token in first.tokens) or len(said) < 2:
        return False
    if not first.lead.subject and first.lead.mood is Mood.ACT and acts[0].action is not Action.NONE:
        mentions_hero = {"me", "us"}.intersection(said) or any(
            pair in _WHEN_I for pair in pairwise(said)
        )
        return bool(scope.subject and mentions_hero) and said[0] not in _FETCHING
    declared = (act for act in acts if act.clause.lead.subject and act.clause.lead.mood is Mood.ACT)
    if any(act.action is not Action.NONE for act in declared):
        return False
    if first.lead.mood is Mood.PAST or said[:3] == ["i", "can", "not"]:
        # "I opened the door" may yet mean to open it.
        things = (thing for act in acts for thing in (*act.reading.targets, act.reading.tool))
        return not any(thing and thing.kind in (Kind.THING, *PORTABLE) for thing in things)
    idle = all(act.sense in (Sense.CHATTER, Sense.UNKNOWN) and not act.grounded for act in acts)
    english = all(lexicon().is_english(word) or word in scene.words for word in said)
    aside = first.lead.subject or declares_a_deed(later_words(sentence))
    return bool(scope.subject) and idle and english and not (aside or acts[0].names("object"))


def declares_a_deed(tokens: list[Token]) -> bool:
    """Whether any sentence is an "I" and then a verb, which makes what came before an aside."""
    for sentence in sentences_of(tokens):
        verb = lexicon().verb(sentence[1].word) if sentence[1:] else None
        if sentence[0].word == "i" and verb and verb[1] is Form.PLAIN:
            entries = lexicon().verbs[verb[0]]
            if verb[0] not in ("need", "want", "have", "think", "know", "hear", "see") and any(
                entry.action not in (Action.NONE, *SPEECH) for entry in entries
            ):
                return True
    return False


def asks_a_witness(sentence: list[Clause], scene: Scene) -> bool:
    """Whether it asks about the past, or says an answer back: "Gone? Which way did he go?"."""
    said = [token.word for clause in sentence for token in clause.words]
    if not (sentence[-1].asked and has_company(scene)):
        return False
    if not scene.scope.listener:
        strangers = bool(scene.strangers())
        past = "did" in said and {"i", "we", "my"}.isdisjoint(said)
        return strangers and (past or bool(parlance().local_knowledge.match(said, 0)))
    if parlance().local_knowledge.match(said, 0):
        return True
    if parlance().consultations.match(said, 0) or (said[:2] == ["is", "there"] and "who" in said):
        return True
    if not {"i", "we", "my"}.isdisjoint(said):
        return False
    scope = scene.scope
    last = [
        each.answer for each in scope.topics.get(scope.listener, ()) if each.id == scope.subject
    ]
    echoed = len(said) < 4 and f" {' '.join(said)} " in f" {' '.join(_words(''.join(last)))} "
    return echoed or not {"did", "was", "were"}.isdisjoint(said)


def _words(text: str) -> list[str]:
    return [token.word for token in tokenize(text)]


def is_for_the_gm(words: list[Token], scene: Scene) -> bool:
    """Whether it asks what the hero can tell by looking: "is she lying?"."""
    said = [token.word for token in words]
    if not parlance().appraisals.match(said, 0):
        return gear_in_question(words, scene) is not None
    here = {noun.pronoun for noun in scene.of_kind(*BEINGS)}
    return said[1] not in ("he", "she") or said[1] in here


def gear_in_question(words: list[Token], scene: Scene) -> Noun | None:
    """Nobody is asked "has this gun got a sight?", which the hero can see."""
    said = [token.word for token in words]
    if not (said[2:] and said[0] in ("has", "does", "is") and said[1] in ("this", "my")):
        return None
    if {"got", "have", "loaded"}.isdisjoint(said) or not {"you", "your"}.isdisjoint(said):
        return None
    named = (noun for token in words[2:4] for noun in scene.by_word.get(token.base, ()))
    return next((noun for noun in named if noun.kind in PORTABLE), None)


def is_promised(sentence: list[Clause], acts: list[Act]) -> bool:
    """Whether "I'll ..." tells of some other time, as "I'll look if I get there" does."""
    said = [token.word for clause in sentence for token in clause.words]
    deferred = not {"if", "when", "tomorrow", "later", "promise"}.isdisjoint(said)
    peaceful = not any(act.action in ATTACKS or act.sense is Sense.BUY for act in acts)
    return said[:2] == ["i", "will"] and deferred and peaceful
