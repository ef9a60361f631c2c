"""What a room shows that can be used up: loot to carry off, and hazards to loose on its foes."""

from solo.delve import notation, traps
from solo.delve.draft import Draft, key
from solo.delve.notation import either, id_of, line, phrases, the, words
from solo.delve.tables import Hazard, Loot, Prop, Room, Trap, Yaml

# The blows of the hero's that a hazard is worth, to every foe in the room.
BLOWS = 1.5


def build(draft: Draft) -> None:
    for room in draft.rooms.values():
        for loot in room.loot:
            _lay_out(draft, room, loot)
        if foes := _foes(draft, room):
            for hazard in room.hazards:
                _rig(draft, room, hazard, foes)


def _foes(draft: Draft, room: Room) -> list[str]:
    """Those who start there, and any that a portent sends."""
    portents = draft.sections["fronts"]["peril"]["portents"]
    sent = [e["spawn"] for each in portents for e in each if isinstance(e, dict) and "spawn" in e]
    placed = [*draft.scene(room).get("enemies", ()), *(s for s in sent if s["scene"] == key(room))]
    return list(dict.fromkeys(each["enemy"] for each in placed))


def _use_up(draft: Draft, room: Room, prop: Prop) -> str:
    """Returns the flag under which the room is described without it."""
    scene, gone = draft.scene(room), draft.flag(f"{id_of(prop.name)}_gone")
    for before, after in prop.changes.items():
        scene["text"] = scene["text"].replace(before, either(f"not {gone}", before, after))
    return gone


def _lay_out(draft: Draft, room: Room, loot: Loot) -> None:
    gone, things = _use_up(draft, room, loot), draft.scene(room)["things"]
    if loot.changes:
        thing = things.setdefault(id_of(loot.name), notation.named(loot.name, loot.text))
        thing["if"] = f"not {gone}"
    gain: Yaml = {"coins": loot.coins * draft.delver.level}
    if not loot.coins:
        gain = {"give": draft.item(loot.name, loot.text, **loot.item)}
    free, refusal = "(clear or unseen)", line("not_while_watched")
    if isinstance(room, Trap):
        free = f"{free} and {traps.understood(room)}"
        refusal = either("clear", line("loot_trapped", it=the(next(iter(room.things)))), refusal)
    say = [*(words(loot.say) if loot.say else ()), *phrases("take", loot.name)]
    take = {"say": notation.unclaimed(say, set()), "if": f"{free} and not {gone}"}
    refusal = either(gone, line("loot_gone"), refusal)
    draft.add(room, "actions", take | {"else": refusal, "do": [loot.taken, {"set": gone}, gain]})


def _rig(draft: Draft, room: Room, hazard: Hazard, foes: list[str]) -> None:
    gone = _use_up(draft, room, hazard)
    things, id = draft.scene(room)["things"], id_of(hazard.name)
    # Its remains are a thing of their own, so that the GM cannot bring it down a second time.
    things[f"spent_{id}"] = things[id] | {"if": gone, "text": hazard.spent, "tags": ["fixed"]}
    things[id]["if"] = f"not {gone}"
    # A small die, so that it never ends the final fight by itself.
    dice = f"d4+{max(1, round(BLOWS * draft.delver.blow - 2.5))}"
    wounds = [{"wound": {foe: dice}} for foe in foes]
    say = words(hazard.say)
    marks = [phrase.removeprefix("shoot ") for phrase in say if phrase.startswith("shoot ")]
    loose = {
        "say": [*say, *(f"throw a dagger at {mark}" for mark in marks)],
        "if": f"not clear and not {gone}",
        "else": either(gone, hazard.spent, line("hazard_idle")),
        "test": {"stat": hazard.stat},
        "success": [hazard.works, {"set": gone}, *wounds, {"noise": False}],
    }
    draft.add(room, "actions", loose)
