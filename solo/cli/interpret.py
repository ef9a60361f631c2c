"""`solo interpret`."""

import json
import sys
from argparse import Namespace

from solo import language
from solo.engine.errors import SoloError
from solo.engine.reading import Scope
from solo.engine.text import harmless
from solo.engine.turn import NO_ACT
from solo.game.replies import reading_json


def interpret(arguments: Namespace) -> None:
    scope = Scope()
    if arguments.scenario:
        scope = _opening_scope(arguments)
    elif arguments.scene or arguments.hero:
        raise SoloError("--scene and --hero need a scenario")
    for line in sys.stdin:
        try:
            read = reading_json(language.read_chief(harmless(line).strip(), scope))
        except language.LineTooLong as error:
            read = reading_json(NO_ACT) | {"sure": False, "error": str(error)}
        print(json.dumps(read), flush=True)


def _opening_scope(arguments: Namespace) -> Scope:
    # Imported here, because reading lines without a scenario needs no loader, rules or GM.
    from solo.engine.world import World
    from solo.game import setup
    from solo.game.scope import scope_of

    loaded = setup.open_scenario(arguments.scenario)
    state = setup.new_state(loaded, arguments.hero, arguments.scene)
    return scope_of(World(loaded.scenario, loaded.rules, state))
