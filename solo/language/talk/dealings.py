"""Talk that is really business: shopping, hiring, a gift or pressure."""

import re
from collections.abc import Sequence

from solo.engine.reading import Action, Gist, Kind, Purport, Ref, Sense, Subject
from solo.language.act import Act
from solo.language.matching import one_of
from solo.language.scene import Scene
from solo.language.talk.gists import parts_of
from solo.language.talk.inquiry import Inquiry
from solo.language.talk.leverage import pressure
from solo.language.talk.purport import ARGUMENT
from solo.language.talk.topics import words_of
from solo.language.tokens import Token

_SHOPPING = frozenset({"have", "got", "sell", "price", "cost", "stock", "need", "much"})
_OFFERING = re.compile(
    r"(?:have|take|you (?:can|may) have|i (?:will|can) give you) "
    r"(?!you |my word)(.+?)(?: (?:for|if) .*)?"
)


def is_business(act: Act, who: str, speech: Inquiry, answer: Subject | None, scene: Scene) -> bool:
    """Take it as shopping, hiring or persuasion, if it is one of those."""
    person, subjects = Ref(Kind.PERSON, who), scene.scope.topics[who]
    if scene.scope.wares and _talks_shop(act, _seller(who, scene), speech.heard.rest, scene):
        return True
    if act.reading.gist is Gist.INVITE and "for_hire" in scene.tags(person):
        act.update(move="recruit", targets=(person,))
        return True
    spoken = act.sense is Sense.TELL or act.verb == "say"
    if spoken and (gift := _held_out(speech.tokens, scene)):
        act.update(action=Action.GIVE, sense=Sense.GIVE, targets=(person,), tool=gift)
        return True
    kept = [each.id for each in subjects if each.secret and not each.told]
    if kept and Purport.PRICING in act.reading.purports and (not answer or answer.secret):
        pending = scene.scope.subject if scene.scope.subject in kept else kept[0]
        act.update(subjects={who: answer.id if answer else pending}, gist=None)
        return True
    if Purport.SUSPICION in act.reading.purports:
        return False
    moves_on = answer is not None and not (answer.secret or answer.told)
    if not moves_on and _argues(act, speech, subjects, scene):
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE, subjects={who: ""})
    if sense := pressure(speech.tokens, speech.heard, answer, subjects):
        act.update(action=Action.PERSUADE, sense=sense, subjects={who: answer.id if answer else ""})
    return act.action is Action.PERSUADE


def _argues(act: Act, speech: Inquiry, subjects: Sequence[Subject], scene: Scene) -> bool:
    """A whole speech that comes straight after an evasion is a reason to think again."""
    balked = any(each.evaded and each.id == scene.scope.subject for each in subjects)
    spoken = act.verb == "say" and speech.words.stated and not act.reading.gist
    return balked and spoken and len(speech.tokens) > ARGUMENT


def _seller(who: str, scene: Scene) -> str:
    """A follower keeps no shop."""
    keepers = [
        n.id for n in scene.of_kind(Kind.PERSON) if n.tags.isdisjoint(("follower", "for_hire"))
    ]
    return who if who in keepers or not keepers else keepers[0]


def _held_out(tokens: list[Token], scene: Scene) -> Ref | None:
    """What the hero offers in "here, have some of my bread"."""
    for part in parts_of(tokens):
        said = [token.word for token in part if token.word not in ("here", "please")]
        offered = _OFFERING.fullmatch(" ".join(said))
        if offered and (item := one_of(offered[1], scene.of_kind(Kind.CARRIED))):
            return Ref(Kind.CARRIED, item)
    return None


def _talks_shop(act: Act, who: str, rest: list[Token], scene: Scene) -> bool:
    """Take a question about stock or prices as one, before any topic that mentions the goods."""
    said, pricing = [token.word for token in rest], act.reading.gist is Gist.WARES
    if pricing and "my" in said and (item := one_of(" ".join(said), scene.of_kind(Kind.CARRIED))):
        act.update(subjects={who: ""}, about=Ref(Kind.CARRIED, item))
        return True
    gossip = not {
        "who",
        "did",
        "does",
        "already",
        "why",
        "sold",
        "bought",
        "ever",
        "lately",
    }.isdisjoint(said)
    shopping = pricing or (_SHOPPING.intersection(said) and not gossip)
    shopping = shopping or said[:2] == ["what", "does"] or said[-2:] == ["any", "good"]
    quoted = any(ware.id == scene.scope.subject for ware in scene.scope.wares)
    if quoted and Purport.HAGGLE in act.reading.purports:
        act.update(subjects={who: ""}, named=scene.scope.subject, gist=Gist.WARES)
        return True
    ware = one_of(" ".join(said), scene.scope.wares) if shopping else None
    if not ware and (not pricing or words_of(rest).content):
        return False
    act.update(subjects={who: ""}, named=ware, gist=Gist.WARES)
    return True
