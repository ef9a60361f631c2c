"""Sentences that are said to a foe: a bluff, an order, or a question for the beaten."""

from solo.engine.reading import Action, Gist, Kind, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook
from solo.language.scene import PORTABLE, Scene
from solo.language.talk.choice import best_topic
from solo.language.talk.gists import calls, hear, parts_of
from solo.language.talk.inquiry import inquiry, questions_in
from solo.language.talk.parlance import parlance
from solo.language.talk.statements import declares_a_deed, has_company, later_words
from solo.language.tokens import Tag, Token

_FELLOWS = frozenset({"man", "woman", "fellow", "gentleman", "mate", "fool", "folk"})
_ENDEARING = frozenset({"my", "good", "dear", "old", "young", "you", "little"})
_BEATEN = frozenset({"surrendered", "calm", "helpless", "fallen"})
_HERO = frozenset({"i", "we", "me", "us", "my", "our"})
_SPOKEN = (Sense.ASK, Sense.TELL, Sense.THREATEN, Sense.CONVINCE)
_OF_THE_FOE = frozenset({"he", "she", "they", "them"})
_ASIDE = _OF_THE_FOE | {"i", "him", "his", "her", "it", "its", "their"}


def is_a_claim(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """Whether it gives a foe a reason not to fight: "I'm with the band", "the bride sent us"."""
    hostile = [foe for foe in scene.of_kind(Kind.FOE) if foe.tags.isdisjoint(_BEATEN)]
    if not hostile or sentence[-1].asked or has_company(scene) or not sentence[0].words:
        return False
    words = [token for clause in sentence for token in clause.words]
    if declares_a_deed(later_words(sentence)) or words[-1].word in parlance().insults:
        return False
    if any("rules" in token.classes and token.word not in ("name", "list") for token in words):
        return False
    line = [t for t in sentence[0].line if words[0].start <= t.start <= words[-1].start]
    gists = hear(line, scene).gists
    if _denies_being(sentence[0]):
        return not any(act.grounded for act in acts)
    if any(map(_is_earnest, acts)):
        return gists == [Gist.COMFORT] and len(sentence) == 1
    return Gist.COMFORT in gists or any(_claims(part, scene) for part in parts_of(line))


def _denies_being(clause: Clause) -> bool:
    """As in "we are not thieves"."""
    said = [token.word for token in clause.words]
    denies = said[:3] in (["i", "am", "not"], ["we", "are", "not"]) and bool(said[3:])
    return denies and (said[3] in ("a", "an", "the") or clause.words[3].base != said[3])


def _is_earnest(act: Act) -> bool:
    """The "look again" that goes with a bluff is no look of the hero's."""
    if act.action is Action.NONE or act.clause.lead.mood is not Mood.ACT:
        return False
    if act.action in (Action.STUDY, Action.WAIT):
        return act.clause.lead.subject or (act.grounded and act.verb != "look")
    return act.action is not Action.TALK or act.clause.lead.subject


def _claims(part: list[Token], scene: Scene) -> bool:
    while part and part[0].word in phrasebook().fillers:
        part = part[1:]
    said = [token.word for token in part]
    if parlance().claims.search(said):
        return _OF_THE_FOE.isdisjoint(said[:1])
    # To be someone, or to be something to someone, is no news to the GM.
    copula = next((at for at, word in enumerate(said[:4]) if word in ("am", "are", "is")), None)
    if copula is None or _HERO.isdisjoint(said) or not _OF_THE_FOE.isdisjoint(said):
        return False
    named = (token for token in part if "being" in token.classes and token.tag == Tag.WORD)
    stranger = any(token.base not in scene.by_word for token in named)
    return stranger and not any(word.endswith("ing") for word in said[copula + 1 : copula + 3])


def is_for_foes(sentence: list[Clause], acts: list[Act], scene: Scene) -> bool:
    """A question for the beaten, or words that lead up to an order."""
    said = [token.word for clause in sentence for token in clause.words]
    if any(act.reading.authored or act.action in SPEECH for act in acts):
        return False
    if parlance().visits.match(said, 0) or (sentence[-1].asked and a_foe_knows(said, scene)):
        return True
    beaten = all(foe.tags & _BEATEN for foe in scene.of_kind(Kind.FOE))
    if beaten and said[:4] == ["get", "out", "of", "here"]:
        return True
    hail = parts_of(
        [token for token in sentence[0].line if token.end <= sentence[-1].words[-1].end]
    )
    named = sentence[0].lead.mood is Mood.REMARK and all(calls(t, scene) for t in hail[-1])
    if said[:2] == ["hold", "it"] and hail[1:] and all(calls(t, scene) for t in hail[-1]):
        return True
    if hail[1:] and not sentence[0].lead.subject and (named or _is_a_form_of_address(hail[-1])):
        return not any(act.action in (*ATTACKS, Action.CAST) for act in acts)
    if not sentence[-1].asked and sentence[0].lead.mood is not Mood.REMARK:
        return False
    for following in parts_of(later_words(sentence))[:1]:
        words = [token.word for token in following]
        if parlance().orders.match(words, 0) or lexicon().demands.match(words, 0):
            return True
        if sentence[-1].asked and words[0] in ("answer", "speak", "talk") and "to" not in words[:2]:
            return True  # "Where is he? Answer me!"
    if not (beaten and sentence[-1].asked) or parlance().appraisals.match(said, 0):
        return False
    looks = not {"look", "see", "here", "carrying", "wearing"}.isdisjoint(said)
    things = (n for c in sentence for t in c.words for n in scene.by_word.get(t.base, ()))
    return not looks and not any(noun.kind in (Kind.THING, *PORTABLE) for noun in things)


def a_foe_knows(said: list[str], scene: Scene) -> bool:
    """Whether a question is on a foe's topic. One about the hero or the foe is for the GM."""
    named = {noun.id for word in said for noun in scene.by_word.get(word, ())}
    foes = [foe for foe in scene.of_kind(Kind.FOE) if "unaware" not in foe.tags]
    if not _ASIDE.isdisjoint(said) or any(foe.id in named for foe in foes):
        return False
    return any(_topic_for(foe.id, f"{' '.join(said)}?", scene) for foe in foes)


def _topic_for(foe: str, text: str, scene: Scene) -> str | None:
    if foe not in scene.scope.topics:
        return None
    asked = inquiry(text, foe, scene).words
    found = best_topic(asked, scene.scope.topics[foe], scene.scope.cast)
    return found.topic if found and (found.named or not asked.stated) else None


def _is_a_form_of_address(part: list[Token]) -> bool:
    """Such as the "my good man" that ends a sentence."""
    known = lexicon().sets["pet_names"] | _FELLOWS
    return part[-1].base in known and all(token.word in _ENDEARING for token in part[:-1])


def question_a_foe(act: Act, scene: Scene) -> bool:
    """Put it to a foe who has a topic for it. Returns whether there is one."""
    reading = act.reading
    if reading.sense not in _SPOKEN or not reading.topic:
        return False
    named = {target.id for target in reading.targets if target.kind in (Kind.FOE, Kind.PERSON)}
    # A hireling is always there, and is not who is asked unless they have the floor.
    strangers = bool(scene.strangers())
    others = has_company(scene) and (strangers or scene.scope.subject)
    for foe in scene.of_kind(Kind.FOE):
        meant = foe.id in named or not (named or others)
        if meant and (topic := _topic_for(foe.id, reading.topic, scene)):
            targets = reading.targets if named else (Ref(Kind.FOE, foe.id), *reading.targets)
            asked = [part.topic for part in questions_in(reading.topic, foe.id, scene)]
            earlier = tuple(each for each in dict.fromkeys(asked) if each not in ("", topic))
            act.update(subjects={foe.id: topic}, targets=targets, earlier_subjects=earlier)
            return True
    return False
