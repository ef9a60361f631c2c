"""A turn's events as the lines that a player reads."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.engine import events as ev
from solo.engine.dice import show_faces, signed
from solo.engine.reply import ROLL_STYLES, Line, Style
from solo.engine.state import State
from solo.engine.terms import Ending, Outcome, Stance
from solo.narration.grammar import FIGHT, Grammar

MOST_BETWEEN_FIGHTS = 150
MOST_IN_A_FIGHT = 1500
SHORTEST_REPEAT = 40  # anything shorter may well be true twice
_OWN_LINE = ("clue", "goal")


def word(events: Sequence[ev.Event], grammar: Grammar, state: State, *, glance: bool) -> None:
    """Turn each event's cue into its text. A `glance` leaves no mark on the state."""
    if not glance:
        _track_fight(state, any(isinstance(event, ev.Entered) for event in events))
    for event in events:
        if cue := event.cue:
            cue, event.cue = replace(cue, slots={"hero": state.hero.name, **cue.slots}), None
            if glance:
                event.text = grammar.plain(cue, replace(state.prose))
            else:
                event.text = grammar.fresh(cue, state.prose, state.said, state.turn)
        elif isinstance(event, ev.Roll):
            event.text = roll_text(event)
    if not (glance or _fighting(state)):
        state.said.pop(FIGHT, None)


def _fighting(state: State) -> bool:
    return any(foe.stance is Stance.ALERT for foe in state.places[state.scene].foes)


def _track_fight(state: State, arrived: bool) -> None:
    # Lines are also avoided between fights, until there are enough to weigh on the save.
    if len(state.said) > (
        MOST_BETWEEN_FIGHTS if arrived or FIGHT not in state.said else MOST_IN_A_FIGHT
    ):
        state.said.clear()
    if arrived:
        state.said.pop(FIGHT, None)
    if _fighting(state):
        state.said.setdefault(FIGHT, state.turn)


def sum_text(modifiers: Sequence[ev.Modifier]) -> str:
    return "".join(f" {signed(modifier.amount)} {modifier.label}" for modifier in modifiers)


def roll_text(roll: ev.Roll) -> str:
    title = f"{roll.title} ({roll.by})" if roll.by else roll.title
    working = f"{show_faces(roll.dice) or 'no roll'}{sum_text(roll.modifiers)} = {roll.total}"
    verdict: str = roll.outcome
    if roll.against is not None:
        working += f" against {roll.against or 'no roll'} = {roll.target}"
        verdict = {Outcome.SUCCESS: "won", Outcome.PARTIAL: "tied"}.get(roll.outcome, "lost")
    elif roll.target is not None:
        working += f", needing {roll.target}"
        margin = roll.total - roll.target
        if roll.outcome is Outcome.SUCCESS:
            verdict += f", made by {margin}" if margin else ", just"
        else:
            verdict += f", missed by {-margin}" if margin < 0 else ", dice under 5 always fail"
    return f"{title} · {working} · {verdict}"


def _names_a_speaker(event: ev.Event | None) -> bool:
    return isinstance(event, ev.Told) and event.text.endswith((" says:", " say:"))


def lay_out(events: Sequence[ev.Event]) -> list[Line]:
    lines: list[Line] = []
    for before, event in zip((None, *events), events, strict=False):
        match event:
            case ev.Entered():
                lines.append(Line(Style.TITLE, event.title))
            case ev.Listed():
                lines.append(Line(Style.DETAIL, f"{event.heading}: {event.text}."))
            case ev.Roll():
                lines.append(Line(Style(event.outcome), event.text))
            case ev.Ended():
                verdict = "You have won." if event.ending is Ending.WIN else "You have lost."
                lines.append(Line(Style.ENDING, f"The end. {verdict}"))
            case ev.Changed() if event.what in _OWN_LINE:
                lines.append(Line(Style.DETAIL, event.summary))
            case ev.Told() if _was_said(event.text, lines):
                pass
            case ev.Told() if event.text and lines and _names_a_speaker(before):
                lines[-1].text += f" {event.text}"
            case _ if event.text:
                style = Style.NOTE if isinstance(event, ev.Noted) else Style.STORY
                looming = isinstance(event, ev.GmMove) and not event.hard
                lines.append(Line(Style.THREAT if looming else style, event.text))
        if aside := _aside(event):
            beside = (Style.STORY, Style.THREAT, *ROLL_STYLES)
            if not lines or lines[-1].style not in beside:
                lines.append(Line(Style.STORY, ""))
            lines[-1].aside = "; ".join(filter(None, (lines[-1].aside, aside)))
    return lines


def _was_said(text: str, lines: list[Line]) -> bool:
    """Whether two acts of one line have come to the same paragraph."""
    if lines and lines[-1].text == text and not lines[-1].aside:
        return True
    return len(text) > SHORTEST_REPEAT and any(text in line.text for line in lines)


def _aside(event: ev.Event) -> str:
    match event:
        case ev.Damage():
            working = f"{event.working} = " * (event.working != str(event.amount))
            return f"{working}{event.amount} damage" + " to you" * (event.to == "hero")
        case ev.Healed() if not event.amount:
            return "no healing"
        case ev.Healed():
            return f"{event.working}: " * bool(event.working) + f"{event.amount} healed"
        case ev.Changed() if event.what not in _OWN_LINE:
            return event.summary
    return ""
