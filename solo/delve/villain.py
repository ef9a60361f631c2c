"""The final foe, the edge that can be found against it, and the front that it drives."""

from solo.delve import goals, monsters, notation, scaling, stocking
from solo.delve.draft import Draft, key
from solo.delve.notation import line, phrases, the
from solo.delve.tables import Move, Yaml, common

PACE = 7
# From this level the final foe has company, rather than only more hit points.
ESCORTED = 4


def build(draft: Draft) -> None:
    villain, lair, exposed = draft.villain, draft.theme.lair, draft.flag("exposed")
    damage = scaling.damage(villain.monster, scaling.FINAL, draft.delver)
    id = stocking.notable(
        draft,
        villain,
        scaling.FINAL,
        lair,
        lore=villain.lore,
        instinct=villain.instinct,
        moves=[
            _move(villain.blow),
            _move(villain.power) | {"if": f"not {exposed}", "damage": damage},
            {"do": "enrage"},
        ],
        defeated=[villain.fallen],
    )
    enemy = draft.sections["enemies"][id]
    enemy["tags"] = list(dict.fromkeys([*enemy["tags"], "fearless"]))
    budget = scaling.SKIRMISH * draft.delver.might / 2
    (minion, count), *_ = scaling.muster(draft.theme.bands, budget, most=1)
    minions = monsters.place(draft, minion, count, scaling.ONE_OF_A_PAIR)
    if draft.delver.level >= ESCORTED:
        draft.add(lair, "enemies", minions)
    _edge(draft, id, exposed)
    _front(draft, id, minions)


def _move(move: Move) -> Yaml:
    return monsters.paced({"do": move.do, "weight": 3, "warn": move.warn, "text": move.text})


def _edge(draft: Draft, id: str, exposed: str) -> None:
    edge, lair = draft.villain.edge, key(draft.theme.lair)
    # About two fifths of its hit points.
    share = round(draft.sections["enemies"][id]["hp"] * 2 / 5)
    wound = {"wound": {id: f"d4+{max(1, share - 2)}"}}
    weaken = [wound, {"forward": 1}]
    item, (prize, _) = notation.id_of(edge.name), goals.subject(draft)
    action: Yaml = {
        "say": [
            *notation.words(edge.say),
            *phrases("wield", edge.name, foe=the(draft.villain.name)),
            *(
                phrase
                for name in notation.words(edge.name)[1:3]
                for phrase in phrases("tender", name, foe=the(draft.villain.name))
            ),
            *(phrases("barter", edge.name, prize=the(prize)) if prize else ()),
        ],
        "if": f"in {lair} and has {item} and not {exposed} and not defeated {id}",
        "else": notation.either(
            f"{exposed} or defeated {id}", line("edge_spent"), f"{edge.text} {line('edge_early')}"
        ),
        "obvious": True,
        "do": [edge.works, {"set": exposed}],
    }
    if edge.persuades:
        action["test"] = {"stat": "cha", "bonus": 1}
        action["success"] = [edge.persuades, {"calm": id}]
        action["partial"], action["failure"] = (
            [line("edge_wavers"), *weaken],
            [line("edge_angers"), wound],
        )
    else:
        action["do"] += weaken
    draft.item(edge.name, edge.text, actions=[action])
    stocking.hide(draft, draft.side, {"give": item}, edge.text)
    draft.names["edge_spot"] = the(draft.side.cache)
    draft.lead("edge", "edge_room", draft.side)

    draft.sections["clues"]["edge"] = line("edge_clue", it=the(edge.name))
    secret_room = draft.link_to(draft.theme.vault).near
    room = draft.stream.pick([each for each in draft.chambers if key(each) != secret_room])
    learn = [edge.clue.text, {"clue": "edge"}]
    draft.furnish(room, edge.clue, search=learn)
    draft.add(room, "actions", {"say": phrases("read", edge.clue.name), "if": "clear", "do": learn})
    unused = f"has {item} and not {exposed} and not defeated {id}"
    draft.add(
        draft.theme.lair, "hints", {"if": unused, "text": line("hint_wield", say=action["say"][0])}
    )
    draft.add(
        draft.theme.lair,
        "enter",
        {"if": unused, "then": [line("edge_ready", it=the(edge.name), say=action["say"][0])]},
    )
    draft.hint(f"knows edge and not has {item} and not defeated {id}", "hint_edge")


def _front(draft: Draft, id: str, minions: Yaml) -> None:
    villain, theme = draft.villain, draft.theme
    brings = common().portents | {
        "prowlers": [{"spawn": minions | {"scene": key(theme.gate)}}],
        "guard": [{"spawn": minions | {"scene": key(theme.lair)}}],
    }
    portents = [[text, *brings[kind]] for kind, text in villain.portents.items()]
    portents[-1].append(line("last_portent"))
    draft.sections["fronts"]["peril"] = {
        "name": villain.front,
        "deadline": line("deadline"),
        "if": f"not defeated {id}",
        "pace": PACE,
        "portents": portents,
        "doom": [villain.doom, {"end": "lose"}],
    }
