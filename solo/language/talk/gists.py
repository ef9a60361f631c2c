"""The gist of small talk."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.language.act import Act
from solo.language.lexicon import lexicon
from solo.language.phrasebook import Patterns, phrasebook
from solo.language.scene import BEINGS, Scene
from solo.language.talk.inkling import inkling
from solo.language.talk.parlance import parlance
from solo.language.tokens import PUNCTUATION, Tag, Token, tokenize

# In "thanks, where is the dam?" these give way to whatever else is said.
COURTESIES = (Gist.HELLO, Gist.THANKS, Gist.NOTED, Gist.PRAISE, Gist.SORRY)
QUERIES = (
    *(Gist.EXITS, Gist.PLACE, Gist.MAP, Gist.COMPANY, Gist.UNMET, Gist.FOES),
    *(Gist.SHEET, Gist.HEALTH, Gist.INVENTORY, Gist.PURSE, Gist.TIME, Gist.DEADLINE),
    *(Gist.GOALS, Gist.STUCK, Gist.HELP, Gist.REPEAT, Gist.REGRET),
)
MOST_SENTENCES = 4  # nobody answers the start of a long speech
_ABOUT_SOMETHING = (Gist.WAY, Gist.WARES)
_PARTINGS = frozenset({"goodbye", "bye", "farewell", "goodnight"})
_FAMILIAR = frozenset(
    {"dear", "my", "old", "hey", "ladies", "gentlemen", "folks", "lads", "everyone", "friends"}
)
_EMPHASIS = frozenset(
    {"exactly", "actually", "really", "just", "even", "ever", "possibly", "awfully", "honestly"}
)
_APOLOGIES = frozenset({"apologize", "apologise", "apology", "sorry", "condolence", "sympathy"})
_COMPLIMENTS = frozenset({"praise", "compliment", "congratulate", "flatter", "flirt"})


class Heard(NamedTuple):
    """A speech, with the names of its listeners taken out."""

    gists: list[Gist | None]  # of each part between commas or stops
    rest: list[Token]  # the words that no gist accounts for
    parts: list[list[Token]]
    guessed: bool = False  # whether any gist is only the network's

    @property
    def gist(self) -> Gist | None:
        found = [gist for gist in self.gists if gist]
        weighty = [gist for gist in found if gist not in COURTESIES]
        if Gist.FAREWELL in weighty and self.gists[-1] is None and opens_a_question(self.parts[-1]):
            weighty = []  # "That's all. Oh, and what's in the trunk?"
        if not weighty and None in self.gists:
            if self.gists[-1] is None and opens_a_question(self.parts[-1]):
                return None  # "Forgive me, but where were you?"
            return next((gist for gist in found if gist in (Gist.SORRY, Gist.PRAISE)), None)
        return weighty[-1] if weighty else min(found, key=lambda g: g is Gist.NOTED, default=None)


def opens_a_question(part: list[Token]) -> bool:
    return any(token.word in lexicon().sets["asks"] for token in part[:2])


def hear(tokens: list[Token], scene: Scene, guess: bool = True) -> Heard:
    book, heard = phrasebook(), Heard([], [], [])
    parts = parts_of(tokens)
    mid_talk = scene.scope.subject or (parts[1:] and opens_a_question(parts[-1]))
    for part in parts:
        if len(parts) > 1 and all(calls(token, scene) for token in part):
            continue
        if part is not parts[-1] and sets_aside(part):
            continue
        found = fit_in(book.mid_talk, part, scene) if mid_talk and len(part) < 9 else None
        found = found or fit_in(book.gists, part, scene)
        if found or not all(token.word in book.fillers for token in part):
            heard.gists.append(found[0] if found else None)
            heard.rest.extend(found[1] if found else part)
            heard.parts.append(part)
    return _guessed(heard, tokens, scene) if guess and None in heard.gists else heard


def _said_to_someone(said: list[Token]) -> Gist | None:
    gist = inkling(said)
    if gist is Gist.WARES and any("object" in lexicon().classes.get(t.base, ()) for t in said):
        return None  # the shop has an answer for a particular thing
    return Gist.ADVICE if gist is Gist.STUCK else None if gist in QUERIES else gist


def _appraises(said: list[Token]) -> bool:
    """Whether it may ask what only a close look would show: "is this place bugged?"."""
    return said[0].word in ("is", "are") and any(t.word in phrasebook().discerning for t in said)


def _guessed(heard: Heard, tokens: list[Token], scene: Scene) -> Heard:
    """Give each sentence that the patterns could not place the gist that the network hears."""
    gists, rest = list(heard.gists), set(heard.rest)
    stops = [token.start for token in tokens if token.tag == Tag.STOP]
    sentences: dict[int, list[int]] = {}
    for at, part in enumerate(heard.parts):
        sentences.setdefault(bisect(stops, part[0].start), []).append(at)
    for places in list(sentences.values())[-MOST_SENTENCES:]:
        unplaced = [at for at in places if gists[at] is None]
        said = [token for at in places for token in heard.parts[at]]
        gist = _said_to_someone(said) if unplaced and not _appraises(said) else None
        for at in unplaced if gist else ():
            gists[at] = gist
            if gist not in _ABOUT_SOMETHING:
                rest.difference_update(heard.parts[at])
    left = [token for token in heard.rest if token in rest]
    return Heard(gists, left, heard.parts, gists != heard.gists)


@lru_cache(maxsize=32)
def overhear(text: str, scene: Scene) -> tuple[list[Token], Heard]:
    """A speech is gone over by several steps, which share its tokens and must not alter them."""
    tokens = tokenize(text)
    return tokens, hear(tokens, scene)


def note_gist(act: Act, scene: Scene) -> None:
    if act.action is Action.TALK:
        act.update(gist=gist_of(act, scene))


def gist_of(act: Act, scene: Scene) -> Gist | None:
    if act.action is not Action.TALK or scene.empty:
        return None
    said = {act.verb, *(token.base for token in act.tokens)}
    tokens, heard = overhear(act.reading.topic, scene)
    gist = heard.gist
    if gist is None and act.reading.topic and act.verb != "say" and act.clause.lead.subject:
        gist = _said_to_someone(act.tokens)  # "I ask her to start again" needs its verb
    if gist is Gist.WARES and not scene.scope.wares and heard.rest:
        gist = None  # with nothing for sale, "how much is the pay?" asks about the pay
    if act.verb == "wish":
        meeting = said & {"morning", "evening", "afternoon", "day"} and not scene.scope.listener
        gist = Gist.HELLO if meeting else Gist.FAREWELL
    elif act.sense is Sense.GREET:
        gist = Gist.FAREWELL if said & _PARTINGS else gist
    elif act.verb == "say" and tokens and all(calls(token, scene) for token in tokens):
        gist = Gist.HELLO
    elif act.sense is Sense.THANK:
        gist = Gist.SORRY if said & _APOLOGIES else Gist.PRAISE if said & _COMPLIMENTS else None
        gist = gist or Gist.THANKS
    elif (
        act.verb in ("describe", "explain", "give")
        and scene.scope.subject
        and not act.reading.topic
    ) or (act.verb in ("tell", "ask") and said & {"more", "elaborate"} and not act.reading.topic):
        gist = Gist.MORE
    return gist


def sets_aside(part: list[Token]) -> bool:
    """Whether it names a thing only to leave it out: "forget the gun"."""
    return bool(parlance().asides.match([token.word for token in part], 0))


def parts_of(tokens: list[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.tag in PUNCTUATION:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def calls(token: Token, scene: Scene | None) -> bool:
    """Whether the word is a way of addressing someone here."""
    if scene is None or token.owner:
        return False
    sets = lexicon().sets
    known = scene.by_word.get(token.base)
    named = known is not None and any(noun.kind in BEINGS for noun in known)
    familiar = token.word in sets["pet_names"] or token.word in _FAMILIAR
    return named or (
        bool(scene.of_kind(Kind.PERSON)) and (familiar or token.word in sets["titles"])
    )


def fit_in(
    table: Patterns, part: list[Token], scene: Scene | None
) -> tuple[Gist, list[Token]] | None:
    """Try the words as they stand, then with less and less of what only pads them out."""
    fillers = phrasebook().fillers
    while 0 < len(part) < 20:
        if fit := table.match(tuple([token.word for token in part])):
            return fit.gist, [part[at] for at in fit.free]
        if part[-1].word in fillers or calls(part[-1], scene):
            part = part[:-1]
        elif part[0].word in fillers or calls(part[0], scene) or (scene and part[0].word == "to"):
            part = part[1:]
        elif len(plain := [t for t in part if t.word not in _EMPHASIS]) < len(part):
            part = plain
        else:
            break
    return None
