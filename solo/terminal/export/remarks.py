"""The sentences and figures about luck and health that both exports print."""

from fractions import Fraction

from solo.engine.terms import Outcome
from solo.game.luck import Luck
from solo.terminal.export.story import Story, plural

LABELS = {Outcome.SUCCESS: "Successes", Outcome.PARTIAL: "Partials", Outcome.FAILURE: "Failures"}
MOODS = {10: "The dice were cruel", 30: "The dice were unkind", 70: "The dice were fair"}
MOODS |= {90: "The dice were kind", 100: "The dice were charmed"}


def outcomes(luck: Luck) -> list[tuple[Outcome, str, int, float]]:
    """Each outcome that could have come up, with its label, its count and the count expected."""
    ties = all(each.roll.target is not None for each in luck.rolls)
    labels = LABELS | ({Outcome.PARTIAL: "Ties"} if ties else {})
    rows = [(each, label, luck.got(each), luck.expected(each)) for each, label in labels.items()]
    return [row for row in rows if row[2] or row[3]]


def on_luck(story: Story) -> str:
    luck = story.luck
    if not luck.rolls:
        return "No roll was made whose odds can be told."
    rank = min(max(round(luck.rank() * 100), 1), 99)
    mood = next(words for below, words in MOODS.items() if rank < below)
    these = f"these {plural(len(luck.rolls), 'roll')}" if luck.rolls[1:] else "this roll"
    return f"{mood}: of a hundred players making {these}, about {rank} would have done worse."


def luck_notes(story: Story) -> list[str]:
    luck, start, notes = story.luck, story.header.state, []
    for outcome, label in ((Outcome.SUCCESS, "Longest shot"), (Outcome.FAILURE, "Cruellest miss")):
        if found := luck.least_likely(outcome):
            chance = _percent(found.likelihood)
            notes.append(f"{label}: {found.roll.title} on turn {found.turn}, a chance of {chance}.")
    if luck.unweighed:
        notes.append(f"Left out: {plural(luck.unweighed, 'roll')} made with other dice.")
    if start.get("own_dice"):
        notes.append("The player rolled real dice and typed them in.")
    if start.get("scripted"):
        notes.append("The first dice were scripted.")
    return notes


def on_health(story: Story) -> str:
    lowest, hero = story.lowest, story.header.hero
    if all(pulse.health == pulse.max_health for pulse in story.pulses):
        return f"{hero} came through without a scratch."
    return (
        f"{hero} was lowest on turn {lowest.turn}, in {lowest.scene},"
        f" at {lowest.health} of {lowest.max_health}."
    )


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}" if chance >= Fraction(1, 100) else "under 1%"
