"""Whether a line is a question for the GM rather than for the story, and the GM's answer."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from solo import language
from solo.acts.targets import gear_of, strangers
from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.reply import Line, note
from solo.engine.world import World
from solo.game import commands, openings, queries, table_talk
from solo.game.chains import words_in
from solo.game.plays import ABOUT_THE_HERO, MATTERS_OF_FACT, is_for_the_gm
from solo.game.scope import read_line
from solo.game.worth import results
from solo.language.lines.stretches import Stretch, Voice, stretches
from solo.narration.narrator import lay_out

if TYPE_CHECKING:
    from solo.game.game import Game

_COMMANDS = {
    Gist.SHEET: "sheet",
    Gist.INVENTORY: "inventory",
    Gist.GOALS: "journal",
    Gist.STUCK: "hint",
    Gist.HELP: "help",
    Gist.MAP: "map",
}
_QUERIES: dict[Gist, Callable[[World], list[Line]]] = {
    Gist.EXITS: queries.exits,
    Gist.TIME: queries.time,
    Gist.DEADLINE: queries.deadline,
    Gist.COMPANY: queries.company,
    Gist.UNMET: queries.unmet,
    Gist.FOES: queries.foes,
    Gist.HEALTH: queries.health,
    Gist.PURSE: queries.purse,
    Gist.REPEAT: queries.last_words,
}
# Someone who is being talked to may have more to say of these than the GM has.
_SHARED = (Gist.STUCK, Gist.EXITS, Gist.GOALS, Gist.DEADLINE, Gist.PLACE, Gist.FOES, Gist.REPEAT)
_OWN = (Gist.PURSE, Gist.HEALTH, Gist.SHEET, Gist.INVENTORY)
_DEEDS = (
    *(Action.PERSUADE, Action.MELEE, Action.RANGED, Action.CAST, Action.FLEE),
    *(Action.HEAL, Action.SNEAK, Action.EVADE, Action.DEFEND, Action.REST),
)
_BODILY = (Action.EVADE, Action.USE, Action.EXERT, Action.HEAL, Action.REST, Action.DEFEND)
_THEN = re.compile(r"(and )?then\b", re.IGNORECASE)
_CURT = 8  # words
_PARTICULAR = (Kind.THING, Kind.ITEM, Kind.PERSON)


def answer(game: "Game", line: str) -> list[Line] | None:
    """The GM's answer, unless the story has a better one."""
    if not game.question and _goes_on_to_a_deed(game.world, line):
        return None
    if _are_for_the_gm(several := language.queries(line)) and not _does_more(game, line):
        return [each for gist in several for each in _told(game, gist)]
    gist = language.query(line, guess=False)
    if gist in (None, Gist.INVENTORY) and (lines := table_talk.answer(game, line)):
        return lines
    guessed, gist = gist is None, gist or language.query(line)
    if gist is None and not game.question and (asked := _among_remarks(game.world, line)):
        return facts(game, asked)
    if gist is None:
        return None if game.question or several else _rather_than_shrug(game, line)
    if game.question:
        picks = gist in (Gist.GOALS, Gist.COMPANY, Gist.FOES, Gist.PLACE)
        return None if picks or (guessed and _does_more(game, line)) else _told(game, gist)
    reading, later = read_line(game.world, line)
    if _is_for_the_story(game.world, gist, reading, line):
        return None
    understood = guessed and (later or _is_understood(gist, reading, line))
    return None if understood else _told(game, gist)


def _goes_on_to_a_deed(world: World, line: str) -> bool:
    """As "What am I carrying? I take the lamp" does. The question is then one of its steps."""
    parts = stretches(line)
    if not any(part.opens and is_for_the_gm(part.text) for part in parts[:-1]):
        return False
    deeds = (p.text for p in parts[1:] if p.voice is Voice.DEED or _THEN.match(p.typed))
    return any(
        results(world, read_line(world, deed)[0]) for deed in deeds if not language.query(deed)
    )


def _among_remarks(world: World, line: str) -> list[str]:
    """The questions of "That hurt. How am I doing?", if the rest would get nothing done."""
    parts = stretches(line)
    if not parts[1:] or any(part.voice is Voice.SPEECH for part in parts):
        return []
    asked = [p.text for p in parts if ABOUT_THE_HERO.search(p.text) and _wants_facts(p.text)]
    rest = ((p.voice, read_line(world, p.text)[0]) for p in parts if _may_act(p, asked))
    done = (
        results(world, each) or each.move or (voice is Voice.DEED and each.action in _BODILY)
        for voice, each in rest
    )
    return [] if not asked or any(done) else asked


def _may_act(part: Stretch, asked: list[str]) -> bool:
    return part.text not in asked and (part.voice is not Voice.REMARK or " " in part.text)


def _wants_facts(words: str) -> bool:
    return is_for_the_gm(words) or _are_for_the_gm(language.queries(words))


def _is_understood(gist: Gist, reading: Reading, line: str) -> bool:
    """Whether the grammar has made enough of a line for the network's guess to give way."""
    if any(reading.subjects.values()) or reading.named or _gets_something_done(reading):
        return True
    if reading.subjects and gist is Gist.COMPANY and len(line.split()) > _CURT:
        return True  # nobody takes that long to ask who is here
    own = gist in _OWN and ABOUT_THE_HERO.search(line) and reading.action is Action.STUDY
    return not own and any(ref.kind in _PARTICULAR for ref in reading.targets)


def _rather_than_shrug(game: "Game", line: str) -> list[Line] | None:
    gist = language.possible_query(line)
    if gist is None or words_in(line) & {"you", "your"}:
        return None
    reading, later = read_line(game.world, line)
    heard = reading.gist or reading.targets or reading.about or any(reading.subjects.values())
    idle = reading.action is Action.NONE or (reading.sense is Sense.ASK and not heard)
    wanted = idle and not (later or _is_for_the_story(game.world, gist, reading, line))
    return _told(game, gist) if wanted else None


def _is_for_the_story(world: World, gist: Gist, reading: Reading, line: str) -> bool:
    if reading.authored:
        return True
    answered = any(reading.subjects.values())
    if answered and not ABOUT_THE_HERO.search(line) and gist in _OWN:
        return True
    if world.state.talk and not re.match(r"[gd]m\b", line, re.IGNORECASE):
        if gist is Gist.REGRET and words_in(line).isdisjoint({"turn", "move", "undo", "last"}):
            return True  # "I take that back"
        if gist in _SHARED and answered:
            return True
    # "Read my notes" and "open my bag" may name something that the hero really has.
    gear = gear_of(world, reading.target)
    return bool(gear and world.item(gear).name.lower() in line.lower() and "?" not in line)


def _told(game: "Game", gist: Gist) -> list[Line]:
    if gist is Gist.REGRET and not game.save.header.ironman:
        # Too big a step to guess at.
        return note('To take back a turn, type "undo", or "undo 2" for two.')
    if gist is Gist.PLACE:
        return lay_out(openings.surroundings(game.timeline))
    if gist in _QUERIES:
        return _QUERIES[gist](game.world)
    return commands.BY_NAME["undo" if gist is Gist.REGRET else _COMMANDS[gist]].run(game, "")


def _are_for_the_gm(gists: list[Gist]) -> bool:
    """Someone here may have more to say of the way, or of what to do."""
    recap = set(gists) == {Gist.GOALS, Gist.STUCK}
    return recap or (bool(gists) and {Gist.STUCK, Gist.EXITS, Gist.REGRET}.isdisjoint(gists))


def _does_more(game: "Game", line: str) -> bool:
    """Whether the line also answers a menu, or gets something done."""
    if game.question:
        return language.hear(line, game.question).pick is not None
    return _gets_something_done(read_line(game.world, line)[0])


def _gets_something_done(reading: Reading) -> bool:
    handles = reading.targets and reading.action not in (Action.STUDY, Action.RECALL, Action.TALK)
    return bool(reading.authored or reading.move or handles) or reading.action in _DEEDS


def facts(game: "Game", questions: list[str]) -> list[Line]:
    """The answers to what was asked of the GM in the course of a line."""
    each = (
        [*language.queries(words)] or [*filter(None, [language.query(words)])]
        for words in questions
    )
    gists = dict.fromkeys(gist for some in each for gist in some)
    return [line for gist in gists for line in _told(game, gist)]


def trailing_query(game: "Game", line: str) -> tuple[str, str] | None:
    """A deed and a question to the GM, in either order: "I take it. Where can I go?"."""
    leading = re.fullmatch(
        r"([^\"“”]+?)(?:[.,]? (?:and )?then,?|\.|,? and(?= (?:I|we)\b)) (.+)", line
    )
    # "It's time. Come with me" asks nothing.
    own = leading and ABOUT_THE_HERO.search(leading[1])
    fact = leading and language.query(leading[1], guess=bool(own)) in MATTERS_OF_FACT
    if leading and (fact or (own and is_for_the_gm(leading[1]))):
        return leading[1], leading[2]
    if parts := _after_a_deed(game, line):
        return parts
    found = re.fullmatch(r"(.*?[.!?]|.*?(?=,? and ))(?:,? and)?\s+([^.!?\"“”]+[.?]?)", line)
    first, second = (language.query(part) for part in found.groups()) if found else (None, None)
    if found and first and second:
        return found[1], found[2] * (second is not first)
    if not found or second not in MATTERS_OF_FACT:
        return None
    action = read_line(game.world, found[1])[0].action
    return None if action in (Action.NONE, Action.TALK, Action.PERSUADE) else (found[1], found[2])


def _after_a_deed(game: "Game", line: str) -> tuple[str, str] | None:
    """Questions about the hero that follow a quoted speech, or a deed done alone."""
    found = re.fullmatch(r"(.+[.!?][\"”]?) ([^.!?\"“”]+\?)", line)
    if not (found and ABOUT_THE_HERO.search(found[2])):
        return None
    gists = language.queries(found[2]) or [*filter(None, map(language.query, _clauses(found[2])))]
    own = gists and all(gist in (*MATTERS_OF_FACT, Gist.GOALS, Gist.STUCK) for gist in gists)
    apart = found[1].endswith(('"', "”")) or not strangers(game.world)
    return (found[1], found[2]) if own and apart else None


def _clauses(question: str) -> list[str]:
    return re.split(r",? and (?=(?:am|have|do|what|where|how)\b)", question)
