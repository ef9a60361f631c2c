"""Traps. Each shows itself first, and springs only on a hero who goes on regardless."""

from solo.delve import notation
from solo.delve.draft import Draft, key
from solo.delve.notation import either, line, phrases
from solo.delve.tables import Trap, Yaml, common

UNSEEN, FOUND, HARMLESS = range(3)


def build(draft: Draft) -> None:
    for trap in draft.traps:
        _set(draft, trap)
    draft.lead("traps", "trap_room", draft.traps[-1])


def _state(trap: Trap) -> str:
    return f"{key(trap)}_trap"


def understood(trap: Trap) -> str:
    """The condition that the hero has found it, or that it can do no more harm."""
    return f"{_state(trap)} > {UNSEEN}"


def _set(draft: Draft, trap: Trap) -> None:
    scene, (tell, harm_by, *_) = draft.scene(trap), trap.things
    flag = draft.flag(_state(trap), UNSEEN)
    live = f"{flag} < {HARMLESS}"
    spend, find = {"set": {flag: HARMLESS}}, [trap.found, {"set": {flag: FOUND}}]
    harm = [{"damage": draft.delver.trap_damage}, *trap.then]
    caught = [trap.hurts, *harm, spend]
    onward = next(link for link in draft.links if link.near == key(trap))
    cross = [trap.past, {"set": {flag: FOUND}}, {"goto": onward.far}]

    scene["text"] = scene["text"].replace(trap.text, either(live, trap.text, trap.after))
    works = scene["things"][notation.id_of(harm_by)]
    works["text"] = either(live, works["text"], trap.spent)
    thing = scene["things"][notation.id_of(tell)]
    thing["aliases"] = [*thing.get("aliases", ()), "trap", "mechanism", "floor", "ground"]
    thing["text"] = either(live, thing["text"], trap.spent)
    thing["search"] = [{"if": live, "then": find, "else": [trap.spent]}]
    scene["moves"] = [
        {"if": live, "warn": trap.springs, "text": trap.hurts, "then": [*harm, spend]}
    ]
    scene["hints"] = [{"if": live, "text": line("trap_hint", it=notation.the(tell))}]
    scene["exits"][onward.direction]["do"] = [
        {"if": f"{flag} == {FOUND}", "then": [trap.past]},
        {"if": f"{flag} == {UNSEEN}", "then": [trap.springs, _reaction(trap, harm), spend]},
    ]
    avoid = phrases("avoid", tell)
    for label, text in trap.skirt.items():
        scene["things"][notation.id_of(label)] = notation.named(label, text, tags=["fixed"])
        avoid += phrases("skirt", label)
    disarm = [*notation.words(trap.disarm), *phrases("disarm", tell), *phrases("jam", harm_by)]
    beneath = phrases("beneath", harm_by) if trap.escape == "drop" else []
    draft.add(
        trap,
        "actions",
        {"say": phrases("examine", tell), "if": live, "do": [trap.things[tell], *find]},
        {"say": phrases("check", tell), "if": live, "else": trap.spent, "do": find},
        {
            "say": disarm,
            "if": live,
            "else": trap.spent,
            "test": {"stat": "dex", "bonus": 1},
            "success": [trap.disarmed, spend, {"xp": 1}],
            "partial": [trap.disarmed, line("trap_slow"), spend, {"time": 40}],
            "failure": caught,
        },
        {
            "say": phrases("spring", tell),
            "if": live,
            "else": trap.spent,
            "do": [line("trap_sprung"), trap.spent, spend, {"noise": True}],
        },
        {
            "say": [*phrases(trap.escape, tell), *beneath],
            "if": live,
            "do": [trap.springs, trap.escaped, spend, cross[-1]],
        },
        {
            "say": phrases("brave", tell),
            "if": live,
            "do": [line("trap_braved"), trap.springs, _reaction(trap, harm), spend],
        },
        {
            "say": avoid,
            "if": f"{flag} == {UNSEEN}",
            "test": {"stat": "dex"},
            "success": cross,
            "partial": [line("trap_slow"), {"time": 20}, *cross],
            "failure": caught,
        },
        {
            "say": avoid,
            "if": f"{flag} == {FOUND}",
            "else": trap.spent,
            "do": [trap.past, cross[-1]],
        },
    )


def _reaction(trap: Trap, harm: list[Yaml]) -> Yaml:
    """There is one right way to jump, which the room's details give away."""
    options = {
        id: {"say": say, "do": [trap.escaped] if id == trap.escape else [trap.hurts, *harm]}
        for id, say in common().reactions.items()
    }
    return {"ask": {"question": line("trap_question"), "options": options}}
