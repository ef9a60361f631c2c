"""Someone who lives in the one safe room, and knows where things are."""

from solo.delve import floorplan, goals, notation
from solo.delve.draft import Draft, key
from solo.delve.notation import either, line, phrases, the, words
from solo.delve.tables import Room, Yaml, common
from solo.engine.names import listed

PRICE = 10


def build(draft: Draft) -> None:
    denizen, refuge = draft.theme.denizen, draft.theme.refuge
    id = notation.id_of(denizen.name)
    draft.sections["people"][id] = notation.named(
        denizen.name,
        denizen.text,
        pronoun=denizen.pronoun,
        shrug=denizen.shrug,
        want=denizen.want,
        price=PRICE,
        wants={"dungeon_rations": [denizen.fed, {"give": "bandages"}]},
        topics=_topics(draft),
    )
    draft.scene(refuge)["tags"] = ["safe"]
    draft.add(refuge, "people", id)
    draft.add(refuge, "first", denizen.seen)
    draft.add(refuge, "first", denizen.greeting)
    draft.hint(f"not met {id}", "hint_explore")
    draft.hint(f"met {id}", "hint_ask", who=the(denizen.name))


def _topics(draft: Draft) -> Yaml:
    theme, villain, subjects = draft.theme, draft.villain, common().subjects
    errand, gossip = goals.subject(draft)
    keeper = notation.id_of(theme.keeper.name)
    short_name = words(villain.name)[1]
    # The words of this dungeon that lead to each of the usual subjects.
    labels = {
        "villain": [villain.name, theme.denizen.boss, *phrases("beyond", theme.lair.way)],
        "errand": [errand] * bool(errand),
        "key": [theme.door.key, theme.lair.way],
        "keeper": [theme.keeper.name, *notation.about("outwit", theme.keeper.name)],
        "motive": phrases("motive", short_name),
        "parley": notation.about("parley", villain.name),
        "secret": [theme.secret.name, theme.chest.key],
        "monsters": [id.replace("_", " ") for id in theme.bands],
        "edge": [villain.edge.name, *notation.about("overcome", villain.name)],
        "place": [theme.title],
    }
    answers = {"villain": villain.gossip, "edge": villain.edge.told, "errand": gossip}
    answers |= theme.denizen.answers | {"motive": villain.motive, "peril": villain.peril}
    topics: Yaml = {}
    taken: set[str] = set()
    for subject, text in answers.items():
        usual = subjects.get(subject) or words(subject)
        own = [word for label in labels.get(subject, ()) for word in words(label)]
        # The first phrase is offered to the player, so it must give nothing away.
        say = [*own, *usual] if subject in ("villain", "errand", "keeper") else [*usual, *own]
        topics[notation.id_of(subject)] = {"say": notation.unclaimed(say, taken), "text": text}
    for subject, room in draft.leads.items():
        topics[subject]["more"] = directions(draft, room)
    topics |= _rooms(draft, taken)
    for subject, text in theme.denizen.more.items():
        topics[subject]["more"] = text
    evasion = theme.denizen.evasion
    topics["edge"] |= {"secret": True, "evasion": evasion, "do": [{"clue": "edge"}]}
    topics["key"]["do"] = [{"if": f"not defeated {keeper}", "then": [{"clue": "key"}]}]
    for subject, room in [*draft.leads.items(), *draft.rooms.items()]:
        if subject in topics and room != theme.vault:
            # Whoever has been told the way can go by the room's name.
            draft.scene(room)["known"] = told = draft.flag(f"way_to_{key(room)}")
            topics[subject].setdefault("do", []).append({"set": told})
    draft.sections["clues"]["key"] = line("key_clue", key=the(theme.door.key))
    _keep_up(draft, topics)
    shown = line("key_held", key=the(theme.door.key))
    held = either(f"has {notation.id_of(theme.door.key)}", f"{shown} ")
    topics["key"]["text"] = held + topics["key"]["text"]
    return topics


def _keep_up(draft: Draft, topics: Yaml) -> None:
    """Nobody is sent after what they have already got or beaten."""
    theme, since = draft.theme, draft.theme.denizen.since
    won = f"defeated {notation.id_of(draft.villain.name)}", since["villain"]
    past = f"has {notation.id_of(theme.door.key)} or visited {key(theme.lair)}", since["key"]
    beaten = f"defeated {notation.id_of(theme.keeper.name)}", since["keeper"]
    armed = f"has {notation.id_of(draft.villain.edge.name)}", since["edge"]
    overtaken = {"key": [won, past, beaten], "keeper": [beaten, past], "edge": [won, armed]}
    overtaken |= {subject: [won] for subject in ("villain", "parley", "peril", "sent", "leaving")}
    for subject, changes in overtaken.items():
        topic = topics[subject]
        for condition, text in reversed(changes):
            topic["text"] = either(condition, text, topic["text"])
            if subject == "leaving":
                topic["more"] = either(condition, text, topic.get("more", topic["text"]))
            elif "more" in topic:
                topic["more"] = either(condition, directions(draft, theme.gate), topic["more"])


def _rooms(draft: Draft, taken: set[str]) -> Yaml:
    """A room is asked about by its title, or by what a visitor would remember of it."""
    theme, topics = draft.theme, {}
    for id, room in draft.rooms.items():
        if room not in (theme.refuge, theme.vault):
            sights = [the(label) for label in room.things] if room.gossip else []
            if say := notation.unclaimed([the(room.title), *sights], taken):
                text = f"{room.gossip} {directions(draft, room)}".replace("” “", " ").strip()
                topics[id] = {"say": say, "text": text}
    return topics


def directions(draft: Draft, room: Room, start: Room | None = None, voice: str = "") -> str:
    """By the arches and hatches on the way, as anyone who lived here would give them."""
    here, ways = key(start or draft.theme.refuge), []
    for direction in floorplan.route(draft.links, here, key(room)):
        exit = draft.scenes[here]["exits"][direction]
        here = exit["to"]
        ways.append(the(exit["aliases"][0]))
    voice = voice or draft.theme.denizen.directions
    return voice.format(room=the(room.title), ways=listed(ways, "and then"))
