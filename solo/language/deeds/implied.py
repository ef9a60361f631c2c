"""Sentences that declare no act, and plainly call for one."""

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.frames import deed_in, framed, frames_of, plain
from solo.language.grammar.phrases import Phrase
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import Tag

_GUESSES = (["i", "bet"], ["it", "must"], ["it", "might"], ["there", "must"], ["there", "might"])
_SERVING = ("do it", "do the trick", "fit", "open it", "fit it", "do the job")
_HIDING_PLACES = ("in", "inside", "under", "behind", "beneath")


def implied_act(clause: Clause, line: str, scene: Scene) -> Act | None:
    readers = () if scene.empty else _READERS
    return next(filter(None, (reader(clause, line, scene) for reader in readers)), None)


def _hunch(clause: Clause, line: str, scene: Scene) -> Act | None:
    """With nobody to ask, "maybe the key is in the cradle?" is a look there."""
    core, said = clause.core, [token.word for token in clause.tokens]
    guesses = said[:1] in (["maybe"], ["perhaps"]) or said[:2] in _GUESSES
    if not guesses or not core or scene.strangers(*BEINGS):
        return None
    at = next((at for at, token in enumerate(core) if token.word in _HIDING_PLACES), 0)
    if not at or (core[0].tag == Tag.WORD and core[0].word not in ("is", "bet", "be")):
        return None
    act = framed(clause, plain(Action.STUDY, Sense.SEARCH), "search", core[at + 1 :], line, scene)
    return act if act.reading.target and act.reading.target.kind is Kind.THING else None


def _asks_for_more(clause: Clause, line: str, scene: Scene) -> Act | None:
    """With nobody else to tell it, "tell me about the altar" is put to the GM."""
    said = [token.word for token in clause.core[:4]]
    if said[:2] != ["tell", "me"] or "about" not in said or scene.of_kind(*BEINGS):
        return None
    rest = clause.core[said.index("about") + 1 :]
    act = framed(clause, plain(Action.STUDY, Sense.EXAMINE), "examine", rest, line, scene)
    return act if act.reading.target else None


def _coming_along(clause: Clause, line: str, scene: Scene) -> Act | None:
    """As in "that lamp is coming with me"."""
    said = [token.word for token in clause.words]
    if said[-3:-1] != ["coming", "with"] or said[-1] not in ("me", "us"):
        return None
    act = framed(clause, plain(Action.TAKE, Sense.TAKE), "take", clause.words[:-4], line, scene)
    return act if act.reading.target and act.reading.target.kind is Kind.ITEM else None


def _out_it_comes(clause: Clause, line: str, scene: Scene) -> Act | None:
    """As in "out comes my knife". Picks come out only to be used."""
    words = clause.words
    if [token.word for token in words[:2]] not in (["out", "come"], ["out", "comes"]):
        return None
    picks = any("lockpick" in token.classes or token.base == "pick" for token in words[2:])
    frame = plain(Action.SNEAK, Sense.PICK_LOCK) if picks else plain(Action.USE, Sense.EQUIP)
    act = framed(clause, frame, "pick" if picks else "draw", words[2:], line, scene)
    held = act.reading.target is not None and act.reading.target.kind is Kind.CARRIED
    return act if picks or held else None


def _should_do(clause: Clause, line: str, scene: Scene) -> Act | None:
    """As in "the brass key should do it"."""
    said = [token.word for token in clause.words]
    at = next((n for n, word in enumerate(said) if word in ("should", "ought", "will")), 0)
    if not at or clause.asked or " ".join(said[at + 1 :]).removeprefix("to ") not in _SERVING:
        return None
    act = framed(clause, plain(Action.USE, Sense.USE), "use", clause.words[:at], line, scene)
    return (
        act if act.sense is Sense.USE and "carried" in scene.classes(act.reading.target) else None
    )


def _settles_on(clause: Clause, line: str, scene: Scene) -> Act | None:
    """As in "a good kick it is"."""
    words = clause.words
    said = [token.word for token in words]
    said, words = (said[:-1], words[:-1]) if said[-1:] == ["then"] else (said, words)
    if said[-2:] != ["it", "is"] or said[0] not in ("a", "an") or not said[3:]:
        return None
    verb = deed_in(Phrase(words[:-2]))
    frames = [frame for frame in frames_of(verb, []) if frame.entry.action is not Action.NONE]
    return framed(clause, frames[0], verb, [], line, scene) if frames else None


_READERS = (_hunch, _asks_for_more, _coming_along, _out_it_comes, _should_do, _settles_on)
