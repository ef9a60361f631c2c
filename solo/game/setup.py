"""Opening a scenario, and making the state that a new game starts from."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet, Scenario
from solo.engine.errors import SoloError, did_you_mean
from solo.engine.ruleset import Flaw
from solo.engine.state import State
from solo.engine.terms import Difficulty
from solo.engine.world import World
from solo.rules import RULESETS, ruleset
from solo.scenario.load import Loaded, load
from solo.scenario.source import Source, find
from solo.scenario.stock import entries

AVERAGE_SCORE = 10
# For a hero of an author's own class, which has no ready-made hero to borrow from.
STANDARD_SCORES = (16, 15, 13, 12, 9, 8)


def inspect_source(source: Source, *inspectors: Callable[[Scenario], Iterator[Flaw]]) -> Scenario:
    """Raises ScenarioError with every problem found."""
    # Slow to import, and not needed when the cache answers.
    from solo.gm import repertoire
    from solo.narration import grammar
    from solo.scenario.build import build

    return build(source, RULESETS, ruleset, grammar.flaws, repertoire.flaws, *inspectors)


def open_source(source: Source) -> Loaded:
    return load(source, ruleset, inspect_source)


def open_scenario(name: str) -> Loaded:
    return open_source(find(name))


def hero_ids(loaded: Loaded) -> list[str]:
    """The scenario's own heroes, or the ready-made ones if it has none."""
    return list(loaded.scenario.heroes) or ready_made(loaded)


def ready_made(loaded: Loaded) -> list[str]:
    return list(entries(loaded.rules.stock, "heroes"))


def find_hero(loaded: Loaded, name: str | None) -> str:
    known = [*loaded.scenario.heroes, *ready_made(loaded)]
    if name is None or name in known:
        return name or known[0]
    wanted = name.lower().replace(" ", "_").replace("-", "_")
    matching = [id for id in known if id.lower() == wanted]
    matching += [
        id for id, own in loaded.scenario.heroes.items() if own.name.lower() == name.lower()
    ]
    if not matching:
        raise SoloError(f"no hero or class '{name}'{did_you_mean(name, set(known))}")
    return matching[0]


def hero_sheet(loaded: Loaded, id: str) -> HeroSheet:
    """A hero's sheet, with whatever it leaves out taken from the ready-made hero of its class."""
    scenario: Scenario = loaded.scenario
    sheet = scenario.heroes[id]
    model = HeroSheet(gear=())
    if sheet.calling in scenario.classes:
        own = scenario.classes[sheet.calling]
        kit = [
            pick
            for each in own.choices.values()
            for pick in list(each.options.values())[: each.choose]
        ]
        gear = (*own.gear, *(item for pick in kit for item in pick.gear))
        model = HeroSheet(stats=dict(zip(own.stats, STANDARD_SCORES, strict=False)), gear=gear)
    elif sheet.calling:
        model = scenario.heroes[f"stock_{sheet.calling}"]
    average = dict.fromkeys(loaded.rules.words("stat"), AVERAGE_SCORE)
    return replace(
        sheet,
        stats=average | model.stats | sheet.stats,
        skills=sheet.skills if sheet.stats else sheet.skills or model.skills,
        gear=model.gear if sheet.gear is None else sheet.gear,
    )


def new_state(
    loaded: Loaded,
    hero: str | None = None,
    scene: str | None = None,
    seed: int = 0,
    dice: Sequence[int] = (),
    difficulty: Difficulty = Difficulty.STANDARD,
    *,
    own_dice: bool = False,
    roll_stats: bool = False,
    sheet: HeroSheet | None = None,
) -> State:
    scenario, rules = loaded.scenario, loaded.rules
    if scene is not None and scene not in scenario.scenes:
        raise SoloError(f"no scene '{scene}'{did_you_mean(scene, scenario.scenes)}")
    if any(face < 1 for face in dice):
        raise SoloError("scripted dice must be faces from 1 up")
    if sheet is None:
        id = find_hero(loaded, hero)
        sheet = hero_sheet(loaded, id)
    else:
        id = sheet.calling or "hero"
    if roll_stats:
        sheet = rules.roll_hero(scenario, sheet, Stream.seeded(seed, "hero"))
    state = State(
        scene or scenario.start,
        rules.new_hero(id, sheet),
        dice=Stream.seeded(seed, "dice"),
        gm=Stream.seeded(seed, "gm"),
        prose=Stream.seeded(seed, "prose"),
        oracle=Stream.seeded(seed, "oracle"),
        scripted=list(dice),
        own_dice=own_dice,
        difficulty=difficulty,
    )
    world = World(scenario, rules, state)
    state.hero.coins = sheet.coins
    for item in sheet.gear or ():
        world.stash(world.new_gear(item))
    rules.outfit(world, sheet)
    return state
