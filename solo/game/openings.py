"""The first thing a player reads, in a new game or on coming back to one."""

from solo.engine.events import Event
from solo.engine.reply import Line, Reply, Style
from solo.engine.state import State
from solo.engine.turn import NO_ACT
from solo.game import editions, portrait, replies
from solo.game.plays import BEGIN, Table
from solo.game.questions import without_question
from solo.game.timeline import Timeline
from solo.gm.description import describe
from solo.narration import narrator
from solo.store import patches
from solo.store.patches import plain
from solo.store.records import FORMAT, Contents, Head, Header, Play, Position
from solo.store.save import now


def new_game(table: Table, state: State, seed: int, *, ironman: bool) -> Contents:
    scenario, result = table.loaded.scenario, table.rerun(state, Play([BEGIN]))
    world, question = table.world(result.state), result.play.question
    opening = replies.reply(world, result.events, [Line(Style.TITLE, scenario.title)], question)
    saved, start = plain(result.state), Position()
    if question:
        start = Position(open=result.play, ahead=patches.diff(plain(state), saved))
        saved = plain(state)
    header = Header(
        format=FORMAT,
        title=scenario.title,
        author=scenario.author,
        blurb=scenario.blurb,
        rules=table.loaded.rules.title,
        hero=state.hero.name,
        calling=state.hero.calling.replace("_", " "),
        seed=seed,
        scene=state.scene,
        dice=list(state.scripted),
        ironman=ironman,
        created=now(),
        opening=opening,
        sheet=portrait.in_full(world),
        state=saved,
        start=start,
        source=editions.kept(table.loaded.source),
    )
    return Contents(header, Head(saved, start, 0, world.scene.title, result.state.ending))


def surroundings(timeline: Timeline) -> list[Event]:
    """The scene as it stands, described from a copy. No act is played and no die is rolled."""
    if timeline.open and timeline.open.readings == [BEGIN] and not timeline.world.place.visited:
        return []  # the introduction is still asking, and has not reached a scene
    turn = timeline.table.turn(timeline.world.state, NO_ACT)
    describe(turn)
    narrator.word(turn.events, timeline.table.grammar, turn.state, glance=True)
    return turn.events


def welcome_back(timeline: Timeline, remarks: list[str]) -> Reply:
    save, play, state = timeline.save, timeline.open, timeline.world.state
    header, at = save.header, timeline.head.position.at
    if hollow := save.hollow_files():
        remarks = [
            *remarks,
            f"{', '.join(hollow[:5])} in this save {'are' if hollow[1:] else 'is'} missing or"
            " empty. You can play on, but not go back that far; 'solo saves recover' copies the"
            " turns before the gap.",
        ]
    summary = f"{header.hero}, turn {state.turn}{', ironman' * header.ironman}."
    lines = [Line(Style.TITLE, header.title), *(Line(Style.NOTE, r) for r in (summary, *remarks))]
    exchanges = play.exchanges if play else []
    if play and play.readings == [BEGIN]:
        lines += without_question(header.opening)[1:]
    else:
        lines += narrator.lay_out(surroundings(timeline))
        goals = [timeline.world.scenario.goals[id] for id, done in state.goals.items() if not done]
        lines += [Line(Style.DETAIL, f"Goal: {goal.render(timeline.world)}") for goal in goals]
        if not play and at and (state.threat or state.ending):
            exchanges = save.entry(at).exchanges
    # What is still hanging over the hero is shown again as it was first told.
    for exchange in exchanges:
        lines += [Line(Style.NOTE, f"> {exchange.input}"), *without_question(exchange.reply)]
    return replies.reply(timeline.world, (), lines, timeline.question)
