"""Which of the things that a follower can do an order means."""

from dataclasses import replace

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.fights.bidding import (
    Bidding,
    opening_of,
    order_cues,
)
from solo.language.fights.fight_words import fight_words
from solo.language.fights.war_cries import foes_in
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.meaning import understand
from solo.language.grammar.mood import Lead
from solo.language.grammar.nouns import SELF
from solo.language.lexicon import lexicon
from solo.language.lines.steps import is_attempt, is_journey
from solo.language.scene import Scene, ref
from solo.language.tokens import PUNCTUATION, Tag, Token, span

MOVE = "order_hirelings"
LEND = "lend"  # a chore, which the follower and the hero then do between them
DOSE = "dose"  # something of the hero's to eat or drink

_BY_SENSE = {
    **dict.fromkeys((Sense.WITHDRAW, Sense.HIDE, Sense.COVER, Sense.DODGE, Sense.FLEE), "back"),
    **dict.fromkeys((Sense.GUARD, Sense.PARRY), "guard"),
    **dict.fromkeys((Sense.SEARCH, Sense.LOOK), "search"),
    Sense.HEAL: "heal",
    Sense.SMELL: "track",
    Sense.TAIL: "track",
}
_AT_FOES = ("attack", "menace")
_THE_FOE = frozenset({"it", "its", "him", "his", "her", "them", "their", "thing"})
_THEIR_OWN = (Sense.SMELL, Sense.HIDE, Sense.CREEP, Sense.EQUIP, Sense.CONSUME)
_CHORES = (Action.USE, Action.TAKE, Action.EXERT, Action.STUDY, Action.DROP, Action.SNEAK)


def as_order(order: str, targets: tuple[Ref, ...], piece: list[Token], line: str) -> Act:
    act = Act.of(Clause(piece, Lead(), Link.SENTENCE), Action.TALK, Sense.TELL)
    act.update(move=MOVE, bidden=order, targets=targets, topic=span(line, piece))
    return act


def obey(bidding: Bidding, piece: list[Token], asked: bool, line: str, scene: Scene) -> list[Act]:
    """The order may follow a "don't" or an "if", or come before the name."""
    words = bidding.words
    comma = next((at for at, token in enumerate(words) if token.tag == Tag.COMMA), len(words))
    said = [token.base for token in words]
    later = said[:1] in (["if"], ["when"])
    if later and words[comma + 1 :] and not scene.scope.fighting and "you" not in said[:comma]:
        return [as_order("watch", bidding.hearers, piece, line)]
    preamble = later or "ceasing" in opening_of(said, 0)[0]
    for each in (
        words[comma + 1 :] * preamble,
        words,
        bidding.earlier if scene.scope.fighting else (),
    ):
        if (each or each is words) and (
            given := _obey(bidding._replace(words=list(each)), piece, asked, line, scene)
        ):
            return given
    return []


def _obey(bidding: Bidding, piece: list[Token], asked: bool, line: str, scene: Scene) -> list[Act]:
    words, tagged = _untagged(bidding.words)
    opening, at = opening_of([token.base for token in words], 0)
    if (asked and not tagged and "asking" not in opening) or not (words or bidding.implied):
        return []
    if [token.word for token in words[at : at + 2]] == ["let", "us"]:
        ours = understand(Clause(words[at + 2 :], Lead(subject=True), Link.SENTENCE), line, scene)
        urgent = ours.action in (Action.FLEE, Action.GO, *ATTACKS)
        return [ours] if urgent and scene.scope.fighting else []
    if "prone" in scene.tags(SELF) and _raises_me(words[at:]):
        rise = Act.of(Clause(words[at + 2 :], Lead(), Link.AND), Action.EVADE, Sense.STAND)
        rise.opening = "I get "
        return [as_order(LEND, bidding.hearers[:1], piece, line), rise]
    words = _in_plain_form(words[at:])
    deed = understand(Clause(words, Lead(subject=True), Link.SENTENCE), line, scene)
    if _is_a_retreat(deed, piece, scene):
        return [deed]
    order = _order(words, deed, scene) or bidding.implied
    sent_in = (scene.scope.fighting and order == "scout") or foes_in(words, scene)
    if bidding.implied == "attack" or (bidding.implied == "scout" and sent_in):
        order = "attack"
    if "ceasing" in opening:
        order = "ease" if order in ("attack", "guard", "watch") or deed.action in ATTACKS else ""
    if order == "aid" and scene.scope.fighting and words[:1] and words[0].word == "help":
        order = "attack"
    if not order:
        return []
    if order == DOSE:
        act = Act.of(Clause(piece, Lead(), Link.SENTENCE), Action.GIVE, Sense.GIVE)
        act.update(targets=bidding.hearers[:1], tool=_dose(deed, scene))
        return [act]
    aims = foes_in(words, scene) if order in _AT_FOES else deed.reading.targets
    aimed = order in (*_AT_FOES, "track", LEND)
    aims = tuple(thing for thing in aims if aimed and thing.kind not in (Kind.PERSON, Kind.SELF))
    act = as_order(order, (*bidding.hearers, *aims), piece, line)
    scene.mention(*aims)
    if order != LEND:
        return [act]
    if words[1:] and line[words[0].start : words[0].end].lower() != words[0].word:
        deed.opening, deed.tokens = f"I {words[0].word} ", words[1:]  # not "searches"
    return [act, deed]


def _is_a_retreat(deed: Act, piece: list[Token], scene: Scene) -> bool:
    """Whoever calls "Everyone, run!" is running too, and the followers go along."""
    said = {token.word for token in piece}
    if not scene.scope.fighting or said.isdisjoint(order_cues().ourselves) or "not" in said:
        return False
    leaves = is_journey(deed) and deed.grounded and piece[-1].word != "back"
    return leaves or deed.action is Action.FLEE


def _raises_me(words: list[Token]) -> bool:
    said = [token.word for token in words]
    return said[1:2] == ["me"] and said[2:] in (["up"], ["to", "my", "feet"])


def _tends_a_foe(words: list[Token], scene: Scene) -> bool:
    """To carry her, or to help her up, is no attack."""
    said = [token.base for token in words]
    helps = said[:1] == ["help"] and not {"up", "upstairs", "down"}.isdisjoint(said)
    kindly = helps or not order_cues().tending.isdisjoint(said[:1])
    return kindly and fight_words().blows.isdisjoint(said) and bool(foes_in(words[:3], scene))


def _untagged(tokens: list[Token]) -> tuple[list[Token], bool]:
    """The words less a closing "would you", and less the follower's own tools."""
    words = [token for token in tokens if token.tag not in PUNCTUATION]
    tag = (
        order_cues().openings.match([token.base for token in words[-2:]], 0) if words[2:] else None
    )
    tagged = tag == ("asking", 2)
    words = words[:-2] if tagged else words
    said = [token.word for token in words]
    ends = (at for at in range(1, len(said)) if said[at : at + 2] == ["with", "your"])
    return words[: next(ends, len(words))], tagged


def _in_plain_form(words: list[Token]) -> list[Token]:
    """The "goes" of "while Ash goes for him", and the "shielding" of "stop shielding me"."""
    if words[:2] and [t.word for t in words[:2]] in (["help", "me"], ["help", "us"]):
        chore = words[2 + (words[2:3] != [] and words[2].word == "to") :]
        words = chore if chore and chore[0].word in lexicon().verbs else words
    verb = lexicon().verb(words[0].word) if words else None
    if not verb or verb[0] == "be":
        return words
    return [replace(words[0], word=verb[0], base=verb[0]), *words[1:]]


def _dose(deed: Act, scene: Scene) -> Ref | None:
    """What a follower is to swallow. "Drink this" is a remedy."""
    target = deed.reading.target
    if target and target.kind is Kind.CARRIED:
        return target
    pointed = deed.verb == "drink" and any(phrase.head.word == "this" for phrase in deed.phrases)
    remedies = (n for n in scene.of_kind(Kind.CARRIED) if "healing" in n.tags and pointed)
    return next((ref(noun) for noun in remedies if "slow" not in noun.tags), None)


def _levels(said: list[str]) -> bool:
    """As in "put your spear to his neck" and "keep your bow on him"."""
    held = said[:1] and said[0] in ("put", "hold", "keep", "level", "point", "train", "press")
    return (
        bool(held)
        and said[1:2] == ["your"]
        and not {"to", "on", "at"}.isdisjoint(said[3:4])
        and said[2] not in ("eye", "ear", "hand", "back")
    )


def _order(words: list[Token], deed: Act, scene: Scene) -> str:
    said = [token.base for token in words]
    violent = deed.action in ATTACKS and not deed.guessed
    spared = {"fallen"} if violent else {"fallen", "calm", "surrendered"}
    foes = any(spared.isdisjoint(foe.tags) for foe in scene.of_kind(Kind.FOE))
    if foes and (deed.sense is Sense.THREATEN or _levels(said)):
        return "menace"
    if _tends_a_foe(words, scene):
        return LEND
    cued = [
        found for found in order_cues().orders.matches(said, 0) if foes or found[0] not in _AT_FOES
    ]
    target = deed.reading.target
    handled = target is not None and target.kind in (Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
    handled = handled or (deed.sense is Sense.BURN and target is not None)
    handled = handled or (target is not None and target.kind is Kind.FOE and not foes)
    handled = handled or (deed.action is Action.EXERT and not (target or foes))
    chore = deed.action in _CHORES and deed.sense not in _THEIR_OWN
    at_foe = foes and (bool(foes_in(words, scene)) or "one" in said)
    doubtful = () if at_foe else ("search", "attack", "ease", "track")
    if cued and not (chore and handled and cued[0][0] in doubtful):
        order, end = cued[0]
        # A word such as "go" or "back" is an order only by itself, and "run him through" a blow.
        slight = said[0] in ("go", "back", "now", "off", "down", "in", "hold") or (
            violent and at_foe
        )
        if end == len(said) or end > 1 or not slight:
            return order
    if deed.sense is Sense.CONSUME:
        return DOSE * (_dose(deed, scene) is not None)
    if deed.action in ATTACKS and not foes and not handled:
        return "watch"  # for whatever may come
    if foes and (
        deed.action in ATTACKS
        or (deed.sense is Sense.UNKNOWN and is_attempt(deed))
        or deed.sense is Sense.JUMP
        or not fight_words().vitals.isdisjoint(said)
        or (at_foe and deed.sense not in _BY_SENSE and said[0] not in ("here", "there", "that"))
    ):
        return "attack"
    if chore and handled:
        return LEND if said[0] in lexicon().verbs else ""
    if deed.action is Action.GO and (handled or not target) and not foes:
        return "scout" if {"ahead", "first", "look", "see"}.intersection(said) else ""
    # In a fight, whatever else is to be done to "him" or "that thing" comes to taking it on.
    bidden = scene.scope.fighting and said[:1] and said[0] in lexicon().verbs
    bidden = bidden and deed.action not in (Action.TALK, Action.RECALL, Action.STUDY, Action.GIVE)
    return _BY_SENSE.get(deed.sense, "attack" * bool(bidden and _THE_FOE.intersection(said)))
