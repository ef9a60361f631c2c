"""A first-level wizard against three goblins: `python -m tests.dungeon_world.lone_wizard`."""

from typing import NamedTuple

from tests.dungeon_world.sitting import Sitting

STATS = {"str": 8, "dex": 13, "con": 15, "int": 16, "wis": 12, "cha": 9}


class Result(NamedTuple):
    felled: float  # the share of fights that came to Last Breath
    health_lost: float


def measure(followers, scene, fights, casts=True):
    felled = lost = 0
    for seed in range(fights):
        kit = {"stats": STATS, "gear": ("staff", "leather_armor"), "followers": followers}
        game = Sitting("wizard", scene, seed=seed, **kit)
        down = False
        while game.world.hostiles and not down:
            if not casts or game.play("cast magic missile ?strain").refused:
                game.play("attack")
            down = any(roll.move == "last_breath" and not roll.by for roll in game.rolls)
        felled += down
        lost += game.hero.max_health - game.hero.health * (not down)
    return Result(felled / fights, lost / fights)


if __name__ == "__main__":
    for scene in ("goblins", "killers"):
        for casts in (True, False):
            for followers in ((), ("hob",)):
                felled, lost = measure(followers, scene, 500, casts)
                arms, company = "spells" if casts else "staff", "Hob" if followers else "alone"
                print(f"{scene}, {arms}, {company}: felled {felled:.1%}, {lost:.1f} HP lost")
