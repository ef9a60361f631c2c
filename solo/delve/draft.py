"""A dungeon while it is being written: what was drawn for it, and the scenario so far."""

from collections import defaultdict

from solo.delve import floorplan, notation, tables
from solo.delve.floorplan import Branch, shuffled
from solo.delve.scaling import Delver
from solo.delve.tables import Feature, Room, Yaml
from solo.engine.chance import Stream

ENDING = "daylight"


def key(room: Room) -> str:
    return notation.id_of(room.title)


class Draft:
    def __init__(self, seed: int, delver: Delver) -> None:
        self.seed, self.delver = seed, delver
        # The hero has no say in this stream, so a seed is the same place for everyone.
        self.stream = stream = Stream.seeded(seed, "delve")
        self.muster = Stream.seeded(seed, "muster")
        self.theme = theme = tables.theme(stream.pick(tables.theme_ids()))
        self.villain, self.goal = stream.pick(theme.villains), stream.pick(theme.goals)
        # The side chamber lies beyond a trap, and the others around the ring.
        self.side, *self.chambers = shuffled(stream, theme.chambers)[: 4 + stream.below(2)]
        self.traps = shuffled(stream, theme.traps)[: 1 + stream.below(2)]
        self.links = self._lay_out()
        fixed = (theme.refuge, theme.gate, theme.lair, theme.vault)
        rooms = {key(room): room for room in (self.side, *self.chambers, *self.traps, *fixed)}
        self.rooms: dict[str, Room] = {key(theme.entrance): theme.entrance}
        self.rooms |= {link.far: rooms[link.far] for link in self.links}
        self.scenes: dict[str, Yaml] = {}
        self.sections: defaultdict[str, Yaml] = defaultdict(dict)
        self.triggers: list[Yaml] = []
        self.hints: list[Yaml] = []
        # The room that each of the denizen's subjects sends the hero to.
        self.leads: dict[str, Room] = {"errand": theme.gate}
        # What `$name` stands for in the tables.
        self.names = {"villain": notation.the(self.villain.name)}

    def _lay_out(self) -> list[floorplan.Link]:
        stream, theme = self.stream, self.theme
        first, *others = chambers = [key(room) for room in self.chambers]
        refuge, gate, lair = key(theme.refuge), key(theme.gate), key(theme.lair)
        side_trap, *gate_trap = map(key, self.traps)
        # A ring on a grid has an even number of rooms.
        if len(chambers) % 2:
            extra = [refuge if gate_trap else stream.pick([refuge, gate])]
        else:
            extra = [refuge, gate] if not gate_trap and stream.chance(0.8) else []
        ring = [first, *shuffled(stream, others + extra)]
        if gate in ring:
            # It belongs as far from the entrance as the ring allows.
            ring.remove(gate)
            ring.insert((len(ring) + 1) // 2, gate)
        last = Branch([lair], [gate]) if gate in ring else Branch([*gate_trap, gate, lair], others)
        branches = [last, Branch([side_trap, key(self.side)], chambers)]
        branches += [] if refuge in ring else [Branch([refuge], chambers)]
        branches.append(Branch([key(theme.vault)], [*chambers, key(self.side)]))
        return floorplan.lay_out(stream, key(theme.entrance), ring, branches)

    def scene(self, room: Room) -> Yaml:
        return self.scenes[key(room)]

    def link_to(self, room: Room) -> floorplan.Link:
        return next(link for link in self.links if link.far == key(room) and not link.shortcut)

    def add(self, room: Room, part: str, *entries: object) -> None:
        """Add to one of a scene's lists."""
        self.scene(room).setdefault(part, []).extend(entries)

    def describe(self, room: Room, sentence: str) -> None:
        self.scene(room)["text"] += f" {sentence}"

    def furnish(self, room: Room, feature: Feature, **more: object) -> None:
        self.describe(room, feature.seen)
        thing = notation.named(feature.name, feature.text) | more
        self.scene(room)["things"][notation.id_of(feature.name)] = thing

    def lead(self, subject: str, name: str, room: Room) -> None:
        self.leads[subject], self.names[name] = room, notation.the(room.title)

    def flag(self, id: str, start: int = False) -> str:
        self.sections["flags"][id] = start
        return id

    def item(self, label: str, text: str, **more: object) -> str:
        id = notation.id_of(label)
        self.sections["items"][id] = notation.named(label, text, **more)
        return id

    def hint(self, condition: str, id: str, **names: str) -> None:
        self.hints.append({"if": condition, "text": notation.line(id, **names)})
