"""Sentences that have the shape of a deed, and are said to someone all the same."""

from itertools import dropwhile, pairwise, takewhile

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook, root
from solo.language.scene import PORTABLE, Scene
from solo.language.talk.choice import best_topic
from solo.language.talk.foe_talk import is_for_foes
from solo.language.talk.gists import calls, hear, parts_of
from solo.language.talk.parlance import parlance
from solo.language.talk.relevance import LOOSE
from solo.language.talk.statements import has_company, has_foes, later_words
from solo.language.talk.topics import words_in, words_of
from solo.language.tokens import Token, tokenize

_HEARER = frozenset({"you", "your", "yourself", "yourselves"})
_HERO = frozenset({"i", "my", "we", "our", "me"})
_WISHES = frozenset({"want", "need", "trying", "hoping", "mean", "intend", "here"})
_VOWS = frozenset({"will", "going", "am"})
_ASKING = frozenset({"can", "could", "should", "would", "is", "are", "how"})
_SOMEBODY = frozenset({"him", "her", "them", "whoever", "someone", "somebody", "who"})
# "Take it with me" and "shut it behind me" are the hero's own.
_BESIDE = frozenset({"behind", "around", "round", "toward", "towards", "after", "over", "let"})
_QUESTING = ("bring", "find", "fetch", "get")
_OUTCOMES = frozenset({"he", "she", "they", "that", "justice"})
_URGING = [["we", verb] for verb in ("need", "have", "must", "are", "should")]
_REPLYING = frozenset({"i", "we", "am", "are", "just", "only", "oh", "well"})
_HANDLED = (Kind.THING, Kind.EXIT, Kind.PLACE, *PORTABLE)


def is_for_their_ears(sentence: list[Clause], acts: list[Act], talking: bool, scene: Scene) -> bool:
    """`talking` is whether the sentence before was said to them."""
    first = sentence[0]
    if not first.words or any(token.quoted for clause in sentence for token in clause.tokens):
        return False
    if any(act.reading.move for act in acts) and not sentence[-1].asked:
        return False
    if has_company(scene) and sentence[-1].asked and _asks_when_or_why(sentence):
        return True
    if not has_company(scene) or not _has_a_hearer(scene, talking):
        return has_foes(scene) and (
            _begs_of_a_foe(sentence, acts, talking) or is_for_foes(sentence, acts, scene)
        )
    if _answers_them(first, scene):
        return True
    floor = talking or bool(scene.scope.listener)
    if any(parlance().visits.match(_said(sentence), at) for at in (0, _fillers(sentence))):
        return True
    if first.lead.mood is Mood.NEGATED and _explains_a_visit(sentence, acts):
        return True
    if _said(sentence)[-2:] in (["without", "me"], ["without", "us"]):
        return True
    assures = (each.match(_said(sentence), 0) for each in (parlance().assurances, parlance().vows))
    if floor and not first.lead.subject and any(assures):
        return not _handles(acts) and not any(act.reading.authored for act in acts)
    if sentence[-1].asked:
        if _echoes(sentence, acts, scene) or _asks_of_the_absent(sentence, acts, scene):
            return True
        if acts[1:] and not acts[-1].grounded and _opens_with_a_request(sentence, scene):
            return True
        tokens = [token for clause in sentence for token in clause.tokens]
        hailed = _ends_with_a_name(tokens, sentence, scene) and not first.lead.subject
        hailed = hailed and not any(act.action in SPEECH for act in acts)
        return hailed or _is_put_to_them(sentence, acts, floor, talking)
    if _is_a_pledge(sentence, acts) or (floor and _is_a_caution(sentence, acts, scene)):
        return True
    ahead = later_words(sentence)
    if any(_said([c])[:2] in _URGING for c in sentence) and _goes_on_to_them(ahead):
        return True  # "We need to leave. Get your coat."
    if _said(sentence)[0] == "we" and first.lead.mood is Mood.PAST and not _handles(acts):
        return True
    if talking and _said(sentence)[:3] == ["we", "are", "leaving"]:
        return True
    if not first.lead.subject or _said(sentence)[0] == "let":
        return _bids(sentence, acts, floor, scene)
    return floor and _tells_of_aims(sentence, acts, talking, scene)


def _answers_them(clause: Clause, scene: Scene) -> bool:
    """To "are you coming or going?", neither "going" nor "just passing" is a deed."""
    asked = {token.word for token in tokenize(scene.scope.question)}
    if not asked:
        return False
    line = [token for token in clause.line if token.start >= clause.words[0].start]
    whole = [token.word for token in parts_of(line)[0]]
    if not (said := list(dropwhile(_REPLYING.__contains__, whole))):
        return False
    if said[0] in ("neither", "both"):
        return "or" in asked and not said[1:]
    telling = [word for word in said if word not in lexicon().tags]
    curt = not telling[1:] and (whole[0] in ("just", "only") or not whole[1:])
    return said[0].endswith("ing") and (curt or asked.issuperset(telling))


def _begs_of_a_foe(sentence: list[Clause], acts: list[Act], talking: bool) -> bool:
    """As in "don't bite me", or "eat that instead of me" in the middle of a speech."""
    lead = sentence[0].lead
    if lead.subject or any(act.action in ATTACKS or act.reading.authored for act in acts):
        return False
    forbids = _said(sentence)[:2] == ["do", "not"] and not acts[1:]
    return (talking or forbids) and _names_the_hero(_said(sentence))


def _explains_a_visit(sentence: list[Clause], acts: list[Act]) -> bool:
    """As in "I'm not buying, I just want a name" and "we aren't here to haggle"."""
    said = _said(sentence)
    wants = any(a in ("just", "only") and b in ("want", "need") for a, b in pairwise(said))
    return (wants or said[2:4] in (["not", "here"], ["not", "come"])) and not _handles(acts)


def _is_a_pledge(sentence: list[Clause], acts: list[Act]) -> bool:
    """Whether "I'll ..." gives the hero's word, or tells how things will turn out."""
    said, words = _said(sentence), [token for clause in sentence for token in clause.words]
    if said[:2] not in (["i", "will"], ["we", "will"]) or any(a.reading.authored for a in acts[1:]):
        return False
    vowed = any(pair in (("i", "promise"), ("i", "swear")) for pair in pairwise(said))
    foretold = said[2:3] == ["be"] and not any(word.endswith("ing") for word in said[3:4])
    # "I'll see the killer hangs" is no look at anyone.
    fated = bool(said[5:]) and "being" in words[-2].classes and lexicon().verb(said[-1])
    ensured = said[2:3] == ["see"] and bool(fated or not _OUTCOMES.isdisjoint(said[3:4]))
    restored = said[2:3] == ["have"] and said[4:5] in (["back"], ["home"], ["out"])
    # "I'll find it" and "I'll bring it if I can" are said of something that is not to hand.
    quest = said[2:3] in (["bring"], ["find"], ["fetch"]) or said[4:] in (["back"], ["home"])
    vague = said[3:4] in (["it"], ["him"], ["her"], ["them"]) and "to" not in said and not acts[1:]
    at_hand = any(target.kind in PORTABLE for target in acts[0].reading.targets)
    restored = restored or (quest and vague and not at_hand and said[2] in _QUESTING)
    return vowed or foretold or ensured or restored


def _is_a_caution(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """Whether it is a bare "don't ...", or the advice that follows a goodbye."""
    said = _said(sentence)
    declared = (act for act in acts if act.clause.lead.subject and act.clause.lead.mood is Mood.ACT)
    if any(act.action is not Action.NONE for act in declared):
        return False
    if said[:2] == ["do", "not"]:
        return not acts[1:] or any(word in _HEARER for word in said)
    advice = acts[1:] and not any(act.action in (Action.GO, Action.TAKE) for act in acts)
    return bool(advice) and hear(sentence[0].tokens, scene).gist is Gist.FAREWELL


def _has_a_hearer(scene: Scene, talking: bool) -> bool:
    """A hireling is always there, and is no reason to take a deed for talk."""
    return talking or bool(scene.strangers())


def _asks_when_or_why(sentence: list[Clause]) -> bool:
    """Nobody leaves by asking "when can we leave?"."""
    said = _said(sentence)
    return (
        any(a in ("when", "why") and b in _ASKING for a, b in pairwise(said[:4])) and "we" in said
    )


def _said(sentence: list[Clause]) -> list[str]:
    return [token.word for clause in sentence for token in clause.words]


def _fillers(sentence: list[Clause]) -> int:
    """How many words such as "well" and "look" it opens with."""
    return len(list(takewhile(phrasebook().fillers.__contains__, _said(sentence))))


def _handles(acts: list[Act]) -> bool:
    things = (thing for act in acts for thing in (*act.reading.targets, act.reading.tool))
    return any(thing and thing.kind in _HANDLED for thing in things)


def _echoes(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """Whether it picks up the last answer, as "threatened him how?" does."""
    said, scope = _said(sentence), scene.scope
    topics = scope.topics.get(scope.listener, ())
    last = next((each.answer for each in topics if each.id == scope.subject), None)
    if last is None or not _HERO.isdisjoint(said) or said[0] in ("ask", "tell"):
        return False
    if said[0] in lexicon().sets["asks"] or any(act.reading.authored for act in acts):
        return False
    repeats = not set(words_in(last).forms).isdisjoint(map(root, said))
    curt = said[0] in ("no", "not", "never") or said[-1] in lexicon().sets["wonders"]
    return repeats or curt or not _handles(acts)


def _opens_with_a_request(sentence: list[Clause], scene: Scene) -> bool:
    """As "give me a pint, and who is that?" does."""
    said = _said(sentence)
    orders = parlance().purchases.match(said, 0) or said[0] in ("a", "an", *lexicon().numbers)
    return said[1:2] == ["me"] or bool(scene.scope.wares and orders)


def _asks_of_the_absent(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """In mid-talk, "could I bribe the mayor?" is for whoever knows him, and nothing is tried."""
    scope, act, said = scene.scope, acts[0], _said(sentence)
    if not scope.listener or acts[1:] or act.reading.authored or said[0] not in _ASKING:
        return False
    if act.action in (Action.TALK, Action.GO) or act.sense is Sense.ACCUSE:
        return False
    if act.action is Action.STUDY:
        if not _HERO.isdisjoint(said) or any(word in scene.by_word for word in said):
            return False
        found = best_topic(words_of(sentence[0].words), scope.topics[scope.listener], scope.cast)
        return bool(found and found.score >= LOOSE)
    core = sentence[0].core
    if act.action is Action.SNEAK and not scene.of_kind(Kind.FOE):
        return any(token.word in _SOMEBODY or _is_absent(token, scene) for token in core)
    hostile = act.action in (Action.PERSUADE, *ATTACKS)
    return hostile and any(_is_absent(token, scene) for token in core[1:6])


def _is_absent(token: Token, scene: Scene) -> bool:
    return not token.classes.isdisjoint({"being", "name"}) and token.base not in scene.by_word


def _is_put_to_them(sentence: list[Clause], acts: list[Act], floor: bool, talking: bool) -> bool:
    said = _said(sentence)
    if any(act.reading.authored or act.action in SPEECH for act in acts):
        return False
    if parlance().clipped.match(said, 0):
        return floor or not _handles(acts)
    if _HERO.isdisjoint(said):
        return talking or (floor and "you" in said)
    absent = any("being" in t.classes for t in sentence[0].core[1:4]) and not acts[0].grounded
    visit = absent and said[0] in ("can", "may", "could") and said[1:3] == ["i", "see"]
    # "Can I have a look round?" needs nobody's leave.
    asks = parlance().permissions.match(said, 0) and acts[0].action is not Action.STUDY
    leave = visit or asks
    return floor and bool(leave) and not _handles(acts)


def _bids(sentence: list[Clause], acts: list[Act], floor: bool, scene: Scene) -> bool:
    """Whether a command is for the hearer: "go to bed, Ann", "take me there"."""
    first, said = sentence[0], _said(sentence)
    if any(clause.lead.subject and clause.lead.mood is Mood.ACT for clause in sentence[1:]):
        return False
    if scene.scope.subject and parlance().returns.match(said, 0) and not any(map(_leaves, acts)):
        return True
    if said[0] in ("let", "ask", "talk", "speak") or first.lead.mood is not Mood.ACT:
        return False
    tokens = [token for clause in sentence for token in clause.tokens]
    raised = any(act.action is Action.TALK and act.reading.topic for act in acts)
    if said[0] in ("tell", "say") and raised:
        return False
    if _ends_with_a_name(tokens, sentence, scene) and not any(a.sense is Sense.GREET for a in acts):
        return not any(act.sense in (Sense.THANK, Sense.ACCUSE) for act in acts)
    if any(act.reading.authored or act.action in ATTACKS for act in acts):
        return False
    line = [t for t in first.line if tokens[0].start <= t.start <= tokens[-1].start]
    if any(all(calls(t, scene) for t in part) for part in parts_of(line)[1:-1]):
        return not any(act.action in SPEECH for act in acts)  # "wait here, Ann, and keep watch"
    if parlance().biddings.match(said, 0) or parlance().biddings.match(said, first.lead.at):
        return floor and (said[0] != "describe" or not acts[0].grounded)
    if said[0] == "have" and "my" in said and acts[0].sense is Sense.CONSUME:
        return True  # "Have one of my apples."
    if any(act.action is Action.PERSUADE and act.sense is not Sense.CALM for act in acts):
        return False
    if raised or (said[1:] == ["me"] and acts[0].action is Action.STUDY):
        return False
    if floor and acts[0].sense is Sense.TELL and not acts[0].reading.targets and said[3:]:
        return True  # "Confess, and it will go easier."
    carried = any(act.action is Action.TAKE and act.grounded for act in acts) and "with" in said
    if _names_the_hero(said) and not carried:
        return floor or not _handles(acts)
    return floor and not _HEARER.isdisjoint(said)


def _names_the_hero(said: list[str]) -> bool:
    return any(word in ("me", "us") and before not in _BESIDE for before, word in pairwise(said))


def _leaves(act: Act) -> bool:
    ways = (Kind.EXIT, Kind.PLACE)
    return any(target.kind in ways for target in act.reading.targets) or not act.clause.core[3:]


def _ends_with_a_name(tokens: list[Token], sentence: list[Clause], scene: Scene) -> bool:
    last, line = parts_of(tokens)[-1], sentence[0].line
    before = [token.word for token in line if token.end <= last[0].start][-1:]
    named = len(last) < 3 and all(calls(token, scene) for token in last)
    return named and before == [","] and last[0] is not tokens[0] and last[-1].word != "old"


def _tells_of_aims(sentence: list[Clause], acts: list[Act], talking: bool, scene: Scene) -> bool:
    """In mid-talk, "I only want to get him out" and "I don't take bribes" do nothing."""
    first, said = sentence[0], _said(sentence)
    if any(act.action in (*SPEECH, *ATTACKS, Action.CAST) for act in acts[:1]):
        return False
    if first.lead.mood is Mood.NEGATED:
        return len(sentence) == 1 and len(said) > 4 and not _handles(acts)
    lead = {token.word for token in first.tokens[: first.lead.at + 1]}
    if lead.isdisjoint(_WISHES | _VOWS) or first.lead.mood is not Mood.ACT:
        return False
    if any(act.reading.authored for act in acts):
        return talking and not lead.isdisjoint(_WISHES)
    if said[1] in ("need", "want") and said[2:3] != ["to"]:
        return not (scene.scope.wares or _handles(acts))
    core = [token for clause in sentence for token in clause.core]
    absent = any(token.word in _SOMEBODY or _is_absent(token, scene) for token in core[1:4])
    journey = acts[0].action is Action.GO or acts[0].sense in (Sense.TAIL, Sense.SHOW)
    rescue = acts[0].verb in ("get", "keep", "bring", "save", "help", "stop", "catch", "clear")
    if absent and not journey and (rescue or "whoever" in said or not acts[0].grounded):
        return acts[0].action is not Action.GIVE and acts[0].sense is not Sense.EXAMINE
    lacking = any(act.reading.missing_target for act in acts) and not _handles(acts)
    return lacking and talking and not journey and not lead.isdisjoint(_WISHES)


def _goes_on_to_them(ahead: list[Token]) -> bool:
    return any(token.word in _HEARER or token.word == "?" for token in ahead)
