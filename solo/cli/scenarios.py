"""`solo scenarios`."""

import json
from argparse import Namespace

from solo.rules import ruleset
from solo.scenario import catalogue
from solo.scenario.source import bundled
from solo.scenario.stock import entries


def scenarios(arguments: Namespace) -> None:
    covers = [catalogue.cover(name) for name in bundled()]
    if arguments.json:
        listed = [
            {
                "name": cover.name,
                "title": cover.title,
                "rules": cover.rules,
                "heroes": _heroes(cover),
                "blurb": cover.blurb,
            }
            for cover in covers
        ]
        print(json.dumps(listed))
        return
    for cover in covers:
        print(f"{cover.name}: {cover.title} ({ruleset(cover.rules).title}). {cover.blurb}")
        print(f"  Heroes: {', '.join(_heroes(cover))}")


def _heroes(cover: catalogue.Cover) -> list[str]:
    return catalogue.own_heroes(cover.name) or list(entries(ruleset(cover.rules).stock, "heroes"))
