"""Remake saves/sample: python -m tests.saves.make_sample

Plays The Drowned Bell with many seeds, and keeps the win that makes the best story.
"""

import shutil
import tempfile
from itertools import cycle
from pathlib import Path

from solo.game import setup
from solo.game.game import Game
from solo.store import files, folders
from solo.store.copies import first_plays
from solo.store.save import Save

SEEDS = range(1, 25)
MOST_LINES = 150
# Each step is a line, and the fact that shows it has worked.
ROUTE = [
    ("I ask the reeve about the job", "knows", "pin"),
    ("I wander over to the cooperage", "in", "cooperage"),
    ("I study the drawing over the bench", "knows", "barrel"),
    ("I read the chalk writing on the wall", "knows", "signals"),
    ("I head back out to the green", "in", "green"),
    ("I take the road north to the dam", "in", "dam"),
    ("I step into the gatehouse", "in", "gatehouse"),
    ("I rummage through the locker", "has", "bandages"),
    ("I go down the stairs", "in", "wheel_hall"),
    ("I take the brass key", "has", "key"),
    ("I go through the counting room door", "in", "counting_room"),
    ("I lift the lid of the strongbox", "has", "ledger"),
    ("I go down through the hatch", "in", "sluices"),
    ("I head west into the gallery", "in", "gallery"),
    ("I walk toward the grey light", "in", "water_gate"),
    ("I cross the planks", "in", "roofs"),
    ("I follow the last ridge north", "in", "stair"),
    ("I go through the low door", "in", "chamber"),
    ("I put my ear to the hose", "knows", "diver"),
    ("I tell the sexton I have come for Nessa", "", "trusted"),
    ("I haul on the chain with everything I have", "", "rescued"),
    ("We take the skiff ashore", "in", "landing"),
]
BLOWS = [
    "I swing my sword at {}",
    "I step in close and stab {}",
    "I slash at {} with my long sword",
    "I set my feet and hack at {}",
    "I lunge at {}",
    "I bring my sword down on {}",
]
WAYS_OUT = {
    "held": "I wrench myself free",
    "prone": "I scramble to my feet",
    "stunned": "I try to shake it off",
}
LEFT_IN_PEACE = ("sexton", "mourner")
ANSWERS = ("accuse", "safe", "accept")


def next_line(game, reply, steps, blows):
    world, state = game.world, reply.state
    if reply.options:
        return str(next((n for n, id in enumerate(reply.options, 1) if id in ANSWERS), 1))
    if trouble := [line for condition, line in WAYS_OUT.items() if condition in state.conditions]:
        return trouble[0]
    if state.health * 3 <= state.max_health and "healing_potion" in state.items:
        return "I gulp down my healing potion"
    if state.health * 2 <= state.max_health and "bandages" in state.items and not world.hostiles:
        return "I bind my wounds with the bandages"
    if any(gear.id == "long_sword" for gear in world.place.items):
        return "I snatch up my long sword"
    if foes := [foe for foe in world.hostiles if foe.enemy not in LEFT_IN_PEACE]:
        blow = next(blows) if "long_sword" in state.items else "I throw a punch at {}"
        return blow.format(world.name(foes[0]).the)
    while steps and world.fact(*steps[0][1:]):
        steps.pop(0)
    return steps[0][0] if steps else None


def play(loaded, seed, root):
    with Game.new(loaded, hero="fighter", seed=seed, saves=root) as game:
        reply, steps, blows = game.opening, list(ROUTE), cycle(BLOWS)
        for _ in range(MOST_LINES):
            if reply.state.ending or not (line := next_line(game, reply, steps, blows)):
                break
            turn, reply = reply.turn, game.send(line)
            if reply.turn == turn and not reply.options:
                print(f"Seed {seed} stuck at {line!r}: {reply.text}")
                break
    return game.save


def drama(save):
    """A close shave is good, and so is a story that does not repeat itself."""
    plays = [entry.exchanges for entry in save.history().values()]
    typed = [exchanges[0].input for exchanges in plays]
    lowest = min(exchange.reply.state.health for exchanges in plays for exchange in exchanges)
    return -abs(lowest - 4) - (len(typed) - len(set(typed))) - abs(len(plays) - 42) / 4


def keep(save, folder):
    """Copy the plays in force, without the files that only recovery reads."""
    line = save.history()
    shutil.rmtree(folder, ignore_errors=True)
    Save.create(folder, first_plays(save.header, line, len(line), None))
    (folder / files.SPARE_HEADER).unlink()
    folder.chmod(0o755)


def main():
    loaded = setup.open_scenario("drowned-bell")
    with tempfile.TemporaryDirectory() as root:
        games = [play(loaded, seed, Path(root)) for seed in SEEDS]
        wins = [save for save in games if save.head.ending == "win"]
        if not wins:
            raise SystemExit(f"No seed won. They stopped in: {[save.head.scene for save in games]}")
        best = max(wins, key=drama)
        keep(best, folders.SAMPLE)
    print(f"{len(wins)} of {len(games)} won; kept seed {best.header.seed}, {best.head.turn} turns.")


if __name__ == "__main__":
    main()
