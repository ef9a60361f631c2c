"""A line's orders to followers, set apart from what the hero does."""

from dataclasses import replace

from solo.engine.reading import Action, Kind, Noun, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.fights.bidding import (
    Bidding,
    bidding_in,
    called_at,
    hails_another,
    is_the_heros,
    order_cues,
    pieces,
)
from solo.language.fights.duties import MOVE, as_order, obey
from solo.language.fights.war_cries import foes_in, foes_of
from solo.language.grammar.clauses import Clause, Link, clauses
from solo.language.grammar.meaning import understand
from solo.language.grammar.mood import Lead
from solo.language.lexicon import lexicon
from solo.language.lines.sequence import combine
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene, names, ref
from solo.language.tokens import BREAKS, Tag, Token, bases

_HEROS = (Action.CAST, Action.RANGED)
_KEEPING_CLEAR = (Sense.WITHDRAW, Sense.DODGE, Sense.COVER)


def with_orders(acts: list[Act], tokens: list[Token], line: str, scene: Scene) -> list[Act] | None:
    """The line's acts with its orders set apart, or None if it gives none."""
    if MOVE not in scene.scope.moves:
        return None
    party = [noun for noun in scene.of_kind(Kind.PERSON) if "follower" in noun.tags]
    called = {name[-1] for noun in party for name in names(noun)} | order_cues().pets
    if not scene.scope.fighting and called.isdisjoint(token.base for token in tokens):
        return None
    scripted = [
        token.base
        for act in acts
        if _is_scripted(act, called, scene)
        for token in act.clause.tokens
    ]
    if not called.isdisjoint(scripted):
        return None
    last = acts[-1]
    pleads = acts[1:] and last.action in SPEECH and foes_of(last) and last.tokens[-1].quoted
    if pleads and not last.tokens[0].quoted:  # what is said to a foe stays in one piece
        rest = [token for token in tokens if token.start < last.tokens[0].start]
        orders = with_orders(acts[:-1], rest, line, scene)
        for act in orders or ():
            act.update(sense=Sense.SHOUT if act.reading.move == MOVE else act.sense)
        return [*orders, last] if orders else None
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
        given = obey(bidding, piece, asked, line, scene) if bidding else []
        if not bidding and (joint := _together(piece, party, line, scene)):
            found += joint[any(isinstance(each, Act) for each in found) :]
            continue
        # Only an order, a question or a name by itself holds a follower's ear for the next words.
        if given and bidding and bidding.words is piece:
            given[0].opening = f"{scene.nouns[hearers[0]].name}, "
        hailed = bidding and not (bidding.words[2:] or (bidding.reported and bidding.words))
        heeds = not own and (given or asked or hailed)
        # Whatever is said after calling a follower off is for the foe.
        heeds = heeds and not (given and given[0].reading.bidden == "ease" and scene.standing)
        hearers = bidding.hearers if bidding and heeds else ()
        unbidden = not bidding or bidding.words is piece
        if given:
            before = [each.reading.bidden for each in found if isinstance(each, Act)]
            repeats = (
                bidding and bidding.words is piece and before[-1:] == [given[0].reading.bidden]
            )
            # A later order is read again when its turn comes, and brings its chore along then.
            later = any(_acts_of(each, acts, line, scene) for each in found)
            found += [] if repeats and not given[1:] else given[: 1 if later else None]
            found += [own] if own else []
        elif bidding and not asked and _is_their_business(bidding, piece):
            aside = True
        elif asked or is_the_heros(piece) or (unbidden and _is_a_deed(piece, line, scene)):
            found.append(piece + own)
    if not ((aside and found) or any(isinstance(each, Act) for each in found)):
        return None
    ordered = [act for each in found for act in _acts_of(each, acts, line, scene)]
    if scene.standing and ordered[1:]:
        # A word called out takes no turn from the deed that goes with it.
        _share_out(ordered, scene)
        ordered.sort(key=lambda act: act.reading.move != MOVE)
        for act in ordered[:-1]:
            act.update(sense=Sense.SHOUT if act.reading.move == MOVE else act.sense)
    return ordered


def _is_scripted(act: Act, called: set[str], scene: Scene) -> bool:
    """A chore of the author's that a follower is told to do is an order like any other."""
    phrases = scene.scope.phrases.get(act.reading.authored or "", ())
    said = {word for phrase in phrases for word in bases(phrase)}
    chore = act.verb == "say" and said.isdisjoint({*called, *lexicon().sets["speech"]})
    return bool(act.reading.authored) and not chore


def _share_out(acts: list[Act], scene: Scene) -> None:
    """ "The other" that a follower is set on is not the one that this line attacks."""
    standing = [ref(foe) for foe in scene.standing]
    for act in acts:
        if act.reading.move == MOVE and any(token.word == "other" for token in act.tokens):
            taken = {foe for each in acts if each is not act for foe in foes_of(each)}
            if other := next((foe for foe in standing if foe not in taken), None):
                act.update(targets=tuple(other if t in taken else t for t in act.reading.targets))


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
    elif said[0] == "we" and said[1:] and party:
        hearers, call, own = tuple(map(ref, party)), piece[:1], piece[1:]
        own = own[said[1] in ("both", "all") :]
    else:
        return []
    deeds = [understand(clause, line, scene) for clause in clauses(own, scene)]
    assault = deeds and (deeds[0].action in ATTACKS or deeds[0].verb in ("flank", "surround"))
    if not (assault and scene.of_kind(Kind.FOE)):
        return []
    return [as_order("attack", (*hearers, *foes_in(own, scene)), call, line), own]


def _is_a_deed(piece: list[Token], line: str, scene: Scene) -> bool:
    """As "Parry and riposte" is, with no "I", and "Good boy" is not."""
    read = (understand(clause, line, scene) for clause in clauses(piece, scene))
    acts = any(act.action not in (Action.NONE, Action.TALK) for act in read)
    return acts or (bool(piece[2:]) and hails_another(piece, scene))


def _own_part(words: list[Token], line: str, scene: Scene) -> list[Token]:
    """What the hero goes on to do in "I call Ash to heel and go north"."""
    for at, token in enumerate(words[:-1]):
        joins = token.word in ("and", "then") or token.tag == Tag.COMMA
        if joins and words[at + 1].word in lexicon().verbs:
            rest = words[at + 1 :]
            if all(t.tag in BREAKS for t in words[1:at]) and words[0].word in ("off", "back"):
                return rest  # nothing more is asked of one who is called off
            deed = understand(Clause(rest, Lead(subject=True), Link.AND), line, scene)
            mine = token.word == "then" or any(each.word in ("my", "myself") for each in rest)
            mine = mine and deed.action in ATTACKS
            mine = mine or (deed.sense in _KEEPING_CLEAR and words[0].word != "to" and at < 3)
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
