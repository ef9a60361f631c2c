"""The locked door to the lair, the secret way to the vault, and the chest inside it."""

from solo.delve import notation
from solo.delve.draft import Draft
from solo.delve.notation import either, line, phrases, the
from solo.delve.tables import Room, common


def bar_the_lair(draft: Draft) -> str:
    """Returns the key."""
    theme, lock = draft.theme, draft.theme.door
    key, opened = draft.item(lock.key, lock.key_text), draft.flag("lair_unlocked")
    scene = draft.scene(theme.gate)
    turn_key = [lock.opens, {"set": opened}]
    scene["exits"][draft.link_to(theme.lair).direction] |= {
        "if": f"has {key} or {opened}",
        "else": lock.shut,
        "force": {"stat": "str", "bonus": -1},
        "pick": {"stat": "dex", "bonus": -1},
        "do": [{"if": f"has {key} and not {opened}", "then": turn_key}],
    }
    scene["things"][notation.id_of(theme.lair.way)]["aliases"] += ["lock", "keyhole"]
    draft.add(
        theme.gate,
        "actions",
        {
            "say": phrases("unlock", theme.lair.way, key=the(lock.key)),
            "if": f"has {key} and not {opened}",
            "else": either(opened, line("unlocked"), lock.shut),
            "do": turn_key,
        },
        {"say": phrases("knock", theme.lair.way), "if": "clear", "do": [line("knock")]},
    )
    foe = notation.id_of(draft.villain.name)
    _try_the_outside(
        draft,
        theme.gate,
        theme.lair.way,
        opened,
        spy=line("spied", room=the(theme.lair.title), foe=foe),
    )
    return key


def hide_the_vault(draft: Draft) -> None:
    secret, link = draft.theme.secret, draft.link_to(draft.theme.vault)
    room, found = draft.rooms[link.near], draft.flag("secret_found")
    reveal = [secret.opens, line("secret_way", direction=link.direction), {"set": found}, {"xp": 1}]
    opened = line("secret_open", way=notation.a(draft.theme.vault.way), direction=link.direction)
    search = [{"if": found, "then": [opened], "else": reveal}]
    draft.furnish(room, secret, text=either(found, opened, secret.text), search=search)
    draft.scene(room)["text"] += either(found, f" {opened}")
    way = notation.named(draft.theme.vault.way, draft.theme.vault.peer, tags=["fixed"])
    draft.scene(room)["things"][notation.id_of(draft.theme.vault.way)] = way | {"if": found}
    exit = draft.scene(room)["exits"][link.direction]
    exit |= {"if": found, "hidden": True}
    exit["aliases"] += notation.unclaimed(
        _secret_names(draft, room), {notation.id_of(name) for name in exit["aliases"]}
    )
    behind = phrases("behind", secret.name, way=the(draft.theme.vault.way))
    go = {"say": behind, "if": f"clear and {found}", "do": [{"goto": link.far}]}
    draft.add(room, "actions", go)
    say = notation.unclaimed([*notation.words(secret.say), *phrases("shift", secret.name)], set())
    action = {"say": say, "if": f"(clear or unseen) and not {found}", "do": reveal}
    draft.add(room, "actions", action | {"else": either(found, opened, line("not_while_watched"))})
    draft.lead("secret", "secret_room", room)


def _secret_names(draft: Draft, room: Room) -> list[str]:
    """What a player may call the secret way, unless another way from this room is called that."""
    exits = draft.scene(room)["exits"].values()
    others = {name for exit in exits if not exit.get("hidden") for name in exit["aliases"]}
    return [name for name in common().secret_ways if name not in others]


def lock_the_chest(draft: Draft, contents: list[object]) -> str:
    """Returns the key."""
    vault, lock = draft.theme.vault, draft.theme.chest
    chest = next(iter(vault.things))
    key, opened = draft.item(lock.key, lock.key_text), draft.flag("chest_opened")
    empty, shut = line("chest_empty"), f"not {opened}"
    draft.sections["tables"]["open_chest"] = [[lock.opens, {"set": opened}, *contents]]
    gives = [{"draw": "open_chest"}]
    thing = draft.scene(vault)["things"][notation.id_of(chest)]
    thing["aliases"] += ["lock", "keyhole", "lid"]
    thing["text"] = either(opened, empty, thing["text"])
    refusal = either(opened, empty, lock.shut)
    thing["search"] = [{"if": f"has {key} and {shut}", "then": gives, "else": [refusal]}]
    unlock = [*phrases("open", chest), *phrases("unlock", chest, key=the(lock.key))]
    draft.add(
        vault,
        "actions",
        {"say": unlock, "if": f"has {key} and {shut}", "else": refusal, "do": gives},
        *(
            {
                "say": [*phrases(kind, chest), *lock.forcing * (kind == "force")],
                "if": shut,
                "else": empty,
                "test": {"stat": stat},
                "success": gives,
            }
            for kind, stat in (("pick", "dex"), ("force", "str"))
        ),
    )
    _try_the_outside(draft, vault, chest, opened, heft=line("heft"))
    return key


def _try_the_outside(draft: Draft, room: Room, label: str, opened: str, **more: str) -> None:
    """What a careful player does to anything locked, by the kind of phrase."""
    # A plain look comes first, or it would be taken for one of the closer ones.
    answers = {"examine": draft.scene(room)["things"][notation.id_of(label)]["text"]}
    answers |= {"vet": line("untrapped", it=the(label)), "unhinge": line("hinges"), **more}
    for kind, text in answers.items():
        action = {"say": phrases(kind, label), "if": f"clear and not {opened}", "do": [text]}
        draft.add(room, "actions", action)
