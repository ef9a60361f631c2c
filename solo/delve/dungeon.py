"""From a seed and a hero to a scenario."""

from pathlib import Path

from solo.delve import denizen, goals, locks, rooms, stocking, traps, villain, writing
from solo.delve.draft import Draft, key
from solo.delve.notation import line
from solo.delve.scaling import RULES, Delver
from solo.engine.definitions import HeroSheet
from solo.game import careers, setup
from solo.scenario.load import Loaded
from solo.scenario.source import Source
from solo.store import folders

SECTIONS = ("flags", "goals", "clues", "fronts", "items", "enemies", "people", "tables")
ANYONE = Delver()


def dungeon(seed: int, delver: Delver = ANYONE) -> Source:
    draft = Draft(seed, delver)
    rooms.build(draft)
    traps.build(draft)
    locks.hide_the_vault(draft)
    villain.build(draft)
    stocking.build(draft)
    goals.build(draft)
    denizen.build(draft)
    rooms.finish(draft)
    theme = draft.theme
    scenario = {
        "title": theme.title,
        "blurb": draft.goal.journal,
        "rules": RULES,
        "start": key(theme.entrance),
        "intro": [
            line("seed", seed=str(seed)),
            f"{theme.intro} {draft.villain.reason}",
            draft.goal.hook,
            {"goal": "errand"},
        ],
        **{section: draft.sections[section] for section in SECTIONS},
        "triggers": draft.triggers,
        "hints": draft.hints,
        "scenes": {id: writing.in_order(scene) for id, scene in draft.scenes.items()},
    }
    heading = f"Made by `solo delve --seed {seed}`, for a level {delver.level} {delver.calling}."
    name = f"delve-{seed}"
    text = writing.as_yaml(scenario, draft.names, " ".join(heading.split()))
    return Source(name, "", {f"{name}.yaml": text})


def open_delve(
    seed: int, hero: str | None = None, sheet: HeroSheet | None = None, saves: Path | None = None
) -> Loaded:
    """The seed's dungeon, scaled to the `hero` or `sheet` that `Game.new` will be given."""
    loaded = setup.open_source(dungeon(seed))
    if sheet is None and (veteran := careers.find(saves or folders.saves_folder(), loaded, hero)):
        _, state = careers.welcome(loaded, veteran, setup.new_state(loaded))
        delver = Delver(state.hero.calling, state.hero.level)
    else:
        delver = Delver((sheet or setup.hero_sheet(loaded, setup.find_hero(loaded, hero))).calling)
    return loaded if delver == ANYONE else setup.open_source(dungeon(seed, delver))
