"""What waits in the chambers: monsters, the keeper of the key, and things worth finding."""

from itertools import cycle

from solo.delve import locks, monsters, notation, scaling
from solo.delve.draft import Draft
from solo.delve.floorplan import shuffled
from solo.delve.notation import line, phrases, the
from solo.delve.tables import Chamber, Notable, Room, Yaml

# How many of the theme's monsters, the best suited first, a dungeon may use.
VARIETY = 4
# A named foe is not one of a crowd, and hoards only what the dungeon gives it.
UNWANTED_TAGS = ("horde", "group", "solitary", "hoarder", "cowardly", "regenerates")


def build(draft: Draft) -> None:
    first, *deeper = draft.chambers
    post, *others = shuffled(draft.stream, deeper)
    _post_keeper(draft, post)
    haunts = shuffled(draft.stream, [first, *others, draft.side, draft.theme.gate])[:2]
    bands = scaling.muster(draft.theme.bands, scaling.SKIRMISH * draft.delver.might)[:VARIETY]
    for room, (id, count) in zip(haunts, cycle(shuffled(draft.muster, bands))):
        band = draft.theme.bands[id]
        role = scaling.LONER if count == 1 else scaling.ONE_OF_A_PAIR
        draft.add(room, "enemies", monsters.place(draft, id, count, role) | {"state": band.state})
        seen = notation.by_number(band.seen, count)
        # Nobody is caught napping once the alarm is up.
        napping = band.state == "unaware"
        draft.add(
            room, "first", notation.either("alarm", line("roused"), seen) if napping else seen
        )
    _hide_treasure(draft)


def notable(
    draft: Draft, foe: Notable, role: scaling.Role, room: Room, until: str = "", **more: object
) -> str:
    """Define a named foe, and put it in its room. Its small talk ends with the flag `until`."""
    id, base = notation.id_of(foe.name), scaling.monster(foe.monster)
    tags = [tag for tag in base.tags.written if tag not in UNWANTED_TAGS]
    enemy = notation.named(foe.name, foe.text, pronoun=foe.pronoun, attack=foe.attack)
    enemy |= scaling.toughness(foe.monster, role, draft.delver)
    enemy["damage"] = scaling.damage(foe.monster, role, draft.delver)
    enemy |= {"tags": [*tags, "guard"], "instinct": base.instinct, "confession": [foe.confession]}
    draft.sections["enemies"][id] = enemy | {"retorts": foe.retorts} | more
    draft.add(room, "enemies", {"enemy": id, "range": "near"})
    draft.add(room, "first", notation.either("unseen", foe.spied, foe.seen))
    chatty = f"not defeated {id}" + f" and not {until}" * bool(until)
    for say, text in foe.humoured.items():
        humour = {"say": notation.words(say), "if": chatty, "once": True}
        draft.add(
            room, "actions", humour | {"do": [text, {"forward": 1}], "again": line("humoured")}
        )
    talk = {"say": phrases("question", foe.name), "if": chatty, "once": True}
    draft.add(room, "actions", talk | {"do": [foe.says]})
    return id


def _post_keeper(draft: Draft, room: Chamber) -> None:
    theme, key = draft.theme, locks.bar_the_lair(draft)
    blows = (theme.keeper.blow, theme.keeper.taunt)
    moves = [*(monsters.voiced(blow, monsters.EAGERNESS // 2) for blow in blows), "anything"]
    id = notable(draft, theme.keeper, scaling.KEEPER, room, gear=[key], moves=moves)
    draft.scene(room)["actions"][-1]["say"] += phrases("demand", theme.keeper.name)
    draft.names["keeper"] = the(theme.keeper.name)
    draft.lead("key", "keeper_room", room)
    outside = f"not visited {notation.id_of(theme.lair.title)}"
    draft.hint(
        f"has {key} and {outside}",
        "hint_door",
        door=the(theme.lair.way),
        room=the(theme.gate.title),
    )
    draft.hint(f"defeated {id} and {outside}", "hint_dropped", key=the(theme.door.key))
    draft.hint(f"visited {notation.id_of(theme.gate.title)} and {outside}", "hint_keeper")


def _hide_treasure(draft: Draft) -> None:
    stream, level = draft.stream, draft.delver.level

    def coins(dice: int) -> Yaml:
        return {"coins": level * sum(1 + stream.below(10) for _ in range(dice))}

    prize, trinket = (
        draft.item(label, text, price=level * worth)
        for (label, text), worth in zip(
            shuffled(stream, list(draft.theme.treasures.items())), (150, 40), strict=False
        )
    )
    heirloom = dict(draft.theme.heirloom)
    gift = draft.item(heirloom.pop("name"), heirloom.pop("text"), **heirloom)
    key = locks.lock_the_chest(draft, [{"give": gift}, {"give": prize}, coins(12)])
    finds = [
        [{"give": key}],
        [{"give": "healing_potion"}],
        [{"give": trinket}, coins(3)],
        [coins(6)],
    ]
    for room, find in zip(shuffled(stream, draft.chambers), finds, strict=False):
        hide(draft, room, *find)


def hide(draft: Draft, room: Chamber, *effects: object) -> None:
    thing = draft.scene(room)["things"][notation.id_of(room.cache)]
    found = draft.flag(f"{notation.id_of(room.cache)}_searched")
    reveal = [{"if": found, "then": [line("cache_empty")], "else": [{"draw": found}]}]
    draft.sections["tables"][found] = [[room.found, {"set": found}, *effects]]
    thing["search"] = reveal
    reach = {"say": phrases("reach", room.cache), "if": f"clear and not {found}"}
    refusal = notation.either(found, line("cache_empty"), line("not_while_watched"))
    draft.add(room, "actions", reach | {"else": refusal, "do": [{"draw": found}]})
    own = notation.words(room.rifle) if room.rifle else []
    # With no `else`, the same words in a fight are free to be a stunt.
    rifle = {"say": [*own, *phrases("rifle", room.cache)], "if": "clear", "do": reveal}
    draft.add(room, "actions", rifle)
