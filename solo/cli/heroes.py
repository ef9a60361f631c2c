"""`solo heroes` and `solo rules`."""

import json
import shutil
import sys
from argparse import Namespace

from solo.engine.reply import Line, Style
from solo.engine.text import harmless
from solo.store import folders, roster
from solo.terminal.output import wrap


def heroes(arguments: Namespace) -> None:
    listed = [
        {
            "id": each.id,
            "name": each.name,
            "rules": each.rules,
            "class": each.hero.get("calling"),
            "level": each.hero.get("level", 1),
            "health": each.hero.get("health"),
            "max_health": each.hero.get("max_health"),
            "adventures": each.adventures,
        }
        for each in roster.veterans(folders.saves_folder())
    ]
    if arguments.json:
        print(json.dumps(listed))
        return
    if not listed:
        print("No heroes yet. A hero who wins an adventure joins this roster.")
    for hero in listed:
        calling = f"level {hero['level']} {hero['class']}".replace("_", " ").strip()
        health, deeds = f"{hero['health']}/{hero['max_health']}", hero["adventures"]
        print(
            harmless(
                f"{hero['id']}: {hero['name']}, {calling}, health {health}; won {', '.join(deeds)}"
            )
        )


def rules(arguments: Namespace) -> None:
    from solo.game.reference import look_up

    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    entries = look_up(" ".join(arguments.name))
    print(
        "\n\n".join(wrap(Line(Style.STORY, f"{title}\n{text}"), columns) for title, text in entries)
    )
