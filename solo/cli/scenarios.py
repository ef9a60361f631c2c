"""`solo scenarios`."""

import json
from argparse import Namespace

from solo.game import setup
from solo.scenario.source import bundled


def scenarios(arguments: Namespace) -> None:
    found = {name: setup.open_scenario(name) for name in bundled()}
    if arguments.json:
        listed = [
            {
                "name": name,
                "title": loaded.scenario.title,
                "rules": loaded.rules.id,
                "heroes": setup.hero_ids(loaded),
            }
            for name, loaded in found.items()
        ]
        print(json.dumps(listed))
        return
    for name, loaded in found.items():
        print(f"{name}: {loaded.scenario.title} ({loaded.rules.title}). {loaded.scenario.blurb}")
        print(f"  Heroes: {', '.join(setup.hero_ids(loaded))}")
