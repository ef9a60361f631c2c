"""Faults in an author's heroes, classes, moves, spells and hirelings."""

from collections.abc import Collection, Iterator

from solo.engine.abilities import Ability, Aim, Figure, Mod, Step, Steps
from solo.engine.definitions import HeroSheet, Scenario
from solo.engine.errors import did_you_mean
from solo.engine.ruleset import Flaw
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.advancement import DEEDS
from solo.rules.dungeon_world.character.situations import SITUATIONS
from solo.rules.dungeon_world.party.followers import SKILLS
from solo.rules.dungeon_world.powers.answers import TOPICS
from solo.rules.dungeon_world.powers.steps import CURES, MARKS
from solo.rules.dungeon_world.sheet import DATA
from solo.scenario.stock import entries

Path = tuple[str, ...]
# The rules that a move can bend by name. Each is looked for by the procedure that it bends.
RULES = (
    "alarm", "ambush_melee", "ambush_ranged", "animal", "armor_mastery", "armored",
    "augmentation", "balance", "beast_speech", "bend_bars", "best_friend", "binding",
    "bloody_aegis", "blot_out", "borrowed_spell", "brewer", "chimera", "chord", "cloudkill",
    "companion", "counterspell", "devoted_healer", "divine_authority", "empower", "envenom",
    "expertise", "favored_spell", "favored_weapon", "first_advance", "forager", "formcrafter",
    "guest", "highly_logical", "intervention", "invigorate", "land", "mirror_image",
    "never_surprised", "pathfinder", "penitent", "poison_master", "poisoner", "puppeteer",
    "recall", "reroll", "rote", "scales", "serenity", "shed", "shelter", "signature",
    "spell_defense", "strong_arm", "sustained", "tricks", "two_jobs", "unseen",
)  # fmt: skip
# What `on` and `after` may name, besides class moves and spells.
MOVES = (
    "hack_and_slash", "volley", "defy_danger", "defend", "spout_lore", "discern_realities",
    "parley", "aid", "interfere", "cast_a_spell", "order_hirelings", "make_camp", "take_watch",
    "perilous_journey", "carouse", "supply", "recruit", "outstanding_warrants",
    "arrive", "return", "battle", "debility",
)  # fmt: skip
_CHOSEN_IN_PLAY = ("thick_hide", "long_claws")


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    for id, enemy in scenario.enemies.items():
        if enemy.hp is None:
            yield ("enemies", id), f"the enemy '{id}' needs 'hp'"
    for id, hero in scenario.heroes.items():
        yield from _hero(scenario, id, hero)
    for id, person in scenario.people.items():
        for skill in person.hire.skills if person.hire else ():
            yield from _among(("people", id, "hire", "skills", skill), "skill", skill, SKILLS)
    for id, calling in scenario.classes.items():
        for name, alignment in calling.alignments.items():
            path = ("classes", id, "alignments", name, "deed")
            yield from _among(path, "deed", alignment.deed, DEEDS)
    for section in ("moves", "spells"):
        for id, ability in getattr(scenario, section).items():
            yield from ability_flaws(scenario, (section, id), ability)
    for id, scene in scenario.scenes.items():
        for index, item in enumerate(scene.rare):
            if (found := known.find(scenario.items, item)) and found.price is None:
                yield ("scenes", id, "rare", str(index)), f"the item '{item}' needs a 'price'"


def _among(path: Path, kind: str, word: str, allowed: Collection[str]) -> Iterator[Flaw]:
    if word and word not in allowed:
        yield path, f"unknown {kind} '{word}'{did_you_mean(word, allowed)}"


def _hero(scenario: Scenario, id: str, hero: HeroSheet) -> Iterator[Flaw]:
    if hero.calling is None:
        yield ("heroes", id), f"the hero '{id}' needs a 'class', such as fighter"
        return
    if (calling := known.find(scenario.classes, hero.calling)) and hero.alignment:
        yield from _among(
            ("heroes", id, "alignment"), "alignment", hero.alignment, calling.alignments
        )
    for move_id, picks in hero.picks.items():
        move, path = known.find(scenario.moves, move_id), ("heroes", id, "picks", move_id)
        if move is None:
            continue
        kind = move.among.partition(" ")[2]
        if kind:
            section = "spells" if kind == "spells" else "moves"
            allowed: Collection[str] = [*getattr(scenario, section), *entries(DATA, section)]
        else:
            allowed = (known.find(scenario.moves, move.among) or move).options
        for pick in picks:
            yield from _among(path, "option", pick, allowed)


def ability_flaws(scenario: Scenario, path: Path, ability: Ability) -> Iterator[Flaw]:
    from solo.rules.dungeon_world.powers.specials import SPECIALS

    ids = [*scenario.moves, *scenario.spells, *entries(DATA, "moves"), *entries(DATA, "spells")]
    every = list(_every_step(path, ability))
    chosen = [option for _, step in every for option in step.options]
    chosen += (known.find(scenario.moves, ability.requires or "") or ability).options
    situations = [*SITUATIONS, *ids, *ability.options, *chosen, *_CHOSEN_IN_PLAY]

    def mod_flaws(at: Path, mod: Mod) -> Iterator[Flaw]:
        for word in mod.on:
            yield from _among((*at, "on"), "move", word, [*MOVES, *ids])
        for word in mod.during:
            yield from _among((*at, "while"), "situation", word, situations)
        if not (mod.stat if mod.to is Figure.STAT else mod.by or mod.dice):
            yield at, f"this needs '{'stat' if mod.to is Figure.STAT else 'by'}' to do anything"

    yield from _among((*path, "rule"), "rule", ability.rule, RULES)
    yield from _among((*path, "spend"), "move", ability.spend, ids)
    classes = ["any", "own", *scenario.classes, *entries(DATA, "classes")]
    pools = [f"{each} {kind}" for each in classes for kind in ("moves", "spells")]
    moves = [*scenario.moves, *entries(DATA, "moves")]
    yield from _among((*path, "among"), "choice", ability.among, [*pools, "own races", *moves])
    for word in ability.after:
        yield from _among((*path, "after"), "move", word, [*MOVES, *ids])
    for word in ability.needs:
        yield from _among((*path, "needs"), "situation", word, situations)
    for index, mod in enumerate(ability.mods):
        yield from mod_flaws((*path, "mods", str(index)), mod)
    for at, step in every:
        for key, kind, words, allowed in (
            ("while", "situation", step.during, situations),
            ("reveal", "topic", step.reveal, TOPICS),
            ("cure", "ailment", step.cure, CURES),
            ("mark", "mark", (step.mark,), MARKS),
            ("special", "special", (step.special,), SPECIALS),
            ("deed", "deed", (step.deed,), DEEDS),
        ):
            for word in words:
                yield from _among((*at, key), kind, word, allowed)
        if step.boon and step.boon.to not in (Figure.DAMAGE, Figure.ARMOR):
            yield (*at, "boon"), "a boon is to damage or armor; for a roll, use 'forward'"
        aimed = step.damage or step.strike or step.hinder or step.fate or step.mark
        aimless = ability.target in (Aim.NONE, Aim.ALLY) and not (ability.after or ability.rule)
        if aimed and aimless and not any(each.special == "everyone" for _, each in every):
            yield at, "this step acts on foes, so it needs 'target: foe' or 'target: foes'"
    spell = path[0] == "spells"
    if not (every or ability.mods or ability.rule or ability.among or ability.casts):
        if not ability.options:
            yield path, f"'{path[1]}' does nothing; give it 'do' or 'mods'"
    elif every and not (spell or ability.say or ability.after or ability.rule):
        yield path, f"nothing sets off '{path[1]}'; give it 'say' or 'after'"
    elif spell and ability.mods and not ability.lasts:
        yield path, f"the 'mods' of a spell count while it is ongoing; give '{path[1]}' a 'lasts'"


def _every_step(path: Path, ability: Ability) -> Iterator[tuple[Path, Step]]:
    branches = ("do", "success", "partial", "failure")
    pending: list[tuple[Path, Steps]] = [((*path, key), getattr(ability, key)) for key in branches]
    while pending:
        at, steps = pending.pop(0)
        for index, step in enumerate(steps):
            here = (*at, str(index))
            yield here, step
            for id, pick in step.options.items():
                pending.append(((*here, "options", id, "do"), pick.do))
                pending.append(((*here, "options", id, "else"), pick.otherwise))
