"""What a simulation found, as JSON and as text with bar charts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import Any

from solo.acts.authored import action_key
from solo.authoring.simulation import OUTCOMES, Tally, Trial
from solo.engine.definitions import Scenario
from solo.engine.text import harmless

BAR = 30
FATES = {"win": "Wins", "lose": "Losses", "death": "Deaths among them", "stuck": "Stuck"}
Z = 1.96  # for 95% intervals


def interval(hits: int, runs: int) -> list[float]:
    """Wilson's score interval, which stays honest near 0 and 1."""
    share, spread = hits / runs, Z * Z / runs
    margin = Z * sqrt(share * (1 - share) / runs + spread / (4 * runs))
    return [round(max(0, (share + spread / 2 + m) / (1 + spread)), 4) for m in (-margin, margin)]


def findings(scenario: Scenario, trial: Trial, tally: Tally, seconds: float) -> dict[str, Any]:
    heroes = {}
    for hero in trial.heroes:
        counts = {fate: tally.outcomes[hero, fate] for fate in (*OUTCOMES, "death")}
        if runs := sum(counts[outcome] for outcome in OUTCOMES):
            heroes[hero] = {
                "runs": runs,
                **counts,
                "intervals": {fate: interval(count, runs) for fate, count in counts.items()},
                "examples": {f: tally.first_run[hero, f] for f in counts if counts[f]},
            }
    lengths = sorted(tally.lengths.elements())
    never = _never_seen(scenario, tally)
    return {
        "runs": trial.runs,
        "seed": trial.seed,
        "bot": trial.bot,
        "turns": sum(lengths),
        "seconds": round(seconds, 6),
        "endings": {fate: sum(each[fate] for each in heroes.values()) for fate in OUTCOMES},
        "unvisited": never.pop("scenes"),
        "never_seen": never,
        "heroes": heroes,
        "deadliest": _by_scene(tally, "death"),
        "stuck_in": _by_scene(tally, "stuck"),
        "length": {
            "least": lengths[0],
            "median": lengths[len(lengths) // 2],
            "most": lengths[-1],
            "histogram": _histogram(lengths),
        },
    }


def _by_scene(tally: Tally, fate: str) -> list[dict[str, Any]]:
    counts = sorted((-count, id) for (kind, id), count in tally.seen.items() if kind == fate)
    return [{"scene": id, "games": -n, "visits": tally.seen["scene", id]} for n, id in counts]


def _never_seen(scenario: Scenario, tally: Tally) -> dict[str, list[str]]:
    topics = [f"{id}: {topic}" for id, who in scenario.people.items() for topic in who.topics]
    content: dict[str, tuple[str, Iterable[str]]] = {
        "scenes": ("scene", scenario.scenes),
        "items": ("item", scenario.items),
        "enemies": ("enemy", scenario.enemies),
        "people": ("person", scenario.people),
        "topics": ("topic", topics),
        "clues": ("clue", scenario.clues),
    }
    never = {
        section: [id for id in ids if not tally.seen[kind, id]]
        for section, (kind, ids) in content.items()
    }
    never["items"] = [id for id in never["items"] if not tally.seen["tally", f"had:{id}"]]
    owners = {f"scene:{id}": scene.actions for id, scene in scenario.scenes.items()}
    owners |= {f"person:{id}": person.actions for id, person in scenario.people.items()}
    owners |= {f"item:{id}": item.actions for id, item in scenario.items.items()}
    never["actions"] = [
        f"{owner.rpartition(':')[2]}: {action.say[0]}"
        for owner, actions in (owners | {"anywhere": scenario.actions}).items()
        for action in actions
        if action.say and not tally.seen["tally", action_key(owner, action)]
    ]
    return never


def _histogram(lengths: list[int]) -> dict[str, int]:
    width = (lengths[-1] - lengths[0]) // 8 + 1
    bins = Counter((length - lengths[0]) // width for length in lengths)
    starts = {n: lengths[0] + n * width for n in range(max(bins) + 1)}
    return {f"{at}–{at + width - 1}" if width > 1 else str(at): bins[n] for n, at in starts.items()}


def _bars(rows: list[tuple[str, float, str]]) -> Iterator[str]:
    """Each row is a label, a share of the full bar, and the figures in words."""
    width = max(len(label) for label, *_ in rows)
    for label, share, figures in rows:
        yield f"  {label:<{width}}  {'█' * round(BAR * share):·<{BAR}}  {figures}"


def text(title: str, found: dict[str, Any]) -> str:
    return harmless("\n".join(_lines(title, found)))


def _lines(title: str, found: dict[str, Any]) -> Iterator[str]:
    yield f"{title}: {found['runs']:,} games by the {found['bot']} bot, seed {found['seed']}"
    for fate, heading in FATES.items():
        rows = [
            (hero, each[fate] / each["runs"], _rate(each, fate))
            for hero, each in found["heroes"].items()
        ]
        if any(share for _, share, _ in rows):
            yield from (f"\n{heading}, with 95% intervals", *_bars(rows))
        else:
            yield f"\n{heading}: none"
    for key, heading in (("deadliest", "Deadliest scenes"), ("stuck_in", "Where games stuck")):
        if scenes := found[key][:8]:
            yield f"\n{heading}"
            yield from _bars(
                [
                    (
                        s["scene"],
                        s["games"] / scenes[0]["games"],
                        f"{s['games']} of {s['visits']} games",
                    )
                    for s in scenes
                ]
            )
    length = found["length"]
    yield f"\nTurns: median {length['median']}, from {length['least']} to {length['most']}"
    tallest = max(length["histogram"].values())
    yield from _bars([(span, n / tallest, str(n)) for span, n in length["histogram"].items()])
    never = {"scenes": found["unvisited"], **found["never_seen"]}
    yield "\nNever seen" + ": nothing" * (not any(never.values()))
    yield from (f"  {section}: {'; '.join(ids)}" for section, ids in never.items() if ids)
    yield "\nTo keep a game and replay it, run this again with --keep and its run number."


def _rate(hero: dict[str, Any], fate: str) -> str:
    low, high = hero["intervals"][fate]
    example = f", such as run {hero['examples'][fate]}" if hero[fate] else ""
    return f"{hero[fate] / hero['runs']:4.0%} ({low:.0%}–{high:.0%}){example}"
