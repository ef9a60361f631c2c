"""Choosing a hero at the prompt, or making one."""

import re
from contextlib import suppress

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet
from solo.engine.reply import Line, Style
from solo.engine.text import harmless
from solo.engine.turn import Question
from solo.game import careers, setup
from solo.scenario.load import Loaded
from solo.store import folders
from solo.store.storage import SaveError
from solo.terminal.picking import Left, Menu, pick
from solo.terminal.screen import Screen

NEW = "new"
LONGEST_NAME = 40
INTRODUCTION = re.compile(r"^((they |just )?call me|i am|i['’]m|(my|the) name( is|['’]s))\s+", re.I)


def pick_hero(screen: Screen, loaded: Loaded, *, always: bool) -> str:
    """Unless `always`, a scenario's only hero plays without a question."""
    if has_one_hero(loaded) and not always:
        return next(iter(loaded.scenario.heroes))
    offered = menu(loaded)
    return pick(screen, offered.prompt, offered.options)


def has_one_hero(loaded: Loaded) -> bool:
    return len(loaded.scenario.heroes) == 1


def menu(loaded: Loaded) -> Menu:
    labels = {}
    for id in setup.hero_ids(loaded):
        sheet = setup.hero_sheet(loaded, id)
        calling = f", {sheet.calling.replace('_', ' ')}" if sheet.calling else ""
        labels[id] = f"{sheet.name}{calling}. {sheet.text}".strip()
    with suppress(SaveError):  # `solo heroes` says what is wrong with the roster
        for each in careers.available(folders.saves_folder(), loaded):
            level = each.hero.get("level", 1)
            labels[careers.PREFIX + each.id] = f"{each.name}, level {level}, from your roster."
    labels.setdefault(NEW, "A new hero of my own.")
    return Menu("Who are you? Enter takes the first.", labels)


def wants_new(loaded: Loaded, hero: str | None) -> bool:
    return hero == NEW and NEW not in loaded.scenario.heroes


def create_hero(screen: Screen, loaded: Loaded, seed: int) -> HeroSheet:
    def ask(question: Question) -> str:
        return pick(screen, question.prompt, {o.id: o.label for o in question.options})

    screen.show([Line(Style.QUESTION, "What is your name? Enter takes a default, here and below.")])
    if (name := screen.read()) is None:
        raise Left
    name = INTRODUCTION.sub("", name.strip()).rstrip(".!")
    sheet = loaded.rules.create_hero(loaded.scenario, ask, Stream.seeded(seed, "hero"))
    return replace(sheet, name=" ".join(harmless(name).split())[:LONGEST_NAME] or sheet.name)
