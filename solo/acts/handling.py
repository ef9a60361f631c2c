"""The GM's answer to a harmless act on a thing that no author scripted. It takes no turn."""

import re
from functools import cache
from pathlib import Path

from solo.acts import authored, finds
from solo.acts.targets import gear_of, name_for, require_present
from solo.engine.datafile import parse_data
from solo.engine.definitions import Named, Thing
from solo.engine.events import Slot
from solo.engine.names import Name, name_of
from solo.engine.reading import Kind, Reading, Ref, Sense
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World

_MANNERS = {
    **{sense: sense.value for sense in (Sense.TOUCH, Sense.KNOCK, Sense.OPEN, Sense.CLOSE)},
    **{sense: sense.value for sense in (Sense.UNLOCK, Sense.CONSUME, Sense.BURN, Sense.DOUSE)},
    **{sense: sense.value for sense in (Sense.TIE, Sense.DIG, Sense.THROW, Sense.SMELL)},
    **dict.fromkeys((Sense.PULL, Sense.PUSH, Sense.TURN), "pull"),
    **dict.fromkeys((Sense.HEAVE, Sense.TOPPLE, Sense.SHOVE), "heave"),
    **dict.fromkeys((Sense.FORCE, Sense.CUT, Sense.STRIKE, Sense.ATTACK), "force"),
    **dict.fromkeys((Sense.CLIMB, Sense.JUMP, Sense.SWIM), "climb"),
    **dict.fromkeys((Sense.TAKE, Sense.LOOT, Sense.STEAL, Sense.EQUIP, Sense.STOW), "take"),
    **dict.fromkeys((Sense.PUT, Sense.DROP), "put"),
    Sense.PICK_LOCK: "unlock",
    Sense.DISABLE: "force",
    Sense.SHOOT: "shoot",
    Sense.PUNCH: "kick",
    Sense.HIDE: "hide",
}
_KICKS = ("kick", "punch", "slap", "slam", "hit", "thump", "stamp", "stomp", "bang", "pound")
_TASTES = ("lick", "taste", "nibble")
_RIFLING = re.compile(r"(clear|shake|empty|sort|move|dismantle|un(tangle|roll|do|wrap))\b")
_OPENINGS = re.compile(r"^(open|lift|raise|try) .*\b(lid|door|drawer|face|back)s?\b")
# Whoever does these is not trying to get something done, and needs no nudge.
_IDLE = ("put", "touch", "close", "smell", "knock", "hide")
_HANDY = ("", "container", "paper", "light", "food", "line")
_LIFTING = re.compile(
    r"\b(pick|take|get) ([\w ]+ )?(up|down)\b|\b(lift|hold|heft)\b", re.IGNORECASE
)
_PIECE = re.compile(
    r"^(?:\S+ ){1,4}?(?P<piece>(?:an?|some) [\w-]+(?P<source> (?:of|off|from) (?:the )?[\w-]+)?)",
    re.IGNORECASE,
)


@cache
def _natures() -> dict[str, str]:
    table = parse_data((Path(__file__).parent / "data/natures.yaml").read_bytes(), dict[str, str])
    return {word: nature for nature, words in reversed(table.items()) for word in words.split()}


def nature_of(name: Name) -> str:
    head = "".join(name.text.lower().partition(" of ")[0].split()[-1:])
    forms: tuple[str, ...] = (
        head,
        head.removesuffix("s"),
        head.removesuffix("es"),
        re.sub("ves$", "f", head),
    )
    forms += ("box",) * head.endswith("box")
    return next((_natures()[form] for form in forms if form in _natures()), "")


def called(turn: Turn, ref: Ref) -> Name:
    """A thing by the player's word for it: a kettle may be part of the stove to the author."""
    thing, words = _thing(turn, ref), turn.reading.words.lower()
    words = re.sub(r"^(i|we) \w+", "", words)  # in "I pocket the coins", no pocket is named
    if thing is None or thing.name.lower() in words:
        return name_for(turn, ref)
    typed = [name for name in thing.aliases if re.search(rf"\b{re.escape(name.lower())}\b", words)]
    return name_of(max(typed, key=len)) if typed else turn.name(thing)


def _thing(turn: Turn, ref: Ref) -> Thing | None:
    return turn.things.get(ref.id) if ref.kind is Kind.THING else None


def answer(turn: Turn, ref: Ref) -> None:
    reading, name, thing = turn.reading, called(turn, ref), _thing(turn, ref)
    nature = _nature(turn, ref, name)
    nature = "container" if nature != "portal" and _OPENINGS.search(reading.retold) else nature
    manner = _manner(reading, nature)
    if manner == "force" and ref == reading.tool and " with " in reading.words:
        require_present(turn)  # what is struck with is not what is struck
        raise Refusal("needs_an_object")
    piece = _PIECE.search(reading.words) if manner in ("take", "force") else None
    quick = piece or manner in ("hide", "throw")
    if thing and authored.must_wait(turn, _head(name)) and not quick:
        raise Refusal("foes_first", thing=name)
    if _turns_up(turn, ref, manner, nature):
        return
    slots: dict[str, Slot] = {"thing": name, "deed": reading.retold or f"try {name.the}"}
    tags = [nature, *["lick"] * reading.retold.startswith(_TASTES)]
    scripted = manner not in _IDLE and not gear_of(turn, ref) and _has_a_real_use(turn, name)
    described = thing is not None and _speaks_of(turn, thing, name)
    helping = piece and (piece["source"] or "myself" in reading.words)
    if piece and helping and not gear_of(turn, ref) and nature not in ("water", "fire"):
        manner, slots["piece"] = "piece", piece["piece"].lower()
    elif manner == "take" and reading.sense is Sense.EQUIP and " on" in reading.words:
        tags = ["worn"]
    elif manner == "take" and nature in _HANDY and _LIFTING.search(reading.words):
        tags = ["lifted"]
    elif scripted and manner in ("open", "take") and nature != "animal":
        tags = ["scripted"]
    elif manner == "put" and ("back" in reading.retold.split() or not reading.retold):
        tags = ["back"]
    elif manner == "use" and not reading.retold:
        tags = ["plainly", *["self"] * (nature == "self")]
        if reading.tool and reading.tool != ref:
            slots["tool"] = called(turn, reading.tool)
            tags.append("with")
    elif described and reading.retold and _is_plain(manner, nature):
        manner, tags = "use", ["own"]  # the description says what came of it
    turn.free = True
    turn.tell(f"handle.{manner}", *tags, words="", **slots)
    if thing and described:
        describe(turn, turn.name(thing), thing)
    elif manner == "open" and (gear := gear_of(turn, ref)):
        turn.say(turn.item(gear).text)
    if scripted and manner != "piece":
        turn.tell("another_way")


def _manner(reading: Reading, nature: str) -> str:
    """Which family of stock answers suits the verb."""
    verb, *rest = reading.retold.split() or [""]
    manner = _MANNERS.get(reading.sense, "use")
    if verb in ("tear", "rip") and {"off", "down"} & set(rest):
        return "take"
    if manner == "heave" and verb in ("roll", "drag", "slide") and nature == "container":
        return "put"
    if manner == "force" and nature == "own" and {"half", "two", "off", "bit", "up"} & set(rest):
        return "put"  # to divide a thing is not to destroy it
    if manner == "force" and verb == "swing" and "at" not in rest:
        return "pull"
    if manner == "force" and verb in _KICKS:
        return "kick"
    return "use" if verb in ("hook", "clip", "clasp", "hold", "unwrap") else manner


def _is_plain(manner: str, nature: str) -> bool:
    """Whether the stock answer only says that nothing happens, which a description may belie."""
    if manner == "open":
        return nature in ("", "container", "fixed")
    return manner in ("use", "touch", "pull") and nature != "being"


def _disturbs(turn: Turn, manner: str, nature: str) -> bool:
    """Whether the act would bring to light whatever is in the thing, or under it."""
    if turn.fighting or nature in ("fire", "water", "animal", "self"):
        return False
    if manner == "take":
        return nature not in ("vast", "fixed", "machine", "portal", "furniture")
    if manner == "use":
        return bool(_RIFLING.match(turn.reading.retold))
    return manner in ("open", "unlock", "force", "dig") or (
        manner in ("heave", "pull") and nature not in ("vast", "machine")
    )


def _turns_up(turn: Turn, ref: Ref, manner: str, nature: str) -> bool:
    if ref.kind is Kind.SCENERY and manner not in ("put", "throw", "shoot", "hide", "climb"):
        return finds.search_part(turn, ref)
    thing = _thing(turn, ref)
    hidden = finds.unsearched(turn, (ref.id, thing)) if thing else []
    if not (_disturbs(turn, manner, nature) and finds.turn_up(turn, hidden)):
        return False
    finds.leave_be(turn, hidden[0][1])
    return True


def describe(turn: Turn, name: Name, what: Named) -> None:
    """A description that says what it is of, for when the line did not ask for just that."""
    # As the author's own words it is kept, so that whatever it names can be looked at.
    text = what.text.render(turn)
    named = _head(name) in text.lower().split()[:4]
    words = text if named else f"You look {name.the} over. {text}"
    turn.tell("described", words=words, thing=name, text=text)


def describe_prop(turn: Turn) -> None:
    """Whoever copies out a notice, or pats a statue, sees it."""
    about = turn.reading.about
    thing = _thing(turn, about) if about else None
    if thing and is_new(turn, thing):
        describe(turn, turn.name(thing), thing)


def _nature(turn: Turn, ref: Ref, name: Name) -> str:
    if any(target.kind is Kind.SELF for target in turn.reading.targets):
        return "self"
    if ref.kind in (Kind.FOE, Kind.PERSON):
        return "being"
    if gear_of(turn, ref) and turn.reading.sense is not Sense.CONSUME:
        return "own"
    thing = _thing(turn, ref)
    fixed = thing is not None and "fixed" in thing.tags
    return "portal" if ref.kind is Kind.EXIT else nature_of(name) or "fixed" * fixed


def is_new(world: World, thing: Thing) -> bool:
    """Whether it has a description that the player has not just read."""
    text = thing.text.render(world)
    return bool(text) and not any(text in passage for passage in world.state.shown)


def _head(name: Name) -> str:
    return name.text.lower().rpartition(" ")[2]


def _speaks_of(turn: Turn, thing: Thing, name: Name) -> bool:
    head = _head(name)
    return is_new(turn, thing) and head in f"{thing.name} {thing.text.render(turn)}".lower()


def _has_a_real_use(turn: Turn, name: Name) -> bool:
    """Keep a player from giving up on a thing by which the author lets something be changed."""
    head = _head(name)
    return any(
        head in " ".join(action.say).lower().split() and authored.available(turn, key, action)
        for key, action in authored.in_reach(turn).items()
        if authored.matters(action) and not action.say[0].lower().startswith(authored.LOOKS)
    )
