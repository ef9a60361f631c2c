"""Talk about a deed, which is no request for it, no promise of it and no doing of it."""

import re

from solo.engine.reading import Action, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.scene import Scene, names
from solo.language.talk.topics import words_in
from solo.language.tokens import Tag, tokenize

_LEAD = r"(?:(?:so|and|but|well|oh|now|then|say|tell me|i (?:hear|heard|bet|see|gather|wonder)) )*"
_OTHERS = r"(?:the|that|th[oe]se|s?he|they|his|her|their|people|\w+one|\w+body|\w{3,}[^s\W]s)"
_FACTUAL = re.compile(
    rf"{_LEAD}(?:do(?:es| you (?:ever|often|know|think|remember)| {_OTHERS})|did|was|were|has|had"
    rf"|have you (?!got|a|any|some)\w+|who|whose|why(?! not| do not)|when|where|which"
    rf"|how (?!about)\w+|what (?:did|does|do|was|were|happened|made)"
    rf"|is there (?:any|some)(?:thing|one|body)|(?:is|are|would) {_OTHERS})\b"
)
_STATED = re.compile(rf"{_LEAD}(?:(?:if|whether) )?{_OTHERS} \w+ \w+")
_OWN_WISH = re.compile(r"\b(?:me|us|my|our|please|(?<!did )(?:i|we)|let us)\b")
_MEANTIME = re.compile(r" (?:before|after|until|while) .*")
_MUSING = re.compile(
    r"(?:so |but |and |well )?(?:should (?:i|we)|what (?:happens |would happen )?if (?:i|we)"
    r"|how (?:do|would) (?:i|we)|i am not sure|i wonder (?:who|why|whether)|(?:maybe|perhaps) later"
    r"|no (?:need|point|sense|use)|i think about|is it (?:safe|wise|worth)"
    r"|it would be (?:stupid|mad|foolish|rude|wrong|silly|unwise))\b"
)
_BIDDING = ("ask", "tell", "persuade", "convince", "urge")
_ASKING = ("order", "demand", "beg", "request")
_PLEDGING = ("promise", "swear", "offer", "vow")


def only_muses(act: Act) -> bool:
    """Whether the line weighs a deed, as "should I pull it?" does, and leaves it undone."""
    tokens = act.clause.tokens
    several = any(token.tag == Tag.STOP for token in tokens[:-1])
    return not several and bool(_MUSING.match(" ".join(token.word for token in tokens[:7])))


def only_speaks_of(act: Act, wanted: Act) -> bool:
    """Whether the line, as in "does he come here for a drink?", asks for nothing to be done."""
    if act.action not in SPEECH or not (act.verb == "say" or act.sense is Sense.ASK):
        return False
    opening = {token.word for token in wanted.clause.core[1:5]}
    bids = wanted.verb in _BIDDING and "about" not in opening and opening & {"to", "for"}
    urges = wanted.verb == "say" and wanted.clause.words[0].word in ("we", "let", "come")
    request = bool(bids) or urges or wanted.verb in _ASKING or wanted.action not in SPEECH
    if not (request or wanted.verb in _PLEDGING):
        return False
    subject = set(map(root, words_in(wanted.reading.topic).content))
    parts = [_plain(part) for part in re.split(r"[,.!?;]", act.reading.topic)]
    parts = [part for part in parts if part]
    telling = [part for part in parts if not subject.isdisjoint(map(root, part.split()))] or parts
    return bool(telling) and all(_is_about_others(part, request) for part in telling)


def _plain(text: str) -> str:
    return " ".join(token.word for token in tokenize(text))


def _is_about_others(words: str, request: bool) -> bool:
    """A statement about others may still be a promise: "he will never hear of it"."""
    lead = re.match(_LEAD, words)
    rest = words[lead.end() if lead else 0 :]
    if _OWN_WISH.search(_MEANTIME.sub("", rest)):
        return False
    orders = rest.partition(" ")[0] in lexicon().verbs
    return bool(_FACTUAL.match(rest) or (request and not orders and _STATED.match(rest)))


def is_stray(act: Act, wanted: Act, scene: Scene) -> bool:
    """Whether words that declare no deed have only a chance likeness to an author's phrase."""
    lead, said = act.clause.lead, {token.base for token in act.tokens}
    theirs = {token.base for token in wanted.tokens}
    if act.verb == "buy":
        wares = {name[-1] for ware in scene.scope.wares for name in names(ware)}
        return bool(said & wares - theirs)
    if act.verb == "say" and act.sense is Sense.TELL and not act.reading.targets:
        # To speak of the guards is not to speak to them.
        hails = wanted.action in SPEECH and wanted.verb not in ("say", "tell")
        return hails and act.clause.words[0].word in ("a", "an", "the") and "you" not in said
    verbless = act.action is Action.NONE and not lead.subject
    if verbless and act.clause.core[0].tag == Tag.PREPOSITION:
        return act.clause.core[-1].word == "it"  # "to hell with it"
    wonders = lead.mood is Mood.REMARK and not act.verb and "i" in said
    return wonders and said.isdisjoint(t.base for t in wanted.tokens if t.base in scene.by_word)
