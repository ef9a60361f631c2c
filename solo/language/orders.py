"""Orders to followers: which of the things that they can do is meant."""

from dataclasses import replace

from solo.engine.reading import Action, Kind, Noun, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.bidding import (
    Bidding,
    bidding_in,
    called_at,
    is_the_heros,
    opening_of,
    order_cues,
    pieces,
)
from solo.language.clauses import Clause, Link, clauses
from solo.language.fight_words import fight_words
from solo.language.lexicon import lexicon
from solo.language.meaning import understand
from solo.language.mood import Lead
from solo.language.scene import Scene, names, ref
from solo.language.sequence import combine
from solo.language.steps import is_attempt, is_journey
from solo.language.tokens import BREAKS, PUNCTUATION, Tag, Token, span
from solo.language.war_cries import foes_in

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
_HEROS = (Action.CAST, Action.RANGED)
_THEIR_OWN = (Sense.SMELL, Sense.HIDE, Sense.CREEP, Sense.EQUIP, Sense.CONSUME)
_CHORES = (Action.USE, Action.TAKE, Action.EXERT, Action.STUDY, Action.DROP, Action.SNEAK)


def with_orders(acts: list[Act], tokens: list[Token], line: str, scene: Scene) -> list[Act] | None:
    """The line's acts with its orders set apart, or None if it gives none."""
    if MOVE not in scene.scope.moves:
        return None
    party = [noun for noun in scene.of_kind(Kind.PERSON) if "follower" in noun.tags]
    called = {name[-1] for noun in party for name in names(noun)} | order_cues().pets
    if not scene.scope.fighting and called.isdisjoint(token.base for token in tokens):
        return None
    scripted = [token.base for act in acts if act.reading.authored for token in act.tokens]
    if not called.isdisjoint(scripted):
        return None
    scene.recent = list(scene.scope.recent)
    found: list[Act | list[Token]] = []
    aside = False
    # Nobody says "sic" to anyone but a beast.
    hearers = tuple(map(ref, party[:1])) if tokens and tokens[0].word == "sic" else ()
    for piece, asked in pieces([replace(token, quoted=False) for token in tokens], party, scene):
        bidding = bidding_in(piece, hearers, party, scene)
        own = _own_part(bidding.words, line, scene) if bidding and bidding.reported else []
        if bidding and own:
            piece = piece[: piece.index(own[0]) - 1]
            bidding = bidding._replace(words=[t for t in bidding.words if t in piece])
        given = _obey_any(bidding, piece, asked, line, scene) if bidding else []
        if not bidding and (joint := _together(piece, party, line, scene)):
            found += joint[any(isinstance(each, Act) for each in found) :]
            continue
        # Only an order, a question or a name by itself holds a follower's ear for the next words.
        if given and bidding and bidding.words is piece:
            given[0].opening = f"{scene.nouns[hearers[0]].name}, "
        hearers = bidding.hearers if bidding and (given or asked or not bidding.words[2:]) else ()
        unbidden = not bidding or bidding.words is piece
        if given:
            before = [each.reading.bidden for each in found if isinstance(each, Act)]
            repeats = (
                bidding and bidding.words is piece and before[-1:] == [given[0].reading.bidden]
            )
            # A later order is read again when its turn comes, and brings its chore along then.
            found += [] if repeats and not given[1:] else given[: 1 if found else None]
            found += [own] if own else []
        elif bidding and not asked and _is_their_business(bidding, piece):
            aside = True
        elif asked or is_the_heros(piece) or (unbidden and _is_a_deed(piece, line, scene)):
            found.append(piece + own)
    if not ((aside and found) or any(isinstance(each, Act) for each in found)):
        return None
    ordered = [act for each in found for act in _acts_of(each, acts, line, scene)]
    if any("fallen" not in foe.tags for foe in scene.of_kind(Kind.FOE)) and ordered[1:]:
        # A word called out takes no turn from the deed that goes with it.
        ordered.sort(key=lambda act: act.reading.move != MOVE)
        for act in ordered[:-1]:
            act.update(sense=Sense.SHOUT if act.reading.move == MOVE else act.sense)
    return ordered


def _is_their_business(bidding: Bidding, piece: list[Token]) -> bool:
    """What is done "while Hob eats" is not done by the hero."""
    verb = lexicon().verb(bidding.words[0].word) if bidding.words[1:] else None
    told = (
        verb and verb[0] not in ("be", "have", "do", "say") and bidding.words[0].word.endswith("s")
    )
    return bool(told) and bidding.words is not piece and not bidding.reported


def _together(
    piece: list[Token], party: list[Noun], line: str, scene: Scene
) -> list[Act | list[Token]]:
    """The order and the hero's own blow in "Hob and I attack"."""
    said = [token.word for token in piece]
    hearers, end = called_at(piece, 0, party, scene)
    if hearers and said[end : end + 2] == ["and", "i"]:
        call, own = piece[:end], piece[end + 1 :]
    elif said[0] == "we" and not {"both", "together", "all"}.isdisjoint(said):
        hearers, call, own = tuple(map(ref, party)), piece[:1], piece[1:]
        own = own[said[1] in ("both", "all") :]
    else:
        return []
    deeds = [understand(clause, line, scene) for clause in clauses(own, scene)]
    if not (scene.of_kind(Kind.FOE) and deeds and deeds[0].action in ATTACKS):
        return []
    return [_given("attack", (*hearers, *foes_in(own, scene)), call, line), own]


def _given(order: str, targets: tuple[Ref, ...], piece: list[Token], line: str) -> Act:
    act = Act.of(Clause(piece, Lead(), Link.SENTENCE), Action.TALK, Sense.TELL)
    act.update(move=MOVE, bidden=order, targets=targets, topic=span(line, piece))
    return act


def _is_a_deed(piece: list[Token], line: str, scene: Scene) -> bool:
    """As "Parry and riposte" is, with no "I", and "Good boy" is not."""
    read = (understand(clause, line, scene) for clause in clauses(piece, scene))
    return any(act.action not in (Action.NONE, Action.TALK) for act in read)


def _own_part(words: list[Token], line: str, scene: Scene) -> list[Token]:
    """What the hero goes on to do in "I call Ash to heel and go north"."""
    for at, token in enumerate(words[:-1]):
        if token.word in ("and", "then") and words[at + 1].word in lexicon().verbs:
            rest = words[at + 1 :]
            deed = understand(Clause(rest, Lead(subject=True), Link.AND), line, scene)
            mine = any(each.word == "my" for each in rest) and deed.action in ATTACKS
            if mine or deed.action in _HEROS or (is_journey(deed) and deed.grounded):
                return rest
    return []


def _acts_of(part: Act | list[Token], acts: list[Act], line: str, scene: Scene) -> list[Act]:
    if isinstance(part, Act):
        return [part]
    start, end = part[0].start, part[-1].end
    whole = [
        act
        for act in acts
        if all(start <= t.start and t.end <= end for t in act.tokens if t.tag not in BREAKS)
    ]
    touched = [
        act
        for act in acts
        if any(start <= t.start < end and t.tag not in BREAKS for t in act.tokens)
    ]
    whole = whole if len(whole) == len(touched) else []
    read = whole or combine([understand(c, line, scene) for c in clauses(part, scene)], scene)
    return [
        act for act in read if act.tokens and act.sense is not Sense.CHATTER and act.verb != "point"
    ]


def _obey_any(
    bidding: Bidding, piece: list[Token], asked: bool, line: str, scene: Scene
) -> list[Act]:
    """The order may follow a "don't" or an "if", or come before the name."""
    words = bidding.words
    comma = next((at for at, token in enumerate(words) if token.tag == Tag.COMMA), len(words))
    said = [token.base for token in words]
    later = said[:1] in (["if"], ["when"])
    if later and words[comma + 1 :] and not scene.scope.fighting and "you" not in said[:comma]:
        return [_given("watch", bidding.hearers, piece, line)]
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
    words = _in_plain_form(words[at:])
    deed = understand(Clause(words, Lead(subject=True), Link.SENTENCE), line, scene)
    order = _order(words, deed, scene) or bidding.implied
    if bidding.implied == "attack" or (bidding.implied == "scout" and foes_in(words, scene)):
        order = "attack"
    if "ceasing" in opening:
        order = "ease" if order in ("attack", "guard", "watch") or deed.action in ATTACKS else ""
    if order == "aid" and scene.scope.fighting and words[:1] and words[0].word == "help":
        order = "attack"
    if not order:
        return []
    if order == DOSE:
        act = Act.of(Clause(piece, Lead(), Link.SENTENCE), Action.GIVE, Sense.GIVE)
        act.update(targets=bidding.hearers[:1], tool=deed.reading.target)
        return [act]
    aims = foes_in(words, scene) if order == "attack" else deed.reading.targets
    aimed = order in ("attack", "track", LEND)
    aims = tuple(thing for thing in aims if aimed and thing.kind not in (Kind.PERSON, Kind.SELF))
    act = _given(order, (*bidding.hearers, *aims), piece, line)
    scene.mention(*aims)
    if order != LEND:
        return [act]
    if words[1:] and line[words[0].start : words[0].end].lower() != words[0].word:
        deed.opening, deed.tokens = f"I {words[0].word} ", words[1:]  # not "searches"
    return [act, deed]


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


def _order(words: list[Token], deed: Act, scene: Scene) -> str:
    said = [token.base for token in words]
    foes = any("fallen" not in foe.tags for foe in scene.of_kind(Kind.FOE))
    cued = [found for found in order_cues().orders.matches(said, 0) if foes or found[0] != "attack"]
    target = deed.reading.target
    handled = target is not None and target.kind in (Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
    handled = handled or (deed.sense is Sense.BURN and target is not None)
    handled = handled or (deed.action is Action.EXERT and not (target or foes))
    chore = deed.action in _CHORES and deed.sense not in _THEIR_OWN
    at_foe = foes and (bool(foes_in(words, scene)) or "one" in said)
    doubtful = () if at_foe else ("search", "attack", "ease", "track")
    if cued and not (chore and handled and cued[0][0] in doubtful):
        order, end = cued[0]
        # A word such as "go" or "back" is an order only by itself.
        if end == len(said) or end > 1 or said[0] not in ("go", "back", "now", "off", "down"):
            return order
    if deed.sense is Sense.CONSUME and target and target.kind is Kind.CARRIED:
        return DOSE
    if deed.action in ATTACKS and not foes and not handled:
        return "watch"  # for whatever may come
    if foes and (
        deed.action in ATTACKS
        or (deed.sense is Sense.UNKNOWN and is_attempt(deed))
        or deed.sense is Sense.JUMP
        or not fight_words().vitals.isdisjoint(said)
        or (at_foe and deed.sense not in _BY_SENSE)
    ):
        return "attack"
    if chore and handled:
        return LEND if said[0] in lexicon().verbs else ""
    if deed.action is Action.GO and (handled or not target) and not foes:
        return "scout" if {"ahead", "first", "look", "see"}.intersection(said) else ""
    return _BY_SENSE.get(deed.sense, "")
