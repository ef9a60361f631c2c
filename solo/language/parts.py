"""A part that the scene never listed stands for its whole: "the name on the bowl", "the rim"."""

from functools import cache

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.casting import FIXED
from solo.language.lexicon import DATA, lexicon
from solo.language.nouns import resolve
from solo.language.scene import Scene, names, ref

_ANY = "*"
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
    if not working or reading.targets or not reading.missing_target or not act.phrases:
        return
    part, *others = act.phrases
    if part.is_a("being") or act.sense in (Sense.CONSUME, Sense.EQUIP, Sense.BURN):
        return
    named = [resolve(p, FIXED, scene) for p in others if p.after("on", "in", "along", "from")]
    wholes = [found.refs[0] for found in named if found.is_a(*_WHOLES)]
    wholes = wholes or _owners(part.head.base, scene)
    if wholes and wholes[0] != reading.tool:
        act.update(targets=(wholes[0],), missing_target="")


def _owners(part: str, scene: Scene) -> list[Ref]:
    """The things here that have such a part, the last spoken of first."""
    kinds = _wholes().get(part, set())
    things = scene.of_kind(Kind.THING, Kind.ITEM)
    owners = [ref(thing) for thing in things if any(name[-1] in kinds for name in names(thing))]
    last = [thing for thing in scene.recent[:1] if thing.kind in _WHOLES]
    return last if last and last[0] in owners else owners or last * (_ANY in kinds)
