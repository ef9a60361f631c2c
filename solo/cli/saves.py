"""`solo saves`, and its actions."""

import json
import shlex
import sys
from argparse import Namespace
from pathlib import Path

import msgspec

from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.store import folders, listing, packs
from solo.store.listing import Summary
from solo.store.save import Save


def saves(arguments: Namespace) -> None:
    root = folders.saves_folder()
    found = listing.summaries(root)
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(found)))
        return
    if not found:
        _say(f"No saves yet in {root}. To watch a finished game: solo replay sample")
    for save in found:
        _say(f"{save.name}: {_about(save)}")


def rename(arguments: Namespace) -> None:
    folders.rename(_folder(arguments), arguments.name)
    _say(f"Renamed '{arguments.save}' to '{arguments.name}'.")


def delete(arguments: Namespace) -> None:
    folder = folders.changeable(_folder(arguments))
    if not arguments.yes:
        save = listing.summary(folder)
        _say(f"{save.name}: {'cannot be opened' if save.error else _about(save)}")
        print("Delete it for good? [y/N] ", end="", flush=True)
        answer = sys.stdin.readline()
        if not (answer and sys.stdin.isatty()):
            print()
        if answer.strip().lower() not in ("y", "yes"):
            raise SoloError("nothing was deleted; answer yes, or pass --yes")
    folders.delete(folder)
    _say(f"Deleted '{folder.name}'.")


def pack(arguments: Namespace) -> None:
    save = Save(_folder(arguments))
    path = Path(arguments.file or save.name + packs.SUFFIX)
    packs.pack(save, path)
    _say(f"Packed '{save.name}' into {path}.")


def unpack(arguments: Namespace) -> None:
    name = packs.unpack(Path(arguments.file), folders.saves_folder(), arguments.name).name
    _say(f"Unpacked as '{name}'. Watch it with: solo replay {shlex.quote(name)}")


def recover(arguments: Namespace) -> None:
    from solo.game import branching  # loads the rules, which the other actions do without

    copy = branching.recover(_folder(arguments), folders.saves_folder(), arguments.name)
    _say(f"Recovered to turn {copy.head.turn}, as '{copy.name}'. The original is as it was.")
    _say(f"Carry on with: solo resume {shlex.quote(copy.name)}")


def _folder(arguments: Namespace) -> Path:
    return folders.existing(folders.saves_folder(), arguments.save)


def _about(save: Summary) -> str:
    if save.error:
        return save.error
    marks = ", ".join(filter(None, (save.standing, "ironman" * save.ironman)))
    about = f"{save.hero} in {save.title}, {save.scene}, turn {save.turn}, {save.date}"
    return about + f" ({marks})" * bool(marks)


def _say(text: str) -> None:
    print(harmless(text).replace("\n", " "))
