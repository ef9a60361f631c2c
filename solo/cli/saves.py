"""`solo saves` and `solo replay`."""

import json
from argparse import Namespace

import msgspec

from solo.cli.screens import screen_for
from solo.engine.text import harmless
from solo.store import folders, listing
from solo.store.save import Save
from solo.terminal import transcript


def saves(arguments: Namespace) -> None:
    root = folders.saves_folder()
    found = listing.summaries(root)
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(found)))
        return
    if not found:
        print(f"No saves yet in {root}.")
    for save in found:
        where = {"win": "won", "lose": "lost"}.get(save.ending or "", save.scene)
        about = f"{save.hero} in {save.title}, {where}, turn {save.turn}, {save.saved[:10]}"
        print(harmless(f"{save.name}: {save.error or about}"))


def replay(arguments: Namespace) -> None:
    watch(arguments.save, arguments)


def watch(name: str, arguments: Namespace) -> None:
    save, screen = Save(folders.existing(folders.saves_folder(), name)), screen_for(arguments)
    if arguments.json:
        for exchange in transcript.exchanges(save):
            screen.present(exchange.reply)
    else:
        transcript.print_transcript(save, screen)
