"""The rooms as scenes, and the ways between them."""

from solo.delve import notation
from solo.delve.draft import Draft, key
from solo.delve.floorplan import OPPOSITE
from solo.delve.tables import Room, common
from solo.engine.names import listed


def build(draft: Draft) -> None:
    theme = draft.theme
    for id, room in draft.rooms.items():
        draft.scenes[id] = {
            "title": room.title,
            "tags": room.tags,
            "text": room.text,
            "sound": room.sound or theme.sound,
            "smell": room.smell or theme.smell,
            "lore": theme.lore,
            "things": notation.things(room.things),
            "actions": notation.actions(room.deeds, room not in (theme.entrance, theme.refuge)),
            "exits": {},
        }
    shortcuts = iter(theme.shortcuts.items())
    for link in draft.links:
        near, far = draft.rooms[link.near], draft.rooms[link.far]
        # The way in from outside is the same whichever room comes first.
        owner = near if near is theme.entrance else far
        way, peer = next(shortcuts) if link.shortcut else (owner.way, owner.peer)
        behind = peer if link.shortcut else notation.line("way_back", room=notation.the(near.title))
        _join(draft, near, link.direction, far, way, peer)
        _join(draft, far, OPPOSITE[link.direction], near, way, behind)
    for id, room in draft.rooms.items():
        ahead = [link for link in draft.links if link.near == id and link.far != key(theme.vault)]
        # In company, "go on" means "tell me more".
        if len(ahead) == 1 and room is not theme.refuge:
            inward = common().inward if room is theme.entrance else []
            draft.scenes[id]["exits"][ahead[0].direction]["aliases"] += common().onward + inward


def _join(draft: Draft, room: Room, direction: str, to: Room, way: str, text: str) -> None:
    scene = draft.scene(room)
    scene["exits"][direction] = {"to": key(to), "aliases": notation.words(way)}
    if to is not draft.theme.vault:
        scene["things"][notation.id_of(way)] = notation.named(way, text, tags=["fixed"])


def finish(draft: Draft) -> None:
    """End each description with its ways out, once everything else is in it."""
    for id, room in draft.rooms.items():
        scene = draft.scenes[id]
        (first, direction), *others = [
            (notation.a(exit["aliases"][0]), word)
            for word, exit in scene["exits"].items()
            if not exit.get("hidden") and word in OPPOSITE
        ]
        lead = draft.stream.pick(common().ways).format(way=first, direction=direction)
        sentence = listed([lead, *(f"{way} {word}" for way, word in others)])
        draft.describe(room, f"{sentence[0].upper()}{sentence[1:]}.")
        if room is not draft.theme.entrance:
            _add_fabric(draft, room)


def _add_fabric(draft: Draft, room: Room) -> None:
    things = draft.scene(room)["things"]
    taken = {
        word for thing in things.values() for word in (thing["name"], *thing.get("aliases", ()))
    }
    for label, text in draft.theme.fabric.items():
        if notation.name(label) not in taken:
            free = ", ".join(word for word in notation.words(label) if word not in taken)
            things[notation.id_of(label)] = notation.named(free, text, tags=["fixed"])
