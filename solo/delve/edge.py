"""The final foe's weakness: where it is hidden, and the turn that it gives to the last fight."""

from solo.delve import goals, notation, stocking
from solo.delve.draft import Draft, key
from solo.delve.notation import either, line, phrases, the, words
from solo.delve.tables import Plea, Yaml

EXPOSED, SPARED, WAVERING = "exposed", "spared", "wavering"
# Of the foe's hit points. It is no roll of the dice, so that most of the fight is always left.
WOUND = 2 / 5


def build(draft: Draft, foe: str) -> None:
    edge, lair = draft.villain.edge, draft.theme.lair
    item = notation.id_of(edge.name)
    unused = f"has {item} and not {draft.flag(EXPOSED)} and not defeated {foe}"
    hurt = round(draft.sections["enemies"][foe]["hp"] * WOUND)
    turn = line("edge_asks") if edge.plea else {"wound": {foe: hurt}}
    use: Yaml = {
        "say": _phrases(draft),
        "if": f"in {key(lair)} and {unused}",
        "else": either(
            f"{EXPOSED} or defeated {foe}", line("edge_spent"), f"{edge.text} {line('edge_early')}"
        ),
        "obvious": True,
        "do": [edge.works, edge.reply, {"set": EXPOSED}, turn, {"forward": 1}, {"threaten": foe}],
    }
    draft.item(edge.name, edge.text, actions=[use])
    say = use["say"][0]
    draft.add(lair, "hints", {"if": unused, "text": line("hint_wield", say=say)})
    ready = line("edge_ready", it=the(edge.name), say=say)
    draft.add(lair, "enter", {"if": unused, "then": [ready]})
    if edge.plea:
        _plead(draft, foe, edge.plea, use["say"])
    _hide(draft, foe, item)


def _phrases(draft: Draft) -> list[str]:
    edge, foe, (prize, _) = draft.villain.edge, the(draft.villain.name), goals.subject(draft)
    return [
        *words(edge.say),
        *phrases("wield", edge.name, foe=foe),
        *(phrase for name in words(edge.name)[1:3] for phrase in phrases("tender", name, foe=foe)),
        *(phrases("barter", edge.name, prize=the(prize)) if prize else ()),
    ]


def _plead(draft: Draft, foe: str, plea: Plea, wielding: list[str]) -> None:
    """One good answer ends the fight, and so do two halting ones."""
    listening = f"{EXPOSED} and not defeated {foe}"
    yields = [plea.persuades, {"set": draft.flag(SPARED)}, {"calm": foe}]
    wavers = [plea.wavers, {"set": draft.flag(WAVERING)}, {"forward": 1}]
    # To hold the edge up a second time is to press the point.
    say = [*words(plea.say), *phrases("console", draft.villain.name), *wielding]
    answer = {
        "say": notation.unclaimed(say, set()),
        "if": listening,
        "obvious": True,
        "test": {"stat": "cha", "bonus": 1},
        "success": yields,
        "partial": [{"if": WAVERING, "then": yields, "else": wavers}],
        "failure": [plea.rebuffs],
    }
    draft.add(draft.theme.lair, "actions", answer)
    draft.add(draft.theme.lair, "hints", {"if": listening, "text": line("hint_wield", say=say[0])})


def _hide(draft: Draft, foe: str, item: str) -> None:
    edge = draft.villain.edge
    stocking.hide(draft, draft.side, {"give": item}, edge.text)
    draft.names["edge_spot"] = the(draft.side.cache)
    draft.lead("edge", "edge_room", draft.side)

    draft.sections["clues"]["edge"] = line("edge_clue", it=the(edge.name))
    secret_room = draft.link_to(draft.theme.vault).near
    room = draft.stream.pick([each for each in draft.chambers if key(each) != secret_room])
    learn = [edge.clue.text, {"clue": "edge"}]
    draft.furnish(room, edge.clue, search=learn)
    draft.add(room, "actions", {"say": phrases("read", edge.clue.name), "if": "clear", "do": learn})
    draft.hint(f"knows edge and not has {item} and not defeated {foe}", "hint_edge")
