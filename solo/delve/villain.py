"""The final foe, its lair, and the front that it drives."""

from solo.acts.stunts import SEVERITY
from solo.delve import edge, monsters, scaling, stocking
from solo.delve.draft import Draft, key
from solo.delve.edge import EXPOSED, SPARED, WAVERING
from solo.delve.notation import either, line
from solo.delve.tables import Yaml, common

PACE = 7
# From this level the final foe has company, rather than only more hit points.
ESCORTED = 4
# The share of its hit points that scenery may take, and the tags that stand in for deadlier ones.
MOST_AT_ONCE = 2 / 3
MILDER = {"deep": "fixed", "heavy": "loose"}


def build(draft: Draft) -> None:
    villain, lair = draft.villain, draft.theme.lair
    slain = f"{villain.last_words} {villain.fallen}"
    id = stocking.notable(
        draft,
        villain,
        scaling.FINAL,
        lair,
        until=EXPOSED,
        lore=villain.lore,
        instinct=villain.instinct,
        moves=_moves(draft),
        retorts=[either(EXPOSED, villain.edge.retort, retort) for retort in villain.retorts],
        defeated=[either(SPARED, villain.fallen, slain) if villain.edge.plea else slain],
    )
    enemy = draft.sections["enemies"][id]
    enemy["tags"] = list(dict.fromkeys([*enemy["tags"], "fearless"]))
    budget = scaling.SKIRMISH * draft.delver.might / 2
    (minion, count), *_ = scaling.muster(draft.theme.bands, budget, most=1)
    minions = monsters.place(draft, minion, count, scaling.ONE_OF_A_PAIR)
    if draft.delver.level >= ESCORTED:
        draft.add(lair, "enemies", minions)
    draft.add(lair, "enter", {"if": "not unseen", "then": [{"threaten": id}]})
    _temper_the_lair(draft, enemy["hp"])
    edge.build(draft, id)
    _front(draft, id, minions)


def _moves(draft: Draft) -> list[Yaml]:
    villain, whole = draft.villain, {"if": f"not {EXPOSED}"}
    damage = scaling.damage(villain.monster, scaling.FINAL, draft.delver)
    # One that may yet be talked round has no heart for the fight.
    role = scaling.KEEPER if villain.edge.plea else scaling.FINAL
    throes = {"if": EXPOSED, "damage": scaling.damage(villain.monster, role, draft.delver)}
    if villain.edge.plea:
        throes["warn"] = either(WAVERING, line("edge_torn"), villain.edge.throes.warn)
    return [
        monsters.voiced(villain.blow) | whole,
        monsters.voiced(villain.taunt) | whole,
        monsters.voiced(villain.power) | whole | {"damage": damage},
        monsters.voiced(villain.edge.throes) | throes,
    ]


def _temper_the_lair(draft: Draft, hp: int) -> None:
    """No one shove may settle the last fight, however frail a foe this hero has been given."""
    milder = {tag: mild for tag, mild in MILDER.items() if SEVERITY[tag].most > hp * MOST_AT_ONCE}
    for thing in draft.scene(draft.theme.lair)["things"].values():
        if "tags" in thing:
            thing["tags"] = list(dict.fromkeys(milder.get(tag, tag) for tag in thing["tags"]))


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
