"""Orders to followers: who is told, and which of the things that they can do is meant."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Kind, Noun, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.casting import FOES
from solo.language.clauses import Clause, Link, clauses
from solo.language.lexicon import DATA, Phrases, lexicon
from solo.language.meaning import understand
from solo.language.mood import Lead
from solo.language.nouns import resolve
from solo.language.phrases import phrases
from solo.language.scene import Scene, names, ref
from solo.language.sequence import combine
from solo.language.tokens import BREAKS, PUNCTUATION, Tag, Token, span, tokenize

MOVE = "order_hirelings"
LEND = "lend"  # a chore, which the follower and the hero then do between them

_BY_SENSE = {
    **dict.fromkeys((Sense.WITHDRAW, Sense.HIDE, Sense.COVER, Sense.DODGE, Sense.FLEE), "back"),
    **dict.fromkeys((Sense.GUARD, Sense.PARRY), "guard"),
    **dict.fromkeys((Sense.SEARCH, Sense.LOOK), "search"),
    Sense.HEAL: "heal",
    Sense.SMELL: "track",
    Sense.TAIL: "track",
}
_CHORES = (Action.USE, Action.TAKE, Action.EXERT, Action.STUDY, Action.DROP, Action.SNEAK)
_JOINS = ("and", "while", "then", "as", "so", "but", "whilst")


class _Cues(NamedTuple):
    orders: Phrases[str]
    openings: Phrases[str]
    everyone: Phrases[str]
    bidding: frozenset[str]
    implied: dict[str, str]
    pets: frozenset[str]


@cache
def _cues() -> _Cues:
    table = parse_tree((DATA / "orders.yaml").read_bytes())

    def listed(texts: dict[str, str]) -> Phrases[str]:
        cues = ((cue.strip(), key) for key, text in texts.items() for cue in text.split(","))
        return Phrases(([token.base for token in tokenize(cue)], key) for cue, key in cues)

    return _Cues(
        listed(table["orders"]),
        listed({key: table[key] for key in ("asking", "urging", "ceasing")}),
        listed({"everyone": table["everyone"]}),
        frozenset(table["bidding"].split()),
        table["implied"],
        frozenset(table["pets"].split()),
    )


class _Bidding(NamedTuple):
    hearers: tuple[Ref, ...]
    words: list[Token]  # what they are to do
    implied: str = ""


def with_orders(acts: list[Act], tokens: list[Token], line: str, scene: Scene) -> list[Act] | None:
    """The line's acts with its orders set apart, or None if it gives none."""
    if MOVE not in scene.scope.moves or any(act.reading.authored for act in acts):
        return None
    party = [noun for noun in scene.of_kind(Kind.PERSON) if "follower" in noun.tags]
    scene.recent = list(scene.scope.recent)
    found: list[Act | list[Token]] = []
    hearers: tuple[Ref, ...] = ()
    for piece, asked in _pieces([replace(token, quoted=False) for token in tokens], party, scene):
        bidding = _bidding(piece, hearers, party, scene)
        given = _obey(bidding, piece, asked, line, scene) if bidding else []
        hearers = bidding.hearers if bidding else hearers
        if given:
            found += given
        elif asked or _is_the_heros(piece):
            found.append(piece)
    if not any(isinstance(each, Act) for each in found):
        return None
    ordered = [act for each in found for act in _acts_of(each, acts, line, scene)]
    if scene.scope.fighting and ordered[1:]:
        # A word called out takes no turn from the deed that goes with it.
        ordered.sort(key=lambda act: act.reading.move != MOVE)
        for act in ordered[:-1]:
            act.update(sense=Sense.SHOUT if act.reading.move == MOVE else act.sense)
    return ordered


def _acts_of(part: Act | list[Token], acts: list[Act], line: str, scene: Scene) -> list[Act]:
    if isinstance(part, Act):
        return [part]
    start, end = part[0].start, part[-1].end
    whole = [
        act
        for act in acts
        if all(start <= t.start and t.end <= end for t in act.tokens if t.tag not in BREAKS)
    ]
    read = whole or combine([understand(c, line, scene) for c in clauses(part, scene)], scene)
    return [act for act in read if act.tokens and act.sense not in (Sense.CHATTER, Sense.GESTURE)]


def _pieces(
    tokens: list[Token], party: list[Noun], scene: Scene
) -> Iterator[tuple[list[Token], bool]]:
    """The line, cut wherever someone else starts to act, and whether each piece is asked."""
    piece: list[Token] = []
    for at, token in enumerate(tokens):
        after = tokens[at + 1 : at + 5]
        joins = token.tag == Tag.COMMA or token.word in _JOINS
        if token.tag == Tag.STOP or (joins and after and _takes_over(piece, after, party, scene)):
            if piece := _bare(piece):
                yield piece, "?" in token.word
            piece = []
        else:
            piece.append(token)
    if piece := _bare(piece):
        yield piece, False


def _takes_over(piece: list[Token], after: list[Token], party: list[Noun], scene: Scene) -> bool:
    if _called(piece, 0, party, scene)[1] == len(piece):
        return False  # "Hob and Ash", "Hob, I need you to"
    if after[0].word == "i" or (after[0].word in _cues().bidding and _is_the_heros(piece)):
        return after[0].word == "i" or any(_called(after, at, party, scene)[0] for at in (1, 2))
    hearers, end = _called(after, 0, party, scene)
    return bool(hearers and _bare(after[end:])) and after[end].tag != Tag.CONJUNCTION


def _bare(tokens: list[Token]) -> list[Token]:
    words = [at for at, token in enumerate(tokens) if token.tag not in BREAKS]
    return tokens[words[0] : words[-1] + 1] if words else []


def _is_the_heros(piece: list[Token]) -> bool:
    return any(token.word in ("i", "we") for token in piece[:3])


def _called(
    tokens: list[Token], at: int, party: list[Noun], scene: Scene
) -> tuple[tuple[Ref, ...], int]:
    """The followers whose names start here, and where those end."""
    said = [token.base for token in tokens]
    if scene.scope.fighting and (crowd := _cues().everyone.match(said, at)):
        return tuple(map(ref, party)), crowd[1]
    found: list[Ref] = []
    end = at
    while at < len(said):
        at += said[at] in ("my", "the", "our")
        lengths = [
            (len(name), ref(noun))
            for noun in party
            for name in (*names(noun), *_pet_names(noun, scene))
            if tuple(said[at : at + len(name)]) == name and not tokens[at + len(name) - 1].owner
        ]
        if not lengths:
            break
        length, who = max(lengths, key=lambda each: each[0])
        found.append(who)
        end = at + length
        at = end + (end < len(said) and (said[end] == "and" or tokens[end].tag == Tag.COMMA))
    return tuple(dict.fromkeys(found)), end


def _pet_names(noun: Noun, scene: Scene) -> list[tuple[str, ...]]:
    pets = _cues().pets if "animal companion" in noun.tags else ()
    return [(word,) for word in pets if word not in scene.by_word]


def _bidding(
    piece: list[Token], hearers: tuple[Ref, ...], party: list[Noun], scene: Scene
) -> _Bidding | None:
    """Whom the piece is for: named before it, after it, in "I tell Hob to", or just before."""
    cues, said = _cues(), [token.base for token in piece]
    for at in range(min(len(piece), 9)):
        called, end = _called(piece, at, party, scene)
        if not called:
            continue
        verbs = [(lexicon().verb(word) or (word,))[0] for word in said[max(at - 3, 0) : at]]
        verb = next((word for word in reversed(verbs) if word in cues.bidding), "")
        if verb and piece[at - 1].tag != Tag.COMMA and not _is_negated(piece[:at]):
            rest = _bare(piece[end:])
            asks = verb in ("ask", "tell") and rest[:1] and rest[0].word not in ("to", "not")
            return None if asks else _Bidding(called, rest, cues.implied.get(verb, ""))
        hailed = not at or piece[at - 1].tag == Tag.COMMA or _opening(said, 0)[1] >= at
        if hailed and said[end : end + 2] != ["and", "i"]:
            return _Bidding(called, _bare(piece[end:]) or _bare(piece[:at]))
    commas = [at for at, token in enumerate(piece) if token.tag == Tag.COMMA]
    if commas and (last := _called(piece, commas[-1] + 1, party, scene))[1] == len(piece):
        return _Bidding(last[0], piece[: commas[-1]])
    others = any(n.kind is Kind.PERSON for n in scene.by_word.get(said[0], ()))
    return _Bidding(hearers, piece) if hearers and not (others or _is_the_heros(piece)) else None


def _is_negated(tokens: list[Token]) -> bool:
    return any(token.word in ("not", "never", "if", "should") for token in tokens)


def _opening(said: list[str], at: int) -> tuple[set[str], int]:
    """Step over "could you please" and "don't", as long as something is left."""
    kinds: set[str] = set()
    while at < len(said):
        found = _cues().openings.match(said, at)
        order = _cues().orders.match(said, at)
        if not found or found[1] == len(said) or (order and order[1] > found[1]):
            break
        kinds.add(found[0])
        at = found[1]
    return kinds, at


def _obey(bidding: _Bidding, piece: list[Token], asked: bool, line: str, scene: Scene) -> list[Act]:
    words, tagged = _untagged(bidding.words)
    opening, at = _opening([token.base for token in words], 0)
    if (asked and not tagged and "asking" not in opening) or not (words or bidding.implied):
        return []
    if [token.word for token in words[at : at + 2]] == ["let", "us"]:
        return []
    words = _in_plain_form(words[at:])
    deed = understand(Clause(words, Lead(subject=True), Link.SENTENCE), line, scene)
    order = _order(words, deed, scene) or bidding.implied
    if bidding.implied == "attack" or (bidding.implied == "scout" and _foes_in(words, scene)):
        order = "attack"
    if "ceasing" in opening:
        order = "ease" if order in ("attack", "guard", "watch") or deed.action in ATTACKS else ""
    if not order:
        return []
    aims = _foes_in(words, scene) if order == "attack" else deed.reading.targets
    aimed = order in ("attack", "track", LEND)
    aims = tuple(thing for thing in aims if aimed and thing.kind not in (Kind.PERSON, Kind.SELF))
    act = Act.of(Clause(piece, Lead(), Link.SENTENCE), Action.TALK, Sense.TELL)
    act.update(move=MOVE, bidden=order, targets=(*bidding.hearers, *aims), topic=span(line, piece))
    scene.mention(*aims)
    return [act, deed] if order == LEND else [act]


def _untagged(tokens: list[Token]) -> tuple[list[Token], bool]:
    """The words less a closing "would you", and less the follower's own tools."""
    words = [token for token in tokens if token.tag not in PUNCTUATION]
    tag = _cues().openings.match([token.base for token in words[-2:]], 0) if words[2:] else None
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
    cued = [found for found in _cues().orders.matches(said, 0) if foes or found[0] != "attack"]
    target = deed.reading.target
    handled = target is not None and target.kind in (Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
    handled = handled or (deed.action is Action.EXERT and not (target or foes))
    chore = deed.action in _CHORES and deed.sense not in (Sense.SMELL, Sense.HIDE, Sense.CREEP)
    at_foe = foes and (bool(_foes_in(words, scene)) or "one" in said)
    doubtful = () if at_foe else ("search", "attack", "ease", "track")
    if cued and not (chore and handled and cued[0][0] in doubtful):
        order, end = cued[0]
        # A word such as "go" or "back" is an order only by itself.
        if end == len(said) or end > 1 or said[0] not in ("go", "back", "now", "off", "down"):
            return order
    if foes and (
        deed.action in ATTACKS
        or deed.sense is Sense.JUMP
        or (at_foe and deed.sense not in _BY_SENSE)
    ):
        return "attack"
    if chore and handled:
        return LEND
    if deed.action is Action.GO and (handled or not target) and not foes:
        return "scout" if {"ahead", "first", "look", "see"}.intersection(said) else ""
    return _BY_SENSE.get(deed.sense, "")


def _foes_in(words: list[Token], scene: Scene) -> tuple[Ref, ...]:
    found = (resolve(phrase, FOES, scene) for phrase in phrases(words, set(words[:1])))
    return next((each.refs for each in found if each.is_a(Kind.FOE)), ())
