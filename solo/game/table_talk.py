"""Questions to the GM about the rules and the hero's own state: "how do I get rid of poison?"."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from solo import language
from solo.engine.errors import SoloError
from solo.engine.names import listed
from solo.engine.reply import Line, Style, note
from solo.engine.state import Gear
from solo.engine.terms import Plight
from solo.engine.world import World
from solo.game import portrait, queries, reference, staples
from solo.gm.description import gear_label

if TYPE_CHECKING:
    from solo.game.game import Game

Answer = Callable[["Game", str], list[Line] | None]

_PLIGHTS = {
    Plight.POISONED: (
        "poison|venom",
        'Poison costs a point a turn, never your last, and wears off in a few turns. You can "shake'
        ' it off" with a roll, or rest.',
    ),
    Plight.STUNNED: ("stun|daze", 'Stunned, you must roll to act. "Shake it off", or wait a turn.'),
    Plight.PRONE: ("prone", 'Prone means on the ground. Say "get up".'),
    Plight.HELD: ("held|grabbed", 'Held means that something has hold of you. Say "break free".'),
    Plight.CORNERED: ("cornered", 'Cornered, you have no room to move. Say "break free".'),
    Plight.DISARMED: ("disarmed", "Disarmed, you must pick your weapon up or use another."),
}
_HINDRANCES = re.compile(r"\b(distract|blind|pin(?=ned|ning)|stun|prone|daze)")
_HINDERED = (
    "A foe who is distracted, stunned, blinded, pinned or prone makes no move against you for a"
    " turn or two, and you have +1 against them meanwhile."
)
_DEBILITIES = re.compile(r"\b(weak|shaky|sick|confus|scarred|debilit)")
_OPENING = re.compile(r"^(?:(?:so|and|but|ok|okay|wait|hmm|well|gm|hang on|remind me)\b[,.:]? )+")
_PROTEST = re.compile(r"(how|why) did (that|it) (break|cost|end|count|lose) [^?]*\b(my|me)\b")
_HOW = r"(?:how (?:do|can|would|should) i|can i|is there an?y? way to|what will|what would)"


def answer(game: "Game", line: str) -> list[Line] | None:
    """The GM's answer, if the line is one such question and nothing else."""
    said = _OPENING.sub("", line.lower().replace("’", "'").strip()).rstrip("?. ")
    if _PROTEST.match(said):
        return staples.why(game, "")
    said = re.sub(r"""["“']([+\w -]+)["”'](?= (?:mean|do)$|$)""", r"\1", said)
    if re.search(r"""[.?!,"“]|\byour?\b""", said):
        return None
    said = said.replace("what's", "what is").replace("armour", "armor")
    for pattern, reply in _QUESTIONS:
        if (found := re.fullmatch(pattern, said)) and (lines := _each(game, reply, found[1])):
            return lines
    return None


def _each(game: "Game", reply: Answer, words: str) -> list[Line] | None:
    """An answer for each of "the rope and the lamp"."""
    things = re.split(r" (?:and|or) (?=(?:the|my|an?) )", words)
    if reply is _has:
        things = [re.sub(r"^(?:the|my|an?) ", "", each) for each in things]
    answers = [reply(game, each) for each in things] if reply in (_has, _gear) else []
    return [line for each in answers for line in each or ()] if answers else reply(game, words)


def _condition(game: "Game", words: str) -> list[Line] | None:
    world = game.world
    hindered = {kind for foe in world.hostiles for kind in foe.hindrances}
    if (found := _HINDRANCES.search(words)) and (
        any(kind.startswith(found[1]) for kind in hindered - set(world.hero.plights))
        or found[1] in ("distract", "blind", "pin")
    ):
        return note(_HINDERED)
    for plight, (cue, text) in _PLIGHTS.items():
        if re.search(rf"\b(?:{cue})", words):
            state = "" if plight in world.hero.plights else f"You are not {plight}. "
            return note(state + text)
    if _DEBILITIES.search(words) and (rules := _rules(game, "debility", "recover")):
        rows = [f"{name}: {text}" for name, text in portrait.sheet(game.world)]
        return [Line(Style.DETAIL, row) for row in rows if _DEBILITIES.search(row.lower())] + rules
    return None


def _healing(game: "Game", words: str) -> list[Line]:
    world = game.world
    kit = [world.name(gear).the for gear in world.hero.gear if world.item(gear).heals]
    state = f"You are at {world.hero.health} of {world.hero.max_health}."
    means = f" You have {listed(list(dict.fromkeys(kit)))}." * bool(kit)
    return note(state + means + queries.remedy_tip(world)) + _rules(game, "make camp", "healing")


def _rules(game: "Game", *names: str) -> list[Line]:
    world, found = game.world, []
    for name in names:
        try:
            found += reference.look_up(name, [(world.rules, world.scenario)])
        except SoloError:
            continue  # the other game's term, or no term at all
    return [
        each
        for title, text in found
        for each in (Line(Style.DETAIL, title), Line(Style.STORY, text))
    ]


def _term(game: "Game", words: str) -> list[Line] | None:
    """A word for something in the story, as "the fire" is, asks about no rule."""
    words = re.sub(r"^(?:it mean (?:that|when|if) .* (?:is|are)|being|foe) ", "", words)
    name = re.sub(r"^(?:an? |my )?(?:[-+−]?\d+ )?| (?:spell|move|skill|tag|roll)$", "", words)
    world = game.world
    topics = (topic for id in world.people for topic in world.scenario.people[id].topics.values())
    here = (*(thing.name for thing in world.things.values()), *(n for t in topics for n in t.say))
    known = {each.lower().removeprefix("the ") for each in here}
    if name.startswith(("the ", "that ", "this ")) or (name in known and "my " not in words):
        return None
    name = {"xp": "level up", "experience": "level up", "leveling": "level up"}.get(name, name)
    rules = _rules(game, name) or _rules(game, words)
    return rules or (None if " " in name else _condition(game, name))


def _carried(world: World, words: str) -> list[Gear]:
    gear = world.hero.gear
    kinds = {"food": "ration", "arrows": "ammo", "ammunition": "ammo", "gun": "firearm"}
    tag = kinds.get(words.rpartition(" ")[2], "")
    tagged = [
        g for g in gear if tag in (*world.item(g).tags.words, *world.rules.arms(world.item(g)))
    ]
    return tagged or _among(world, words, gear)


def _among(world: World, words: str, gear: list[Gear]) -> list[Gear]:
    names = {g.id: (world.item(g).name, *world.item(g).aliases) for g in gear}
    id = language.best_match(words, names) if len(words.split()) < 4 else None
    return [g for g in gear if g.id == id][:1]


def _labels(world: World, gear: list[Gear]) -> str:
    return listed([gear_label(world, each) for each in gear])


def _has(game: "Game", words: str) -> list[Line] | None:
    gear = _carried(game.world, words)
    if gear:
        return note(f"You have: {_labels(game.world, gear)}.")
    world = game.world
    if lying := _among(world, words, world.place.items):
        return note(f'No, but you could "take {world.name(lying[0]).the}".')
    story = world.people and world.state.talk  # "do I have a choice?"
    carried = _all_gear(world)
    return None if story or " " in words else note(f"No. You are carrying: {carried}.")


def _anything(game: "Game", words: str) -> list[Line] | None:
    """The player is the best judge of what would do."""
    return note(f"See for yourself. You are carrying: {_all_gear(game.world)}.")


def _all_gear(world: World) -> str:
    return "; ".join(portrait.carried(world)) or "nothing"


def _gear(game: "Game", words: str) -> list[Line] | None:
    world = game.world
    gear = _carried(world, words)[:1]
    if not gear:
        return None
    text = world.item(gear[0]).text.render(world)
    rows = [f"{name}: {value}" for name, value in portrait.sheet(world) if name == "Damage"]
    armed = rows if world.rules.arms(world.item(gear[0])) else []
    item = world.item(gear[0])
    inert = not (armed or item.use or item.actions or item.heals or item.cures or item.tags.written)
    text += " It has no powers that you know of." * inert
    lines = [Line(Style.DETAIL, row) for row in (_labels(world, gear), *armed)]
    return lines + note(text.strip()) * bool(text)


def _figure(game: "Game", words: str) -> list[Line] | None:
    rows, wanted = portrait.sheet(game.world), words.removesuffix("s")
    found = [(name, text) for name, text in rows if name.lower().removesuffix("s") == wanted]
    return [Line(Style.DETAIL, f"{name}: {text}") for name, text in found]


def _mercy(game: "Game", words: str) -> list[Line] | None:
    if not game.world.hostiles:
        return None
    return note(
        'You could "knock out" a foe, "disarm" or "threaten" one, or try to talk. One who is badly'
        " hurt is quicker to give up, and you can always run."
    )


_QUESTIONS: tuple[tuple[str, Answer], ...] = (
    (r"(?:is there|how|can (?:i|we)) .*\bwithout (killing|hurting|bloodshed)\b.*", _mercy),
    (
        rf"{_HOW} (?:get rid of|cure|stop|end|lose|remove|treat|shake off|deal with) (.+)",
        _condition,
    ),
    (r"(?:am i|how long (?:will i be|am i)) (?:still )?(\w+)(?: for| now)?", _condition),
    (r"(?:when|how long) (?:will|does|until) (.+) (?:wears? off|last|stops?|ends?)", _condition),
    (r"how (?:do|can) i (heal|recover)(?: up| myself| my wounds)?", _healing),
    (
        r"how (?:do|can) i (?:get|regain|restore|recover) .*\b(health|hp|hit points|con)\b.*",
        _healing,
    ),
    (r"how (?:do|can) i get my (spells?) back", lambda game, _: _rules(game, "make camp")),
    (r"what happens (?:if|when) i (die)", lambda game, _: _rules(game, "last breath", "death")),
    (r"what is my (\w+)", _figure),
    (r"what (?:does|do) (.+) (?:do|mean)", _term),
    (r"what does (it mean (?:that|when|if) .+)", _term),
    (r"how (?:does|do) (.+) work", _term),
    (r"how long (?:will|does|do|is|are) .*?(\w+ed|prone)(?: last)?(?: for)?", _condition),
    (r"what (?:is|are) (.+?)(?: for)?", _term),
    (r"how do i (.+)", _term),
    (r"what (?:does|do) ((?:my|the|this) .+) do", _gear),
    (r"how much (?:damage )?(?:does|do) (my .+) (?:do|deal|heal|weigh)", _gear),
    (r"is (my .+) (?:loaded|jammed)", _gear),
    (
        r"(?:do i(?: still)? have|have i(?: still)? got) (?:an?|any|my|the) (.+?)"
        r"(?: left| on me| with me| yet| now| already)?",
        _has,
    ),
    (
        r"(?:am i (?:still )?(?:carrying|holding)|did i (?:take|get|pick up)) (?:an?|the|my) (.+)",
        _has,
    ),
    (r"(?:do i have|have i got|am i carrying) (?:anything|something) (.+)", _anything),
    (r"what are (?:my|the) (?:chances|odds) (?:of|if i|to) (.+)", staples.odds),
    (r"why did (?:that|it|i|my \w+) (fail|miss|not work)", staples.why),
    (
        r"(?:can|how do|do) i (?:need to )?(save)(?: the| my)?(?: game)?",
        lambda g, _: g.saved_note(),
    ),
)
