"""The solo player's tools: oracle, tables, journal, odds and why."""

from fractions import Fraction
from typing import TYPE_CHECKING

from solo.acts.dispatch import take_turn
from solo.engine.effects import Say
from solo.engine.errors import SoloError, did_you_mean
from solo.engine.names import listed
from solo.engine.reading import Action
from solo.engine.reply import Line, Style, note
from solo.engine.turn import Asked, Forecast, Refusal
from solo.game import reference
from solo.game.scope import read_line
from solo.gm import oracle as gm_oracle
from solo.narration.narrator import sum_text

if TYPE_CHECKING:
    from solo.game.game import Game


def oracle(game: "Game", question: str) -> list[Line]:
    stream, tables = game.oracle_stream(), gm_oracle.data().tables
    if not question:
        idea = f"{stream.pick(tables['action'])}; {stream.pick(tables['theme'])}"
        return [Line(Style.STORY, f"For inspiration: {idea}.")]
    answer = gm_oracle.consult(stream, gm_oracle.odds_in(question))
    lines = [
        Line(Style.STORY, answer.verdict, f"d100 [{answer.roll}], yes on {answer.odds} or less")
    ]
    return lines + [Line(Style.THREAT, f"A twist: {answer.twist}")] * bool(answer.twist)


def table(game: "Game", name: str) -> list[Line]:
    """Only an author's tables of plain text are on offer: the rest change the game."""
    world, name = game.world, name.lower().replace(" ", "_")
    tables = {**gm_oracle.data().tables, "twist": gm_oracle.data().twists}
    for id, entries in world.scenario.tables.items():
        if all(isinstance(effect, Say) for entry in entries for effect in entry):
            tables[id.lower()] = [
                " ".join(effect.text.render(world) for effect in entry if isinstance(effect, Say))
                for entry in entries
            ]
    if not name:
        return note(f"The tables are {listed(list(tables))}.")
    if name not in tables:
        return note(f"There is no table '{name}'{did_you_mean(name, tables)}")
    return [Line(Style.STORY, game.oracle_stream().pick(tables[name]), name)]


def add_note(game: "Game", text: str) -> list[Line]:
    if not text:
        return note("Say what to write down, as in: note the cook is lying")
    game.notes.append(text)
    return note("Noted.")


def journal(game: "Game", rest: str) -> list[Line]:
    world = game.world
    state, scenario = world.state, world.scenario
    sections = {
        "Goals": [
            scenario.goals[id].render(world) + " (done)" * done for id, done in state.goals.items()
        ],
        "Clues": [scenario.clues[id].render(world) for id in state.clues],
        "People": [
            f"{scenario.people[id].name} ({known.mood})"
            for id, known in state.people.items()
            if known.met and id in scenario.people
        ],
        "Notes": game.notes,
    }
    lines = []
    for heading, entries in sections.items():
        if entries:
            lines += [Line(Style.DETAIL, f"{heading}:"), *(Line(Style.OPTION, e) for e in entries)]
    return lines or note("Your journal is empty so far. Add to it with: note TEXT")


def why(game: "Game", rest: str) -> list[Line]:
    rulings = game.world.state.rulings
    if not rulings:
        return note(
            "The last turn needed no ruling."
            if game.world.state.turn
            else "Nothing has happened yet."
        )
    return [Line(Style.NOTE, ruling) for ruling in dict.fromkeys(rulings)]


def odds(game: "Game", line: str) -> list[Line]:
    """Runs the act on a copy as far as its first roll, so the figure is the rules' own."""
    if not line:
        return note("Say what you have in mind, as in: odds attack the guard")
    if game.question or game.world.state.ending:
        return note("There is nothing to weigh up just now.")
    reading, _ = read_line(game.world, line.removeprefix("of ").removeprefix("to "))
    if not reading.sure or (reading.action is Action.NONE and not reading.authored):
        return note("I cannot tell what act you mean by that.")
    turn = game.table.turn(game.world.state, reading)
    turn.forecasting = True
    try:
        take_turn(turn)
    except Forecast as forecast:
        chances = ", ".join(f"{name} {_percent(p)}" for name, p in forecast.odds.items())
        return [
            Line(
                Style.DETAIL,
                f"{forecast.title} ·{sum_text(forecast.modifiers) or ' no modifiers'} · {chances}",
            )
        ]
    except Refusal as refusal:
        return note(game.table.refusal(turn.state, refusal).text)
    except Asked:
        return note("That depends on a choice you would make first.")
    return note("That would take no roll.")


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"


def explored(game: "Game", rest: str) -> list[Line]:
    """Only what the hero has seen: unvisited scenes stay nameless, and hidden exits unlisted."""
    world, lines = game.world, []
    scenes = world.scenario.scenes
    for id in [id for id in world.state.places if world.visited(id) and id in scenes]:
        ways = [
            f"{word} to {scenes[exit.to].title}"
            if world.visited(exit.to)
            else f"{word} ({'unexplored' if world.passable(word, id) else 'shut'})"
            for word, exit in scenes[id].exits.items()
            if not exit.hidden or world.passable(word, id)
        ]
        here = " (you are here)" * (id == world.state.scene)
        lines.append(
            Line(Style.DETAIL, f"{scenes[id].title}{here}: {', '.join(ways) or 'no exits'}")
        )
    return lines


def rules(game: "Game", name: str) -> list[Line]:
    if not name:
        return note("Name a move, spell, monster, skill or tag, as in: rules armor")
    try:
        found = reference.look_up(name, [(game.world.rules, game.world.scenario)])
    except SoloError as error:
        return note(f"{str(error)[:1].upper()}{str(error)[1:]}")
    return [
        line
        for title, text in found
        for line in (Line(Style.DETAIL, title), Line(Style.STORY, text))
    ]
