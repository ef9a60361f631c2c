"""The bestiary's monsters, trimmed for a hero who fights alone."""

import yaml

from solo.delve import scaling
from solo.delve.draft import Draft
from solo.delve.tables import Move, Yaml
from solo.rules import ruleset
from solo.scenario.stock import entries

# These only put off the end of a fight.
STALLING_MOVES, STALLING_TAGS = ("mend", "fall_back"), ("regenerates",)
# Each of these costs the hero a turn or more, so a foe gets it once.
HINDRANCES = ("grab", "knock_down", "stun", "corner", "disarm", "hurl")
# How much a plain blow is favoured over the rest of a foe's moves.
EAGERNESS = 8


def place(draft: Draft, id: str, count: int, role: scaling.Role) -> Yaml:
    """Define a monster for this dungeon, unless it has been, and say how its band stands."""
    if id not in draft.sections["enemies"]:
        draft.sections["enemies"][id] = _trimmed(id, role, draft.delver)
        draft.sections["enemies"][id]["retorts"] = draft.theme.bands[id].retorts
    return {"enemy": id, "count": count, "range": "near"}


def _trimmed(id: str, role: scaling.Role, delver: scaling.Delver) -> Yaml:
    enemy: Yaml = yaml.safe_load(entries(ruleset(scaling.RULES).stock, "enemies")[id])[id]
    tough = scaling.toughness(id, role, delver)
    blow, *others = enemy["moves"]
    moves = [move if isinstance(move, dict) else {"do": move} for move in others]
    return enemy | {
        "hp": min(enemy["hp"], tough["hp"]),
        "armor": tough["armor"],
        "tags": [tag for tag in enemy["tags"] if tag not in STALLING_TAGS],
        "moves": [
            blow | {"weight": EAGERNESS},
            *(paced(move) for move in moves if move["do"] not in STALLING_MOVES),
        ],
    }


def voiced(move: Move, weight: int = 3) -> Yaml:
    return paced({"do": move.do, "weight": weight, "warn": move.warn, "text": move.text})


def paced(move: Yaml) -> Yaml:
    return move | {"once": True} if move["do"] in HINDRANCES else move
