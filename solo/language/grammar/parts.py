"""A part that the scene never listed stands for its whole: "the name on the bowl", "the rim"."""

from functools import cache

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.casting import FIXED, HELD
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import DATA, lexicon
from solo.language.scene import Scene, names, ref

_ANY = "*"
_PART_OF = ("on", "in", "along", "from", "off")
_HOLLOWS = ("bottom", "lining", "compartment", "drawer", "catch")
_LOCKS = ("lock", "keyhole")
_WHOLES = (Kind.THING, Kind.ITEM, Kind.CARRIED)
_HANDLING = (Action.STUDY, Action.USE, Action.EXERT)


@cache
def _wholes() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for wholes, parts in parse_tree((DATA / "parts.yaml").read_bytes()).items():
        for part in map(lexicon().singular, parts.split()):
            table.setdefault(part, set()).update(map(lexicon().singular, wholes.split()))
    return table


def whole_for_part(act: Act, scene: Scene) -> None:
    reading = act.reading
    working = act.action in _HANDLING or act.sense in (Sense.PICK_LOCK, Sense.DISABLE)
    if reading.missing_tool and not reading.tool:
        _held_by_a_part(act, scene)
    if act.sense is Sense.TAKE and reading.missing_target and not reading.targets:
        _sought_in(act, scene)
    if not (working and act.phrases):
        return
    part, *others = act.phrases
    held = reading.target or reading.tool
    if held and held.kind is Kind.CARRIED and any(p.head.base in _LOCKS for p in others[:1]):
        locked = [whole for whole in _owners("lock", scene) if whole.kind is Kind.THING]
        if act.sense is Sense.USE and locked and not reading.targets[1:] and not locked[1:]:
            act.verb = "use"
            act.update(targets=(locked[0],), tool=held, missing_target="")
        return
    if others and (part.has("myself") or (act.verb == "run" and part.is_a("body"))):
        part, *others = others  # "I cut myself a slice", "I run my finger down the page"
    sought = part.after("for") and part.head.base in _HOLLOWS  # "I check for a false bottom"
    unnamed = act.action is Action.STUDY and (part.idiom or part.is_a("body") or sought)
    if reading.targets or not (reading.missing_target or unnamed):
        _of_another(act, part, scene)
        return
    someone = part.is_a("being") and part.head.base not in _wholes()
    if someone or act.sense in (Sense.CONSUME, Sense.EQUIP, Sense.BURN):
        return
    named = [resolve(p, FIXED, scene) for p in others if p.after(*_PART_OF)]
    # "The boiler door" and "the rifle's action" name their wholes first.
    before = [t for t in part.content[:-1] if t.owner or part.head.base in _wholes()]
    named += [resolve(Phrase([token]), FIXED, scene) for token in before]
    wholes = [found.refs[0] for found in named if found.is_a(*_WHOLES)]
    wholes = wholes or ([] if part.has("of") else _owners(part.head.base, scene))
    if wholes and wholes[0] != reading.tool:
        act.update(targets=(wholes[0],), missing_target="")


def _sought_in(act: Act, scene: Scene) -> None:
    """What is to be taken from a drawer, and is not in sight, is looked for there."""
    owners = [Phrase([t], ("from",)) for p in act.phrases[:1] for t in p.tokens if t.owner]
    for phrase in (*act.phrases[1:], *owners):
        found = resolve(phrase, FIXED, scene)
        if (
            phrase.after("from", "out", "off")
            and found.is_a(Kind.THING)
            and not scene.scope.fighting
        ):
            act.update(action=Action.STUDY, sense=Sense.SEARCH, targets=found.refs)
            act.update(topic=act.reading.missing_target, missing_target="")
            return


def _held_by_a_part(act: Act, scene: Scene) -> None:
    """To hook a thing with the umbrella handle is to hook it with the umbrella."""
    for phrase in act.phrases:
        if phrase.after("with", "using") and phrase.content[1:] and phrase.head.base in _wholes():
            whole = resolve(Phrase(phrase.content[:-1]), HELD, scene)
            if whole.is_a(Kind.CARRIED):
                act.update(tool=whole.refs[0], missing_tool="")


def _of_another(act: Act, part: Phrase, scene: Scene) -> None:
    """The car door is the car's, though the scene has a door of its own."""
    target = act.reading.target
    if len(part.content) != 2 or target not in scene.nouns or target is None:
        return
    word, head = part.content[0].base, part.head.base
    owned = word in _wholes().get(head, ()) or head == "door"
    if owned and scene.nouns[target] not in scene.by_word.get(word, ()):
        whole = resolve(Phrase(part.content[:1]), FIXED, scene)
        if whole.is_a(Kind.THING, Kind.EXIT):
            act.update(targets=whole.refs)
            act.other_targets = ()


def _owners(part: str, scene: Scene) -> list[Ref]:
    """The things here that have such a part, the last spoken of first."""
    kinds = _wholes().get(part, set())
    things = scene.of_kind(Kind.THING, Kind.ITEM)
    owners = [ref(thing) for thing in things if any(name[-1] in kinds for name in names(thing))]
    last = [thing for thing in scene.recent[:1] if thing.kind in _WHOLES]
    return last if last and last[0] in owners else owners or last * (_ANY in kinds)
