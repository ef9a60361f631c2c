"""From a seed and a hero to a scenario."""

from solo.delve import (
    denizen,
    foe_talk,
    goals,
    locks,
    props,
    rooms,
    stocking,
    traps,
    villain,
    writing,
)
from solo.delve.draft import Draft, key
from solo.delve.notation import line
from solo.delve.scaling import RULES, Delver
from solo.delve.tables import common
from solo.engine.definitions import HeroSheet
from solo.game import careers, setup
from solo.scenario.load import Loaded
from solo.scenario.source import Source
from solo.store import folders

SECTIONS = ("flags", "goals", "clues", "fronts", "items", "enemies", "people", "hearsay", "tables")
ANYONE = Delver()


def dungeon(seed: int, delver: Delver = ANYONE) -> Source:
    draft = Draft(seed, delver)
    rooms.build(draft)
    traps.build(draft)
    locks.hide_the_vault(draft)
    villain.build(draft)
    stocking.build(draft)
    goals.build(draft)
    props.build(draft)
    denizen.build(draft)
    foe_talk.build(draft)
    rooms.finish(draft)
    theme = draft.theme
    scenario = {
        "title": theme.title,
        "blurb": draft.goal.journal,
        "rules": RULES,
        "start": key(theme.entrance),
        "intro": [
            line("seed", seed=str(seed)),
            theme.intro,
            draft.villain.reason,
            draft.goal.hook,
            {"goal": "errand"},
        ],
        **{section: draft.sections[section] for section in SECTIONS},
        "vocabulary": {f"leave the {site}": "go to daylight" for site in theme.site},
        "triggers": draft.triggers,
        "hints": draft.hints,
        "scenes": {id: writing.in_order(scene) for id, scene in draft.scenes.items()},
    }
    heading = f"Made by `solo delve --seed {seed}`, for a level {delver.level} {delver.calling}."
    name = f"delve-{seed}"
    text = writing.as_yaml(scenario, draft.names, " ".join(heading.split()))
    return Source(name, "", {f"{name}.yaml": text})


def open_delve(seed: int, hero: str | None = None, sheet: HeroSheet | None = None) -> Loaded:
    """The seed's dungeon, scaled to the `hero` or `sheet` that `Game.new` will be given."""
    calling = sheet.calling if sheet else hero or ANYONE.calling
    if calling in common().prowess:
        return setup.open_source(dungeon(seed, Delver(calling)))
    # Any other name is looked up as a game would, which takes a scenario to look in.
    loaded = setup.open_source(dungeon(seed))
    if veteran := careers.find(folders.saves_folder(), loaded, hero):
        _, state = careers.welcome(loaded, veteran, setup.new_state(loaded))
        delver = Delver(state.hero.calling, state.hero.level)
    else:
        delver = Delver(setup.find_hero(loaded, hero))
    return setup.open_source(dungeon(seed, delver))
